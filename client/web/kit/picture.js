/** The picture on a kit's tiles. A photo that is chosen here goes to the printer, and to no server. */
/** @import { Contents } from "./sources.js" */
import { CHOICES } from "../../../protocol/generated/choices.js";
import { recallTokens } from "../browser/storage.js";
import { addressOfBlob, fetchPicture } from "../picture/pictures.js";
import { say } from "../words/say.js";
import { pictures } from "./form.js";

/** The room's photo, once asked for. @type {Promise<string | undefined> | undefined} */
let kept;
let isChosen = false;

/** @param {string | null} name As the kit's link has it. @param {() => void} onChange */
export function watchPicture(name, onChange) {
  const linked = CHOICES.pictures.find((each) => each === name);
  if (linked) pictures.fill(linked);
  isChosen = Boolean(linked);
  pictures.element.addEventListener("change", () => {
    isChosen = true;
    onChange();
  });
}

/** Begins with a room's own picture. @param {Contents["room"]} room */
export function offerPictureOf(room) {
  if (!room || isChosen) return;
  const [token] = recallTokens(room.code);
  kept = room.picture === "own" ? Promise.resolve(token && fetchPicture("own", room.code, token)) : undefined;
  pictures.fill(room.picture, kept);
}

/** @returns {Promise<{address?: string, lack?: string}>} The chosen picture, or why the tiles have numbers instead. */
export async function readPicture() {
  const { value, refusal } = await pictures.read();
  if (refusal) return { lack: refusal.message };
  const { picture, photo } = value;
  if (photo) return { address: await addressOfBlob(photo) };
  if (!picture) return {};
  const address = await (picture === "own" ? kept : fetchPicture(picture));
  return address ? { address } : { lack: say("kit.note.noPicture", { picture }) };
}
