#pragma once

#include "ui/menus/stage.h"

#include <QMenu>

namespace wordle {

/// Opening word lists.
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

    Stage m_stage;
};

} // namespace wordle
