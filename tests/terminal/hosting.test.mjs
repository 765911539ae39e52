import assert from "node:assert/strict";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { Server, scratchFolder } from "../support/server.mjs";
import { PlainClient, ScreenClient } from "../support/terminal.mjs";

async function openRoom(t, settings = {}) {
  const server = await Server.start(t);
  const room = await server.createRoom({ rules: "tabletop", ...settings });
  return { server, room, hostLink: `${room.url}#host=${room.hostToken}` };
}

test("line mode: a facilitator runs a timed round, walks everyone through it, and goes on", async (t) => {
  const { room, hostLink } = await openRoom(t);
  const host = new PlainClient(t, ["join", hostLink, "--name", "Di"]);
  await host.says("You are the host, and watching.");
  const ana = await PlainClient.join(t, room, "Ana");
  await host.says("Ana took a seat.");

  host.type("add Bem", "rename Bem to Ben", "reorder Ben", "lock", "limit 10m", "preview", "key");
  await ana.says(
    "Players: Ben (no device) and Ana (you). 1 watching.\nThe room is locked.\nThe time limit is 10 minutes.",
  );
  await host.says("The start, for your eyes only:\n   1   2   3\n   4 gap   6\n");
  await host.says("Slide 5 up, 8 left");
  assert.match((await PlainClient.run(t, ["join", room.url])).errors, /locked/);

  host.type("limit 1s", "start");
  await ana.says("Time is up. Let's look at it together.");
  await host.says("extend 2m for more time");
  host.type("extend 10m", "4", "skip");
  await ana.says("Ben, helped by Di, slid 4 right.");
  await ana.says("Your turn");
  ana.type("reveal");
  await ana.says("Only the host");
  assert.doesNotMatch(ana.output, /5 up|eyes only/);

  host.type("stop", "reveal", "forward", "step 2", "back", "walk played", "forward", "walk finish", "play");
  await ana.says("The key, from the start: 2 moves, the shortest possible.");
  await ana.says("The key, step 1 of 2: slide 5 up.\n   1   2   3\n   4   5   6\n   7 gap   8\n");
  await ana.says("step 2 of 2: slide 8 left. Every tile is home.");
  await ana.says("step 1 of 2");
  await ana.says("The moves played, step 1 of 1: Ben, helped by Di, slid 4 right.");
  await ana.says("The finish, step 3 of 3: slide 8 left.");
  host.type("close", "next round", "start");
  await ana.says("The walk-through is closed.");
  await ana.says("   2   3   6\n   1 gap   5\n");
  assert.ok(!host.output.includes(room.hostToken));
});

test("line mode: a puzzle is built from a list, pasted as a grid, or chosen by level", async (t) => {
  const { hostLink } = await openRoom(t);
  const input =
    "build 8 7 4\nkey\nnew 2 3 6\n1 0 5\n4 7 8\nkey\nnew 4x4 gentle\nkey\nnew 2 1 3/4 5 6/7 8 0\n";
  const { output } = await PlainClient.run(t, ["join", hostLink], input);
  assert.match(output, /Slide 4 up, 7 left, 8 left[\s\S]*: 8 moves[\s\S]*: 10 moves[\s\S]*unsolvable/);
});

test("the private links move the host's role and a seat, and are remembered", async (t) => {
  const { room, hostLink } = await openRoom(t);
  const ana = await Member.player(room, "Ana");
  await ana.close();
  const [env, anaEnv] = [{ HOME: scratchFolder(t) }, { HOME: scratchFolder(t) }];
  const host = new PlainClient(t, ["join", hostLink], { env });
  host.type("hostlink", "seatlink ana");
  assert.equal(await host.link("host"), hostLink);
  const seatLink = await host.link("seat");
  host.type("quit");
  await host.exited();

  const visit = (link, options) => PlainClient.run(t, ["join", link], "", options);
  for (const link of [seatLink, room.url]) {
    assert.match((await visit(link, { env: anaEnv })).output, /playing as Ana.*\nPlayers: Ana \(you\)\./);
  }
  for (const link of [hostLink, seatLink]) {
    assert.match((await visit(link.slice(0, -1), { env })).errors, /token is not/);
  }
  assert.match((await visit(room.url, { env })).output, /You are the host/);
  assert.equal((await PlainClient.run(t, ["join", seatLink, "--watch"])).status, 2);
});

