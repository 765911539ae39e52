import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Member } from "../support/member.mjs";
import { CLIENT_BINARY, Server } from "../support/server.mjs";
import { PlainClient, ScreenClient } from "../support/terminal.mjs";

const LONGER = "2 3 6/1 0 5/4 7 8";
const folder = mkdtempSync(join(tmpdir(), "tileturn-"));
after(() => rmSync(folder, { recursive: true, force: true }));

function tileturn(args, input) {
  return spawnSync(CLIENT_BINARY, args, {
    input,
    encoding: "utf8",
    env: { XDG_CACHE_HOME: folder, LC_ALL: "C.UTF-8" },
  });
}

const linesOf = ({ stdout }) => stdout.trimEnd().split("\n");
const solveAll = (input, ...flags) =>
  linesOf(tileturn(["solve", "--file", "-", "--json", ...flags], input)).map(JSON.parse);

function assertFails(args, status, cause) {
  const result = tileturn(args);
  assert.deepEqual([result.status, result.stdout], [status, ""], result.stderr);
  assert.match(result.stderr, cause);
}

test("solve gives a route in words or JSON, however the board is typed", () => {
  const json =
    '{"board":[2,3,6,1,0,5,4,7,8],"length":8,"shortest":true,"tiles":[5,6,3,2,1,4,7,8],"directions":"LDR2U2L2"}\n';
  for (const board of [[LONGER], ["[[2,3,6],[1,0,5],[4,7,8]]"], "2 3 6 1 0 5 4 7 8".split(" ")]) {
    assert.equal(tileturn(["solve", ...board, "--json"]).stdout, json);
  }
  assert.match(
    tileturn(["solve", LONGER, "--notation", "tatham"]).stdout,
    /^3x3:2,3,6,1,0,5,4,7,8\n {2}8 moves, proven shortest/,
  );
});

test("solve keeps a file's order, and reports bad lines by number while solving the rest", () => {
  const [far] = linesOf(tileturn(["shuffle", "--size", "5", "--seed", "1"]));
  const file = join(folder, "boards.txt");
  writeFileSync(
    file,
    `\uFEFFMy boards\r\n${far}\r\n1 2 3/4 5 5/7 8 0\r\n\r\n${LONGER}\r\n2 1 3/4 5 6/7 8 0`,
    "utf16le",
  );
  const result = tileturn(["solve", "--file", file, "--json", "--threads", "4"]);
  const [first, second, ...rest] = linesOf(result).map(JSON.parse);
  assert.deepEqual([first.shortest, second.length, rest, result.status], [false, 8, [], 1]);
  assert.ok(first.lowerBound < first.length);
  assert.match(result.stderr, /line 3: .*5 is there twice and 6 is missing.*\n.*line 6: .*unsolvable/);
  for (const moves of [first.directions, first.tiles.join()])
    assert.equal(tileturn(["check", far, moves]).status, 0);
});

test("a log reads the same however Excel or Notepad saves it, and UTF-16 with no mark is refused", () => {
  const log = "player\ttile\r\nZoë\t5\r\nLéa\t8\r\n";
  const check = (bytes) => tileturn(["check", "1 2 3/4 0 6/7 5 8", "-"], bytes);
  const little = () => Buffer.from(`\uFEFF${log}`, "utf16le");
  for (const bytes of [log, `\uFEFF${log}`, Buffer.from(log, "latin1"), little(), little().swap16()]) {
    assert.equal(check(bytes).stdout, "Solved in 2 moves.\n");
  }
  for (const marked of [little(), little().swap16()]) {
    const { status, stdout, stderr } = check(marked.subarray(2));
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /not a text file.*save it as UTF-8/);
  }
});

test("shuffles repeat by seed, and distances are exact", () => {
  const shuffle = (...flags) => tileturn(["shuffle", "--count", "3", ...flags]).stdout;
  assert.equal(shuffle("--seed", "7", "--uniform"), shuffle("--seed", "7", "--uniform"));
  assert.notEqual(shuffle("--seed", "7"), shuffle("--seed", "8"));
  for (const [size, distance] of [
    [3, 31],
    [4, 1],
    [4, 55],
    [5, 35],
  ]) {
    const solved = solveAll(shuffle("--distance", distance, "--size", size, "--seed", "1"));
    assert.deepEqual(
      solved.map(({ board, length, shortest }) => [board.length, length, shortest]),
      Array(3).fill([size * size, distance, true]),
    );
  }
});

