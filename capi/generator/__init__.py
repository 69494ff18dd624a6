"""Reads the spec of the C ABI and writes everything that follows from it."""
