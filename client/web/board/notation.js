/** @import { MoveEvent, Position, RoomEvent } from "../types.js" */
import { sizeOf } from "./puzzle.js";

/** The round's moves that no undo has taken back. @param {RoomEvent[]} log */
export function standingMoves(log) {
  /** @type {MoveEvent[]} */
  const standing = [];
  for (const event of log) {
    if (event.type !== "move") continue;
    if (event.kind === "undo") standing.pop();
    else standing.push(event);
  }
  return standing;
}

/** As `2 3 6/1 0 5/4 7 8`. @param {Position} position */
export function slidysimBoard(position) {
  const size = sizeOf(position);
  const rows = Array.from({ length: size }, (_, row) => position.slice(row * size, (row + 1) * size));
  return rows.map((row) => row.join(" ")).join("/");
}

/** As `3x3:2,3,6,1,0,5,4,7,8`. @param {Position} position */
export const tathamBoard = (position) => `${sizeOf(position)}x${sizeOf(position)}:${position.join(",")}`;

/** As `LDR2U2L2`: the way each tile goes, with repeats counted. @param {MoveEvent[]} moves */
export function slidysimMoves(moves) {
  const letters = moves.map(({ direction }) => direction[0].toUpperCase()).join("");
  return letters.replace(/(.)\1+/g, (run, letter) => `${letter}${run.length}`);
}
