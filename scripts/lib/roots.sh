# shellcheck shell=bash
# Clean systems in folders under build/systems, for the checks that start from nothing. They need root.

systems=${root:?}/build/systems

# make_system SUITE leaves the least that debootstrap installs in $systems/SUITE, once.
make_system() {
  local tree=$systems/$1 recipes=$systems/debootstrap
  [[ ! -e $tree ]] || return 0
  install_missing debootstrap
  mkdir -p "$systems"
  # An older debootstrap has not heard of a newer Ubuntu, though one recipe makes them all.
  cp -rT /usr/share/debootstrap "$recipes"
  [[ -e $recipes/scripts/$1 ]] || ln -s gutsy "$recipes/scripts/$1"
  # Without Ubuntu's keys it turns to https, but at Debian's mirror.
  sed -i -E 's|^(\s*)default_mirror http(:\S+)|&; DEF_HTTPS_MIRROR=https\2|' "$recipes/scripts/gutsy"
  rm -rf --one-file-system "$tree.new"
  DEBOOTSTRAP_DIR=$recipes debootstrap --variant=minbase --include=ca-certificates "$1" "$tree.new" >&2
  if grep -qx ID=ubuntu "$tree.new/etc/os-release"; then
    sed -i -E 's/^(deb \S+) (\S+) main$/& universe\n\1 \2-updates main universe/' "$tree.new/etc/apt/sources.list"
  fi
  # It reaches the packages as this machine does.
  cp -rT /usr/local/share/ca-certificates "$tree.new/usr/local/share/ca-certificates"
  chroot "$tree.new" update-ca-certificates >&2
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$tree.new/usr/sbin/policy-rc.d"
  echo '127.0.0.1 localhost' >"$tree.new/etc/hosts"
  mv "$tree.new" "$tree"
}

# enter_system TREE COMMAND…, with mounts and processes that end when it does. Unlike chroot, pivot_root lets a
# browser make its sandbox.
enter_system() {
  # shellcheck disable=SC2016 # For the inner shell.
  unshare --mount --uts --pid --fork --kill-child sh -ec '
    hostname localhost
    mount --rbind "$0" "$0"
    cd "$0"
    mount -t proc proc proc
    mount --rbind /dev dev
    mount --rbind /sys sys
    pivot_root . mnt
    umount --lazy /mnt
    cd /
    env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 "$@"
    exit # So this shell stays, as the first process, and reaps orphans.' "$@"
}
