"""Lesson links, classes and results."""
