defaults:
  - _self_
  - data: default
  - loss: bce_dice
  - optimizer: adamw
  - schedule: linear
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
early_stopping: null  # end after this many validations in a row without a better F1
int8: null  # try an int8 graph, and keep it if validation allows; yes, except in a sweep
test: true  # score the test split, once, at the end
teacher_weight: 0.5  # under --teacher: its share of the target where a photo has labels
anchor_weight: null  # the price of new false alarms when fine-tuning on few photos; 0 for none
side_weight: 1.0  # of the loss on each further output of the network

# Lightning's or your own, as in +callbacks.Timer.duration=00:08:00:00
callbacks: {}

postprocess:
  threshold: null  # chosen on validation photos
  opening: 0
  closing: null  # none, or under --from that model's
  min_length: null  # chosen on validation photos
  scales: null  # factors to shrink the photo by for wide gaps, as [4,16]; chosen likewise
  min_confidence: null  # a crack below it is only possible; chosen likewise
  verifier: null  # a timm encoder to give a second opinion; under --from that model's, unless false
  flips: false  # predict the mean over the photo and its three mirror images
  zooms: [1]  # and over copies that are resized by these factors, as [0.5,1]

# For the settings that are null because they depend on others.
fallback:
  epochs: 60  # where neither epochs, steps nor minutes end the run
  most_scenes: 0.5  # the largest data.scenes that --from takes over
  anchor_weight: 3.0  # under --from, unless the network is a variant
  sweep_int8: false  # quantising takes longer than a short job

# Paths come through the environment, because an override could not spell every one.
hydra:
  searchpath: ["file://${oc.env:CRACKSEG_CONFIG_DIR}"]
  output_subdir: null
  job:
    name: crackseg
  sweep:
    dir: ${oc.env:CRACKSEG_SWEEP_DIR}
    subdir: .
