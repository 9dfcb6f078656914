#!/usr/bin/env bash
# One training run over several nodes: every rank plays, and rank 0 learns.
#   sbatch examples/slurm/large-run.sh GAME DIR [SEED [MINUTES]]
# Submit it from the top of a built checkout, on a file system that all the nodes see.
# If the job ends early, the same command goes on from the run's last checkpoint.

#SBATCH --job-name=tablier
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=32
#SBATCH --mem=16G
#SBATCH --time=12:00:00
#SBATCH --signal=TERM@120
#SBATCH --requeue

set -euo pipefail
game=${1:?give a game, such as dames}
folder=${2:?give a folder for the run}
seed=${3:-1}
minutes=${4:-700}

# "srun --mpi=list" shows what your cluster offers.
srun --mpi="${SLURM_MPI_TYPE:-pmix}" --cpus-per-task="$SLURM_CPUS_PER_TASK" \
  build/bin/tablier train "$game" --out "$folder" --seed "$seed" --minutes "$minutes" \
  --config configs/large.toml
