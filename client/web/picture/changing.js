/** The host's changes to the picture of a room that exists. */
/** @import { Room } from "../room/room.js" */
import { announceDone } from "../browser/announcer.js";
import { makeForm, openForm } from "../dialogs/dialogs.js";
import { notePicture } from "../settings/usual-picture.js";
import { say } from "../words/say.js";
import { PictureChooser } from "./chooser.js";
import { fetchPicture, pictureName, putPhoto } from "./pictures.js";

/** A workshop's tables have the class's. @param {Room} room */
export const mayChoosePicture = (room) => room.isHost && !room.state.workshop?.table;

/** @param {PictureChooser} chooser @param {Room} room */
export function fillFromRoom(chooser, { code, session, confirmed: { settings, photo } }) {
  chooser.fill(settings.picture, photo ? fetchPicture("own", code, session.seat.token) : undefined);
}

/** Gives the refusal, if there is one, and then leaves the chooser as it is. @param {PictureChooser} chooser @param {Room} room */
export async function savePicture(chooser, room) {
  const { value, refusal } = await chooser.read();
  if (refusal) return refusal;
  const { code, session, confirmed } = room;
  const { picture, photo } = value;
  if (room.playsAlone) notePicture(picture);
  if (!photo) return picture === confirmed.settings.picture ? null : room.send("adjust", { picture });
  const failure = await putPhoto(code, session.seat.hostToken, photo);
  // Should the rest of its form be refused, the photo is not sent again.
  if (!failure) chooser.fill("own", Promise.resolve(undefined));
  return failure;
}

/** At any time, since the round goes on. @param {Room} room */
export function askForPicture(room) {
  const chooser = new PictureChooser();
  fillFromRoom(chooser, room);
  openForm(makeForm(say("picture.change"), say("dialog.save"), chooser.element), () =>
    announceDone(say("picture.saved", { name: pictureName(chooser.picture) }), savePicture(chooser, room)),
  );
}
