// Short tones made on the spot, so there is nothing to download.

import { element, outbox } from "../board/outbox.js";

const TUNES = {
  yours: [660],
  norths: [392],
  flip: [440, 554],
  wrong: [165],
  won: [523, 659, 784, 1047],
  over: [392, 330],
};

/** @type {AudioContext | undefined} */
let audio;
let heard = "";

/** @param {number[]} pitches */
function play(pitches) {
  audio ??= new AudioContext();
  for (const [index, frequency] of pitches.entries()) {
    const at = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + 0.18);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.2);
  }
}

function tuneForWhatHappened() {
  const { result, flights = "" } = element("board").dataset;
  const complaint = document.querySelector(".notice.bad")?.textContent ?? "";
  const isNewComplaint = complaint && complaint !== heard;
  heard = complaint;
  if (result) return result === "won" ? TUNES.won : TUNES.over;
  if (isNewComplaint) return TUNES.wrong;
  if (/:hand-\d:centre/.test(flights)) return TUNES.yours;
  if (/:north-hand-\d:centre/.test(flights)) return TUNES.norths;
  return flights.includes("centre") ? TUNES.flip : [];
}

outbox.addEventListener("swapped", () => {
  if (document.body.classList.contains("sound")) play(tuneForWhatHappened());
});
// Browsers let sound begin only from a tap.
document.addEventListener("click", () => document.body.classList.contains("sound") && play([]));
