// Each scenario gives its figures by row. `share` scales every count and time down, for a quick check.
import assert from "node:assert/strict";
import { closeSync, fdatasyncSync, mkdtempSync, openSync, readFileSync, rmSync, writeSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Member } from "../../support/member.mjs";
import { ROOT } from "../../support/server.mjs";
import { Postgres } from "../../support/services.mjs";
import { CONTENDERS, generate, interleaved, withTileturn } from "./contenders.mjs";
import { invitation } from "./invitation.mjs";
import { neighbours } from "./neighbours.mjs";
import { reviews } from "./reviews.mjs";
import { rounds } from "./rounds.mjs";

const UNSCALED = ["intervalMs", "votes"];
const scaled = (load, share) =>
  Object.fromEntries(
    Object.entries({ settleMs: 500, warmUpMs: 1000, ...load }).map(([name, value]) => [
      name,
      UNSCALED.includes(name) ? value : Math.ceil(value * share),
    ]),
  );

const trialsOf = (names, load, suffix = "") =>
  Object.fromEntries(names.map((name) => [name + suffix, () => CONTENDERS[name](load)]));

const BESIDE_FLOOR = ["tileturn", "floor"];

/** The median time of one small synced append, on the disk that has the database. */
function syncMs(appends) {
  const folder = mkdtempSync(join(ROOT, "build/bench-"));
  const file = openSync(join(folder, "appended"), "a");
  const times = Array.from({ length: appends }, () => {
    const began = performance.now();
    writeSync(file, "x".repeat(200));
    fdatasyncSync(file);
    return performance.now() - began;
  });
  closeSync(file);
  rmSync(folder, { recursive: true });
  return times.sort((one, other) => one - other)[appends >> 1];
}

async function cost({ runs, share }) {
  const names = Object.keys(CONTENDERS);
  const busy = await interleaved(runs, trialsOf(names, scaled({ rooms: 250, playMs: 3000 }, share)));
  const idle = await interleaved(
    runs,
    trialsOf(names, scaled({ rooms: 1250, warmUpMs: 0, playMs: 0 }, share)),
  );
  const human = await paced({ runs, share });
  for (const name of names) {
    const { usPerMove, players, syncMs } = human[name];
    const atPace = { pacedUsPerMove: usPerMove, pacedP50Ms: players.p50Ms, pacedP99Ms: players.p99Ms };
    Object.assign(busy[name], { kbPerConnection: idle[name].kbPerConnection, ...atPace, syncMs });
  }
  return busy;
}

function paced({ runs, share }) {
  const load = scaled({ rooms: 2000, intervalMs: 1000, playMs: 5000 }, share);
  return interleaved(runs, {
    ...trialsOf(Object.keys(CONTENDERS), load),
    floor: async () => ({ ...(await CONTENDERS.floor(load)), syncMs: syncMs(Math.ceil(500 * share)) }),
  });
}

function crowd({ runs, share }) {
  const load = (spectators) => scaled({ rooms: 1, spectators, intervalMs: 50, playMs: 10_000 }, share);
  return interleaved(runs, {
    ...trialsOf(BESIDE_FLOOR, load(0), ", unwatched"),
    ...trialsOf(BESIDE_FLOOR, load(5000), `, ${load(5000).spectators} spectators`),
  });
}

// The pace drifts against the tally's, so that moves land in every part of its cycle.
function voters({ runs, share }) {
  const load = (votes) =>
    scaled({ rooms: 1, spectators: 5000, votes, intervalMs: 430, playMs: 30_000 }, share);
  return interleaved(runs, {
    ...trialsOf(["tileturn"], load(0), `, ${load(0).spectators} watchers`),
    ...trialsOf(["tileturn"], load(1), `, ${load(1).spectators} voters`),
  });
}

function scale({ runs, share }) {
  const trials = [400, 4000].map((rooms) => {
    const load = scaled({ rooms, intervalMs: 1000, playMs: 10_000 }, share);
    return trialsOf(BESIDE_FLOOR, load, `, ${load.rooms} rooms`);
  });
  return interleaved(runs, Object.assign(...trials));
}

/** Keeps a search under way until `stop` is aborted: a new 5×5 board, a hint, and again. */
async function askForHints(server, stop) {
  const room = await server.createRoom({ size: 5, puzzle: "uniform", startOn: "firstMove" });
  const asker = await Member.host(room, "Ana");
  while (!stop.aborted) {
    await asker.do("hint");
    await asker.do("newPuzzle");
  }
  await asker.close();
}

function hints({ runs, share }) {
  const load = scaled({ rooms: 250, intervalMs: 250, playMs: 8000 }, share);
  const whileSolving = async (server) => {
    const done = new AbortController();
    // More than the most solver threads that a server has by default, so that some are always waiting.
    const asking = Array.from({ length: 12 }, () => askForHints(server, done.signal));
    const figures = await generate(server, load);
    const searchesWaiting = await server.metric("solver_queue");
    done.abort();
    await Promise.all(asking);
    return { ...figures, searchesWaiting };
  };
  return interleaved(runs, {
    ...trialsOf(BESIDE_FLOOR, load, ", quiet"),
    "tileturn, solver busy": () => withTileturn(whileSolving),
  });
}

