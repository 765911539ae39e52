import { stored } from "./globals.mjs";

const { followRoom } = await import("../../client/web/room/room.js");

export const LONGER = [2, 3, 6, 1, 0, 5, 4, 7, 8];
export const ANA = { id: "p1", name: "Ana", present: true };
export const BEN = { id: "p2", name: "Ben", present: true };

const SETTINGS = { size: 3, slides: "line", turnLength: 3, timeLimit: null, startOn: "host" };

/** The longer layout, with Ana to move and Ben beside her. */
export const stateWith = (changes = {}) => ({
  phase: "playing",
  outcome: null,
  round: 1,
  board: LONGER,
  start: LONGER,
  version: 0,
  moves: 0,
  players: [ANA, BEN],
  names: { p1: "Ana", p2: "Ben" },
  turn: { player: "p1", left: 3 },
  suggestions: [],
  votes: [],
  clock: { elapsedMs: 0, limitMs: null, running: true },
  coach: null,
  walk: null,
  workshop: null,
  ...changes,
  settings: { ...SETTINGS, ...changes.settings },
});

/** For `stateWith`: Ana alone, before her first move. */
export const SOLO = {
  players: [ANA],
  settings: { startOn: "firstMove" },
  turn: { player: "p1", left: null },
  clock: { elapsedMs: 0, limitMs: null, running: false },
};

export const move = (player, tile, direction, more) => ({
  type: "move",
  kind: "slide",
  player,
  tile,
  direction,
  helper: null,
  elapsedMs: 0,
  ...more,
});

/** Stops time and empties storage for test `t`. Gives what moves time on. Node 18's mock timers lose some. */
export function stopTime(t) {
  let now = 0;
  const timers = new Set();
  stored.clear();
  t.mock.method(performance, "now", () => now);
  for (const kind of ["Timeout", "Interval"]) {
    t.mock.method(globalThis, `clear${kind}`, (timer) => timers.delete(timer));
    t.mock.method(globalThis, `set${kind}`, (ring, ms = 0) => {
      const timer = { ring, at: now + ms, every: kind === "Interval" && ms };
      timers.add(timer);
      return timer;
    });
  }
  return (ms) => {
    now += ms;
    const due = [...timers].filter(({ at }) => at <= now).sort((one, other) => one.at - other.at);
    for (const timer of due) {
      timer.at = now + timer.every;
      if (timer.every ? timers.has(timer) : timers.delete(timer)) timer.ring();
    }
  };
}

/** A page of Ana's. The test plays the server, at the other end of `sockets.at(-1)`. */
export function openPage(state, more) {
  const sockets = [];
  globalThis.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    sent = [];
    constructor() {
      sockets.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {}
  };
  const page = {
    sockets,
    sent: () => sockets.at(-1).sent.filter(({ type }) => type !== "join"),
    hear: (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) }),
    update: (changes, events = [], more = {}) =>
      page.hear({ type: "update", state: changes, events, cause: null, ...more }),
    drop: () => sockets.at(-1).onclose(),
    welcome(changes, fields) {
      sockets.at(-1).onopen();
      const seat = { room: "ABCDEF", you: "p1", token: "secret", host: false, can: [] };
      page.hear({ type: "welcome", ...seat, lastId: 0, log: [], state: stateWith(changes), ...fields });
    },
  };
  followRoom("ABCDEF", { role: "player", name: "Ana" }, { entered: (room) => Object.assign(page, { room }) });
  page.welcome(state, more);
  return page;
}
