import assert from "node:assert/strict";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { Server, scratchFolder } from "../support/server.mjs";
import { PlainClient, ScreenClient } from "../support/terminal.mjs";

// The longer layout is solved by 5 6 3 2 1 4 7 8.
async function startRoom(t, settings = {}) {
  const server = await Server.start(t);
  return server.createRoom({ puzzle: "longer", startOn: "firstMove", ...settings });
}

test("line mode: plans are tried, offered, compared and followed through a change of turn", async (t) => {
  const room = await startRoom(t);
  const ana = await PlainClient.join(t, room, "Ana");
  const ben = await PlainClient.join(t, room, "Ben", ["--bell"]);
  const cy = await Member.player(room, "Cy");
  ben.type("plan 1");
  await ana.says("Ben suggested 1.");
  ben.type("try 2", "5", "clear", "live");
  await ben.says("Your copy, after 5.");
  ben.type("withdraw");
  await ana.says("Ben withdrew their plan.");
  ben.type("try 5 6", "3", "2", "1", "undo", "row 1", "offer");
  await ben.says("Your copy, after 5, 6.\ncopy   2   3 gap\n");
  await ben.says("On your copy: Row 1: gap, 2, 3.");
  await ana.says("Ben offered a plan: 5, 6, 3, 2.");
  await cy.do("suggest", { tiles: [5, 6] });
  await ana.says("Agreed on 5, 6: Ben and Cy.");
  ana.type("see Ben", "live", "follow", "follow turn");
  await ana.says("Ben's plan: 5 left, 6 down, 3 right, 2 right.");
  await ana.says("Ana slid 5 left, as Ben and Cy suggested.");
  await ana.says("Ana slid 3 right, as Ben suggested.");

  await ben.says("Your turn: 3 moves left.\nBen plans 2.");
  await ben.says("You are not at the real board");
  ben.type("1", "follow turn");
  await ana.says("Ben slid 2 right.\n");
  await ana.says("Ben slid 1 up.\n");
  assert.equal(ben.output.split("\x07").length, 2, "one bell");
  assert.ok(!ana.output.includes("\x07"));
});

test("full screen: the copy stays through the turn's arrival, and a plan is watched and played", async (t) => {
  const room = await startRoom(t);
  const ana = await Member.player(room, "Ana");
  const ben = await ScreenClient.join(t, room, "Ben");
  ben.keys("Tab", "5", "Down", "3", "s");
  await ben.shows(/YOUR COPY[\s\S]*Real board[\s\S]*Ben offered a plan: 5, 6, 3\./);
  await ana.do("slide", { tile: 5 });
  await ana.do("suggest", { tiles: [6, 3, 2, 1] });
  await ana.do("pass");
  await ben.shows(/not the real board\. Your turn[\s\S]*Agreed on 6, 3: Ben and Ana\./);
  ben.keys("2");
  await ben.shows("6, 3, 2\n");
  assert.equal(ana.state.moves, 1);
  ben.keys("w", "w");
  await ben.shows("Ana's plan, move 4 of 4");
  ben.keys("g", "Tab");
  await ben.shows(/ →B [\s\S]*Ben slid 2 right, as Ana suggested/);
});

test("full screen: a number begun out of turn is only a plan once the turn has come", async (t) => {
  const room = await startRoom(t, { puzzle: { slides: [12] } });
  const ana = await Member.player(room, "Ana");
  const ben = await ScreenClient.join(t, room, "Ben");
  ben.keys("1");
  await ben.shows("Tile 1_");
  await ana.do("pass");
  await ben.shows("The turn is coming to you");
  ben.keys("1");
  await ben.shows(/Your turn: 3 moves left[\s\S]*suggests 11[\s\S]*only suggests 11/);
  ben.keys("f");
  await ben.shows("Ben slid 11 right.");

  ben.keys("i");
  await ben.shows(/Bring |Turn /);
  ben.keys("Escape");
  await ben.shows(/^(?![\s\S]*(Bring|Turn) )/);
  ben.keys("p");
  await ben.shows("Ana's turn");
  ben.keys(":", "hint");
  await ben.shows(": hint");
  await ana.do("pass");
  await ben.shows("The turn is coming to you");
  ben.keys("Enter");
  await ben.shows("so nothing was done");
  assert.equal(ana.state.moves, 1);
});

