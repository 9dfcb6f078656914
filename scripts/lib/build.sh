# shellcheck shell=bash
# Setting up and building. Sourced by the scripts beside this folder; all output is on stderr.
#   TABLIER_SETUP=apt|conda|none  chooses the route; by default apt where it works, else conda
#   TABLIER_CMAKE="-DKEY=VALUE …" is passed to CMake

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

build_packages=(
  g++ cmake ninja-build pkg-config python3
  libeigen3-dev libspdlog-dev libcli11-dev doctest-dev libtomlplusplus-dev nlohmann-json3-dev
  libicu-dev libsqlite3-dev libcpp-httplib-dev libcmark-gfm-dev libcmark-gfm-extensions-dev
  libhwy-dev libzip-dev libzstd-dev libopenmpi-dev openmpi-bin
)
# Without an optimised BLAS beside it, LibTorch trains many times slower.
[[ ${TABLIER_CMAKE:-} != *TABLIER_TRAIN=ON* ]] || build_packages+=(libopenblas0-openmp libtorch-dev)
[[ ${TABLIER_CMAKE:-} != *TABLIER_PYTHON=ON* ]] ||
  build_packages+=(python3-dev pybind11-dev python3-numpy python3-pytest)

# Puts conda's tools and libraries first, if that route was taken.
use_environment() {
  [[ -f $root/.env/made-from.yml && ${TABLIER_SETUP:-conda} == conda ]] || return 0
  export PATH="$root/.env/bin:$PATH" CMAKE_PREFIX_PATH="$root/.env" CXX="$root/.env/bin/c++"
  export PKG_CONFIG_PATH="$root/.env/lib/pkgconfig:$root/.env/share/pkgconfig"
}

# The Python that the set-up installed packages for, which need not be the first on PATH.
python_program() {
  if [[ ${TABLIER_SETUP:-} == none || ${CMAKE_PREFIX_PATH:-} == "$root/.env" ]]; then
    command -v python3
  else
    echo /usr/bin/python3
  fi
}

set_up() {
  case ${TABLIER_SETUP:-} in
    none) ;;
    apt) install_packages "${build_packages[@]}" || die "apt could not install the packages" ;;
    conda) install_environment "$root/.env" "$root/environment.yml" ;;
    "")
      if [[ -d $root/.env ]] || ! command -v dpkg-query >/dev/null ||
        ! install_packages "${build_packages[@]}"; then
        install_environment "$root/.env" "$root/environment.yml"
      fi
      ;;
    *) die "TABLIER_SETUP is \"$TABLIER_SETUP\"; it takes apt, conda or none" ;;
  esac
}

# build PRESET TARGET...: does nothing, and says nothing, when all is built.
build() {
  local preset=$1 folder=$root/build wanted options lock
  shift
  [[ $preset == release ]] || folder+=-$preset
  mkdir -p "$folder"
  exec {lock}>"$folder/.lock"
  flock "$lock"
  wanted="$root ${build_packages[*]} ${TABLIER_SETUP:-} ${TABLIER_CMAKE:-}"
  if [[ ! -f $folder/build.ninja || ! -f $folder/.set-up || $(<"$folder/.set-up") != "$wanted" ]] ||
    ! (use_environment && command -v ninja >/dev/null); then
    set_up
    use_environment
    read -ra options <<<"${TABLIER_CMAKE:-}"
    [[ ${options[*]} != *TABLIER_PYTHON=ON* ]] ||
      options=("-DPython_EXECUTABLE=$(python_program)" "${options[@]}")
    say "configuring the $preset build"
    (cd "$root" && cmake --preset "$preset" --fresh --log-level=WARNING "${options[@]}") >&2
    printf '%s' "$wanted" >"$folder/.set-up"
  fi
  use_environment
  # Ninja's default of two jobs more than there are cores is slower, as each job is large.
  NINJA_STATUS='[%f/%t] ' ninja -C "$folder" -j "$(nproc)" "$@" </dev/null |
    { grep --line-buffered -vE '^ninja: (Entering|no work)|Re-checking globbed' || true; } >&2
  exec {lock}>&-
}
