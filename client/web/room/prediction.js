/** @import { Outgoing, State, Suggestion, Turn } from "../types.js" */
import { afterSlide, lineTo, slideOf, tilesHome } from "../board/puzzle.js";

/** Whether it raises the state's version. @param {Outgoing} command */
export const changesBoard = ({ type, show }) => ["slide", "undo", "hint"].includes(type) || show === "play";

/** @param {State} state */
export const isSolo = ({ players, settings }) => players.length === 1 && settings.startOn === "firstMove";

/**
 * The state as it will be if the server accepts these unanswered commands.
 * Only the server knows what an undo or a hint moves, so past one of them only the version is foreseen.
 * @param {State} confirmed
 * @param {Outgoing[]} commands
 * @returns {{state: State, certain: boolean, lastMove?: {player: string, tile: number}}}
 */
export function predict(confirmed, commands) {
  let state = confirmed;
  let certain = true;
  let lastMove;
  for (const command of commands) {
    const { at, tile, elapsedMs } = command;
    if (isForeseenRetry(confirmed, command)) [state, certain] = [restarted(state), true];
    if (!changesBoard(command) || at !== state.version || state.phase !== "playing") continue;
    /** @type {State | null} */
    const slid = certain && tile ? withSlide(state, tile) : null;
    certain = slid !== null;
    if (slid && state.turn) lastMove = { player: state.turn.player, tile };
    const clock = elapsedMs === undefined ? state.clock : { ...state.clock, elapsedMs, running: true };
    state = { ...(slid ?? state), version: state.version + 1, clock };
  }
  return { state, certain, lastMove };
}

/** Alone, a retry goes straight back to a start that is known. @param {State} state @param {Outgoing} command */
export const isForeseenRetry = (state, { again }) => Boolean(again && state.start) && isSolo(state);

/** @param {State} state @returns {State} */
function restarted(state) {
  return {
    ...state,
    phase: "playing",
    outcome: null,
    round: state.round + 1,
    version: state.version + 1,
    board: state.start,
    moves: 0,
    hints: 0,
    home: tilesHome(state.start ?? []).length,
    turn: { player: state.players[0].id, left: null },
    clock: { ...state.clock, elapsedMs: 0, running: false },
    result: null,
    walk: null,
    coach: null,
  };
}

/**
 * @param {State} state
 * @param {number} tile
 * @returns {State | null}
 */
function withSlide(state, tile) {
  const slide = state.board && slideOf(state.board, tile);
  if (!state.board || !state.turn || !slide) return null;
  const board = afterSlide(state.board, tile, slide);
  return {
    ...state,
    board,
    moves: state.moves + slide.length,
    home: tilesHome(board).length,
    suggestions: plansAfter(state.suggestions, lineTo(state.board, tile)),
    votes: [],
    coach: state.coach && { ...state.coach, next: null },
    turn: turnAfter(state, state.turn, slide.length),
  };
}

/**
 * A plan goes on while the moves follow it.
 * @param {Suggestion[]} plans
 * @param {number[]} line
 */
function plansAfter(plans, line) {
  return plans
    .filter(({ tiles }) => tiles.length > line.length && line.every((tile, index) => tile === tiles[index]))
    .map(({ player, tiles }) => ({ player, tile: tiles[line.length], tiles: tiles.slice(line.length) }));
}

/**
 * @param {State} state
 * @param {Turn} turn
 * @param {number} moves
 * @returns {Turn}
 */
function turnAfter({ players, settings }, turn, moves) {
  const { undoes: _, ...ownSlideOnTop } = turn;
  if (turn.left === null) return ownSlideOnTop;
  if (turn.left > moves) return { ...ownSlideOnTop, left: turn.left - moves };
  const able = players.filter((player) => !player.passedOver);
  const next = able[(able.findIndex(({ id }) => id === turn.player) + 1) % able.length];
  return { player: next?.id ?? turn.player, left: settings.turnLength, undoes: turn.player };
}
