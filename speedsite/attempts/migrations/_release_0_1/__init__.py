"""Turns the attempts of release 0.1 into the tables of `0002_seats` and its fellows.

Frozen: it imports nothing else of the site, and must not follow later changes to it.
"""
