// The server understands English questions. The catalogue gives the words that stand for them.
import { say } from "./say.js";

/** Each subject, with the number that its example has. */
const EXAMPLES = {
  board: "",
  row: 2,
  where: 5,
  turn: "",
  time: "",
  last: "",
  goal: "",
  plans: "",
  votes: "",
};
const SUBJECTS = [...Object.keys(EXAMPLES), "column", "point"];
const REACTIONS = ["yes", "no", "wait", "idea", "help", "bravo"];

/** @param {string} subject */
const wordFor = (subject) => say("question.word", { subject });

/** What can be asked, as it is typed in the page's language. */
export const questionExamples = () =>
  Object.entries(EXAMPLES).map(([subject, number]) => `${wordFor(subject)} ${number}`.trim());

/** Without case, accents or full-width forms, and with the digits and comma of an Arabic keyboard as ours. @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[،、]/g, ",")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** As `row 2` for `Zeile 2` or `第２行`. English, and what is not understood, pass through. @param {string} typed */
export function inEnglish(typed) {
  const text = folded(typed).trim();
  const isEnglish = text.split(/[^a-z]+/).some((word) => word === "plan" || SUBJECTS.includes(word));
  if (isEnglish || SUBJECTS.every((subject) => wordFor(subject) === subject)) return text;
  const reaction = REACTIONS.find((reaction) => folded(say("reaction.name", { reaction })) === text);
  // Not every language has spaces, so a word may be anywhere. The longest wins, as `tour` does over `où`.
  const [subject] = SUBJECTS.filter((each) => text.includes(folded(wordFor(each)))).sort(
    (one, other) => wordFor(other).length - wordFor(one).length,
  );
  return reaction ?? (subject ? [subject, ...(text.match(/\d+/g) ?? [])].join(" ") : text);
}
