"""Finding labelled photos, reading their labels, splitting and auditing them."""
