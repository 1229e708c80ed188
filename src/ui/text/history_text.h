#pragma once

#include "model/backups.h"

#include <QCoreApplication>

namespace wordle {

/// Puts the history's faults, and what came of an export or an import, into the player's language.
class HistoryText
{
    Q_DECLARE_TR_FUNCTIONS(HistoryText)

public:
    /// One sentence: "The disk is full."
    [[nodiscard]] static QString cause(Fault fault);
    [[nodiscard]] static QString unreadable(Fault fault);
    [[nodiscard]] static QString unchanged(Fault fault);
    /// Empty if all is well.
    [[nodiscard]] static QString status(const HistoryStatus &status);
    [[nodiscard]] static QString transfer(Backups::Task task, const TransferResult &result);

private:
    [[nodiscard]] static QString problem(TransferProblem problem);
};

} // namespace wordle
