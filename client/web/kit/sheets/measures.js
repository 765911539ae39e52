/** The kit's dimensions in millimetres, and how much goes on a sheet. All of it fits both A4 and Letter. */

/** What is left of A4, the narrower paper, inside half-inch margins. */
export const SHEET_WIDTH_MM = 184;

/**
 * @typedef {object} Measures
 * @property {number} squareMm A square of the mat.
 * @property {number} tileMm Smaller, so that a roughly cut tile still slides.
 * @property {number} logSheets Enough to bring the players' sheets to an even number: printed on both sides,
 *   the key still gets a leaf of its own.
 */

/** By size. @type {Record<"ordinary" | "large", Record<number, Measures>>} */
const MEASURES = {
  ordinary: {
    3: { squareMm: 50, tileMm: 46, logSheets: 1 },
    4: { squareMm: 40, tileMm: 36, logSheets: 1 },
    5: { squareMm: 32, tileMm: 29, logSheets: 3 },
  },
  large: {
    3: { squareMm: 60, tileMm: 56, logSheets: 2 },
    4: { squareMm: 45, tileMm: 41, logSheets: 2 },
    5: { squareMm: 36, tileMm: 33, logSheets: 4 },
  },
};

/** @param {{size: number, large: boolean}} kit */
export const measuresOf = ({ size, large }) => MEASURES[large ? "large" : "ordinary"][size];
