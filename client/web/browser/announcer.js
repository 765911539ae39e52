/** @import { Refusal } from "../types.js" */
import { make } from "./dom.js";

const MAX_KEPT = 5;

/** Time allowed for a screen reader to notice a new region, or a new line in it. */
const NOTICE_MS = 150;

const region = make("div", "unseen");
region.id = "announcer";
region.setAttribute("aria-live", "polite");
document.body.append(region);

/** Lines that would go unspoken if the region left them behind now, with their sources. @type {Map<Element, Element>} */
const unnoticed = new Map();

/** Runs while the region has just moved or changed. Lines wait, since Firefox may report two slots in either order. */
let pause = 0;

/** Takes lines until a frame reports it. Orca reads it later, and would say one added meanwhile twice. @type {Element | null} */
let batch = null;
let boxesMade = 0;
clear();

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
  if (batch || !pause) post(line);
}

/** @param {Element} line */
function post(line) {
  batch ??= startBatch();
  batch.append(line);
  for (const old of [...region.querySelectorAll("p")].slice(0, -MAX_KEPT)) {
    unnoticed.delete(old);
    (old.nextSibling ? old : old.closest("#announcer > *"))?.remove();
  }
}

/** Firefox does not expose a div that has neither text nor an id. */
function makeBox() {
  return Object.assign(make("div", ""), { id: `announcement-${++boxesMade}` });
}

/** Of the changes to one element that wait for it, Orca speaks only the last. So each batch has a slot made earlier. */
function startBatch() {
  const box = makeBox();
  region.querySelector(":scope > :empty")?.append(box);
  region.append(makeBox());
  requestAnimationFrame(endBatch);
  awaitNotice();
  return box;
}

function endBatch() {
  batch = null;
}

function awaitNotice() {
  clearTimeout(pause);
  pause = window.setTimeout(() => {
    pause = 0;
    endBatch(); // A hidden tab has no frames.
    for (const [line, source] of unnoticed) {
      if (line.isConnected || source.closest("dialog:not([open])")) unnoticed.delete(line);
      else post(line);
    }
  }, NOTICE_MS);
}

function clear() {
  region.replaceChildren(...Array.from({ length: MAX_KEPT }, makeBox));
}

/** All outside a modal dialog is silenced, so the region follows the topmost one. @param {Element} layer */
export function moveAnnouncerTo(layer) {
  clear();
  layer.append(region);
  endBatch();
  awaitNotice();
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
