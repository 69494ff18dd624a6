#!/usr/bin/env bash
# Runs a fuzz target from its seeds. Further arguments are libFuzzer's, such as -max_total_time=600.
# New inputs go to PROGRAM.corpus, and an input that fails to PROGRAM.crash-HASH or the like.
# Usage: run.sh PROGRAM [OPTION...]
set -euo pipefail

program=$(realpath "$1")
name=${program##*/fuzz_}
here=$(dirname "$(realpath "$0")")
# Naming new functions, weighing rare features and looking for leaks after each input, not only at the end, would each
# take longer than the runs themselves.
export ASAN_OPTIONS=malloc_context_size=4:${ASAN_OPTIONS-}
options=(-print_funcs=0 -entropic=0 -detect_leaks=0)
options+=(-timeout=30 -print_final_stats=1 -close_fd_mask=3 "-artifact_prefix=$program." "${@:2}" "$program.corpus")
if [[ -e $here/$name.dict ]]; then options+=("-dict=$here/$name.dict"); fi
if [[ -e $here/corpus/$name ]]; then options+=("$here/corpus/$name"); fi
mkdir -p "$program.corpus"
exec "$program" "${options[@]}"
