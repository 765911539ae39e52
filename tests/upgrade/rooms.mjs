// Rooms in every phase, made by one server and held against another.
import assert from "node:assert/strict";
import { Member } from "../support/member.mjs";
import { bearer } from "../support/server.mjs";

/** Has whoever's turn it is take hints until the round is solved. */
export async function finish(members) {
  let [latest] = members;
  await latest.sees(({ phase }) => phase === "playing");
  while (latest.state.phase === "playing") {
    const { player } = latest.state.turn;
    latest = members.find(({ you }) => you === player);
    await latest.do("hint");
  }
  assert.equal(latest.state.outcome, "solved");
}

async function seatTwo(server, settings, second = "=Bén 👩‍🚀") {
  const room = await server.createRoom({ rules: "tabletop", puzzle: "longer", ...settings });
  return { ...room, members: [await Member.host(room, "Ana"), await Member.player(room, second)] };
}

async function doAll(member, commands) {
  for (const [type, fields] of commands) await member.do(type, fields);
}

const slides = (...tiles) => tiles.map((tile) => ["slide", { tile }]);

/** Each has its `members`, the host first, and `goOn`, which plays on with them once they are back. */
export const ROOMS = {
  async lobby(server) {
    const room = await seatTwo(server, { timeLimit: 600 });
    await room.members[0].do("lock", { locked: true });
    return { ...room, goOn: (members) => members[0].do("start").then(() => finish(members)) };
  },

  async midRound(server) {
    const room = await seatTwo(server, { rules: "classic" });
    const [ana, ben] = room.members;
    await doAll(ana, [["start"], ["hint"], ["slide", { tile: 8, helper: true }], ["undo", { helper: true }]]);
    await ben.do("rename", { name: "Ben" });
    await (ben.state.turn.player === ben.you ? ana : ben).do("suggest", { tile: 6 });
    return { ...room, goOn: finish };
  },

  async paused(server) {
    const room = await seatTwo(server, { timeLimit: 600 }, "Ana");
    await doAll(room.members[0], [["start"], ...slides(5), ["pass"]]);
    await room.members[1].do("slide", { tile: 6 });
    await doAll(room.members[0], [["extend", { seconds: 60 }], ["pause"]]);
    const goOn = (members) => members[0].do("resume").then(() => finish(members));
    // The changelog says that namesakes are now numbered.
    const expectChanges = ({ views, files }) => {
      const log = `rooms/${room.code}/log`;
      for (const { names } of [files[`${log}.json`], ...views.map(({ state }) => state)])
        names.p2 = "Ana (2)";
      files[`${log}.csv`] = files[`${log}.csv`].replace("down,Ana,", "down,Ana (2),");
    };
    return { ...room, goOn, expectChanges };
  },

  async ended(server) {
    const room = await seatTwo(server, { puzzle: "easy" });
    const [ana] = room.members;
    await doAll(ana, [["start"], ...slides(5, 8), ["newPuzzle", { settings: { puzzle: { distance: 12 } } }]]);
    await ana.do("start");
    await finish(room.members);
    await doAll(ana, [["newPuzzle", { settings: { puzzle: "longer" } }], ["start"], ["key"]]);
    await doAll(ana, [
      ["coach", { helper: true, show: "play" }],
      ["stop"],
      ["reveal"],
      ["walk", { step: 1 }],
    ]);
    const goOn = async (members) => {
      await doAll(members[0], [["newPuzzle", { again: true }], ["start"]]);
      await finish(members);
    };
    return { ...room, goOn };
  },

  async workshop(server) {
    const workshop = await server.createWorkshop({ rules: "tabletop", tables: 3 });
    const members = [await Member.host(workshop)];
    for (const name of ["Di", "Ed", "Flo"]) members.push(await Member.player(workshop, name));
    const [host, di, ed, flo] = members;
    await host.do("moveSeat", { table: 1, player: flo.you, to: 2 });
    await host.do("start");
    await finish([flo]);
    await di.do("slide", { tile: 4 });
    await ed.do("help", { wanted: true });
    const goOn = async ([host, ...pupils]) => {
      await finish(pupils.slice(0, 2));
      await doAll(host, [["addTables", { count: 1 }], ["stop"], ["newPuzzle"], ["start"]]);
      await finish(pupils.slice(2));
    };
    return { ...workshop, members, goOn };
  },
};

async function download(server, { code, hostToken, rooms }) {
  const paths = (rooms ?? [code]).flatMap((each) =>
    ["json", "csv"].map((form) => `rooms/${each}/log.${form}`),
  );
  if (rooms) paths.push(`workshops/${code}/results.csv`);
  const files = {};
  for (const path of paths) {
    const response = await server.fetch(`/api/${path}`, bearer(hostToken));
    assert.equal(response.status, 200, path);
    files[path] = await (path.endsWith(".json") ? response.json() : response.text());
    if (path.endsWith("results.csv")) files[path] = files[path].replace(/(,playing(,\d+){3}),\d+/g, "$1,");
  }
  return files;
}

/** Everyone comes back by their token. */
export async function rejoin(server, { members, hostToken }) {
  const back = [];
  for (const { room, token } of members) {
    const tokens = back.length === 0 ? { token, hostToken } : { token };
    back.push(await Member.join(server.room(room), tokens));
  }
  return back;
}

/** All that the members can see and download, bar the time on a running clock. */
export async function look(server, room, members = room.members) {
  // The answer comes after any update that is on its way.
  for (const member of members) await member.do("ping");
  const views = members.map(({ you, state, log }) => ({ you, state, log }));
  const seen = structuredClone({ views, files: await download(server, room) });
  for (const { state } of seen.views) if (state.clock.running) delete state.clock.elapsedMs;
  return seen;
}

/** The protocol only grows, so this leaves out of `now` the fields that `before` has not. */
function within(before, now) {
  if (!before || !now || typeof before !== "object" || typeof now !== "object") return now;
  if (Array.isArray(now)) return now.map((each, index) => within(before[index], each));
  return Object.fromEntries(Object.keys(before).map((key) => [key, within(before[key], now[key])]));
}

/** Holds the room against an earlier `look`, and gives its members, who are back. */
export async function assertWhole(server, room, before) {
  const members = await rejoin(server, room);
  const now = await look(server, room, members);
  room.expectChanges?.(before);
  assert.deepEqual(now.files, before.files);
  assert.deepEqual(within(before.views, now.views), before.views);
  return members;
}

/** Makes one of each. Gives what checks them on the upgraded server, and plays on in them. */
export async function makeRooms(t, server) {
  const made = [];
  for (const [name, make] of Object.entries(ROOMS)) {
    const room = await make(server);
    made.push({ name, room, before: await look(server, room) });
  }
  return async () => {
    for (const { name, room, before } of made) {
      await t.test(name, async () => room.goOn(await assertWhole(server, room, before)));
    }
  };
}
