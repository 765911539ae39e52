/** Where pictures come from. Each is given as an address that has been seen to load. */
/** @import { Answer, CreatedRoom, Picture, SettingsChange } from "../types.js" */
import { resolve } from "../browser/address.js";
import { request } from "../browser/api.js";
import { say } from "../words/say.js";

/** @typedef {{picture: Picture | null, photo?: Blob}} Choice A `photo` is still to be sent, and then takes the place of `picture`. */
/** @typedef {SettingsChange & {photo?: Blob}} Founding All that a new room begins with. */

/** The build puts a digest on each. @type {Record<Exclude<Picture, "own">, string>} */
const DRAWINGS = {
  harbour: "assets/picture/drawings/harbour.svg",
  garden: "assets/picture/drawings/garden.svg",
  space: "assets/picture/drawings/space.svg",
  train: "assets/picture/drawings/train.svg",
};

/** @param {keyof typeof DRAWINGS} name */
export const drawingAddress = (name) => resolve(DRAWINGS[name]);

/** @param {Picture | null} picture */
export const pictureName = (picture) => say("picture.name", { picture: picture ?? "numbers" });

/** @param {string} address @returns {Promise<HTMLImageElement | undefined>} */
export const loadImage = (address) =>
  new Promise((done) => {
    const image = new Image();
    image.onload = () => done(image);
    image.onerror = () => done(undefined);
    image.src = address;
  });

/** As `data:`, since the page's policy allows no `blob:`. @param {Blob} blob @returns {Promise<string>} */
export const addressOfBlob = (blob) =>
  new Promise((done) => {
    const reader = new FileReader();
    reader.onloadend = () => done(String(reader.result ?? "data:,"));
    reader.readAsDataURL(blob);
  });

/**
 * @param {Picture} picture
 * @param {string} [code] The room whose photo it may be.
 * @param {string} [token] A member's.
 * @returns {Promise<string | undefined>} Nothing if it cannot be had.
 */
export async function fetchPicture(picture, code, token) {
  if (picture !== "own") return (await loadImage(drawingAddress(picture)))?.src;
  const { value } = await request(`api/rooms/${code}/picture`, { token, as: "blob" });
  return value && (await loadImage(await addressOfBlob(value)))?.src;
}

/** Gives the refusal, if there is one. @param {string} code @param {string | undefined} hostToken @param {Blob} photo */
export async function putPhoto(code, hostToken, photo) {
  const options = { method: "PUT", body: photo, token: hostToken };
  return (await request(`api/rooms/${code}/picture`, { ...options, as: "text" })).refusal ?? null;
}

/**
 * A photo can only follow its room. If it cannot be sent the room is given up, so the form stays as it was filled in.
 * @param {Answer<CreatedRoom>} made
 * @param {Blob} [photo]
 * @returns {Promise<Answer<CreatedRoom>>}
 */
export async function withPhoto(made, photo) {
  if (made.refusal || !photo) return made;
  const { code, hostToken } = made.value;
  const refusal = await putPhoto(code, hostToken, photo);
  if (!refusal) return made;
  request(`api/rooms/${code}`, { method: "DELETE", token: hostToken, as: "text" });
  return { refusal };
}
