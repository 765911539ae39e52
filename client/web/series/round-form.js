/** @import { Answer, SettingsChange } from "../types.js" */
/** @import { Round } from "./rounds.js" */
import { sizeOf } from "../board/puzzle.js";
import { post } from "../browser/api.js";
import { makeForm, openForm } from "../dialogs/dialogs.js";
import { SettingsFields } from "../settings/fields.js";
import { say } from "../words/say.js";
import { soundRound } from "./rounds.js";

/** A round's settings, with the puzzle, the limit and the aids first. @param {SettingsChange} settings */
export function roundFields(settings) {
  const fields = new SettingsFields("tabletop");
  fields.foldRules();
  fields.unfoldAids();
  fields.showHostSettings(false);
  fields.fill(settings);
  return fields;
}

/** A pasted board may be in any notation, so the server reads it. @param {SettingsFields} fields @returns {Promise<Answer<Round>>} */
export async function readRound(fields) {
  const settings = fields.read();
  const { puzzle } = settings;
  if (typeof puzzle === "object" && "board" in puzzle) {
    const { value, refusal } = await post("api/check", { board: puzzle.board, moves: [] });
    if (refusal) return { refusal };
    if (value.solved) return { refusal: { code: "bad_settings", message: say("series.round.solved") } };
    Object.assign(settings, { size: sizeOf(value.board), puzzle: { board: value.board } });
  }
  const round = soundRound(settings);
  return round
    ? { value: round }
    : { refusal: { code: "bad_settings", message: say("series.round.noPuzzle") } };
}

/** Gives the round as the host has changed it, or nothing if they gave up. @param {number} number @param {string} action @param {Round} round */
export async function askForRound(number, action, round) {
  const fields = roundFields(round);
  /** @type {Round | undefined} */
  let changed;
  await openForm(makeForm(say("series.round.title", { number }), action, fields.element), async () => {
    const { value, refusal } = await readRound(fields);
    changed = value;
    return refusal ?? null;
  });
  return changed;
}
