/** @import { Room } from "../model/room.js" */
import { find } from "../browser/dom.js";
import { isKeyFor } from "../widgets/arrow-keys.js";
import { tell, warn } from "./messages.js";

/**
 * The field for a tile's number or a question. A digit or ? typed anywhere opens it for one use; reached with Tab, it keeps the focus.
 * @param {Room} room
 * @param {HTMLElement} board
 * @param {(tile: number) => void} push
 */
export function watchTypedTiles(room, board, push) {
  const form = find("#typed-tile", HTMLFormElement);
  const field = find("input", HTMLInputElement, form);
  let borrowedFocus = false;

  addEventListener("keydown", (event) => {
    if (!/^[\d?]$/.test(event.key) || form.hidden || !isKeyFor(board, event)) return;
    if (event.key === "?") event.preventDefault();
    field.focus();
    borrowedFocus = true;
  });

  /** @param {string} question */
  async function ask(question) {
    const { value, refusal } = await room.ask("ask", { question });
    if (refusal) warn(refusal.message);
    else tell(value.text ?? "", "notice");
  }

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
    else if (text) ask(text);
  });

  room.watch(() => {
    form.hidden = room.state.phase !== "playing";
  });
}
