#!/usr/bin/env bash
# Five training runs that differ only in their seed, in DIR/seed-1 to DIR/seed-5.
#   sbatch examples/slurm/seed-array.sh GAME DIR [MINUTES]
# Submit it from the top of a built checkout. It needs no MPI.
# If a job ends early, the same command goes on from that run's last checkpoint.

#SBATCH --job-name=tablier-seeds
#SBATCH --array=1-5
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=8
#SBATCH --mem=4G
#SBATCH --time=02:00:00
#SBATCH --signal=B:TERM@120
#SBATCH --requeue

set -euo pipefail
game=${1:?give a game, such as dames}
folder=${2:?give a folder for the runs}
minutes=${3:-110}
seed=$SLURM_ARRAY_TASK_ID

mkdir -p "$folder"
# With exec, Slurm's warning signal reaches the run, which saves and stops.
exec build/bin/tablier train "$game" --out "$folder/seed-$seed" --seed "$seed" --minutes "$minutes"
