"""Writes the regular part of the Python module from capi/spec."""
