/** @import { Room } from "../../room/room.js" */
import { slidysimBoard, slidysimMoves, standingMoves, tathamBoard } from "../../board/notation.js";
import { positionBefore } from "../../board/puzzle.js";
import { resolve } from "../../browser/address.js";
import { remark } from "../../browser/announcer.js";
import { downloadLog, shareAddress } from "../../browser/api.js";
import { copyField } from "../../browser/clipboard.js";
import { find, make, makeButton, makeIconButton, makeInput, onClick } from "../../browser/dom.js";
import { makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { say } from "../../words/say.js";

/** The room's log as a file, and the round in other programs' notations, kept current while open. @param {Room} room */
export function mountExport(room) {
  const outcome = make("p", "copy-outcome muted");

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

  /** @param {"csv" | "json"} format @param {string} label */
  function file(format, label) {
    const button = makeButton("button icon-download", label, async () => {
      const { hostToken, token } = room.session.seat;
      outcome.textContent = "";
      const refusal = await downloadLog(room.code, format, hostToken ?? token);
      remark(outcome, refusal?.message ?? say("copy.downloaded"));
    });
    return button;
  }

  /** @param {string} legend @param {...Node} rows */
  const group = (legend, ...rows) => make("fieldset", "", make("legend", "", say(legend)), ...rows);
  const files = group(
    "copy.log",
    make("div", "actions", file("csv", say("log.csv")), file("json", say("log.json"))),
  );
  const notations = make(
    "div",
    "stack",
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
  );
  const dialog = makeDialog(say("copy.export"), files, notations, make("div", "sheet-foot", outcome));
  dialog.id = "export-dialog";

  let home = resolve("./");

  function fill() {
    // The log has confirmed moves only, so the board must too.
    const { board } = room.confirmed;
    files.hidden = !room.mayReadLogs;
    notations.hidden = !board;
    if (!board) return;
    const moves = standingMoves(room.log);
    const tiles = moves.map(({ tile }) => tile);
    const start = positionBefore(board, tiles);
    const texts = {
      "start-link": `${home}?board=${start.join(",")}`,
      "start-slidysim": slidysimBoard(start),
      "start-tatham": tathamBoard(start),
      "now-slidysim": slidysimBoard(board),
      "now-tatham": tathamBoard(board),
      "moves-slidysim": slidysimMoves(moves),
      "moves-tiles": tiles.join(", "),
    };
    for (const [id, text] of Object.entries(texts)) find(`#${id}`, HTMLInputElement, dialog).value = text;
  }

  onClick("#export", async () => {
    outcome.textContent = "";
    fill();
    openDialog(dialog);
    home = await shareAddress("./");
    fill();
  });

  room.watch(() => {
    const isEmpty = !room.confirmed.board && !room.mayReadLogs;
    find("#export").hidden = isEmpty;
    if (isEmpty) dialog.close();
    if (dialog.open) fill();
  });
}
