#pragma once

#include "ui/menus/stage.h"

#include <QMenu>

namespace wordle {

/// The clipboard: results and puzzle codes go out; codes, words and lists come in.
class EditMenu : public QMenu
{
    Q_OBJECT
public:
    explicit EditMenu(const Stage &stage);

    void copyResult();

private:
    void copy(const QString &text);
    void paste();
    void offerList(const QString &text);

    Stage m_stage;
};

} // namespace wordle
