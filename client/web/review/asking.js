/** @import { Review } from "../types.js" */

import { isKeyFor } from "../board/keys.js";
import { remark } from "../browser/announcer.js";
import { find } from "../browser/dom.js";
import { recallShortcuts } from "../browser/storage.js";
import { sayKeyed } from "../words/say.js";
import { fetchAnswer } from "./fetching.js";

/** Typed questions about the position on show. The field borrows the focus for one when ? is pressed. @param {Review} review */
export function mountAsking(review) {
  const form = find("#asking", HTMLFormElement);
  const field = find("input", HTMLInputElement, form);
  const answer = find("#answer");
  let shownStep = 0;
  /** @type {Element | null} */
  let lender = null;

  addEventListener("keydown", (event) => {
    const isHeeded = recallShortcuts() || find("#replay").contains(document.activeElement);
    if (event.key !== "?" || !isHeeded || !isKeyFor(form, event)) return;
    event.preventDefault();
    lender = document.activeElement;
    field.focus();
  });

  function returnFocus() {
    if (lender === document.body) field.blur();
    else if (lender instanceof HTMLElement) lender.focus({ preventScroll: true });
  }

  field.addEventListener("keydown", ({ key }) => key === "Escape" && returnFocus());
  field.addEventListener("blur", () => {
    lender = null;
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [step, question] = [shownStep, field.value.trim() || "board"];
    field.value = "";
    returnFocus();
    const { value, refusal } = await fetchAnswer(review, step, question);
    if (step !== shownStep) return;
    remark(answer, refusal ? refusal.message : sayKeyed(value.textKeyed, value.text));
    answer.scrollIntoView({ block: "nearest" });
  });

  /** @param {{step: number}} walk */
  return ({ step }) => {
    shownStep = step;
    answer.textContent = "";
  };
}
