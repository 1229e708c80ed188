#include "model/series.h"

#include <QUuid>

namespace wordle {

QList<GameRecord> roundsOf(const History &history, const QString &seriesId)
{
    if (seriesId.isEmpty())
        return {};
    const auto weight = [](const GameRecord &game) { return std::pair(game.replay()->isOver(), game.playedAt); };
    QMap<int, GameRecord> rounds;
    for (const GameRecord &game : history.series(seriesId))
        if (!rounds.contains(game.series.round) || weight(game) >= weight(rounds[game.series.round]))
            rounds[game.series.round] = game;
    return rounds.values();
}

GameRecord asRound(GameRecord game, Series series, int round)
{
    if (series.id.isEmpty())
        series.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    series.round = round;
    game.series = series;
    // Two windows that deal the same round then hold the same game.
    const QString name = series.id + ' ' + QString::number(round) + ' ' + game.puzzle.secret;
    game.id = QUuid::createUuidV5(QUuid(), name).toString(QUuid::WithoutBraces);
    return game;
}

} // namespace wordle
