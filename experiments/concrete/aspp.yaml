# The concrete paper's comparison, small enough for a CPU.
train_on: {DeepCrack: ../../data/deepcrack}
methods:
  Parallel ASPP: [experiment=concrete_parallel]
  Dense ASPP: [experiment=concrete_dense]
common:
  - model.encoder=mobilenetv3_small_100.lamb_in1k
  - model.width=32
  - data.tile=384
  - data.tiles_per_epoch=400
  - trainer.max_steps=2200
  - trainer.precision=auto
  - test=false
seeds: [0, 1, 2]
baseline: Parallel ASPP
score: miou
columns: [precision, recall, f1, miou, ods, weights, flops]
