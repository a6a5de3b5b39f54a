// After Sign out, no tab goes on showing a teacher's page, and Back brings none back.

const tabs = new BroadcastChannel("sign-out");

/** Hidden first, in case the line is slow or down. A GET, even if a form led here. */
function askAgain() {
  document.body.replaceChildren();
  location.replace(location.pathname + location.search);
}

tabs.addEventListener("message", askAgain);

if (document.getElementById("signed-out")) {
  tabs.postMessage("");
  history.replaceState(null, "", location.pathname);
}

// On plain HTTP, Safari keeps a page for Back even when told not to. Let it keep an empty one.
addEventListener("pagehide", (event) => event.persisted && document.body.replaceChildren());
addEventListener("pageshow", (event) => event.persisted && askAgain());
