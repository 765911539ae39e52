/** @import { Answer, AnswerKey, CheckRequest, CreatedRoom, MoveCheck, RoomInfo, ServerAddress, SettingsChange, WorkshopRequest } from "../types.js" */

import { allWords, say, translatedRefusal } from "../words/say.js";
import { resolve } from "./address.js";
import { forgetSeat, unlistHosted } from "./storage.js";

const TIMEOUT_MS = 15_000;
/** Safari reads a file's address only after asking its user whether to download. */
const FILE_KEPT_MS = 60_000;
const UNREACHABLE = { code: "unreachable", message: say("offline.unreachable") };

/**
 * What entrance/head-start.js has asked, if it is this. Only the page's first request can have it.
 * @param {string} path
 * @returns {{patience: AbortController, response: Promise<Response>} | null}
 */
function takeHeadStart(path) {
  const early = Reflect.get(globalThis, "headStart");
  Reflect.deleteProperty(globalThis, "headStart");
  return early?.path === path ? early : null;
}

/**
 * A GET, or a POST of `body`: as it is if it is text or a file, and otherwise as JSON.
 * @param {string} path
 * @param {{body?: object | string, token?: string, as?: "json" | "text" | "blob", method?: string}} [options]
 * @returns {Promise<Answer<any>>}
 */
export async function request(path, { body, token, as = "json", method } = {}) {
  const isJson = typeof body === "object" && !(body instanceof Blob);
  const early = takeHeadStart(path);
  const patience = early?.patience ?? new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const response = await (early?.response ??
      fetch(resolve(path), {
        method: method ?? (body === undefined ? "GET" : "POST"),
        headers: {
          ...(isJson && { "content-type": "application/json" }),
          ...(token && { authorization: `Bearer ${token}` }),
        },
        body: isJson ? JSON.stringify(body) : /** @type {Blob | string | undefined} */ (body),
        cache: "no-store",
        signal: patience.signal,
      }));
    if (response.ok) return { value: await response[as]() };
    await allWords;
    return { refusal: translatedRefusal((await response.json()).error ?? UNREACHABLE) };
  } catch {
    return { refusal: UNREACHABLE };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * What each route takes, and what it gives.
 * @typedef {{
 *   "api/rooms": [SettingsChange, CreatedRoom],
 *   "api/workshops": [WorkshopRequest, CreatedRoom],
 *   "api/puzzles": [SettingsChange, AnswerKey],
 *   "api/check": [CheckRequest, MoveCheck],
 * }} Posts
 */

/** @type {<Path extends keyof Posts>(path: Path, body: Posts[Path][0], password?: string) => Promise<Answer<Posts[Path][1]>>} */
export const post = (path, body, password) => request(path, { body, token: password });

/** @param {string} code @param {string} hostToken */
export async function deleteRoom(code, hostToken) {
  const answer = await request(`api/rooms/${code}`, { method: "DELETE", token: hostToken, as: "text" });
  if (!answer.refusal) {
    unlistHosted(code);
    forgetSeat(code);
  }
  return answer;
}

/**
 * @param {string} code
 * @param {string} [token]
 * @returns {Promise<Answer<RoomInfo>>}
 */
export const fetchRoom = (code, token) => request(`api/rooms/${code}`, { token });

/** @type {Promise<Answer<ServerAddress>> | undefined} */
let serverAddress;

/**
 * The link to give others: the server may know a better address than this page's. It is asked once.
 * @param {string} path As for `resolve`.
 */
export async function shareAddress(path) {
  serverAddress ??= request("api/address");
  const { value, refusal } = await serverAddress;
  if (refusal) serverAddress = undefined;
  return value?.address ? new URL(path, `${value.address}/`).href : resolve(path);
}

/** @param {string} code */
export const fetchInvitation = (code) => shareAddress(`r/${code}`);

/**
 * @param {string} code
 * @param {string} hostToken
 * @returns {Promise<Answer<AnswerKey>>}
 */
export const fetchKey = (code, hostToken) => request(`api/rooms/${code}/key`, { body: "", token: hostToken });

/** @param {string} code @param {string} link */
export const qrAddress = (code, link) => resolve(`api/rooms/${code}/qr.svg?link=${encodeURIComponent(link)}`);

/**
 * A picture's address for the QR of a link that holds a token, and so must stay out of query strings.
 * @param {string} code
 * @param {string} link
 */
export async function fetchPrivateQr(code, link) {
  const { value } = await request(`api/rooms/${code}/qr.svg`, { body: link, as: "text" });
  return value && `data:image/svg+xml,${encodeURIComponent(value)}`;
}

/**
 * By `fetch`, since a plain link cannot carry a token.
 * @param {string} path
 * @param {string} filename
 * @param {string} [token]
 */
export async function download(path, filename, token) {
  const { value, refusal } = await request(path, { token, as: "blob" });
  if (refusal) return refusal;
  saveFile(value, filename);
  return null;
}

/** @param {Blob} content @param {string} filename */
export function saveFile(content, filename) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MS);
}

/** @param {string} code @param {"csv" | "json"} format @param {string} [token] */
export function downloadLog(code, format, token) {
  const path = `api/rooms/${code}/log.${format}${format === "csv" ? "?bom=1" : ""}`;
  return download(path, `tileturn-${code}.${format}`, token);
}
