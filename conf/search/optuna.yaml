# @package _global_
search:
  trials: 20
  at_once: 1  # trials handed to the launcher together
  # Hydra's sweep syntax. Sweeps on the command line replace this list.
  space:
    - optimizer.lr=tag(log,interval(0.0003,0.05))
    - optimizer.weight_decay=tag(log,interval(0.001,0.2))
    - data.crack_share=interval(0.3,0.9)
    - loss=choice(bce_dice,dice,tversky)

test: false  # a search must not see test scores