test("pointing and reactions reach both modes, until the listener or the host mutes them", async (t) => {
  const room = await startRoom(t);
  const host = new PlainClient(t, [
    "join",
    room.url,
    "--host-token",
    room.hostToken,
    "--name",
    "Ana",
    "--bell",
  ]);
  await host.says("Players:");
  const ben = await ScreenClient.join(t, room, "Ben");
  ben.keys(".", "8", ".", "w");
  await host.says("Ben points at 8.\n\x07Ben says: Wait!");
  host.type("mute", "point 4");
  await ben.shows(/Ana points at 4\.[\s\S]* !A /);
  ben.keys(".", "b");
  await ben.shows("Ben says: Bravo!");
  host.type("react help", "allow signals off", "yes");
  await host.says("Ana says: Help!");
  await host.says("turned off pointing and reactions.\nThe host has turned off");
  await ben.shows("turned off pointing");
  assert.doesNotMatch(host.output, /Bravo/);
});

test("a watch link only watches: its spectators vote, look back and return to live", async (t) => {
  const room = await startRoom(t);
  const host = new PlainClient(t, ["join", room.url, "--host-token", room.hostToken, "--name", "Ana"]);
  host.type("5", "6", "allow votes", "watchlink");
  await host.says("safe to put on a stream.");
  await host.says("\nhttp");
  const [link] = host.output.match(/^http\S+\/r\/Y\w{5}$/m);
  const screen = new ScreenClient(t, [link], { env: { TILETURN_HOST_TOKEN: room.hostToken } });
  await screen.shows("You are watching. Vote");
  const lines = new PlainClient(t, [link]);
  lines.type("3", "back", "3", "help", "live");
  await lines.says("You voted for 3.");
  await lines.says("Looking back at move 1 of 2: Ana slid 5 left.\npast   2   3   6\n");
  await lines.says("nothing was moved");
  await lines.says("The real board. Ana's turn.\n   2   3 gap\n");
  assert.doesNotMatch(lines.output, new RegExp(`take a seat|${room.code}`, "i"));
  await host.says("Votes: 1 for tile 3.");
  screen.keys("Right");
  await screen.shows(" ×2 ");
  screen.keys("v", "Up");
  await screen.shows(/LOOKING BACK[\s\S]*at the start/);
  host.type("3");
  await screen.shows(/LOOKING BACK[\s\S]*Ana slid 3/);
  screen.keys("v");
  await screen.shows(" →A ");
});

test("undoing another's slide asks a person first, but not a script, and says whose it was", async (t) => {
  const room = await startRoom(t);
  const ana = await PlainClient.join(t, room, "Ana");
  const ben = await ScreenClient.join(t, room, "Ben");
  const cy = new ScreenClient(t, ["join", room.url, "--name", "Cy", "--plain"]);
  await cy.shows("Players:");
  ana.type("5", "6", "3");
  await ben.shows("Your turn");
  ben.keys("2", "u", "u");
  await ben.shows("Undo Ana's slide?");
  ben.keys("n");
  await ben.shows(/Moves 3 [\s\S]*Nothing was undone/);
  ben.keys("u", "y", "p");
  await ana.says("Ben undid a move of Ana's: 3 left.");
  await cy.shows("Your turn");
  cy.keys("undo", "Enter", "no", "Enter", "undo", "Enter", "yes", "Enter", "pass", "Enter");
  await ana.says("Cy undid a move of Ana's: 6 up.\n");
  await ana.says("passed to Ana");
  ana.type("6", "pass");
  await ben.shows("Your turn");
  ben.keys("3", "p");
  await cy.shows(/Ben slid 3[\s\S]*Your turn/);
  cy.keys("pass", "Enter");
  await ana.says("passed to Ana");
  ana.type("undo");
  await ana.says("Ana undid a move of Ben's");
});

test("those present free the seats of players who have gone, and stop the round", async (t) => {
  const room = await startRoom(t, { grace: 1 });
  for (const name of ["A", "B", "C", "D"]) await (await Member.player(room, name)).close();
  const lines = await PlainClient.join(t, room, "Cy", ["--watch"]);
  const eve = await ScreenClient.join(t, room, "Eve", { flags: ["--watch"] });
  await lines.says("remove NAME to free the seat of a player who has gone or stop to end the round");
  await eve.shows(/x stop.*r free a seat/);
  eve.keys("r", "2", "x");
  await lines.says("B left the table.");
  await eve.shows("End this round?");
  eve.keys("y");
  await lines.says("The round was stopped.");
});

