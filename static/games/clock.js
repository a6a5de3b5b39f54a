// The pausable game clock. It asks the server for news only when something is due.

import { clock, element, outbox, send, waiting } from "../board/outbox.js";

const COUNT_MS = 550;

let base = Number(element("board").dataset.clock);
/** When the clock last started, or null while it stands still. @type {number | null} */
let since = null;
let dueTimer = 0;
let lockTimer = 0;
let isOffline = false;

const data = () => element("board").dataset;
const isLocked = () => data().state === "playing" && clock.now() < Number(data().lockedUntil ?? 0);
const canPause = () => Boolean(document.querySelector('[data-action="pause"]'));
const isPausing = () => waiting().some((values) => values.do === "pause");

clock.now = () => base + (since === null ? 0 : performance.now() - since);
clock.isLocked = () => isLocked() || (isOffline && canPause());

function stop() {
  base = clock.now();
  since = null;
  clearTimeout(dueTimer);
}

function pause() {
  if (canPause() && !isPausing()) send({ do: "pause" });
}

function follow() {
  isOffline = false;
  const serverClock = Number(data().clock);
  if (data().state !== "playing" || isPausing()) {
    stop();
  } else if (since === null || serverClock > clock.now()) {
    [base, since] = [serverClock, performance.now()];
  }
  if (document.hidden) pause();
  showLock();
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

function showLock() {
  clearTimeout(lockTimer);
  const locked = document.body.classList.toggle("locked", isLocked());
  call(
    locked ? (element("call").dataset.locked ?? "") : "",
    locked ? document.querySelector('[data-zone="hand"]') : null,
  );
  if (locked) lockTimer = setTimeout(showLock, Number(data().lockedUntil) - clock.now() + 1);
}

function showTimer() {
  const running = data().state === "playing" && data().due ? clock.now() - Number(data().clock) : 0;
  element("timer").textContent = String(
    Math.max(0, Math.ceil((Number(data().timeLeft) - running) / 1000)),
  );
}

/** @param {number} count */
function countIn(count) {
  if (!count) return send({ do: "start" });
  call(String(count), element("felt"));
  setTimeout(countIn, COUNT_MS, count - 1);
}

document.addEventListener("click", (event) => {
  if (!(/** @type {Element} */ (event.target).closest('[data-action="start"]'))) return;
  event.preventDefault();
  if (!element("call").textContent) countIn(3);
});
document.addEventListener("visibilitychange", () => document.hidden && pause());
// A sheet from the tool bar covers the table.
document.addEventListener("toggle", () => document.querySelector(".drop[open]") && pause(), true);
outbox.addEventListener("settled", follow);
outbox.addEventListener("offline", () => {
  isOffline = true;
  stop();
  pause();
});
if (element("timer")) setInterval(showTimer, 100);
follow();
