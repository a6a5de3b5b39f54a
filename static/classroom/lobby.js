// Keeps the lobby true: the server answers each request when the room has changed.

import { follow, replace, warnIfNotLive } from "./news.js";

/** @param {HTMLElement} fresh @param {HTMLElement} shown */
async function show(fresh, shown) {
  const scrolled = shown.querySelector(".tablets")?.scrollTop ?? 0;
  const newcomers = [...fresh.querySelectorAll(".present")].filter(
    (pupil) => !document.getElementById(pupil.id),
  );
  await replace(fresh, shown);
  fresh.querySelector(".tablets")?.scrollTo(0, scrolled);
  for (const pupil of newcomers) pupil.classList.add("arriving");
}

follow("lobby", { show, tell: warnIfNotLive });
