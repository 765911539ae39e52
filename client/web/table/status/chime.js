/** @import { Room } from "../../room/room.js" */
import { find, onClick } from "../../browser/dom.js";
import { recallSound, rememberSound } from "../../browser/storage.js";

const NOTES_HZ = [659, 988];
const NOTE_GAP_S = 0.11;
const NOTE_LENGTH_S = 0.4;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once this has been called during a tap or a key press. */
function unlockChime() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

function playChime() {
  if (!audio) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_GAP_S;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH_S);
  }
}

/** The optional chime when the turn comes to someone at this device. @param {Room} room */
export function mountChime(room) {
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
