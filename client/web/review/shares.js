/** @import { People } from "./people.js" */
/** @import { Part, Review } from "./types.js" */
import { find, make } from "../browser/dom.js";
import { counted } from "../model/words.js";

/** In order of appearance, never ranked. @param {Review} review @param {People} people */
export function drawShares({ players, moves, exact }, people) {
  const rows = players.map((part) => {
    const share = part.moves / moves.length;
    const bar = make("span", "share-bar");
    bar.dataset.seat = String(people.seat(part.player));
    bar.style.setProperty("--share", String(share));
    const percent = make("span", "percent", `${Math.round(share * 100)}% of the moves`);
    const who = make("p", "who", ...people.tag(part.player), " ", percent);
    return make("li", "", who, bar, make("p", "muted", partText(part, exact)));
  });
  find("#share-list").append(...rows);
}

/** @param {Part} part @param {boolean} exact */
function partText({ moves, closer, hints, suggestionsTaken }, exact) {
  const facts = [
    counted(moves, "move"),
    closer && `${exact ? "" : "about "}${closer} closer`,
    hints && `${hints} by hint or coach`,
    suggestionsTaken && `${counted(suggestionsTaken, "suggestion")} taken up`,
  ];
  return facts.filter(Boolean).join(" · ");
}
