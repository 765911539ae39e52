/** @import { Direction, Position } from "../types.js" */

/** @typedef {{direction: Direction, length: number}} Slide `length` tiles go that way together. */

/** @param {Position} position */
export const sizeOf = (position) => Math.sqrt(position.length);

/** @param {number} size */
export const targetOf = (size) => Array.from({ length: size ** 2 }, (_, square) => (square + 1) % size ** 2);

/** @param {Position} position */
export const tilesHome = (position) => position.filter((tile, square) => tile === square + 1);

/** @param {Position} position */
export const isSolved = (position) => tilesHome(position).length === position.length - 1;

/**
 * What pushing `tile` towards the gap does, or null if it is in neither the gap's row nor its column.
 * @param {Position} position
 * @param {number} tile
 * @returns {Slide | null}
 */
export function slideOf(position, tile) {
  const size = sizeOf(position);
  const from = position.indexOf(tile);
  const gap = position.indexOf(0);
  if (from < 0 || from === gap) return null;
  const down = Math.floor(gap / size) - Math.floor(from / size);
  const across = (gap % size) - (from % size);
  if (down === 0) return { direction: across > 0 ? "right" : "left", length: Math.abs(across) };
  if (across === 0) return { direction: down > 0 ? "down" : "up", length: Math.abs(down) };
  return null;
}

/**
 * The tiles that can move, when a slide may carry `longest` of them at most.
 * @param {Position} position
 * @param {number} longest
 */
export function slidesWithin(position, longest) {
  /** @type {Map<number, Slide>} */
  const slides = new Map();
  for (const tile of position) {
    const slide = slideOf(position, tile);
    if (slide && slide.length <= longest) slides.set(tile, slide);
  }
  return slides;
}

/**
 * The tile beside the gap that would go in `direction`.
 * @param {Position} position
 * @param {Direction} direction
 */
export function tileGoing(position, direction) {
  return [...slidesWithin(position, 1)].find(([, slide]) => slide.direction === direction)?.[0];
}

/**
 * @param {Position} position
 * @param {number} tile
 * @param {Slide} slide That tile's slide.
 */
export function afterSlide(position, tile, slide) {
  const next = [...position];
  const from = position.indexOf(tile);
  const gap = position.indexOf(0);
  const step = (from - gap) / slide.length;
  for (let square = gap; square !== from; square += step) next[square] = position[square + step];
  next[from] = 0;
  return next;
}

/** The tiles that pushing `tile` moves, nearest the gap first. @param {Position} position @param {number} tile */
export function lineTo(position, tile) {
  const gap = position.indexOf(0);
  const length = slideOf(position, tile)?.length ?? 0;
  const step = (position.indexOf(tile) - gap) / length;
  return Array.from({ length }, (_, index) => position[gap + step * (index + 1)]);
}

/** @param {Position} start @param {number[]} tiles */
export function positionAfter(start, tiles) {
  return tiles.reduce((position, tile) => {
    const slide = slideOf(position, tile);
    return slide ? afterSlide(position, tile, slide) : position;
  }, start);
}

/** Where `tiles` began, given where they led: each slide is its own inverse. @param {Position} end @param {number[]} tiles */
export const positionBefore = (end, tiles) => positionAfter(end, [...tiles].reverse());
