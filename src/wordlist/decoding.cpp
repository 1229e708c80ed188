#include "wordlist/steps.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <array>

namespace wordle {
namespace {

/// uchardet is slow, so it gets only the part around the first byte beyond ASCII.
QString guessEncoding(QByteArrayView bytes)
{
    constexpr qsizetype sampleSize = 64 * 1024;
    constexpr qsizetype bytesBefore = 8 * 1024;
    const qsizetype first = std::ranges::find_if(bytes, [](char byte) { return quint8(byte) > 127; }) - bytes.begin();
    bytes = bytes.sliced(std::max<qsizetype>(0, first - bytesBefore));
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), std::min(bytes.size(), sampleSize));
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

/// Our spelling of a name from uchardet or Hunspell. Two Windows code pages stand for the ISO ones that they extend.
QString listedName(const QString &name)
{
    static const QRegularExpression gaps("[-_ ]");
    const auto normalised = [](const QString &text) { return text.toLower().remove(gaps); };
    const QMap<QString, QString> aliases = {{"iso88591", "Windows-1252"},
                                            {"iso88599", "Windows-1254"},
                                            {"microsoftcp1251", "Windows-1251"},
                                            {"tis6202533", "TIS-620"}};
    for (const QString &listed : encodingNames())
        if (normalised(listed) == normalised(name))
            return listed;
    return aliases.value(normalised(name));
}

/// Qt has encodings other than Unicode only where it was built with ICU.
QString convert(QByteArrayView bytes, const QString &encoding)
{
    constexpr qsizetype maxGrowth = 4; // UTF-8 takes at most four bytes for a character.
    QByteArray utf8(maxGrowth * bytes.size(), Qt::Uninitialized);
    auto *converter = iconv_open("UTF-8", qPrintable(encoding));
    if (qintptr(converter) == -1) // GNU libiconv, which Windows gets, spells these without the hyphen.
        converter = iconv_open("UTF-8", qPrintable(QString(encoding).replace("Mac-", "Mac", Qt::CaseInsensitive)));
    if (qintptr(converter) == -1)
        throw ReadProblem::UnknownEncoding;
    char *in = const_cast<char *>(bytes.data());
    char *out = utf8.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = utf8.size();
    for (; iconv(converter, &in, &inLeft, &out, &outLeft) == std::size_t(-1) && inLeft > 0; ++in, --inLeft) {
        *out++ = '\xFF'; // No UTF-8 has this byte, so it turns into U+FFFD.
        --outLeft;
    }
    iconv(converter, nullptr, nullptr, &out, &outLeft); // A last letter may be held back, in case an accent follows.
    iconv_close(converter);
    return QString::fromUtf8(utf8.data(), out - utf8.data());
}

} // namespace

QStringList encodingNames()
{
    return QString("UTF-8 UTF-16LE UTF-16BE UTF-32LE UTF-32BE Windows-1250 Windows-1251 Windows-1252 Windows-1253 "
                   "Windows-1254 Windows-1255 Windows-1256 Windows-1257 Windows-1258 ISO-8859-2 ISO-8859-3 ISO-8859-4 "
                   "ISO-8859-5 ISO-8859-6 ISO-8859-7 ISO-8859-8 ISO-8859-10 ISO-8859-13 ISO-8859-15 ISO-8859-16 KOI8-R "
                   "KOI8-U IBM850 IBM852 IBM855 IBM865 IBM866 Macintosh Mac-CentralEurope Mac-Cyrillic TIS-620 Big5 "
                   "GB18030 EUC-JP Shift_JIS EUC-KR UHC")
        .split(u' ');
}

QString unicodeEncoding(QByteArrayView bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    // Neither Qt nor uchardet sees UTF-16 without a byte-order mark. Line ends, and all letters up to Arabic, have a
    // high byte below 9, which other text never has. So such bytes gather at the odd offsets, or at the even ones.
    constexpr qsizetype sampleSize = 4096;
    constexpr qsizetype maxUnitsPerLowByte = 16;
    constexpr qsizetype minImbalance = 4;
    const qsizetype units = std::min(bytes.size(), sampleSize) / 2;
    std::array<qsizetype, 2> lowBytes{};
    for (qsizetype at = 0; at < 2 * units; ++at)
        lowBytes[at % 2] += quint8(bytes[at]) < '\t' ? 1 : 0;
    const auto [fewer, more] = std::minmax(lowBytes[0], lowBytes[1]);
    if (more < 2 || more < units / maxUnitsPerLowByte || more < minImbalance * fewer)
        return {};
    return lowBytes[1] > lowBytes[0] ? "UTF-16LE" : "UTF-16BE";
}

QString decode(QByteArrayView bytes, const QString &wanted, ReadReport &report)
{
    QString name = wanted.isEmpty() ? unicodeEncoding(bytes) : listedName(wanted);
    const bool isGuessed = name.isEmpty() && !bytes.isValidUtf8();
    if (isGuessed)
        report.assumed.insert(Assumption::Encoding);
    if (name.isEmpty())
        name = isGuessed ? listedName(guessEncoding(bytes)) : "UTF-8";
    if (name.isEmpty())
        throw ReadProblem::UnknownEncoding;
    report.used.encoding = name;
    return name.startsWith("UTF-") ? QString(QStringDecoder(qPrintable(name), QStringDecoder::Flag::Stateless)(bytes))
                                   : convert(bytes, name);
}

} // namespace wordle
