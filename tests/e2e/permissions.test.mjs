import assert from "node:assert/strict";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";

const PLAYING = [
  "ask",
  "coach",
  "hint",
  "leave",
  "pass",
  "ping",
  "point",
  "react",
  "rename",
  "slide",
  "suggest",
];
const WAITING = ["ask", "leave", "ping", "point", "react", "rename", "suggest"];

test("each member is told what they may do, with the update that changes it and no other", async (t) => {
  const room = await (await Server.start(t)).createRoom({ rules: "tabletop", puzzle: "longer" });
  const host = await Member.host(room);
  const ana = await Member.player(room, "Ana");
  const ben = await Member.player(room, "Ben");
  const watcher = await Member.spectator(room);
  assert.deepEqual(ana.can, ["ask", "leave", "ping", "react", "rename"]);

  await host.do("start");
  await ana.sees((state) => state.phase === "playing");
  assert.deepEqual(ana.can, PLAYING);
  assert.deepEqual((await ana.do("slide", { tile: 5 })).can, [...PLAYING, "undo"]);
  assert.equal((await ana.do("slide", { tile: 6 })).can, undefined);
  assert.deepEqual((await ana.do("slide", { tile: 3 })).can, WAITING);
  for (const member of [ben, watcher]) await member.sees((state) => state.moves === 3);
  assert.deepEqual(ben.received.at(-1).can, [...PLAYING, "undo"]);
  assert.deepEqual(
    watcher.received.filter(({ can }) => can).map(({ can }) => can),
    [["ask", "leave", "ping", "sit"]],
  );

  const { code, message, key, args } = await ana.send("slide", { tile: 2 });
  assert.deepEqual(
    [code, message, key, args],
    ["not_your_turn", "It is Ben's turn.", "refusal.turn.anothers", { name: "Ben" }],
  );
});

test("a seat that may be taken over is offered as soon as it may", async (t) => {
  const room = await (await Server.start(t)).createRoom({ grace: 1 });
  await Member.host(room);
  const players = [];
  for (const name of "ABCD") players.push(await Member.player(room, name));
  const watcher = await Member.spectator(room);
  assert.ok(!watcher.can.includes("sit"));
  await players[0].close();
  await watcher.sees(() => watcher.can.includes("sit"));
  await watcher.do("sit", { name: "E" });
});

test("a workshop's host may send what the workshop or any table would take", async (t) => {
  const workshop = await (await Server.start(t)).createWorkshop({ rules: "tabletop", tables: 2 });
  const host = await Member.host(workshop);
  const projector = await Member.spectator(workshop);
  const offered = (can) =>
    can.filter((type) => ["start", "pause", "resume", "reveal", "slide", "sit", "moveSeat"].includes(type));
  assert.deepEqual(offered(host.can), ["moveSeat", "start"]);
  assert.deepEqual(projector.can, ["ask", "leave", "ping"]);

  await host.do("start");
  assert.deepEqual(offered(host.can), ["moveSeat", "pause"]);
  assert.deepEqual([host.state.next, host.state.extra], ["longer", { distance: 8 }]);
  const atTable = await Member.host({
    ...workshop,
    socketUrl: workshop.socketUrl.replace(workshop.code, workshop.rooms[1]),
  });
  assert.deepEqual([atTable.state.next, atTable.state.extra], [{ distance: 8 }, null]);
  await atTable.do("pause");
  await host.seesTables(([, second]) => second.phase === "paused");
  assert.deepEqual(offered(host.can), ["moveSeat", "pause", "resume"]);
  assert.deepEqual(
    host.tables.map(({ can }) => offered(can)),
    [
      ["moveSeat", "pause"],
      ["moveSeat", "resume"],
    ],
  );
});

test("the server's other sentences have keyed forms beside their English", async (t) => {
  const server = await Server.start(t);
  const ana = await Member.player(await server.createRoom({ puzzle: "easy", startOn: "firstMove" }), "Ana");
  const { goal, goalKeyed } = (await ana.do("coach")).state.coach;
  assert.deepEqual(
    [goal, goalKeyed],
    ["Turn 5, 6 and 8 into place.", { key: "advice.goal.last", args: { tiles: [5, 6, 8] } }],
  );
  const { text, textKeyed } = await ana.do("ask", { question: "row 2" });
  assert.equal(text, "Row 2: 4, gap, 6.");
  assert.deepEqual(textKeyed, {
    key: "answer.row",
    args: { number: 2, eachTile: [4, { key: "board.gap", args: {} }, 6] },
  });
  assert.deepEqual((await (await server.fetch("/api/rooms/BBBBBB")).json()).error, {
    code: "no_such_room",
    message: "There is no room with that code.",
    key: "refusal.room.unknown",
    args: {},
  });
});
