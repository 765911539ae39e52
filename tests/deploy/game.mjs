import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { directionOf } from "../support/long-round.mjs";
import { until } from "../support/wait.mjs";

/** A player who never stops sliding or coming back, and holds every welcome against all that they were told. */
export class EndlessGame {
  told = [];
  welcomes = 0;
  #seat = { name: "Ana", joinKey: "the same every time" };
  #fault;
  #socket;
  #stopped = false;

  constructor(code, socketUrl, options) {
    this.code = code;
    this.#keepPlaying(socketUrl, options);
  }

  /** Waits for two more moves, of which the second was sent after this call. */
  goesOn() {
    const goal = this.told.length + 2;
    return until(() => {
      assert.ifError(this.#fault);
      return this.told.length >= goal;
    }, `room ${this.code} to go on`);
  }

  /** Each of these nodes gives a log with all that the player was told. */
  async assertKeptBy(nodes) {
    const told = [...this.told];
    for (const node of nodes) assert.deepEqual((await node.movesIn(this)).slice(0, told.length), told);
  }

  stop() {
    this.#stopped = true;
    this.#socket.terminate();
    assert.ifError(this.#fault);
  }

  async #keepPlaying(socketUrl, options) {
    while (!this.#stopped) {
      const socket = new WebSocket(socketUrl, options).on("error", () => {});
      this.#socket = socket;
      socket.on("open", () => socket.send(JSON.stringify({ type: "join", protocol: 1, ...this.#seat })));
      socket.on("message", (data) => {
        try {
          if (this.#isAnswered(JSON.parse(data))) setTimeout(() => this.#slide(socket), 60);
        } catch (fault) {
          this.#fault ??= fault;
        }
      });
      await once(socket, "close").catch(() => {});
      await sleep(250);
    }
  }

  #isAnswered({ type, code, message, token, lastId, log, events, cause }) {
    const movesIn = (list) => list.filter((event) => event.type === "move");
    if (type === "welcome") {
      const stored = movesIn(log);
      assert.deepEqual(stored.slice(0, this.told.length), this.told, "a told move is lost or changed");
      assert.ok(stored.length <= this.told.length + 1 && stored.length === lastId, "a move is repeated");
      this.told = stored;
      this.#seat = { token };
      this.welcomes++;
    } else if (type === "update") {
      this.told.push(...movesIn(events));
      if (cause) assert.equal(cause.id, this.told.length);
    } else {
      assert.equal(code, "unavailable", message);
    }
    return type !== "update" || cause;
  }

  #slide(socket) {
    const at = this.told.length;
    socket.send(JSON.stringify({ type: "slide", id: at + 1, at, direction: directionOf(at) }), () => {});
  }
}
