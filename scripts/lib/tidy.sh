#!/usr/bin/env bash
# Runs clang-tidy on one folder, from the top of the checkout, unless it has passed before with the same headers
# and settings. Most of its time goes on library headers, so the folder's sources are checked as one, with
# those of the folders in it that are not libraries of their own. With no folder, it lists all that are to be checked.
set -euo pipefail
libraries=$(sed -n 's/^tileturn_library(\([^ )]*\).*/\1/p' ./*/CMakeLists.txt | sort -r | paste -sd '|')

# Each source, after the library that it is in or tests, or else its own folder.
sources_under() { find "$@" -name '*.cpp' | sort | sed -E "s#^((tests/unit/)?($libraries))/.*#\1 &#; t; s#(.*)/.*#\1 &#"; }

if (($# == 0)); then
  sources_under client common protocol scripts server tests | cut -d ' ' -f 1 | sort -u
  exit
fi
folder=$1
mapfile -t sources < <(sources_under "$folder" | sed -n "s#^$folder ##p")
((${#sources[@]} > 0)) || { echo "$folder is checked with the library that it is in." >&2 && exit 2; }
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

# Versions 18 and 19 lose track of what a lambda captures, and so take callbacks in a std::function for leaks.
# Version 18 also takes the error in a Result for unset.
options=(--quiet --config-file="$config")
case $(clang-tidy --version) in
*"version 18."*) options+=("--checks=-*.NewDeleteLeaks,-*.uninitialized.Assign") ;;
*"version 19."*) options+=("--checks=-*.NewDeleteLeaks") ;;
esac

if ! report=$(clang-tidy "${options[@]}" "$unified" -- -std=c++20 -I"$PWD" "${flags[@]}" 2>&1); then
  printf '%s\n' "$report"
  exit 1
fi
mkdir -p "$passed"
touch "$mark"
