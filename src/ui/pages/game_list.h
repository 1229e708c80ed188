#pragma once

#include "storage/history.h"

#include <QAbstractListModel>

namespace wordle {

/// The games of the history that pass a filter, the latest first. It reads more of them as the view scrolls.
class GameList : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The four texts of a row.
    enum Role : std::uint16_t {
        WordRole = Qt::DisplayRole,
        ResultRole = Qt::UserRole,
        KindRole = Qt::UserRole + 1,
        DateRole = Qt::UserRole + 2
    };

    GameList(const History &history, QDate today, QObject *parent)
        : QAbstractListModel(parent), m_history(history), m_today(today)
    {
    }

    /// Reads the first games again. If they are the same as before, the rows stay as they are.
    Fault reload(const GameFilter &filter);
    [[nodiscard]] const GameRecord &at(int row) const { return m_games.at(row); }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_games.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex & /*parent*/) const override { return m_hasMore; }
    void fetchMore(const QModelIndex &parent) override;

private:
    [[nodiscard]] static QString resultOf(const GameRecord &record);

    const History &m_history;
    QDate m_today;
    GameFilter m_filter;
    QList<GameRecord> m_games;
    bool m_hasMore = false;
};

} // namespace wordle
