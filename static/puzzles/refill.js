// A face-up draw pile hides nothing, so its next card comes into the hand before the server answers.
// The page judges no play: if one was wrong, the answer puts everything back.

import { carried, element, inHand, outbox, waiting } from "../board/play.js";

/** The plays that the table on screen already shows. @type {WeakSet<object>} */
let shown = new WeakSet();

/** @param {string} code */
function refill(code) {
  const card = /** @type {HTMLElement | null} */ (inHand(code));
  const place = element("board").querySelector(".queue .place");
  const next = /** @type {HTMLElement | undefined} */ (place?.firstElementChild);
  const input = card?.querySelector("input");
  if (!card || !input) return;
  if (!place || !next) {
    card.style.visibility = "hidden";
    return;
  }
  input.value = card.dataset.card = next.dataset.card ?? "";
  input.setAttribute("aria-label", next.getAttribute("aria-label") ?? "");
  card.querySelector("svg")?.replaceWith(...next.children);
  for (const hiding of card.getAnimations()) hiding.cancel();
  const queue = /** @type {HTMLElement} */ (place.parentElement);
  queue.dataset.count = String(Number(queue.dataset.count) - 1);
  place.remove();
}

function catchUp() {
  for (const values of waiting().filter((one) => one.pile && !shown.has(one))) {
    shown.add(values);
    if (element("board").querySelector(".queued")) refill(values.card);
  }
}

outbox.addEventListener("queued", catchUp);
// Before "swapped", so that a card which has been picked meanwhile is there to be picked again.
outbox.addEventListener("drawn", () => {
  shown = new WeakSet(carried());
  catchUp();
});
