#include "model/series.h"

#include <QUuid>

namespace wordle {

Rounds toRounds(const QList<GameRecord> &games)
{
    QMap<int, GameRecord> rounds;
    for (const GameRecord &record : games) {
        const auto earlier = rounds.constFind(record.series.round);
        if (earlier == rounds.cend() || record.game.isOver() || !earlier->game.isOver())
            rounds[record.series.round] = record;
    }
    return rounds.values();
}

GameRecord asRound(GameRecord game, Series series, int round)
{
    if (series.id.isEmpty())
        series.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    series.round = round;
    game.series = series;
    // Two windows that deal the same round then hold the same game.
    const QString name = series.id + ' ' + QString::number(round) + ' ' + game.puzzle().secret;
    game.id = QUuid::createUuidV5(QUuid(), name).toString(QUuid::WithoutBraces);
    return game;
}

GameRecord outsideSeries(GameRecord round)
{
    round.id = QUuid::createUuidV5(QUuid(), round.id).toString(QUuid::WithoutBraces);
    round.mode = round.terms().duplicate;
    round.series = {};
    return round;
}

SeriesCache::SeriesCache(const History &history) : m_history(history)
{
    connect(&history, &History::saved, this, &SeriesCache::follow);
    connect(&history, &History::changed, this, [this] {
        for (auto &entry : m_games)
            entry.isFresh = false;
        if (m_latestMatchId)
            m_latestMatchId->isFresh = false;
    });
}

void SeriesCache::follow(const GameRecord &saved)
{
    if (const auto entry = m_games.find(saved.series.id); entry != m_games.end()) {
        entry->value.removeIf([&](const GameRecord &earlier) { return earlier.id == saved.id; });
        entry->value += saved;
    }
    if (saved.terms().takesTurns)
        m_latestMatchId = {saved.series.id, true};
}

Result<Rounds> SeriesCache::rounds(const QString &id) const
{
    if (id.isEmpty())
        return Rounds();
    if (!m_games.value(id).isFresh) {
        const auto games = m_history.series(id);
        if (!games.failed())
            m_games[id] = {games.value(), true};
        else if (!m_games.contains(id))
            return games.fault();
    }
    return toRounds(m_games[id].value);
}

Result<Rounds> SeriesCache::latestMatch() const
{
    if (!m_latestMatchId || !m_latestMatchId->isFresh) {
        const auto games = m_history.latestSeries(Mode::Match);
        if (!games.failed()) {
            m_latestMatchId = {games.value().value(0).series.id, true};
            m_games[m_latestMatchId->value] = {games.value(), true};
        } else if (!m_latestMatchId) {
            return games.fault();
        }
    }
    return rounds(m_latestMatchId->value);
}

} // namespace wordle
