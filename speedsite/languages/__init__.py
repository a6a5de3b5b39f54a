"""The languages that the site speaks: choosing one, and building its sentences."""
