#pragma once

#include "core/game.h"
#include "model/draft.h"
#include "ui/widgets/tile.h"

#include <QVariantAnimation>

class QLabel;

namespace wordle {

/// A grid of tiles that shows whatever board it is given.
class BoardView : public QWidget
{
    Q_OBJECT

public:
    BoardView(const Look &look, QWidget *parent);

    /// How a board is shown in a game.
    struct Manner {
        int number = 0;        ///< From 1, if it is one of several. Its tiles' names have it.
        bool hasFocus = false; ///< Whether typing goes to it.
        bool showsKnownLetters = false;
        Word givenLetters; ///< Shown like known ones, in any case. The others are empty.
    };

    void display(const Board &board, const TypedRow &typed, const Manner &manner);
    /// Folds the other rows away. A count of 0 shows them all.
    void showRows(int first, int count);
    [[nodiscard]] const Board &board() const { return m_board; }

    /// Small text beside each row, where there is room for it.
    void setRowNotes(const QStringList &notes);
    /// Draws a ring round these tiles, given as (position, row).
    void setHighlights(const QList<QPoint> &tiles);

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
    [[nodiscard]] std::optional<QPoint> placeOf(const QWidget *tile) const;
    /// The tile nearest to that place that is not folded away.
    [[nodiscard]] Tile *nearestTile(QPoint place) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

    /// A picture fills its room, and has one name for all its tiles.
    [[nodiscard]] virtual bool isPicture() const { return false; }

private:
    enum class Motion : std::uint8_t { Shake, Hop };

    void makeTiles();

    void showTile(int row, int position);
    [[nodiscard]] Tile::Outline outlineOf(int row, int position) const;
    void animateRow(int row, Motion motion);
    void placeTiles();
    [[nodiscard]] QPoint displacement(int position, int side) const;
    [[nodiscard]] int typedRowIndex() const { return int(m_board.rows.size()); }
    [[nodiscard]] int shownRows() const { return m_shownRows > 0 ? m_shownRows : m_board.attempts; }
    [[nodiscard]] int turnDelay(int position) const;

    const Look &m_look;
    Board m_board;
    TypedRow m_typed;
    Manner m_manner;
    int m_firstRow = 0;
    int m_shownRows = 0;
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
    [[nodiscard]] bool isPicture() const override { return true; }

private:
    QSizeF m_tiles;
    qreal m_tileLines;
};

} // namespace wordle
