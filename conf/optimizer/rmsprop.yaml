name: rmsprop
lr: 1.0e-4  # momentum makes each step ten times as long
weight_decay: 1.0e-8
momentum: 0.9
