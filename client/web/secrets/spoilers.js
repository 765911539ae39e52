/** @import { Answer, Reply } from "../types.js" */
import { Board } from "../board/board.js";
import { labelled, make } from "../browser/dom.js";
import { makeDialog, openDialog } from "../dialogs/dialogs.js";
import { WalkControls } from "../walk/controls.js";
import { startReplay, walkPicture } from "../walk/walk.js";
import { say, sayNodes } from "../words/say.js";
import { showSecret } from "./dialog.js";

/** @param {string} label */
function makeBoard(label) {
  const frame = labelled(label, make("section", "board"));
  return { board: new Board(frame), space: make("div", "board-space spoiler", frame) };
}

/** The start, which the lobby hides from the players. @param {() => Promise<Answer<Reply>>} askForStart */
export async function showPreview(askForStart) {
  const { value, refusal } = await askForStart();
  if (refusal) return openDialog(makeDialog(say("host.preview"), make("p", "problem", refusal.message)));
  const { start = [] } = value;
  const { board, space } = makeBoard(say("copy.start"));
  board.show({ position: start });
  const note = make("p", "muted", say("host.previewNote"));
  return openDialog(makeDialog(say("host.preview"), space, note));
}

/**
 * The key, to step through on this screen alone.
 * @param {() => Promise<Answer<Reply>>} askForKey
 * @param {string} [about]
 */
export function showKey(askForKey, about = say("key.about")) {
  return showSecret({ title: say("walk.key"), about, action: say("key.show") }, askForKey, (key, dialog) => {
    const { start = [], tiles = [], shortest } = key;
    const { board, space } = makeBoard(say("key.board"));
    const controls = new WalkControls((steering) => replay.steer(steering));
    const replay = startReplay(start, tiles, (walk) => {
      board.show(walkPicture(walk));
      controls.show(dialog.open ? walk : null);
    });
    dialog.addEventListener("close", () => replay.steer({ step: 0 }));
    const summary = sayNodes(shortest ? "key.shortestTiles" : "key.tiles", {
      moves: tiles.length,
      eachTile: tiles,
    });
    return [make("p", "key-tiles", ...summary), space, controls.element];
  });
}
