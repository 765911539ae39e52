import assert from "node:assert/strict";
import test from "node:test";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { Listener } from "./listener.mjs";

const EASY = { rules: "tabletop", puzzle: "easy" };

test("a player joins, asks, plans, follows a plan and moves", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ rules: "tabletop", puzzle: "longer" });
  const ana = await Member.host(room, "Ana");
  const ben = await Listener.visit(t, room.url);
  assert.doesNotMatch(await ben.hears(/Your name entry.*with Ana/), /invalid/);
  await ben.enter("Ben");
  await ben.hears(/You are in room/, /Waiting for the host to start heading/);
  await ana.do("start");
  await ben.hears(/Ana’s turn, 3 moves left/, /Board tool bar\. Use the arrow keys[^.]*\. Focus mode/);

  await ben.press("question");
  await ben.hears(/Tile number or question/);
  await ben.enter("board");
  assert.doesNotMatch(await ben.hears(/Row 1: 2, 3, 6\. Row 2: 1, gap, 5\./), /arrow keys|Browse mode/);

  await ben.press("t");
  await ben.hears(/Nothing here moves/);
  await ben.enter("5");
  await ben.hears(/On your copy: 5 left/);
  await ben.press("Down");
  await ben.hears(/On your copy: 6 down/);
  await ben.press("o");
  await ben.hears(/You plan 5, 6/);
  await ana.do("slide", { tile: 5 });
  await ben.hears(/Ana slid 5 left, as you suggested\.$/);
  await ana.do("suggest", { tiles: [6, 3, 2, 1, 4, 7, 8] });
  await ben.hears(/Ana plans 6, 3, 2/);
  await ana.do("pass");
  await ben.hears(/Ana passed\. Your turn, 3 moves left/);

  await ben.press("question");
  await ben.hears(/Tile number or question/);
  await ben.enter("plans");
  await ben.hears(/Ana plans/);
  await ben.press("f");
  await ben.hears(/You slid 6 down.*2 moves left/);
  await ben.press("Right");
  await ben.hears(/You slid 3 right.*1 move left/);
  await ben.enter("2");
  await ben.hears(/You slid 2 right.*Ana’s turn/);
  for (const tile of [1, 4, 7]) await ana.do("slide", { tile });
  assert.match(await ben.hears(/Your turn/), /^Ana slid 1 up\. Ana slid 4 up\. Ana slid 7 left\. Your turn/);
  // The tiles take a moment to become buttons, so that no late press spends a move.
  await ben.seek("Tab", /Tile number or question/);
  await ben.seek("shift+Tab", /Slide 8 left/);
  await ben.press("Return");
  await ben.hears(/Solved!.*8 moves in/);

  // The position can still be read as a table, from outside the board.
  await ben.seek("Tab", /Look back/);
  await ben.press("t");
  await ben.hears(/table with 3 rows 3 columns/);
  await ben.press("Down");
  await ben.hears(/4, home/);
});

test("a host starts, pauses, looks back and deals the next round", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom(EASY);
  const ana = await Member.player(room, "Ana");
  const host = await Listener.visit(t, `${room.url}#host=${room.hostToken}`);
  await host.hears(/Start when everyone’s here heading/);
  await Member.player(room, "Ben");
  await host.hears(/Ben took a seat/);
  await host.choose(/Start push/);
  await host.hears(/The round began/, /Board tool bar\. Press question mark/);
  await host.choose(/Pause push/);
  await host.hears(/paused the round/, /Resume push/);
  await host.press("Return");
  await host.hears(/Play resumed\. Ana’s turn/);
  for (const tile of [5, 8]) await ana.do("slide", { tile });
  assert.match(
    await host.hears(/shortest possible/),
    /^Ana slid 5 up\. Ana slid 8 left\. Solved! 2 moves in/,
  );
  await host.choose(/Look back push/);
  await host.hears(/Next: 5 up/);
  await host.choose(/Next: longer/);
  const nextRound = await host.hears(
    /A new puzzle is ready/,
    /Board tool bar/,
    /The round began\. Ben’s turn/,
  );
  assert.doesNotMatch(nextRound, /began.*began|turn.*turn/);
  await host.seek("Tab", /Try moves/);
  await host.press("1");
  await host.hears(/Ben’s turn, 3 moves left heading level 1/);
});

test("a host opens a room from its form, and moves again after a pause", async (t) => {
  const server = await Server.start(t);
  const hana = await Listener.visit(t, server.url);
  await hana.hears(/Finished loading/);
  await hana.choose(/Start a room push/);
  assert.doesNotMatch(await hana.hears(/Start a room Your name entry/), /invalid/);
  await hana.press("Escape");
  await hana.hears(/Start a room push/);
  await hana.press("Return");
  await hana.hears(/Your name entry/);
  await hana.enter("Hana");
  await hana.hears(/Start when everyone’s here heading/);
  await hana.choose(/Start push/);
  await hana.hears(/The round began/, /Board/);
  await hana.choose(/More push/);
  await hana.hears(/Host’s controls Close push/);
  await hana.choose(/Pause push/);
  await hana.hears(/Resume push/);
  await hana.press("Return");
  await hana.hears(/Play resumed/, /Board.*Focus mode/);
  await hana.press("Up", "Down");
  await hana.hears(/You slid/);
});

test("a workshop's host starts, hears a call for help, pauses and sees the tables finish", async (t) => {
  const server = await Server.start(t);
  const workshop = await server.createWorkshop({ ...EASY, tables: 2 });
  const host = await Listener.visit(t, `${server.url}/w/${workshop.code}#host=${workshop.hostToken}`);
  await host.hears(/heading level 1/);
  const ana = await Member.player(workshop.tables[0], "Ana");
  const ben = await Member.player(workshop.tables[1], "Ben");
  await host.hears(/Start when/);
  await host.choose(/Start.* push/);
  assert.doesNotMatch(await host.hears(/Started\./), /Playing/);
  await ana.do("help", { wanted: true });
  await host.hears(/Table 1 asks for help/);
  await host.press("Return");
  assert.doesNotMatch(await host.hears(/Paused\./), /Paused.*Paused/);
  await host.press("Return");
  await host.hears(/Resumed\./);
  for (const tile of [5, 8]) await ana.do("slide", { tile });
  await host.seek("Tab", /Table 2/);
  for (const tile of [5, 8]) await ben.do("slide", { tile });
  await host.hears(/Every table has finished/);
});

test("a review tells the round, steps through it and answers questions", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom(EASY);
  const ana = await Member.host(room, "Ana");
  await ana.do("start");
  for (const tile of [4, 4, 5, 8]) await ana.do("slide", { tile });
  const reader = await Listener.visit(t, `${server.url}/review/${room.code}`);
  await reader.hears(/Solved in 4 moves.*Step 1: Ana slid 4 right/, /heading level 1/);
  await reader.seek("Tab", /slider/);
  await reader.press("Right");
  await reader.hears(/Ana slid 4 left/);
  await reader.press("question");
  await reader.hears(/entry/);
  await reader.enter("board");
  await reader.hears(/Row 2: gap, 4, 6/);
  await reader.seek("Tab", /Ana/);
});
