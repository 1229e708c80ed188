#!/bin/bash
# Unpacks the named Debian source packages into ./download. It keeps a private copy of the system's apt sources in
# ./apt, so that it needs no root and changes nothing.
set -euo pipefail

mkdir -p apt/sources apt/lists/partial download
apt-get indextargets --format "deb-src \$(REPO_URI) \$(RELEASE) main" "Origin: Debian" |
    sort -u >apt/sources/debian.list
apt=(apt-get -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/apt/sources"
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt")
"${apt[@]}" update
cd download
"${apt[@]}" source "$@"
