import assert from "node:assert/strict";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { Server } from "../support/server.mjs";
import { ScreenClient } from "../support/terminal.mjs";

async function startRoom(t, settings = {}) {
  const server = await Server.start(t);
  return { server, room: await server.createRoom({ puzzle: "longer", startOn: "firstMove", ...settings }) };
}

test("a host makes a room, and solves it by arrows, numbers and clicks", async (t) => {
  const server = await Server.start(t);
  const ana = new ScreenClient(t, ["play", "--server", server.url, "--puzzle", "longer", "--name", "Ana"]);
  await ana.shows(`Invite others: ${server.url}/r/`);
  ana.keys("s", "7");
  await ana.shows("Ana slid 7 up.");
  ana.keys("u", "Left", "Down", "3", "2", "h");
  await ana.shows("Moves 5");
  ana.clickTile(4);
  await ana.shows("Moves 6");
  ana.clickTile(8);
  await ana.shows(/Solved![\s\S]*8 moves in .* 1 hint/);
  ana.click(/z size/);
  await ana.shows("which size?");
  ana.keys("5");
  await ana.shows("5×5 · round 2");
  ana.keys("s", "b");
  await ana.shows(/Paused[\s\S]*b resume/);
});

test("a push out of turn is a suggestion, and a refusal says why", async (t) => {
  const { room } = await startRoom(t);
  const ana = await Member.player(room, "Ana");
  const ben = await ScreenClient.join(t, room, "Ben");
  ben.keys("Left");
  await ben.shows("─ B ─");
  assert.deepEqual(
    (await Member.spectator(room)).state.suggestions.map(({ tile }) => tile),
    [5],
  );
  await ana.do("pass");
  await ben.shows("Your turn: 3 moves left.");
  ben.keys("2");
  await ben.shows(/1, 3, 5 (and|or) 7/);
  await ana.close();
  ben.keys("p");
  await ben.shows("Ana is away. The turn passes in");
});

test("slides show and go out without waiting for the answers to those before", async (t) => {
  const { server, room } = await startRoom(t);
  const proxy = await ReverseProxy.start(t, server);
  const ana = await ScreenClient.join(t, { ...room, url: `${proxy.url}/r/${room.code}` }, "Ana");
  const watcher = await Member.spectator(room);
  proxy.hold("server");
  ana.keys("Left", "Down", "2", "Up");
  await ana.shows("Moves 5 ");
  await watcher.sees(({ moves }) => moves === 5);
  ana.keys("u", "Up");
  proxy.release("server");
  await ana.shows(/Moves 5 [\s\S]*undid a move[\s\S]*Ana slid 1 up/);
});

test("a full table offers watching", async (t) => {
  const { room } = await startRoom(t);
  const [first] = await Promise.all(["A", "B", "C", "D"].map((name) => Member.player(room, name)));
  const eve = await ScreenClient.join(t, room, "Eve");
  await eve.shows("is full.");
  eve.keys("w");
  await eve.shows("You are watching.");
  await first.do("leave");
  await eve.shows("t take a seat");
  eve.keys("t");
  await eve.shows("Eve  you");
});

test("the digits inside an unknown key's escape sequence move nothing", async (t) => {
  const { room } = await startRoom(t);
  const ana = await ScreenClient.join(t, room, "Ana");
  ana.keys("-l", "\x1b[7;7;9~5");
  await ana.shows(/Moves 1 [\s\S]*Ana slid 5 left/);
});

test("it follows the window down to nothing and back", async (t) => {
  const { room } = await startRoom(t);
  const ana = await ScreenClient.join(t, room, "Ana");
  ana.resize(24, 8);
  await ana.shows("2    3    6");
  ana.resize(10, 3);
  await ana.shows("Window");
  ana.resize(90, 30);
  await ana.shows("q quit");
  ana.clickTile(5);
  await ana.shows("Ana slid 5 left.");
});

test("home tiles are green, and marked without colour or Unicode too", async (t) => {
  const { room } = await startRoom(t, { puzzle: "easy" });
  const coloured = await ScreenClient.join(t, room, "Zoë 漢字👩🏽‍🚀");
  await coloured.shows("Zoë 漢字👩🚀  you");
  assert.match(coloured.screen("-e"), /\[32m[^╔]{0,20}╔═/);

  const bare = await ScreenClient.join(t, room, "Ben", { env: { NO_COLOR: "1", LC_ALL: "C" } });
  await bare.shows(/# +7 +#\| +5 +\|[\s\S]*q quit/);
  assert.match(bare.screen(), /^[ -~\n]*Zo\? [ -~\n]*$/);
  assert.doesNotMatch(bare.screen("-e"), /\[3[0-8]m/);
});

test("the board stays up while the server is down, and play goes on after", async (t) => {
  const { server, room } = await startRoom(t);
  const ana = await ScreenClient.join(t, room, "Ana");
  await server.stop();
  await ana.shows(/Reconnecting[\s\S]*│ +5 +│/);
  ana.keys("3");
  await ana.shows("that was not sent");
  await server.start();
  await ana.shows("Your turn");
  ana.keys("5");
  await ana.shows(/Moves 1 [\s\S]*Players 1\/4[\s\S]*Ana slid 5 left/);
});
