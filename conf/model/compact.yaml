# @package _global_
defaults:
  - override /optimizer: muon

model:
  name: compact
  widths: [32, 48, 64, 96]  # channels at 1/4, 1/8, 1/16 and 1/32
  depths: [1, 1, 2, 2]
  pretrained: false

schedule:
  average: 0.125
