name: wandb
project: crackseg
entity: null
offline: false
