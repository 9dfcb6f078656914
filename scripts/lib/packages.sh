# shellcheck shell=bash
# Installing Debian's packages. Sourced by the scripts beside this folder.

say() { printf 'tablier: %s\n' "$*" >&2; }

die() {
  say "error: $*"
  exit 1
}

# Prints those of the packages that are not installed.
missing_packages() {
  local package
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      echo "$package"
  done
}

# Whether apt is here and we may use it: as root, or through sudo, which may ask on a terminal.
may_use_apt() {
  command -v apt-get >/dev/null || return 1
  ((EUID == 0)) && return 0
  command -v sudo >/dev/null || return 1
  sudo -n true 2>/dev/null || { [[ -t 0 ]] && sudo -v; }
}

apt_get() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@")
  if ((EUID == 0)); then "${command[@]}"; else sudo "${command[@]}"; fi </dev/null >&2
}

# Installs those of the packages that are missing. Fails if apt can't.
install_packages() {
  local missing
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} == 0)) && return 0
  say "about to install with apt: ${missing[*]}"
  may_use_apt || return 1
  apt_get update || say "apt could not update its lists; trying with those that it has"
  apt_get install -y --no-install-recommends -o Dpkg::Use-Pty=0 "${missing[@]}"
}

# Makes or updates the conda-forge environment in the folder $1 from the file $2.
install_environment() {
  local prefix=$1 file=$2 tool
  cmp -s "$file" "$prefix/made-from.yml" && return 0
  tool=$(command -v micromamba || command -v mamba || command -v conda) ||
    die "this needs either apt with root's rights, or one of micromamba, mamba and conda on PATH"
  say "about to install the conda-forge packages of ${file##*/} in $prefix"
  rm -rf "$prefix"
  "$tool" env create --yes --quiet --prefix "$prefix" --file "$file" >&2
  cp "$file" "$prefix/made-from.yml"
}
