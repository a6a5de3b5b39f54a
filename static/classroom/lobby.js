// Keeps the lobby true: the server answers each request when the room has changed.

import { follow } from "./news.js";

/** @param {HTMLElement} fresh @param {HTMLElement} shown */
function show(fresh, shown) {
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

/** @param {import("./news.js").State} state */
function tell(state) {
  if (state === "locked") location.reload();
  document.getElementById("not-live")?.toggleAttribute("hidden", state !== "offline");
}

follow("lobby", { show, tell });
