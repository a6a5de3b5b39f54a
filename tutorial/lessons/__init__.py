"""The course as data, and its runner."""
