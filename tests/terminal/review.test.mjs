import assert from "node:assert/strict";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { PlainClient, ScreenClient } from "../support/terminal.mjs";

test("line mode reviews a private round: its summary, one move, every move, and an earlier round", async (t) => {
  const server = await Server.start(t, ["--private-logs"]);
  const analysis = ["review analysis", "review analysis 1"];
  const lines = ["review", 4, "undo", 5, 8, "review", ...analysis, "review 9", "review dance", "retry"];
  const { status, output } = await PlainClient.run(
    t,
    ["play", "--server", server.url, "--solo", "--rules", "tabletop", "--name", "Ana"],
    [...lines, "review round 1 analysis moves", "review round 1 moves"].join("\n"),
  );
  const story = [
    "No round has ended here yet",
    "look back to go over this one",
    "The review of round 1.\nSolved in 4 moves",
    "Ana: 4 moves",
    "/review/\\w{6}\\?round=1",
    "against the shortest route.\n\\w+ began 2 moves from the target, and got there in 4 moves",
    "Move 1: Ana slid 4 right, farther: 3 moves to go. 5 up was better.\nThe board before it:\n.*\n   4 gap   6",
    "There is no move 9: the replay of round 1 ends at move 4",
    "look back takes key, finish or together; or a move's number",
    "Move 2: Ana slid 4 left to undo, closer: 2 moves to go",
    "Move 4: Ana slid 8 left, closer: solved",
    "Move 1: Ana slid 4 right. It tried another way.",
    "Move 4: Ana slid 8 left. That solved it.",
  ];
  assert.match(output, new RegExp(story.join("[^]*")));
  assert.equal(status, 0);
});

test("line mode answers about the position under review, until another command", async (t) => {
  const server = await Server.start(t, ["--private-logs"]);
  const questions = ["row 2", "board", "last", "where 5&step=0", "row 9", "where 4"];
  const { output } = await PlainClient.run(
    t,
    ["play", "--server", server.url, "--solo", "--rules", "tabletop", "--name", "Ana"],
    [4, "undo", 5, 8, "review 2", ...questions, "status", "row 2", "restart", "row 2"].join("\n"),
  );
  const story = [
    "\nBefore move 2: Row 2: gap, 4, 6\\.",
    "\nBefore move 2: .*gap, 4, 6",
    "\nBefore move 2: .*Ana slid 4 right",
    "\nBefore move 2: .*4.*row 2, column 2",
    "\nRow 2: 4, 5, 6\\.",
    "\nRow 2: 4, gap, 6\\.",
  ];
  assert.match(output, new RegExp(story.join("[^]*")));
  assert.equal(output.match(/^Before move/gm).length, 4, "the two bad questions are refused");
});

// Not among the end-to-end tests, which also run under sanitizers, where these proofs are too slow.
test("a review is exact on the hardest 4×4 boards, which a hint cannot prove", async (t) => {
  const server = await Server.start(t);
  const board = "12 0 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
  const { output } = await PlainClient.run(
    t,
    ["play", "--server", server.url, "--solo", "--size", "4", "--board", board, "--name", "Ana"],
    [12, "stop", "review analysis"].join("\n"),
  );
  assert.match(output, /began 79 moves from the target, and after 1 move \w+ \w+ 80 moves away/);
  assert.match(output, /Move 1 was the first to lead away/);
});

