#pragma once

#include "ui/menus/stage.h"

#include <QMenu>

namespace wordle {

/// The menu entries that export, import and clear the history.
class HistoryEntries : public QObject
{
    Q_OBJECT
public:
    HistoryEntries(const Stage &stage, QMenu *menu);

private:
    void chooseFile(Transfers::Direction direction);
    void report(Transfers::Direction direction, const TransferResult &result);
    void clear();
    [[nodiscard]] static QString failure(TransferProblem problem);

    Stage m_stage;
};

} // namespace wordle
