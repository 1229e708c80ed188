#pragma once

#include "core/game.h"
#include "model/draft.h"
#include "ui/widgets/tile.h"

#include <QVariantAnimation>

class QLabel;

namespace wordle {

/// A grid of tiles that shows whatever board it is given. The arrow keys walk over it.
class BoardView : public QWidget
{
    Q_OBJECT

public:
    BoardView(const Look &look, QWidget *parent);

    void display(const Board &board, const TypedRow &typed);

    /// Small text beside each row, where there is room for it.
    void setRowNotes(const QStringList &notes);
    /// Draws a ring round these tiles, given as (position, row).
    void setHighlights(const QList<QPoint> &tiles);
    /// Sets the accessible description, but not while it has the focus, when a screen reader would speak the change.
    void setQuietDescription(const QString &text);

    // Animations. The tiles' state, and their names, have changed already.
    void popChangedLetters(const Word &before);
    void turnLastRow();
    void shakeTypedRow() { animateRow(typedRowIndex(), Motion::Shake); }
    void hopLastRow() { animateRow(typedRowIndex() - 1, Motion::Hop); }
    void stopAnimation() { m_animation.stop(); }
    /// The milliseconds that a row takes to turn over.
    [[nodiscard]] int turnTime() const { return turnDelay(m_board.length - 1) + Tile::turnTime; }

    [[nodiscard]] Tile *tile(int row, int position) const { return m_tiles[row * m_board.length + position]; }

    /// As (position, row).
    [[nodiscard]] std::optional<QPoint> focusedTile() const;

signals:
    void tileClicked(int row, int position);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

    /// A board of fewer rows keeps tiles of that size, instead of filling the room with huge ones.
    [[nodiscard]] virtual int leastRows() const { return 5; }

private:
    enum class Motion : std::uint8_t { Shake, Hop };

    void makeTiles();
    void showTiles();
    void showTile(int row, int position);
    [[nodiscard]] Tile::Outline outlineOf(int row, int position) const;
    void animateRow(int row, Motion motion);
    void placeTiles();
    [[nodiscard]] QPoint displacement(int position, int side) const;
    [[nodiscard]] int typedRowIndex() const { return int(m_board.rows.size()); }
    [[nodiscard]] int turnDelay(int position) const;

    const Look &m_look;
    Board m_board;
    TypedRow m_typed;
    QString m_description;
    QList<Tile *> m_tiles; ///< Row by row.
    QList<QLabel *> m_notes;
    QList<QPoint> m_highlights;
    QVariantAnimation m_animation;
    Motion m_motion = Motion::Shake;
    int m_movingRow = 0;
};

/// Marked rows in small, for a page. It takes no focus, and its name reads the rows out.
class BoardPicture : public BoardView
{
public:
    /// A tile is `tileLines` lines of text tall, or less in a long word.
    BoardPicture(const QList<MarkedGuess> &rows, const Language &language, qreal tileLines, const Look &look,
                 QWidget *parent);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    [[nodiscard]] int leastRows() const override { return 1; }

private:
    QSizeF m_tiles;
    qreal m_tileLines;
};

} // namespace wordle
