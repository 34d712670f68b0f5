name: focal
alpha: 0.5  # the weight of crack pixels
gamma: 2.0
