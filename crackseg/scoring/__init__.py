"""Pixel counts, scores and intervals."""
