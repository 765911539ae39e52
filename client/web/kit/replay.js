/** @import { Pacer } from "../walk/walk.js" */
/** @import { MoveCheck, WalkThrough } from "../types.js" */
/** @import { KitPuzzle } from "./sheets/kit.js" */
import { Board } from "../board/board.js";
import { slidysimBoard } from "../board/notation.js";
import { positionBefore } from "../board/puzzle.js";
import { remark } from "../browser/announcer.js";
import { post } from "../browser/api.js";
import { find, make, makeButton, onSubmit, setText } from "../browser/dom.js";
import { WalkControls } from "../walk/controls.js";
import { startReplay, walkPicture } from "../walk/walk.js";
import { say, sayKeyed } from "../words/say.js";
import { inGroups, TURN_LENGTH } from "./groups.js";
import { LogGrid } from "./log-grid.js";
import { withRowsWhole } from "./sheets/diagram.js";

const form = find("#typed-log", HTMLFormElement);
const problem = find("#log-problem");
const start = find("#typed-start", HTMLTextAreaElement);
const moves = find("#typed-moves", HTMLTextAreaElement);
const inGrid = find("#in-grid", HTMLInputElement);
const grid = new LogGrid(find("#log-grid"));
const played = find("#played");
const board = new Board(find("#board"));
const controls = new WalkControls((fields) => replay?.steer(fields));

/** @type {Pacer | undefined} */
let replay;
/** What the start field was filled with, which unlike anything typed may be replaced. */
let offered = "";

/** Back from paper: a typed move log, checked by the server and played on the board. */
export function mountReplay() {
  played.before(controls.element);
  // Out of sight, it would go on announcing its steps.
  addEventListener("hashchange", () => replay?.steer({}));
  // The browser stops an empty field before the server can answer, and the last refusal must not outlive that.
  for (const type of ["input", "invalid"]) form.addEventListener(type, () => setText(problem, ""), true);
  inGrid.addEventListener("change", () => {
    const list = find("#as-list", HTMLFieldSetElement);
    list.hidden = list.disabled = inGrid.checked;
    find("#log-grid").hidden = !inGrid.checked;
  });
  onSubmit(form, async () => {
    const names = inGrid.checked ? grid.turns().map(({ name }) => name) : [];
    const log = inGrid.checked ? grid.text() : moves.value;
    const { value: check, refusal } = await post("api/check", { board: start.value, moves: log });
    replay?.stop();
    remark(problem, refusal?.message ?? "");
    find("#replay-result").hidden = !check;
    if (check) open(check, names);
  });
}

/** Saves typing the start of the kit in hand. @param {KitPuzzle[]} puzzles */
export function offerStarts(puzzles) {
  const starts = puzzles.flatMap(({ name, start, round }) =>
    start ? [{ name, round, text: slidysimBoard(start) }] : [],
  );
  /** @param {string} text */
  const fill = (text) => {
    start.value = offered = text;
  };
  if (start.value === offered) fill(starts.length === 1 ? starts[0].text : "");
  const buttons = starts.map(({ name, round, text }) =>
    makeButton(
      "button",
      round ? say("kit.round.title", { number: round.number }) : say("kit.replay.useStart", { name }),
      () => fill(text),
    ),
  );
  find("#kit-starts").replaceChildren(...buttons);
}

/** @param {MoveCheck} check @param {string[]} names Of the player of each turn. */
function open(check, names) {
  const { solved, tiles, badMove } = check;
  const verdict = find("#verdict");
  verdict.dataset.outcome = solved ? "solved" : badMove ? "impossible" : "unsolved";
  // The server's first clause serves as the heading.
  const [title, text = ""] = sayKeyed(check.messageKeyed, check.message).split(/[:：\p{STerm}]\s*(.*)/su);
  find("#verdict-title").textContent = title;
  find("#verdict-text").replaceChildren(...withRowsWhole(text));
  setText("#verdict-note", check.noteKeyed ? sayKeyed(check.noteKeyed, check.note ?? "") : "");
  listMoves(check, names);

  replay = startReplay(positionBefore(check.board, tiles), tiles, draw);
  replay.steer({ step: badMove ? tiles.length : 0 });
  verdict.focus({ preventScroll: true });
  find("#replay-result").scrollIntoView({ block: "nearest" });
}

/**
 * A line a turn, to set beside the paper. Each move is a way to its step.
 * @param {MoveCheck} check
 * @param {string[]} names
 */
function listMoves({ tiles, turnEnds, badMove }, names) {
  /** @type {HTMLElement[]} */
  const chips = tiles.map((tile, index) => {
    const chip = makeButton("button", String(tile), () => replay?.steer({ step: index + 1 }));
    chip.setAttribute("aria-label", say("kit.replay.move", { number: index + 1, tile }));
    chip.tabIndex = -1;
    return chip;
  });
  const badNote = make("span", "unseen", badMove ? say("kit.replay.badMove", { number: badMove }) : "");
  if (badMove) chips.push(make("span", "impossible icon-close", badNote));
  // Moves that were not written as turns go in threes.
  const turns = [...turnEnds, chips.length].flatMap((end, index) => {
    const written = chips.slice(turnEnds[index - 1] ?? 0, end);
    if (written.length || index === turnEnds.length) return inGroups(written, TURN_LENGTH);
    return [[make("span", "passed", say("turn.pass"))]];
  });
  const players = names.map((name) => (name ? make("bdi", "player", name) : ""));
  played.replaceChildren(...turns.map((turn, index) => make("li", "", players[index] ?? "", ...turn)));
}

/** @param {WalkThrough} walk */
function draw(walk) {
  board.show(walkPicture(walk));
  controls.show(walk);
  for (const [index, chip] of played.querySelectorAll("button").entries()) {
    chip.setAttribute("aria-current", index + 1 === walk.step ? "step" : "false");
  }
}
