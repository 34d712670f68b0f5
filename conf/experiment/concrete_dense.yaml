# @package _global_
# The concrete paper's network, trained as its baseline is.
defaults:
  - concrete_parallel
  - override /model: dense_deeplabv3plus
