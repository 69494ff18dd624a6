# shellcheck shell=bash
# What the scripts share. They source it; it is not a command.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Selects the preset of CMakePresets.json that `configure` and `run_tests` use.
select_preset() {
  preset=$1 build=$root/build-$1
}
select_preset release

# shellcheck disable=SC2034
clang_version=22
# The compiler and CMake are not installed, because Debian's may be too old. `configure` reports a version that is.
library_packages=(ninja-build libeigen3-dev nlohmann-json3-dev)
# shellcheck disable=SC2034
test_packages=("${library_packages[@]}" abigail-tools libgtest-dev libgmock-dev libopenmpi-dev openmpi-bin pkg-config python3)

# Installs those of the named Debian packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not a Debian system, so these packages are assumed to be there: $*" >&2
    return
  fi
  local missing=() as_root=() package
  for package; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}"
  # Steps of CI run side by side, and apt fails rather than waits.
  flock "$root/scripts" "${as_root[@]}" apt-get update -qq
  flock "$root/scripts" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Puts Debian's own libstdc++ and libgcc_s into the named directory. In LD_LIBRARY_PATH, they hide the newer ones that the
# compiler has installed.
download_debian_runtime() (
  mkdir "$1"
  cd "$1"
  apt-get download -qq libstdc++6 libgcc-s1
  for package in *.deb; do dpkg-deb --extract "$package" packages; done
  find packages -name 'lib*.so.[0-9]' -exec cp -t . {} +
)

# Installs into a Python environment, which it makes if need be. Takes its directory, then arguments for pip.
install_python_packages() {
  [[ -x $1/bin/python ]] || python3 -m venv "$1"
  "$1/bin/python" -m pip install --quiet --disable-pip-version-check "${@:2}"
}

# Takes further CMake options.
# shellcheck disable=SC2120
configure() {
  cmake -S "$root" --preset "$preset" --log-level=NOTICE "$@"
}

# Runs clang-tidy on each path of its NUL-separated input, with the libstdc++ of the default GCC. Takes further options.
run_clang_tidy() {
  xargs -0 -n 1 -P "$(nproc)" "clang-tidy-$clang_version" --quiet \
    --extra-arg="--gcc-install-dir=$(dirname "$(gcc -print-libgcc-file-name)")" "$@" 2>&1 |
    sed '/^[0-9]* warnings\? generated\.$/d'
}

# Takes further CTest options.
run_tests() {
  ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
}
