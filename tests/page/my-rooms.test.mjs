import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { stored } from "./globals.mjs";

const storage = await import("../../client/web/browser/storage.js");
const { fragmentFor } = await import("../../client/web/rooms/carrying.js");
const { merge } = await import("../../client/web/rooms/merging.js");
const { readCarried } = await import("../../client/web/rooms/reading.js");
const { fateOf } = await import("../../client/web/rooms/words.js");

const server = "https://school.example/puzzles/";
const ROOM = {
  code: "ABC234",
  hostToken: "0f".repeat(16),
  kind: "workshop",
  title: "Zoë’s 7B 🧩",
  createdAt: 5,
};
const LIST = { server, rooms: [ROOM], series: [{ name: "Monday", rounds: [{ size: 3 }] }] };
const LINK = `${server}rooms#${fragmentFor(LIST)}`;

beforeEach(() => stored.clear());

test("no number of games pushes out a hosted room's token, even one that an earlier release kept", () => {
  stored.set("tileturn.seats", JSON.stringify([["OLD234", { token: "seat", hostToken: "old" }]]));
  storage.rememberHostToken("NEW234", "new");
  for (let game = 0; game < 450; game++)
    storage.rememberSeat(`G${game}`, { hostToken: `${game}` }, game % 2 === 0 || undefined);
  assert.deepEqual(["OLD234", "NEW234", "G1", "G0"].map(storage.recallHostToken), [
    "old",
    "new",
    "1",
    undefined,
  ]);
  assert.equal(storage.recallHosted().length, 227);
  assert.equal(JSON.parse(stored.get("tileturn.seats")).length, 200);
});

test("a failed join or a seat taken as a guest does not lose the token", () => {
  storage.rememberSeat("ABC234", { token: "lapsed", hostToken: "good" });
  storage.forgetSeat("ABC234");
  assert.equal(storage.recallSeat("ABC234"), undefined);
  storage.rememberSeat("ABC234", { token: "guest" });
  assert.equal(storage.recallHostedRoom("ABC234").hostToken, "good");
});

test("a list reads the same however it was kept", () => {
  const wrapped = (joint) => LINK.match(/.{1,19}/g).join(joint);
  const forms = [
    LINK,
    `\ufeffMy rooms:\r\n\r\n${LINK}\r\n`,
    `Here it is: ${LINK}. Thanks`,
    `<${LINK}>`,
    `${wrapped("\r\n")}\r\nSent from my phone`,
    wrapped("\n> > "),
    wrapped("=\r\n"),
    wrapped("\u200b"),
    `https://filter.example/?url=${encodeURIComponent(LINK)}&data=1`,
    `${LINK.slice(0, 80)}… ${LINK}`,
  ];
  for (const text of forms) assert.deepEqual(readCarried(text).value, [LIST], text);
  const [{ rooms }] = readCarried(`Try ${server}r/abc234#host=beef&seat=1.`).value;
  assert.deepEqual(rooms, [{ code: "ABC234", hostToken: "beef" }]);
});

test("anything else is told apart: cut short, an invitation, or another file", () => {
  const forged = fragmentFor({ ...LIST, rooms: [{ ...ROOM, code: "../../x" }] });
  for (const text of [
    LINK.slice(0, -1),
    `${LINK.slice(0, -9)}\nSent from my phone`,
    LINK.toUpperCase(),
    `#${forged}`,
  ])
    assert.match(readCarried(text).refusal.message, /cut short or changed/);
  assert.match(readCarried(`${server}r/ABC234`).refusal.message, /invitation/);
  for (const text of ["", "round,table,person"])
    assert.match(readCarried(text).refusal.message, /no saved rooms/);
});

test("a merge adds what is new, and replaces no token and no seat", () => {
  storage.rememberHosted({
    code: ROOM.code,
    hostToken: "good",
    kind: "workshop",
    title: "Newer",
    checkedAt: 1,
  });
  storage.rememberSeat("SEAT23", { token: "player" });
  const list = { ...LIST, rooms: [ROOM, { code: "SEAT23", hostToken: "unchecked" }] };
  assert.deepEqual(merge(list), { rooms: 1, lessons: 1 });
  assert.deepEqual(merge(list), { rooms: 0, lessons: 0 });
  const { hostToken, spareTokens, title } = storage.recallHostedRoom(ROOM.code);
  assert.deepEqual([hostToken, spareTokens, title], ["good", [ROOM.hostToken], "Newer"]);
  assert.deepEqual(storage.recallSeat("SEAT23"), { token: "player" });

  const edited = { ...list, series: [{ name: "Monday", rounds: [{ size: 4 }] }] };
  assert.deepEqual([merge(edited).lessons, merge(edited).lessons], [1, 0]);
  assert.deepEqual(
    storage.recallSeries().map(({ name }) => name),
    ["Monday", "Monday (2)"],
  );
});

test("a room's end is a warning only once it is near", () => {
  const inDays = (days) => fateOf({ keptUntil: Date.now() + days * 86_400_000 });
  assert.deepEqual(inDays(3.5), { text: "Will be deleted in 3 days", isUrgent: true });
  assert.deepEqual(
    [inDays(15).isUrgent, inDays(-1).isUrgent, fateOf({ keptUntil: null }).isUrgent],
    [false, true, false],
  );
});
