/** @import { Room } from "../model/room.js" */
import { playChime, unlockChime } from "../browser/chime.js";
import { find, onClick } from "../browser/dom.js";
import { recallSound, rememberSound } from "../browser/storage.js";

/** The optional chime when the turn comes to someone at this device. @param {Room} room */
export function mountSound(room) {
  let on = recallSound();
  const drawSwitch = () => find("#sound").setAttribute("aria-pressed", String(on));
  const called = () => (room.isCalled ? room.state.turn?.player : undefined);
  let calledBefore = called();

  onClick("#sound", () => {
    on = !on;
    rememberSound(on);
    drawSwitch();
    if (!on) return;
    unlockChime();
    playChime();
  });
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => on && unlockChime());
  drawSwitch();

  room.watch(() => {
    if (on && called() && called() !== calledBefore) playChime();
    calledBefore = called();
  });
}
