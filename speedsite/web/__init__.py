"""HTTP with no game in it: framing, refusals, limits, cookies and public addresses."""
