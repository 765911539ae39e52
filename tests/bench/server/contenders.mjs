// Starts each server afresh, and puts it under the load generator.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT, Server } from "../../support/server.mjs";
import { until } from "../../support/wait.mjs";

const built = (name) => join(ROOT, "build/tests", name);
const script = (name) => join(ROOT, `tests/bench/server/peers/${name}.mjs`);

/** The shipped server with its defaults. The database is under build/, since /tmp may be no disk. */
export async function withTileturn(use, { postgresUrl, flags = [] } = {}) {
  const folder = mkdtempSync(join(ROOT, "build/bench-"));
  const server = new Server(postgresUrl ?? join(folder, "rooms.db"), flags);
  try {
    await server.start();
    await until(async () => (await server.metric("solver_tables_ready")) === 1, "the solver's tables");
    return await use(server);
  } finally {
    if (server.running) await server.stop();
    rmSync(folder, { recursive: true });
  }
}

async function withPeer([program, ...args], use) {
  const peer = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(peer, "close");
  try {
    const [line] = await Promise.race([once(peer.stdout, "data"), closed]);
    const port = String(line).match(/listening on .*:(\d+)/)?.[1];
    assert.ok(port, `${program} ${args} did not start`);
    return await use({ port, pid: peer.pid });
  } finally {
    peer.kill();
    await closed;
  }
}

/** `load` holds the generator's settings. */
export async function generate({ port, pid }, load) {
  const settings = Object.entries({ port, pid, ...load }).map((setting) => setting.join("="));
  return JSON.parse((await promisify(execFile)(built("load"), settings)).stdout);
}

let bytesPerUpdate = 0;

/** Tileturn goes first in a round, which tells the floor how much to send. */
export const CONTENDERS = {
  tileturn: (load) =>
    withTileturn(async (server) => {
      const figures = await generate(server, load);
      assert.equal(await server.metric("moves_total"), figures.allMoves);
      bytesPerUpdate = Math.round(figures.bytesPerUpdate ?? bytesPerUpdate);
      return figures;
    }),
  floor: (load) => withPeer([built("floor"), bytesPerUpdate], (peer) => generate(peer, load)),
  ws: (load) => withPeer([process.execPath, script("ws")], (peer) => generate(peer, load)),
  colyseus: (load) =>
    withPeer([process.execPath, script("colyseus")], (peer) => generate(peer, { ...load, colyseus: 1 })),
};

function medianOf(samples) {
  const [first] = samples;
  if (first === null) return null;
  if (typeof first === "number") return samples.sort((one, other) => one - other)[samples.length >> 1];
  return Object.fromEntries(
    Object.keys(first).map((key) => [key, medianOf(samples.map((each) => each[key]))]),
  );
}

/** Runs the named trials in turn, `runs` times over, and gives the median of each figure, with the range of the cost. */
export async function interleaved(runs, trials) {
  const rounds = [];
  for (let run = 0; run < runs; run++) {
    const round = {};
    for (const [name, trial] of Object.entries(trials)) round[name] = await trial();
    rounds.push(round);
  }
  const medians = medianOf(rounds);
  for (const [name, figures] of Object.entries(medians)) {
    const costs = rounds.map((round) => round[name].usPerMove);
    if (figures.usPerMove) figures.range = { usPerMove: [Math.min(...costs), Math.max(...costs)] };
  }
  return medians;
}