async function storeRooms(server, count) {
  const agent = new Agent({ keepAlive: true });
  const make = () =>
    new Promise((resolve, reject) => {
      request(`${server.url}/api/rooms`, { method: "POST", agent }, (response) =>
        response.resume().on("end", resolve),
      )
        .on("error", reject)
        .end('{"rules":"tabletop"}');
    });
  let left = count - (await server.metric("stored_rooms"));
  await Promise.all(
    Array.from({ length: 100 }, async () => {
      while (left-- > 0) await make();
    }),
  );
  agent.destroy();
  assert.equal(await server.metric("stored_rooms"), count);
}

/** From the start of the process, after a kill, until a player of an old room has been welcomed back. */
function restart({ runs, share }) {
  return withTileturn(async (server) => {
    const room = await server.createRoom();
    const { token } = await Member.player(room, "Ana");
    const comeBack = async () => {
      await server.stop("SIGKILL");
      const began = performance.now();
      await server.start();
      await Member.join(room, { token });
      return { welcomeMs: performance.now() - began };
    };
    const rows = {};
    for (const rooms of [1000, 100_000].map((count) => Math.ceil(count * share))) {
      await storeRooms(server, rooms);
      Object.assign(rows, await interleaved(runs, { [`${rooms} stored rooms`]: comeBack }));
    }
    return rows;
  });
}

/** Fifty rooms at a time are made, joined, played in and left, for ten minutes. */
function churn({ share }) {
  const load = scaled({ rooms: 50, intervalMs: 100, settleMs: 0, warmUpMs: 0, playMs: 2000 }, share);
  const minuteMs = 60_000 * share;
  return withTileturn(async (server) => {
    const rows = {};
    const began = performance.now();
    for (let minute = 1; minute <= 10; minute++) {
      while (performance.now() - began < minute * minuteMs)
        await Promise.all([generate(server, load), sleep(load.playMs + 500 * share)]);
      rows[`minute ${minute}`] = {
        residentMb: readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1] / 1024,
        roomsInMemory: await server.metric("rooms"),
        roomsMade: await server.metric("rooms_created_total"),
      };
    }
    return rows;
  });
}

/** The processor time of a process and of its children, ended or not. */
function microsecondsOfFamily(pid) {
  const MICROSECONDS_A_TICK = 10_000;
  const read = (path) => readFile(`/proc/${path}`, "utf8").catch(() => "");
  const of = async (each) =>
    (await read(`${each}/stat`))
      .split(" ")
      .slice(13, 17)
      .reduce((sum, ticks) => sum + ticks * MICROSECONDS_A_TICK, 0);
  return read(`${pid}/task/${pid}/children`)
    .then((children) => Promise.all([pid, ...children.split(" ").filter(Boolean)].map(of)))
    .then((times) => times.reduce((sum, time) => sum + time));
}

