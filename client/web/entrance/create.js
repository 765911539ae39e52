/** @import { Answer, Seat, SettingsChange } from "../types.js" */

/** @import { Founding } from "../picture/pictures.js" */
import { post } from "../browser/api.js";
import { make, makeField, makeInput, needed } from "../browser/dom.js";
import {
  recallName,
  recallPassword,
  rememberPassword,
  rememberPuzzle,
  rememberSeat,
} from "../browser/storage.js";
import { makeForm, openForm } from "../dialogs/dialogs.js";
import { withPhoto } from "../picture/pictures.js";
import { usualPicture } from "../settings/usual-picture.js";
import { say } from "../words/say.js";

/** Makes a room that this browser is host of. @param {Founding} settings @param {Seat} seat */
export async function foundRoom({ photo, ...settings }, seat) {
  const answer = await withPhoto(
    await withPassword((password) => post("api/rooms", settings, password)),
    photo,
  );
  if (answer.refusal) return answer;
  rememberSeat(
    answer.value.code,
    { ...seat, hostToken: answer.value.hostToken },
    settings.startOn === "firstMove",
  );
  rememberPuzzle(answer.value, settings.puzzle ?? "shuffle");
  return answer;
}

/** No name is asked for, and there is no lobby. @param {SettingsChange} settings */
export const foundSoloRoom = (settings) =>
  foundRoom(
    { picture: usualPicture(), ...settings, startOn: "firstMove" },
    { role: "player", name: recallName() || say("solo.defaultName") },
  );

/**
 * Makes a room, a workshop or a puzzle, asking for the server's password if it turns out to need one.
 * @template Made
 * @param {(password?: string) => Promise<Answer<Made>>} create
 */
export async function withPassword(create) {
  let answer = await create(recallPassword());
  if (answer.refusal?.code !== "bad_password") return answer;

  const input = needed(makeInput({ type: "password", pattern: "[ -~]+", title: say("password.pattern") }));
  const about = make("p", "muted", say("password.about"));
  const closed = openForm(
    makeForm(say("password.title"), say("password.continue"), about, makeField(say("password.label"), input)),
    async () => {
      answer = await create(input.value.trim());
      if (answer.refusal?.code === "bad_password") return answer.refusal;
      if (answer.value) rememberPassword(input.value.trim());
      return null;
    },
  );
  input.focus();
  await closed;
  return answer;
}
