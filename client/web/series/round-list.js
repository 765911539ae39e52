/** @import { Round } from "./rounds.js" */
import { CHOICES } from "../../../protocol/generated/choices.js";
import { announce } from "../browser/announcer.js";
import { find, labelled, make, makeButton, makeIconButton, setAvailable } from "../browser/dom.js";
import { isDrawn } from "../settings/levels.js";
import { factsText, puzzleText } from "../words/figures.js";
import { say } from "../words/say.js";
import { roundFacts } from "./describe.js";
import { askForRound } from "./round-form.js";

/** The rounds of a series, to add to, change, reorder and remove. It shows no start. */
export class RoundList {
  /** @type {Round[]} */
  #rounds = [];
  #onChange;
  /** What was last removed, until anything else changes. @type {{round: Round, index: number} | undefined} */
  #removed;
  #list = labelled(say("series.list"), make("ol", "round-list"));
  #add = makeButton("button icon-plus", say("series.add"), () => this.add());
  #putBack = makeButton("button icon-undo", say("series.putBack"), () => this.#restore());
  element = make("div", "stack", this.#list, make("div", "actions", this.#add, this.#putBack));

  /** @param {(rounds: Round[]) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Round[]} rounds */
  show(rounds) {
    this.#rounds = rounds;
    this.#removed = undefined;
    this.#putBack.hidden = true;
    this.#list.replaceChildren(...rounds.map((round, index) => this.#row(round, index)));
    const isFull = rounds.length === CHOICES.roundsInSeries;
    setAvailable(this.#add, !isFull);
    this.#add.textContent = isFull ? say("series.full", { most: rounds.length }) : say("series.add");
  }

  /** The new round begins like the last, but not on the same board. */
  async add() {
    const { length } = this.#rounds;
    if (length === CHOICES.roundsInSeries) return;
    const last = this.#rounds[length - 1];
    const puzzle = isDrawn(last.puzzle) ? last.puzzle : "shuffle";
    const round = await askForRound(length + 1, say("series.round.add"), { ...last, puzzle });
    if (round) this.#change([...this.#rounds, round], say("series.added", { number: length + 1 }));
    this.#add.focus();
  }

  /** @param {Round} round @param {number} index */
  #row(round, index) {
    const number = index + 1;
    const { length } = this.#rounds;
    const puzzle = puzzleText(round.puzzle);
    const edit = makeButton("button quiet icon-edit", puzzle, () => this.#edit(index));
    const up = makeIconButton("up", say("series.earlier", { number }), () => this.#move(index, -1));
    const down = makeIconButton("down", say("series.later", { number }), () => this.#move(index, 1));
    const remove = makeIconButton("bin", say("series.remove", { number }), () => this.#remove(index));
    setAvailable(up, index > 0);
    setAvailable(down, number < length);
    setAvailable(remove, length > 1);
    const facts = make("p", "muted", factsText(roundFacts(round)));
    return make("li", "", labelled(say("series.change", { number, puzzle }), edit), up, down, remove, facts);
  }

  /** @param {number} index */
  async #edit(index) {
    const round = await askForRound(index + 1, say("series.round.keep"), this.#rounds[index]);
    if (!round || JSON.stringify(round) === JSON.stringify(this.#rounds[index])) return;
    const rounds = this.#rounds.map((each, place) => (place === index ? round : each));
    this.#change(rounds, say("series.changed", { number: index + 1 }));
    this.#focus(index, "edit");
  }

  /** @param {number} index @param {-1 | 1} by */
  #move(index, by) {
    const rounds = [...this.#rounds];
    if (!rounds[index + by]) return;
    rounds.splice(index + by, 0, ...rounds.splice(index, 1));
    const puzzle = puzzleText(rounds[index + by].puzzle);
    this.#change(rounds, say("series.moved", { puzzle, number: index + by + 1, of: rounds.length }));
    this.#focus(index + by, by < 0 ? "up" : "down");
  }

  /** @param {number} index */
  #remove(index) {
    if (this.#rounds.length === 1) return;
    const rounds = [...this.#rounds];
    const [round] = rounds.splice(index, 1);
    this.#change(rounds, say("series.removed", { number: index + 1 }));
    this.#removed = { round, index };
    this.#putBack.hidden = false;
    this.#focus(Math.min(index, rounds.length - 1), "edit");
  }

  #restore() {
    if (!this.#removed) return;
    const { round, index } = this.#removed;
    const rounds = [...this.#rounds];
    rounds.splice(index, 0, round);
    this.#change(rounds, say("series.added", { number: index + 1 }));
    this.#focus(index, "edit");
  }

  /** @param {Round[]} rounds @param {string} news */
  #change(rounds, news) {
    this.show(rounds);
    this.#onChange(rounds);
    announce(news, this.element);
  }

  /** @param {number} index @param {string} icon */
  #focus(index, icon) {
    find(`.icon-${icon}`, HTMLElement, this.#list.children[index]).focus();
  }
}
