// Tap, drag and keys all end in the same place: an action in the outbox.

import { inHand, inTheAir, isFar, lateTops, lift, wiggle } from "./motion.js";
import { clock, element, send, toast, waiting } from "./outbox.js";
import { LONGEST_TAP_MS, TAP_SLIDES_PX, tap } from "./touch.js";

/** @typedef {ReturnType<typeof lift>} Lifted */

const DRAG_AFTER_PX = 8;
const DOUBLE_TAP_MS = 600;
const BOUNCING_MS = 1000;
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
let tappedAt = 0;
/** By pointer. `slid` is the furthest that it has been from where it came down.
 * @type {Map<number, {code: string, down: PointerEvent, slid: number, lifted?: Lifted}>} */
const grips = new Map();

/** @param {string} selector */
const find = (selector) =>
  /** @type {HTMLInputElement | null} */ (element("board").querySelector(selector));
/** @param {string} selector */
const findAll = (selector) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (element("board").querySelectorAll(selector)),
];
/** @param {HTMLElement | null} [card] */
const onlyPile = (card) => find(`[name="pile"][value="${card?.dataset.onlyPile}"]`);
/** The learner's own switch, which plays only a card that fits one pile. */
const hasOneTap = () => document.body.matches(".one-tap");
/** Whether a tap plays any card, and the server finds its place. */
const tapPlays = () => "tapPlays" in element("board").dataset;
/** One player's cards, or everyone's. @param {boolean} [far] */
export const picked = (far) =>
  findAll('[name$="card"]:checked').filter((input) => isFar(input) === (far ?? isFar(input)));
/** @param {boolean} far */
const seat = (far) => (far && element("board").dataset.farSeat) || "";

/** A key that types no Latin letter or digit, as on a Russian layout, counts by its place.
 * @param {KeyboardEvent} event */
export function shortcut({ key, code, repeat, ctrlKey, metaKey, altKey }) {
  if (repeat || ctrlKey || metaKey || altKey || !document.body.matches(".shortcuts")) return;
  return (/^[a-z\d]$/i.exec(key) ?? /(?:Key|Digit)(.)$/.exec(code))?.at(-1)?.toUpperCase();
}

/**
 * @param {Lifted} lifted
 * @param {HTMLInputElement} [place] A pile or a space. With none, it goes wherever it can.
 */
function play(lifted, place) {
  const far = isFar(inHand(lifted.code));
  for (const input of picked(far)) input.checked = false;
  playedAt = performance.now();
  if (clock.isLocked(far)) return void lifted.settle();
  const onTheirWay = waiting().filter(({ pile, card }) => card && pile === place?.value);
  const shown = (place ? [place] : findAll("[data-pile]")).flatMap(lateTops);
  const tops = new Set([...onTheirWay.map(({ card }) => card).reverse(), ...shown]);
  const seen = [...tops].slice(0, MOST_CARDS).join(" ");
  lifted.sendTo(place ?? onlyPile(inHand(lifted.code)?.querySelector("input")));
  const aim = { [place?.name ?? "do"]: place?.value ?? "play" };
  send({ card: lifted.code, ...aim, seen, seat: seat(far) }, lifted.settle);
}

/** @param {HTMLInputElement} button */
function press(button) {
  const { name, value } = button;
  const far = isFar(button);
  const cards = picked(far).map((input) => input.value);
  if (name === "pile" || name === "slot") {
    if (cards.length) play(lift(cards[0]), button);
    else if (performance.now() - playedAt > DOUBLE_TAP_MS) askForACard(far);
    return;
  }
  // A hint is about the table, and obeying it must not play a card that was picked before.
  if (value === "hint") for (const input of picked(far)) input.checked = input.type !== "radio";
  const values = {
    [name]: value,
    seat: seat(far),
    ...(value === "check" && { card: cards.join(" ") }),
  };
  const last = waiting().at(-1);
  const isBounce = Object.entries(values).every(([field, one]) => last?.[field] === one);
  if (REPEATABLE.includes(value) || !isBounce) send(values);
}

/** @param {boolean} [far] Whose hand, if that is known. */
function askForACard(far) {
  if (far !== undefined) wiggle(find(`[data-zone="${far ? "north-" : ""}hand"]`));
  toast(element("toast").dataset.pickFirst ?? "", 1600);
}

