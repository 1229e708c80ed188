#pragma once

#include "coach/coach.h"
#include "core/game_record.h"

// What the coach makes of a game that has been played. Guesses, rows and positions are counted from 0.
namespace wordle {

/// What there is to learn from one guess.
struct Lesson {
    enum Kind : std::uint8_t {
        NoDecision,    ///< The player had no real choice to make, or had help with it.
        WellPlayed,    ///< The guess was about as good as the coach's.
        Lucky,         ///< It won at the first try, or turned out well when another guess was wiser.
        Trap,          ///< It tried one of several look-alike words, where a probe would have tested them together.
        TrapAhead,     ///< It led to look-alike words, under a rule that forbids the probe.
        GreyLetter,    ///< It used a letter that was known to be absent.
        WrongPlace,    ///< It put a letter where it was known not to be.
        DroppedLetter, ///< It left out a letter that was known to be present.
        MovedLetter,   ///< It took a green letter from its place.
        DoubledLetter, ///< It spent two tiles on one letter, with many words left.
        RareLetter,    ///< It spent a tile on a letter that few of the words had.
        TooEarly,      ///< It went for the win among too many words.
        TooLate,       ///< It could not win, when it was time to go for the win.
        UnlikelyWord,  ///< It fitted the colours, but is not a word that is ever the answer.
        WeakLetters,   ///< Its letters told too little.
        ReadyBoard,    ///< It was played while one of several boards had only one word left.
    };
    struct Tile {
        int row = 0;
        int position = 0;

        bool operator==(const Tile &) const = default;
    };

    Kind kind = NoDecision;
    int guess = 0;
    QList<Tile> tiles;       ///< Those of the player's board that show the point.
    QString betterWord;      ///< As spelled. Empty unless the guess was a mistake, or led into a trap.
    QList<int> telling;      ///< The positions in `betterWord` of the letters that tell the possible words apart.
    Letter letter;           ///< The one that was misused, if any.
    int wordsWithLetter = 0; ///< If it was too rare, how many of the words that fitted had it.
    Letter betterLetter;     ///< The one to test in place of a rare one.
    int wordsWithBetterLetter = 0;
    Word pattern;                   ///< What the words of a trap share, with an empty letter where they differ.
    QStringList lookAlikes;         ///< The words of the trap, as spelled.
    bool goesBeyondAnswers = false; ///< Some of them are only likely words.
    int board = 0;                  ///< The one that `tiles` are on.

    bool operator==(const Lesson &) const = default;
};

/// How many words a guess leaves, over all the answers that fitted before it. A win leaves none.
struct WordSplit {
    double usually = 0;
    int atMost = 0;
};

/// On several boards, each count is the sum over the boards.
struct ReviewedGuess {
    int before = 0;    ///< The answers that fitted before the guess.
    int after = 0;     ///< Those still to choose from after it. A win leaves none.
    QStringList words; ///< The first thousand of those that fitted before it, as spelled.
    bool wasHelped = false;
    bool couldWin = false;            ///< It was one of the answers, or of the likely words, that fitted.
    bool wasSure = false;             ///< It was sure to tell all of those words apart.
    std::optional<ReviewScore> score; ///< None after help, or with one word left. docs/coach-internals.md defines it.
    QString coachChoice;              ///< As spelled. Empty after help, or if the coach may suggest no word.
    double extraTries = 0;            ///< What the guess costs against the coach's choice, on average.
    /// For a guess that missed by one letter: the words that a player had to reckon with, as spelled, and the best
    /// word to play against them. Under a strict rule they are the answers before it, and otherwise the likely words.
    QStringList feared;
    QString escape;
    WordSplit leaves;
    WordSplit coachLeaves;
    Lesson lesson;
    QList<PossibleWords> boards; ///< Each board's part of `before`.
    QList<int> left;             ///< Each board's part of `after`.

    /// Whether it was played on more than one unsolved board. The last one is reviewed as a single board is.
    [[nodiscard]] bool isAcrossBoards() const { return std::ranges::count_if(boards, &PossibleWords::count) > 1; }
};

struct Review {
    QList<ReviewedGuess> guesses;
    Lesson lesson;                    ///< That of the guess that mattered most.
    std::optional<ReviewScore> score; ///< The average of the guesses that have one.
    bool answerOutside = false;       ///< An answer is not among the brief's, and was counted in with them.
    Game coachGame;                   ///< As coachGame() gives it.
};

/// The rounded averages of at least one score.
[[nodiscard]] ReviewScore averageOf(const QList<ReviewScore> &scores);

/// Reviews a finished game. One without a secret must be solved, and its last row is then the answer.
/// GameRecord::helpedGuesses() gives the guesses that were made with help.
[[nodiscard]] Review review(const CoachBrief &brief, const Game &game, const QList<int> &helpedGuesses,
                            Progress &progress);

/// The puzzle as the coach plays it, by its own hints. It gives up if it knows no word that fits.
[[nodiscard]] Game coachGame(const CoachBrief &brief, const Puzzle &puzzle, Progress &progress);

/// Each row's ReviewedGuess::after, without a search. It is empty for several boards.
[[nodiscard]] QList<int> wordsLeft(const CoachBrief &brief, const Game &game);

struct OpenerCost {
    double extraTries = 0; ///< On average. It is 0 for a word that is as good as the coach's.
    QString best;          ///< The coach's own opener, as spelled.
};

[[nodiscard]] OpenerCost openerCost(const CoachBrief &brief, const Word &word, Progress &progress);

} // namespace wordle
