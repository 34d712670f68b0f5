"""The edge where Hydra composes configs and jobs are started."""
