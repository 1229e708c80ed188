#include "ui/series_wording.h"

namespace wordle {

QString SeriesWording::player(const Series &series, int number)
{
    const QString name = series.players.value(number);
    return name.isEmpty() ? tr("Player %1").arg(number + 1) : name;
}

QString SeriesWording::score(const Match &match)
{
    //: A name and its points, for each of the two players.
    return tr("%1: %2, %3: %4")
        .arg(player(match.series(), 0), QString::number(match.scores[0]), player(match.series(), 1),
             QString::number(match.scores[1]));
}

QString SeriesWording::handOver(const GameRecord &round)
{
    const int guesser = Match::guesserOf(round.series.round);
    if (!round.replay()->isOver())
        return tr("Over to you, %1.").arg(player(round.series, guesser));
    return tr("Next, %1 sets a word for %2.").arg(player(round.series, guesser), player(round.series, 1 - guesser));
}

QString SeriesWording::verdict(const Match &match)
{
    const auto winner = match.winner();
    if (!winner)
        return tr("It is a draw");
    const QString name = player(match.series(), *winner);
    return match.scores[0] != match.scores[1] ? tr("%1 wins").arg(name) : tr("%1 wins, with fewer tries").arg(name);
}

QString SeriesWording::outcome(const GameRecord &game)
{
    switch (game.replay()->outcome()) {
    case Outcome::Won:
        return tr("%n try(s)", nullptr, int(game.guesses.size()));
    case Outcome::Lost:
        return tr("Missed");
    case Outcome::Unfinished:
        break;
    }
    return tr("Unfinished");
}

QList<QStringList> SeriesWording::runTable(const QList<GameRecord> &run, const QString &name)
{
    QList<QStringList> rows{{tr("Word"), tr("Meaning"), tr("Found"), tr("Tries"), tr("Hints")}};
    const auto yesOrNo = [](bool yes) { return yes ? tr("yes") : tr("no"); };
    for (const GameRecord &game : run)
        rows.append({game.entry.isEmpty() ? game.puzzle.secret : game.entry, game.meaning,
                     yesOrNo(game.replay()->outcome() == Outcome::Won), QString::number(game.guesses.size()),
                     yesOrNo(game.hinted)});
    for (int row = 0; row < rows.size() && !name.isEmpty(); ++row)
        rows[row].prepend(row == 0 ? tr("Name") : name);
    return rows;
}

} // namespace wordle
