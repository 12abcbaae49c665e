# shellcheck shell=bash
# Set-up for samples/run, tests/run and .ci/run, which source this file. It prints only to standard
# error, so that a program's own output can be piped.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

program_packages=(g++ cmake ninja-build pkg-config tao-pegtl-dev libcli11-dev nlohmann-json3-dev
  libfmt-dev libutf8proc-dev libncurses-dev zlib1g-dev libzstd-dev liblemon-dev lowdown
  libminizip-dev libexpat1-dev libseccomp-dev libmd-dev python3-dev pybind11-dev gettext)
webassembly_packages=(clang-19 lld-19 libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32 wasi-libc)

has_header() { "${CXX:-c++}" -std=c++20 -E -x c++ - <<<"#include <$1>" >/dev/null 2>&1; }

# Off Debian, we can only look for what each package would give.
seems_present() {
  case $1 in
    g++) command -v "${CXX:-c++}" ;;
    ninja-build) command -v ninja ;;
    tao-pegtl-dev) has_header tao/pegtl/version.hpp ;;
    libcli11-dev) has_header CLI/Version.hpp ;;
    nlohmann-json3-dev) has_header nlohmann/json_fwd.hpp ;;
    libfmt-dev) has_header fmt/format.h ;;
    libutf8proc-dev) pkg-config --exists libutf8proc ;;
    libncurses-dev) pkg-config --exists ncursesw ;;
    zlib1g-dev) has_header zlib.h ;;
    liblemon-dev) has_header lemon/matching.h ;;
    libzstd-dev) pkg-config --exists libzstd ;;
    libminizip-dev) pkg-config --exists minizip ;;
    libexpat1-dev) pkg-config --exists expat ;;
    libseccomp-dev) pkg-config --exists libseccomp ;;
    libmd-dev) pkg-config --exists libmd ;;
    gettext) command -v msgfmt ;;
    bubblewrap) command -v bwrap ;;
    python3-dev) command -v python3-config ;;
    pybind11-dev) pkg-config --exists pybind11 ;;
    libc++-19-dev-wasm32 | libclang-rt-19-dev-wasm32 | wasi-libc)
      clang++-19 --target=wasm32-wasi -E -x c++ - <<<"#include <string>" ;;
    *) command -v "$1" ;;
  esac >/dev/null 2>&1
}

install_missing() {
  local package missing=() as_root=()
  if ! command -v dpkg-query >/dev/null; then
    for package in "$@"; do
      seems_present "$package" || missing+=("$package")
    done
    ((${#missing[@]} == 0)) ||
      echo "This is not Debian, so nothing is installed. Missing, by Debian's names: ${missing[*]}" >&2
    return 0
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

install_npm() { command -v npm >/dev/null || install_missing nodejs npm; }

install_page_tools() {
  install_npm
  local folder
  for folder in "$root/src/page" "$root/tests/browser"; do
    [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
      npm ci --prefix "$folder" --no-audit --no-fund --loglevel error </dev/null >&2
  done
}

# configure FOLDER [CMAKE ARGUMENT...]
configure() {
  local folder=$1 generator=(-G Ninja)
  shift
  [[ ! -f $folder/CMakeCache.txt ]] || generator=()
  cmake -S "$root" -B "$folder" "${generator[@]}" -DCMAKE_UNITY_BUILD=ON "$@" </dev/null
}

# build FOLDER [CMAKE ARGUMENT...]: silent unless it fails.
build() {
  local folder=$1
  mkdir -p "$folder"
  [[ -f $folder/build.log ]] || echo "Building in ${folder#"$root"/}; this takes some minutes" >&2
  (
    flock 9
    { configure "$@" && cmake --build "$folder" -j "$(nproc)" </dev/null; } >"$folder/build.log" 2>&1 ||
      { tail -n 60 "$folder/build.log" >&2 && exit 2; }
  ) 9>"$folder/build.lock"
}

# run_tests FOLDER [CTEST ARGUMENT...]
run_tests() { ctest --test-dir "$@" --parallel "$(nproc)" --output-on-failure --no-tests=error; }

# build_with_page FOLDER
build_with_page() {
  install_missing "${program_packages[@]}" "${webassembly_packages[@]}"
  install_npm
  [[ -d $1/core-wasm ]] || echo "Building the page; this takes a minute or two" >&2
  build "$1" -DKAVADE_PAGE=ON
}

# Builds the program alone, unless that folder has had the page before.
build_program() {
  local page=(-DKAVADE_PAGE=OFF)
  [[ ! -d $root/build/core-wasm ]] || page=()
  install_missing "${program_packages[@]}"
  build "$root/build" "${page[@]}"
  [[ -x $root/build/kavade ]] || { grep -A2 'CMake Warning' "$root/build/build.log" >&2; exit 2; }
}
