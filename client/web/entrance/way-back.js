/** @import { Hosted } from "../browser/storage.js" */
import { resolve } from "../browser/address.js";
import { fetchRoom } from "../browser/api.js";
import { find } from "../browser/dom.js";
import { recallHosted, recallHostToken } from "../browser/storage.js";
import { say } from "../words/say.js";

/** @param {Hosted} kind @param {string} code */
export function showWayBack(kind, code) {
  const link = find("#way-back", HTMLAnchorElement);
  link.href = resolve(`${kind === "workshop" ? "w" : "r"}/${code}`);
  link.textContent = say(kind === "workshop" ? "home.backToWorkshop" : "home.backToRoom");
  link.hidden = false;
}

/** Links to the latest of these that this browser hosts, if the server still has it. @param {Hosted[]} kinds */
export async function offerWayBack(kinds) {
  for (const [kind, code] of recallHosted()) {
    if (kinds.includes(kind) && recallHostToken(code) && !(await fetchRoom(code)).refusal)
      return showWayBack(kind, code);
  }
}
