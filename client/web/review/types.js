/**
 * The shapes of protocol/review.md, for the type checker. No browser loads this file.
 *
 * @import { Direction, Move, Position, Result } from "../model/types.js"
 * @import { Phrase } from "../words/say.js"
 *
 * @typedef {{atLeast: number, atMost: number}} Bounds
 * @typedef {{closer: boolean, proven: boolean, better: {tile: number, direction: Direction} | null}} Mark
 * @typedef {{player: string, moves: number, closer: number, hints: number, suggestionsTaken: number}} Part
 * @typedef {{done: number, total: number}} Progress
 *
 * @typedef {object} Review
 * @property {string} code
 * @property {number} round
 * @property {Position} start
 * @property {"solved" | "timeUp" | "stopped"} outcome
 * @property {Record<string, string>} names
 * @property {Result} result
 * @property {Move[]} moves Every tile moved, undone ones too. The page calls these steps.
 * @property {Bounds[]} distances
 * @property {Mark[]} marks
 * @property {boolean} exact
 * @property {number | null} firstWrongTurn
 * @property {{from: number, to: number, returned: boolean} | null} longestDetour
 * @property {Part[]} players
 * @property {string[]} sentences
 * @property {Phrase[]} [sentencesKeyed]
 */

export {};
