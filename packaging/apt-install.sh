#!/bin/bash
# Installs those of the named Debian or Ubuntu packages that are missing. Nothing else here needs root.
set -euo pipefail

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. Carrying on, in the hope that it has the likes of: $*" >&2
    exit
fi

missing=()
for package; do
    [[ $(dpkg-query --show --showformat '${db:Status-Abbrev}' "$package" 2>/dev/null) == ?i* ]] || missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0

echo "Installing: ${missing[*]}"
apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes -o DPkg::Lock::Timeout=600)
[ "$EUID" -eq 0 ] || apt=(sudo "${apt[@]}")
# One unreachable third-party source should not stop an install from the others.
"${apt[@]}" update || echo "Some package lists could not be updated." >&2
"${apt[@]}" install --no-install-recommends "${missing[@]}"
