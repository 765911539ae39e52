/** @import { Seat, SettingsChange } from "../model/types.js" */
import { recallName, rememberPuzzle, rememberSeat } from "../browser/storage.js";
import { createRoom } from "../model/api.js";
import { say } from "../words/say.js";
import { withPassword } from "./password.js";

/** Makes a room that this browser is host of. @param {SettingsChange} settings @param {Seat} seat */
export async function foundRoom(settings, seat) {
  const answer = await withPassword((password) => createRoom(settings, password));
  if (answer.refusal) return answer;
  rememberSeat(answer.value.code, { ...seat, hostToken: answer.value.hostToken });
  rememberPuzzle(answer.value, settings.puzzle ?? "shuffle");
  return answer;
}

/** No name is asked for, and there is no lobby. @param {SettingsChange} settings */
export const foundSoloRoom = (settings) =>
  foundRoom(
    { ...settings, startOn: "firstMove" },
    { role: "player", name: recallName() || say("solo.defaultName") },
  );
