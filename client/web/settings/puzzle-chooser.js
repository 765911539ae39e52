/** @import { Puzzle } from "../types.js" */
import { make, makeField, makeInput, makeSelect, setText } from "../browser/dom.js";
import { say } from "../words/say.js";
import { distanceOf, LEVELS, levelOf, namedPuzzle, puzzleAt, SIZES } from "./levels.js";
import { PuzzleBuilder } from "./puzzle-builder.js";

/** @param {string} label @param {...HTMLOptionElement} options */
const group = (label, ...options) => Object.assign(make("optgroup", "", ...options), { label });

/** The size and the puzzle, as fields of a form. */
export class PuzzleChooser {
  #size = makeSelect("size", Object.fromEntries(Object.keys(SIZES).map((size) => [size, `${size}×${size}`])));
  #kind = makeSelect("puzzle", {});
  #asBefore = new Option(say("puzzle.asBefore"), "");
  #printed = group(
    say("puzzle.printed"),
    new Option(say("puzzle.easyOption"), "easy"),
    new Option(say("puzzle.longerOption"), "longer"),
  );
  #levels = LEVELS.map((level) => new Option(level, level));
  #distance = makeInput({ name: "distance", type: "number", min: "1", value: "20", required: true });
  #distanceLabel = make("span", "");
  #distanceField = makeField(this.#distanceLabel, this.#distance);
  #board = make("textarea", "");
  #boardField = makeField(say("puzzle.board"), this.#board);
  #builder = new PuzzleBuilder();
  element = make(
    "div",
    "field-grid puzzle-chooser",
    makeField(say("puzzle.size"), this.#size),
    makeField(say("puzzle.label"), this.#kind),
    this.#distanceField,
    this.#boardField,
    this.#builder.element,
  );

  constructor() {
    this.#kind.append(
      this.#asBefore,
      this.#printed,
      group(say("puzzle.byRoute"), ...this.#levels, new Option(say("puzzle.exact"), "distance")),
      group(
        say("puzzle.byChance"),
        new Option(say("puzzle.shuffle"), "shuffle"),
        new Option(say("puzzle.uniform"), "uniform"),
      ),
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
      this.#kind.value = puzzle ?? "";
    } else if ("board" in puzzle) {
      this.#kind.value = "board";
      this.#board.value = String(puzzle.board);
    } else if ("slides" in puzzle) {
      this.#kind.value = "slides";
      this.#builder.fill(size, puzzle.slides);
    } else {
      this.#kind.value = levelOf(size, puzzle) ?? "distance";
      this.#distance.value = String(distanceOf(puzzle));
    }
    this.#draw();
  }

  read() {
    return { size: Number(this.#size.value), puzzle: this.#puzzle() };
  }

  /** @returns {Puzzle | undefined} */
  #puzzle() {
    const kind = this.#kind.value;
    if (kind === "board") return { board: this.#board.value };
    if (kind === "slides") return { slides: this.#builder.slides };
    if (kind === "distance") return { distance: Number(this.#distance.value) };
    return puzzleAt(Number(this.#size.value), kind);
  }

  /** @param {EventTarget | null} field */
  #changed(field) {
    const onlySize = namedPuzzle(this.#kind.value)?.size;
    if (onlySize && this.#size.value !== String(onlySize)) {
      if (field === this.#kind) this.#size.value = String(onlySize);
      else this.#kind.value = "shuffle";
    }
    this.#draw();
    if (field === this.#kind) this.#builder.element.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    const [size, kind] = [Number(this.#size.value), this.#kind.value];
    const { levels, farthest } = SIZES[size];
    for (const [index, level] of LEVELS.entries()) {
      this.#levels[index].text = say("puzzle.levelOption", { level, distance: levels[level] });
    }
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
