// How long one room's hints take while another's long round is reviewed.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { playLongRound, wanderingFrom } from "../../support/long-round.mjs";
import { Member } from "../../support/member.mjs";
import { interleaved, withTileturn } from "./contenders.mjs";
import { hintTimer, timesUntil } from "./probes.mjs";

/** From `tileturn shuffle --uniform --seed 1`. The time depends much on the start, so it is always the same. */
const STARTS = {
  4: "8 1 5 7/13 14 9 2/3 0 6 12/10 4 11 15",
  5: "13 17 24 9 18/8 6 3 5 11/22 15 16 2 12/23 14 20 0 21/10 19 1 7 4",
};

async function hintsUntil(server, ending) {
  const timeHint = await hintTimer(server);
  const ended = ending();
  return { ...(await timesUntil(ended, 40, timeHint)), ...(await ended) };
}

async function review(server, { code }, moves) {
  const began = performance.now();
  const seconds = () => (performance.now() - began) / 1000;
  let outlineSeconds;
  for (;;) {
    const response = await server.fetch(`/api/rooms/${code}/review.json`);
    const body = await response.json();
    if (body.outline || body.story) outlineSeconds ??= seconds();
    if (response.status !== 202) {
      assert.equal(body.marks?.length, moves, JSON.stringify(body.error));
      const mean = (bound) => body.distances.reduce((sum, each) => sum + each[bound], 0) / (moves + 1);
      return { outlineSeconds, reviewSeconds: seconds(), atLeast: mean("atLeast"), atMost: mean("atMost") };
    }
    await sleep(50);
  }
}

async function besideReview(server, size, moves) {
  const settings = { puzzle: { board: STARTS[size] }, startOn: "firstMove" };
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
  });
}
