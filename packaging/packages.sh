#!/bin/bash
# The Debian and Ubuntu packages that the project needs, for other scripts to source. vcpkg.json has the libraries too.
# shellcheck disable=SC2034

build_tools=(g++ cmake ninja-build libgl-dev fonts-dejavu-core)
system_qt=(qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools libqt6sql6-sqlite qt6-qpa-plugins qt6-wayland
    qt6-translations-l10n)
libraries=(libhunspell-dev libuchardet-dev libzip-dev nlohmann-json3-dev zlib1g-dev)
for_tests=(xvfb xauth xdotool x11-apps x11-utils openbox dbus-x11 at-spi2-core orca python3 libx11-dev
    hunspell-ar hunspell-da hunspell-es)
