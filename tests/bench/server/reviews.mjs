// How long one room's hints take while another's long round is reviewed.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { playLongRound, wanderingFrom } from "../../support/long-round.mjs";
import { Member } from "../../support/member.mjs";
import { interleaved, withTileturn } from "./contenders.mjs";

/** Dealt afresh for each hint, so that every one costs the same search. */
const HINTED = { puzzle: { board: "15 7 2 3/1 5 0 13/8 4 9 6/10 14 12 11" }, startOn: "firstMove" };
const OFF_THE_KEY = 5;

async function hintsUntil(server, ending) {
  const asker = await Member.host(await server.createRoom(HINTED), "Ben");
  const times = [];
  let over = false;
  const ended = ending().finally(() => {
    over = true;
  });
  do {
    // On the key's own route, a hint would need no search.
    await asker.do("slide", { tile: OFF_THE_KEY });
    const began = performance.now();
    await asker.do("hint");
    times.push(performance.now() - began);
    await asker.do("newPuzzle", { settings: HINTED });
    await sleep(40);
  } while (!over);
  times.sort((one, other) => one - other);
  const [p50Ms, p99Ms, slowestMs] = [0.5, 0.99, 1].map(
    (part) => times[Math.floor((times.length - 1) * part)],
  );
  return { p50Ms, p99Ms, slowestMs, ...(await ended) };
}

async function review(server, { code }, moves) {
  const began = performance.now();
  for (;;) {
    const response = await server.fetch(`/api/rooms/${code}/review.json`);
    const body = await response.json();
    if (response.status !== 202) {
      assert.equal(body.marks?.length, moves, JSON.stringify(body.error));
      return { reviewSeconds: (performance.now() - began) / 1000 };
    }
    await sleep(200);
  }
}

async function besideReview(server, size, moves) {
  const settings = { size, puzzle: "uniform", startOn: "firstMove" };
  const { room } = await playLongRound(server, moves, settings, wanderingFrom);
  const host = await Member.host(room);
  await host.do("stop");
  // The round's own key is sought in the background too.
  await host.do("key");
  return hintsUntil(server, () => review(server, room, moves));
}

export function reviews({ runs, share }) {
  const moves = Math.ceil(3000 * share);
  return interleaved(runs, {
    "no review": () => withTileturn((server) => hintsUntil(server, () => sleep(8000 * share))),
    "4×4": () => withTileturn((server) => besideReview(server, 4, moves)),
    "5×5": () => withTileturn((server) => besideReview(server, 5, moves)),
    "5×5, one solver thread": () =>
      withTileturn((server) => besideReview(server, 5, moves), { flags: ["--solver-threads", "1"] }),
  });
}
