/** @import { Room } from "../../room/room.js" */
/** @import { PastRound, Totals } from "../../types.js" */

import { resolve } from "../../browser/address.js";
import { find, labelled, make, setText } from "../../browser/dom.js";
import { reviewAddress } from "../../review/fetching.js";
import { clockText, factsText, pastPuzzleText } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { makeDailyCopier } from "./daily.js";

const EMBLEMS = { solved: "icon-tick", timeUp: "icon-clock", stopped: "icon-flag" };

/** The evening so far: every round in the panel, and the totals on the result too. @param {Room} room */
export function mountRounds(room) {
  const totalsLine = make("p", "totals-line optional");
  const copierPlace = make("div", "optional");
  find("#result-extra").append(totalsLine, copierPlace);
  const [card, people] = [find("#rounds"), find("#panel .people")];
  let drawn = "";

  room.watch(() => {
    // They are the news when a round ends, and otherwise the players come first.
    const leads = room.confirmed.phase === "ended";
    if (leads !== (card.nextElementSibling === people)) people[leads ? "before" : "after"](card);
  });

  room.watch(() => {
    const { rounds, totals, round } = room.confirmed;
    // The present round's entry changes only by going, when time is added, and coming again.
    const standing = [
      totals.rounds,
      totals.elapsedMs,
      round,
      room.couldGoOn,
      room.mayReadLogs,
      room.playsAlone,
    ].join();
    if (standing === drawn) return;
    drawn = standing;
    card.hidden = rounds.length === 0;
    const results = resolve(`results/${room.state.workshop?.code ?? room.code}`);
    Object.assign(find("#to-results"), { href: results, hidden: !room.isHost || room.playsAlone });
    setText("#totals", totalsText(totals));
    find("#round-list").replaceChildren(...rounds.map((past) => row(room, past)).reverse());
    const present = rounds.find((past) => past.round === round);
    setText(
      totalsLine,
      totals.rounds > 1 && !room.playsAlone
        ? say("rounds.soFar", { ...totals, time: clockText(totals.elapsedMs) })
        : "",
    );
    copierPlace.replaceChildren(...(present?.day ? [makeDailyCopier(room, present, "button")] : []));
  });
}

/** @param {Totals} totals */
const totalsText = ({ rounds, solved, moves, hints, elapsedMs }) =>
  factsText([say("rounds.solved", { solved, rounds }), ...effort({ moves, hints, elapsedMs })]);

/** @param {{moves: number, hints: number, elapsedMs: number}} figures */
const effort = ({ moves, hints, elapsedMs }) => [
  say("rounds.moves", { moves }),
  clockText(elapsedMs),
  hints ? say("rounds.hints", { hints }) : "",
];

/** @param {Room} room @param {PastRound} past */
function row(room, past) {
  const { round, size, outcome } = past;
  const title = say("rounds.row", { round, size, puzzle: pastPuzzleText(past) });
  const facts = factsText([say("rounds.outcome", { outcome }), ...effort(past)]);
  const review = labelled(
    say("rounds.review", { round }),
    make("a", "button quiet accent", say("rounds.reviewShort")),
  );
  Object.assign(review, { href: reviewAddress(room.code, round), target: "_blank" });
  // A round that can still be extended has no review yet.
  review.hidden = !room.mayReadLogs || (round === room.confirmed.round && room.couldGoOn);
  const text = make("div", "", make("p", "", title), make("p", "muted", facts));
  if (past.day) text.append(makeDailyCopier(room, past, "button quiet accent"));
  const item = make("li", EMBLEMS[outcome], text, review);
  item.dataset.outcome = outcome;
  return item;
}
