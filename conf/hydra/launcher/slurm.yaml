# A job array, with one task a node: it starts a process for each of the node's GPUs.
defaults:
  - submitit_slurm
  - _self_

nodes: ${trainer.num_nodes}
tasks_per_node: 1
gres: gpu:${trainer.devices}
cpus_per_task: 8
mem_gb: 32
timeout_min: 240
max_num_timeout: 100  # a job that runs out of time is queued again and resumes
additional_parameters:
  requeue: true  # and so is one that is pre-empted
