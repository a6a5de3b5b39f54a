"""Small facts of HTTP: addresses, cookies, frames and typed text."""
