# Ten minutes with the default settings, and with the two changes that held-out photos favoured.
train_on: {DeepCrack: ../../data/deepcrack}
methods:
  Default: []
  Scenes and zooms: [data.scenes=0.12, data.augment.colour=1.6, 'postprocess.zooms=[0.5,1]']
  From the bundled model:
    from: bundled
    settings:
      - data.scenes=0.12
      - data.augment.colour=1.6
      - postprocess.zooms=[0.5,1]
      - postprocess.closing=0
      - postprocess.verifier=false
      - schedule.fine_tune=0.5
      - anchor_weight=0
# `train` alone quantises, and a study only on request.
common: [minutes=10, int8=true, test=false]
seeds: [0, 1, 2]
