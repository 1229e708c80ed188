#include "core/obfuscate.h"
#include "core/puzzle_code.h"
#include "fuzz/require.h"

using namespace wordle;
using test::require;

namespace {

void checkRoundTrip(const Puzzle &puzzle)
{
    const QString code = toCode(puzzle);
    for (const QString &message : QStringList{code, "Try this: " + code.toLower().replace('-', ' ') + " and tell me"}) {
        const auto found = findCode(message);
        require(std::holds_alternative<PuzzleCode>(found), "a puzzle's code is found");
        require(std::get<PuzzleCode>(found).puzzle == puzzle, "a code gives its puzzle back");
    }
}

void checkMessage(const QString &message)
{
    const auto found = findCode(message);
    if (const auto *code = std::get_if<PuzzleCode>(&found)) {
        require(code->puzzle.isValid(), "a found puzzle can be played");
        checkRoundTrip(code->puzzle);
    }
}

/// A code with the right size and checksum for any body, which chance alone would hardly ever give.
QString codeAround(const QByteArray &body)
{
    const quint16 checksum = qChecksum(body);
    QByteArray bytes;
    bytes.append(char(body.size())).append(char(checksum >> 8)).append(char(checksum & 255));
    QString bits;
    for (const char byte : QByteArray(bytes + obfuscate(body, checksum)))
        bits += QString::number(quint8(byte), 2).rightJustified(8, '0');
    QString code = "WDL1-";
    for (qsizetype at = 0; at < bits.size(); at += 5)
        code +=
            QStringView(u"0123456789ABCDEFGHJKMNPQRSTVWXYZ")[bits.mid(at, 5).leftJustified(5, '0').toInt(nullptr, 2)];
    return code;
}

} // namespace

/// The input is tried as a message, as the body of a code, and as a secret.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static const bool sealsCodes = std::holds_alternative<PuzzleCode>(findCode(codeAround("aencrane")));
    require(sealsCodes, "codeAround() follows the layout of a code");

    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    checkMessage(QString::fromUtf8(bytes));
    checkMessage(codeAround(bytes.left(255)));
    if (size >= 2) {
        const Language &language = languages()[data[0] % languages().size()];
        const Puzzle puzzle{toSpelling(QString::fromUtf8(bytes.mid(2, 300)), language), language.tag, data[1] % 16,
                            Rule(data[1] / 16 % 3), data[1] >= 128};
        if (puzzle.isValid())
            checkRoundTrip(puzzle);
    }
    return 0;
}
