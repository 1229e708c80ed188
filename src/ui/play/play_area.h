#pragma once

#include "ui/menus.h"

#include <QElapsedTimer>

namespace wordle {

class BoardGrid;
class BoardView;
class Curtain;
class Header;
class Legend;
class ResultCard;
class VirtualKeyboard;

/// The game, as one column: header, board, message, and then the keyboard or the result. It passes the model's state
/// to those views, and their input to the model.
class PlayArea : public QWidget
{
    Q_OBJECT

public:
    PlayArea(const CommandContext &context, const AllCommands &commands, const Appearance &appearance, QWidget *parent);

    /// The most width that it can put to use at this height.
    [[nodiscard]] int widthForHeight(int height) const;

signals:
    /// Esc was pressed with no row to clear.
    void escaped();
    void moreWanted(const QString &text);

protected:
    bool event(QEvent *event) override;

private:
    void layOut();
    void connectInput();
    void connectModel();
    void focusBoard();
    void showGame();
    void showBoard();
    void showKeys();
    void clickTile(int board, int row, int position);
    /// Calls `animate` for each board that has taken every guess so far and, if `unsolvedOnly`, takes the next.
    void animateBoards(const std::function<void(BoardView *)> &animate, bool unsolvedOnly);
    void showWordsLeft();
    void showCaption();
    void showKeyboardOrResult();
    void showRefusal();
    void sizeParts();
    [[nodiscard]] bool isLow(int height) const;

    Session &m_session;
    WordleModel &m_model;
    const Look &m_look;
    AllCommands m_commands;

    BoardGrid *m_board;
    MessageLine *m_message;
    QWidget *m_panel; ///< Holds the keyboard and the legend, or the result.
    VirtualKeyboard *m_keyboard;
    Legend *m_legend;
    ResultCard *m_result = nullptr; ///< Made at the first result, to keep the launch short.
    Header *m_header;
    QLabel *m_bubble;
    Curtain *m_curtain;
    QBoxLayout *m_body = nullptr;
    QElapsedTimer m_resultShown;
};

} // namespace wordle
