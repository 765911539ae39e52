/** @import { SlideRule } from "../../types.js" */
import { announce } from "../../browser/announcer.js";
import { make, makeButton, makeRadios } from "../../browser/dom.js";
import { forgetTimes, recallBest, recallTimes } from "../../browser/storage.js";
import { askToConfirm, keepFocusInDialog, makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { SIZES } from "../../settings/levels.js";
import { dayText, factsText, pastPuzzleText, stopwatchText } from "../../words/figures.js";
import { say } from "../../words/say.js";

/** By size. A time below this was wrongly measured. */
export const QUICKEST_MS = Object.fromEntries(
  Object.values(SIZES).map(({ size, quickest }) => [size, quickest * 1000]),
);

/** @type {SlideRule[]} */
const SLIDE_RULES = ["line", "single"];

/** @param {Parameters<typeof recallBest>} kind */
export function soundBest(...kind) {
  const ms = recallBest(...kind) ?? 0;
  return ms < QUICKEST_MS[kind[0]] ? undefined : ms;
}

/** The rounds solved alone on this device, and the best times, a size at a time. @param {number} firstSize */
export function showTimes(firstSize) {
  const sizes = Object.keys(SIZES).map(Number);
  const choices = makeRadios(sizes.map((size) => `${size}×${size}`));
  const chooser = make(
    "fieldset",
    "",
    make("legend", "unseen", say("puzzle.size")),
    make("div", "segments", ...choices.map(({ label }) => label)),
  );
  const bests = Object.assign(make("ul", "optional"), { id: "bests" });
  const list = Object.assign(make("ol", "past-list optional"), { id: "time-list" });
  const none = make("p", "muted", say("times.none"));
  const clear = makeButton("button icon-bin", say("times.clear"), async () => {
    if (
      !(await askToConfirm(say("times.clearTitle"), say("times.clearText"), say("times.clear"), {
        destroys: true,
      }))
    )
      return;
    forgetTimes();
    draw();
    keepFocusInDialog();
    announce(say("times.cleared"));
  });

  function draw() {
    const size = sizes[choices.findIndex(({ radio }) => radio.checked)];
    const times = recallTimes().filter((time) => time.size === size);
    bests.replaceChildren(...bestRows(size));
    list.replaceChildren(...times.reverse().map(timeRow));
    none.hidden = times.length + bests.childElementCount > 0;
    clear.hidden = recallTimes().length + sizes.flatMap(bestRows).length === 0;
  }

  choices[sizes.indexOf(firstSize)].radio.checked = true;
  chooser.onchange = draw;
  draw();
  openDialog(makeDialog(say("times.title"), chooser, bests, list, none, clear));
}

/** @param {number} size */
const bestRows = (size) =>
  SLIDE_RULES.flatMap((slides) =>
    [false, true].flatMap((hinted) => {
      const ms = soundBest(size, slides, hinted);
      return ms ? [make("li", "", say("times.best", { slides, hinted, time: stopwatchText(ms) }))] : [];
    }),
  );

/** @param {ReturnType<typeof recallTimes>[number]} time */
function timeRow(time) {
  const { moves, hints, elapsedMs, at } = time;
  const facts = [
    time.day ? "" : dayText(new Date(at)),
    say("rounds.moves", { moves }),
    hints ? say("rounds.hints", { hints }) : "",
  ];
  const about = make("div", "", make("p", "", pastPuzzleText(time)), make("p", "muted", factsText(facts)));
  return make("li", "", about, make("strong", "", stopwatchText(elapsedMs)));
}
