#pragma once

#include <QOperatingSystemVersion>

namespace wordle {

// Variables and not macros, so that the tests can take each system's branches on any other. Only they change these.
inline bool onMacOs = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
inline bool onWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

} // namespace wordle
