# Snakemake applies this profile by itself.
show-failed-logs: true
# The jobs are short and alike, so solving an integer program to order them only costs time.
scheduler: greedy
# What a killed run left half written is made again.
rerun-incomplete: true
# Jobs that compute take a processor's share of this, so `--cores 8` does not crowd a smaller machine.
resources:
  machine: 1000
