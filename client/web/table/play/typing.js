/** @import { Room } from "../../room/room.js" */
import { clearOnceLeft, watchShortcutField } from "../../board/keys.js";
import { find } from "../../browser/dom.js";
import { inEnglish, questionExamples } from "../../words/questions.js";
import { say, sayKeyed, sayNodes } from "../../words/say.js";
import { tell, warn } from "../status/messages.js";
import { openCopy } from "./copy.js";
import { offerPlan } from "./plans.js";
import { isShortcutFor } from "./shortcuts.js";
import { isReaction, pointAt, sendReaction } from "./talk.js";
import { lookBackPicture } from "./walk.js";

/**
 * The field for a tile's number, a plan, a signal or a question. A digit or ? typed anywhere opens it.
 * @param {Room} room
 * @param {HTMLElement} board
 * @param {(tile: number) => void} push
 */
export function watchTypedTiles(room, board, push) {
  const field = find("#typed-tile input", HTMLInputElement);
  find("#help-ask").append(...sayNodes("help.ask", { anyQuestion: questionExamples() }));
  field.addEventListener("blur", () => clearOnceLeft(field));

  /** @param {string} question */
  async function ask(question) {
    const copy = openCopy(room);
    const shown = /board|row|column|where/.test(question)
      ? (copy ?? lookBackPicture(room))?.position
      : undefined;
    const { value, refusal } = await room.ask("ask", { question, board: shown });
    if (refusal) return warn(refusal.message);
    const answer = sayKeyed(value.textKeyed, value.text ?? "");
    const isPast = shown && room.state.phase !== "ended";
    tell(
      shown && copy ? say("try.onCopy", { answer }) : isPast ? say("lookBack.answer", { answer }) : answer,
      "notice",
    );
  }

  watchShortcutField(field, {
    opensOn: (event) => /^[\p{Nd}?؟？]$/u.test(event.key) && isShortcutFor(field, event),
    returnFocus(lender) {
      // A tile may have gone out of reach meanwhile, and the board may be hidden or paused, which an old Safari overlooks.
      for (const place of [lender, board, find("#turn-line")]) {
        const isOffered = place instanceof HTMLElement && !place.closest("[aria-hidden=true], [inert]");
        if (document.activeElement === field && isOffered) place.focus();
      }
    },
    entered(typed) {
      const text = inEnglish(typed);
      const tiles = (text.match(/\d+/g) ?? []).map(Number);
      if (/^\d{1,2}$/.test(text)) push(tiles[0]);
      else if (/^point \d{1,2}$/.test(text)) pointAt(room, tiles[0]);
      else if (isReaction(text)) sendReaction(room, text);
      else if (!/^(plan )?\d{1,2}([ ,]+\d{1,2})*$/.test(text)) return text && ask(text);
      else if (openCopy(room)) warn(say("try.oneAtATime"));
      else offerPlan(room, tiles);
    },
  });
}
