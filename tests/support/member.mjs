import assert from "node:assert/strict";
import { once } from "node:events";
import WebSocket from "ws";
import { until } from "./wait.mjs";

/** A bare protocol client, which records what it is sent and mirrors the state. */
export class Member {
  sent = [];
  received = [];
  log = [];
  lastId = 0;
  closeCode = null;
  #waiting = new Map();
  #tables = [];

  static async connect(room, options = {}) {
    const member = new Member(new WebSocket(room.socketUrl, options));
    await once(member.socket, "open");
    return member;
  }

  /** `fields` are those of the join message: name and role, or token; hostToken. */
  static async join(room, fields, options = {}) {
    const member = await Member.connect(room, options);
    const answer = await member.request({ type: "join", protocol: 1, ...fields });
    assert.equal(answer.type, "welcome", JSON.stringify(answer));
    return member;
  }

  static player(room, name) {
    return Member.join(room, { name, role: "player" });
  }

  static host(room, name) {
    return Member.join(room, { name, role: name ? "player" : "spectator", hostToken: room.hostToken });
  }

  static spectator(room) {
    return Member.join(room, { role: "spectator" });
  }

  constructor(socket) {
    this.socket = socket;
    socket.on("message", (data) => this.#receive(JSON.parse(data)));
    socket.on("error", () => {}); // A close always follows.
    socket.on("close", (code) => {
      this.closeCode = code;
      for (const { reject } of this.#waiting.values())
        reject(new Error(`Closed with ${code} before an answer`));
    });
  }

  get moves() {
    return this.log.filter((event) => event.type === "move");
  }

  /** A workshop's overview, in order. */
  get tables() {
    return this.#tables.filter(Boolean);
  }

  /** Sends a message (or raw text) and gives the next welcome or error. */
  request(message) {
    const from = this.received.length;
    this.sent.push(message);
    this.socket.send(
      typeof message === "string" || Buffer.isBuffer(message) ? message : JSON.stringify(message),
    );
    return until(() => this.received.slice(from).find(({ type }) => type === "welcome" || type === "error"));
  }

  /** Sends a command and gives its one answer. */
  send(type, fields = {}) {
    const command = { type, id: ++this.lastId, ...fields };
    this.sent.push(command);
    this.socket.send(JSON.stringify(command));
    return new Promise((resolve, reject) => this.#waiting.set(command.id, { resolve, reject }));
  }

  /** Sends a command that must be accepted. */
  async do(type, fields = {}) {
    const answer = await this.send(type, fields);
    assert.notEqual(answer.type, "error", JSON.stringify(answer));
    return answer;
  }

  /** Waits until `condition` holds of the mirrored state. */
  sees(condition) {
    return until(
      () => condition(this.state),
      () => `${condition} in ${JSON.stringify(this.state)}`,
    );
  }

  seesTables(condition) {
    return until(
      () => this.tables.length > 0 && condition(this.tables),
      () => `${condition} in ${JSON.stringify(this.tables)}`,
    );
  }

  closed() {
    return until(() => this.closeCode, "the socket to close");
  }

  async close() {
    this.socket.close();
    await this.closed();
  }

  #receive(message) {
    this.received.push(message);
    if (message.type === "welcome") {
      const { room, you, token, lastId, can, state, log } = structuredClone(message);
      Object.assign(this, { room, you, token, can, lastId: Math.max(lastId, this.lastId), state, log });
    } else if (message.type === "tables") {
      for (const entry of message.tables) this.#tables[entry.table] = entry;
    } else if (message.type === "update") {
      Object.assign(this.state, message.state);
      this.can = message.can ?? this.can;
      for (const event of message.events) {
        if (event.type === "newPuzzle") this.log = [];
        this.log.push(event);
      }
    }
    const id = message.type === "update" ? message.cause?.by === this.you && message.cause.id : message.id;
    this.#waiting.get(id)?.resolve(message);
    this.#waiting.delete(id);
  }
}
