/** The fields that choose a kit. */
/** @import { Link } from "./link.js" */

import { find, setText } from "../browser/dom.js";
import { PictureChooser } from "../picture/chooser.js";
import { isDrawn, SIZES } from "../settings/levels.js";
import { PuzzleChooser } from "../settings/puzzle-chooser.js";
import { say } from "../words/say.js";
import { PRINTED } from "./sources.js";

export const form = find("#choices", HTMLFormElement);
const source = /** @type {RadioNodeList} */ (form.elements.namedItem("source"));
const chosen = find("#chosen", HTMLFieldSetElement);
const paper = find("#paper", HTMLSelectElement);
const large = find("#large", HTMLInputElement);
export const keyBox = find("#with-key", HTMLInputElement);
const withSeries = find("#with-series", HTMLInputElement);
const chooser = new PuzzleChooser();
export const pictures = new PictureChooser({ isShared: false });
find(".paper-choices").before(pictures.folded());

chosen.prepend(chooser.element);

/** @param {Link} link @param {boolean} hasSeries Whether one came by the address. */
export function fillForm(link, hasSeries) {
  const size = Number(link.size ?? PRINTED.size);
  const isChosen = link.board || size !== PRINTED.size;
  source.value = link.room ? "room" : hasSeries ? "series" : isChosen ? "chosen" : "printed";
  paper.value = link.paper;
  paper.selectedIndex = Math.max(0, paper.selectedIndex);
  large.checked = link.large;
  keyBox.checked = link.withKey && !link.room;
  chooser.fill(size in SIZES ? size : PRINTED.size, link.board ? { board: link.board } : "shuffle");
  find("#room-source").hidden = !link.room;
  find("#series-source").hidden = !hasSeries;
  draw();
}

export const readForm = () => ({
  source: source.value,
  settings: chooser.read(),
  paper: paper.value,
  large: large.checked,
  withKey: keyBox.checked,
  withSeries: withSeries.checked,
});

/** @param {() => void} onPuzzle For a change that needs other contents. @param {() => void} onLook For any other. */
export function watchForm(onPuzzle, onLook) {
  let inRoom = source.value === "room";
  form.addEventListener("change", ({ target }) => {
    if (target instanceof Node && pictures.element.contains(target)) return;
    // A tick left over from another puzzle is no request for a room's key.
    if (inRoom !== (source.value === "room")) [keyBox.checked, inRoom] = [inRoom, !inRoom];
    draw();
    const needsNoRequest =
      target === paper || target === large || (target === keyBox && !(inRoom && keyBox.checked));
    if (needsNoRequest) onLook();
    else onPuzzle();
  });
  form.onsubmit = (event) => {
    event.preventDefault();
    onPuzzle();
  };
}

/** A change of choice deals by itself, so the button is only for a typed board, or another of the same kind. */
function draw() {
  const { puzzle } = chooser.read();
  const typed = typeof puzzle === "object" && "board" in puzzle;
  const byChance = isDrawn(puzzle);
  chosen.hidden = chosen.disabled = source.value !== "chosen";
  find("#deal").hidden = !typed && !byChance;
  setText("#deal", typed ? say("kit.form.useBoard") : say("kit.form.dealAnother"));
}
