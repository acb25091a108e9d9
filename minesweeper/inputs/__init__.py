"""Typed lines, keys and options, turned into commands and settings."""
