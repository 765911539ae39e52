/** @import { Review } from "../types.js" */
import { find, make, setText } from "../browser/dom.js";
import { say } from "../words/say.js";
import { distanceText } from "./words.js";

/**
 * The distance over the moves. It is drawn once, as a few paths whose units are moves, and stretched by CSS.
 * @param {Review} review
 * @param {(step: number) => void} goTo
 */
export function mountChart(review, goTo) {
  const { distances, moves, firstWrongTurn, exact } = review;
  const peak = distances.reduce((most, { atMost }) => Math.max(most, atMost), 1);
  const least = distances.reduce((fewest, { atLeast }) => Math.min(fewest, atLeast), peak);
  // A round that stayed far from the target would otherwise be a flat line along the top.
  const bottom = least > peak / 2 ? least - (least % tickGap(peak - least)) : 0;
  const top = peak + Math.ceil((peak - bottom + 1) / 10);
  const levels = ticks(bottom, top);
  /** @template {HTMLElement} T @param {T} element @param {number} step @param {number} distance */
  const place = (element, step, distance) => {
    element.style.setProperty("--across", String(step / moves.length));
    element.style.setProperty("--up", String((distance - bottom) / (top - bottom)));
    return element;
  };

  const [first, last] = [distances[0], distances[moves.length]].map(distanceText);
  setAttribute("#drawing", "viewBox", `0 ${-top} ${moves.length} ${top - bottom}`);
  setAttribute("#drawing", "aria-label", say("review.chart.story", { exact, first, peak, last }));
  setAttribute("#rules", "d", levels.map((level) => `M0 ${-level}H${moves.length}`).join(""));
  drawJourney(review, bottom, top);
  /** @param {number} number */
  const label = (number) => make("span", "", String(number));
  find("#levels").append(...levels.map((level) => place(label(level), 0, level)));
  find("#steps").append(...ticks(0, moves.length).map((step) => place(label(step), step, bottom)));
  find("#estimate").hidden = find("#bounds-note").hidden = exact;
  find("#chart").classList.toggle("dense", moves.length > 150);
  if (firstWrongTurn) place(find("#turn-flag"), firstWrongTurn - 1, top).hidden = false;
  watchPointer(moves.length, goTo);

  /** @param {{step: number}} walk */
  return ({ step }) => {
    const { atLeast, atMost } = distances[step];
    place(find("#cursor-line"), step, bottom);
    setText(place(find("#cursor"), step, atMost), `${atLeast === atMost ? "" : "≈"}${atMost}`);
  };
}

/** @param {Review} review @param {number} bottom @param {number} top */
function drawJourney({ distances, marks, exact, longestDetour: detour }, bottom, top) {
  const upper = distances.map(({ atMost }, step) => `${step} ${-atMost}`);
  const lower = distances.map(({ atLeast }, step) => `${step} ${-atLeast}`);
  /** @param {boolean} closer */
  const strokes = (closer) =>
    marks.map((mark, step) => (mark.closer === closer ? `M${upper[step]}L${upper[step + 1]}` : "")).join("");
  setAttribute("#closer-line", "d", strokes(true));
  setAttribute("#farther-line", "d", strokes(false));
  if (!exact) setAttribute("#bounds", "d", `M${[...upper, ...lower.reverse()].join("L")}Z`);
  if (detour)
    setAttribute("#detour-span", "d", `M${detour.from - 1} ${-bottom}V${-top}H${detour.to}V${-bottom}Z`);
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

/** The round number that cuts a span into at most five. @param {number} span */
function tickGap(span) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(span / 5)));
  return power * ([1, 2, 5].find((factor) => factor * power * 5 >= span) ?? 10);
}

/** @param {number} least @param {number} most */
function ticks(least, most) {
  const gap = tickGap(most - least);
  const first = Math.ceil(least / gap);
  return Array.from({ length: Math.floor(most / gap) - first + 1 }, (_, index) => (first + index) * gap);
}

/** @param {string} selector @param {string} name @param {string} value */
const setAttribute = (selector, name, value) => document.querySelector(selector)?.setAttribute(name, value);
