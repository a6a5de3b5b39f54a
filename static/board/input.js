// Tap, drag and keys all end in the same place: an action in the outbox.

import { inHand, inTheAir, lateTops, lift, wiggle } from "./motion.js";
import { clock, element, send, toast, waiting } from "./outbox.js";

/** @typedef {ReturnType<typeof lift>} Lifted */

const DRAG_AFTER_PX = 8;
const DOUBLE_TAP_MS = 600;
/** As many as the server reads in one field. */
const MOST_CARDS = 8;
/** Pressed twice on purpose; for the rest, a second press is a bounce. */
const REPEATABLE = ["draw", "undo"];
/** @type {Record<string, string[]>} */
const SHORTCUTS = {
  F: ["flip", "start"],
  U: ["undo"],
  T: ["hint"],
  P: ["pause", "resume"],
  N: ["next"],
};

let playedAt = -DOUBLE_TAP_MS;
/** @type {{pointer: number, code: string, x: number, y: number, lifted?: Lifted} | null} */
let grip = null;

/** @param {string} selector */
const find = (selector) =>
  /** @type {HTMLInputElement | null} */ (element("board").querySelector(selector));
/** @param {string} selector */
const findAll = (selector) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (element("board").querySelectorAll(selector)),
];
export const picked = () => findAll('[name="card"]:checked');

/**
 * @param {Lifted} lifted
 * @param {HTMLInputElement} place A pile or a space.
 */
function play(lifted, place) {
  for (const input of picked()) input.checked = false;
  playedAt = performance.now();
  if (clock.isLocked()) return void lifted.settle();
  const onTheirWay = waiting().flatMap(({ pile, card }) => (pile === place.value ? [card] : []));
  const tops = new Set([...onTheirWay.reverse(), ...lateTops(place)]);
  const seen = [...tops].slice(0, MOST_CARDS).join(" ");
  lifted.sendTo(place);
  send({ card: lifted.code, [place.name]: place.value, seen }, lifted.settle);
}

/** @param {HTMLInputElement} button */
function press(button) {
  const { name, value } = button;
  const cards = picked().map((input) => input.value);
  if (name === "pile" || name === "slot") {
    if (cards.length) play(lift(cards[0]), button);
    else if (performance.now() - playedAt > DOUBLE_TAP_MS) askForACard();
    return;
  }
  const values = { [name]: value, ...(value === "check" && { card: cards.join(" ") }) };
  const last = waiting().at(-1);
  const isBounce = Object.entries(values).every(([field, one]) => last?.[field] === one);
  if (REPEATABLE.includes(value) || !isBounce) send(values);
}

function askForACard() {
  wiggle(find('[data-zone="hand"]'));
  toast(element("toast").dataset.pickFirst ?? "", 1600);
}

document.addEventListener("submit", (event) => {
  if (!element("board").contains(/** @type {Node} */ (event.target))) return;
  event.preventDefault();
  if (event.submitter) press(/** @type {HTMLInputElement} */ (event.submitter));
});

document.addEventListener("click", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const button = target.closest('#board .button, #board [name="choice"], #board [value="flip"]');
  const bounced = event.detail > 1 && !REPEATABLE.includes(button?.getAttribute("value") ?? "");
  if (button && bounced) event.preventDefault();
  if (!target.matches('#board [type="radio"]')) return;
  const pile = find(`[name="pile"][value="${target.dataset.onlyPile}"]`);
  if (inTheAir.has(target.value) || (pile && event.detail > 1)) event.preventDefault();
  // Arrow keys also click a radio, but only to move along the hand.
  else if (pile && event.detail) play(lift(target.value), pile);
});

document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (event.key === "Enter" && target.matches('#board [name="card"]')) {
    event.preventDefault();
    target.click();
    return find('[name="pile"]')?.focus();
  }
  if (event.repeat || !document.body.classList.contains("shortcuts")) return;
  // A key that types no Latin letter or digit, as on a Russian layout, counts by its place.
  const typesItsName = /^[a-z\d]$/i.test(event.key);
  const key = typesItsName ? event.key.toUpperCase() : event.code.replace(/^(Key|Digit)/, "");
  if (!/^[A-Z0-9]$/.test(key)) return;
  const place = find(`[data-key="${key}"]`);
  const card = place?.querySelector("input");
  const control =
    card ?? place ?? SHORTCUTS[key]?.map((name) => find(`[data-action="${name}"]`)).find(Boolean);
  if (!control) return;
  event.preventDefault();
  card?.focus();
  control.click();
  if (card?.checked && card.dataset.onlyPile)
    find(`[name="pile"][value="${card.dataset.onlyPile}"]`)?.click();
});

document.addEventListener("pointerdown", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  if (grip?.lifted || event.button || !target.matches('#board [name="card"]')) return;
  grip = { pointer: event.pointerId, code: target.value, x: event.clientX, y: event.clientY };
});

document.addEventListener("pointermove", (event) => {
  if (grip?.pointer !== event.pointerId) return;
  const [dx, dy] = [event.clientX - grip.x, event.clientY - grip.y];
  const isFree = inHand(grip.code) && !inTheAir.has(grip.code);
  if (!grip.lifted && isFree && Math.hypot(dx, dy) > DRAG_AFTER_PX) {
    for (const input of findAll('[type="radio"]')) input.checked = false;
    grip.lifted = lift(grip.code);
    document.body.setPointerCapture(event.pointerId);
  }
  grip.lifted?.drag(dx, dy);
});

/** @param {PointerEvent} event */
function release(event) {
  if (grip?.pointer !== event.pointerId) return;
  const { lifted, code, x, y } = grip;
  grip = null;
  if (!lifted) return;
  const place = event.type === "pointerup" && mostCovered(lifted.box());
  if (place) return play(lifted, place);
  // A small child's tap often slides a little, and where cards are only ticked, a drag means yes.
  const input = inHand(code)?.querySelector("input");
  const wasATap = Math.hypot(event.clientX - x, event.clientY - y) < 3 * DRAG_AFTER_PX;
  if (input && (wasATap || input.type === "checkbox")) input.checked = true;
  lifted.settle();
}

/** @param {DOMRect} card */
function mostCovered(card) {
  let [best, most] = [
    /** @type {HTMLInputElement | null} */ (null),
    card.width * card.height * 0.2,
  ];
  for (const place of findAll('[name="pile"], [name="slot"]')) {
    const box = place.getBoundingClientRect();
    const width = Math.min(box.right, card.right) - Math.max(box.left, card.left);
    const height = Math.min(box.bottom, card.bottom) - Math.max(box.top, card.top);
    if (width > 0 && width * height > most) [best, most] = [place, width * height];
  }
  return best;
}

document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", release);
