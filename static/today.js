// Tells the server this device's time zone, and turns the day over at local midnight.

const LEAVING_MS = 20_000;

const offset = `utc-offset=${-new Date().getTimezoneOffset()}`;
const dated = /** @type {HTMLElement | null} */ (document.querySelector("[data-today]"));
const isKnown = () => document.cookie.split("; ").includes(offset);

function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const wasKnown = isKnown();
const openedOn = localDate();
if (!location.pathname.startsWith("/embed/")) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP
  document.cookie = `${offset}; path=/; max-age=34560000; samesite=lax`;
}

const askedForToday = location.hash === "#today";
if (dated && dated.dataset.today !== openedOn && !wasKnown && isKnown()) {
  // The server went by no time zone, or by the one before a flight or a clock change.
  if (askedForToday) location.replace("/puzzles/daily/");
  else location.reload();
} else {
  // From now on, a reload or Back must go to the address that the page names.
  const pinned = document.querySelector("[data-address]")?.getAttribute("data-address");
  if (pinned || askedForToday) history.replaceState(null, "", pinned ?? location.pathname);
}

let clickedAt = -LEAVING_MS;

/** A reload would cancel a link that is being followed, so it waits after any click. */
function turnOver() {
  const isLeaving = document.hidden || performance.now() - clickedAt < LEAVING_MS;
  if (localDate() === openedOn || isLeaving) return;
  clickedAt = performance.now();
  location.reload();
}

if (dated && !document.body.matches(".screen")) {
  document.addEventListener("click", () => {
    clickedAt = performance.now();
  });
  setInterval(turnOver, 1000);
}
