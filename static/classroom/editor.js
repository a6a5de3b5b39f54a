// Sends the editor's changes one at a time, each with the list that the one before it left.

const form = /** @type {HTMLFormElement} */ (document.getElementById("link-form"));
const unsent = /** @type {HTMLElement} */ (document.getElementById("unsent"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

let queue = Promise.resolve();
let waiting = 0;
let isAnswered = false;

/** @param {{change: string, choice: string, pasted: string}} values */
async function send(values) {
  isAnswered = false;
  const options = { source: form, target: "#draft", swap: "outerMorph", values };
  await htmx.ajax("POST", form.action, options);
  if (!isAnswered) unsent.hidden = false;
  if (!isAnswered || form.querySelector("#draft .message")) {
    field("choice").value ||= values.choice;
    field("pasted").value ||= values.pasted;
  }
  waiting--;
}

form.addEventListener("submit", (event) => {
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (button?.name === "change") {
    event.preventDefault();
    const values = { change: button.value, choice: "", pasted: "" };
    if (button.value === "add") {
      for (const name of /** @type {const} */ (["choice", "pasted"])) {
        [values[name], field(name).value] = [field(name).value, ""];
      }
    }
    if (!waiting++) unsent.hidden = true;
    queue = queue.then(() => send(values));
  } else if (waiting) {
    event.preventDefault();
    queue.then(() => unsent.hidden && button?.click());
  }
});

document.addEventListener("htmx:after:request", (event) => {
  // Neither a proxy's error page nor a school network's sign-in page may replace the list.
  isAnswered = /** @type {CustomEvent} */ (event).detail.ctx.text.includes('id="draft"');
  if (!isAnswered) event.preventDefault();
});
