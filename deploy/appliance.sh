# shellcheck shell=bash
# Sourced by deploy/install and deploy/uninstall.

# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

NAME=road-companion # of the user and the unit
PROGRAM=/opt/$NAME
# shellcheck disable=SC2034
DATA=/var/lib/$NAME

# False in a chroot, such as an image that is being prepared.
booted() { [[ -d /run/systemd/system ]]; }

# The files under deploy/system, by the paths that they are installed at.
system_files() { find "$ROOT/deploy/system" -type f -printf '/%P\n'; }

begin() {
  local usage="Usage: sudo $0${OPTIONS:+ $OPTIONS}"
  if (($#)); then
    say "$usage"
    [[ $1 == --help || $1 == -h ]] && exit 0
    exit 2
  fi
  ((EUID == 0)) || die "This takes root. $usage"
  umask 022
  exec 8>"/run/$NAME.lock"
  flock --nonblock 8 || die "Another install or uninstall is running. Wait for it to finish."
}

installed_version() { readlink "$PROGRAM/current" || true; }
