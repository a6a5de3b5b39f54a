// Counts the server's time down between its answers, and marks the change of puzzle.

import { element, outbox, send, waiting } from "../board/play.js";

const HURRY_MS = 15_000;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const data = () => element("board").dataset;

/** By `performance.now()`, which a changed clock does not move. NaN while no time is running. */
let endsAt = Number.NaN;
let { puzzle, score } = data();

function followTheServer() {
  endsAt = performance.now() + Number(data().timeLeft);
  showTime();
}

function showTime() {
  if (Number.isNaN(endsAt) || document.querySelector("dialog[open]")) return;
  const left = Math.max(0, endsAt - performance.now());
  const seconds = Math.ceil(left / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (element("clock").textContent !== text) element("clock").textContent = text;
  element("time").classList.toggle("hurry", left <= HURRY_MS);
  if (!left) askTheTime();
}

/** Any action brings the time with it, so this is needed only when none is on its way. */
function askTheTime() {
  if (!Number.isNaN(endsAt) && !waiting().length) send({ do: "tick" });
}

/** Nothing waits for these: the new cards can be played from their first frame. */
function markNewPuzzle() {
  const [isNew, isSolved] = [data().puzzle !== puzzle, data().score !== score];
  const isFirst = puzzle === "0";
  ({ puzzle, score } = data());
  if (!isNew || calm.matches) return;
  for (const card of element("felt").querySelectorAll(".card"))
    card.animate({ scale: ["0.8", "1"] }, { duration: 140, easing: "ease-out" });
  if (isFirst) return;
  const glow = `inset 0 0 44px 14px ${isSolved ? "#7dffb0" : "#ff5a4a"}`;
  element("felt").animate([{ boxShadow: glow, offset: 0 }], 500);
  if (isSolved) element("solved")?.animate({ scale: ["1.7", "1"] }, 300);
}

outbox.addEventListener("swapped", () => {
  followTheServer();
  markNewPuzzle();
});
// A sleeping device stops its own count, and the server's goes on.
document.addEventListener("visibilitychange", () => document.hidden || askTheTime());
// The server leaves out the time for which a teacher covers the screen.
document.addEventListener("covering", askTheTime);
setInterval(showTime, 100);
followTheServer();
