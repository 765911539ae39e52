import assert from "node:assert/strict";
import test from "node:test";
import { CHOICES } from "../../protocol/generated/choices.js";
import { stored } from "./globals.mjs";

const { deleteSeries, readySeries, savedSeries, saveSeries } = await import(
  "../../client/web/series/library.js"
);
const { seriesFragment, seriesInFragment } = await import("../../client/web/series/link.js");
const { soundRound, soundSeries } = await import("../../client/web/series/rounds.js");

const BOARD = [...Array(25).keys()].reverse();
const round = (settings) => soundRound({ rules: "classic", puzzle: "shuffle", ...settings });

test("a link gives back its series, and the longest can be mailed", () => {
  assert.equal(readySeries().length, CHOICES.series.length);
  const mixed = [
    round({ size: 5, puzzle: { board: BOARD }, slides: "single", hints: false }),
    round({ size: 3, puzzle: { slides: [8, 5] }, undo: "recorded", turnLength: 7, timeLimit: 90 }),
  ];
  const longest = {
    name: "😀".repeat(60),
    rounds: Array(20).fill({ ...mixed[0], timeLimit: 86400, turnLength: 1000 }),
  };
  for (const series of [...readySeries(), { name: "7ب <b>", rounds: mixed }, longest]) {
    const fragment = seriesFragment(series);
    assert.deepEqual(seriesInFragment(`${fragment}).`), series);
    assert.match(fragment, /^#series=[\w.-]{1,1700}$/);
  }
  const wandering = round({ size: 3, puzzle: { slides: Array(201).fill(8) } });
  const [{ puzzle }] = seriesInFragment(seriesFragment({ name: "", rounds: [wandering] })).rounds;
  assert.deepEqual(puzzle, { board: [1, 2, 3, 4, 5, 6, 7, 0, 8] });
});

test("a link that was mailed long ago still opens", () => {
  assert.deepEqual(seriesInFragment("#series=WyJPbGQiLFsxLDMsImVhc3kiLDMwMCwxLDAsM11d.l2k9").rounds, [
    round({ rules: "tabletop", puzzle: "easy", timeLimit: 300, coach: false }),
  ]);
});

test("a link that is cut short, altered or out of range gives nothing", () => {
  const [first] = readySeries();
  const fragment = seriesFragment(first);
  for (let at = "#series=".length; at < fragment.length; at++) {
    assert.equal(seriesInFragment(fragment.slice(0, at)), undefined);
    const other = fragment[at] === "a" ? "b" : "a";
    assert.equal(seriesInFragment(fragment.slice(0, at) + other + fragment.slice(at + 1)), undefined);
  }
  const wrong = [
    { size: 9 },
    { size: 4 },
    { timeLimit: -1 },
    { rules: "x" },
    { turnLength: {} },
    { puzzle: "constructor" },
    { puzzle: { distance: 99 } },
    { puzzle: { board: [1] } },
  ];
  const lists = [
    [],
    Array(21).fill(first.rounds[0]),
    ...wrong.map((change) => [{ ...first.rounds[0], ...change }]),
  ];
  for (const rounds of lists) assert.equal(seriesInFragment(seriesFragment({ name: "", rounds })), undefined);
});

test("saved series hold nothing of a room's, and what cannot be read is left as it is", () => {
  const given = {
    name: "Mine",
    rounds: [{ rules: "classic", puzzle: "pair", privateLogs: false, title: "x" }],
  };
  stored.set("tileturn.series", JSON.stringify([null, { name: "Later", rounds: 7 }, given]));
  assert.deepEqual(savedSeries(), [{ name: "Mine", rounds: [round({ puzzle: "pair" })] }]);
  saveSeries(soundSeries({ name: "Mine", rounds: [round({})] }));
  assert.deepEqual(savedSeries(), [{ name: "Mine", rounds: [round({})] }]);
  deleteSeries(savedSeries()[0]);
  assert.deepEqual(JSON.parse(stored.get("tileturn.series")), [null, { name: "Later", rounds: 7 }]);
});
