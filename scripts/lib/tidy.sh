#!/usr/bin/env bash
# Runs clang-tidy on one folder, from the top of the checkout, unless it has passed before with the same headers
# and settings. Most of its time goes on library headers, so the folder's sources are checked as one.
set -euo pipefail
folder=$1
sources=("$folder"/*.cpp)
passed=${XDG_CACHE_HOME:-$HOME/.cache}/tileturn/tidy

config=.clang-tidy
[[ $folder != tests/* ]] || config=tests/.clang-tidy
# -MG lets the listing go on past system headers that only the real build can find.
read -r -a inputs <<<"$(c++ -std=c++20 -I. -MM -MG -MT '' "${sources[@]}" | tr ':\\\n' ' ')"
digest=$({ clang-tidy --version && cat "$0" .clang-tidy "$config" scripts/cmake/toolchain.cmake "${inputs[@]}"; } |
  sha256sum)
mark=$passed/${digest%% *}
[[ ! -e $mark ]] || exit 0

# The analyzer follows included sources only from a file whose name begins like this.
unified=build/tidy/UnifiedSource-${folder//\//-}.cpp
mkdir -p build/tidy
printf '#include "%s"  // NOLINT(bugprone-suspicious-include)\n' "${sources[@]/#/$PWD/}" >"$unified"
mapfile -t flags < <(tr -d '\134' <build/compile_commands.json | grep -oE ' -(D|isystem )[^ ]+' | tr -d ' ' | sort -u)

# By default it explores 225,000 states a function, most of them inside std::variant, and takes five times as long.
flags+=(-Xclang -analyzer-config -Xclang max-nodes=40000)

if ! report=$(clang-tidy --quiet --config-file="$config" "$unified" -- -std=c++20 -I"$PWD" "${flags[@]}" 2>&1); then
  printf '%s\n' "$report"
  exit 1
fi
mkdir -p "$passed"
touch "$mark"
