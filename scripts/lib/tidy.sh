#!/usr/bin/env bash
# Runs clang-tidy on one source, from the top of the checkout, unless it has passed before with the same headers
# and settings. clang-tidy takes longer than the compiler, and ccache does not cover it.
set -euo pipefail
source_file=$1
passed=${XDG_CACHE_HOME:-$HOME/.cache}/tileturn/tidy

settings=(.clang-tidy CMakeLists.txt scripts/cmake/toolchain.cmake)
[[ $source_file != tests/* ]] || settings+=(tests/.clang-tidy)
# -MG lets the listing go on past system headers that only the real build can find.
read -r -a inputs <<<"$(c++ -std=c++20 -I. -MM -MG -MT '' "$source_file" | tr -d ':\\\n')"
digest=$({ clang-tidy --version && echo "$source_file" && cat "${settings[@]}" "${inputs[@]}"; } | sha256sum)
mark=$passed/${digest%% *}
[[ ! -e $mark ]] || exit 0

if ! report=$(clang-tidy -p build --quiet --extra-arg=-Wno-unknown-warning-option "$source_file" 2>&1); then
  printf '%s\n' "$report"
  exit 1
fi
mkdir -p "$passed"
touch "$mark"
