// Two people at one screen: says whose tap or key it was, on a pile that both play on.

import { isFar, picked, shortcut } from "../board/play.js";

const CONTROLS = "#board :is(button, input, a)";
const SHARED = '[data-zone="centre"] [name="pile"], [data-zone="side"] button';
/** The share of a pile, about its middle, that is nobody's side. */
const MIDDLE = 0.24;

/** What each finger came down on. @type {Map<number, Element>} */
const fingers = new Map();
let farPickedLast = false;

/** @param {Event} event */
const controlOf = (event) => /** @type {Element} */ (event.target).closest(CONTROLS);

/** @param {Element} place @param {number} y */
function isFarTap(place, y) {
  const { top, height } = place.getBoundingClientRect();
  const below = (y - top) / height - 0.5;
  const [near, far] = [picked(false).length, picked(true).length];
  return Math.abs(below) < MIDDLE / 2 && near !== far ? far > near : below < 0;
}

document.addEventListener("change", (event) => {
  farPickedLast = isFar(controlOf(event));
});

document.addEventListener(
  "click",
  (event) => {
    const control = controlOf(event);
    if (!control?.matches(SHARED)) return;
    // With no pointer, it was a pile's key, which has set the side, or Enter after picking a card.
    if (event.detail) control.toggleAttribute("data-far", isFarTap(control, event.clientY));
    else if (event.isTrusted) control.toggleAttribute("data-far", farPickedLast);
  },
  true,
);

document.addEventListener(
  "keydown",
  (event) => {
    const key = shortcut(event);
    if (!key) return;
    document.querySelector(`[name="pile"][data-key="${key}"]`)?.removeAttribute("data-far");
    const selector = key === "H" ? '[data-far-action="flip"]' : `[data-far-key="${key}"]`;
    const control = /** @type {HTMLElement | null} */ (document.querySelector(selector));
    control?.setAttribute("data-far", "");
    control?.click();
  },
  true,
);

// A browser makes no click while a second finger is down, so each finger's tap is made one here.
document.addEventListener("touchstart", (event) => controlOf(event) && event.preventDefault(), {
  passive: false,
});
document.addEventListener("pointerdown", (event) => {
  const control = controlOf(event);
  if (control && event.pointerType === "touch") fingers.set(event.pointerId, control);
});
document.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
document.addEventListener("pointerup", (event) => {
  const control = fingers.get(event.pointerId);
  fingers.delete(event.pointerId);
  // A card that is being dragged has taken its finger elsewhere.
  if (!control || control !== controlOf(event)) return;
  const tap = { bubbles: true, cancelable: true, detail: 1, clientY: event.clientY };
  control.dispatchEvent(new MouseEvent("click", tap));
});
