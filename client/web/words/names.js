const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const LONGEST_IN_A_SENTENCE = 16;

// Firefox has had one only since 125.
const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** Characters as a reader sees them, so that a flag or a family stays whole. @param {string} name */
function charactersOf(name) {
  const text = name.replace(DIRECTION_CONTROLS, "");
  return segmenter ? Array.from(segmenter.segment(text), ({ segment }) => segment) : [...text];
}

/** Wraps a name so that right-to-left text cannot reorder the sentence around it. @param {string} name */
export const isolated = (name) => `\u2068${name.replace(DIRECTION_CONTROLS, "")}\u2069`;

/** What to show or speak for a player: the server numbers namesakes. @param {{name: string, label?: string | null}} player */
export const labelOf = ({ name, label }) => label ?? name;

/** "Sam (2)" as "Sam" and " (2)". @param {string} name */
export function partsOf(name) {
  const [number = ""] = name.match(/ \(\d{1,3}\)$/) ?? [];
  return [name.slice(0, name.length - number.length), number];
}

/** Cuts a name that would crowd out the rest of a sentence, but never a namesake's number. @param {string} name */
export function shortened(name) {
  const [typed, number] = partsOf(name);
  const characters = charactersOf(typed);
  if (characters.length <= LONGEST_IN_A_SENTENCE) return name;
  const kept = characters.slice(0, LONGEST_IN_A_SENTENCE - 1).join("");
  return `${kept.trimEnd()}…${number}`;
}

/** For the screen: a sentence with its isolated names cut. Speech has room for them whole. @param {string} text */
export const withShortNames = (text) =>
  text.replace(/\u2068([^\u2069]*)\u2069/g, (_, name) => isolated(shortened(name)));

/** @param {string} name */
export const initialOf = (name) => charactersOf(name)[0]?.toUpperCase() ?? "?";

/**
 * A different mark for each name at a table. Those who share an initial get a second character:
 * a namesake's number, one from a later word or from the name, or failing that any free number.
 * @param {string[]} names
 */
export function distinctInitials(names) {
  const initials = names.map(initialOf);
  const spares = names.map((_, index) => String(index + 1));
  /** @type {string[]} */
  const marks = [];
  for (const [seat, name] of names.entries()) {
    const initial = initials[seat];
    const shared = initials.filter((other) => other === initial).length > 1;
    const isFree = (/** @type {string} */ mark) =>
      marks.every((taken) => taken.toLowerCase() !== mark.toLowerCase());
    const mark = [...secondCharacters(name), ...spares].map((second) => initial + second).find(isFree);
    marks.push(shared && mark ? mark : initial);
  }
  return marks;
}

/** @param {string} name */
function secondCharacters(name) {
  const [, number] = partsOf(name);
  if (number) return [number.replace(/\D/g, "")];
  const laterWords = name.split(/\s+/).slice(1).map(initialOf);
  return [...laterWords, ...charactersOf(name).slice(1)].filter((character) => /^\p{L}/u.test(character));
}
