// Swaps the key in the address for a cookie, and takes it off the screen and out of the history.

function exchange() {
  const key = location.hash.slice(1);
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  const field = /** @type {HTMLInputElement} */ (document.getElementById("key"));
  field.value = key;
  field.form?.submit();
}

addEventListener("hashchange", exchange);
exchange();
