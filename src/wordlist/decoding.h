#pragma once

#include <QString>

namespace wordle {

struct DecodedText {
    QString text;     ///< Bytes that mean nothing in the encoding are U+FFFD.
    QString encoding; ///< One of encodingNames().
};

/// Works the encoding out unless `encoding` is one of encodingNames().
[[nodiscard]] DecodedText decode(QByteArrayView bytes, const QString &encoding = {});

} // namespace wordle
