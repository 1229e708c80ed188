#include "wordlist/decoding.h"

#include "wordlist/code_pages.h"
#include "wordlist/word_list.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace wordle {
namespace {

const QStringList unicodeEncodings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};

/// In UTF-16 the high byte of a line end, and of every letter up to Arabic, is below that of a tab.
QString unmarkedUtf16(QByteArrayView bytes)
{
    const qsizetype units = std::min<qsizetype>(bytes.size(), 4096) / 2;
    std::array<qsizetype, 2> lowBytes{};
    for (qsizetype at = 0; at < 2 * units; ++at)
        lowBytes[at % 2] += quint8(bytes[at]) < '\t' ? 1 : 0;
    const auto [fewer, more] = std::minmax(lowBytes[0], lowBytes[1]);
    if (more < 2 || more < units / 16 || more < 4 * fewer)
        return {};
    return lowBytes[1] > lowBytes[0] ? "UTF-16LE" : "UTF-16BE";
}

QString decodeAs(QByteArrayView bytes, const QString &encoding)
{
    for (const CodePage &page : codePages()) {
        if (page.name == encoding) {
            QString text(bytes.size(), Qt::Uninitialized);
            std::ranges::transform(bytes, text.data(), [&page](char byte) { return page.character(byte); });
            return text;
        }
    }
    if (encoding == "UTF-8")
        return QString::fromUtf8(bytes);
    // Whole units only: a cut one has no meaning, and is marked as such.
    const qsizetype cut = bytes.size() % (encoding.startsWith("UTF-16") ? 2 : 4);
    QString text = QStringDecoder(encoding.toLatin1().constData()).decode(bytes.chopped(cut));
    if (cut > 0 && bytes.back() != '\n')
        text += QChar::ReplacementCharacter;
    return text;
}

/// Single-byte text is hardly ever valid UTF-8 by chance, so a few bad bytes among good ones are only damage.
bool isMostlyUtf8(QByteArrayView bytes, const QString &asUtf8)
{
    if (!asUtf8.contains(QChar::ReplacementCharacter) || bytes.isValidUtf8())
        return true;
    const auto beyondAscii = std::ranges::count_if(asUtf8, [](QChar each) { return each.unicode() >= 128; });
    return 2 * asUtf8.count(QChar::ReplacementCharacter) <= beyondAscii;
}

} // namespace

QStringList encodingNames()
{
    QStringList names;
    for (const CodePage &page : codePages())
        names += page.name;
    names.sort();
    return unicodeEncodings + names;
}

DecodedText decode(QByteArrayView bytes, const QString &encoding)
{
    QString name = encoding;
    if (!encodingNames().contains(name)) {
        const auto marked = QStringConverter::encodingForData(bytes);
        name = marked ? QStringConverter::nameForEncoding(*marked) : unmarkedUtf16(bytes);
    }
    if (name.isEmpty()) {
        if (QString text = decodeAs(bytes, "UTF-8"); isMostlyUtf8(bytes, text))
            return {std::move(text), "UTF-8"};
        name = guessCodePage(bytes).name;
    }
    return {decodeAs(bytes, name), name};
}

} // namespace wordle
