defaults:
  - _self_
  - data: default
  - loss: bce_dice
  - optimizer: adamw
  - model: compact
  - trainer: default
  - logger: tensorboard
  - search: null
  - experiment: null
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

seed: 0
minutes: null
keep_epochs: []
keep_steps: []
int8: true  # try an int8 graph, and keep it if validation allows
test: true  # score the test split, once, at the end

schedule:
  warmup: 0.03  # the share of the run over which the rate rises
  decay: 0.7  # the share, at the end, over which it falls to zero
  average: 0.0  # the model is the mean of the weights over about this share of the latest steps
  fine_tune: 0.3  # multiplies the rate under --from

postprocess:
  threshold: null  # chosen on validation photos
  opening: 0
  closing: null  # none, or under --from that model's
  min_length: null  # chosen on validation photos

hydra:
  output_subdir: null
  job:
    name: crackseg
  sweep:
    # Through the environment, because an override could not spell every path.
    dir: ${oc.env:CRACKSEG_SWEEP_DIR}
    subdir: .
