/** @import { Review } from "../types.js" */
import { isKeyFor, watchShortcutField } from "../board/keys.js";
import { remark } from "../browser/announcer.js";
import { find } from "../browser/dom.js";
import { recallShortcuts } from "../browser/storage.js";
import { inEnglish } from "../words/questions.js";
import { sayKeyed } from "../words/say.js";
import { fetchAnswer } from "./fetching.js";

/** Typed questions about the position on show. The field borrows the focus for one when ? is pressed. @param {Review} review */
export function mountAsking(review) {
  const field = find("#asking input", HTMLInputElement);
  const answer = find("#answer");
  const isHeeded = () => recallShortcuts() || find("#replay").contains(document.activeElement);
  let shownStep = 0;

  watchShortcutField(field, {
    opensOn: (event) => /^[?؟？]$/.test(event.key) && isHeeded() && isKeyFor(field, event),
    returnFocus(lender) {
      if (lender === document.body) field.blur();
      else if (lender instanceof HTMLElement) lender.focus({ preventScroll: true });
    },
    async entered(question) {
      const step = shownStep;
      const { value, refusal } = await fetchAnswer(review, step, inEnglish(question) || "board");
      if (step !== shownStep) return;
      remark(answer, refusal ? refusal.message : sayKeyed(value.textKeyed, value.text));
      answer.scrollIntoView({ block: "nearest" });
    },
  });

  /** @param {{step: number}} walk */
  return ({ step }) => {
    shownStep = step;
    answer.textContent = "";
  };
}
