# shellcheck shell=bash
# What .ci/release and tests/release/run take from Debian's packages: their files and their licences.

# unpack_packages ARCHITECTURE FOLDER PACKAGE...
# This installs nothing. It keeps package lists of its own, so the machine's apt stays as it was.
unpack_packages() (
  architecture=$1 folder=$2
  shift 2
  state=${root:?}/build/packaging/apt-$architecture
  apt=(apt-get -qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture"
    -o Dir::State="$state" -o Dir::State::status=/dev/null -o Dir::Cache="$state")
  rm -rf "$state/downloads"
  mkdir -p "$state"/{lists/partial,downloads} "$folder"
  cd "$state/downloads" || exit
  "${apt[@]}" update </dev/null >&2
  "${apt[@]}" download "$@" </dev/null >&2
  for package in *.deb; do
    dpkg-deb --extract "$package" "$folder"
  done
)

# licences_of PACKAGE...
# This prints each installed package's copyright file, and then the standard licences that they cite.
licences_of() {
  local package name notices=()
  echo "Kavade contains code from the Debian packages below. Each notice covers a whole package, of"
  echo "which Kavade may use only a part. The standard licences that they cite are at the end."
  for package in "$@"; do
    notices+=("/usr/share/doc/$package/copyright")
    printf '\n==> %s <==\n\n' "$package"
    cat "${notices[-1]}"
  done
  grep -ohP 'common-licenses/\K[\w.-]*\w' "${notices[@]}" | sort -u | while read -r name; do
    printf '\n==> %s <==\n\n' "$name"
    cat "/usr/share/common-licenses/$name"
  done
}
