import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

const MM_PER_POINT = 25.4 / 72;
const PIXELS_PER_MM = 5;
/** A pixel darker than this, from 0 to 1, is inked. */
const INKED = 0.15;

const poppler = (tool, flags, pdf) => execFileSync(tool, flags, { input: pdf, maxBuffer: 1 << 26 });

/**
 * Prints a tab to PDF, by default on the paper that it asks for and without background graphics.
 * @returns {Promise<PrintedPage[]>}
 */
export async function printed({ page }, options = { preferCSSPageSize: true }) {
  const pdf = await page.pdf(options);
  const pages = String(poppler("pdftotext", ["-bbox", "-", "-"], pdf)).split("<page ");
  const texts = String(poppler("pdftotext", ["-raw", "-", "-"], pdf)).split("\f");
  return pages.slice(1).map((markup, index) => new PrintedPage(pdf, index + 1, markup, texts[index]));
}

/** One page of a PDF, measured in millimetres from its top left corner. */
class PrintedPage {
  #pdf;
  #number;
  #raster;

  constructor(pdf, number, markup, text) {
    this.#pdf = pdf;
    this.#number = String(number);
    /** In the order in which it was drawn. */
    this.text = text.replace(/\s+/g, " ").trim();
    const mm = (tag, name) => Number(tag.match(`${name}="([^"]+)"`)[1]) * MM_PER_POINT;
    this.width = mm(markup, "width");
    this.height = mm(markup, "height");
    this.words = [...markup.matchAll(/<word ([^>]+)>([^<]*)/g)].map(([, box, text]) => ({
      text,
      left: mm(box, "xMin"),
      right: mm(box, "xMax"),
      top: mm(box, "yMin"),
      bottom: mm(box, "yMax"),
    }));
  }

  word(text) {
    return this.words.find((word) => word.text === text) ?? assert.fail(`No "${text}" in: ${this.text}`);
  }

  /** The share of the page that is black. */
  get ink() {
    const { greys } = this.#pixels;
    return 1 - greys.reduce((sum, grey) => sum + grey, 0) / greys.length / 255;
  }

  /** The least distance from any ink to the paper's edge. */
  get margin() {
    const { greys, columns, rows } = this.#pixels;
    let least = Infinity;
    for (let index = 0; index < greys.length; index++) {
      if (greys[index] === 255) continue;
      const [x, y] = [index % columns, Math.floor(index / columns)];
      least = Math.min(least, x, y, columns - 1 - x, rows - 1 - y);
    }
    return least / PIXELS_PER_MM;
  }

  /** The middle of each line that a ruler laid across the page at `y` would cross. */
  across(y) {
    const { greys, columns } = this.#pixels;
    const first = Math.floor(y * PIXELS_PER_MM) * columns;
    return middlesOfInk(greys.subarray(first, first + columns));
  }

  /** Likewise down the page, at `x`. */
  down(x) {
    const { greys, columns, rows } = this.#pixels;
    const column = Math.floor(x * PIXELS_PER_MM);
    return middlesOfInk(Array.from({ length: rows }, (_, row) => greys[row * columns + column]));
  }

  /** The first height with any ink, going from `y` down (1) or up (-1). */
  nextInk(y, way) {
    for (let at = y; at > 0 && at < this.height; at += way / PIXELS_PER_MM) {
      if (this.across(at).length) return at;
    }
    assert.fail(`No ink from ${y} mm on`);
  }

  get #pixels() {
    if (!this.#raster) {
      const flags = [
        "-gray",
        "-r",
        String(PIXELS_PER_MM * 25.4),
        "-f",
        this.#number,
        "-l",
        this.#number,
        "-",
      ];
      const image = poppler("pdftoppm", flags, this.#pdf);
      const [header, columns, rows] = image.toString("latin1", 0, 32).match(/^P5\s(\d+) (\d+)\s255\s/);
      this.#raster = { greys: image.subarray(header.length), columns: Number(columns), rows: Number(rows) };
    }
    return this.#raster;
  }
}

function middlesOfInk(greys) {
  const middles = [];
  let first = null;
  for (const [index, grey] of [...greys, 255].entries()) {
    const inked = 1 - grey / 255 > INKED;
    if (inked) first ??= index;
    if (inked || first === null) continue;
    middles.push((first + index) / 2 / PIXELS_PER_MM);
    first = null;
  }
  return middles;
}
