#pragma once

#include "core/game_record.h"
#include "core/puzzle_code.h"

#include <QCoreApplication>

namespace wordle {

/// Puts a game, its moves and its refusals into the player's language.
class GameText
{
    Q_DECLARE_TR_FUNCTIONS(GameText)

public:
    [[nodiscard]] static QString mark(Mark mark);
    [[nodiscard]] static QString rule(Rule rule);
    [[nodiscard]] static QString language(const QString &tag);
    [[nodiscard]] static QString length(int length);
    /// A file's name, shortened if it is long, or else a built-in list's language.
    [[nodiscard]] static QString listName(const QString &path, const QString &language = {});
    [[nodiscard]] static QString date(QDate date);
    /// The date, without its year if that is the current one.
    [[nodiscard]] static QString shortDate(QDate date, QDate today);
    /// The name that was given, or else "Player 1".
    [[nodiscard]] static QString player(const Series &series, int number);
    /// The secret as its list wrote it, or else in capitals.
    [[nodiscard]] static QString secret(const GameRecord &record, int board = 0);

    /// What is played: "Daily · 25 December", "Word 7 of 20".
    [[nodiscard]] static QString title(const GameRecord &record, QDate today);
    /// Where its words come from, or who is to guess.
    [[nodiscard]] static QString subtitle(const GameRecord &record);
    /// A seed, a rule, or no check of the guesses.
    [[nodiscard]] static QStringList unusualOptions(const GameRecord &record);
    [[nodiscard]] static QString group(Mode mode);
    [[nodiscard]] static QString intro(Mode mode);

    [[nodiscard]] static QString refusal(const Refusal &refusal, const Board &board);
    /// The heading of a finished game. A word that was to be recalled earns no praise if it was worked out.
    [[nodiscard]] static QString endHeading(const Game &game, bool wasWorkedOut);
    /// The result for screen readers, with the word.
    [[nodiscard]] static QString result(const Game &game);
    /// A marked row, letter by letter, for speech.
    [[nodiscard]] static QString row(const MarkedGuess &guess, const Language &language);
    /// All that the guesses so far have revealed.
    [[nodiscard]] static QString knowledge(const Board &board);
    /// What the guesses have revealed of one board, and how the game stands.
    [[nodiscard]] static QString knowledge(const Game &game, int board);
    [[nodiscard]] static QString codeProblem(CodeProblem problem);
};

} // namespace wordle
