"""From a mask and its photo to lengths and widths."""
