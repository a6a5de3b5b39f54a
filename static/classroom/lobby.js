// Keeps the lobby true: the server answers each request when the room has changed.

const GATHER_MS = 100;
const RETRY_MS = 2000;
const PATIENCE_MS = 30_000;

/** @param {HTMLElement} shown @returns {Promise<HTMLElement | null>} */
async function nextLobby(shown) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  // The header marks a background request, whose late answer must set no cookie.
  const options = { headers: { "HX-Request": "true" }, signal: stop.signal };
  try {
    const response = await fetch(shown.dataset.news ?? "", options);
    if (response.status === 403) location.reload();
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.getElementById("lobby");
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {HTMLElement} shown @param {HTMLElement} fresh */
function show(shown, fresh) {
  const focused = document.activeElement?.id;
  const scrolled = shown.querySelector(".tablets")?.scrollTop ?? 0;
  const newcomers = [...fresh.querySelectorAll(".present")].filter(
    (pupil) => !document.getElementById(pupil.id),
  );
  shown.replaceWith(fresh);
  fresh.querySelector(".tablets")?.scrollTo(0, scrolled);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  for (const pupil of newcomers) pupil.classList.add("arriving");
}

async function follow() {
  const shown = /** @type {HTMLElement} */ (document.getElementById("lobby"));
  const fresh = await nextLobby(shown);
  document.getElementById("not-live")?.toggleAttribute("hidden", fresh !== null);
  if (fresh) show(shown, fresh);
  // Without a mark the server answers at once, so the warning goes as soon as it is untrue.
  else shown.dataset.news = shown.dataset.news?.split("?")[0];
  setTimeout(follow, fresh ? GATHER_MS : RETRY_MS);
}

follow();
