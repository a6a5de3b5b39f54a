"""A log may be read by anyone who helps run the site, so it holds nothing that opens a page."""

import logging
import re
from copy import copy

# Codes have no vowels and no 0, 1 or 2, which tells them from words and dates.
_CODE = "[3-9B-DF-HJ-NP-TV-Z](?:-?[3-9B-DF-HJ-NP-TV-Z]){7,}"
_ID_OR_KEY = "[0-9a-f]{8}(?:-?[0-9a-f]{4}){6,}"
_SECRET = re.compile(rf"\b(?:{_ID_OR_KEY}|{_CODE})\b", re.IGNORECASE)


class DiscreetFormatter(logging.Formatter):
    """Names a page by its route, and blanks any code, key or id that an error quotes."""

    def format(self, record: logging.LogRecord) -> str:
        if request := getattr(record, "request", None):
            match = request.resolver_match
            page = f"/{match.route}" if match else "(before routing)"
            record = copy(record)
            record.msg = "%s on %s %s"
            record.args = getattr(record, "status_code", "Fault"), request.method, page
        return _SECRET.sub("[hidden]", super().format(record))
