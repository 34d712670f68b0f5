name: bce_dice
dice_weight: 1.0
