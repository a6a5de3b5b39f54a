// Copy, share and print buttons, and the line about blocked cookies.

export * from "./board/voice.js";
export * from "./today.js";

/** @param {string | undefined} id */
const field = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id ?? ""));

/** The clipboard API is missing on plain HTTP; this works everywhere. @param {string} text */
function copy(text) {
  const carrier = Object.assign(document.createElement("textarea"), {
    value: text,
    className: "unseen",
    readOnly: true,
  });
  document.body.append(carrier);
  carrier.select();
  const copied = document.execCommand("copy");
  carrier.remove();
  return copied;
}

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button) return;
  if ("print" in button.dataset) print();
  if (!button.dataset.copy) return;
  const text = field(button.dataset.copy).value;
  const copyIt = () => {
    if (!copy(text)) return;
    button.textContent = button.dataset.done ?? "";
    button.focus();
  };
  // Most laptops have no share sheet, nor has any page on plain HTTP, and a frame may be refused it.
  if ("share" in button.dataset && "share" in navigator)
    navigator.share({ text }).catch((error) => error.name === "AbortError" || copyIt());
  else copyIt();
});

// today.js has just tried to set one.
document.body.classList.toggle("no-cookies", !document.cookie);

// A form that Back has kept was perhaps sent already, and would now be taken for a repeat.
addEventListener("pageshow", (event) => {
  if (event.persisted && document.querySelector('[name="csrfmiddlewaretoken"]')) location.reload();
});
