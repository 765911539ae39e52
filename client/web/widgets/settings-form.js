/** @import { Settings } from "../model/types.js" */
import { find } from "../browser/dom.js";

/** What choosing a rule set fills in. @type {Record<string, Partial<Settings>>} */
const RULE_SETS = {
  classic: { size: 4, puzzle: "shuffle", slides: "line", undo: "rewind", timeLimit: null },
  tabletop: { size: 3, puzzle: "easy", slides: "single", undo: "recorded", timeLimit: 900 },
};
const PRINTED_LAYOUTS = ["easy", "longer"];
const PRINTED_SIZE = "3";

export const settingsDialog = find("#settings-dialog", HTMLDialogElement);
const form = find("form", HTMLFormElement, settingsDialog);

/** A radio group has a `value` too, so it passes for an input here. @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

form.addEventListener("change", ({ target }) => {
  const changed = target instanceof Element && target.getAttribute("name");
  if (changed === "rules") fillSettings(RULE_SETS[field("rules").value]);
  const printed = PRINTED_LAYOUTS.includes(field("puzzle").value);
  if (printed && changed === "puzzle") field("size").value = PRINTED_SIZE;
  if (printed && field("size").value !== PRINTED_SIZE) field("puzzle").value = "shuffle";
  showRelevantFields();
});

// The browser cannot point at a wrong field that is folded away.
form.addEventListener("invalid", () => find("details", HTMLElement, form).setAttribute("open", ""), true);

/** @param {"room" | "puzzle"} purpose A new room asks about its host; a new puzzle may be of the kind before. */
export function prepareSettings(purpose) {
  const host = find("#host-fields", HTMLFieldSetElement);
  const asBefore = find("#puzzle-as-before", HTMLOptionElement);
  host.hidden = host.disabled = purpose !== "room";
  asBefore.hidden = asBefore.disabled = purpose !== "puzzle";
}

/** @param {Partial<Settings>} settings */
export function fillSettings({ hints, timeLimit, ...rest }) {
  for (const [name, value] of Object.entries(rest)) {
    if (field(name)) field(name).value = String(value);
  }
  if (hints !== undefined) field("hints").checked = hints;
  if (timeLimit !== undefined) field("minutes").value = timeLimit ? String(+(timeLimit / 60).toFixed(3)) : "";
  showRelevantFields();
}

/** @returns {Settings} */
export function readSettings() {
  const puzzle = field("puzzle").value;
  const minutes = field("minutes").value;
  return {
    rules: field("rules").value,
    size: Number(field("size").value),
    puzzle: puzzle === "board" ? { board: field("board").value } : puzzle || undefined,
    slides: field("slides").value,
    undo: field("undo").value,
    turnLength: Number(field("turnLength").value),
    timeLimit: minutes ? Math.round(Number(minutes) * 60) : null,
    hints: field("hints").checked,
    grace: Number(field("grace").value),
  };
}

function showRelevantFields() {
  const pasted = field("puzzle").value === "board";
  find("#pasted-board").hidden = !pasted;
  field("board").required = pasted;
  field("size").disabled = pasted;
  field("hostName").required = field("hostPlays").checked;
}
