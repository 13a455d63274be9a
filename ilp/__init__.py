"""Duality: inductive logic programming, PP attachment and sense tagging."""
