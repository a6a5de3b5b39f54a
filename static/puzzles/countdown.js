// The time until this device's midnight, when today.js turns the day over.

const shown = document.getElementById("countdown");

/** @param {HTMLElement} clock */
function count(clock) {
  const seconds = Math.floor((new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000);
  const twoDigits = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  clock.textContent = `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

if (shown) {
  count(shown);
  setInterval(count, 1000, shown);
}
