// "Live" shows only while the results keep arriving.

import { follow } from "./news.js";

follow("results", {
  gatherMs: 750,
  patienceMs: 9000,
  show(fresh, target) {
    for (const fold of fresh.querySelectorAll("details[id]"))
      fold.toggleAttribute("open", Boolean(target.querySelector(`#${fold.id}[open]`)));
    return htmx.swap({ text: fresh.outerHTML, target, sourceElement: target, swap: "outerMorph" });
  },
  tell(state) {
    for (const sign of document.querySelectorAll("[data-when]")) {
      sign.toggleAttribute("hidden", sign.getAttribute("data-when") !== state);
    }
  },
});
