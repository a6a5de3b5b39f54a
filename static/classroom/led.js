// A pupil's screen in an open room: covers it, and takes it where the teacher says.

import { follow } from "./news.js";

/** Out of touch for this long, a screen can no longer know that it should be covered. */
const OUT_OF_TOUCH_MS = 30_000;

const cover = /** @type {HTMLDialogElement} */ (document.getElementById("eyes-up"));
let isCovered = false;
let liftTimer = 0;

/** @param {boolean} wanted */
function setCover(wanted) {
  if (wanted === isCovered) return;
  isCovered = wanted;
  // It may have come open with the page, which leaves the rest within reach.
  cover.open &&= cover.matches("[data-modal]");
  cover.toggleAttribute("data-modal", wanted);
  if (wanted) cover.showModal();
  else cover.close();
  if (wanted) window.speechSynthesis?.cancel();
  document.dispatchEvent(new Event("covering"));
}

/** @param {HTMLElement} orders */
function obey(orders) {
  setCover("covered" in orders.dataset);
  if (orders.dataset.go) location.replace(orders.dataset.go);
  else if ("stale" in orders.dataset) location.reload();
  if (orders.dataset.go || "stale" in orders.dataset || !orders.dataset.news) orders.remove();
}

/** @param {import("./news.js").State} state */
function tell(state) {
  if (state === "offline" || state === "locked") {
    liftTimer ||= setTimeout(setCover, OUT_OF_TOUCH_MS, false);
  } else {
    clearTimeout(liftTimer);
    liftTimer = 0;
  }
}

// Escape and a phone's Back both close a dialog.
cover.addEventListener("close", () => isCovered && !cover.open && cover.showModal());
addEventListener("keydown", (event) => isCovered && event.stopImmediatePropagation(), true);
// A page restored by Back has stopped listening.
addEventListener("pageshow", (event) => event.persisted && location.reload());

obey(/** @type {HTMLElement} */ (document.getElementById("orders")));
follow("orders", {
  method: "POST",
  tell,
  show(fresh, shown) {
    shown.replaceWith(fresh);
    obey(fresh);
  },
});
