#include "coach/lesson.h"

#include "core/clues.h"

#include <QSet>

namespace wordle::coach {
namespace {

/// A guess that costs fewer tries than this, on average, is not worth correcting.
constexpr double leastMistake = 0.1;
/// An opener is a habit rather than a decision, so this much of its cost does not count towards the main lesson.
constexpr double openerAllowance = 0.25;
/// As many words as a player can hold in mind.
constexpr int fewWords = 6;

/// A letter that goes against the colours, or is used twice.
struct Slip {
    Lesson::Kind kind;
    Letter letter;
    int position = 0;
};

/// The first slip of each kind, the plainest kind first.
QList<Slip> slipsOf(const Word &word, const Clues &clues)
{
    QMap<Lesson::Kind, Slip> slips;
    const auto note = [&](const Slip &slip) { slips.insert(slip.kind, slips.value(slip.kind, slip)); };
    for (const auto &[letter, clue] : clues.asKeyValueRange()) {
        if (clue.atLeast == 0 && word.contains(letter))
            note({Lesson::GreyLetter, letter});
        if (clue.atLeast > 0 && !word.contains(letter))
            note({Lesson::DroppedLetter, letter});
        for (const int position : clue.notAt)
            if (clue.atLeast > 0 && word[position] == letter)
                note({Lesson::WrongPlace, letter, position});
        for (const int position : clue.at)
            if (word.contains(letter) && word[position] != letter)
                note({Lesson::MovedLetter, letter, position});
    }
    for (const Letter &letter : word)
        if (word.count(letter) > 1 && !clues.contains(letter))
            note({Lesson::DoubledLetter, letter});
    return slips.values();
}

bool letsGoOfALetter(Lesson::Kind kind)
{
    return kind == Lesson::DroppedLetter || kind == Lesson::MovedLetter;
}

/// One guess, with all that the player knew when making it.
class Move
{
public:
    Move(const Game &game, const QList<ReviewedGuess> &rows, int guess)
        : m_game(game), m_rows(rows), m_guess(guess), m_row(rows[guess]), m_earlier(game.guesses().first(guess)),
          m_clues(gatherClues(m_earlier)), m_word(game.guesses()[guess].word),
          m_choice(toWord(m_row.coachChoice, game.language()))
    {
    }

    [[nodiscard]] Lesson lesson() const
    {
        if (m_row.wasHelped || m_choice.isEmpty() || (m_row.before == 1 && m_row.after == 0))
            return {.guess = m_guess};
        if (m_row.extraTries < leastMistake)
            return praise();
        Lesson lesson = mistake();
        lesson.betterWord = m_row.coachChoice;
        lesson.telling = tellingPositions(m_choice);
        return lesson;
    }

private:
    [[nodiscard]] Lesson praise() const
    {
        if (m_guess == 0 && hasWon())
            return aboutRow(Lesson::Lucky);
        if (const Word pattern = trapBefore(m_guess);
            !pattern.isEmpty() && isStrict() && !hasWon() && isAnswer(m_word) && isAnswer(m_choice))
            return aboutTrap(Lesson::Stuck, pattern);
        Lesson lesson{Lesson::WellPlayed, m_guess};
        for (const int position : tellingPositions(m_word))
            lesson.tiles += {m_guess, position};
        return lesson;
    }

    /// Of the ways to explain a mistake, the most particular comes first.
    [[nodiscard]] Lesson mistake() const
    {
        if (hasWon())
            return aboutRow(Lesson::Lucky);
        if (const Word pattern = trapBefore(m_guess + 1);
            !pattern.isEmpty() && isStrict() && m_row.couldWin && m_row.coachLeaves.atMost < m_row.after)
            return aboutTrap(Lesson::TrapAhead, pattern);
        const bool wasTimeToTest = m_row.couldWin && !fits(m_choice);
        if (const Word pattern = trapBefore(m_guess); !pattern.isEmpty() && wasTimeToTest)
            return aboutTrap(Lesson::Trap, pattern);

        const bool isLastTry = m_guess + 1 == m_game.puzzle().attempts;
        const bool wasTimeToWin = !m_row.couldWin && isAnswer(m_choice) && (m_row.before <= fewWords || isLastTry);
        if (wasTimeToWin && fits(m_word))
            return aboutRow(Lesson::UnlikelyWord);
        if (const auto slip = slipToBlame(); slip && !(wasTimeToWin && isProbe()))
            return aboutSlip(*slip);
        if (wasTimeToWin)
            return aboutRow(Lesson::TooLate);
        return aboutRow(wasTimeToTest ? Lesson::TooEarly : Lesson::WeakLetters);
    }

    /// The coach never blames what its own choice does too, nor what a probe does on purpose.
    [[nodiscard]] std::optional<Slip> slipToBlame() const
    {
        const QList<Slip> coachSlips = slipsOf(m_choice, m_clues);
        for (const Slip &slip : slipsOf(m_word, m_clues)) {
            const auto isAlike = [&](const Slip &other) {
                return other.kind == slip.kind || (letsGoOfALetter(other.kind) && letsGoOfALetter(slip.kind));
            };
            const bool isExcused = (letsGoOfALetter(slip.kind) && isProbe()) ||
                                   (slip.kind == Lesson::DoubledLetter && m_row.before <= fewWords);
            if (!isExcused && std::ranges::none_of(coachSlips, isAlike))
                return slip;
        }
        return std::nullopt;
    }

