// "Live" shows only while the results keep arriving.

import { follow } from "./news.js";

follow("results", {
  gatherMs: 750,
  patienceMs: 9000,
  show(fresh, target) {
    const isOpen = Boolean(target.querySelector("#mistakes[open]"));
    fresh.querySelector("#mistakes")?.toggleAttribute("open", isOpen);
    return htmx.swap({ text: fresh.outerHTML, target, sourceElement: target, swap: "outerMorph" });
  },
  tell(state) {
    for (const sign of document.querySelectorAll("[data-when]")) {
      sign.toggleAttribute("hidden", sign.getAttribute("data-when") !== state);
    }
  },
});
