#pragma once

#include "ui/widgets/board_view.h"

class QScrollBar;

namespace wordle {

/// The boards of the game in play, side by side. It is one stop for Tab, and the arrow keys walk over the tiles of the
/// current board.
class BoardGrid : public QWidget
{
    Q_OBJECT

public:
    struct State {
        QList<Board> boards;
        TypedRow typed;
        int current = 0;
        bool isChosen = false; ///< Whether the player has singled the current board out.
        bool showsKnownLetters = false;
        Word givenLetters;
    };

    BoardGrid(const Look &look, QWidget *parent);

    void display(const State &state);
    /// Sets the accessible description, but not while it has the focus, when a screen reader would speak the change.
    void setQuietDescription(const QString &text);

    [[nodiscard]] const QList<BoardView *> &views() const { return m_views; }
    [[nodiscard]] BoardView *current() const { return m_views[m_state.current]; }

    [[nodiscard]] int columns() const { return m_columns; }
    /// As (position, row).
    [[nodiscard]] std::optional<QPoint> focusedTile() const { return current()->placeOf(window()->focusWidget()); }

signals:
    void tileClicked(int board, int row, int position);
    void columnsChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void showBoards();
    void placeBoards();
    void scrollTo(const QWidget *part);

    const Look &m_look;
    State m_state;
    QString m_description;
    QList<BoardView *> m_views;
    QScrollBar *m_scrollBar = nullptr; ///< Made for the first game on several boards, to keep the launch short.
    int m_columns = 1;
};

} // namespace wordle
