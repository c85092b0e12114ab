# Sourced by the scripts beside it, which fetch programs into $CACHE.
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/wheelhouse

# Installs the packages that are missing, which takes root on Debian.
apt_install() {
  local missing=() package
  for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q ' installed' || missing+=("$package")
  done
  [ ${#missing[@]} != 0 ] || return 0
  [ "$(id -u)" = 0 ] || { echo "Run this, then try again: sudo apt-get install ${missing[*]}" >&2; exit 1; }
  # One unreachable source fails the update, yet the lists may still be good enough to install from.
  apt-get -qq update || true
  DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 install -y --no-install-recommends "${missing[@]}"
}

# conda_install FOLDER ARGUMENTS…
conda_install() {
  micromamba create --yes --quiet --override-channels -c conda-forge -p "$@"
}
