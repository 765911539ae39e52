/** @import { Room } from "../room/room.js" */
import { find, setText } from "../browser/dom.js";
import { say } from "../words/say.js";

/** What belongs to the screen and not to the game: its connection, its size, and staying awake. @param {Room} room */
export function mountFrame(room) {
  const button = find("#full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  document.onfullscreenchange = () =>
    setText(button, say(document.fullscreenElement ? "projector.leaveFullScreen" : "projector.fullScreen"));

  stayAwake();
  document.addEventListener("visibilitychange", stayAwake);

  room.watch(() => {
    const { status } = room.session;
    find("#reconnecting").hidden = status === "online";
    setText("#reconnecting", say(status === "replaced" ? "offline.elsewhere" : "offline.reconnecting"));
    find("#show").dataset.phase = room.state.phase;
  });
}

/** Plain http has no wake lock, and a browser may refuse one; the screen then keeps its own habits. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
