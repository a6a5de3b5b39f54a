"""The kinds of step. Each knows how to judge an answer and how to hint."""
