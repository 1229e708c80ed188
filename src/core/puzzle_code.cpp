#include "core/puzzle_code.h"

#include "core/obfuscate.h"

#include <QRegularExpression>

namespace wordle {
namespace {

// Crockford's base 32 has no I, L, O or U, so nothing in a code is misread or means anything to a chat's markup.
constexpr QStringView codeDigits = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int bytesPerBoard = 255;
constexpr int charactersPerBoard = 1000; // With room for whatever breaks a code up.
constexpr int codeGroupSize = 6;
constexpr int plainVersion = 1;
constexpr int versionWithNotes = 2;
constexpr int versionWithBoards = 3;

/// The bytes that give the size of the body. Two bytes of checksum follow them.
int sizeBytes(int version)
{
    return version == versionWithBoards ? 2 : 1;
}

int numberIn(const QByteArray &bytes)
{
    int number = 0;
    for (const char byte : bytes)
        number = number << 8 | quint8(byte);
    return number;
}

QByteArray twoBytes(qsizetype number)
{
    return QByteArray().append(char(number >> 8)).append(char(number & 255));
}

QString simplifiedLines(QStringList lines)
{
    for (QString &line : lines)
        line = line.simplified();
    return lines.join('\n');
}

QString toBase32(const QByteArray &bytes)
{
    QString digits;
    quint32 pending = 0;
    int bits = 0;
    for (const char byte : bytes) {
        pending = pending << 8 | quint8(byte);
        for (bits += 8; bits >= 5; bits -= 5)
            digits += codeDigits[pending >> (bits - 5) & 31];
    }
    if (bits > 0)
        digits += codeDigits[pending << (5 - bits) & 31];
    return digits;
}

QByteArray fromBase32(const QString &digits)
{
    QByteArray bytes;
    quint32 pending = 0;
    int bits = 0;
    for (const QChar digit : digits) {
        pending = pending << 5 | quint32(codeDigits.indexOf(digit));
        bits += 5;
        if (bits >= 8) {
            bits -= 8;
            bytes += char(pending >> bits & 255);
        }
    }
    return bytes;
}

QString leadingDigits(const QString &text)
{
    QString digits;
    const QString signs = text.toUpper().replace('O', '0').replace('I', '1').replace('L', '1');
    for (const QChar sign : signs) {
        if (codeDigits.contains(sign))
            digits += sign;
        else if (!sign.isSpace() && sign.category() != QChar::Punctuation_Dash &&
                 sign.category() != QChar::Other_Format)
            break;
    }
    return digits;
}

/// A tag takes two bytes: two letters as they are, or a set bit and then three letters of five bits each.
QByteArray packTag(const QString &tag)
{
    if (tag.size() == 2)
        return tag.toLatin1();
    if (tag.size() != 3 || tag == unknownLanguage().tag)
        return "??";
    int bits = 1;
    for (const QChar letter : tag)
        bits = bits << 5 | (letter.unicode() & 31);
    return twoBytes(bits);
}

QString unpackTag(const QByteArray &bytes)
{
    const int bits = numberIn(bytes);
    if (bits >> 15 == 0)
        return QString::fromLatin1(bytes);
    QString tag;
    for (const int shift : {10, 5, 0})
        tag += QChar(u'a' - 1 + (bits >> shift & 31));
    return tag;
}

std::optional<PuzzleCode> decodePuzzle(const QString &digits, int version)
{
    const int headerSize = sizeBytes(version) + 2;
    QByteArray bytes = fromBase32(digits);
    if (version < plainVersion || version > versionWithBoards || bytes.size() < headerSize)
        return std::nullopt;
    const int size = numberIn(bytes.left(sizeBytes(version)));
    const auto checksum = quint16(numberIn(bytes.mid(sizeBytes(version), 2)));
    bytes.truncate(headerSize + size); // The rest is the message going on.
    const QByteArray body = obfuscate(bytes.mid(headerSize), checksum);
    if (size < 3 || body.size() != size || qChecksum(body) != checksum || !digits.startsWith(toBase32(bytes)))
        return std::nullopt;
    const int flags = quint8(body[0]);
    const Language &language = languageFor(unpackTag(body.mid(1, 2)));
    const QString text = QString::fromUtf8(body.mid(3));
    const QStringList lines = version == plainVersion ? QStringList{text} : text.split('\n');
    const Puzzle puzzle{toSpelling(lines.first(), language), language.tag, flags >> 4, Rule(flags >> 1 & 7),
                        (flags & 1) != 0};
    const qsizetype boards = puzzle.secrets().size();
    const CodeNotes notes{lines.value(1).simplified(), simplifiedLines(lines.mid(2, boards))};
    const bool isOfVersion = version == versionWithBoards ? boards > 1 : boards == 1;
    return puzzle.isValid() && isOfVersion ? std::optional(PuzzleCode{puzzle, notes}) : std::nullopt;
}

/// Adds the clue and the meaning, each after a line feed, as far as the body has room.
QByteArray withNotes(const QByteArray &body, const CodeNotes &notes, qsizetype boards)
{
    const qsizetype longestBody = boards * bytesPerBoard;
    const QStringList meanings = boards > 1 ? notes.meaning.split('\n') : QStringList{notes.meaning};
    QString text = ('\n' + simplifiedLines(QStringList{notes.clue} + meanings)).left(longestBody);
    while (body.size() + text.toUtf8().size() > longestBody)
        text = text.chopped(text.at(text.size() - 2).isLowSurrogate() ? 3 : 2) + u'…';
    return body + text.toUtf8();
}

} // namespace

QString toCode(const Puzzle &puzzle, const CodeNotes &notes)
{
    const bool hasNotes = notes != CodeNotes();
    const char flags = char(puzzle.attempts << 4 | int(puzzle.rule) << 1 | int(puzzle.checked));
    const QByteArray plain = flags + packTag(puzzle.language) + puzzle.secret.toUtf8();
    const qsizetype boards = puzzle.secrets().size();
    const QByteArray body = hasNotes ? withNotes(plain, notes, boards) : plain;
    const quint16 checksum = qChecksum(body);

    int version = hasNotes ? versionWithNotes : plainVersion;
    if (boards > 1)
        version = versionWithBoards;
    const QByteArray header = twoBytes(body.size()).right(sizeBytes(version)) + twoBytes(checksum);
    const QString digits = toBase32(header + obfuscate(body, checksum));

    QString code = "WDL" + QString::number(version);
    for (int start = 0; start < digits.size(); start += codeGroupSize)
        code += '-' + digits.mid(start, codeGroupSize);
    return code;
}

std::variant<PuzzleCode, CodeProblem> findCode(const QString &message)
{
    static const QRegularExpression prefix(R"((?<inWord>(?<=[a-z0-9]))?w\h?d\h?l[\h-]?(?<version>[0-9]))",
                                           QRegularExpression::CaseInsensitiveOption);
    // Going through UTF-8 mends a broken surrogate, which would make the whole match fail.
    const QString text = QString::fromUtf8(message.left(maxCodeMessage).toUtf8());
    std::optional<PuzzleCode> found;
    CodeProblem problem = CodeProblem::NoCode;
    for (const QRegularExpressionMatch &match : prefix.globalMatch(text)) {
        const int version = match.captured("version").toInt();
        const int longest = charactersPerBoard * (version == versionWithBoards ? boardCounts.back() : 1);
        const QString digits = leadingDigits(text.mid(match.capturedEnd(), longest));
        if (const auto code = decodePuzzle(digits, version)) {
            if (found && *found != *code)
                return CodeProblem::SeveralCodes;
            found = code;
        } else if (!match.hasCaptured("inWord")) {
            // Inside a word only an intact code counts, as when two are pasted with nothing between them.
            problem = version > versionWithBoards ? CodeProblem::NewerVersion : CodeProblem::Damaged;
        }
    }
    if (found)
        return *found;
    return problem;
}

} // namespace wordle
