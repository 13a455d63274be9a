"""The Python interface. `ilp` exports its names, and docs/python.md describes them."""
