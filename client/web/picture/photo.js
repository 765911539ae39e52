/** From a file to a small square JPEG. Only pixels get onto a canvas, so no metadata survives. */
import { CHOICES } from "../../../protocol/generated/choices.js";
import { make } from "../browser/dom.js";
import { addressOfBlob, loadImage } from "./pictures.js";

/** More could exhaust an old tablet. */
export const MOST_MEGABYTES = 40;
/** Enough to zoom into, and half of what iOS allows a canvas. */
const MOST_PIXELS = 8_000_000;
/** Sides and qualities, best first. The last fits even if the photo is noise. */
const ATTEMPTS = [
  [1200, 0.85],
  [1200, 0.7],
  [900, 0.65],
  [600, 0.6],
  [360, 0.5],
];

/** @typedef {{zoom: number, across: number, down: number}} Part The last two run from 0 to 1. */

/** @param {number} width @param {number} height */
const makeCanvas = (width, height) => Object.assign(make("canvas", ""), { width, height });

/** White, since a JPEG would make what is transparent black. @param {HTMLCanvasElement} canvas */
function blank(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  return context;
}

/** Upright, as an image element is. @param {Blob} file @returns {Promise<HTMLCanvasElement | undefined>} Nothing if it cannot be read. */
export async function readPhoto(file) {
  const image = await loadImage(await addressOfBlob(file));
  if (!image?.width || !image.height) return undefined;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = makeCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  blank(canvas).drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** @param {HTMLCanvasElement} photo @param {Part} part @param {HTMLCanvasElement} square */
export function drawPart(photo, { zoom, across, down }, square) {
  const side = Math.min(photo.width, photo.height) / zoom;
  const [left, top] = [(photo.width - side) * across, (photo.height - side) * down];
  blank(square).drawImage(photo, left, top, side, side, 0, 0, square.width, square.height);
}

/** The best that the server takes. @param {HTMLCanvasElement} photo @param {Part} part */
export async function jpegOf(photo, part) {
  for (const [side, quality] of ATTEMPTS) {
    const square = makeCanvas(side, side);
    drawPart(photo, part, square);
    /** @type {Blob | null} */
    const jpeg = await new Promise((done) => square.toBlob(done, "image/jpeg", quality));
    if (jpeg && jpeg.size <= CHOICES.photoBytes) return jpeg;
  }
  return undefined;
}
