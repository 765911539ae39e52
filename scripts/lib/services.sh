# shellcheck shell=bash
# The servers that the deployment tests start for themselves. Installing them would leave each running on this
# machine, so those that are missing are only unpacked, with the libraries they lack, into build/services.

unpack_services() {
  local folder=${root:?}/build/services missing=() wanted
  local needs=(haproxy:haproxy nginx:nginx caddy:caddy sshd:openssh-server)
  ! grep -qsxF "${needs[*]}" "$folder/unpacked" || return 0
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || has_command initdb || missing+=(postgresql)
  for wanted in "${needs[@]}"; do
    PATH=$PATH:/usr/sbin has_command "${wanted%:*}" || missing+=("${wanted#*:}")
  done
  ((${#missing[@]} > 0)) || return 0
  has_command apt-get || die "These checks need: ${missing[*]}"

  say "Unpacking into build/services: ${missing[*]}"
  mkdir -p "$folder"
  download_packages "$folder" "${missing[@]}" 2>/dev/null || {
    update_package_lists
    download_packages "$folder" "${missing[@]}"
  } || die "Could not download: ${missing[*]}"
  for wanted in "$folder"/*.deb; do dpkg-deb --extract "$wanted" "$folder"; done
  rm "$folder"/*.deb
  echo "${needs[*]}" >"$folder/unpacked"
}

# download_packages FOLDER PACKAGES…, with what they depend on and this machine has not.
download_packages() {
  local plan packages
  plan=$(apt-get install --simulate --no-install-recommends "${@:2}") || return
  mapfile -t packages < <(awk '/^Inst / { print $2 }' <<<"$plan")
  (cd "$1" && apt-get download -qq "${packages[@]}")
}
