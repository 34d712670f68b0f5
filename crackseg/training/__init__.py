"""Training a network and exporting it. `job` is the way in."""
