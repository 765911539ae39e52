# shellcheck shell=bash
# The Chromium and Firefox that the checks drive, unless CHROMIUM and FIREFOX name others. Chromium's headless shell
# takes half the processor time of the whole browser.

install_browsers() {
  local missing=()
  [[ -n ${CHROMIUM:-} ]] || missing+=(chromium-headless-shell)
  [[ -n ${FIREFOX:-} ]] || missing+=(firefox-esr)
  ((${#missing[@]} > 0)) || return 0
  if grep -qsi '^ID.*ubuntu' /etc/os-release; then unpack_debians_browsers; else install_missing "${missing[@]}"; fi
}

# Ubuntu's own are snaps, which need snapd and cannot see the checks' files in /tmp. Debian's use the libraries in
# their own /usr/lib, and the system's in place of the few that Debian 12 keeps in /lib, the C library among them.
unpack_debians_browsers() {
  local folder=${root:?}/build/browsers libraries program
  [[ ! -e $folder/launchers/firefox-esr ]] || return 0
  install_missing mmdebstrap debian-archive-keyring dpkg-architecture:dpkg-dev libdbus-1-3 libexpat1
  say "Unpacking Debian's Chromium and Firefox into build/browsers (1.1 GB)"
  rm -rf "$folder"
  mkdir -p "$folder"
  mmdebstrap --quiet --mode=chrootless --variant=extract --keyring=/usr/share/keyrings/debian-archive-keyring.gpg \
    --include=chromium-headless-shell,firefox-esr bookworm "$folder" || die "Could not download Debian's browsers."
  libraries=usr/lib/$(dpkg-architecture --query DEB_HOST_MULTIARCH)
  for program in chromium/chromium-headless-shell firefox-esr/firefox-esr; do
    install -D /dev/stdin "$folder/launchers/${program#*/}" <<LAUNCHER
#!/bin/sh
top=\${0%/*}/..
LD_LIBRARY_PATH=\$top/$libraries:\$top/$libraries/pulseaudio exec "\$top/usr/lib/$program" "\$@"
LAUNCHER
  done
}
