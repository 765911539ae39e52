/** @import { Room } from "../../room/room.js" */
import { slidysimBoard, slidysimMoves, standingMoves, tathamBoard } from "../../board/notation.js";
import { positionBefore } from "../../board/puzzle.js";
import { resolve } from "../../browser/address.js";
import { remark } from "../../browser/announcer.js";
import { copyField } from "../../browser/clipboard.js";
import { find, make, makeIconButton, makeInput, onClick } from "../../browser/dom.js";
import { makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { say } from "../../words/say.js";

/** The round in other programs' notations, kept current while the dialog is open. @param {Room} room */
export function mountCopyOut(room) {
  const outcome = make("p", "copy-outcome");

  /** @param {string} id @param {string} label @param {string} action @param {string} done */
  function row(id, label, action, done) {
    const field = makeInput({ id, readOnly: true });
    if (id.startsWith("moves")) field.placeholder = say("copy.noneYet");
    const copy = async () => {
      if (!field.value) return remark(outcome, say("copy.noMoves"));
      remark(outcome, say((await copyField(field)) ? done : "copy.selected"));
    };
    const name = Object.assign(make("label", "", label), { htmlFor: id });
    return make("div", "field-and-button", name, field, makeIconButton("copy", say(action), copy));
  }

  /** @param {string} legend @param {...Node} rows */
  const group = (legend, ...rows) => make("fieldset", "", make("legend", "", say(legend)), ...rows);
  const dialog = makeDialog(
    say("copy.title"),
    group(
      "copy.start",
      row("start-link", say("copy.link"), "copy.linkAction", "copy.linkDone"),
      row("start-slidysim", "slidysim", "copy.startSlidysim", "copy.startSlidysimDone"),
      row("start-tatham", say("copy.tatham"), "copy.startTatham", "copy.startTathamDone"),
    ),
    group(
      "copy.now",
      row("now-slidysim", "slidysim", "copy.nowSlidysim", "copy.nowSlidysimDone"),
      row("now-tatham", say("copy.tatham"), "copy.nowTatham", "copy.nowTathamDone"),
    ),
    group(
      "copy.moves",
      row("moves-slidysim", "slidysim", "copy.movesSlidysim", "copy.movesSlidysimDone"),
      row("moves-tiles", say("copy.tiles"), "copy.movesTiles", "copy.movesTilesDone"),
    ),
    outcome,
  );
  dialog.id = "copy-dialog";

  function fill() {
    // The log has confirmed moves only, so the board must too.
    const { board } = room.confirmed;
    if (!board) return dialog.close();
    const moves = standingMoves(room.log);
    const tiles = moves.map(({ tile }) => tile);
    const start = positionBefore(board, tiles);
    const texts = {
      "start-link": resolve(`?board=${start.join(",")}`),
      "start-slidysim": slidysimBoard(start),
      "start-tatham": tathamBoard(start),
      "now-slidysim": slidysimBoard(board),
      "now-tatham": tathamBoard(board),
      "moves-slidysim": slidysimMoves(moves),
      "moves-tiles": tiles.join(", "),
    };
    for (const [id, text] of Object.entries(texts)) find(`#${id}`, HTMLInputElement, dialog).value = text;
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
