/** @import { Contribution, Review } from "../types.js" */
/** @import { People } from "./people.js" */
import { find, make } from "../browser/dom.js";
import { say } from "../words/say.js";

/** In the order of their seats, and with nothing that reads as a score. @param {Review} review @param {People} people */
export function drawShares({ players, result }, people) {
  const seated = [...players].sort((one, other) => people.seat(one.player) - people.seat(other.player));
  const rows = seated.map((part) => {
    const share = result.moves ? part.moves / result.moves : 0;
    const bar = make("span", "share-bar");
    bar.dataset.seat = String(people.seat(part.player));
    bar.style.setProperty("--share", String(share));
    const percent = make("span", "percent", say("review.share", { percent: Math.round(share * 100) }));
    const who = make("p", "who", ...people.tag(part.player), " ", percent);
    return make("li", "", who, bar, make("p", "muted", partText(part)));
  });
  find("#share-list").append(...rows);
}

/** @param {Contribution} part */
function partText({ moves, hints, suggestionsTaken }) {
  const facts = [
    say("review.moves", { count: moves }),
    hints && say("review.hints", { count: hints }),
    suggestionsTaken && say("review.suggestionsTaken", { count: suggestionsTaken }),
  ];
  return facts.filter(Boolean).join(" · ");
}
