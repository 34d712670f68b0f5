"""Generated photos with exact labels."""
