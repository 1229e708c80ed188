#!/bin/bash
# Writes the notices of the Debian packages that some files came from, and how to get their source.
#
# Usage: debian-notices.sh OUTPUT_FOLDER FILE...
set -euo pipefail
output=$1
shift

mkdir -p "$output/libraries"
for file; do
    # dpkg knows some of the files in /usr/lib by their older path, in /lib.
    owner=$(dpkg-query --search "$file" 2>/dev/null || dpkg-query --search "${file#/usr}")
    package=${owner%%: *}
    cp "/usr/share/doc/${package%:*}/copyright" "$output/libraries/${package%:*}.txt"
    # shellcheck disable=SC2016 # These are dpkg's fields.
    sources+=("$(dpkg-query --show --showformat '${source:Package}=${source:Version}' "$package")")
done
cp -rL /usr/share/common-licenses "$output/libraries"

cat >"$output/libraries.txt" <<END
The libraries, plugins and translations in this archive, Qt among them, are Debian's builds, unchanged. Their notices
are in the folder "libraries", and the licences that those refer to are in "libraries/common-licenses".

Qt is used under the GNU Lesser General Public License, version 3. All are separate files, which you may replace.

To get the source of one, give its line below to "apt-get source" on Debian, or look that version up in Debian's
snapshot archive, which keeps them all.

$(printf '%s\n' "${sources[@]}" | sort -u)
END
