# shellcheck shell=bash
# shellcheck disable=SC2034 # The scripts that source this use its variables.
# What the scripts share. Each works from the top of the checkout, wherever it is called from.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Debian packages. "command:package" is satisfied by that command, however it was installed.
build_needs=(
  c++:g++ cmake:cmake ninja:ninja-build ccache:ccache pkg-config:pkg-config esbuild:esbuild
  libboost-dev libcli11-dev libfmt-dev libicu-dev libncurses-dev libpq-dev libqrcodegencpp-dev libspdlog-dev
  curl-config:libcurl4-openssl-dev libsqlite3-dev libssl-dev libturbojpeg0-dev libxxhash-dev nlohmann-json3-dev
  dpkg-shlibdeps:dpkg-dev file:file # For cpack.
)
clang_needs=(clang++:clang ld.lld:lld libclang-rt-dev libgmock-dev libgtest-dev) # For every preset but release.

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$*"
  exit 1
}

has_command() { command -v "$1" >/dev/null; }

has_package() {
  # Debian's versioned Boost packages conflict with the plain one, and serve as well.
  if [[ $1 == libboost-dev && -e /usr/include/boost/beast.hpp ]]; then return 0; fi
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# Installs those of the needs that are missing. Without apt it can only name them.
install_missing() {
  local need missing=()
  for need in "$@"; do
    if [[ $need == *:* ]]; then has_command "${need%%:*}" || missing+=("${need#*:}"); else
      has_package "$need" || missing+=("$need")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  if ! has_command apt-get; then
    say "This is not Debian or Ubuntu, so nothing is installed for you. If the next step fails, install your"
    say "system's equivalents of: ${missing[*]}"
    return 0
  fi
  ((EUID == 0)) || has_command sudo ||
    die "Some packages are missing, and there is no sudo. As root: apt-get install ${missing[*]}"
  say "Installing$( ((EUID == 0)) || echo " with sudo"): ${missing[*]}"
  update_package_lists
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null ||
    die "Could not install: ${missing[*]}"
}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# One unreachable repository fails the update, though the packages may all be in the others.
update_package_lists() {
  as_root apt-get update -qq >&2 || say "Some package lists could not be updated; going on with the rest."
}

# install_npm_packages --omit=dev for the build's alone, or --include=dev for the checks' too.
install_npm_packages() {
  install_missing node:nodejs
  node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor < 1819 ? 1 : 0)' \
    2>/dev/null || die "Tileturn is built with Node.js 18.19 or later; this is $(node --version)."
  if [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
    if [[ $1 == --omit=dev || -d $root/node_modules/typescript ]]; then return 0; fi
  fi
  install_missing npm:npm ca-certificates
  say "Installing npm packages"
  npm ci --prefix "$root" --no-audit --no-fund "$1" >&2
}

prepare_to_build() {
  install_npm_packages --omit=dev # First, since it refuses a system that is too old.
  install_missing "${build_needs[@]}"
}

# One job a core, as far as memory allows: a source that includes Beast takes up to 1.5 GB to compile.
job_count() {
  local cores memory_kb
  cores=$(getconf _NPROCESSORS_ONLN)
  memory_kb=$(awk '/^MemTotal/ { print $2 }' /proc/meminfo 2>/dev/null || true)
  local fitting=$((${memory_kb:-8000000} / 1500000))
  echo $((fitting < 1 ? 1 : fitting < cores ? fitting : cores))
}

# configure PRESET [cmake flags]
configure() { cmake -S "$root" --log-level=WARNING --preset "$@" >/dev/null; }

# compile PRESET TARGETS…
compile() { (cd "$root" && cmake --build --preset "$1" -j "$(job_count)" --target "${@:2}" >&2); }
