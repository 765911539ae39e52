/** @import { Room } from "../room/room.js" */
/** @import { SettingsChange } from "../types.js" */
import { fetchRoom } from "../browser/api.js";
import { recallPuzzle } from "../browser/storage.js";
import { durationText, factsText, puzzleText } from "../words/figures.js";
import { say } from "../words/say.js";

/** A round's size, time and aids. @param {SettingsChange} round */
export const roundFacts = ({ size, timeLimit, hints, coach }) => [
  `${size}×${size}`,
  timeLimit ? durationText(timeLimit) : say("settings.noLimit"),
  say("series.aids", { hints, coach }),
];

/** It never gives a start away. @param {SettingsChange} round */
const roundText = (round) => factsText([puzzleText(round.puzzle), ...roundFacts(round)]);

/** The last request, and the deal that it was made for. @type {{deal: string, answer: ReturnType<typeof fetchRoom>} | undefined} */
let asked;

/** The whole series, if the server can be asked. It is asked once for each deal. @param {Room} room @param {string} hostToken */
export async function fetchRounds({ code, state: { round, phase, version } }, hostToken) {
  const deal = `${code} ${round} ${phase === "lobby" && version}`;
  if (asked?.deal !== deal) asked = { deal, answer: fetchRoom(code, hostToken) };
  const { value } = await asked.answer;
  if (!value) asked = undefined;
  return value?.hosting?.setup.series ?? undefined;
}

/**
 * Short texts for the present round and the next. Each is "" where there is none, or it is not known.
 * @param {Room} room
 * @param {string} hostToken
 */
export async function describeSeries(room, hostToken) {
  const { series, settings } = room.state;
  if (!series) return { present: "", next: "" };
  const [planned, next] = (await fetchRounds(room, hostToken))?.slice(series.step - 1) ?? [];
  // The host may have put a round of their own in between.
  const isAsPlanned = planned?.size === settings.size && planned.rules === settings.rules;
  const puzzle = recallPuzzle(room) ?? (isAsPlanned ? planned.puzzle : undefined);
  return { present: roundText({ ...settings, puzzle }), next: next ? roundText(next) : "" };
}
