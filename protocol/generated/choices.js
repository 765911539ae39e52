// Written by scripts/generate from the headers in protocol/.

/** @type {import("./types.js").Choices} */
export const CHOICES = {
  seats: 4,
  tables: 100,
  nameCharacters: 40,
  titleCharacters: 60,
  photoBytes: 262144,
  roundsInSeries: 20,
  turnLength: 1000,
  seconds: 86400,
  movesInPlan: 30,
  sizes: [
    { size: 3, farthest: 31, levels: { gentle: 6, steady: 14, tough: 22, fiendish: 30 }, quickest: 1 },
    { size: 4, farthest: 60, levels: { gentle: 10, steady: 25, tough: 40, fiendish: 55 }, quickest: 3 },
    { size: 5, farthest: 40, levels: { gentle: 10, steady: 20, tough: 30, fiendish: 40 }, quickest: 8 },
  ],
  puzzles: [
    { name: "shuffle", drawn: true, size: null, start: null },
    { name: "uniform", drawn: true, size: null, start: null },
    { name: "easy", drawn: false, size: 3, start: [1, 2, 3, 4, 0, 6, 7, 5, 8] },
    { name: "longer", drawn: false, size: 3, start: [2, 3, 6, 1, 0, 5, 4, 7, 8] },
    { name: "ending", drawn: true, size: null, start: null },
    { name: "pair", drawn: true, size: null, start: null },
    { name: "daily", drawn: false, size: null, start: null },
  ],
  ruleSets: [
    {
      settings: {
        rules: "classic",
        size: 4,
        slides: "line",
        undo: "rewind",
        timeLimit: null,
        turnLength: 3,
        hints: true,
        grace: 30,
        startOn: "host",
        privateLogs: false,
        coach: true,
        signals: true,
        votes: false,
        seats: 4,
        title: null,
        picture: null,
      },
      puzzle: "shuffle",
    },
    {
      settings: {
        rules: "tabletop",
        size: 3,
        slides: "single",
        undo: "recorded",
        timeLimit: 900,
        turnLength: 3,
        hints: true,
        grace: 30,
        startOn: "host",
        privateLogs: false,
        coach: true,
        signals: true,
        votes: false,
        seats: 4,
        title: null,
        picture: null,
      },
      puzzle: "easy",
    },
  ],
  series: [
    {
      name: "first",
      rounds: [
        { rules: "tabletop", size: 3, puzzle: "easy", timeLimit: 300, hints: true, coach: true },
        { rules: "tabletop", size: 3, puzzle: "longer", timeLimit: 600, hints: true, coach: true },
      ],
    },
    {
      name: "climb",
      rounds: [
        { rules: "tabletop", size: 3, puzzle: { distance: 6 }, timeLimit: 300, hints: true, coach: true },
        { rules: "tabletop", size: 3, puzzle: { distance: 14 }, timeLimit: 600, hints: true, coach: true },
        { rules: "tabletop", size: 3, puzzle: { distance: 22 }, timeLimit: 900, hints: true, coach: true },
      ],
    },
    {
      name: "method",
      rounds: [
        { rules: "classic", size: 4, puzzle: "pair", timeLimit: 600, hints: false, coach: true },
        { rules: "classic", size: 4, puzzle: "ending", timeLimit: 600, hints: false, coach: true },
        { rules: "classic", size: 4, puzzle: "shuffle", timeLimit: 1200, hints: false, coach: true },
      ],
    },
    {
      name: "sprint",
      rounds: [
        { rules: "tabletop", size: 3, puzzle: { distance: 6 }, timeLimit: 120, hints: false, coach: false },
        { rules: "tabletop", size: 3, puzzle: { distance: 8 }, timeLimit: 120, hints: false, coach: false },
        { rules: "tabletop", size: 3, puzzle: { distance: 10 }, timeLimit: 180, hints: false, coach: false },
      ],
    },
  ],
  pictures: ["harbour", "garden", "space", "train"],
};
