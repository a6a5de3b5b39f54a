// Two people at one keyboard: says whose key it was, on a pile that both play on.

import { isFar, shortcut } from "../board/play.js";

const PILES = '[data-zone="centre"] [name="pile"]';

let farPickedLast = false;

document.addEventListener("change", (event) => {
  farPickedLast = isFar(/** @type {Element} */ (event.target));
});

document.addEventListener(
  "keydown",
  (event) => {
    // Enter on a pile plays the card that was picked last.
    const target = /** @type {Element} */ (event.target);
    if (target.matches(PILES)) target.toggleAttribute("data-far", farPickedLast);
    const key = shortcut(event);
    if (!key) return;
    document.querySelector(`${PILES}[data-key="${key}"]`)?.removeAttribute("data-far");
    const selector = key === "H" ? '[data-far-action="flip"]' : `[data-far-key="${key}"]`;
    const control = /** @type {HTMLElement | null} */ (document.querySelector(selector));
    control?.setAttribute("data-far", "");
    control?.click();
  },
  true,
);
