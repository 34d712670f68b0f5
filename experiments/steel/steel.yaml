# The steel paper's comparisons of optimizers and of networks, small enough for a CPU.
train_on: {Bridges: ../../data/bridges}
methods:
  U-Net, RMSprop 1e-5: [model.width=8, model.batch_norm=true, optimizer.lr=1e-5]
  U-Net, RMSprop 1e-4: [model.width=8, model.batch_norm=true, optimizer.lr=1e-4]
  U-Net, RMSprop 1e-3: [model.width=8, model.batch_norm=true, optimizer.lr=1e-3]
  U-Net, Adam 1e-4:
    [model.width=8, model.batch_norm=true, optimizer=adam, ~optimizer.momentum, optimizer.lr=1e-4]
  U-Net, Adam 1e-3:
    [model.width=8, model.batch_norm=true, optimizer=adam, ~optimizer.momentum, optimizer.lr=1e-3]
  U-Net, Adam 1e-2:
    [model.width=8, model.batch_norm=true, optimizer=adam, ~optimizer.momentum, optimizer.lr=1e-2]
  FCN, RMSprop 1e-4: [experiment=steel_fcn, model.encoder=resnet18, optimizer.lr=1e-4]
common:
  - experiment=steel_unet
  - data.tile=128
  - data.batch_size=16
  - trainer.max_epochs=7
  - keep_epochs=[1,2,4]
  - schedule.average=0.25
  - schedule.decay=0.4
  - trainer.precision=auto
  - test=false
seeds: [0, 1, 2]
baseline: U-Net, RMSprop 1e-4
crack_tiles: 256
score: image_miou
columns: [image_precision, image_recall, image_f1, image_miou, f1]