document.addEventListener("submit", (event) => {
  if (!element("board").contains(/** @type {Node} */ (event.target))) return;
  event.preventDefault();
  if (event.submitter) press(/** @type {HTMLInputElement} */ (event.submitter));
});

document.addEventListener("click", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  // A browser counts quick taps on one spot without end, but someone who keeps tapping means it.
  const bounced =
    event.detail === 2 || (event.detail > 2 && event.timeStamp - tappedAt < BOUNCING_MS);
  if (!bounced) tappedAt = event.timeStamp;
  const button = target.closest('#board .button, #board [name="choice"], #board [value="flip"]');
  if (button && bounced && !REPEATABLE.includes(button.getAttribute("value") ?? ""))
    event.preventDefault();
  // Nobody can tell whose tap it was, on a pile that lies between two people.
  if (event.detail && tapPlays() && target.closest('[name="pile"]')) {
    event.preventDefault();
    if (performance.now() - playedAt > DOUBLE_TAP_MS) askForACard();
  }
  if (!target.matches('#board [type="radio"]')) return;
  const pile = hasOneTap() && !tapPlays() ? onlyPile(target) : null;
  // Arrow keys also click a radio, but only to move along the hand.
  const plays = event.detail && (pile || tapPlays());
  if (inTheAir.has(target.value) || (plays && bounced)) event.preventDefault();
  else if (plays) play(lift(target.value), pile ?? undefined);
});

document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (event.key === "Enter" && target.matches('#board [name$="card"]')) {
    event.preventDefault();
    target.click();
    return find('[name="pile"]')?.focus();
  }
  const key = shortcut(event);
  if (!key) return;
  const place = find(`[data-key="${key}"]`);
  const card = place?.querySelector("input");
  const control =
    card ?? place ?? SHORTCUTS[key]?.map((name) => find(`[data-action="${name}"]`)).find(Boolean);
  if (!control) return;
  event.preventDefault();
  card?.focus();
  control.click();
  const pile = onlyPile(card);
  if (card?.checked && pile && hasOneTap()) play(lift(card.value), pile);
});

document.addEventListener("pointerdown", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  if (event.button || !target.matches('#board [name$="card"]')) return;
  grips.set(event.pointerId, { code: target.value, down: event, slid: 0 });
});

document.addEventListener("pointermove", (event) => {
  const grip = grips.get(event.pointerId);
  if (!grip) return;
  const [dx, dy] = [event.clientX - grip.down.clientX, event.clientY - grip.down.clientY];
  grip.slid = Math.max(grip.slid, Math.hypot(dx, dy));
  const isFree = inHand(grip.code) && !inTheAir.has(grip.code);
  if (!grip.lifted && isFree && grip.slid > DRAG_AFTER_PX) {
    for (const input of picked(isFar(inHand(grip.code)))) input.checked = input.type !== "radio";
    grip.lifted = lift(grip.code);
    document.body.setPointerCapture(event.pointerId);
  }
  grip.lifted?.drag(dx, dy);
});

/** @param {PointerEvent} event */
function release(event) {
  const grip = grips.get(event.pointerId);
  grips.delete(event.pointerId);
  if (!grip?.lifted) return;
  const { lifted, code, down, slid } = grip;
  const place = event.type === "pointerup" && mostCovered(lifted.box(), isFar(inHand(code)));
  if (place) return play(lifted, place);
  lifted.settle();
  const input = event.type === "pointerup" && inHand(code)?.querySelector("input");
  if (!input) return;
  if (slid >= TAP_SLIDES_PX) {
    // Where cards are only ticked, a drag means yes.
    if (input.type === "checkbox" && !input.checked) input.click();
  } else if (event.timeStamp - down.timeStamp < LONGEST_TAP_MS) tap(input, event);
}

/** @param {DOMRect} card @param {boolean} far */
function mostCovered(card, far) {
  let [best, most] = [
    /** @type {HTMLInputElement | null} */ (null),
    card.width * card.height * 0.2,
  ];
  for (const place of findAll('[name="pile"], [name="slot"]')) {
    if (place.name === "slot" && isFar(place) !== far) continue;
    const box = place.getBoundingClientRect();
    const width = Math.min(box.right, card.right) - Math.max(box.left, card.left);
    const height = Math.min(box.bottom, card.bottom) - Math.max(box.top, card.top);
    if (width > 0 && width * height > most) [best, most] = [place, width * height];
  }
  return best;
}

document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", release);
