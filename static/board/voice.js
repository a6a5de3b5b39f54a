// Reads the prompt and the feedback aloud. Only local voices: the others send the text away.
// iOS ignores `speak` until it has been called inside a tap on this very page.

import { element, outbox, toast } from "./outbox.js";

const VOICES_WAIT_MS = 1000;

/** @type {SpeechSynthesisVoice | undefined} */
let voice;
let saidBefore = /** @type {string[]} */ ([]);
let maySpeak = false;

function localVoice() {
  const language = document.documentElement.lang.slice(0, 2);
  const usable = speechSynthesis
    .getVoices()
    .filter((one) => one.localService && one.lang.startsWith(language));
  return usable.find((one) => one.default) ?? usable[0];
}

function onstart() {
  maySpeak = true;
}

function sayWhatIsNew() {
  const parts = [...document.querySelectorAll("#prompt, .choices .button, .banner h2, .notice p")];
  const texts = parts.map((part) => part.textContent ?? "");
  const news = texts.filter((text) => !saidBefore.includes(text));
  saidBefore = texts;
  if (!voice || !news.length) return;
  speechSynthesis.cancel();
  for (const text of news) {
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(utterance, { voice, rate: 0.9, onstart }));
  }
}

function sayEverything() {
  saidBefore = [];
  sayWhatIsNew();
}

/** Whether it is switched on, but has not yet been allowed to say a word. */
export const awaitsATap = () => Boolean(voice) && !maySpeak;

/** @param {boolean} on @returns {Promise<boolean>} Whether it is now reading. */
export async function readAloud(on) {
  speechSynthesis.cancel();
  if (on && !localVoice()) {
    // The tap will be over by the time that the voices have loaded.
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    await new Promise((resolve) => {
      speechSynthesis.onvoiceschanged = resolve;
      setTimeout(resolve, VOICES_WAIT_MS);
    });
  }
  voice = on ? localVoice() : undefined;
  if (on && !voice) toast(element("read-aloud").dataset.noVoice ?? "", 3000);
  sayEverything();
  return Boolean(voice);
}

/** @param {Event} event */
function useTheTap(event) {
  if (!event.isTrusted || !awaitsATap()) return;
  maySpeak = true;
  // The Read button has just spoken for itself.
  if (!event.composedPath().includes(element("read-aloud"))) sayEverything();
}

document.addEventListener("click", useTheTap);
document.addEventListener("keyup", useTheTap);
outbox.addEventListener("swapped", sayWhatIsNew);
addEventListener("pagehide", () => voice && speechSynthesis.cancel());
