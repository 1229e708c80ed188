#include "ui/pages/game_list.h"

#include "ui/text/game_text.h"
#include "ui/widgets/accessibility.h"

#include <QTextDocument>

namespace wordle {

constexpr int gamesInPage = 100;

Fault GameList::reload(const GameFilter &filter)
{
    const auto page = m_history.latest(gamesInPage, 0, filter);
    const QList<GameRecord> games = page.failed() ? QList<GameRecord>() : page.value();
    // A review changes nothing that a row shows.
    const auto looksAlike = [](const GameRecord &a, const GameRecord &b) {
        return a.id == b.id && a.game == b.game && a.help == b.help;
    };
    if (std::exchange(m_filter, filter) != filter ||
        !std::ranges::equal(games, m_games.mid(0, gamesInPage), looksAlike)) {
        beginResetModel();
        m_games = games;
        endResetModel();
    }
    m_hasMore = games.size() == gamesInPage; // An import may have added older games.
    return page.fault();
}

void GameList::fetchMore(const QModelIndex & /*parent*/)
{
    const auto page = m_history.latest(gamesInPage, int(m_games.size()), m_filter);
    if (page.failed()) // The window's notice says so, and scrolling tries again.
        return;
    m_hasMore = page.value().size() == gamesInPage;
    if (page.value().isEmpty())
        return;
    beginInsertRows({}, int(m_games.size()), int(m_games.size() + page.value().size()) - 1);
    m_games += page.value();
    endInsertRows();
}

QVariant GameList::data(const QModelIndex &index, int role) const
{
    const GameRecord &record = at(index.row());
    const Game &game = record.game;
    const auto text = [&](Role part) { return data(index, part).toString(); };
    switch (role) {
    case WordRole:
        return game.isOver() ? toCapitals(game.answer(), game.language()) : QString(game.length(), u'·');
    case ResultRole:
        return resultOf(record);
    case KindRole:
        return GameText::title(record, m_today) + " · " + GameText::subtitle(record);
    case DateRole:
        return GameText::shortDate(record.lastPlayedOn, m_today);
    case Qt::AccessibleTextRole:
        return joinSentences(
            {game.isOver() ? text(WordRole) : QString(), text(ResultRole), text(KindRole), text(DateRole)});
    case Qt::ToolTipRole:
        return Qt::convertFromPlainText(text(KindRole), Qt::WhiteSpaceNormal);
    default:
        return {};
    }
}

QString GameList::resultOf(const GameRecord &record)
{
    const Game &game = record.game;
    const QString tries = QString("%1/%2").arg(game.guesses().size()).arg(game.attempts());
    QString result = game.gaveUp() ? tr("Gave up") : tr("Lost");
    if (game.outcome() != Outcome::Lost)
        result = (game.isOver() ? tr("Won, %1") : tr("Unfinished, %1")).arg(tries);
    return record.wasHelped() ? tr("%1, with help").arg(result) : result;
}

} // namespace wordle
