"""The part of the site that the top bar marks as the current one."""

import re

_SECTIONS = {
    "learn": re.compile("/learn/"),
    "puzzles": re.compile("/puzzles/"),
    "games": re.compile("/games/$|/practice/|/friend/"),
    "rules": re.compile("/rules/$"),
    "progress": re.compile("/progress/$"),
    "teach": re.compile("/teach/"),
}


def section_of(path: str) -> str:
    return next((name for name, pattern in _SECTIONS.items() if pattern.match(path)), "")
