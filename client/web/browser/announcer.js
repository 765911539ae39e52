/** @import { Refusal } from "../types.js" */
import { make } from "./dom.js";

const MAX_KEPT = 5;

/** Time allowed for a screen reader to notice a new region, or a new line in it. */
const NOTICE_MS = 150;

const region = make("div", "unseen");
region.id = "announcer";
region.setAttribute("aria-live", "polite");
let slotsMade = 0;
clear();
document.body.append(region);

/** Lines that would go unspoken if the region left them behind now, with their sources. @type {Map<Element, Element>} */
const unnoticed = new Map();

/** The timer that runs while the region is too new in its place to be listened to. */
let arrival = 0;

/**
 * Speaks through the page's one live region.
 * @param {string} text
 * @param {Element} [source] Where the text belongs, if it must not outlast the dialog around that.
 */
export function announce(text, source = document.body) {
  if (!text) return;
  // A new node each time, so that the same words twice are spoken twice.
  const line = make("p", "", text);
  unnoticed.set(line, source);
  if (!arrival) post(line);
}

/** @param {Element} line */
function post(line) {
  region.querySelector("div:empty")?.append(line);
  addSlot();
  setTimeout(() => line.isConnected && unnoticed.delete(line), NOTICE_MS);
  for (const old of [...region.querySelectorAll("p")].slice(0, -MAX_KEPT)) {
    unnoticed.delete(old);
    old.parentElement?.remove();
  }
}

/** Of the changes to one element that wait for it, Orca speaks only the last. So each line gets a slot made earlier. */
function addSlot() {
  // Firefox does not expose an empty div that has no id.
  region.append(Object.assign(make("div", ""), { id: `announcement-${++slotsMade}` }));
}

function clear() {
  region.replaceChildren();
  for (let count = 0; count < MAX_KEPT; count++) addSlot();
}

/** All outside a modal dialog is silenced, so the region follows the topmost one. @param {Element} layer */
export function moveAnnouncerTo(layer) {
  clear();
  layer.append(region);
  clearTimeout(arrival);
  arrival = window.setTimeout(() => {
    arrival = 0;
    for (const [line, source] of unnoticed) {
      if (source.closest("dialog:not([open])")) unnoticed.delete(line);
      else post(line);
    }
  }, NOTICE_MS);
}

/** Shows a remark beside a form or a button, and speaks it. @param {HTMLElement} place @param {string} text */
export function remark(place, text) {
  place.textContent = text;
  announce(text, place);
}

/** Shows the refusal that comes, or clears the last. @param {HTMLElement} place @param {Promise<Refusal | null> | void} answer */
export const remarkOn = async (place, answer) => remark(place, (await answer)?.message ?? "");

/**
 * Speaks for a command whose outcome is shown without words, and passes on any refusal.
 * @param {string} done
 * @param {Promise<Refusal | null>} answer
 */
export async function announceDone(done, answer) {
  const refusal = await answer;
  // Presses that counted once are all answered together.
  const isRepeat = [...unnoticed.keys()].some(({ textContent }) => textContent === done);
  if (!refusal && !isRepeat) announce(done);
  return refusal;
}
