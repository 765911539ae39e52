import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PATIENCE_MS, until } from "./wait.mjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BIN = process.env.TILETURN_BIN ?? join(ROOT, "build/bin");
export const SERVER_BINARY = join(BIN, "tileturn-server");
export const CLIENT_BINARY = join(BIN, "tileturn");

export const bearer = (token) => ({ headers: { authorization: `Bearer ${token}` } });

export const erase = (server, { code }, token) =>
  server.fetch(`/api/rooms/${code}`, { method: "DELETE", ...bearer(token) });

// The programs under test share one copy of the 4×4 tables, apart from the user's own.
process.env.XDG_CACHE_HOME = join(ROOT, "build/cache");

// Node.js 18 spins for ever in its teardown if one of fetch's finalizers is due. Exiting from the last listener skips it.
process.once("beforeExit", () => process.on("exit", () => process.exit()));

/** A folder that lasts as long as test `t`. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "tileturn-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const sql = (database, statements) =>
  execFileSync("sqlite3", ["-cmd", ".timeout 60000", database, statements], { encoding: "utf8" }).trim();

/** For flags that make the server exit by itself. Gives `{status, stdout, stderr}`. */
export const runServer = (flags, env = {}) =>
  spawnSync(SERVER_BINARY, flags, {
    encoding: "utf8",
    timeout: PATIENCE_MS,
    env: { ...process.env, ...env },
  });

/** The real server on a free loopback port, with a database of its own. */
export class Server {
  port = 0;
  output = "";
  /** A command that runs the server, like prlimit. */
  launcher = [];
  binary = SERVER_BINARY;
  #process;

  /** Starts one that lasts as long as test `t`, and must then exit cleanly. `fields` are set on it first. */
  static async start(t, flags = [], fields = {}) {
    const folder = mkdtempSync(join(tmpdir(), "tileturn-"));
    const server = Object.assign(new Server(join(folder, "rooms.db"), flags), fields);
    t.after(async () => {
      const status = server.running ? await server.stop() : 0;
      rmSync(folder, { recursive: true, force: true });
      assert.equal(status, 0, server.output);
    });
    await server.start();
    return server;
  }

  constructor(database, flags) {
    this.database = database;
    this.flags = flags;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  get pid() {
    return this.#process.pid;
  }

  get running() {
    return this.#process.exitCode === null && this.#process.signalCode === null;
  }

  /** After a `stop`, starts again on the same port and database. */
  async start() {
    this.output = "";
    const [program, ...args] = [...this.launcher, this.binary, "--port", this.port, "--db", this.database];
    this.#process = spawn(program, [...args, ...this.flags]);
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.output += text;
      });
    }
    const ready = await until(() => {
      assert.ok(this.running, this.output);
      return this.output.match(/listening on http:\/\/\S+:(\d+)\s/);
    }, "the server to listen");
    this.port = Number(ready[1]);
  }

  /** Gives the exit status, which is null after SIGKILL. */
  async stop(signal = "SIGTERM") {
    const closed = once(this.#process, "close");
    this.#process.kill(signal);
    return (await closed)[0];
  }

  async restart(signal = "SIGTERM") {
    await this.stop(signal);
    await this.start();
  }

  /** `fetch` on a fresh connection, since a pooled one would not outlive a restart. */
  fetch(path, options = {}) {
    return fetch(`${this.url}${path}`, { ...options, headers: { connection: "close", ...options.headers } });
  }

  async metric(name) {
    return Number((await (await this.fetch("/metrics")).text()).match(`\ntileturn_${name} (.*)`)[1]);
  }

  async movesIn({ code }) {
    return (await (await this.fetch(`/api/rooms/${code}/log.json`)).json()).rounds.flatMap(
      ({ moves }) => moves,
    );
  }

  /** Gives `{code, hostToken, url, socketUrl}`, where `url` is the invitation. */
  async createRoom(settings = {}) {
    const response = await this.fetch("/api/rooms", { method: "POST", body: JSON.stringify(settings) });
    const body = await response.json();
    assert.equal(response.status, 201, JSON.stringify(body));
    return this.room(body.code, body.hostToken);
  }

  /** The same, with the tables' codes as `rooms` and the tables themselves as `tables`. */
  async createWorkshop(settings) {
    const response = await this.fetch("/api/workshops", { method: "POST", body: JSON.stringify(settings) });
    const { code, hostToken, rooms, error } = await response.json();
    assert.equal(response.status, 201, error?.message);
    return {
      ...this.room(code, hostToken),
      rooms,
      tables: rooms.map((table) => this.room(table, hostToken)),
    };
  }

  room(code, hostToken) {
    return {
      code,
      hostToken,
      url: `${this.url}/r/${code}`,
      socketUrl: `ws://127.0.0.1:${this.port}/ws/${code}`,
    };
  }
}
