#include "model/match.h"

#include "model/dealer.h"

namespace wordle {

Match::Match(Rounds played) : rounds(std::move(played))
{
    for (const GameRecord &round : std::as_const(rounds)) {
        if (round.game.outcome() == Outcome::Won) {
            const int guesser = guesserOf(round.series.round);
            ++scores[guesser];
            tries[guesser] += int(round.game.guesses().size());
        }
    }
}

std::optional<int> Match::winner() const
{
    if (scores[0] != scores[1])
        return scores[0] > scores[1] ? 0 : 1;
    if (tries[0] != tries[1])
        return tries[0] < tries[1] ? 0 : 1;
    return std::nullopt;
}

GameRecord Match::dealRound(const Puzzle &puzzle, const QStringList &players) const
{
    Series named = series();
    named.players = players;
    GameRecord round = asRound(dealChosen(Mode::Match, puzzle), named, nextRound());
    if (hasUnfinishedRound() && rounds.last().id == round.id && rounds.last().isBegun()) // The same secret again.
        round.game = rounds.last().game;
    return round;
}

Result<Match> openMatch(const SeriesCache &series)
{
    const auto latest = series.latestMatch();
    if (latest.failed())
        return latest.fault();
    const Match match(latest.value());
    return match.series().ended ? Match() : match;
}

} // namespace wordle
