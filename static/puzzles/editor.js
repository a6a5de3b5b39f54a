// Tapping a card types it into the field being filled. The server reads the text, as ever.

const form = /** @type {HTMLFormElement} */ (document.getElementById("editor"));
const fields = [...form.querySelectorAll("input")];
const deck = [
  .../** @type {NodeListOf<HTMLButtonElement>} */ (
    document.querySelectorAll(".deck-picker button")
  ),
];
let filling = fields[0];

/** @param {HTMLInputElement} field */
const words = (field) => field.value.split(/[\s,;]+/).filter(Boolean);
/** @param {HTMLButtonElement} card @param {string} word */
const names = (card, word) =>
  [card.value, card.dataset.sign, card.value.replace("T", "10")].includes(word.toUpperCase());
/** @param {HTMLInputElement} field */
const hasRoom = (field) => words(field).length < Number(field.dataset.most);

function refresh() {
  const typed = fields.flatMap(words);
  for (const card of deck) card.ariaPressed = String(typed.some((word) => names(card, word)));
  for (const field of fields) field.classList.toggle("filling", field === filling);
}

for (const card of deck) {
  card.onclick = () => {
    const holder = fields.find((field) => words(field).some((word) => names(card, word)));
    if (holder) {
      holder.value = words(holder)
        .filter((word) => !names(card, word))
        .join(" ");
      filling = holder;
    } else {
      filling.value = [...words(filling), card.dataset.sign].join(" ");
      if (!hasRoom(filling)) filling = fields.find(hasRoom) ?? filling;
    }
    form.dispatchEvent(new Event("input"));
  };
}

for (const field of fields) {
  field.onfocus = () => {
    filling = field;
    refresh();
  };
}

form.addEventListener("input", () => {
  refresh();
  // The address follows the cards, so a reload loses nothing.
  history.replaceState(
    null,
    "",
    `?${new URLSearchParams(fields.map((field) => [field.name, field.value]))}`,
  );
});
filling = fields.find(hasRoom) ?? filling;
refresh();
