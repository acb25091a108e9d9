"""Typed lines, keys, options and board files, turned into commands and settings."""
