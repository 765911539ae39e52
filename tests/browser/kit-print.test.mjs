import assert from "node:assert/strict";
import test from "node:test";
import { LAPTOP, PHONE } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { browser } from "./fixtures.mjs";
import { printed } from "./kit-pdf.mjs";

const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] };
const FAR_5X5 = "0 24 23 22 21/20 19 18 17 16/15 14 13 12 11/10 9 8 7 6/5 4 3 2 1";

/** Lengths are millimetres. The 5×5 board has about as long a key as any. */
const KITS = [
  { size: 3, large: false, square: 50, tile: 46, forPlayers: 4, forHost: 1 },
  { size: 3, large: true, square: 60, tile: 56, forPlayers: 6, forHost: 1 },
  { size: 4, large: false, square: 40, tile: 36, forPlayers: 4, forHost: 1 },
  { size: 4, large: true, square: 45, tile: 41, forPlayers: 6, forHost: 1 },
  { size: 5, large: false, square: 32, tile: 29, forPlayers: 6, forHost: 1 },
  { size: 5, large: true, square: 36, tile: 33, forPlayers: 8, forHost: 2 },
];
const QUERIES = { 3: "", 4: "board=5 3 9 13/10 7 1 4/15 2 11 8/6 14 0 12", 5: `board=${FAR_5X5}` };

/** The picture that is measured has five pixels to the millimetre. */
function assertLengths(measured, expected) {
  const near =
    measured.length === expected.length && expected.every((mm, i) => Math.abs(measured[i] - mm) <= 0.3);
  assert.ok(near, `measured ${measured.map((mm) => mm.toFixed(1))} mm, and expected ${expected}`);
}

const spacings = (lines) => lines.slice(1).map((line, index) => line - lines[index]);
const titled = (pages, title) => pages.filter(({ text }) => text.startsWith(title));
const countTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

function assertRulers(page) {
  const [left, right, ...inches] = page.across(page.nextInk(page.word("Measure").top, -1) - 0.8);
  assertLengths([right - left, ...spacings(inches)], [100, 76.2]);
  assert.match(page.text, /100% scale, with headers and footers off/);
}

function assertMat(page, { size, square }) {
  const top = page.nextInk(page.word("end.").bottom, 1);
  const columns = page.across(top + square / 2).slice(1, -1);
  const rows = page.down(columns[1] - 3).filter((y) => y > top + 1 && y < top + size * square + 2.5);
  for (const lines of [columns, rows]) assertLengths(spacings(lines), Array(size).fill(square));
}

/** By the ends of the cut lines, which stand clear of the tiles. */
function assertTiles(page, { size, tile }) {
  const top = page.nextInk(page.word("best.").bottom, 1);
  const bottom = top + size * tile + 12;
  const columns = page.across(top + 1);
  const rows = page.down(columns[0] - 5).filter((y) => y > top && y < bottom);
  for (const lines of [columns, rows]) assertLengths(spacings(lines), Array(size).fill(tile));

  const numbers = page.words.filter((word) => word.top > top && word.bottom < bottom);
  assert.deepEqual(
    numbers.map(({ text }) => Number(text)).sort((a, b) => a - b),
    countTo(size * size - 1),
  );
  const lastSquare = page.across(rows[size] - tile / 2).filter((x) => x > columns[size - 1] + 1);
  assert.deepEqual(lastSquare, [], "there is no blank tile");
  const underlined = countTo(size * size - 1).filter((number) => {
    const [row, column] = [Math.floor((number - 1) / size), (number - 1) % size];
    const middle = columns[column] + tile / 2;
    return page.across(rows[row] + tile * 0.79).some((x) => Math.abs(x - middle) < 1);
  });
  assert.deepEqual(underlined, size === 3 ? [6] : [6, 9]);
}

/** The moves on the key's pages, read in the order of their stages. */
const keyOn = (pages) => pages.flatMap(({ text }) => text.match(/\d+(?= ?[↑↓←→])/g).map(Number));

async function keysFor(server, size) {
  const board = new URLSearchParams(QUERIES[size]).get("board");
  const keys = (board ? [{ board }] : ["easy", "longer"]).map(async (puzzle) => {
    return (await server.fetch("/api/puzzles", { method: "POST", body: JSON.stringify({ puzzle }) })).json();
  });
  return Promise.all(keys);
}

async function openKit(t, server, query, device) {
  const tab = await browser.visit(t, `${server.url}/kit?${query}`, device);
  await tab.page.locator(".kit-sheet").first().waitFor();
  return tab;
}

/** The titles of sheets that have more on them than fits, which would be cut off. */
const overfull = ({ page }) =>
  page
    .locator(".kit-sheet")
    .evaluateAll((sheets) =>
      sheets
        .filter((sheet) => sheet.scrollHeight > sheet.clientHeight || sheet.scrollWidth > sheet.clientWidth)
        .map((sheet) => sheet.firstChild.textContent),
    );

