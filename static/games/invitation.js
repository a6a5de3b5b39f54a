// Waits for the guest, or for a seat at a full table, and then shows it.

const RETRY_MS = 1000;
const address = document.getElementById("waiting")?.dataset.news ?? "";

async function waitForGuest() {
  const response = await fetch(address).catch(() => null);
  // Reloading also says why, if the table has closed.
  if (response?.status === 205 || response?.status === 404) location.reload();
  else setTimeout(waitForGuest, response?.ok ? 0 : RETRY_MS);
}

waitForGuest();
