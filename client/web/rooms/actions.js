/** What a host can do to a listed room. Each gives what to tell them, or "". */
/** @import { Answer, HostedRoom } from "../types.js" */
import { CHOICES } from "../../../protocol/generated/choices.js";
import { resolve } from "../browser/address.js";
import { deleteRoom, post, request } from "../browser/api.js";
import { make, makeField, makeInput } from "../browser/dom.js";
import { recallHostedRoom, rememberHosted, rememberPuzzle, rememberSeat } from "../browser/storage.js";
import { askToConfirm, makeForm, openForm } from "../dialogs/dialogs.js";
import { withPassword } from "../entrance/create.js";
import { keptText } from "../words/figures.js";
import { isolated } from "../words/names.js";
import { say } from "../words/say.js";
import { checkRoom, noteGone } from "./checking.js";
import { titleOf } from "./words.js";

/** @param {Pick<HostedRoom, "code" | "kind">} room */
export const addressOf = ({ code, kind }) => resolve(`${kind === "workshop" ? "w" : "r"}/${code}`);

/** Any change renews the room. @param {HostedRoom} room @param {{title?: string | null}} change */
async function adjust(room, change) {
  const options = { method: "PATCH", body: change, token: room.hostToken };
  const { refusal } = await request(`api/rooms/${room.code}`, { ...options, as: "text" });
  if (!refusal) rememberHosted({ code: room.code, ...change });
  if (refusal?.code === "no_such_room") noteGone(room.code);
  else if (refusal?.code !== "unreachable") await checkRoom(room);
  return refusal ?? null;
}

/**
 * @param {{heading: string, action: string, about?: string, title?: string | null}} labels
 * @param {(title: string | null) => ReturnType<typeof adjust>} submit
 */
function askForTitle({ heading, action, about, title }, submit) {
  const input = makeInput({ maxLength: CHOICES.titleCharacters, dir: "auto", autocomplete: "off" });
  input.value = title ?? "";
  const note = about ? [make("p", "muted", about)] : [];
  const form = makeForm(heading, action, ...note, makeField(say("myRooms.titleLabel"), input));
  const closed = openForm(form, () => submit(input.value.trim() || null));
  input.focus();
  input.select();
  return closed;
}

/** @param {HostedRoom} room */
export async function rename(room) {
  const labels = { heading: say("myRooms.rename"), action: say("dialog.save"), title: room.title };
  await askForTitle(labels, (title) => adjust(room, { title }));
  return "";
}

/** @param {HostedRoom} room */
export async function keepLonger(room) {
  const refusal = await adjust(room, {});
  if (refusal) return refusal.message;
  const until = recallHostedRoom(room.code)?.keptUntil;
  return until === room.keptUntil ? say("myRooms.keptLongest") : keptText(until);
}

/** @param {HostedRoom} room */
export async function erase(room) {
  const isWorkshop = room.kind === "workshop";
  const heading = say("myRooms.deleteTitle", { title: isolated(titleOf(room)) });
  const text = say(isWorkshop ? "deletion.workshopText" : "deletion.roomText");
  const action = say(isWorkshop ? "deletion.workshop" : "deletion.room");
  if (!(await askToConfirm(heading, text, action, { destroys: true }))) return "";
  const { refusal } = await deleteRoom(room.code, room.hostToken);
  if (refusal?.code === "no_such_room") noteGone(room.code);
  return refusal?.message ?? say("myRooms.deleted", { title: isolated(titleOf(room)) });
}

/** Makes another like it, and goes there. @param {HostedRoom} room */
export async function runAgain(room) {
  const about = say("myRooms.againAbout", { title: isolated(titleOf(room)) });
  await askForTitle(
    { heading: say("myRooms.again"), action: say("myRooms.againAction"), about },
    async (title) => {
      const { value: code, refusal } = await makeAnother(room, title);
      if (code) location.assign(addressOf({ code, kind: room.kind }));
      return refusal ?? null;
    },
  );
  return "";
}

/** @param {HostedRoom} room @param {string | null} title @returns {Promise<Answer<string>>} Its code. */
async function makeAnother(room, title) {
  const { value: summary, refusal } = await checkRoom(room);
  if (refusal) return { refusal };
  if (!summary.hosting) return { refusal: { code: "bad_token", message: say("myRooms.refused") } };
  const settings = { ...summary.hosting.setup, title };
  const tables = summary.workshop?.tables;
  const made = await withPassword((password) =>
    tables ? post("api/workshops", { ...settings, tables }, password) : post("api/rooms", settings, password),
  );
  if (made.refusal) return made;
  const { code, hostToken } = made.value;
  rememberHosted({ code, hostToken, kind: room.kind, title, createdAt: Date.now() });
  rememberSeat(code, { hostToken });
  rememberPuzzle(made.value, settings.puzzle);
  return { value: code };
}
