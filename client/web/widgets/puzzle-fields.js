/** @import { Puzzle } from "../model/types.js" */
import { find } from "../browser/dom.js";
import { DISTANCES, distanceOf, LEVELS, levelOf, puzzleAt } from "../model/levels.js";
import { counted } from "../model/words.js";

const PRINTED_LAYOUTS = ["easy", "longer"];
const PRINTED_SIZE = "3";

const fields = find("#puzzle-fields");
const size = find("[name=size]", HTMLSelectElement, fields);
const kind = find("[name=puzzle]", HTMLSelectElement, fields);
const distance = find("[name=distance]", HTMLInputElement, fields);
const board = find("[name=board]", HTMLTextAreaElement, fields);
const levelOptions = LEVELS.map((level) => new Option(level, level));

find("#puzzle-levels").prepend(...levelOptions);
draw();

fields.addEventListener("change", ({ target }) => {
  if (PRINTED_LAYOUTS.includes(kind.value) && size.value !== PRINTED_SIZE) {
    if (target === kind) size.value = PRINTED_SIZE;
    else kind.value = "shuffle";
  }
  draw();
});

/** @param {number} chosenSize @param {Puzzle} puzzle A named kind, a distance, or "" for the kind before. */
export function fillPuzzle(chosenSize, puzzle) {
  size.value = String(chosenSize);
  kind.value = typeof puzzle === "string" ? puzzle : (levelOf(chosenSize, puzzle) ?? "distance");
  distance.value = String(distanceOf(puzzle) ?? distance.value);
  draw();
}

/** The size and puzzle settings. */
export const readPuzzle = () => ({ size: Number(size.value), puzzle: chosenPuzzle() });

/** @returns {Puzzle | undefined} */
function chosenPuzzle() {
  if (kind.value === "board") return { board: board.value };
  if (kind.value === "distance") return { distance: Number(distance.value) };
  return LEVELS.includes(kind.value) ? puzzleAt(Number(size.value), kind.value) : kind.value || undefined;
}

function draw() {
  const { levels, farthest } = DISTANCES[Number(size.value)];
  for (const [index, option] of levelOptions.entries()) {
    option.text = `${option.value}: ${counted(levels[index], "move")}`;
  }
  distance.max = String(farthest);
  find("#farthest").textContent = distance.max;
  // Disabled as well as hidden, or a wrong value in one would block the form unseen.
  find("#exact-distance").hidden = distance.disabled = kind.value !== "distance";
  find("#pasted-board").hidden = board.disabled = kind.value !== "board";
  size.disabled = kind.value === "board";
}
