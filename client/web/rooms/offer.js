/** @import { Room } from "../room/room.js" */
import { find, make, makeButton, makeIconButton } from "../browser/dom.js";
import { recallHosted, recallHostedRoom, rememberHosted } from "../browser/storage.js";
import { say } from "../words/say.js";
import { checkRoom } from "./checking.js";
import { showSaving } from "./saving.js";

/** When a host has a moment to spare: before the first round, and after a lesson's last. @param {Room} room */
function momentOf({ state: { phase, round, series } }) {
  if (phase === "lobby" && round === 1) return "made";
  return phase === "ended" && (!series || series.step === series.of) ? "ended" : undefined;
}

/**
 * Keeps the room's entry in My rooms current, and fills `element` with the offer to save the list while one is due.
 * That is at two moments in a room's life, until a saved copy has the room. Call it once.
 * @param {HTMLElement} element Empty while there is no offer.
 * @param {Room} room
 */
export function offerToKeepRooms(element, room) {
  const { code } = room;
  const text = make("p", "");
  const save = makeButton("button icon-download", say("myRooms.save.title"), () =>
    showSaving().then(answered),
  );
  const decline = makeIconButton("close", say("myRooms.offer.decline"), () => {
    rememberHosted({ code, declinedAt: momentOf(room) });
    answered();
  });
  const offer = make("div", "keep-offer", text, save, decline);
  let noted = "";

  /** The focus must not go with the offer. */
  function answered() {
    draw();
    if (!offer.isConnected) Object.assign(find("main:not([hidden]) h1"), { tabIndex: -1 }).focus();
  }

  function draw() {
    const [hosted, moment] = [recallHostedRoom(code), momentOf(room)];
    const isDue = hosted?.kind && !hosted.isSaved && moment && hosted.declinedAt !== moment;
    if (!isDue) return offer.remove();
    text.textContent = say(
      recallHosted().some(({ isSaved }) => isSaved) ? "myRooms.offer.again" : "myRooms.offer.first",
    );
    if (!offer.isConnected) element.append(offer);
  }

  room.watch(async () => {
    const { hostToken } = room.session.seat;
    const { phase, round, settings, players, workshop } = room.confirmed;
    if (!hostToken || workshop?.table || (!room.isWorkshop && room.playsAlone)) return;
    const standing = [phase, round, settings.title, players.length].join();
    if (standing === noted) return;
    noted = standing;
    rememberHosted({ code, hostToken, kind: room.isWorkshop ? "workshop" : "room" });
    draw();
    await checkRoom({ code, hostToken });
  });
}
