// The home page's table takes one move. The lesson that then opens shows what came of it, so this
// page needs no htmx.

import { dropUnsent, element, line, toast, waiting } from "../board/play.js";

export * from "../today.js";

const RETRY_MS = 1000;

line.carry = async ([values]) => {
  const form = /** @type {HTMLFormElement} */ (element("board").querySelector("form"));
  form.onformdata = ({ formData }) => {
    for (const [name, value] of Object.entries(values)) formData.set(name, value);
  };
  // @ts-expect-error: a form with no files holds only text
  const body = new URLSearchParams(new FormData(form));
  // The page stays until the site answers, or the browser would show its own error page.
  while (waiting().includes(values)) {
    const answer = await fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(
      () => undefined,
    );
    if (answer && answer.status < 500 && answer.status !== 429) {
      if (answer.type === "opaqueredirect") location.assign(`${element("hero").dataset.lesson}`);
      // A refusal has a page that says why.
      else form.submit();
      break;
    }
    toast(element("toast").dataset[answer ? "busy" : "retrying"] ?? "");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return new Promise(() => {});
};

// The lesson would otherwise send the move again.
addEventListener("pagehide", dropUnsent);