test("full screen steps through the review alone, and gives the keys back when play starts", async (t) => {
  const room = await (await Server.start(t)).createRoom({ rules: "tabletop", turnLength: 9 });
  const host = await Member.host(room, "Hana");
  const ben = await ScreenClient.join(t, room, "Ben");
  await host.do("start");
  await ben.shows("Hana's turn");
  ben.keys("5");
  await host.sees(({ suggestions }) => suggestions.length === 1);
  for (const tile of [5, 7, 7, 8]) await host.do("slide", { tile });

  await ben.shows("v look back");
  ben.keys("v");
  await ben.shows(/Solved (together )?in [\s\S]*Move 1: Hana slid 5 up\. It worked towards the target/);
  assert.doesNotMatch(ben.screen(), /█|wrong/);
  ben.keys("a");
  await ben.shows(/step 0 of 4[\s\S]*█[\s\S]*\^\^\^───!!!~~~───[\s\S]*Move 1: Hana slid 5 up, closer/);
  ben.keys("w");
  await ben.shows(/step 1 of 4[\s\S]*═ → ═.*─ \* ─[\s\S]*farther: 2 moves to go\. 8 left was better/);
  ben.command("row 3");
  await ben.shows(/step 1 of 4[\s\S]*Row 3: 7, gap, 8\./);
  ben.command("board");
  await ben.shows(/step 1 of 4[\s\S]*4, 5, 6/);
  ben.command("row 9");
  await ben.shows(/step 1 of 4[\s\S]*1 to 3/);
  ben.keys("Down", "a", "s");
  await ben.shows(/Ben: 0 moves, 1 suggestion taken up[\s\S]*\/review\//);
  ben.keys("x", "Left");
  await ben.shows("Move 4: Hana slid 8 left");
  assert.equal(host.state.walk, null);

  await host.do("newPuzzle");
  await host.do("start");
  await ben.shows(/turn: 9 moves left[\s\S]*q quit/);
});

test("a 4×4 round is told by its milestones, and its result does not scold", async (t) => {
  const server = await Server.start(t);
  const board = "1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12";
  const args = ["play", "--server", server.url, "--solo", "--board", board, "--name", "Ana"];
  const { output } = await PlainClient.run(t, args, "4\n7\n7\n8\n12\nreview\nreview 1\n");
  assert.match(output, /First row: 1 move in .*, by Ana\.\n(.*\n)?Last 3×3: 4 moves/);
  assert.match(output, /Move 1: Ana slid 4 up\. That finished the first row\./);
  assert.doesNotMatch(output, /shortest possible|farther/);
});

test("alone, a solve shows its pace, r deals the same board again, and new another", async (t) => {
  const server = await Server.start(t);
  const args = ["play", "--server", server.url, "--solo", "--rules", "tabletop", "--name", "Ana"];
  const ana = new ScreenClient(t, args);
  await ana.shows("Your turn");
  ana.keys("5");
  await ana.shows("14:5");
  ana.keys("8");
  await ana.shows(/0:\d\d\.\d on the stopwatch/);
  ana.keys("r");
  await ana.shows("the same board again");
  ana.command("new");
  await ana.shows("a new puzzle");
});

test("look back is the one way in, with the rest a step from it", async (t) => {
  const room = await (await Server.start(t)).createRoom({ rules: "classic", size: 3, puzzle: "easy" });
  const ana = new PlainClient(t, ["join", room.url, "--host-token", room.hostToken, "--name", "Ana"]);
  await ana.says("Players:");
  const cy = await PlainClient.join(t, room, "Cy", ["--watch"]);
  ana.type("start", "4", "undo", "5");
  await cy.says("Ana slid 5");
  cy.type("look back", "live", "help");
  await cy.says("Looking back at move 2 of 3");
  await cy.says("This terminal:");
  assert.doesNotMatch(cy.output, /undo, hint|suggest N|look back key|review|reveal|walk/);

  ana.type("8", "look back", "forward", "look back analysis 3", "look back key", "look back together 2");
  await ana.says("look back to go over this one");
  await ana.says("Solved in 2 moves");
  await ana.says("Type forward to step through the moves. To show everyone, type look back together");
  await ana.says("Looking back at move 1 of 4");
  await ana.says("Step 3: Ana slid 5 up, closer");
  await cy.says("The key, from the start");
  await cy.says("The moves played, step 2");
  cy.type("look back", "look back analysis");
  await cy.says("Solved in 2 moves");
  await cy.says("began 2 moves from the target");
  assert.doesNotMatch(ana.output, /\b0 seconds/);
});
