/** @import { Position } from "./types.js" */

const EASY = "1,2,3,4,0,6,7,5,8";

/** The printed layout that follows a round played from `start`, if one does. @param {Position | null} start */
export const followingPuzzle = (start) => (String(start) === EASY ? "longer" : undefined);
