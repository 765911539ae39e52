import assert from "node:assert/strict";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";

test("a plan and the list of rounds outlive a kill, and votes do not", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ rules: "tabletop", votes: true });
  const [ana, ben, eve] = [
    await Member.host(room, "Ana"),
    await Member.player(room, "Ben"),
    await Member.spectator(room),
  ];
  await ana.do("start");
  for (const tile of [5, 8]) await ana.do("slide", { tile });
  ana.send("newPuzzle", { settings: { puzzle: "longer" } });
  await ana.do("start");
  await ana.do("suggest", { tiles: [5, 6, 3, 2, 1] });
  for (const tile of [5, 6, 3]) await ben.do("slide", { tile });
  await eve.do("vote", { tile: 2 });
  await ben.sees(({ votes }) => votes[0]?.count === 1);

  await server.restart("SIGKILL");
  const { state } = await Member.spectator(room);
  assert.deepEqual(state.suggestions, [{ player: "p1", tile: 2, tiles: [2, 1] }]);
  assert.deepEqual(state.votes, []);
  assert.deepEqual([state.rounds, state.totals], [ben.state.rounds, ben.state.totals]);
  assert.deepEqual(
    state.rounds.map(({ puzzle, moves }) => [puzzle, moves]),
    [["easy", 2]],
  );
});

test("two servers deal the same daily puzzle, and a shuffle follows it", async (t) => {
  const play = async () => {
    const room = await (await Server.start(t)).createRoom({ puzzle: "daily", size: 3, startOn: "firstMove" });
    const ana = await Member.host(room, "Ana");
    while (ana.state.phase === "playing") await ana.do("hint");
    assert.equal(ana.state.next, "shuffle");
    return { day: ana.state.rounds[0].day, start: String(ana.state.start) };
  };
  const today = () => new Date().toISOString().slice(0, 10);
  const [before, one, other, after] = [today(), await play(), await play(), today()];
  assert.ok([before, after].includes(one.day));
  assert.equal(one.start === other.start, one.day === other.day);
});
