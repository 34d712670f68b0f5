name: tversky
alpha: 0.3  # false alarms
beta: 0.7  # misses
