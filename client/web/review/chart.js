/** @import { Review } from "./types.js" */
import { find, make, setText } from "../browser/dom.js";
import { counted } from "../model/words.js";
import { distanceText } from "./words.js";

/**
 * The distance over the moves. It is drawn once, as a few paths whose units are moves, and stretched by CSS.
 * @param {Review} review
 * @param {(step: number) => void} goTo
 */
export function mountChart(review, goTo) {
  const { distances, moves, firstWrongTurn, exact } = review;
  const peak = distances.reduce((most, { atMost }) => Math.max(most, atMost), 1);
  const top = Math.ceil(peak * 1.1);
  const levels = ticksUpTo(top);
  /** @template {HTMLElement} T @param {T} element @param {number} step @param {number} distance */
  const place = (element, step, distance) => {
    element.style.setProperty("--across", String(step / moves.length));
    element.style.setProperty("--up", String(distance / top));
    return element;
  };

  const [first, last] = [distances[0], distances[moves.length]].map(distanceText);
  const story = `${first} at the start, at most ${peak} on the way, and ${last} after ${counted(moves.length, "move")}`;
  setAttribute("#drawing", "viewBox", `0 ${-top} ${moves.length} ${top}`);
  setAttribute("#drawing", "aria-label", `${exact ? "Chart" : "Chart of estimates"}: ${story}.`);
  setAttribute("#rules", "d", levels.map((level) => `M0 ${-level}H${moves.length}`).join(""));
  drawJourney(review, top);
  /** @param {number} number */
  const label = (number) => make("span", "", String(number));
  find("#levels").append(...levels.map((level) => place(label(level), 0, level)));
  find("#steps").append(...ticksUpTo(moves.length).map((step) => place(label(step), step, 0)));
  find("#estimate").hidden = find("#bounds-note").hidden = exact;
  find("#chart").classList.toggle("dense", moves.length > 150);
  if (firstWrongTurn) place(find("#turn-flag"), firstWrongTurn - 1, top).hidden = false;
  watchPointer(moves.length, goTo);

  /** @param {{step: number}} walk */
  return ({ step }) => {
    const { atLeast, atMost } = distances[step];
    place(find("#cursor-line"), step, 0);
    setText(place(find("#cursor"), step, atMost), `${atLeast === atMost ? "" : "≈"}${atMost}`);
  };
}

/** @param {Review} review @param {number} top */
function drawJourney({ distances, marks, exact, longestDetour: detour }, top) {
  const upper = distances.map(({ atMost }, step) => `${step} ${-atMost}`);
  const lower = distances.map(({ atLeast }, step) => `${step} ${-atLeast}`);
  /** @param {boolean} closer */
  const strokes = (closer) =>
    marks.map((mark, step) => (mark.closer === closer ? `M${upper[step]}L${upper[step + 1]}` : "")).join("");
  setAttribute("#closer-line", "d", strokes(true));
  setAttribute("#farther-line", "d", strokes(false));
  if (!exact) setAttribute("#bounds", "d", `M${[...upper, ...lower.reverse()].join("L")}Z`);
  if (detour) setAttribute("#detour-span", "d", `M${detour.from - 1} 0V${-top}H${detour.to}V0Z`);
}

/** @param {number} steps @param {(step: number) => void} goTo */
function watchPointer(steps, goTo) {
  const chart = find("#chart");
  /** @param {PointerEvent} event */
  const follow = ({ clientX }) => {
    const { left, width } = find("#plot").getBoundingClientRect();
    goTo(Math.round(steps * Math.max(0, Math.min(1, (clientX - left) / width))));
  };
  chart.onpointerdown = (event) => {
    if (event.button !== 0) return;
    chart.setPointerCapture(event.pointerId);
    // A finger may only be starting to scroll the page.
    if (event.pointerType !== "touch") follow(event);
  };
  chart.onpointermove = chart.onpointerup = (event) => {
    if (chart.hasPointerCapture(event.pointerId)) follow(event);
  };
}

/** At most six round numbers from 0. @param {number} most */
function ticksUpTo(most) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const gap = power * ([1, 2, 5].find((factor) => factor * power * 5 >= most) ?? 10);
  return Array.from({ length: Math.floor(most / gap) + 1 }, (_, index) => index * gap);
}

/** @param {string} selector @param {string} name @param {string} value */
const setAttribute = (selector, name, value) => document.querySelector(selector)?.setAttribute(name, value);
