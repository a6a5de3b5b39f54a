// The home page's table takes one move, as a plain form. The lesson that opens shows what came of it,
// so this page needs no htmx.

import { dropUnsent, element, line } from "../board/play.js";

export * from "../today.js";

line.carry = (values) => {
  const form = /** @type {HTMLFormElement} */ (element("board").querySelector("form"));
  form.onformdata = ({ formData }) => {
    for (const [name, value] of Object.entries(values)) formData.set(name, value);
  };
  form.submit();
  return new Promise(() => {});
};

// The lesson would otherwise send the move again.
addEventListener("pagehide", dropUnsent);