/** One node on PostgreSQL. The database's share counts making and joining the rooms too. */
async function postgres({ runs, share }) {
  const cleanUps = [];
  const paced = scaled({ rooms: 2000, intervalMs: 1000, playMs: 20_000 }, share);
  const flatOut = scaled({ rooms: 250, playMs: 10_000 }, share);
  try {
    const database = await Postgres.start({ after: (cleanUp) => cleanUps.push(cleanUp) });
    const trialOf = (load) => () => {
      const name = database.newDatabase();
      const measure = async (server) => {
        const before = await microsecondsOfFamily(database.pid);
        const figures = await generate(server, load);
        const databaseUs = ((await microsecondsOfFamily(database.pid)) - before) / figures.allMoves;
        const size = database.sql(name, "SELECT pg_total_relation_size('records') / count(*) FROM records");
        return { ...figures, databaseUs, bytesPerRecord: Number(size) };
      };
      return withTileturn(measure, { postgresUrl: database.urlOf(name) });
    };
    return await interleaved(runs, {
      [`tileturn, ${paced.rooms} rooms`]: trialOf(paced),
      ...trialsOf(["floor"], paced, `, ${paced.rooms} rooms`),
      [`tileturn, ${flatOut.rooms} rooms flat out`]: trialOf(flatOut),
    });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

const DELAYS = {
  "p50 ms": ({ players }) => players.p50Ms,
  "p99 ms": ({ players }) => players.p99Ms,
};
const COST = {
  "CPU µs a move": ({ usPerMove }) => usPerMove,
  Least: ({ range }) => range.usPerMove[0],
  Most: ({ range }) => range.usPerMove[1],
};

const PROBES = { moves: "Move", joins: "Join", loads: "Join with a load", hints: "Hint" };

/** By name: what it is, how it runs, how often by default, and the columns of its table. */
export const SCENARIOS = {
  cost: {
    about:
      "250 rooms flat out, 5,000 idle connections, and then paced, beside the floor, ws and Colyseus (4 min)",
    run: cost,
    runs: 3,
    columns: {
      ...COST,
      "× floor": ({ usPerMove }, { floor }) => usPerMove / floor.usPerMove,
      "KB a connection": ({ kbPerConnection }) => kbPerConnection,
      "Bytes an update": ({ bytesPerUpdate }) => bytesPerUpdate,
      "Paced: CPU µs": ({ pacedUsPerMove }) => pacedUsPerMove,
      "p50 ms": ({ pacedP50Ms }) => pacedP50Ms,
      "p99 ms": ({ pacedP99Ms }) => pacedP99Ms,
      "A sync, ms": ({ syncMs }) => syncMs,
    },
  },
  paced: {
    about: "2,000 rooms at a move a second, beside the same (3 min)",
    run: paced,
    runs: 3,
    columns: { ...COST, ...DELAYS, "A sync, ms": ({ syncMs }) => syncMs },
  },
  crowd: {
    about: "One room with 5,000 spectators (3 min)",
    run: crowd,
    runs: 3,
    columns: {
      ...DELAYS,
      "Spectators' p50 ms": ({ spectators }) => spectators?.p50Ms,
      "Spectators' p99 ms": ({ spectators }) => spectators?.p99Ms,
    },
  },
  voters: {
    about: "One room with 5,000 spectators, who watch or vote on every move (4 min)",
    run: voters,
    runs: 3,
    columns: { ...DELAYS, "Spectators' p99 ms": ({ spectators }) => spectators.p99Ms },
  },
  scale: {
    about: "16,000 connections, and a tenth of that (3 min)",
    run: scale,
    runs: 3,
    columns: { ...COST, ...DELAYS },
  },
  hints: {
    about: "Moves while the solver is busy (2 min)",
    run: hints,
    runs: 3,
    columns: { ...DELAYS, "Searches waiting": ({ searchesWaiting }) => searchesWaiting },
  },
  reviews: {
    about: "Hints beside the review of a round of 3,000 moves (2 min)",
    run: reviews,
    runs: 3,
    columns: {
      "Hints' p50 ms": ({ p50Ms }) => p50Ms,
      "p99 ms": ({ p99Ms }) => p99Ms,
      "Slowest ms": ({ slowestMs }) => slowestMs,
      "Outline s": ({ outlineSeconds }) => outlineSeconds,
      "Review s": ({ reviewSeconds }) => reviewSeconds,
      "Mean distance, at least": ({ atLeast }) => atLeast,
      "At most": ({ atMost }) => atMost,
    },
  },
  neighbours: {
    about: "Moves, joins and hints beside mass joins, downloads, puzzles and reviews (4 min)",
    run: neighbours,
    runs: 3,
    columns: {
      ...Object.fromEntries(
        Object.entries(PROBES).flatMap(([probe, name]) => [
          [`${name} p50 ms`, (row) => row[probe].p50Ms],
          [`${name} p99`, (row) => row[probe].p99Ms],
        ]),
      ),
      "Worst p99 × quiet": (row, { Nothing }) =>
        Math.max(...Object.keys(PROBES).map((probe) => row[probe].p99Ms / Nothing[probe].p99Ms)),
      "Load's askers served": ({ served }) => served,
      "In s": ({ waveSeconds }) => waveSeconds,
    },
  },
  restart: {
    about: "A start on 100,000 stored rooms (1 min)",
    run: restart,
    runs: 9,
    columns: { "ms to a welcome": ({ welcomeMs }) => welcomeMs },
  },
  rounds: {
    about: "The first join after a restart, to a room of one round and of a hundred (1 min)",
    run: rounds,
    runs: 15,
    columns: { "ms to a welcome": ({ welcomeMs }) => welcomeMs },
  },
  invitation: {
    about: "Opening an invitation on a slow phone, in Chromium (2 min)",
    run: invitation,
    runs: 3,
    columns: {
      "s to the name field": ({ nameSeconds }) => nameSeconds,
      "s from Enter to the board": ({ boardSeconds }) => boardSeconds,
      KB: ({ kilobytes }) => kilobytes,
    },
  },
  postgres: {
    about: "One node on PostgreSQL, at a move a second and flat out (4 min)",
    run: postgres,
    runs: 3,
    columns: {
      ...COST,
      "PostgreSQL's µs a move": ({ databaseUs }) => databaseUs,
      "Moves a second": ({ movesPerSecond }) => movesPerSecond,
      "Bytes a record": ({ bytesPerRecord }) => bytesPerRecord,
      ...DELAYS,
    },
  },
  churn: {
    about: "Memory while rooms come and go, in one run (10 min)",
    run: churn,
    columns: {
      "Resident MB": ({ residentMb }) => residentMb,
      "Rooms in memory": ({ roomsInMemory }) => roomsInMemory,
      "Rooms made": ({ roomsMade }) => roomsMade,
    },
  },
};
