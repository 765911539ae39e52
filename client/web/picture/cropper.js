import { labelled, make, makeField, makeInput } from "../browser/dom.js";
import { say } from "../words/say.js";
import { drawPart, jpegOf } from "./photo.js";

const PREVIEW_PIXELS = 480;

/** @param {number} min @param {number} max */
const slider = (min, max) => makeInput({ type: "range", min, max, step: 5, dir: "ltr" });

/** Chooses a square of a photo, by sliders, which suit a finger, a keyboard and a screen reader alike. */
export class Cropper {
  /** @type {HTMLCanvasElement | undefined} */
  photo;
  #preview = labelled(say("picture.name", { picture: "own" }), make("canvas", ""));
  #zoom = slider(100, 300);
  #across = slider(0, 100);
  #down = slider(0, 100);
  element = make(
    "div",
    "cropper",
    this.#preview,
    make(
      "div",
      "",
      makeField(say("picture.zoom"), this.#zoom),
      makeField(say("picture.across"), this.#across),
      makeField(say("picture.down"), this.#down),
    ),
  );

  constructor() {
    this.#preview.width = this.#preview.height = PREVIEW_PIXELS;
    this.#preview.setAttribute("role", "img");
    this.element.oninput = () => this.#draw();
    this.show(undefined);
  }

  /** @param {HTMLCanvasElement | undefined} photo */
  show(photo) {
    this.photo = photo;
    this.element.hidden = !photo;
    this.#zoom.value = "100";
    this.#across.value = this.#down.value = "50";
    this.#draw();
  }

  async read() {
    return this.photo && jpegOf(this.photo, this.#part);
  }

  get #part() {
    const [zoom, across, down] = [this.#zoom, this.#across, this.#down].map(
      ({ value }) => Number(value) / 100,
    );
    return { zoom, across, down };
  }

  #draw() {
    if (!this.photo) return;
    const { width, height } = this.photo;
    const part = this.#part;
    this.#across.disabled = part.zoom === 1 && width <= height;
    this.#down.disabled = part.zoom === 1 && height <= width;
    drawPart(this.photo, part, this.#preview);
  }
}
