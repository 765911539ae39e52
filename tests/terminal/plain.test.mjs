import assert from "node:assert/strict";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { Server, scratchFolder } from "../support/server.mjs";
import { PlainClient, ScreenClient } from "../support/terminal.mjs";

async function startRoom(t, settings = {}) {
  const server = await Server.start(t);
  return { server, room: await server.createRoom({ rules: "tabletop", startOn: "firstMove", ...settings }) };
}

test("piped lines solve a board, past a refusal and a slip", async (t) => {
  const { room } = await startRoom(t);
  const input = "1\r\n\ndance\n4\nundo\nup\n8";
  const { status, output } = await PlainClient.run(t, ["join", room.url, "--name", "Ana"], input);
  assert.equal(status, 0);
  assert.match(output, /2, 4, 5 (and|or) 6[^\n]*\n"dance" is not/);
  assert.ok(output.includes("Ana slid 4 right.\n   1   2   3\n gap   4   6\n   7   5   8\n"), output);
  assert.match(output, /Ana slid 8 left.\n[\s\S]*Solved!\n[\s\S]*4 moves \(2 net\)/);
});

test("a file of more lines than the server's burst is played whole", async (t) => {
  const { room } = await startRoom(t);
  const file = join(scratchFolder(t), "moves");
  writeFileSync(file, `${"4\n".repeat(450)}status\n`);
  const stdin = openSync(file, "r");
  t.after(() => closeSync(stdin));
  const { status, output } = await PlainClient.run(t, ["join", room.url], "", { stdin });
  assert.equal(status, 0);
  assert.match(output, /Round 1: 450 moves/);
});

test("two players take turns, suggest and pass, while a third watches", async (t) => {
  const { room } = await startRoom(t, { puzzle: "longer" });
  const ana = await PlainClient.join(t, room, "Ana");
  const ben = await PlainClient.join(t, room, "Ben");
  const watcher = await PlainClient.join(t, room, "Cy", ["--watch"]);
  ben.type("5");
  await ana.says("Ben suggested 5.");
  ana.type("5", "6", "3");
  await watcher.says("Ana slid 5 left, as Ben suggested.\nAna's turn: 2 moves left.");
  await ben.says("Your turn: 3 moves left.");
  ben.type("hint", "pass");
  await ana.says("Ben took a hint and slid 2 right, on a shortest route.");
  await ana.says("The turn was passed to Ana.");
  ben.type("quit");
  assert.equal(await ben.exited(), 0);
  await ana.says("Ben left the table.");
});

test("the coach talks a player through a board", async (t) => {
  const server = await Server.start(t);
  const flags = ["play", "--server", server.url, "--solo", "--puzzle", "easy", "--name", "Ana"];
  const { output } = await PlainClient.run(
    t,
    flags,
    "coach\ncoach move\ncoach play\ncoach dance\nwhere 8\n8\n",
  );
  const story = [
    "Coach: Turn 5, 6 and 8 into place",
    "Slide 5 up",
    "Ana had the coach slide 5 up",
    "coach names the goal",
    "8 is at row 3, column 3",
    "3 hints",
  ];
  assert.match(output, new RegExp(story.join("[^]*")));
});

test("the host runs a round", async (t) => {
  const server = await Server.start(t);
  const input = "start\npause\nresume\nextend 90\nstop\nsize 4\nboard\nnew longer\nstart\n";
  const { output } = await PlainClient.run(t, ["play", "--server", server.url, "--rules", "tabletop"], input);
  const story = ["Play started", "Play paused", "Play resumed", "added 1 minute 30 seconds", "host stopped"];
  assert.match(output, new RegExp([...story, "Round 2", "hidden", "Round 2", "2   3   6"].join("[^]*")));
});

test("a full table offers watching, and a seat when one comes free", async (t) => {
  const { room } = await startRoom(t);
  const [first] = await Promise.all(["A", "B", "C", "D"].map((name) => Member.player(room, name)));
  const piped = await PlainClient.run(t, ["join", room.url], "5\n");
  assert.equal(piped.status, 1);
  assert.match(piped.errors, /table is full.*--watch/);

  const eve = new PlainClient(t, ["join", room.url, "--name", "Eve"]);
  await eve.says("The table is full.");
  eve.type("watch");
  await eve.says("You are watching.");
  await first.do("leave");
  eve.type("sit");
  await eve.says("Eve took a seat.");
});

test("a player and a watcher come back after a crash, and no move is lost or repeated", async (t) => {
  const { server, room } = await startRoom(t);
  const ana = await PlainClient.join(t, room, "Ana");
  const watcher = await PlainClient.join(t, room, "Cy", ["--watch"]);
  ana.type(...Array(40).fill("4"));
  await ana.says("Ana slid 4");
  await server.restart("SIGKILL");
  ana.type("5", "8");
  await ana.says("Connection lost. Reconnecting.\nReconnected.");
  for (const client of [ana, watcher]) {
    await client.says("42 moves");
    assert.equal(client.output.match(/Ana slid/g).length, 42);
  }
});

test("typed at a terminal, it echoes, leaves the modes alone and ends at Ctrl-D", async (t) => {
  const { room } = await startRoom(t);
  const client = new ScreenClient(t, ["join", room.url, "--plain"], { env: { LC_ALL: "C" } });
  await client.shows("tabletop 3x3");
  client.keys("5", "Enter");
  await client.shows("5\nlogin slid 5 up.");
  assert.equal(client.modes(), client.foundModes);
  client.keys("C-d");
  assert.equal(await client.restored(), 0);
});
