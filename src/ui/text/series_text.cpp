#include "ui/text/series_text.h"

#include "ui/text/game_text.h"

namespace wordle {

QString SeriesText::score(const Match &match)
{
    //: Each player's name and points.
    return tr("%1: %2, %3: %4")
        .arg(GameText::player(match.series(), 0), QString::number(match.scores[0]), GameText::player(match.series(), 1),
             QString::number(match.scores[1]));
}

QString SeriesText::handOver(const GameRecord &round)
{
    const int guesser = Match::guesserOf(round.series.round);
    if (!round.game.isOver())
        return tr("Your turn, %1.").arg(GameText::player(round.series, guesser));
    return tr("Next, %1 picks a word for %2.")
        .arg(GameText::player(round.series, guesser), GameText::player(round.series, 1 - guesser));
}

QString SeriesText::verdict(const Match &match)
{
    const auto winner = match.winner();
    if (!match.series().ended)
        return tr("The match so far");
    if (!winner)
        return tr("It’s a draw");
    const QString name = GameText::player(match.series(), *winner);
    return match.scores[0] != match.scores[1] ? tr("%1 wins").arg(name) : tr("%1 wins with fewer tries").arg(name);
}

QString SeriesText::found(const Rounds &run)
{
    const int planned = run.value(0).series.planned;
    const Rounds firstTimes = planned > 0 ? run.mid(0, planned) : run; // A lesson asks its missed words again.
    const int found = countOf(firstTimes, Outcome::Won);
    return tr("%L1 of %Ln word(s) found", nullptr, found + countOf(firstTimes, Outcome::Lost)).arg(found);
}

QString SeriesText::progress(const Schedule::Counts &counts)
{
    return tr("New: %L1. Learning: %L2. Known: %L3.").arg(counts.fresh).arg(counts.learning).arg(counts.known);
}

QString SeriesText::resultOf(const GameRecord &round)
{
    const Game &game = round.game;
    if (game.outcome() != Outcome::Won)
        return game.isOver() ? tr("Missed") : tr("Unfinished");
    const QString tries = tr("%n try(s)", nullptr, round.tries());
    return round.wasHelped() ? tr("%1,\nwith help").arg(tries) : tries;
}

QList<QStringList> SeriesText::matchTable(const Match &match)
{
    QList<QStringList> rows{{tr("Round"), tr("Player"), tr("Word"), tr("Result")}};
    for (const GameRecord &round : match.rounds) {
        const bool isStillSecret = !round.game.isOver() && !match.series().ended;
        rows.append({QString::number(round.series.round),
                     GameText::player(match.series(), Match::guesserOf(round.series.round)),
                     isStillSecret ? QString() : GameText::secret(round), resultOf(round)});
    }
    return rows;
}

QList<QStringList> SeriesText::runTable(const Rounds &run)
{
    QList<QStringList> rows{{tr("Word"), tr("Meaning"), tr("Result")}};
    for (const GameRecord &round : run)
        if (round.game.isOver())
            rows.append({GameText::secret(round), round.meaning, resultOf(round)});
    return rows;
}

QList<QStringList> SeriesText::runSheet(const Rounds &run)
{
    QList<QStringList> rows{{tr("Word"), tr("Meaning"), tr("Found"), tr("Tries"), tr("Hints")}};
    const auto yesOrNo = [](bool yes) { return yes ? tr("yes") : tr("no"); };
    for (const GameRecord &round : run)
        if (round.game.isOver())
            rows.append({round.entry.isEmpty() ? round.puzzle().secret : round.entry, round.meaning,
                         yesOrNo(round.game.outcome() == Outcome::Won), QString::number(round.tries()),
                         yesOrNo(round.wasHelped())});

    return rows;
}

} // namespace wordle
