/** @import { Answer, Review, ReviewAnswer, ReviewProgress } from "../types.js" */
import { resolve } from "../browser/address.js";
import { request } from "../browser/api.js";
import { recallTokens } from "../browser/storage.js";

/** A small review is ready at once, so the first waits are short. */
const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 1_000;
const PASSING_REFUSALS = ["busy", "rate_limited"];

/** @param {string | number | null} round */
const queryFor = (round) => (round === null ? "" : `?round=${encodeURIComponent(round)}`);

/** @param {string} code @param {number | null} round Null for the latest. */
export const reviewPath = (code, round) => `review/${code}${queryFor(round)}`;

/** @type {typeof reviewPath} */
export const reviewAddress = (code, round) => resolve(reviewPath(code, round));

/**
 * @param {string} code
 * @param {string | number | null} round
 * @param {(progress: ReviewProgress) => void} [onProgress]
 * @returns {Promise<Answer<Review>>}
 */
export const fetchReview = (code, round, onProgress) =>
  askUntilReady(code, `review.json${queryFor(round)}`, onProgress);

/** @param {Review} review @param {number} step @param {string} question @returns {Promise<Answer<ReviewAnswer>>} */
export const fetchAnswer = ({ code, round }, step, question) =>
  askUntilReady(code, `answer.json${queryFor(round)}&step=${step}&question=${encodeURIComponent(question)}`);

/** @type {Map<string, string>} The workshop of each table that has been asked about. */
const workshops = new Map();

/** Lets a workshop's host read this table's reviews. @param {string} table @param {string} workshop */
export const noteWorkshop = (table, workshop) => workshops.set(table, workshop);

/** @param {string} code @param {string} file @param {(progress: ReviewProgress) => void} [onProgress] */
async function askUntilReady(code, file, onProgress) {
  // A token that has lapsed is dropped, since an open log needs none.
  const tokens = [...recallTokens(workshops.get(code) ?? ""), ...recallTokens(code)];
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 1.5, LONGEST_WAIT_MS)) {
    const answer = await request(`api/rooms/${code}/${file}`, { token: tokens[0] });
    const { value, refusal } = answer;
    if (refusal?.code === "bad_token" && tokens.shift()) continue;
    if (refusal ? !PASSING_REFUSALS.includes(refusal.code) : !("total" in value)) return answer;
    if (value) onProgress?.(value);
    await new Promise((resume) => setTimeout(resume, wait));
  }
}
