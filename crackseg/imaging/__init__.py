"""The one reader and writer of photos and masks."""
