#pragma once

#include "model/match.h"

#include <QCoreApplication>

namespace wordle {

/// Puts matches and runs into the player's language.
class SeriesWording
{
    Q_DECLARE_TR_FUNCTIONS(SeriesWording)
public:
    /// The name that was given, or else "Player 1".
    [[nodiscard]] static QString player(const Series &series, int number);
    [[nodiscard]] static QString score(const Match &match);
    /// Who does what next, for a round that is about to be guessed or is over.
    [[nodiscard]] static QString handOver(const GameRecord &round);
    [[nodiscard]] static QString verdict(const Match &match);

    /// "3 tries", "Missed" or "Unfinished".
    [[nodiscard]] static QString outcome(const GameRecord &game);
    /// A heading, then a row for each word of the run. With a name, that is the first column.
    [[nodiscard]] static QList<QStringList> runTable(const QList<GameRecord> &run, const QString &name);
};

} // namespace wordle
