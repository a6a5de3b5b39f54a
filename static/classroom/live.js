// "Live" shows only while the results keep arriving.

/** @param {Event} event @returns {{response?: {status: number}, text?: string}} */
const requestOf = (event) => /** @type {CustomEvent} */ (event).detail.ctx;

/** A school network's sign-in page also comes with status 200. @param {Event} event */
function stateAfter(event) {
  const { response, text } = requestOf(event);
  if (response?.status === 204 || text?.includes('id="results"')) return "live";
  return response?.status === 403 ? "locked" : "offline";
}

document.addEventListener("htmx:after:request", (event) => {
  if (stateAfter(event) !== "live") event.preventDefault();
});

document.addEventListener("htmx:finally:request", (event) => {
  for (const sign of document.querySelectorAll("[data-when]")) {
    sign.toggleAttribute("hidden", sign.getAttribute("data-when") !== stateAfter(event));
  }
});
