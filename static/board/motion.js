// Cards travel as ghosts outside the board, where an update cannot disturb them.

const FLIGHT_MS = 200;
const TAP_MS = 1300;
/** How long a player may go on aiming at a card after it has been covered. */
const REACTION_MS = 1000;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** The learner's own cards that have left the hand and await the server's word. */
export const inTheAir = /** @type {Map<string, HTMLElement>} */ (new Map());

/** Cards that lately showed on a pile, latest first. */
let sightings = /** @type {{pile: string, code: string, until: number}[]} */ ([]);

/** @param {string} pile @param {string | undefined} code @param {Promise<unknown>} [covered] */
function sight(pile, code, covered) {
  if (!code || code === "back") return;
  const sighting = { pile, code, until: Infinity };
  sightings = [sighting, ...sightings.filter(isFresh)];
  Promise.allSettled([covered]).then(() => {
    sighting.until = performance.now() + REACTION_MS;
  });
}

/** @param {{until: number}} sighting */
const isFresh = ({ until }) => performance.now() < until;

/** @param {Element} pile */
const topOf = (pile) => pile.querySelector("[data-card]")?.getAttribute("data-card");

/** The top card, then those that showed there within a reaction time. @param {Element} pile */
export const lateTops = (pile) => [
  topOf(pile) ?? "",
  ...sightings.filter((one) => one.pile === pile.id && isFresh(one)).map((one) => one.code),
];

/** @param {string} code */
export const inHand = (code) => document.querySelector(`[data-zone$="hand"] [data-card="${code}"]`);
/** Whether it belongs to a second player, across the device. @param {Element | null} one */
export const isFar = (one) => Boolean(one?.closest("[data-far]"));

/** @param {DOMRect} box @param {HTMLElement} ghost */
function over(box, ghost) {
  return `translate(${box.x}px, ${box.y}px) scale(${box.width / ghost.offsetWidth})`;
}

/** @param {string} className @param {string} symbol */
function fromSprite(className, symbol) {
  const sprite = document.querySelector("use")?.getAttribute("href")?.split("#")[0];
  const innerHTML = `<svg aria-hidden="true"><use href="${sprite}#${symbol}"/></svg>`;
  return Object.assign(document.createElement("span"), { className, innerHTML });
}

/** @param {string} code A card, or "back". */
const drawCard = (code) => fromSprite("card", code === "back" ? code : `c${code}`);

/** @param {HTMLElement} ghost @param {DOMRect} box */
function summon(ghost, box) {
  ghost.classList.add("ghost");
  ghost.ariaHidden = "true";
  ghost.style.setProperty("--w", `${Math.round(box.width)}px`);
  document.body.append(ghost);
  ghost.style.transform = over(box, ghost);
  return ghost;
}

/** @param {HTMLElement} ghost @param {DOMRect} box */
function glide(ghost, box, duration = FLIGHT_MS, delay = 0) {
  const from = getComputedStyle(ghost).transform;
  ghost.style.transform = over(box, ghost);
  return ghost.animate([{ transform: from }, { transform: ghost.style.transform }], {
    duration: calm.matches ? 0 : duration,
    delay,
    easing: "cubic-bezier(.2, .7, .3, 1)",
    fill: "backwards",
  }).finished;
}

/** An animation, unlike a class, outlasts an update. @param {Element} card */
const hide = (card) => card.animate({ opacity: [0, 0] }, { fill: "forwards" });

/**
 * Take a card out of the hand: to be dragged, sent to a pile, or put back.
 * @param {string} code
 */
export function lift(code) {
  const card = /** @type {Element} */ (inHand(code));
  const start = card.getBoundingClientRect();
  const ghost = summon(drawCard(code), start);
  ghost.classList.toggle("far", isFar(card));
  const hidden = hide(card);
  /** @type {Promise<unknown>} */
  let arrival = Promise.resolve();
  let target = "";
  inTheAir.set(code, ghost);
  return {
    code,
    box: () => ghost.getBoundingClientRect(),
    /** @param {number} dx @param {number} dy */
    drag(dx, dy) {
      ghost.style.transform = `translate(${start.x + dx}px, ${start.y + dy}px) scale(1.06)`;
    },
    /** @param {Element | null} place With none, it hovers until the server says where. */
    sendTo(place) {
      target = ghost.dataset.to = place?.id ?? "";
      const rise = start.height * (isFar(card) ? 0.3 : -0.3);
      const hovering = new DOMRect(start.x, start.y + rise, start.width);
      arrival = glide(ghost, place?.getBoundingClientRect() ?? hovering);
    },
    /** Vanish if the card has left the hand; slide home if it has not. */
    async settle() {
      inTheAir.delete(code);
      sight(target, code, arrival);
      const isHome = card.getAttribute("data-card") === code && card.isConnected;
      if (!isHome) hidden.cancel();
      await arrival;
      if (isHome) await glide(ghost, card.getBoundingClientRect());
      hidden.cancel();
      if (!ghost.dataset.kept) ghost.remove();
    },
  };
}

