# shellcheck shell=bash
# The tools that check the web page; the page itself needs none. Sourced after build.sh.

# Installs Node.js if it is missing, and the packages of package-lock.json if they have changed.
install_web_tools() {
  if ! command -v node >/dev/null || ! command -v npm >/dev/null; then
    install_packages nodejs npm || die "this needs Node.js 20 or later, with npm"
  fi
  cmp -s package-lock.json node_modules/made-from.json && return 0
  say "about to install the packages of package-lock.json in node_modules"
  npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2
  cp package-lock.json node_modules/made-from.json
}

# Sets TABLIER_CHROMIUM and TABLIER_PROGRAM, installing and building them unless they are given.
prepare_browser_and_program() {
  install_web_tools
  if [[ -z ${TABLIER_CHROMIUM:-} && -z ${TABLIER_FIREFOX:-} ]]; then
    command -v chromium >/dev/null || install_packages chromium fonts-dejavu-core ||
      die "apt could not install Chromium; set TABLIER_CHROMIUM to the path of one"
    TABLIER_CHROMIUM=$(command -v chromium)
  fi
  if [[ -z ${TABLIER_PROGRAM:-} ]]; then
    build release programs
    TABLIER_PROGRAM=$PWD/build/bin/tablier
  fi
  export TABLIER_CHROMIUM TABLIER_PROGRAM
}