test("full screen: a helper builds a puzzle, moves for two residents, and walks through it", async (t) => {
  const { room, hostLink } = await openRoom(t);
  const host = new ScreenClient(t, ["join", hostLink]);
  await host.shows("The time limit is 15 minutes.");
  const watcher = await ScreenClient.join(t, room, "Cy", { flags: ["--watch"] });
  host.keys("?");
  await host.shows(/build \[4x4\] TILES[\s\S]*page 1 of \d/);
  host.keys("Right");
  await host.shows(/people[\s\S]*add NAME/);
  host.command("add Zoë, Ben");
  await watcher.shows(/Zoë {2}no device[\s\S]*Ben {2}no device/);

  host.keys("m", "20", "Enter");
  await host.shows(/: limit 20\n.*with its unit/);
  host.keys("m", "Enter");
  await watcher.shows("20:00 left");

  host.keys("e", "8", "Right", "4", "5", "u");
  await host.shows("8, 7, 4\n");
  host.clickTile(1);
  await host.shows("4 slides from the target");
  host.click(/Enter use/);
  await host.shows("Round 1: a new puzzle");
  host.command("key");
  await host.shows("Slide 1 up, 4 up, 7 left, 8 left");
  assert.doesNotMatch(watcher.screen(), /[│║] +1 +[│║]/);
  host.keys("Space", "s");
  await host.shows("━ Zoë ━");
  host.keys("1", "4", "7");
  await host.shows(/Ben's turn[\s\S]*━ Ben ━/);
  host.keys("8");
  await watcher.shows(/Solved![\s\S]*Zoë {2}no device, 3 moves/);

  host.keys("w");
  await host.shows("→ forward");
  host.keys("Right");
  await watcher.shows(/The key, step 1 of 4: slide 1 up\.[\s\S]*═ ↑ ═/);
  host.keys("3", "Enter");
  await watcher.shows("step 3 of 4");
  host.keys("Left");
  await watcher.shows("step 2 of 4");
  host.keys("p");
  await watcher.shows("step 4 of 4");
  host.keys("x");
  await watcher.shows("Solved!");

  host.command("add Flo", "reorder Flo");
  await watcher.shows(/Flo {2}no device[\s\S]*Zoë {2}no device/);
  host.command("hostlink");
  assert.equal(await host.link(), hostLink);
});

test("full screen: with the host away, a player steers the walk-through and goes on to longer", async (t) => {
  const { room } = await openRoom(t, { grace: 1, timeLimit: 1 });
  const ana = await ScreenClient.join(t, room, "Ana");
  await ana.shows("s start");
  ana.keys("s");
  await ana.shows(/Time is up\. Let's look at it together\.[\s\S]*w show the key/);
  ana.keys("f");
  await ana.shows("The finish, from where play stopped: 2 moves");
  ana.keys("Down");
  await ana.shows("step 2 of 2");
  ana.click(/n next: longer/);
  await ana.shows("round 2");
  await ana.shows(/│ +2 +││ +3 +││ +6 +│/);
});

test("the host renames a namesake who has left", async (t) => {
  const { room, hostLink } = await openRoom(t);
  const host = new PlainClient(t, ["join", hostLink]);
  await host.says("You are the host");
  const [gone, seated] = [await Member.player(room, "PooHead"), await Member.player(room, "PooHead")];
  await gone.do("leave");
  await host.says("PooHead left");
  host.type("rename poohead (2) to Ana", "rename PooHead to Max");
  await host.says("PooHead is now Max.");
  await seated.sees(({ names }) => names[gone.you] === "Max" && names[seated.you] === "Ana");
});

test("the shortest route is held back in both modes while time could be added", async (t) => {
  const { room } = await openRoom(t, { timeLimit: 1 });
  const ana = await PlainClient.join(t, room, "Ana");
  const ben = new ScreenClient(t, ["join", room.url, "--name", "Ben"]);
  await ben.shows("Waiting for the host");
  const host = await Member.host(room);
  await host.do("start");
  await host.sees(({ result }) => result?.shortest === 2);
  await host.do("lock", { locked: true });
  await ana.says("The room is locked.");
  assert.doesNotMatch(ana.output, /shortest/);
  assert.doesNotMatch((await ben.shows(/[\s\S]*0 moves in[\s\S]*/))[0], /shortest/);
  await host.do("reveal");
  await ana.says("The shortest possible is 2.");
  await host.do("closeWalk");
  await ben.shows("shortest");
});
