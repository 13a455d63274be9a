"""Prolog terms, their text, and the way to SWI-Prolog."""
