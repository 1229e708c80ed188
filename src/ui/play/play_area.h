#pragma once

#include "model/session.h"
#include "ui/appearance.h"

#include <QElapsedTimer>
#include <QStackedWidget>

namespace wordle {

class Board;
class Legend;
class MessageLine;
class ResultPanel;
class VirtualKeyboard;

/// All that is under the menu bar: legend, board, message, keyboard or result, status line.
class PlayArea : public QWidget
{
    Q_OBJECT
public:
    PlayArea(Session &session, Appearance &appearance, QWidget *parent);

    [[nodiscard]] MessageLine &message() const { return *m_message; }

signals:
    void playAgain();
    void copy();
    void review();
    void shortcutMissed(const QKeySequence &keys);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void applyAppearance();
    void showKeyboardOrResult();
    void fitToSize();

    Session &m_session;
    const Look &m_look;
    Legend *m_legend;
    Board *m_board;
    MessageLine *m_message;
    QStackedWidget *m_lower;
    VirtualKeyboard *m_keyboard;
    ResultPanel *m_result = nullptr; ///< Built at the first result, to keep the launch short.
    QElapsedTimer m_resultShown;
};

} // namespace wordle
