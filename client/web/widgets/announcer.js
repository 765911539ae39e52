import { make } from "../browser/dom.js";

const MAX_KEPT = 5;

const region = make("div", "unseen");
region.id = "announcer";
region.setAttribute("aria-live", "polite");
document.body.append(region);

/** Speaks through the page's one live region. @param {string} text */
export function announce(text) {
  if (!text) return;
  // A new node each time, so that the same words twice are spoken twice.
  region.append(make("p", "", text));
  if (region.childElementCount > MAX_KEPT) region.firstElementChild?.remove();
}

/** All outside a modal dialog is silenced, so the region follows the topmost one. @param {Element} layer */
export function moveAnnouncerTo(layer) {
  region.replaceChildren();
  layer.append(region);
}

/** Shows a remark beside a form or a button, and speaks it. @param {HTMLElement} place @param {string} text */
export function remark(place, text) {
  place.textContent = text;
  announce(text);
}
