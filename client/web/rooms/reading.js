/** Finds saved lists and host links in text, however it was kept: wrapped, quoted in a mail, or amid other words. */
/** @import { Answer, HostedRoom } from "../types.js" */
/** @import { Carried } from "./carrying.js" */
import { say } from "../words/say.js";

const LIST = /(?:#|%23)list-(\d+)-([\w-]*)/g;
const HOST_LINK = /\/(?:r|w|results)\/([a-z\d]{6})(?:\?[^#\s]*)?#(?:seat=\w+&)?host=(\w+)/gi;
/** What mail and editors put into a long line: breaks, quoting, and marks that cannot be seen. */
const WRAPPING = /[\s>=\p{Cf}]/gu;

/** @param {string} text @returns {Answer<Carried[]>} */
export function readCarried(text) {
  const lists = [...text.replace(WRAPPING, "").matchAll(LIST)].map(([, length, packed]) =>
    packed.length < Number(length) ? null : unpack(packed.slice(0, Number(length))),
  );
  const rooms = [...text.matchAll(HOST_LINK)].map(([, code, hostToken]) => ({
    code: code.toUpperCase(),
    hostToken,
  }));
  const found = [...lists.filter((list) => list !== null), ...(rooms.length ? [{ rooms, series: [] }] : [])];
  if (found.length > 0) return { value: found };
  if (/(#|%23)list-/i.test(text))
    return { refusal: { code: "damaged", message: say("myRooms.bring.damaged") } };
  const isInvitation = /\/r\/[a-z\d]{6}\b/i.test(text);
  const message = say(isInvitation ? "myRooms.bring.invitation" : "myRooms.bring.notAList");
  return { refusal: { code: "not_a_list", message } };
}

/** @param {string} packed @returns {Carried | null} */
function unpack(packed) {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const { server, rooms, series } = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    return {
      server: new URL(server).href,
      rooms: rooms.map(roomFrom),
      series: series.filter(
        (/** @type {any} */ lesson) => typeof lesson?.name === "string" && Array.isArray(lesson.rounds),
      ),
    };
  } catch {
    return null;
  }
}

/** @param {any[]} row @returns {HostedRoom} */
function roomFrom([code, hostToken, kind, title, createdAt]) {
  // Both go into requests.
  if (!code.match(/^[A-Z\d]{6}$/) || !hostToken.match(/^\w+$/)) throw new Error("Not a room");
  return {
    code,
    hostToken,
    kind: kind === "room" || kind === "workshop" ? kind : undefined,
    title: typeof title === "string" ? title : undefined,
    createdAt: Number.isSafeInteger(createdAt) ? createdAt : undefined,
  };
}
