name: smp
architecture: unet
encoder: tu-resnet34
pretrained: true
options: {}  # for smp.create_model, as in +model.options.decoder_attention_type=scse
