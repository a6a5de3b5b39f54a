// Every input ends as a click. A browser makes none for a slow or sliding finger, or while another
// rests on the glass, so a finger's and a pen's are made here.

import { isFar } from "./motion.js";

const CONTROLS = "a, button, input, label, summary, .place";
/** A small child's tap often slides a little. */
export const TAP_SLIDES_PX = 24;
/** Any longer, and the finger was only resting. */
export const LONGEST_TAP_MS = 1500;
const NEXT_TAP_MS = 400;

/** By pointer. @type {Map<number, PointerEvent>} */
const presses = new Map();
/** Each player's, by whether they sit across the device.
 * @type {Map<boolean, {spot: Element, at: number, count: number}>} */
const lastTaps = new Map();
let clickedAt = -Infinity;

/** @param {Event} event */
const controlOf = (event) => /** @type {Element} */ (event.target).closest(CONTROLS);

/** @param {Element} control @param {PointerEvent} event */
export function tap(control, { timeStamp: at }) {
  // By place, since a card's refill lies under the same finger.
  const spot = control.closest(".place, .actions") ?? control;
  const last = lastTaps.get(isFar(control));
  const count = last?.spot === spot && at - last.at < NEXT_TAP_MS ? last.count + 1 : 1;
  lastTaps.set(isFar(control), { spot, at, count });
  clickedAt = -Infinity;
  control.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: count }),
  );
  clickedAt = at;
}

document.addEventListener("pointerdown", (event) => {
  if (event.pointerType === "mouse") clickedAt = -Infinity;
  else presses.set(event.pointerId, event);
});
document.addEventListener("pointercancel", (event) => presses.delete(event.pointerId));
document.addEventListener("pointerup", (up) => {
  const down = presses.get(up.pointerId);
  presses.delete(up.pointerId);
  const control = controlOf(up);
  // A card that is being dragged has taken its finger elsewhere.
  if (!down || !control || control !== controlOf(down)) return;
  const slid = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
  const isTap = slid < TAP_SLIDES_PX && up.timeStamp - down.timeStamp < LONGEST_TAP_MS;
  // Only a browser's own click may start speech, so the tools keep theirs when they can.
  if (isTap && (presses.size || control.closest("#board"))) tap(control, up);
  else if (isTap) lastTaps.clear();
});

addEventListener(
  "click",
  (event) => {
    if (!event.isTrusted || !event.detail || event.timeStamp - clickedAt > NEXT_TAP_MS) return;
    clickedAt = -Infinity;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
