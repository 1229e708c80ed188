#pragma once

#include <QStringList>

namespace wordle {

/// A single-byte encoding. The tables are our own because Qt has them only where it was built with ICU.
struct CodePage {
    QString name;
    QStringList alphabets; ///< For each language that is saved in it, the letters beyond ASCII, the commonest first.
    bool uncommon;         ///< It is guessed only on clear evidence.
    QStringView upperHalf; ///< The characters of bytes 128 to 255; U+FFFD where there is none.

    [[nodiscard]] QChar character(char byte) const
    {
        return quint8(byte) < 128 ? QChar::fromLatin1(byte) : upperHalf[quint8(byte) - 128];
    }
};

/// In the order that settles a tie.
[[nodiscard]] const QList<CodePage> &codePages();

/// The code page in which these bytes look most like the words of some language.
[[nodiscard]] const CodePage &guessCodePage(QByteArrayView bytes);

} // namespace wordle
