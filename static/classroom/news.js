// Keeps part of a classroom page true. Its `data-news` is a long poll, answered with the part
// as it now is, or with 204 if that is the same.

const RETRY_MS = 2000;
const CLICK_MS = 100;
const LONGEST_PRESS_MS = 1000;
// The first marks a background request, whose late answer must set no cookie.
const headers = {
  "HX-Request": "true",
  "page-language": document.documentElement.lang,
  release: `${document.documentElement.dataset.release}`,
};

let hasBeenFilledIn = false;
addEventListener("input", (event) => {
  hasBeenFilledIn ||= !(/** @type {Element} */ (event.target).closest("#board, .menu"));
});

/** @typedef {"live" | "offline" | "locked" | "asleep"} State */
/**
 * @typedef {object} Following
 * @property {(fresh: HTMLElement, shown: HTMLElement) => unknown} show
 * @property {(state: State) => void} [tell] After each answer, and when the tab is hidden
 * @property {number} [gatherMs] The rest after an answer, so that a burst is shown once
 * @property {number} [patienceMs] Longer than the server holds this kind of poll
 * @property {() => boolean} [whileHidden] Browsers allow six connections, so most polls let go
 * @property {"POST"} [method] For a poll that also tells the server that the page is there
 */

/** @param {string} id @param {Following} following */
export async function follow(id, following) {
  const { show, tell, gatherMs = 100, patienceMs = 30_000, whileHidden } = following;
  const isAsleep = () => document.hidden && !whileHidden?.();
  let stop = new AbortController();
  addEventListener("offline", () => stop.abort());
  document.addEventListener("visibilitychange", () => isAsleep() && stop.abort());

  /** @type {State} */
  let state = "live";
  for (let shown = document.getElementById(id); shown; shown = document.getElementById(id)) {
    if (isAsleep()) {
      state = "asleep";
      tell?.(state);
      await new Promise((go) => document.addEventListener("visibilitychange", go, { once: true }));
      continue;
    }
    const address = new URL(shown.dataset.news ?? "", location.href);
    // Without a mark the server answers at once, so a warning goes as soon as it is untrue.
    if (state !== "live") address.searchParams.delete("wait");
    stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), patienceMs);
    const answer = await ask(address, id, { method: following.method, signal: stop.signal });
    clearTimeout(timer);
    if (answer instanceof HTMLElement) await show(answer, shown);
    else if (isAsleep()) continue;
    state = answer instanceof HTMLElement ? "live" : answer;
    tell?.(state);
    await new Promise((go) => setTimeout(go, state === "live" ? gatherMs : RETRY_MS));
  }
}

/**
 * @param {URL} address @param {string} id @param {RequestInit} options
 * @returns {Promise<HTMLElement | State>}
 */
async function ask(address, id, options) {
  try {
    const response = await fetch(address, { headers, ...options });
    // The site has been upgraded. Nobody is at a projector to be asked, or can see past Eyes up.
    if (response.status === 412 && !hasBeenFilledIn) location.reload();
    if (response.status === 204) return "live";
    if (response.status === 403) return "locked";
    // A school network's sign-in page also comes with status 200.
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.getElementById(id) ?? "offline";
  } catch {
    return "offline";
  }
}

/** A button that was swapped in mid-press would lose the click. @type {Promise<unknown>} */
let released = Promise.resolve();
addEventListener("pointerdown", () => {
  released = new Promise((go) => {
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, () => setTimeout(go, CLICK_MS), { once: true });
    setTimeout(go, LONGEST_PRESS_MS);
  });
});

/** Keeps the focus. @param {HTMLElement} fresh @param {HTMLElement} shown */
export async function replace(fresh, shown) {
  await released;
  const focused = document.activeElement?.id;
  shown.replaceWith(fresh);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** For a projector, which nobody is watching for faults. @param {State} state */
export function warnIfNotLive(state) {
  if (state === "locked") location.reload();
  document.getElementById("not-live")?.toggleAttribute("hidden", state !== "offline");
}
