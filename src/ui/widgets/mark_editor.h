#pragma once

#include "ui/widgets/tile.h"

#include <QGridLayout>

namespace wordle {

/// Rows of tiles whose marks the player sets, by click or by key. Tab stops on it once, and the arrows move within.
class MarkEditor : public QWidget
{
    Q_OBJECT
public:
    MarkEditor(const Language &language, const Look &look, QWidget *parent);

    /// The guesses must be of one length. Tab reaches their tiles after `previous`.
    void setGuesses(const QList<MarkedGuess> &guesses, QWidget *previous);
    [[nodiscard]] const QList<MarkedGuess> &guesses() const { return m_guesses; }
    [[nodiscard]] Tile *tile(int row, int position) const;

signals:
    /// The player has changed a mark of this row.
    void marked(int row);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void makeTiles(int rows, int length, QWidget *previous);
    void showMarks();
    void moveTo(int row, int position);
    void setMark(Mark mark);
    void cycleMark();
    bool takeKey(int key);

    const Language &m_language;
    const Look &m_look;
    QGridLayout *m_grid = new QGridLayout(this);
    QList<MarkedGuess> m_guesses;
    QList<Tile *> m_tiles; ///< Row by row.
    int m_length = 0;
    int m_row = 0; ///< With m_place, the tile that keys act on.
    int m_place = 0;
};

} // namespace wordle
