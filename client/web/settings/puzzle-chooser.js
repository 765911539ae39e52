/** @import { Puzzle } from "../types.js" */
import { slidysimBoard } from "../board/notation.js";
import { make, makeField, makeInput, makeRadios, makeSelect, setText } from "../browser/dom.js";
import { say } from "../words/say.js";
import { distanceOf, levelOf, namedPuzzle, puzzleAt, SIZES } from "./levels.js";
import { PuzzleBuilder } from "./puzzle-builder.js";

/** What most people want. Every other kind is in one list. */
const PLAIN = ["gentle", "steady", "tough", "shuffle", "daily"];

/** @param {string} label @param {...HTMLOptionElement} options */
const group = (label, ...options) => Object.assign(make("optgroup", "", ...options), { label });

/** The size and the puzzle, as fields of a form. */
export class PuzzleChooser {
  #kind = "";
  #plain = makeRadios(PLAIN.map((level) => say("puzzle.level", { level })));
  #about = make("p", "muted");
  #size = makeSelect("size", Object.fromEntries(Object.keys(SIZES).map((size) => [size, `${size}×${size}`])));
  #others = makeSelect("puzzle", {});
  #asBefore = new Option(say("puzzle.asBefore"), "asBefore");
  #printed = group(
    say("puzzle.printed"),
    new Option(say("puzzle.easyOption"), "easy"),
    new Option(say("puzzle.longerOption"), "longer"),
  );
  #distance = makeInput({ name: "distance", type: "number", min: "1", value: "20", required: true });
  #distanceLabel = make("span", "");
  #distanceField = makeField(this.#distanceLabel, this.#distance);
  #board = make("textarea", "");
  #boardField = makeField(say("puzzle.board"), this.#board);
  #builder = new PuzzleBuilder();
  element = make(
    "div",
    "puzzle-chooser stack",
    make(
      "fieldset",
      "level-choice",
      make("legend", "", say("puzzle.levels")),
      make("div", "segments", ...this.#plain.map(({ label }) => label)),
      this.#about,
    ),
    make(
      "div",
      "field-grid",
      makeField(say("puzzle.size"), this.#size),
      makeField(say("puzzle.others"), this.#others),
    ),
    this.#distanceField,
    this.#boardField,
    this.#builder.element,
  );

  constructor() {
    this.#others.append(
      Object.assign(new Option(say("puzzle.choose"), ""), { hidden: true, disabled: true }),
      this.#asBefore,
      new Option(say("puzzle.level", { level: "fiendish" }), "fiendish"),
      new Option(say("puzzle.exact"), "distance"),
      new Option(say("puzzle.uniform"), "uniform"),
      this.#printed,
      group(
        say("puzzle.drills"),
        new Option(say("puzzle.ending"), "ending"),
        new Option(say("puzzle.pair"), "pair"),
      ),
      group(
        say("puzzle.yourOwn"),
        new Option(say("puzzle.slides"), "slides"),
        new Option(say("puzzle.paste"), "board"),
      ),
    );
    const placeholder = "2 3 6/1 0 5/4 7 8";
    Object.assign(this.#board, { name: "board", rows: 3, placeholder, spellcheck: false, required: true });
    this.element.addEventListener("change", ({ target }) => this.#changed(target));
    this.offerAsBefore(false);
    this.fill(3, "easy");
  }

  /** @param {boolean} offered */
  offerAsBefore(offered) {
    this.#asBefore.hidden = this.#asBefore.disabled = !offered;
  }

  /** One table of a class gets none, since the class may come to them. @param {boolean} offered */
  offerPrinted(offered) {
    this.#printed.hidden = this.#printed.disabled = !offered;
  }

  /** @param {number} size @param {Puzzle} [puzzle] Left out for the kind before. */
  fill(size, puzzle) {
    this.#size.value = String(size);
    if (typeof puzzle !== "object") {
      this.#kind = puzzle ?? "asBefore";
    } else if ("board" in puzzle) {
      this.#kind = "board";
      this.#board.value =
        typeof puzzle.board === "string" ? puzzle.board : slidysimBoard(puzzle.board.map(Number));
    } else if ("slides" in puzzle) {
      this.#kind = "slides";
      this.#builder.fill(size, puzzle.slides);
    } else {
      this.#kind = levelOf(size, puzzle) ?? "distance";
      this.#distance.value = String(distanceOf(puzzle));
    }
    this.#draw();
  }

  /** @param {EventTarget | null} field */
  isSizeField(field) {
    return field === this.#size;
  }

  read() {
    return { size: Number(this.#size.value), puzzle: this.#puzzle() };
  }

  /** @returns {Puzzle | undefined} */
  #puzzle() {
    if (this.#kind === "board") return { board: this.#board.value };
    if (this.#kind === "slides") return { slides: this.#builder.slides };
    if (this.#kind === "distance") return { distance: Number(this.#distance.value) };
    return puzzleAt(Number(this.#size.value), this.#kind);
  }

  /** @param {EventTarget | null} field */
  #changed(field) {
    const plain = PLAIN[this.#plain.findIndex(({ radio }) => radio === field)];
    this.#kind = field === this.#others ? this.#others.value : (plain ?? this.#kind);
    const onlySize = namedPuzzle(this.#kind)?.size;
    if (onlySize && this.#size.value !== String(onlySize)) {
      if (field === this.#others) this.#size.value = String(onlySize);
      else this.#kind = "shuffle";
    }
    this.#draw();
    if (field === this.#others) this.#builder.element.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    const [size, kind] = [Number(this.#size.value), this.#kind];
    const { farthest } = SIZES[size];
    for (const [index, { radio }] of this.#plain.entries()) radio.checked = PLAIN[index] === kind;
    this.#others.value = PLAIN.includes(kind) ? "" : kind;
    const distance = distanceOf(puzzleAt(size, kind));
    setText(this.#about, distance ? say("puzzle.aboutLevel", { distance }) : say("puzzle.about", { kind }));
    this.#distance.max = String(farthest);
    setText(this.#distanceLabel, say("puzzle.distance", { farthest }));
    this.#builder.fill(size);
    // Disabled as well as hidden, or a wrong value in one would block the form unseen.
    this.#distanceField.hidden = this.#distance.disabled = kind !== "distance";
    this.#boardField.hidden = this.#board.disabled = kind !== "board";
    this.#builder.element.hidden = this.#builder.element.disabled = kind !== "slides";
    this.#size.disabled = kind === "board";
  }
}
