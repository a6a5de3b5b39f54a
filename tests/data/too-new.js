// `make check` fails if any line here stops being refused, because its comment is then needless.

AbortSignal.timeout(1); // eslint-disable-line no-restricted-properties
[].toSorted(); // eslint-disable-line no-restricted-properties
document.forms[0].requestSubmit(); // eslint-disable-line no-restricted-properties
document.body.inert = true; // eslint-disable-line no-restricted-properties
document.body.showPopover(); // eslint-disable-line no-restricted-properties
requestIdleCallback(print); // eslint-disable-line no-restricted-globals
new CSSStyleSheet(); // eslint-disable-line no-restricted-syntax
/(?<=a)b/.test(""); // eslint-disable-line no-restricted-syntax
