/** @import { Room } from "../model/room.js" */
import { find } from "../browser/dom.js";
import { isKeyFor } from "../widgets/arrow-keys.js";
import { warn } from "./messages.js";

/**
 * The tile number field. A digit typed anywhere opens it for one move; reached with Tab, it keeps the focus.
 * @param {Room} room
 * @param {HTMLElement} board
 * @param {(tile: number) => void} push
 */
export function watchTypedTiles(room, board, push) {
  const form = find("#typed-tile", HTMLFormElement);
  const field = find("input", HTMLInputElement, form);
  let borrowedFocus = false;

  addEventListener("keydown", (event) => {
    if (!/^\d$/.test(event.key) || form.hidden || !isKeyFor(board, event)) return;
    field.focus();
    borrowedFocus = true;
  });

  field.addEventListener("keydown", ({ key }) => key === "Escape" && board.focus());
  field.addEventListener("blur", () => {
    borrowedFocus = false;
    field.value = "";
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value.trim();
    field.value = "";
    if (borrowedFocus) board.focus();
    if (/^\d{1,2}$/.test(text)) push(Number(text));
    else if (text) warn("Type a tile’s number, then press Enter.");
  });

  room.watch(() => {
    form.hidden = !room.plays || room.state.phase !== "playing";
  });
}
