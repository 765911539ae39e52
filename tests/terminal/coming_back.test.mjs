import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { Server, scratchFolder } from "../support/server.mjs";
import { PlainClient, ScreenClient } from "../support/terminal.mjs";

async function setUp(t) {
  const server = await Server.start(t);
  const room = await server.createRoom({ puzzle: "longer", startOn: "firstMove" });
  const env = { HOME: scratchFolder(t) };
  const folder = join(env.HOME, ".local/state/tileturn/seats");
  const args = ["join", room.url, "--name", "Bo"];
  const visit = async (input = "", ...flags) =>
    (await PlainClient.run(t, [...args, ...flags], input, { env })).output;
  const files = () => readdirSync(folder).map((name) => join(folder, name));
  return { server, room, env, folder, args, visit, files };
}

test("the same command comes back to the same seat, even one given up", async (t) => {
  const { room, visit } = await setUp(t);
  for (const input of ["status", "status", "quit", "status", "status"]) {
    assert.match(await visit(input), /playing as Bo.*\nPlayers: Bo \(you\)\./);
  }
  assert.deepEqual(Object.values((await Member.spectator(room)).state.names), ["Bo"]);
});

test("quitting a locked room keeps the seat, and leaving it asks first", async (t) => {
  const { room, env, args, visit } = await setUp(t);
  const bo = new ScreenClient(t, args, { env, columns: 160 });
  await bo.shows("Your turn");
  await (await Member.host(room)).do("lock", { locked: true });
  await bo.shows("locked");
  bo.keys("l");
  await bo.shows("could not sit down again");
  bo.keys("n", "q");
  await bo.shows("your seat is kept. To come back");
  assert.equal(await bo.restored(), 0);
  for (const _ of [1, 2]) assert.match(await visit("quit"), /playing as Bo[\s\S]*your seat is kept/);
});

test("a seat in use is not taken over, and --watch takes none", async (t) => {
  const { env, args, visit } = await setUp(t);
  await new PlainClient(t, args, { env }).says("Players:");
  assert.match(await visit(), /Players: Bo and Bo \(2\) \(you\)\./);
  assert.match(await visit("", "--watch"), /You are watching.*\nPlayers: Bo and Bo \(2\) \(away\)\./);
  assert.match(await visit(), /Players: Bo and Bo \(2\) \(you\)\./);
});

test("someone whose seat has gone to another is offered watching", async (t) => {
  const { room, visit } = await setUp(t);
  await visit("quit");
  await Promise.all(["A", "B", "C", "D"].map((name) => Member.player(room, name)));
  assert.match(await visit("watch"), /The table is full[\s\S]*You are watching/);
});

test("the maker of a room is told how to come back, and is host again", async (t) => {
  const { server, env } = await setUp(t);
  const ana = new ScreenClient(t, ["play", "--server", server.url, "--name", "Ana Lee"], {
    env,
    columns: 120,
  });
  await ana.shows("Invite others:");
  ana.keys("q");
  const [, url] = await ana.shows(/To come back: tileturn join (\S+) --name 'Ana Lee'\n/);
  assert.equal(await ana.restored(), 0);
  const back = async (...flags) => (await PlainClient.run(t, ["join", url, ...flags], "", { env })).output;
  assert.match(await back("--name", "Ana Lee"), /the host, and playing/);
  assert.match(await back("--name", "Ana Lee", "--watch"), /the host, and watching/);
  assert.match(await back("--name", "Ben"), /You are playing/);
  const { output } = await PlainClient.run(t, ["join", url, "--name", "Ana Lee"], "remove Ben", { env });
  assert.match(output, /The host removed Ben/);
});

test("a maker who quits before any welcome can still come back as host", async (t) => {
  const { server, env } = await setUp(t);
  const proxy = await ReverseProxy.start(t, server);
  proxy.stallsWelcomes = true;
  const ana = new ScreenClient(t, ["play", "--server", proxy.url, "--name", "Ana"], { env, columns: 120 });
  await ana.shows("Joining room");
  ana.keys("q");
  assert.equal(await ana.restored(), 0);
  const [, url] = ana.screen().match(/To come back: tileturn join (\S+) --name Ana\n/) ?? [];
  assert.ok(url, ana.screen());
  proxy.stallsWelcomes = false;
  const { output } = await PlainClient.run(t, ["join", url, "--name", "Ana"], "", { env });
  assert.match(output, /the host, and playing/);
});

test("tokens are private, replaced when refused, and pruned when old", async (t) => {
  const { folder, visit, files } = await setUp(t);
  await visit("quit");
  const [file] = files();
  assert.deepEqual(
    [folder, file].map((path) => statSync(path).mode & 0o777),
    [0o700, 0o600],
  );
  writeFileSync(file, Buffer.from([0xff, 0, 0x22]));
  const old = join(folder, "old.0");
  writeFileSync(old, "token");
  utimesSync(old, 1, 1);
  for (const _ of [1, 2]) assert.match(await visit(), /Players: Bo \(you\)\./);
  assert.ok(!existsSync(old));
});

test("with nowhere to write, it plays, and says that it remembers nothing", async (t) => {
  const { env, visit } = await setUp(t);
  Object.assign(env, { XDG_STATE_HOME: join(env.HOME, "file") });
  writeFileSync(join(env.HOME, "file"), "");
  assert.match(await visit(), /Your place will not be remembered: cannot write to/);
  assert.match(await visit(), /Players: Bo \(away\) and Bo \(2\) \(you\)\./);
});

test("a private link does not stay in the list of processes", async (t) => {
  const { room } = await setUp(t);
  const host = new PlainClient(t, ["join", `${room.url}#host=${room.hostToken}`]);
  await host.says("You are the host");
  assert.match(readFileSync(`/proc/${host.process.pid}/cmdline`, "utf8"), /tileturn\0join\0+$/);
});

test("a renamed player comes back by --name, but the next person on a login is someone new", async (t) => {
  const { room, env, visit } = await setUp(t);
  await visit("5\nrename Bobby\nquit");
  assert.match(await visit("6\nquit"), /playing as Bobby/);
  const onLogin = async (input) => (await PlainClient.run(t, ["join", room.url], input, { env })).output;
  await onLogin("rename Cy\n3\nquit");
  assert.match(await onLogin("rename Di\n2\nstatus"), /playing as login/);
  const { moves, state } = await Member.spectator(room);
  assert.deepEqual(
    moves.map(({ player }) => state.names[player]),
    ["Bobby", "Bobby", "Cy", "Di"],
  );
  assert.equal(moves[0].player, moves[1].player);
});
