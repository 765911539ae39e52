/** @import { Steering, WalkThrough } from "../types.js" */
import { isKeyFor } from "../board/keys.js";
import { announce } from "../browser/announcer.js";
import {
  labelled,
  make,
  makeButton,
  makeIconButton,
  makeInput,
  setAvailable,
  setText,
} from "../browser/dom.js";
import { withShortNames } from "../words/names.js";
import { say } from "../words/say.js";
import { stepText } from "./walk.js";

/** How far each key goes. @type {Record<string, number | undefined>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** First, back, play, forward and last. @param {(steps: number) => void} move @param {() => void} togglePlay */
export function makeStepButtons(move, togglePlay) {
  const play = makeButton("", "", togglePlay);
  const back = [
    makeIconButton("first", say("walk.first"), () => move(-Infinity)),
    makeIconButton("back", say("walk.back"), () => move(-1)),
  ];
  const forward = [
    makeIconButton("forward", say("walk.forward"), () => move(1)),
    makeIconButton("last", say("walk.last"), () => move(Infinity)),
  ];
  return {
    element: make("div", "walk-buttons", ...back, play, ...forward),
    /** @param {{step: number, last: number, playing: boolean}} place */
    show({ step, last, playing }, isPlayPrimary = true) {
      for (const button of back) setAvailable(button, step > 0);
      for (const button of forward) setAvailable(button, step < last);
      setAvailable(play, last > 0);
      setText(play, playing ? say("host.pause") : say("walk.play"));
      play.className = `button icon-${playing ? "pause" : "play"}`;
      play.classList.toggle("primary", isPlayPrimary);
    },
  };
}

/** Says where a walk-through stands, and steers it. It changes nothing itself: `show` brings the outcome. */
export class WalkControls {
  #text = make("p", "walk-text");
  #scrubber = makeInput({ type: "range", min: "0", className: "walk-scrubber" });
  #buttons = makeStepButtons(
    (steps) => this.#move(steps),
    () => this.#togglePlay(),
  );
  element = make("div", "walk", this.#text, this.#scrubber, this.#buttons.element);
  #steer;
  /** @type {WalkThrough | null} */
  #walk = null;
  /** The step last asked for, until it is answered, so that quick presses add up. @type {{step: number} | null} */
  #asked = null;

  /** @param {(steering: Steering) => unknown} steer */
  constructor(steer) {
    this.#steer = steer;
    this.element.hidden = true;
    this.element.setAttribute("role", "group");
    labelled(say("walk.title"), this.element);
    labelled(say("walk.scrubber"), this.#scrubber);
    this.#scrubber.oninput = () => this.#goTo(this.#scrubber.valueAsNumber);
  }

  /** @param {WalkThrough | null} walk @param {{speaks?: boolean, text?: string, isMain?: boolean}} [options] */
  show(walk, { speaks = true, text = walk ? stepText(walk) : "", isMain = true } = {}) {
    const before = this.#walk;
    this.#walk = walk;
    this.element.hidden = !walk;
    if (walk) addEventListener("keydown", this.#onKey);
    else removeEventListener("keydown", this.#onKey);
    if (!walk) return;

    const shown = withShortNames(text);
    if (speaks && (!before || shown !== this.#text.textContent)) announce(text, this.element);
    setText(this.#text, shown);
    this.#drawSteps(walk, isMain);
  }

  /** @param {WalkThrough} walk @param {boolean} isMain Whether Play is the thing to press. */
  #drawSteps({ step, tiles, playing }, isMain) {
    this.#scrubber.max = String(tiles.length);
    this.#scrubber.value = String(this.#asked?.step ?? step);
    this.#buttons.show({ step, last: tiles.length, playing }, isMain && step < tiles.length);
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const steps = KEY_STEPS[event.key];
    if (!steps || !isKeyFor(this.element, event)) return;
    event.preventDefault();
    this.#move(steps);
  };

  #togglePlay() {
    if (!this.#walk?.tiles.length) return;
    const { step, playing } = this.#walk;
    this.#steer({ step: this.#asked?.step ?? step, ...(!playing && { play: true }) });
  }

  /** @param {number} steps */
  #move(steps) {
    if (!this.#walk) return;
    const from = this.#asked?.step ?? this.#walk.step;
    const to = Math.max(0, Math.min(this.#walk.tiles.length, from + steps));
    if (to !== from) this.#goTo(to);
  }

  /** @param {number} step */
  async #goTo(step) {
    const asked = { step };
    this.#asked = asked;
    await this.#steer({ step });
    if (this.#asked !== asked) return;
    this.#asked = null;
    this.#scrubber.value = String(this.#walk?.step ?? 0);
  }
}
