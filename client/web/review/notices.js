/** @import { Refusal, ReviewProgress } from "../types.js" */

import { announce } from "../browser/announcer.js";
import { find, setText, showScreen } from "../browser/dom.js";
import { say } from "../words/say.js";
import { reviewAddress } from "./fetching.js";

/** @type {Record<string, {title: string, text?: string} | undefined>} */
const REFUSALS = {
  no_such_room: {
    title: say("invitation.unknown"),
    text: say("review.refused.missingText"),
  },
  not_found: { title: say("review.refused.tooSoon") },
  bad_request: { title: say("review.refused.noRound") },
  bad_token: {
    title: say("review.refused.privateTitle"),
    text: say("review.refused.privateText"),
  },
};

let quartersSpoken = 0;

export function showWaiting() {
  quartersSpoken = 0;
  showScreen("waiting");
}

/** @param {ReviewProgress} progress */
export function showProgress({ done, total }) {
  const text = say("review.waiting.progress", { done, total });
  Object.assign(find("#progress"), { max: total, value: done });
  setText(find("#progress-text"), text);
  const quarters = Math.floor((4 * done) / total);
  if (quarters > quartersSpoken) announce(text);
  quartersSpoken = quarters;
}

/** @param {Refusal} refusal @param {string} code @param {string | null} round */
export function showRefusal(refusal, code, round) {
  const known = REFUSALS[refusal.code];
  const roomIsGone = refusal.code === "no_such_room";
  const mayHaveAnother = round !== null && ["not_found", "bad_request"].includes(refusal.code);
  const text = known?.text ?? refusal.message;
  setText(find("#refused-title"), known?.title ?? say("review.refused.title"));
  setText(find("#refused-text"), text);
  find("#retry").hidden = Boolean(known) && refusal.code !== "not_found";
  find("#to-room").hidden = roomIsGone;
  find("#to-home").hidden = !roomIsGone;
  Object.assign(find("#to-latest"), { href: reviewAddress(code, null), hidden: !mayHaveAnother });
  showScreen("refused");
  find("#refused-title").focus();
  announce(text);
}
