# shellcheck shell=bash
# Building with Clang's sanitizers. Sourced by the scripts beside this folder.

# shellcheck source=scripts/lib/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/build.sh"

# build_sanitized PRESET TARGET...
build_sanitized() {
  command -v clang++-19 >/dev/null && [[ -d $(clang++-19 --print-resource-dir)/lib ]] ||
    install_packages clang-19 libclang-rt-19-dev ||
    die "this needs Debian's clang-19 and libclang-rt-19-dev, and apt could not install them"
  local wishes="-DCMAKE_CXX_COMPILER=clang++-19 -DTABLIER_TRAIN=OFF -DTABLIER_PYTHON=OFF"
  # scripts/lint answers for Clang's warnings, and knows which are the standard library's fault.
  wishes+=" -DTABLIER_WERROR=OFF"
  [[ $1 == thread ]] || wishes+=" -DTABLIER_FUZZ=ON"
  TABLIER_CMAKE="${TABLIER_CMAKE:-} $wishes" build "$@"
}

# fuzz_target TARGET FOLDER FLAG...: prints one line, or libFuzzer's report if it finds a fault.
# FOLDER, which is in a build's folder, keeps the corpus, the log and the input at fault.
fuzz_target() {
  local target=$1 folder=$2 program=${2%/*}/bin/fuzz
  shift 2
  mkdir -p "$folder/$target"
  if "$program" "$target" "$folder/$target" -timeout=60 -malloc_limit_mb=256 \
    -artifact_prefix="$folder/$target-" "$@" >"$folder/$target.log" 2>&1; then
    printf '%-20s%s\n' "$target" "$(tail -n 1 "$folder/$target.log")"
  else
    grep -vE '^#[0-9]+\s+(NEW|REDUCE|pulse)' "$folder/$target.log" | tail -n 80 >&2
    say "error: $target has a fault; repeat it with ${program#"$root"/} $target FILE"
    return 1
  fi
}

# on_all_cores FUNCTION: calls it with each line of the input, and fails if any call does.
on_all_cores() {
  export root
  export -f "${1?}" fuzz_target say
  # shellcheck disable=SC2016 # The inner shell expands it.
  xargs -d '\n' -P "$(nproc)" -n 1 bash -c "$1"' "$0"'
}

# Symbols for the reports; and a trace of every allocation would cost more than the tests do.
export PATH="$PATH:/usr/lib/llvm-19/bin" UBSAN_OPTIONS=${UBSAN_OPTIONS:-print_stacktrace=1}
export ASAN_OPTIONS=${ASAN_OPTIONS:-malloc_context_size=2}
