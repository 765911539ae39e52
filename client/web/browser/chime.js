const NOTES_HZ = [659, 988];
const NOTE_GAP_S = 0.11;
const NOTE_LENGTH_S = 0.4;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once this has been called during a tap or a key press. */
export function unlockChime() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

export function playChime() {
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
