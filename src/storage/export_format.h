#pragma once

#include "storage/records.h"

#include <variant>

namespace wordle {

/// Each version only added fields that may be absent, so all are read by the same code.
constexpr int exportVersion = 3;
constexpr qint64 maxImportBytes = qint64(128) * 1024 * 1024;
constexpr int maxImportGames = 1'000'000;
constexpr int maxImportOthers = 10'000; ///< The limit for each of totals, runs' lists and pasted lists.
constexpr int maxGameBytes = 256 * 1024;
constexpr int maxImportDepth = 1024;

/// Why a file cannot be imported, or an export cannot be written.
enum class TransferProblem : std::uint8_t {
    CannotRead,
    CannotWrite,
    TooLarge,
    NotAnExport,
    Damaged, ///< It is an export, but something in it is not valid.
    Newer,
    Cancelled,
    NotUnicode, ///< It is an export, saved again in an encoding such as Windows-1252.
    OutOfMemory,
    WouldLoseGames, ///< The file to be replaced has games, or may have, that the new export lacks.
};

/// The JSON of an export's records.
template <typename Json>
struct ExportParts {
    QList<Json> games; ///< In the order of play.
    QList<Json> totals;
    QList<Json> lists;
    QList<Json> pasted;
};

[[nodiscard]] QByteArray joinExport(const ExportParts<QByteArray> &parts);
/// Checks all of an export but what is inside its records. The parts are views of `bytes`.
[[nodiscard]] std::variant<ExportParts<QByteArrayView>, TransferProblem> splitExport(const QByteArray &bytes);

} // namespace wordle