test("an evening adds up: one command a round, a daily result to copy, and solo times", async (t) => {
  const server = await Server.start(t);
  const env = { HOME: scratchFolder(t) };
  const run = async (args, ...lines) => (await PlainClient.run(t, args, lines.join("\n"), { env })).output;
  const play = ["play", "--server", server.url];
  const lines = [
    "go",
    5,
    "go",
    8,
    "go",
    "hint",
    "stop",
    "new daily",
    "go",
    "hint",
    "stop",
    "rounds",
    "share",
  ];
  const story = [
    "still on",
    "So far: 1 of 3 rounds solved, 4 moves.*",
    "Round 1, 3×3, the easy layout: solved in 2 moves and 0:0\\d\\.",
    "Round 2, 3×3, the longer layout: stopped after 1 move and 0:0\\d, with 1 hint\\.",
    "no move away\\.\nTileturn daily \\d{4}-\\d\\d-\\d\\d, 3×3: stopped after 1 move",
  ];
  assert.match(await run([...play, "--rules", "tabletop"], ...lines), new RegExp(story.join("[^]*")));
  assert.match(await run(["times"]), /no solo times/);

  const alone = await run(
    [...play, "--solo", "--size", "3", "--level", "gentle"],
    ...Array(6).fill("hint"),
    "times",
  );
  assert.match(alone, /Your solo solve:\n3×3: 0:0\d\.\d, 6 moves, 6 hints, on /);
  assert.match(await run(["times"]), /3×3: .* 6 moves/);
  await run(["times", "--clear"]);
  assert.match(await run(["times"]), /no solo times/);
});

test("the target is shown on request, and rows are coloured unless colour is off", async (t) => {
  const room = await startRoom(t);
  const ana = await ScreenClient.join(t, room, "Ana", { flags: ["--colours"] });
  await ana.shows("Your turn");
  assert.match(ana.screen("-e"), /\[31m[^\n]*\[33m/);
  ana.keys("=");
  await ana.shows(/ target [\s\S]*║ +1 +║║ +2 +║║ +3 +║/);
  const bare = await ScreenClient.join(t, room, "Ben", { flags: ["--colours"], env: { NO_COLOR: "1" } });
  bare.command("colours");
  await bare.shows("No colour is shown here");
  assert.doesNotMatch(bare.screen("-e"), /\[3[0-8]m/);
});

test("a daily result counts its tries, and has no time if no hand could be so quick", async (t) => {
  const server = await Server.start(t);
  const ana = new PlainClient(t, ["play", "--server", server.url, "--solo", "--size", "3", "--name", "Ana"]);
  ana.type("new daily", "hint", "stop", "retry", "key");
  await ana.says("3×3: stopped after 1 move and 0:0");
  await ana.says("\nSlide ");
  await ana.says(".\n");
  ana.type(`try ${ana.output.match(/\nSlide (.*)\./)[1].replace(/ [a-z]+/g, "")}`, "follow turn", "share");
  await ana.says("no move away.\n");
  await ana.says(".\n");
  assert.match(ana.output, /away\.\nTileturn daily [\d-]+, 3×3, try 2: solved in \d+ moves(, with .*)?\.\n/);
});

test("several point at one tile, a host with no seat reacts, and a long plan is cut", async (t) => {
  const room = await startRoom(t);
  const ana = await Member.player(room, "Ana");
  const ben = await ScreenClient.join(t, room, "Ben");
  const others = [await Member.player(room, "Cy"), await Member.player(room, "Di")];
  const host = new PlainClient(t, [
    "join",
    room.url,
    "--host-token",
    room.hostToken,
    "--watch",
    "--name",
    "Hana",
  ]);
  await host.says("Players:");
  ben.keys(".", "5");
  await ben.shows("Ben points at 5.");
  for (const member of [ana, ...others]) await member.do("point", { tile: 5 });
  host.type("bravo");
  await ben.shows(/Hana says: Bravo! Ben, Ana, Cy and Di point at 5\.[\s\S]*!DCAB/);

  ben.command(`try ${"5 6 3 ".repeat(11)}`);
  ben.keys("s");
  await ana.sees(({ suggestions }) => suggestions[0]?.tiles.length === 30);
  await ben.shows(/plans 5[\s\S]*only your first 30/);
  host.type("allow signals off");
  await ben.shows("turned off pointing");
  ben.keys(".");
  await ben.shows("You cannot point or react here now.");
});
