#!/usr/bin/env bash
# Sets up a Python environment in .venv and hands over to it. docs/build.md says what happens next.
set -euo pipefail

usage="Usage: ./build.sh [COMMAND] [ARGUMENTS]

  (none)   build dist/site/ and dist/spider.html
  play     build, serve on this machine and open a browser
  serve    run the results service together with the site
  test     run the tests; arguments go to pytest
  check    run the linters and type checkers
  bench    run the benchmarks: all, or one of browser, solver, grading, review, puzzles, history, service and build
  run      run any command in the environment"

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
venv=$root/.venv

fail() {
  echo "build.sh: $1" >&2
  exit "${2:-1}"
}

find_python() {
  for name in python3 python3.14 python3.13 python3.12 python3.11; do
    "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo "$name" && return
  done
  fail "Python 3.11 or newer is needed, and none is on the PATH."
}

# Installs the project with the named extras, unless that was done since the pins or the solver's core last changed.
set_up() {
  local pins=$root/builder/pins/constraints.txt stamp=$venv/installed-${1:-base} wanted python
  wanted=$(echo "$root" && cat "$root/pyproject.toml" "$pins" && cat "$root"/{game/spider/solver,builder}/core/*.py | cksum)
  if ! "$venv/bin/python" -c '' 2>/dev/null || [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
    echo "Installing the Python packages…" >&2
    if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
      python=$(find_python) || exit
      "$python" -m venv --clear "$venv" >/dev/null ||
        fail "Python could not make an environment; on Debian and Ubuntu, install python3-venv."
    fi
    "$venv/bin/python" -m pip install --quiet --constraint "$pins" --editable "$root${1:+[$1]}" >&2 ||
      fail "pip could not install the Python packages, for the reason above."
    echo "$wanted" >"$stamp"
  fi
  export PATH=$venv/bin:$PATH
}

case ${1:-} in
  -h | --help | help) echo "$usage" ;;
  "" | -*) set_up && exec spider build --out "$root/dist" "$@" ;;
  play) set_up && exec spider play --out "$root/dist" "${@:2}" ;;
  serve) set_up server && exec spider "$@" ;;
  test)
    unset PYTHONDONTWRITEBYTECODE # the tests start Python many times
    set_up server,dev && cd "$root" && exec python -m pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder "${@:2}"
    ;;
  check) set_up server,dev && cd "$root" && exec python -m spider.builder.checks "${@:2}" ;;
  bench) set_up server,dev && cd "$root" && exec python -m tests.bench "${@:2}" ;;
  run) set_up server,dev && exec "${@:2}" ;;
  *) fail "There is no command \"$1\"."$'\n\n'"$usage" 2 ;;
esac
