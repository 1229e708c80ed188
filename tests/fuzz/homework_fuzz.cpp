#include "core/obfuscate.h"
#include "fuzz/require.h"
#include "homework/class_results.h"

#include <QCryptographicHash>

using namespace wordle;
using test::require;

namespace {

void checkFile(const QByteArray &bytes)
{
    const HomeworkFile file = parseHomework(bytes);
    if (const auto *assignment = std::get_if<Assignment>(&file))
        require(parseHomework(toFile(*assignment)) == file, "an assignment is written as it was read");
    if (const auto *result = std::get_if<Submission>(&file)) {
        const ClassResults results({{"a", file}, {"b", *result}});
        require(results.pupilCount() == 1, "a copy counts once");
        for (const QStringList &row : results.table())
            require(row.size() == results.table().first().size(), "the table is a rectangle");
    }
}

/// A file with the right checksum for any content, which chance alone would never give.
QByteArray fileAround(const QByteArray &format, const QByteArray &content)
{
    return R"({"version":1,"format":"wordle-)" + format + R"(","checksum":")" +
           QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(16) + R"(","veiled":")" +
           obfuscate(content, 20270101).toBase64() + "\"}";
}

} // namespace

/// The input is tried as a file, and as the content of each kind. homework-seed.json is a good first input.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static const bool sealsFiles = std::holds_alternative<Assignment>(parseHomework(
        fileAround("assignment",
                   R"({"id":"0b9c6f0e-3f57-4b1c-9a55-6d2f1c7e8a01","language":"en","attempts":6,"words":[["ox"]]})")));
    require(sealsFiles, "fileAround() follows the layout of a file");
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    checkFile(bytes);
    checkFile(fileAround("assignment", bytes));
    checkFile(fileAround("result", bytes));
    return 0;
}
