// Once someone has left a device, no tab goes on showing their pages, and Back brings none back.

/** Hidden first, in case the line is slow or down. A GET, even if a form led here. */
function askAgain() {
  document.body.replaceChildren();
  location.replace(location.pathname + location.search);
}

/** @param {string} left The id of the message that says that they have left. */
export function clearWhen(left) {
  const tabs = new BroadcastChannel(left);
  tabs.addEventListener("message", askAgain);
  if (document.getElementById(left)) {
    tabs.postMessage("");
    history.replaceState(null, "", location.pathname);
  }
  // On plain HTTP, Safari keeps a page for Back even when told not to. Let it keep an empty one.
  addEventListener("pagehide", (event) => event.persisted && document.body.replaceChildren());
  addEventListener("pageshow", (event) => event.persisted && askAgain());
}
