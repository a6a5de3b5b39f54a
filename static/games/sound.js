// Short tones made on the spot, so there is nothing to download.

import { element, outbox } from "../board/play.js";

/** By the board's cue. @type {Record<string, number[]>} */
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
let latest = 0;

/** @param {number[]} pitches */
async function play(pitches) {
  if (!document.body.classList.contains("sound")) return;
  audio ??= new AudioContext();
  const turn = ++latest;
  // Sound is suspended until a gesture, and iOS interrupts it whenever the page is left.
  if (audio.state !== "running") await audio.resume();
  // Or every tune that was missed would sound at once.
  if (turn !== latest) return;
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

outbox.addEventListener("swapped", () => {
  const { cue } = element("board").dataset;
  if (cue) play(TUNES[cue]);
});
// A drag ends in no click.
for (const gesture of ["click", "pointerup", "keydown"])
  document.addEventListener(gesture, () => play([]));
