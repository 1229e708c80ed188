#pragma once

#include "core/game.h"
#include "core/mode.h"

#include <QDate>

namespace wordle {

/// Where a game stands among games that belong together: the rounds of a match, or the words of a run.
struct Series {
    QString id;               ///< A UUID; empty for a game that stands alone.
    int round = 0;            ///< From 1.
    int size = 0;             ///< The number of words in a run.
    int shuffle = 0;          ///< The seed that orders a run's words, or 0 for the list's own order.
    QString retryOf;          ///< The id of the run whose missed words this run deals.
    QStringList players;      ///< The names in a match, if the players gave any.
    bool ended = false;       ///< Set on the latest round when the players end the series. It is never unset.
    QString listId;           ///< The fingerprint of a run's list, or an assignment's id. Version 1.1 stored none.
    int planned = 0;          ///< How many different words a lesson has. Those that were missed come again after them.
    QString title;            ///< An assignment's.
    bool allowsHints = false; ///< In an assignment.
    bool listSeen = false;    ///< The player has looked at the run's list, which helps with every later word.

    bool operator==(const Series &) const = default;
};

/// Help that is part of a game's rules, and so is not marked as help.
struct Aids {
    bool meaning = false; ///< It is shown from the start.
    bool firstLetter = false;
    bool familiar = false; ///< The secret is one of the most familiar built-in words.

    /// Those that are given, as they are stored.
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] static Aids named(const QStringList &names);

    bool operator==(const Aids &) const = default;
};

/// One piece of help that the player was given.
struct Help {
    enum Kind : std::uint8_t {
        Unknown, ///< Versions 1.0 and 1.1 stored only that there was some.
        Hint,
        Meaning,
        List, ///< The player looked at the list that the word comes from.
    };
    Kind kind = Unknown;
    int afterGuesses = 0;
    int board = 0; ///< Whose meaning it was.

    bool operator==(const Help &) const = default;
};

/// The coach's scores for a guess or a finished game, each from 0 to 100.
struct ReviewScore {
    int skill = 0;
    int luck = 0;

    bool operator==(const ReviewScore &) const = default;
};

/// A game, with all that is kept about where and when it was played.
struct GameRecord {
    QString id; ///< A UUID; for a daily, dailyId(), so that a date has one record.
    Mode mode = Mode::Practice;
    Game game;
    // These two have a line for each board.
    QString meaning; ///< Of the secret, so that it outlives the list.
    QString entry;   ///< The list's entry as it was written, such as "der Hund".
    QString clue;    ///< From the player who set the secret.
    QList<Help> help;
    /// Misspellings that had too few or too many letters, in a game that tests recall. They take no row.
    QStringList misfits;
    Aids aids;

    QString listPath;   ///< The file that the secret came from; empty for a built-in list.
    int seed = 0;       ///< 0 for none.
    int seededGame = 0; ///< The game's number under that seed, from 1.
    Series series;

    QDate dailyDate;
    QDate begunOn;       ///< The local date of the first move; invalid until there is one.
    QDate lastPlayedOn;  ///< The local date of the latest move.
    qint64 playedAt = 0; ///< The time of the latest move, in milliseconds since 1970.
    std::optional<ReviewScore> review;

    [[nodiscard]] ModeTerms terms() const { return termsOf(mode); }
    [[nodiscard]] const Puzzle &puzzle() const { return game.puzzle(); }
    [[nodiscard]] QString meaningOf(int board) const { return meaning.section('\n', board, board); }
    [[nodiscard]] QString entryOf(int board) const { return entry.section('\n', board, board); }
    [[nodiscard]] bool isBegun() const
    {
        return !game.guesses().isEmpty() || game.gaveUp() || wasHelped() || !misfits.isEmpty();
    }
    [[nodiscard]] int tries() const { return int(game.guesses().size() + misfits.size()); }
    [[nodiscard]] bool isReviewable() const { return game.isReviewable() && !terms().testsRecall; }
    [[nodiscard]] bool wasHelped() const { return !help.isEmpty(); }
    [[nodiscard]] bool had(Help::Kind kind) const { return std::ranges::find(help, kind, &Help::kind) != help.end(); }
    /// The letters that the rules or hints have told, each in its place. The others are empty.
    [[nodiscard]] Word givenLetters() const;
    /// The indices of the guesses that were made with help. A hint helps with one guess, and other help with the rest.
    [[nodiscard]] QList<int> helpedGuesses() const;

    bool operator==(const GameRecord &) const = default;
};

[[nodiscard]] inline QString dailyId(const QString &language, QDate date, int boards = 1)
{
    return "daily-" + language + '-' + date.toString(Qt::ISODate) + (boards > 1 ? "-x" + QString::number(boards) : "");
}

} // namespace wordle