/** What shows on each centre pile, noted before an update so it can stay until it is covered. */
export function noteTops() {
  const piles = [...document.querySelectorAll('#felt [data-zone="centre"] .place:has(.card)')];
  return new Map(piles.map((pile) => [pile.id, topOf(pile) ?? "back"]));
}

/** @typedef {{to: string, origin?: string, card?: string, turns?: boolean}} Flight */

/**
 * Show the journeys that led to the table now on screen.
 * @param {string} flights As the server writes them: see flights.py.
 * @param {Map<string, string>} oldTops
 */
export function fly(flights, oldTops, duration = FLIGHT_MS) {
  for (const [pile, code] of oldTops) sight(pile, code);
  if (calm.matches || document.hidden) return;
  const showing = new Map(oldTops);
  /** @type {Map<HTMLElement, {ghosts: HTMLElement[], arrivals: Promise<unknown>[]}>} */
  const landings = new Map();
  /** @type {Flight[][]} */ (JSON.parse(flights)).forEach((beat, beatNumber) => {
    beat.forEach(({ to, origin: from = "deck", card: code = "back", turns }, index) => {
      const place = document.getElementById(to);
      if (!place) return;
      // A refill can be played at once, so it only settles in its place.
      if (from.includes("draw") && place.querySelector("input")) {
        if (turns) place.firstElementChild?.animate({ scale: [0.85, 1] }, duration / 2);
        return;
      }
      const landing = landings.get(place) ?? { ghosts: [], arrivals: [] };
      const box = place.getBoundingClientRect();
      const oldTop = oldTops.get(to);
      if (oldTop && !landings.has(place) && from !== to) {
        const covered = summon(drawCard(oldTop), box);
        covered.style.zIndex = "3";
        landing.ghosts.push(covered);
      }
      landings.set(place, landing);
      const own = inTheAir.get(code);
      if (own) {
        own.dataset.kept = "true";
        if (own.dataset.to !== to) glide(own, box);
        landing.ghosts.push(own);
        landing.arrivals.push(...own.getAnimations().map((animation) => animation.finished));
      } else {
        const origin = (document.getElementById(from) ?? place).getBoundingClientRect();
        const delay = beatNumber * duration * 2 + index * 25;
        const ghost = summon(turns ? turning(code, duration, delay) : drawCard(code), origin);
        ghost.classList.toggle("far", isFar(place));
        landing.ghosts.push(ghost);
        landing.arrivals.push(glide(ghost, box, turns ? duration * 1.3 : duration, delay));
      }
      sight(to, showing.get(to), Promise.allSettled(landing.arrivals));
      showing.set(to, code);
    });
  });
  // The learner's later cards, still waiting, stay on top.
  for (const ghost of inTheAir.values()) ghost.style.zIndex = ghost.dataset.kept ? "" : "5";
  for (const [place, { ghosts, arrivals }] of landings) {
    const card = place.querySelector(".card");
    const isDeepPile = place.matches(
      ':is([data-zone$="draw"], [data-zone="side"]) > :not(.thick-0)',
    );
    const hidden = card && !isDeepPile ? hide(card) : null;
    Promise.allSettled(arrivals).then(() => {
      hidden?.cancel();
      for (const ghost of ghosts) ghost.remove();
    });
  }
}

/** A ghost that turns face up as it flies. @param {string} code @param {number} duration @param {number} delay */
function turning(code, duration, delay) {
  const ghost = Object.assign(document.createElement("span"), { className: "card turning" });
  const [back, face] = [drawCard("back"), drawCard(code)];
  ghost.append(back, face);
  back.animate({ scale: ["1 1", "0 1", "0 1"] }, { duration, delay, fill: "both" });
  face.animate({ scale: ["0 1", "0 1", "1 1"] }, { duration, delay, fill: "both" });
  return ghost;
}

/** @param {Element | null} target */
export function wiggle(target) {
  if (!calm.matches) target?.animate({ translate: ["0", "-6px", "6px", "-3px", "0"] }, 260);
}

/** A ghost hand taps each in turn, again and again. Without motion, it rests on the first. @param {Element[]} targets */
export function demonstrate(targets) {
  document.querySelector(".finger")?.remove();
  if (!targets.length) return;
  const finger = document.body.appendChild(fromSprite("finger", "finger"));
  const frames = targets.flatMap((target) => {
    const box = target.getBoundingClientRect();
    // Low on a card, to leave its rank in sight, and within a button, which may touch the screen's edge.
    const [across, down, size] = target.matches(".place")
      ? [box.width / 2, box.height * 0.55, Math.max(1, box.width / 64)]
      : [box.width - finger.offsetWidth + 8, box.height - finger.offsetHeight, 1];
    const translate = `${box.x + scrollX + across}px ${box.y + scrollY + down}px`;
    return [size, size, size * 0.78, size].map((scale) => ({
      translate,
      scale,
      easing: "ease-in-out",
    }));
  });
  const duration = TAP_MS * targets.length;
  const tapping = finger.animate([...frames, frames[0]], { duration, iterations: Infinity });
  if (calm.matches) tapping.pause();
}