test("a research board is converted only when asked, and damaged tables are rebuilt", () => {
  const research = "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15";
  assertFails(["solve", research], 1, /unsolvable.*--blank-first/);
  assert.deepEqual(solveAll(research, "--blank-first")[0].tiles, [15]);

  const cache = join(folder, "tileturn");
  truncateSync(join(cache, readdirSync(cache)[0]), 1000);
  const { stdout, stderr } = tileturn(["solve", research, "--blank-first"]);
  assert.match(stderr, /damaged/);
  assert.match(stdout, /1 move, proven shortest/);
});

test("--thorough proves a 4×4 board with the large tables", () => {
  const [board] = linesOf(tileturn(["shuffle", "--distance", "60", "--seed", "2"]));
  const [{ length, shortest }] = solveAll(board, "--thorough");
  assert.deepEqual([length, shortest], [60, true]);
  assert.equal(readdirSync(join(folder, "tileturn")).length, 2);
});

test("check replays a room's downloaded log, and names the first bad move", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ puzzle: "longer", startOn: "firstMove" });
  const ana = await Member.host(room, 'Ana, "A"');
  while (ana.state.phase === "playing") await ana.do("hint");
  const file = join(folder, "log.csv");
  writeFileSync(
    file,
    Buffer.from(await (await server.fetch(`/api/rooms/${room.code}/log.csv?bom=1`)).arrayBuffer()),
  );
  assert.equal(tileturn(["check", LONGER, file]).stdout, "Solved in 8 moves.\n");
  assert.equal(tileturn(["check", LONGER, "-"], "LDR2U2L2\n").status, 0);
  assertFails(["check", LONGER, "5, 1"], 1, /Move 2 is impossible: tile 1 is not beside the gap/);
  assertFails(["check", LONGER, "RUL2D2R2"], 1, /gap's directions/);
  assert.equal(tileturn(["check", "--gap", LONGER, "RUL2D2R2"]).status, 0);
  const titled = tileturn(["check", LONGER, "Round 2\n1 Ana 5 6 3\n2 Ben 2 1 4\n3 Cy 7 8"]);
  assert.equal(titled.stdout, "Solved in 8 moves.\n");
  assert.match(titled.stderr, /Line 1: "round 2" was taken for/);

  const start = join(folder, "start.txt");
  writeFileSync(start, "3\n2 3 6\n1 0 5\n4 7 8\n");
  assert.equal(tileturn(["check", start, file]).status, 0);
  writeFileSync(start, "4\n2 3 6\n1 0 5\n4 7 8\n");
  assertFails(["check", start, file], 1, /leading number, 4, is neither/);
  assert.match(tileturn(["solve", "--file", start]).stderr, /leading number, 4, is neither/);
});

test("a terminal host chooses by distance, and is told the shortest possible", async (t) => {
  const server = await Server.start(t);
  const flags = ["play", "--server", server.url, "--solo", "--distance", "2"];
  const { output } = await PlainClient.run(t, flags, "hint\nhint\nnew 12\nstop\n");
  assert.match(output, /Solved.*shortest possible is 2\..*shortest possible is 12\./s);
});

test("bad input names its cause", () => {
  assertFails(["solve"], 2, /Give a board/);
  assertFails(["solve", LONGER, "--jsno"], 2, /--jsno/);
  assertFails(["solve", "-"], 1, /use --file -/);
  assertFails(["check", LONGER, join(folder, "moves.txt")], 1, /No such file/);
  assertFails(["check", LONGER, "5", "1"], 1, /Move 2/);
  assertFails(["solve", "4x4#12345"], 1, /seed/);
  assertFails(["solve", "4x3:1,2,3,4,5,6,7,8,9,10,0,11"], 1, /not square/);
  assertFails(["solve", "--file", join(folder, "missing")], 1, /missing: No such file/);
  assertFails(["solve", "--file", folder], 1, /directory/);
  assertFails(["solve", "--file", "-"], 1, /no boards/);
  assertFails(["shuffle", "--distance", "32", "--size", "3"], 2, /from 1 to 31/);
  assertFails(["shuffle", "--distance", "3", "--uniform"], 2, /excludes/);
  assertFails(["shuffle", "--seed", "-1"], 2, /--seed/);
});

test("a terminal is shown progress", async (t) => {
  const file = join(folder, "many.txt");
  writeFileSync(file, tileturn(["shuffle", "--size", "5", "--count", "500"]).stdout);
  await new ScreenClient(t, ["solve", "--file", file, "--thorough", "--threads", "1"]).shows(
    /Solved \d+ of 500/,
  );
});
