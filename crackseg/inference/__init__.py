"""From a photo to its mask: the model folder, tiling, runtimes and clean-up."""