for (const kit of KITS) {
  test(`${kit.size}×${kit.size}${kit.large ? " in large print" : ""} prints to scale on A4 and Letter`, async (t) => {
    const server = await Server.start(t);
    const keys = await keysFor(server, kit.size);
    const tab = await openKit(t, server, `${QUERIES[kit.size]}&large=${Number(kit.large)}`);
    for (const [paper, sides] of Object.entries(PAPERS)) {
      await tab.page.locator("#paper").selectOption(paper);
      const pages = await printed(tab);
      assert.equal(pages.length, kit.forPlayers + kit.forHost);
      await tab.seesText("#print", `Print ${pages.length} pages`);
      assert.deepEqual(await overfull(tab), []);
      for (const page of pages) {
        assertLengths([page.width, page.height], sides);
        assert.ok(page.margin >= 12.4, `a margin of ${page.margin} mm`);
        assert.ok(page.ink < 0.09, `${page.ink} of a page is black`);
      }

      const [[mat], [tiles]] = [titled(pages, "Mat"), titled(pages, "Tiles")];
      assertMat(mat, kit);
      assertTiles(tiles, kit);
      for (const page of [mat, tiles]) assertRulers(page);

      const [forPlayers, forHost] = [pages.slice(0, kit.forPlayers), pages.slice(kit.forPlayers)];
      const playersText = forPlayers.map(({ text }) => text).join(" ");
      assert.match(playersText, /Players 1–4 Time 10–20 minutes/);
      assert.doesNotMatch(playersText, /Host key|[↑↓←→]|shortest/);
      for (const { start } of keys)
        assert.ok(playersText.includes(start.filter(Boolean).join(" ")), playersText);
      assert.equal(titled(forHost, "Host key").length, kit.forHost);
      assert.deepEqual(
        keyOn(forHost),
        keys.flatMap(({ tiles }) => tiles),
      );
    }
  });
}

test("with no paper chosen, the kit prints at full size on whichever the printer holds", async (t) => {
  const tab = await openKit(t, await Server.start(t), "");
  for (const [format, sides] of Object.entries(PAPERS)) {
    const pages = await printed(tab, { format });
    assert.equal(pages.length, 5);
    assert.ok(Math.abs(pages[0].height - sides[1]) < 1, `${pages[0].height} mm`);
    assertRulers(pages[1]);
  }
});

test("a dark theme, background graphics, a phone and the replay change nothing on paper", async (t) => {
  const server = await Server.start(t);
  const inkOn = async (query, device, printBackground) => {
    const tab = await browser.visit(t, `${server.url}/kit?${query}`, device);
    const pages = await printed(tab, { preferCSSPageSize: true, printBackground });
    return pages.map(({ text, ink }) => [text, ink.toFixed(4)]);
  };
  const plain = await inkOn("paper=a4", LAPTOP, false);
  assert.deepEqual(await inkOn("paper=a4", { ...LAPTOP, colorScheme: "dark" }, true), plain);
  assert.deepEqual(await inkOn("paper=a4#replay", { ...PHONE, colorScheme: "dark" }, false), plain);
});

test("the log has a line of three boxes for each turn, numbered on through its sheets", async (t) => {
  const logs = titled(await printed(await openKit(t, await Server.start(t), "large=1")), "Move log");
  const turns = logs.flatMap(({ text }) =>
    text
      .match(/(?<=Tiles )[\d ]+/g)
      .join("")
      .trim()
      .split(" "),
  );
  assert.deepEqual(turns.map(Number), countTo(40));
  const [page] = logs;
  const boxes = page.across(page.word("10").top - 2).filter((x) => x < page.word("20").left);
  assertLengths(spacings(boxes), [15, 15, 15]);
});

test("a key of any length fits its sheets, with every move on them", async (t) => {
  const tab = await openKit(t, await Server.start(t), "paper=letter");
  const { page } = tab;
  await tab.offerSources();
  for (const large of [false, true]) {
    for (const length of [1, 6, 7, 12, 13, 19, 36, 37, 108, 109, 288, 289, 600]) {
      const shown = await page.evaluate(
        async ([large, length]) => {
          const { drawKit } = await import("/sources/kit/sheets/kit.js");
          const start = Array.from({ length: 25 }, (_, square) => (square + 1) % 25);
          const tiles = Array.from({ length }, (_, move) => [24, 19, 20][move % 3]);
          const sheets = drawKit({
            size: 5,
            large,
            withKey: true,
            puzzles: [{ name: "", start, key: { tiles, shortest: true } }],
          });
          (await import("/sources/kit/preview.js")).showPreview(sheets);
          return document.querySelectorAll(".key-moves span").length;
        },
        [large, length],
      );
      assert.equal(shown, length);
      assert.deepEqual(await overfull({ page }), [], `${length} moves`);
    }
  }
});
