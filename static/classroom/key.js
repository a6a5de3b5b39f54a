// A private link has its key after the #. This signs in with it, and takes it off the screen.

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
