/** @import { SettingsChange } from "../types.js" */
/** @import { Round, Series } from "./rounds.js" */
import { resolve } from "../browser/address.js";
import { remark } from "../browser/announcer.js";
import { make, makeButton, makeField, makeSelect } from "../browser/dom.js";
import { isolated } from "../words/names.js";
import { say } from "../words/say.js";
import { askToDelete, askToSave, showSeriesLink } from "./keeping.js";
import { isSameSeries, readySeries, savedSeries } from "./library.js";
import { seriesFragment } from "./link.js";
import { readRound, roundFields } from "./round-form.js";
import { RoundList } from "./round-list.js";
import { settingsBeginning, soundSeries } from "./rounds.js";

/** @typedef {{drafts: Series[], chosen?: Series, single: SettingsChange}} Plan All that the host has put into a planner. */

/**
 * Chooses what is to be played, as fields of a form: a single round, or a series.
 * A change to a series makes a draft beside it, and drafts stay on offer, so that no later choice loses one.
 */
export class Planner {
  /** The fields of a single round. */
  single;
  #ready = readySeries();
  #saved = savedSeries();
  /** @type {Series[]} */
  #drafts = [];
  /** One of those, or nothing for a single round. @type {Series | undefined} */
  #chosen;
  /** The series that this room is in the middle of. @type {Series[]} */
  #running = [];
  #select = makeSelect("rounds", {});
  #list = new RoundList((rounds) => this.#edited(rounds));
  #save = makeButton("button quiet icon-star", say("dialog.save"), () => this.#saveChosen());
  #delete = makeButton("button quiet icon-bin", say("series.delete"), () => this.#deleteChosen());
  #share = makeButton(
    "button quiet icon-link",
    say("series.share"),
    () => this.#chosen && showSeriesLink(this.#chosen),
  );
  #print = Object.assign(make("a", "button quiet icon-print", say("kit.print")), { target: "_blank" });
  #news = make("p", "muted optional");
  #problem = make("p", "problem");
  #ofSeries = make(
    "div",
    "stack",
    this.#list.element,
    make("div", "actions series-tools", this.#save, this.#delete, this.#share, this.#print),
    this.#news,
  );
  #ofSingle = make("fieldset", "stack");
  element = make(
    "div",
    "planner stack",
    makeField(say("series.choose"), this.#select),
    this.#ofSeries,
    this.#ofSingle,
  );

  /** @param {SettingsChange} single What a single round begins as. @param {HTMLElement} [last] Comes under it, in place of the offer to add a round. */
  constructor(single, last = makeButton("button icon-plus", say("series.add"), () => this.#extendSingle())) {
    this.single = roundFields(single);
    this.#ofSingle.append(this.single.element, last, this.#problem);
    this.#select.setAttribute("aria-label", say("series.choose"));
    this.#select.onchange = () => this.#choose(this.#all[Number(this.#select.value)]);
    this.#draw();
    this.#choose(undefined);
  }

  get #all() {
    return [...this.#running, ...this.#drafts, ...this.#saved, ...this.#ready];
  }

  /** Chooses a series, as a draft unless it is already on offer. @param {Series} series */
  open(series) {
    const known = this.#all.find((each) => isSameSeries(each, series));
    if (!known) this.#drafts.push(series);
    this.#draw();
    this.#choose(known ?? series);
  }

  /** Offers what is left of a series under way. @param {Series} series */
  offerRunning(series) {
    this.#running = [series];
    this.#draw();
  }

  /** @returns {SettingsChange} */
  read() {
    return this.#chosen ? settingsBeginning(this.#chosen.rounds) : this.single.read();
  }

  /** @returns {Plan} */
  get plan() {
    return { drafts: this.#drafts, chosen: this.#chosen, single: this.single.read() };
  }

  /** @param {Partial<Plan>} plan */
  restore({ drafts = [], chosen, single }) {
    if (single) this.single.fill(single);
    this.#drafts = drafts.flatMap((draft) => soundSeries(draft) ?? []);
    this.#draw();
    const series = soundSeries(chosen);
    if (series) this.open(series);
  }

  /** @param {Series | undefined} series */
  #choose(series) {
    this.#chosen = series;
    if (series) this.#list.show(series.rounds);
    this.#drawChoice();
  }

  /** @param {Round[]} rounds */
  #edited(rounds) {
    const before = this.#chosen;
    this.#chosen = { name: before?.name ?? "", rounds };
    this.#drafts = [...this.#drafts.filter((draft) => draft !== before), this.#chosen];
    this.#draw();
  }

  /** The single round becomes the first of a series. */
  async #extendSingle() {
    const controls = [
      ...this.#ofSingle.querySelectorAll("input"),
      ...this.#ofSingle.querySelectorAll("textarea"),
    ];
    if (!controls.every((control) => control.reportValidity())) return;
    const { value, refusal } = await readRound(this.single);
    remark(this.#problem, refusal?.message ?? "");
    if (!value || this.#chosen) return;
    this.open({ name: say("series.unnamed"), rounds: [value] });
    await this.#list.add();
  }

  async #saveChosen() {
    const before = this.#chosen;
    const saved = before && (await askToSave(before));
    if (!saved) return;
    this.#drafts = this.#drafts.filter((draft) => draft !== before);
    this.#saved = savedSeries();
    this.open(saved.series);
    remark(this.#news, saved.news);
    this.#select.focus();
  }

  /** It stays chosen, as a draft, so the form is not changed under the host. */
  async #deleteChosen() {
    const series = this.#chosen;
    if (!series || !(await askToDelete(series))) return;
    this.#saved = savedSeries();
    this.open(series);
    remark(this.#news, say("series.deleted", { name: isolated(series.name) }));
    this.#select.focus();
  }

  #draw() {
    const all = this.#all;
    /** @param {Series} series */
    const option = (series) => {
      const facts = { name: isolated(series.name), isDraft: this.#drafts.includes(series) };
      return new Option(say("series.option", facts), String(all.indexOf(series)));
    };
    /** @param {string} label @param {Series[]} list */
    const group = (label, list) =>
      list.length ? [Object.assign(make("optgroup", "", ...list.map(option)), { label })] : [];
    this.#select.replaceChildren(
      new Option(say("series.single"), "-1"),
      ...this.#running.map(option),
      ...group(say("series.yours"), [...this.#drafts, ...this.#saved]),
      ...group(say("series.readyMade"), this.#ready),
    );
    this.#drawChoice();
  }

  #drawChoice() {
    const series = this.#chosen;
    this.#select.value = String(series ? this.#all.indexOf(series) : -1);
    this.#ofSeries.hidden = !series;
    // Disabled as well, or a wrong value in it would block the form unseen.
    this.#ofSingle.hidden = this.#ofSingle.disabled = Boolean(series);
    this.#save.hidden = this.#saved.some((each) => each === series);
    this.#delete.hidden = !this.#save.hidden;
    this.#news.textContent = "";
    if (series) this.#print.href = resolve(`kit${seriesFragment(series)}`);
  }
}
