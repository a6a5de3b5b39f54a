// Keeps the teacher's controls true. Its asking is what keeps their orders in force.

import "./menus.js";
import { follow, replace } from "./news.js";

const menu = () => /** @type {HTMLDetailsElement | null} */ (document.getElementById("lead-menu"));

/** @param {HTMLElement} fresh @param {HTMLElement} shown */
function show(fresh, shown) {
  fresh.querySelector("details")?.toggleAttribute("open", Boolean(menu()?.open));
  return replace(fresh, shown);
}

// The teacher may well be showing the class another tab.
const whileHidden = () => Boolean(document.querySelector("[data-in-force]"));
// This page may have taken over from one whose last word was a while ago.
const bar = /** @type {HTMLElement} */ (document.getElementById("lead-bar"));
if (whileHidden()) bar.dataset.news = bar.dataset.news?.split("?")[0];
follow("lead-bar", { method: "POST", show, whileHidden, gatherMs: 300 });
