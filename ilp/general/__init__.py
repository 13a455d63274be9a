"""Tasks in Aleph's format, with any Prolog as their background."""
