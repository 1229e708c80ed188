#pragma once

#include "core/dictionary.h"
#include "core/game.h"

#include <QDateTime>

// What passes between a teacher and a pupil. docs/stored-data.md describes the files.
namespace wordle {

constexpr int maxAssignedWords = 1000;
constexpr int maxHomeworkName = 100; ///< A title, or a pupil's name.

struct AssignedWord {
    QString spelling;
    QString meaning;
    QString entry; ///< As the list wrote it, if that is more than the spelling.

    [[nodiscard]] QString written() const { return entry.isEmpty() ? spelling : entry; }
    bool operator==(const AssignedWord &) const = default;
};

/// Words in their order, and the rules that they are played by. Each starts from its meaning, and any letters are a
/// guess. The defaults suit spelling homework.
struct Assignment {
    QString id; ///< A UUID.
    QString title;
    QString language;
    QList<AssignedWord> words;
    int attempts = classicAttempts;
    bool shuffles = false;
    bool givesFirstLetter = false;
    bool allowsHints = false;

    /// A new assignment of the words at these indices.
    [[nodiscard]] static Assignment of(const Dictionary &list, const QList<int> &indices, const QString &title);
    /// A new assignment with these rules, and other words.
    [[nodiscard]] Assignment withWords(const QList<AssignedWord> &others, const QString &newTitle) const;
    /// It lacks any word that cannot be played or is repeated.
    [[nodiscard]] DictionaryPtr dictionary() const;
    [[nodiscard]] bool isValid() const;

    bool operator==(const Assignment &) const = default;
};

/// A pupil's first attempt at one word.
struct Attempt {
    QStringList guesses;
    bool gaveUp = false;
    int hints = 0;
    QDate date;
    QStringList misfits; ///< Misspellings of another length.

    [[nodiscard]] int tries() const { return int(guesses.size() + misfits.size()); }
    bool operator==(const Attempt &) const = default;
};

/// What a pupil hands in.
struct Submission {
    Assignment assignment;
    QString pupil;
    QString pupilId; ///< The same each time that this pupil hands this assignment in.
    QDateTime handedIn;
    QList<Attempt> attempts; ///< One for each word, in the assignment's order.

    /// Replays the attempt at one word. Nullopt if its guesses cannot be played.
    [[nodiscard]] std::optional<Game> game(int word) const;
    [[nodiscard]] int finishedWords() const;
    [[nodiscard]] bool isValid() const;

    bool operator==(const Submission &) const = default;
};

} // namespace wordle
