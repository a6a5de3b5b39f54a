"""A position as people type it, and the page that makes its address."""
