#pragma once

#include "ui/pages/game_list.h"
#include "ui/theme/look.h"

#include <QStyledItemDelegate>

namespace wordle {

/// Paints a game of the history as one row: its small grid, its word above its kind, and its result above its date.
class GameRow : public QStyledItemDelegate
{
public:
    GameRow(const GameList &games, const Look &look, QObject *parent);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    void paintTries(QPainter &painter, const Game &game, const QRect &box) const;
    void paintGrid(QPainter &painter, const Board &board, const QRect &box) const;

    const GameList &m_games;
    const Look &m_look;
};

} // namespace wordle
