#pragma once

#include "model/wordle_model.h"
#include "ui/play/board_grid.h"

#include <QKeyEvent>
#include <QWidget>

class QAbstractButton;

namespace wordle {

/// Turns keys and input methods into moves, wherever in the play area the focus is.
class Typing : public QObject
{
    Q_OBJECT
public:
    Typing(WordleModel &model, QWidget *area, BoardGrid *board);

signals:
    /// Enter was pressed, not held, on a finished game.
    void enterAfterEnd();
    void escapeOnEmptyRow();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] bool press(const QKeyEvent &key, QAbstractButton *button);
    [[nodiscard]] bool pressColour(const QKeyEvent &key);
    void compose(const QInputMethodEvent &event);

    WordleModel &m_model;
    BoardGrid *m_board;
};

} // namespace wordle