    /// What the words share that fitted before a guess, if there are several and they differ in a letter or two.
    [[nodiscard]] Word trapBefore(int guess) const
    {
        if (guess >= m_rows.size() || m_rows[guess].before < 3 || m_rows[guess].words.size() < m_rows[guess].before)
            return {};
        Word pattern = toWord(m_rows[guess].words.first(), m_game.language());
        for (const QString &spelling : m_rows[guess].words) {
            const Word word = toWord(spelling, m_game.language());
            for (int position = 0; position < word.size(); ++position)
                if (pattern[position] != word[position])
                    pattern[position].clear();
        }
        const qsizetype gaps = pattern.count(Letter());
        return gaps <= 2 && 2 * gaps < pattern.size() ? pattern : Word();
    }

    /// Where the word's colour depends on the answer. Letters tried before are left out, if there are new ones enough.
    [[nodiscard]] QList<int> tellingPositions(const Word &word) const
    {
        QList<QSet<int>> marksSeen(word.size());
        for (const QString &answer : m_row.words) {
            const Feedback marks = check(toWord(answer, m_game.language()), word);
            for (int position = 0; position < word.size(); ++position)
                marksSeen[position] += int(marks[position]);
        }
        QList<int> telling;
        for (int position = 0; position < word.size(); ++position)
            if (marksSeen[position].size() > 1)
                telling += position;
        QList<int> untried = telling;
        untried.removeIf([&](int position) { return m_clues.contains(word[position]); });
        return untried.size() > 1 ? untried : telling;
    }

    [[nodiscard]] Lesson aboutRow(Lesson::Kind kind) const
    {
        return {kind, m_guess, tilesWhere([&](int row, int) { return row == m_guess; })};
    }

    /// It shows the gaps of the pattern, in this guess and in those that went on trying to fill them.
    [[nodiscard]] Lesson aboutTrap(Lesson::Kind kind, const Word &pattern) const
    {
        const auto isGap = [&](int row, int position) {
            const bool isInTrap = row == m_guess || (row > m_guess && m_rows[row].couldWin && m_rows[row].after > 0);
            return isInTrap && pattern[position].isEmpty();
        };
        return {.kind = kind, .guess = m_guess, .tiles = tilesWhere(isGap), .pattern = pattern};
    }

    /// It shows the letter in this guess, and in the earlier ones that should have warned the player.
    [[nodiscard]] Lesson aboutSlip(const Slip &slip) const
    {
        const auto showsIt = [&](int row, int position) {
            const bool isLetter = row <= m_guess && m_game.guesses()[row].word[position] == slip.letter;
            if (slip.kind == Lesson::MovedLetter)
                return isLetter && (position == slip.position || row == m_guess);
            return isLetter && (position == slip.position || slip.kind != Lesson::WrongPlace);
        };
        return {.kind = slip.kind, .guess = m_guess, .tiles = tilesWhere(showsIt), .letter = slip.letter};
    }

    template <typename Test>
    [[nodiscard]] QList<Lesson::Tile> tilesWhere(Test test) const
    {
        QList<Lesson::Tile> tiles;
        for (int row = 0; row < m_rows.size(); ++row)
            for (int position = 0; position < m_game.length(); ++position)
                if (test(row, position))
                    tiles += {row, position};
        return tiles;
    }

    /// Whether the guess is mostly new letters, and so was played to test them.
    [[nodiscard]] bool isProbe() const
    {
        const auto isNew = [&](const Letter &letter) { return !m_clues.contains(letter); };
        return 2 * std::ranges::count_if(QSet<Letter>(m_word.begin(), m_word.end()), isNew) > m_word.size();
    }

    [[nodiscard]] bool isAnswer(const Word &word) const
    {
        const auto isIt = [&](const QString &answer) { return toWord(answer, m_game.language()) == word; };
        return std::ranges::any_of(m_row.words, isIt);
    }

    [[nodiscard]] bool fits(const Word &word) const { return !findViolation(Rule::Fit, m_earlier, word); }
    [[nodiscard]] bool hasWon() const { return m_row.after == 0; }
    [[nodiscard]] bool isStrict() const { return termsOf(m_game.puzzle().rule).keepsRevealed; }

    const Game &m_game;
    const QList<ReviewedGuess> &m_rows;
    int m_guess;
    const ReviewedGuess &m_row;
    QList<MarkedGuess> m_earlier;
    Clues m_clues;
    Word m_word;
    Word m_choice; ///< The coach's.
};

} // namespace

Lesson lessonOf(const Game &game, const QList<ReviewedGuess> &rows, int guess)
{
    return Move(game, rows, guess).lesson();
}

Lesson mainLesson(const QList<ReviewedGuess> &rows)
{
    const auto importance = [](const ReviewedGuess &row) {
        const Lesson &lesson = row.lesson;
        const bool isOpener = lesson.guess == 0;
        const double cost = row.extraTries - (isOpener ? openerAllowance : 0);
        const bool isGoodProbe = !row.couldWin && row.before <= fewWords;
        return std::tuple(cost < leastMistake ? 0 : cost, lesson.kind != Lesson::NoDecision && row.score, !isOpener,
                          lesson.kind == Lesson::Stuck, isGoodProbe, row.before);
    };
    const auto most = std::ranges::max_element(rows, {}, importance);
    return most != rows.end() && (most->score || most->extraTries >= leastMistake) ? most->lesson : Lesson();
}

} // namespace wordle::coach
