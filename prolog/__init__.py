"""The Prolog sources."""
