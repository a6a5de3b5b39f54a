// Steps through frames that are already in the page.

import { fly, noteTops } from "./motion.js";
import { sayWhatIsNew } from "./voice.js";

/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const frames = [...document.querySelectorAll("template")];
const last = frames.length - 1;
let at = Number(control("replay").dataset.at);
let timer = 0;

/** @param {number} wanted */
function show(wanted) {
  const next = Math.max(0, Math.min(wanted, last));
  const tops = noteTops();
  const [table, words] = document.importNode(frames[next].content, true).children;
  for (const ghost of document.querySelectorAll(".ghost")) ghost.remove();
  control("felt").replaceChildren(table);
  control("feedback").replaceChildren(words);
  if (next === at + 1)
    fly(frames[next].dataset.flights ?? "[]", tops, Number(control("speed").value) * 0.35);
  at = next;
  control("scrub").value = control("moment").textContent = String(at);
  sayWhatIsNew();
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  control("toggle").textContent = control("toggle").dataset.play ?? "";
}

function playOn() {
  show(at === last ? 0 : at + 1);
  if (at === last) return pause();
  timer = setTimeout(playOn, Number(control("speed").value));
  control("toggle").textContent = control("toggle").dataset.pause ?? "";
}

/** @param {number} wanted */
function goTo(wanted) {
  pause();
  show(wanted);
}

control("toggle").onclick = () => (timer ? pause() : playOn());
control("scrub").oninput = () => goTo(Number(control("scrub").value));
for (const link of document.querySelectorAll("[data-step]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    goTo(at + Number(link.getAttribute("data-step")));
  });
}
document.addEventListener("keydown", (event) => {
  const rightwards = document.dir === "rtl" ? -1 : 1;
  const step = { ArrowLeft: -rightwards, ArrowRight: rightwards }[event.key];
  if (step && !(/** @type {Element} */ (event.target).matches("input, select"))) goTo(at + step);
});
