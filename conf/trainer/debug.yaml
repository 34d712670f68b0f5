# A few steps through every stage.
defaults:
  - default
  - _self_

max_epochs: 1
limit_train_batches: 3
