/** What a host is asked, alike in a room and on a workshop's console. */
/** @import { Refusal } from "../types.js" */
/** @import { Room } from "./room.js" */
import { sawDeletion } from "../browser/address.js";
import { announceDone } from "../browser/announcer.js";
import { deleteRoom } from "../browser/api.js";
import { unlistHosted } from "../browser/storage.js";
import { askText, askToConfirm, makeForm, openForm } from "../dialogs/dialogs.js";
import { LimitChooser } from "../settings/limit-chooser.js";
import { isolated, labelOf } from "../words/names.js";
import { say } from "../words/say.js";
import { renamedSentence } from "./narration.js";

export const EXTENSIONS_SECONDS = [60, 120, 300, 600];

/** Gives the refusal, if there is one. Otherwise the server tells everyone, the host too. @param {Room} room */
export async function askToDelete({ code, isWorkshop, session }) {
  const [title, text, action] = isWorkshop
    ? [say("deletion.workshopTitle"), say("deletion.workshopText"), say("deletion.workshop")]
    : [say("deletion.roomTitle"), say("deletion.roomText"), say("deletion.room")];
  if (!(await askToConfirm(title, text, action, { destroys: true }))) return null;
  // The socket may bring the news, and so reload the page, before the request is answered.
  addEventListener("pagehide", () => sawDeletion() && unlistHosted(code));
  return (await deleteRoom(code, session.seat.hostToken ?? "")).refusal ?? null;
}

/** @param {Room} room @param {string} title @param {(seconds: number | null) => Promise<Refusal | null>} save */
export function askForLimit(room, title, save) {
  const limit = new LimitChooser();
  limit.fill(room.state.settings.timeLimit);
  openForm(makeForm(title, say("dialog.save"), limit.element), () => save(limit.read()));
}

/**
 * @param {Room} room
 * @param {{player: string, table?: number}} seat
 * @param {{name: string, label?: string | null}} person
 * @param {string} [note]
 */
export function askToRename(room, seat, person, note) {
  const name = labelOf(person);
  const title = say("people.renameTitle", { name: isolated(name) });
  askText(
    { title, action: say("dialog.save"), label: say("people.name"), value: person.name, note },
    (typed) => announceDone(renamedSentence(name, typed), room.send("rename", { ...seat, name: typed })),
  );
}

/** @param {string} name @param {string} text What becomes of them. */
export const askToRemove = (name, text) =>
  askToConfirm(say("people.removeTitle", { name: isolated(name) }), text, say("people.remove"));
