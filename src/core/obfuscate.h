#pragma once

#include <QByteArray>

namespace wordle {

/// Hides bytes from a glance, not from a determined reader. Doing it twice with one key gives them back.
[[nodiscard]] inline QByteArray obfuscate(QByteArray bytes, quint32 key)
{
    for (char &byte : bytes) {
        key = key * 1664525U + 1013904223U;
        byte = char(quint8(byte) ^ quint8(key >> 24));
    }
    return bytes;
}

} // namespace wordle
