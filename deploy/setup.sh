# shellcheck shell=bash
# Sourced by the other scripts. `set_up [EXTRA...]` installs whatever is missing and writes only to
# stderr.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
VENV=$ROOT/.venv

# Named without the "t64" that newer releases add to some of them.
LIBRARIES=(
  libzbar0                                                       # pyzbar
  libglib2.0-0 libsm6                                            # OpenCV
  libgl1 libegl1 libgles2 libgl1-mesa-dri libmtdev1              # Kivy, on screen and off
  libx11-6 libxext6 libxcursor1 libxi6 libxfixes3 libxrandr2 libxss1 libxrender1 # SDL on X11
)
PACKAGES=("${LIBRARIES[@]}")
# The last OpenCV that accepts numpy 1, which Bookworm's picamera2 is built for.
OPENCV_FOR_NUMPY_1=4.11.0.86
# The tests read its source, to hold their fake camera to it.
PICAMERA2=picamera2==0.3.38

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$*"
  exit 1
}

have() { command -v "$1" >/dev/null; }

on_pi_os() { [[ -e /etc/rpi-issue ]]; }

# apt's picamera2 exists only for the system's Python.
if on_pi_os; then PYTHON=/usr/bin/python3; else PYTHON=${PYTHON:-python3}; fi

check_python() {
  have "$PYTHON" || die "Cannot find $PYTHON. Install Python 3.11 or newer."
  "$PYTHON" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    die "Road Companion needs Python 3.11 or newer, and $PYTHON is $("$PYTHON" -V 2>&1).
Debian 12, Ubuntu 24.04 and Raspberry Pi OS Bookworm have it.
To use a Python that you installed yourself: PYTHON=python3.12 $0"
}

missing_packages() {
  local wanted=("${PACKAGES[@]}") installed name
  if on_pi_os; then
    wanted+=(python3-venv python3-numpy python3-picamera2 python3-lgpio)
  elif [[ ! -e $VENV/bin/pip ]] && ! "$PYTHON" -c 'import ensurepip' 2>/dev/null; then
    wanted+=("${PYTHON##*/}-venv")
  fi
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Architecture}\n' |
    awk -v arch="$(dpkg --print-architecture)" \
      '$1 == "installed" && ($3 == arch || $3 == "all") { sub(/t64$/, "", $2); print $2 }')
  for name in "${wanted[@]}"; do
    grep -qxF "$name" <<<"$installed" || echo "$name"
  done
}

install_packages() {
  local missing name names=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  mapfile -t missing < <(missing_packages)
  ((${#missing[@]})) || return 0
  say "Road Companion needs these system packages, and will install them with apt: ${missing[*]}"
  if ((EUID != 0)); then
    as_root=(sudo "${as_root[@]}")
    { have sudo && sudo true; } || die "That takes root, and sudo is not available. As root, run:
  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
  fi
  # apt does nothing until an interrupted installation has been finished.
  [[ -z $(dpkg --audit 2>&1; ls /var/lib/dpkg/updates) ]] ||
    "${as_root[@]}" dpkg --configure --pending || true
  # One broken third-party source fails the update, yet the packages may well be there.
  "${as_root[@]}" apt-get -qq update || true
  for name in "${missing[@]}"; do
    if apt-cache show "${name}t64" &>/dev/null; then name+=t64; fi
    names+=("$name")
  done
  "${as_root[@]}" apt-get -qq -o DPkg::Lock::Timeout=120 install --yes --fix-broken --no-remove \
    --no-install-recommends "${names[@]}" ||
    die "apt could not install them. Check the network, then run $0 again."
}

# A venv is rebuilt when pip could not repair it.
venv_is_sound() {
  local record
  [[ -e $VENV/bin/pip ]] && "$VENV/bin/python" -m pip --version &>/dev/null || return 1
  # Its scripts name their Python by its full path, which is wrong once the folder has moved.
  grep -qF "$VENV/bin/python" "$VENV/bin/pip" || return 1
  if on_pi_os; then
    grep -qx 'include-system-site-packages = true' "$VENV/pyvenv.cfg" || return 1
  fi
  # pip writes INSTALLER after a package's files, but takes a package without one as complete.
  for record in "$VENV"/lib/*/site-packages/*.dist-info; do
    [[ -e $record/INSTALLER ]] || return 1
  done
}

# The tested versions; on a Pi, with the numpy that apt's picamera2 was built for.
constraints() {
  local numpy edits=(-e '')
  if on_pi_os; then
    numpy=$(dpkg-query --show --showformat='${source:Upstream-Version}' python3-numpy)
    edits+=(-e "s/^numpy==.*/numpy==${numpy%%+*}/")
    [[ $numpy != 1.* ]] || edits+=(-e "s/^opencv-python==.*/opencv-python==$OPENCV_FOR_NUMPY_1/")
  fi
  sed "${edits[@]}" "$ROOT/constraints.txt"
}

# Everything that an installation depends on.
fingerprint() {
  {
    echo "$ROOT"
    readlink -f "$VENV/bin/python" || true
    cat "$ROOT/pyproject.toml"
    constraints
  } | cksum
}

is_installed() {
  local part now
  now=$(fingerprint)
  [[ -e $VENV/bin/road ]] || return 1
  for part in app "$@"; do
    grep -qsxF "$now" "$VENV/installed-$part" || return 1
  done
}

install_project() {
  local part extras
  extras=$(IFS=,; echo "$*")
  if ! venv_is_sound; then
    check_python
    say "Creating $VENV"
    local options=(--clear)
    if on_pi_os; then options+=(--system-site-packages); fi
    "$PYTHON" -m venv "${options[@]}" "$VENV" || die "Could not create $VENV."
  fi
  say "Installing Python packages into $VENV. The first time, this takes a few minutes."
  constraints >"$VENV/constraints.txt"
  "$VENV/bin/python" -m pip install --quiet --disable-pip-version-check \
    --constraint "$VENV/constraints.txt" --editable "$ROOT${extras:+[$extras]}" ||
    die "pip could not install them. Check the network and the free space, then run $0 again."
  for part in app "$@"; do
    fingerprint >"$VENV/installed-$part"
  done
}

set_up() (
  exec </dev/null >&2
  # An activated .venv must not be the Python that rebuilds it.
  PATH=${PATH//"$VENV/bin:"/}
  # Two at once would spoil each other's work.
  exec 9<"$ROOT/deploy/setup.sh"
  if have flock; then flock 9; fi
  # An unfit Python is refused before anything is installed for it; apt can supply an absent python3.
  if [[ ! -e $VENV/bin/python ]] && { have "$PYTHON" || [[ $PYTHON != *python3 ]]; }; then
    check_python
  fi
  if have apt-get; then
    install_packages
  elif ! is_installed; then
    say "There is no apt here, so system libraries are left to you: zbar, GLib, OpenGL with EGL"
    say "(Mesa) and the X11 client libraries. Debian calls them ${LIBRARIES[*]}."
  fi
  # Once asked for, Piper follows every upgrade.
  if [[ -e $VENV/installed-voice && " $* " != *" voice "* ]]; then set -- "$@" voice; fi
  is_installed "$@" || install_project "$@"
  if [[ " $* " == *" test "* && ! -d $VENV/reference/picamera2 ]]; then
    "$VENV/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps --no-compile \
      --target "$VENV/reference" "$PICAMERA2" || say "Without $PICAMERA2, one test is skipped."
  fi
)
