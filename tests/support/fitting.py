"""Whether a page's words fit: longer languages break what English only just fits."""

from axe_playwright_python.sync_playwright import Axe

from tests.support.browser import PHONE

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}

_MISFITS = """(width) => {
  const SHOWN = { visibilityProperty: true, opacityProperty: true };
  const faults = new Set();
  if (document.documentElement.scrollWidth > width) faults.add("scrolls sideways");
  const named = (one) => one.localName + (one.id ? `#${one.id}` : "")
    + [...one.classList].map((name) => `.${name}`).join("");
  const isBox = (style) => style.display !== "inline" && (style.backgroundImage !== "none"
    || style.backgroundColor !== "rgba(0, 0, 0, 0)"
    || (parseFloat(style.borderLeftWidth) && parseFloat(style.borderRightWidth)));

  function misfit(parent, lines) {
    // A line's box is taller than its letters.
    const outOf = (box) => ({
      x: lines.some((line) => line.left < box.left - 1 || line.right > box.right + 1),
      y: lines.some((line) => line.top + line.height / 4 < box.top
        || line.bottom - line.height / 4 > box.bottom),
    });
    const free = { x: true, y: true };
    let inFlow = true;
    let fault;
    for (let one = parent; one !== document.body; one = one.parentElement) {
      const style = getComputedStyle(one);
      if (style.clipPath === "inset(50%)") return undefined;
      if (style.display === "contents") continue;
      const out = outOf(one.getBoundingClientRect());
      for (const [axis, overflow] of [["x", style.overflowX], ["y", style.overflowY]]) {
        if (["auto", "scroll"].includes(overflow)) free[axis] = false;
        if (!free[axis] || !out[axis]) continue;
        if (overflow !== "visible") fault ??= `is cut off by ${named(one)}`;
        else if (inFlow && isBox(style)) fault ??= `spills out of ${named(one)}`;
      }
      if (["absolute", "fixed"].includes(style.position)) inFlow = false;
    }
    return fault ?? (free.x && outOf({ left: 0, right: width }).x && "leaves the screen");
  }

  // Words on different grounds may overlap, as when a banner lies over the table.
  function groundOf(one) {
    const style = getComputedStyle(one);
    const isGround = one === document.body || isBox(style) || style.overflow !== "visible";
    return isGround ? one : groundOf(one.parentElement);
  }
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.abs(a.top + a.bottom - b.top - b.bottom) / 2 < (a.height + b.height) / 4;

  const earlier = new Map();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!data.trim() || !parentElement.checkVisibility(SHOWN)) continue;
    range.selectNodeContents(walker.currentNode);
    const lines = [...range.getClientRects()].filter((one) => one.width && one.bottom > -scrollY);
    const quoted = `“${data.trim().slice(0, 60)}”`;
    const text = { quoted, isWords: /\\p{L}{2}/u.test(data), lines };
    const fault = text.isWords && misfit(parentElement, lines);
    if (fault) faults.add(`${quoted} ${fault}`);
    const ground = groundOf(parentElement);
    if (!earlier.has(ground)) earlier.set(ground, []);
    for (const other of earlier.get(ground)) {
      const meet = lines.some((a) => other.lines.some((b) => overlap(a, b)));
      if (meet && (text.isWords || other.isWords)) faults.add(`${quoted} is on ${other.quoted}`);
    }
    earlier.get(ground).push(text);
  }
  return [...faults];
}"""


_COVERED = """() => {
  // These lie over the page on purpose, and for a moment or until they are closed.
  const PASSING = ".sheet, dialog, .banner, .far-banner, .toast, .call, .ghost, .finger, summary";
  const THINGS = "button.place, label.card, button.card, .glow, .stars, .button";
  const SHOWN = { visibilityProperty: true, opacityProperty: true };
  const everything = new CSSStyleSheet();
  everything.replaceSync("* { pointer-events: auto !important; }");
  document.adoptedStyleSheets = [everything];
  const named = (one) => one.localName + (one.id ? `#${one.id}` : "")
    + [...one.classList].map((name) => `.${name}`).join("");
  const paints = (one) => one.checkVisibility(SHOWN) && (one.matches("svg *, img")
    || !/^rgba|\\//.test(getComputedStyle(one).backgroundColor));

  function coverOf(thing, boxOf) {
    const [x, y] = [scrollX, scrollY];
    const first = boxOf();
    if (first.top < 0 || first.bottom > innerHeight) scrollBy(0, first.top - innerHeight / 2);
    const box = boxOf();
    const covers = [0.25, 0.75].map((share) => {
      const stack = document.elementsFromPoint(
        box.left + box.width * share, box.top + box.height / 2);
      const above = stack.slice(0, Math.max(0, stack.findIndex((one) => thing.contains(one))));
      return above.find((one) => !one.contains(thing) && !one.closest(PASSING) && paints(one));
    });
    scrollTo(x, y);
    const cover = covers.find(Boolean);
    return cover && named(cover.closest("svg") ?? cover);
  }

  const faults = new Set();
  for (const thing of document.querySelectorAll(THINGS)) {
    if (!thing.checkVisibility(SHOWN)) continue;
    const cover = coverOf(thing, () => thing.getBoundingClientRect());
    if (cover) faults.add(`${named(thing)} is covered by ${cover}`);
  }
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!/\\p{L}{2}/u.test(data) || !parentElement.checkVisibility(SHOWN)) continue;
    // A place's name is also its label, and a message may borrow its room.
    if (parentElement.closest(".caption, .unseen, .together .prompt")) continue;
    range.selectNodeContents(walker.currentNode);
    for (let line = 0; line < range.getClientRects().length; line++) {
      const cover = coverOf(parentElement, () => range.getClientRects()[line]);
      if (cover) faults.add(`“${data.trim().slice(0, 60)}” is covered by ${cover}`);
    }
  }
  document.adoptedStyleSheets = [];
  return [...faults];
}"""


def misfits(page):
    return page.evaluate(_MISFITS, page.viewport_size["width"]) + page.evaluate(_COVERED)


def violations(page):
    found = Axe().run(page).response["violations"]
    return [f"{one['id']} at {one['nodes'][0]['target']}" for one in found]
