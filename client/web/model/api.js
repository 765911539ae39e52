/** @import { Refusal, RoomSummary, Settings } from "./types.js" */
import { resolve } from "../browser/address.js";

const TIMEOUT_MS = 15_000;
const UNREACHABLE = { code: "unreachable", message: "The server cannot be reached. Check your connection." };

/**
 * @template T
 * @typedef {{value: T, refusal?: undefined} | {value?: undefined, refusal: Refusal}} Answer
 */

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<Answer<any>>}
 */
async function request(path, options) {
  try {
    const response = await fetch(resolve(path), { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const body = await response.json();
    return response.ok ? { value: body } : { refusal: body.error ?? UNREACHABLE };
  } catch {
    return { refusal: UNREACHABLE };
  }
}

/**
 * @param {Partial<Settings>} settings
 * @returns {Promise<Answer<{code: string, hostToken: string}>>}
 */
export function createRoom(settings) {
  const headers = { "content-type": "application/json" };
  return request("api/rooms", { method: "POST", headers, body: JSON.stringify(settings) });
}

/**
 * @param {string} code
 * @returns {Promise<Answer<RoomSummary>>}
 */
export const fetchRoom = (code) => request(`api/rooms/${code}`, { cache: "no-store" });

/** @param {string} code @param {string} link */
export const qrAddress = (code, link) => resolve(`api/rooms/${code}/qr.svg?link=${encodeURIComponent(link)}`);

/** @param {string} code @param {"csv" | "json"} format */
export function logAddress(code, format) {
  return resolve(`api/rooms/${code}/log.${format}${format === "csv" ? "?bom=1" : ""}`);
}
