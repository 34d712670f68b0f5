name: unet
width: 64
batch_norm: false  # the paper has none
pretrained: false
