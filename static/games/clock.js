// The pausable game clock. It asks the server for news only when something is due.

import { clock, element, outbox, send, waiting } from "../board/outbox.js";

const COUNT_MS = 550;

let base = Number(element("board").dataset.clock);
/** When the clock last started, or null while it stands still. @type {number | null} */
let since = null;
let dueTimer = 0;
let lockTimer = 0;
let countTimer = 0;

const data = () => element("board").dataset;
const isLocked = () => data().state === "playing" && clock.now() < Number(data().lockedUntil ?? 0);
const canPause = () => Boolean(document.querySelector('[data-action="pause"]'));
/** The last word to the server on whether the clock should run, if it is still on its way. */
const asked = () =>
  waiting().findLast((values) => ["start", "pause", "resume"].includes(values.do))?.do;
const isPausing = () => asked() === "pause";
const openSheet = () =>
  /** @type {HTMLDetailsElement | null} */ (document.querySelector(".drop[open]"));

clock.now = () => base + (since === null ? 0 : performance.now() - since);
clock.isLocked = () => isLocked() || isPausing();

function stop() {
  base = clock.now();
  since = null;
  clearTimeout(dueTimer);
}

function pause() {
  clearTimeout(countTimer);
  countTimer = 0;
  if (!isPausing() && (canPause() || asked())) send({ do: "pause" });
  showHold();
}

function pauseIfUnseen() {
  if (document.hidden || openSheet()) pause();
}

function closeSheet() {
  const sheet = openSheet();
  if (sheet) sheet.open = false;
}

function follow() {
  const serverClock = Number(data().clock);
  if (data().state !== "playing" || isPausing()) {
    stop();
  } else if (since === null || serverClock > clock.now()) {
    [base, since] = [serverClock, performance.now()];
  }
  pauseIfUnseen();
  showHold();
  waitForNorth();
}

function waitForNorth() {
  clearTimeout(dueTimer);
  // Any action settles what is due, so a tick is needed only when none is on its way.
  if (since === null || !data().due || waiting().length) return;
  const wait = Number(data().due) - clock.now();
  if (wait > 0) dueTimer = setTimeout(waitForNorth, Math.ceil(wait));
  else send({ do: "tick" });
}

/** @param {string} text @param {Element | null} over */
function call(text, over) {
  const box = over?.getBoundingClientRect();
  element("call").textContent = text;
  if (box)
    Object.assign(element("call").style, {
      left: `${box.x + box.width / 2}px`,
      top: `${box.y + box.height / 2}px`,
    });
}

/** Why the player cannot play: a pause that the server has yet to hear of, or a locked hand. */
function showHold() {
  clearTimeout(lockTimer);
  const pausing = isPausing() && canPause();
  // Focus on a hidden card would be lost.
  if (pausing && element("felt").contains(document.activeElement)) element("do-pause").focus();
  document.body.classList.toggle("pausing", pausing);
  const locked = document.body.classList.toggle("locked", !pausing && isLocked());
  const words = element("call").dataset;
  if (pausing) call(words.paused ?? "", element("felt"));
  else if (locked) call(words.locked ?? "", document.querySelector('[data-zone="hand"]'));
  else if (!countTimer) call("", null);
  if (locked) lockTimer = setTimeout(showHold, Number(data().lockedUntil) - clock.now() + 1);
}

function showTimer() {
  const running = data().state === "playing" && data().due ? clock.now() - Number(data().clock) : 0;
  element("timer").textContent = String(
    Math.max(0, Math.ceil((Number(data().timeLeft) - running) / 1000)),
  );
}

/** @param {number} count */
function countIn(count) {
  countTimer = count && setTimeout(countIn, COUNT_MS, count - 1);
  if (count) call(String(count), element("felt"));
  else send({ do: "start" });
}

document.addEventListener("click", (event) => {
  const control = /** @type {Element} */ (event.target).closest("[data-action]");
  const action = control?.getAttribute("data-action");
  if (action === "start" || action === "resume") closeSheet();
  if (action !== "start") return;
  event.preventDefault();
  if (!countTimer && !asked()) countIn(3);
});
document.addEventListener("visibilitychange", pauseIfUnseen);
// A sheet from the tool bar covers the table.
document.addEventListener("toggle", pauseIfUnseen, true);
outbox.addEventListener("queued", () => {
  if (!isPausing()) return;
  stop();
  showHold();
});
outbox.addEventListener("settled", follow);
outbox.addEventListener("offline", () => {
  stop();
  pause();
});
if (element("timer")) setInterval(showTimer, 100);
// Moves from before a reload must not set the round going while the page says that it is paused.
if (waiting().length) send({ do: "pause" });
follow();
