# One recipe for two hours.
train_on: {DeepCrack: ../../data/deepcrack}
methods:
  U-Net on ConvNeXt-atto:
    - model=smp
    - model.encoder=tu-convnext_atto.d2_in1k
    - +model.options.decoder_channels=[96,64,32,16,8]
    - data.batch_size=4
    - optimizer=muon
    - optimizer.lr=0.01
    - schedule.encoder_factor=0.2
    - schedule.average=0.125
common:
  - minutes=120
  - data.tiles_per_epoch=1600
  - postprocess.flips=true
  - postprocess.zooms=[0.5,1]
  - test=false
score: ods
columns: [ods, f1, precision, recall, miou, ois, ap, weights]
