name: muon
lr: 0.02
adam_lr: 0.005  # biases, norms and the last layer
momentum: 0.9
weight_decay: 0.1
