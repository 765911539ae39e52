/** @import { Room } from "../../room/room.js" */
import { find } from "../../browser/dom.js";
import { recallSound, rememberSound } from "../../browser/storage.js";

const TURN_HZ = [659, 988];
const NUDGE_HZ = [784, 784, 784];
const BUZZ_MS = 120;
const NOTE_GAP_S = 0.11;
const NOTE_LENGTH_S = 0.4;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once this has been called during a tap or a key press. */
function unlockChime() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** @param {number[]} notes */
function playChime(notes) {
  if (!audio) return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_GAP_S;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_LENGTH_S);
  }
}

const sound = find("#sound", HTMLInputElement);

/** Catches the mover's eye, and with the chime on their ear and hand. */
export function nudge() {
  const line = find("#turn-line");
  line.classList.add("nudging");
  line.onanimationend = () => line.classList.remove("nudging");
  if (!sound.checked || !audio) return;
  playChime(NUDGE_HZ);
  navigator.vibrate?.(BUZZ_MS);
}

/** The optional chime when the turn comes to someone at this device. @param {Room} room */
export function mountChime(room) {
  const called = () => (room.isCalled ? room.state.turn?.player : undefined);
  let calledBefore = called();

  sound.checked = recallSound();
  sound.onchange = () => {
    rememberSound(sound.checked);
    if (!sound.checked) return;
    unlockChime();
    playChime(TURN_HZ);
  };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => sound.checked && unlockChime());

  room.watch(() => {
    if (sound.checked && called() && called() !== calledBefore) playChime(TURN_HZ);
    calledBefore = called();
  });
}
