// Reads the prompt and the feedback aloud. Only local voices: the others send the text away.

import { element, outbox, toast } from "./outbox.js";

const VOICES_WAIT_MS = 1000;

/** @type {SpeechSynthesisVoice | undefined} */
let voice;
let saidBefore = /** @type {string[]} */ ([]);

function localVoice() {
  const language = document.documentElement.lang.slice(0, 2);
  const usable = speechSynthesis
    .getVoices()
    .filter((one) => one.localService && one.lang.startsWith(language));
  return usable.find((one) => one.default) ?? usable[0];
}

function sayWhatIsNew() {
  const parts = [...document.querySelectorAll("#prompt, .choices .button, .banner h2, .notice p")];
  const texts = parts.map((part) => part.textContent ?? "");
  const news = texts.filter((text) => !saidBefore.includes(text));
  saidBefore = texts;
  if (!voice || !news.length) return;
  speechSynthesis.cancel();
  for (const text of news) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, rate: 0.9 }));
  }
}

/** @param {boolean} on @returns {Promise<boolean>} Whether it is now reading. */
export async function readAloud(on) {
  speechSynthesis.cancel();
  if (on && !localVoice()) {
    await new Promise((resolve) => {
      speechSynthesis.onvoiceschanged = resolve;
      setTimeout(resolve, VOICES_WAIT_MS);
    });
  }
  voice = on ? localVoice() : undefined;
  if (on && !voice) toast(element("read-aloud").dataset.noVoice ?? "", 3000);
  saidBefore = [];
  sayWhatIsNew();
  return Boolean(voice);
}

outbox.addEventListener("swapped", sayWhatIsNew);
addEventListener("pagehide", () => speechSynthesis.cancel());
