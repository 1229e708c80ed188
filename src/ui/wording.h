#pragma once

#include "core/puzzle_code.h"
#include "model/wordle_model.h"

#include <QCoreApplication>

namespace wordle {

/// Puts the game's typed values into the player's language.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)
public:
    [[nodiscard]] static QString mark(Mark mark);
    [[nodiscard]] static QString rule(Rule rule);
    [[nodiscard]] static QString language(const QString &tag);
    [[nodiscard]] static QString length(int length);
    /// A file's name, shortened if it is long, or a built-in list's language.
    [[nodiscard]] static QString list(const QString &path, const QString &language);
    [[nodiscard]] static QString date(QDate date);
    /// "Daily puzzle of 25 December 2026", "Two players", or the list's name.
    [[nodiscard]] static QString origin(const GameRecord &record);

    [[nodiscard]] static QString refusal(const Refusal &refusal, const Game &game);
    /// The clue behind a refusal, as a statement rather than a demand.
    [[nodiscard]] static QString fact(const Refusal &ignored, const Game &game);
    [[nodiscard]] static QString result(const Game &game);

    /// A marked row, letter by letter, for speech.
    [[nodiscard]] static QString row(const MarkedGuess &guess, const Language &language);
    /// All that the guesses so far have revealed.
    [[nodiscard]] static QString knowledge(const Game &game);

    [[nodiscard]] static QString codeProblem(CodeProblem problem);
};

} // namespace wordle
