/** @import { SettingsChange, SlideRule, UndoRule } from "../types.js" */
import { CHOICES } from "../../../protocol/generated/choices.js";
import { make, makeCheck, makeField, makeInput, makeRadios, makeSelect, setText } from "../browser/dom.js";
import { durationText } from "../words/figures.js";
import { prose, say } from "../words/say.js";
import { LimitChooser } from "./limit-chooser.js";
import { PuzzleChooser } from "./puzzle-chooser.js";

/** What choosing a rule set fills in. */
const RULE_SETS = CHOICES.ruleSets.map(({ settings: { rules, size, slides, undo, timeLimit }, puzzle }) => ({
  rules,
  size,
  puzzle,
  slides,
  undo,
  timeLimit,
}));

const USUAL = CHOICES.ruleSets[0].settings;
const RULE_NAMES = { classic: say("settings.classic"), tabletop: say("settings.tabletop") };

/** @param {string} name @param {number} value @param {number} max */
const count = (name, value, max) =>
  makeInput({ name, type: "number", min: "1", max: String(max), value: String(value), required: true });

/** All of a room's settings, as fields of a form. Those that few change are folded away. */
export class SettingsFields {
  puzzle = new PuzzleChooser();
  #limit = new LimitChooser();
  #rules = makeRadios(RULE_SETS.map(({ rules }) => RULE_NAMES[rules]));
  #abouts = this.#rules.map(({ label }) => label.appendChild(make("span", "")));
  #slides = makeSelect("slides", { line: say("settings.line"), single: say("settings.single") });
  #undo = makeSelect("undo", { rewind: say("settings.rewind"), recorded: say("settings.recorded") });
  #turnLength = count("turnLength", USUAL.turnLength, CHOICES.turnLength);
  #grace = count("grace", USUAL.grace, CHOICES.seconds);
  #hints = makeInput({ name: "hints", type: "checkbox", checked: true });
  #coach = makeInput({ name: "coach", type: "checkbox", checked: true });
  #privateLogs = makeInput({ name: "privateLogs", type: "checkbox" });
  #graceField = makeField(say("settings.grace"), this.#grace);
  #privateLogsField = makeCheck(say("settings.privateLogs"), this.#privateLogs);
  #aids = make(
    "div",
    "aids",
    makeCheck(say("settings.hints"), this.#hints),
    makeCheck(say("settings.coach"), this.#coach),
  );
  #rarities = make(
    "div",
    "field-grid",
    makeField(say("settings.slides"), this.#slides),
    makeField(say("turn.undo"), this.#undo),
    makeField(say("settings.turnLength"), this.#turnLength),
    this.#graceField,
  );
  /** The settings that the host has chosen, which no other choice may then change. @type {Set<string>} */
  #chosen = new Set();
  #more = make(
    "details",
    "",
    make("summary", "", say("settings.more")),
    this.#rarities,
    this.#aids,
    this.#privateLogsField,
  );
  #cards = make(
    "fieldset",
    "choices",
    make("legend", "", say("settings.rules")),
    ...this.#rules.map(({ label }) => label),
  );
  element = make(
    "div",
    "settings-fields stack",
    this.#cards,
    this.puzzle.element,
    this.#limit.element,
    this.#more,
  );

  /** @param {string} [rules] The rule set to begin with. */
  constructor(rules = "classic") {
    for (const [index, { radio }] of this.#rules.entries())
      radio.onchange = () => this.#show(this.#under(RULE_SETS[index]));
    this.#noteChoices();
    for (const type of ["input", "change"]) this.element.addEventListener(type, () => this.#describeRules());
    // The coach gives moves away too, so it goes with hints unless it is then chosen by itself.
    this.#hints.onchange = () => this.#chosen.has("coach") || this.#show({ coach: this.#hints.checked });
    // The browser cannot point at a wrong field that is folded away.
    this.#more.addEventListener("invalid", () => this.#more.setAttribute("open", ""), true);
    this.#more.addEventListener("toggle", () => this.#more.scrollIntoView({ block: "nearest" }));
    this.fill(RULE_SETS.find((set) => set.rules === rules) ?? {});
  }

  /** Where the rule set is already settled, it need not come first. */
  foldRules() {
    this.#more.firstElementChild?.after(this.#cards);
  }

  /** Where a round is prepared, its aids are among the things to decide. */
  unfoldAids() {
    this.#more.before(this.#aids);
  }

  /** Adds a field of the form's own, last of those in view. @param {HTMLElement} field */
  offer(field) {
    this.#more.before(field);
  }

  /** Adds fields of the form's own to those that are folded away. @param {...HTMLElement} fields */
  foldAway(...fields) {
    this.#rarities.append(...fields);
  }

  /** A player who stands in for the host may not change everything. @param {boolean} shown */
  showHostSettings(shown) {
    this.#graceField.hidden = this.#privateLogsField.hidden = !shown;
  }

  /** What departs from the rules that it names was somebody's choice. @param {SettingsChange} settings */
  fill(settings) {
    const usual = RULE_SETS.find(({ rules }) => rules === settings.rules);
    const departures = Object.entries(usual ?? {}).filter(
      ([name, value]) => Reflect.get(settings, name) !== value,
    );
    this.#chosen = new Set(departures.map(([name]) => name));
    // That is what a form offers when it has nothing better.
    if (settings.puzzle === "shuffle") this.#chosen.delete("puzzle");
    if (settings.coach !== settings.hints) this.#chosen.add("coach");
    this.#show(settings);
  }

  #noteChoices() {
    const parts = {
      puzzle: this.puzzle.element,
      timeLimit: this.#limit.element,
      slides: this.#slides,
      undo: this.#undo,
      coach: this.#coach,
    };
    for (const [name, part] of Object.entries(parts)) {
      part.addEventListener("change", ({ target }) =>
        this.#chosen.add(this.puzzle.isSizeField(target) ? "size" : name),
      );
    }
  }

  /** What choosing a rule set gives: its own values, but for those that the host has chosen. @param {typeof RULE_SETS[number]} ruleSet */
  #under(ruleSet) {
    const present = this.read();
    const kept = Object.entries(present).filter(([name]) => this.#chosen.has(name));
    const result = /** @type {typeof present} */ ({ ...present, ...ruleSet, ...Object.fromEntries(kept) });
    if (this.#chosen.has("puzzle")) result.size = present.size;
    else if (result.size !== ruleSet.size) result.puzzle = "shuffle";
    return result;
  }

  /** @param {SettingsChange} settings */
  #show({ rules, size, puzzle, timeLimit, slides, undo, turnLength, grace, hints, coach, privateLogs }) {
    if (rules) this.#rules[RULE_SETS.findIndex((set) => set.rules === rules)].radio.checked = true;
    if (size) this.puzzle.fill(size, puzzle);
    if (timeLimit !== undefined) this.#limit.fill(timeLimit);
    if (slides) this.#slides.value = slides;
    if (undo) this.#undo.value = undo;
    if (turnLength) this.#turnLength.value = String(turnLength);
    if (grace) this.#grace.value = String(grace);
    this.#hints.checked = hints ?? this.#hints.checked;
    this.#coach.checked = coach ?? this.#coach.checked;
    this.#privateLogs.checked = privateLogs ?? this.#privateLogs.checked;
    this.#describeRules();
  }

  read() {
    return {
      rules: RULE_SETS[this.#rules.findIndex(({ radio }) => radio.checked)].rules,
      ...this.puzzle.read(),
      timeLimit: this.#limit.read(),
      slides: /** @type {SlideRule} */ (this.#slides.value),
      undo: /** @type {UndoRule} */ (this.#undo.value),
      turnLength: Number(this.#turnLength.value),
      grace: Number(this.#grace.value),
      hints: this.#hints.checked,
      coach: this.#coach.checked,
      privateLogs: this.#privateLogs.checked,
    };
  }

  /** The chosen card tells what the fields now say; the other, what choosing it would fill in. */
  #describeRules() {
    const chosen = this.read();
    for (const [index, preset] of RULE_SETS.entries()) {
      const { size, puzzle, slides, timeLimit } =
        preset.rules === chosen.rules ? chosen : this.#under(preset);
      const board =
        typeof puzzle === "object" && "board" in puzzle ? say("settings.yourBoard") : `${size}×${size}.`;
      const way = timeLimit ? "settings.timedAbout" : "settings.untimedAbout";
      setText(
        this.#abouts[index],
        ` ${prose(board, say(way, { slides, limit: durationText(timeLimit ?? 0) }))}`,
      );
    }
  }
}
