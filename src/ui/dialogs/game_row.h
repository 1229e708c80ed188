#pragma once

#include "core/game.h"
#include "ui/look.h"

#include <QStyledItemDelegate>

namespace wordle {

/// Paints a game of the history as one row: its small grid, its word above its kind, and its result above its date.
class GameRow : public QStyledItemDelegate
{
public:
    /// The model's columns. The view shows only the word's, and the row is painted there from all four.
    enum Column : std::uint8_t { DateColumn, WordColumn, ResultColumn, KindColumn };

    /// `games` has one for each row.
    GameRow(const QList<Game> &games, const Look &look, QObject *parent);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    void paintGrid(QPainter &painter, const Game &game, const QRect &box) const;

    const QList<Game> &m_games;
    const Look &m_look;
};

} // namespace wordle
