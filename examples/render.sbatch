#!/usr/bin/env bash
# Renders a result set as a Slurm job array, one shard for each task. Submit it again to resume.
# usage: sbatch --array=1-16 examples/render.sbatch INPUT FOLDER [RENDER-OPTION...]
# To redo only some tasks, keep their number: SHARDS=16 sbatch --array=3,7 ...
#SBATCH --job-name=mondrian
#SBATCH --array=1-16
#SBATCH --cpus-per-task=4
#SBATCH --mem=1G
#SBATCH --time=00:30:00
set -euo pipefail
input=$1 out=$2
shift 2

exec "${MONDRIAN:-mondrian}" render "$input" --output "$out/" --skip-existing \
    --shard "$SLURM_ARRAY_TASK_ID/${SHARDS:-$SLURM_ARRAY_TASK_MAX}" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
    --manifest "$out/shard-$SLURM_ARRAY_TASK_ID.jsonl" "$@"
