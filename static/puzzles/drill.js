// Times each question from its paint to its tap, and shows the next without waiting for the server.
// The page judges nothing: the next question is the same whichever card was tapped.

import { carried, element, inTheAir, line, outbox, shortcut, waiting } from "../board/play.js";

export * from "../today.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const data = () => element("board").dataset;
/** In the deck's order. */
const names = element("card-names").dataset.names?.split("|") ?? [];
const deck = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** The question on screen, by the length of the log once it has been dealt. */
let shown = data().length ?? "";
/** NaN when the time would be untrue, as after a reload, which shows a question a second time. */
let paintedAt = Number.NaN;
let { length, score, misses } = data();

/** @param {string} zone */
const cardsIn = (zone) => [...element("felt").querySelectorAll(`[data-zone="${zone}"] .card`)];

/** @param {string} zone @param {string} codes */
function lay(zone, codes) {
  const cards = cardsIn(zone);
  codes.split(" ").forEach((code, index) => {
    const [card, input] = [cards[index], cards[index].querySelector("input")];
    const face = card.querySelector("use");
    card.setAttribute("data-card", code);
    face?.setAttribute("href", `${face.getAttribute("href")?.split("#")[0]}#c${code}`);
    if (input) input.value = code;
    (input ?? card.parentElement)?.setAttribute("aria-label", names[deck.indexOf(code)]);
  });
}

const isDistracted = () => document.hidden || document.querySelector("dialog[open], .drop[open]");

/** Shows the question after the last tap that has no answer yet. @param {object[]} answered */
function catchUp(answered) {
  const taps = waiting().filter((one) => one.card && !answered.includes(one));
  const tapped = Number(taps.at(-1)?.looked);
  let question = data().length ?? "";
  if (data().ahead && tapped >= Number(question)) {
    /** @type {[number, string, string][]} */
    const ahead = JSON.parse(data().ahead ?? "");
    const next = ahead.find(([dealtAt]) => dealtAt > tapped);
    question = String(next?.[0] ?? "");
    if (next) lay("hand", next[1]);
    if (next) lay("centre", next[2]);
  }
  // With no question left to show, there is nothing to tap until the server answers.
  element("felt").classList.toggle("waiting", !question);
  if (question === shown) return;
  [shown, paintedAt] = [question, Number.NaN];
  if (isDistracted()) return;
  requestAnimationFrame(() => {
    if (shown === question && !isDistracted()) paintedAt = performance.now();
  });
}

/** The tapped card leaves at once, since its place already holds another. */
function clearTheAir() {
  for (const ghost of inTheAir.values()) {
    const away = { opacity: [0.9, 0], translate: ["0 0", "0 -12vh"] };
    ghost.animate(away, { duration: calm.matches ? 0 : 150, fill: "forwards" });
  }
  inTheAir.clear();
  for (const card of cardsIn("hand")) for (const hiding of card.getAnimations()) hiding.cancel();
}

function showTheVerdict() {
  const [isRight, isWrong] = [data().score !== score, Number(data().misses) > Number(misses)];
  if (data().length === length) delete data().cue;
  ({ length, score, misses } = data());
  if (calm.matches || !(isRight || isWrong)) return;
  const glow = `inset 0 0 44px 14px ${isWrong ? "#ff5a4a" : "#7dffb0"}`;
  element("felt").animate([{ boxShadow: glow, offset: 0 }], isWrong ? 600 : 350);
  if (isRight) element("solved")?.animate({ scale: ["1.5", "1"] }, 250);
}

line.notes = ({ card }) => {
  const took = Math.round(performance.now() - paintedAt);
  return card ? { looked: shown, ...(took > 0 && { took: String(took) }) } : {};
};

outbox.addEventListener("queued", () => {
  if (!data().ahead || !waiting().at(-1)?.card) return;
  clearTheAir();
  catchUp([]);
});
outbox.addEventListener("drawn", () => {
  catchUp(carried());
  showTheVerdict();
});

const spoilTheTime = () => {
  paintedAt = Number.NaN;
};
for (const type of ["visibilitychange", "covering", "toggle"])
  document.addEventListener(type, spoilTheTime, true);
addEventListener("blur", spoilTheTime);

// On other boards a key only picks a card. Here it plays it, as a tap does.
document.addEventListener(
  "keydown",
  (event) => {
    const focused = /** @type {Element} */ (event.target).closest('[name="card"]');
    const keyed = element("felt").querySelector(`[data-key="${shortcut(event)}"] [name="card"]`);
    const card = event.key === "Enter" ? focused : keyed;
    if (!card || event.repeat || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (shown) card.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  },
  true,
);
