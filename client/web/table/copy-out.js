/** @import { Room } from "../model/room.js" */
import { resolve } from "../browser/address.js";
import { copyField } from "../browser/clipboard.js";
import { find, onClick } from "../browser/dom.js";
import {
  positionBefore,
  slidysimBoard,
  slidysimMoves,
  standingMoves,
  tathamBoard,
  tileMoves,
} from "../model/notation.js";
import { remark } from "../widgets/announcer.js";
import { openDialog } from "../widgets/dialogs.js";

/** The round in other programs' notations, kept current while the dialog is open. @param {Room} room */
export function mountCopyOut(room) {
  const dialog = find("#copy-dialog", HTMLDialogElement);
  const outcome = find(".copy-outcome", HTMLElement, dialog);

  function fill() {
    // The log has confirmed moves only, so the board must too.
    const { board } = room.confirmed;
    if (!board) return dialog.close();
    const moves = standingMoves(room.log);
    const start = positionBefore(board, moves);
    const texts = {
      "start-link": resolve(`?board=${start.join(",")}`),
      "start-slidysim": slidysimBoard(start),
      "start-tatham": tathamBoard(start),
      "now-slidysim": slidysimBoard(board),
      "now-tatham": tathamBoard(board),
      "moves-slidysim": slidysimMoves(moves),
      "moves-tiles": tileMoves(moves),
    };
    for (const [id, text] of Object.entries(texts)) find(`#${id}`, HTMLInputElement).value = text;
  }

  /** @param {HTMLInputElement} field @param {string} what */
  async function copy(field, what) {
    if (!field.value) return "There are no moves to copy yet.";
    return (await copyField(field)) ? `Copied ${what}.` : "The text is selected: copy it from there.";
  }

  for (const row of dialog.querySelectorAll(".field-and-button")) {
    const field = find("input", HTMLInputElement, row);
    const button = find("button", HTMLElement, row);
    const what = (button.getAttribute("aria-label") ?? "").replace("Copy ", "");
    button.onclick = async () => remark(outcome, await copy(field, what));
  }

  onClick("#copy-out", () => {
    outcome.textContent = "";
    fill();
    openDialog(dialog);
  });

  room.watch(() => {
    find("#copy-out").hidden = !room.confirmed.board;
    if (dialog.open) fill();
  });
}
