/** @import { Room } from "../room/room.js" */
/** @import { Refusal } from "../types.js" */
import { resolve, roomAddress } from "../browser/address.js";
import { remark } from "../browser/announcer.js";
import { fetchRoom, qrAddress } from "../browser/api.js";
import { find, make, setText } from "../browser/dom.js";
import { recallHostToken } from "../browser/storage.js";
import { followRoom } from "../room/room.js";
import { say, sayNodes } from "../words/say.js";
import { typedAddress } from "../workshop/words.js";

/** The QR code, the address and the room code. @param {Room} room */
export async function mountJoining(room) {
  mountWatchSwitch(room);
  const { value: summary } = await fetchRoom(room.code);
  const invitation = summary?.invitation ?? roomAddress(room.code);
  const localOnly = summary?.localOnly ? say("projector.localOnly") : "";
  const typed = typedAddress(invitation);
  const address = Object.assign(make("strong", "", typed), { id: "address" });
  const code = Object.assign(make("strong", "", room.code), { id: "code" });
  address.style.setProperty("--length", String(typed.length));
  find("#directions").append(
    ...sayNodes(room.watchOnly ? "projector.watchDirections" : "workshop.cards.directions", {
      address,
      code,
    }),
  );
  find("#qr", HTMLImageElement).src = qrAddress(room.code, invitation);
  room.watch(() => setText("#joining-note", room.state.locked ? say("projector.locked") : localOnly));
}

/** In the host's browser, leads to the same screen at the watch code, where the room's own is nowhere. @param {Room} room */
function mountWatchSwitch(room) {
  const button = find("#to-watch-link");
  const hostToken = recallHostToken(room.code);
  /** @param {Refusal} refusal */
  const explain = ({ message }) => remark(find("#joining-note"), message);

  // A lock shuts the watch code too.
  room.watch(() => {
    button.hidden = !hostToken || room.state.locked;
  });
  // This screen must not count as the host for longer than it takes to ask.
  button.onclick = () =>
    followRoom(
      room.code,
      { hostToken },
      {
        async entered(asHost) {
          const { value, refusal } = await asHost.ask("watchLink");
          asHost.session.close();
          if (refusal) explain(refusal);
          else location.assign(resolve(`p/${value.code}${location.search}`));
        },
        turnedAway: explain,
      },
    );
}
