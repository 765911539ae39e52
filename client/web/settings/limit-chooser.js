import { CHOICES } from "../../../protocol/generated/choices.js";
import { make, makeField, makeInput, makeRadios } from "../browser/dom.js";
import { durationText } from "../words/figures.js";
import { say } from "../words/say.js";

const USUAL_SECONDS = 900;

/** The time limit, as fields of a form. */
export class LimitChooser {
  #choices = makeRadios([durationText(USUAL_SECONDS), say("limit.another"), say("limit.none")]);
  #minutes = makeInput({
    name: "minutes",
    type: "number",
    min: "0.01",
    max: CHOICES.seconds / 60,
    step: "any",
    value: "10",
  });
  #minutesField = makeField(say("limit.minutes"), this.#minutes);
  element = make(
    "fieldset",
    "limit-chooser",
    make("legend", "", say("limit.title")),
    make("div", "segments", ...this.#choices.map(({ label }) => label)),
    this.#minutesField,
  );

  constructor() {
    this.#minutes.required = true;
    this.element.addEventListener("change", () => this.#draw());
    this.#minutes.oninput = () => this.#draw();
    this.fill(USUAL_SECONDS);
  }

  /** @param {number | null} seconds */
  fill(seconds) {
    const [usual, another, none] = this.#choices;
    const chosen = seconds === null ? none : seconds === USUAL_SECONDS ? usual : another;
    chosen.radio.checked = true;
    if (seconds && chosen === another) this.#minutes.value = String(+(seconds / 60).toFixed(3));
    this.#draw();
  }

  /** In seconds, or null for no limit. */
  read() {
    const [usual, another] = this.#choices;
    if (another.radio.checked) return Math.round(Number(this.#minutes.value) * 60);
    return usual.radio.checked ? USUAL_SECONDS : null;
  }

  #draw() {
    this.#minutesField.hidden = this.#minutes.disabled = !this.#choices[1].radio.checked;
    const tooShort = this.#minutes.validity.rangeUnderflow;
    this.#minutes.setCustomValidity(tooShort ? say("limit.tooShort") : "");
  }
}
