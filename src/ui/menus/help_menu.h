#pragma once

#include "ui/menus/stage.h"

#include <QMenu>

namespace wordle {

class HelpMenu : public QMenu
{
    Q_OBJECT
public:
    explicit HelpMenu(const Stage &stage);
};

} // namespace wordle
