// A child taps whatever they see, so a card or pile with nothing to do in this step says so.

import { element, toast } from "../board/outbox.js";

const READING_MS = 3500;

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.closest('#board[data-state="playing"] .place[role="img"]'))
    toast(element("stray-taps").dataset.words ?? "", READING_MS);
});
