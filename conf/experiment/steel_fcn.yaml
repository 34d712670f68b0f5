# @package _global_
# The steel paper's comparison, trained as its U-Net is.
defaults:
  - steel_unet
  - override /model: fcn

model:
  pretrained: false
