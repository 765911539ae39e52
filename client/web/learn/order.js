/** @import { Position } from "../model/types.js" */

/** The tiles as they are read, row by row, without the gap. @param {Position} position */
export const readingOrder = (position) => position.filter((tile) => tile !== 0);

/** How many pairs of tiles are read with the larger first. @param {Position} position */
export function pairsOutOfOrder(position) {
  const tiles = readingOrder(position);
  return tiles.flatMap((tile, place) => tiles.slice(place).filter((later) => later < tile)).length;
}
