// Whether a room's earlier rounds slow the first join after a restart.
import { directionOf, ENDLESS } from "../../support/long-round.mjs";
import { Member } from "../../support/member.mjs";
import { until } from "../../support/wait.mjs";
import { interleaved, withTileturn } from "./contenders.mjs";
import { timeOf } from "./probes.mjs";

const MOVES_IN_A_ROUND = 80;

/** Leaves the last round ended. A fresh connection for each stays within the rate. */
async function playRounds(server, count) {
  const room = await server.createRoom(ENDLESS);
  const seat = { token: (await Member.host(room, "Ana")).token, hostToken: room.hostToken };
  for (let round = 1; round <= count; round++) {
    const ana = await Member.join(room, seat);
    if (round > 1)
      await until(async () => (await ana.send("newPuzzle", { again: true })).type !== "error", "a deal");
    const moves = Array.from({ length: MOVES_IN_A_ROUND }, (_, index) => directionOf(index));
    await Promise.all(moves.map((direction) => ana.do("slide", { direction })));
    await ana.do("stop");
    await ana.close();
  }
  return { room, seat };
}

/** Each length has a database of its own. The tables are awaited, since loading them takes a core. */
function joinsAfter(count, runs) {
  return withTileturn(async (server) => {
    const { room, seat } = await playRounds(server, count);
    const comeBack = async () => {
      await server.restart("SIGKILL");
      await until(async () => (await server.metric("solver_tables_ready")) === 1, "the solver's tables");
      return { welcomeMs: await timeOf(() => Member.join(room, seat)) };
    };
    return interleaved(runs, { [`Round ${count}`]: comeBack });
  });
}

export async function rounds({ runs, share }) {
  return { ...(await joinsAfter(1, runs)), ...(await joinsAfter(Math.ceil(100 * share), runs)) };
}
