defaults:
  - deeplabv3plus
  - _self_

name: dense_deeplabv3plus
