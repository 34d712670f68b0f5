name: fcn
encoder: resnet34
pretrained: true
