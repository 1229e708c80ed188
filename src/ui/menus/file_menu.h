#pragma once

#include "storage/transfer.h"
#include "ui/menus/stage.h"

#include <QMenu>

namespace wordle {

/// Opening word lists, and moving the history in and out.
class FileMenu : public QMenu
{
    Q_OBJECT
public:
    explicit FileMenu(const Stage &stage);

private:
    void chooseList();
    void fillRecent(QMenu *menu);
    void showDetails();
    void listOpened();
    [[nodiscard]] static QString failure(const QString &path, ReadProblem problem);

    void exportHistory();
    void importHistory();
    void clearHistory();
    [[nodiscard]] static QString failure(TransferProblem problem);

    Stage m_stage;
    Job m_transfer;
};

} // namespace wordle
