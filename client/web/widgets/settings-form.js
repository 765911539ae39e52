/** @import { Settings } from "../model/types.js" */
import { find } from "../browser/dom.js";
import { durationText } from "../model/words.js";
import { fillPuzzle, readPuzzle } from "./puzzle-fields.js";

/** What choosing a rule set fills in. @type {Record<string, Partial<Settings>>} */
const RULE_SETS = {
  classic: { size: 4, puzzle: "shuffle", slides: "line", undo: "rewind", timeLimit: null },
  tabletop: { size: 3, puzzle: "easy", slides: "single", undo: "recorded", timeLimit: 900 },
};

export const settingsDialog = find("#settings-dialog", HTMLDialogElement);
const form = find("form", HTMLFormElement, settingsDialog);

/** A radio group has a `value` too, so it passes for an input here. @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

form.addEventListener("change", ({ target }) => {
  const changed = target instanceof Element && target.getAttribute("name");
  if (changed === "rules") fillSettings(RULE_SETS[field("rules").value]);
  showRelevantFields();
});

form.addEventListener("input", describeRules);

// The browser cannot point at a wrong field that is folded away.
const folded = find("details", HTMLElement, form);
folded.addEventListener("invalid", () => folded.setAttribute("open", ""), true);
folded.addEventListener("toggle", () => folded.scrollIntoView({ block: "nearest" }));

/**
 * @param {"room" | "puzzle"} purpose A new room asks about its host; a new puzzle may be of the kind before.
 * @param {boolean} [isHost] Only the host may change how long an absent player is waited for.
 */
export function prepareSettings(purpose, isHost = true) {
  const host = find("#host-fields", HTMLFieldSetElement);
  const asBefore = find("#puzzle-as-before", HTMLOptionElement);
  host.hidden = host.disabled = purpose !== "room";
  asBefore.hidden = asBefore.disabled = purpose !== "puzzle";
  find("#grace-field").hidden = !isHost;
  showRelevantFields();
}

/** @param {Partial<Settings>} settings */
export function fillSettings({ size, puzzle, hints, timeLimit, ...rest }) {
  if (size) fillPuzzle(size, puzzle ?? "");
  for (const [name, value] of Object.entries(rest)) {
    if (field(name)) field(name).value = String(value);
  }
  if (hints !== undefined) field("hints").checked = hints;
  if (timeLimit !== undefined) field("minutes").value = timeLimit ? String(+(timeLimit / 60).toFixed(3)) : "";
  showRelevantFields();
}

/** @returns {Settings} */
export function readSettings() {
  const minutes = field("minutes").value;
  return {
    rules: field("rules").value,
    ...readPuzzle(),
    slides: field("slides").value,
    undo: field("undo").value,
    turnLength: Number(field("turnLength").value),
    timeLimit: minutes ? Math.round(Number(minutes) * 60) : null,
    hints: field("hints").checked,
    grace: Number(field("grace").value),
  };
}

function showRelevantFields() {
  field("hostName").required = field("hostPlays").checked;
  describeRules();
}

/** The chosen card tells what the fields now say; the other, what choosing it would fill in. */
function describeRules() {
  const chosen = readSettings();
  for (const [rules, preset] of Object.entries(RULE_SETS)) {
    const { size, puzzle, slides, timeLimit } = rules === chosen.rules ? chosen : preset;
    const board = typeof puzzle === "object" && "board" in puzzle ? "Your board" : `${size}×${size}`;
    const pushes = slides === "line" ? "Push whole lines" : "One tile at a time";
    const limit = timeLimit ? `in ${durationText(timeLimit)}` : "with no time limit";
    find(`#about-${rules}`).textContent = `${board}. ${pushes}, ${limit}.`;
  }
}
