// Tells the server this device's time zone, and turns the day over at local midnight.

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

if (dated && dated.dataset.today !== openedOn && !wasKnown && isKnown()) {
  location.reload();
} else if (dated?.dataset.address) {
  // From now on a reload must bring back this puzzle, even after midnight.
  history.replaceState(null, "", dated.dataset.address);
} else if (dated) {
  const turnOver = () => localDate() !== openedOn && location.reload();
  document.addEventListener("visibilitychange", turnOver);
  setInterval(turnOver, 30_000);
}
