# The training time that each network needs for a test F1 of 0.83.
train_on: {DeepCrack: ../../data/deepcrack}
methods:
  Compact, 1 min: [minutes=1]
  Compact, 2 min: [minutes=2]
  Compact, 4 min: [minutes=4]
  Compact, 8 min: [minutes=8]
  # If validation prefers another of these three rates, the U-Net's other lengths need it too.
  U-Net, 10 min: [minutes=10, model=smp, data.batch_size=4, optimizer.lr=5e-4]
  U-Net, 10 min, lower rate: [minutes=10, model=smp, data.batch_size=4, optimizer.lr=2e-4]
  U-Net, 10 min, higher rate: [minutes=10, model=smp, data.batch_size=4, optimizer.lr=1.5e-3]
  U-Net, 5 min: [minutes=5, model=smp, data.batch_size=4, optimizer.lr=5e-4]
  U-Net, 20 min: [minutes=20, model=smp, data.batch_size=4, optimizer.lr=5e-4]
  U-Net, 40 min: [minutes=40, model=smp, data.batch_size=4, optimizer.lr=5e-4]
common: [test=false]
baseline: U-Net, 40 min
columns: [minutes, steps, val_f1, f1, ods]
