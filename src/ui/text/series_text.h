#pragma once

#include "model/match.h"
#include "model/schedule.h"

#include <QCoreApplication>

namespace wordle {

/// Puts matches and runs into the player's language.
class SeriesText
{
    Q_DECLARE_TR_FUNCTIONS(SeriesText)

public:
    [[nodiscard]] static QString score(const Match &match);
    /// Who does what next, for a round that is about to be guessed or is over.
    [[nodiscard]] static QString handOver(const GameRecord &round);
    [[nodiscard]] static QString verdict(const Match &match);
    /// "3 of 5 words found", of those that have been finished.
    [[nodiscard]] static QString found(const Rounds &run);

    [[nodiscard]] static QString progress(const Schedule::Counts &counts);

    // A heading, then a row for each round.
    [[nodiscard]] static QList<QStringList> matchTable(const Match &match);
    /// A word that is still being guessed is left out.
    [[nodiscard]] static QList<QStringList> runTable(const Rounds &run);
    /// The run for a spreadsheet.
    [[nodiscard]] static QList<QStringList> runSheet(const Rounds &run);

private:
    [[nodiscard]] static QString resultOf(const GameRecord &round);
};

} // namespace wordle
