import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDLESS } from "../support/long-round.mjs";
import { Member } from "../support/member.mjs";
import { runServer, Server } from "../support/server.mjs";
import { until } from "../support/wait.mjs";

const KILLS = Number(process.env.KILLS ?? 8);
const KILLS_TO_A_ROOM = 20;
const ROOMS = 12;
const IN_FLIGHT = 4;

/** Someone who keeps slides in flight and follows the protocol's advice on coming back, with a spectator. */
class Load {
  /** The direction of each slide ever sent, by its id less one. */
  sent = [];
  /** How many of them someone has been told of. */
  told = 0;
  #gap = 0;
  #draw;

  constructor(room, seed) {
    this.room = room;
    this.#draw = seed;
    this.seat = { name: "Ana", role: "player" };
  }

  async comeBack() {
    this.ana = await Member.join(this.room, this.seat);
    this.watcher = await Member.spectator(this.room);
    this.seat = { token: this.ana.token };
    const stored = this.ana.moves.map(({ direction }) => direction);
    assert.ok(stored.length >= this.told, `${this.told} moves were told, and ${stored.length} are stored`);
    assert.deepEqual(stored, this.sent.slice(0, stored.length));
    assert.equal(this.ana.lastId, stored.length);
    if (stored.length === 0) return;
    const again = await this.ana.send("slide", { id: stored.length, direction: stored.at(-1) });
    assert.equal(again.code, "duplicate");
    this.ana.lastId = stored.length;
  }

  /** Until the server dies, or the burst that it allows is nearly used. */
  async play() {
    const last = this.ana.lastId + 350;
    const keepOneInFlight = async () => {
      while (this.ana.lastId < last && this.ana.socket.readyState === this.ana.socket.OPEN) {
        this.sent[this.ana.lastId] ??= this.#nextDirection();
        const answer = await this.ana
          .send("slide", { direction: this.sent[this.ana.lastId] })
          .catch(() => null);
        if (answer) assert.equal(answer.type, "update", answer.message);
      }
    };
    await Promise.all(Array.from({ length: IN_FLIGHT }, keepOneInFlight));
    await Promise.all([this.ana.closed(), this.watcher.closed()]);
    this.told = Math.max(this.ana.moves.length, this.watcher.moves.length);
  }

  /** A seeded walk that keeps the gap in the top three rows, so that the board is never solved. */
  #nextDirection() {
    for (;;) {
      this.#draw = (this.#draw * 48271) % 2147483647;
      const [direction, step] = Object.entries({ up: 4, down: -4, left: 1, right: -1 })[this.#draw % 4];
      const gap = this.#gap + step;
      if (gap < 0 || gap >= 12 || Math.abs((gap % 4) - (this.#gap % 4)) > 1) continue;
      this.#gap = gap;
      return direction;
    }
  }
}

test(`${KILLS} kills under load lose and repeat no move that anyone was told of`, async (t) => {
  const server = await Server.start(t);
  const tally = { told: 0, storedUntold: 0, resent: 0 };
  for (let kills = 0; kills < KILLS; ) {
    const rooms = await Promise.all(Array.from({ length: ROOMS }, () => server.createRoom(ENDLESS)));
    const loads = rooms.map((room, index) => new Load(room, 1 + kills * ROOMS + index));
    await Promise.all(loads.map((load) => load.comeBack()));
    do {
      const goal = loads[0].ana.lastId + 8 + ((kills * 37) % 90);
      const playing = Promise.all(loads.map((load) => load.play()));
      await until(() => loads[0].ana.lastId >= goal);
      await server.restart("SIGKILL");
      await playing;
      await Promise.all(loads.map((load) => load.comeBack()));
      for (const { ana, sent, told } of loads) {
        tally.storedUntold += ana.lastId - told;
        tally.resent += sent.length - ana.lastId;
      }
    } while (++kills < KILLS && kills % KILLS_TO_A_ROOM !== 0);
    for (const { room, ana, told } of loads) {
      assert.deepEqual(await server.movesIn(room), ana.moves);
      tally.told += told;
    }
  }
  assert.ok(tally.storedUntold + tally.resent > 0, "no kill caught a move on its way");
  assert.equal(runServer(["--db", server.database, "--check"]).status, 0);
  t.diagnostic(JSON.stringify(tally));
});
