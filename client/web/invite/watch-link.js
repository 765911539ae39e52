/** @import { Room } from "../room/room.js" */
import { resolve } from "../browser/address.js";
import { make } from "../browser/dom.js";
import { makeDialog, openDialog } from "../dialogs/dialogs.js";
import { say } from "../words/say.js";
import { InviteCard } from "./card.js";

/** The host's link for watching only. Gives the refusal, if there is one. @param {Room} room */
export async function showWatchLink(room) {
  const { value, refusal } = await room.ask("watchLink");
  if (refusal) return refusal;
  const { code = "" } = value;
  const card = new InviteCard({ watchOnly: true });
  const projector = make("a", "button icon-screen", say("link.watchProjector"));
  Object.assign(projector, { href: resolve(`p/${code}`), target: "_blank" });
  const about = room.state.locked
    ? make("p", "caution", say("invite.locked"))
    : make("p", "muted", say("link.watchAbout"));
  card.fill(code);
  openDialog(makeDialog(say("link.watch"), about, card.element, projector));
  return null;
}
