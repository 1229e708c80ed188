#include "coach/lesson.h"

#include "coach/slip.h"

#include <QSet>

#include <cmath>

namespace wordle::coach {
namespace {

/// A guess worked out if it left at most this many times what the coach's choice usually leaves, and one word more.
constexpr double nearlyAsFew = 1.2;
/// An opener is a habit rather than a decision, so this much of its cost does not count towards the main lesson.
constexpr double openerAllowance = 0.25;
/// A mistake weighs this many tries more for each doubling of the words that it left, against what the coach's choice
/// usually leaves; and as much less for each halving. So the lesson is about a move that the player felt.
constexpr double triesPerDoubling = 0.12;
/// A slip against the colours is the easiest mistake to mend, so it weighs this many tries more.
constexpr double slipBonus = 0.15;
/// A probe that is sure to show the answer may cost this much, and still be a good one.
constexpr double priceOfCertainty = 0.25;
/// A letter is rare if at most one word in this many has it.
constexpr int rareOneIn = 8;
constexpr int fewestLookAlikes = 3;

bool matches(const Word &word, const Word &pattern)
{
    return std::ranges::equal(
        word, pattern, [](const Letter &has, const Letter &wanted) { return wanted.isEmpty() || has == wanted; });
}

/// The positions in the word whose letters are not among `known`; or all of them, if that would leave too few.
QList<int> preferNew(const QList<int> &positions, const Word &word, const QList<Letter> &known, int fewest)
{
    QList<int> kept = positions;
    kept.removeIf([&](int position) { return known.contains(word[position]); });
    return kept.size() >= fewest ? kept : positions;
}

bool goesAgainstColours(Lesson::Kind kind)
{
    return kind >= Lesson::GreyLetter && kind <= Lesson::MovedLetter;
}

/// Whether the guess was only worse on average, so that it may well have turned out better.
bool isMatterOfOdds(Lesson::Kind kind)
{
    return kind == Lesson::DoubledLetter || kind == Lesson::RareLetter || kind == Lesson::TooEarly ||
           kind == Lesson::WeakLetters;
}

/// About how many tries a guess's mistake cost in this very game. It is 0 if there was none.
double harmOf(const QList<ReviewedGuess> &rows, const ReviewedGuess &row)
{
    const Lesson &lesson = row.lesson;
    if (lesson.betterWord.isEmpty())
        return 0;
    if (lesson.kind == Lesson::Trap) {
        QSet<int> further;
        for (const Lesson::Tile tile : lesson.tiles)
            if (tile.row > lesson.guess && rows[tile.row].couldWin)
                further += tile.row;
        const bool wasLost = rows.last().after > 0;
        if (const int tries = int(further.size()) + int(wasLost); tries > 0)
            return tries + row.extraTries;
    }
    const double cost = row.extraTries - (lesson.guess == 0 ? openerAllowance : 0);
    if (cost < leastMistake)
        return 0;
    if (lesson.kind == Lesson::Lucky)
        return leastMistake * cost; // It did no harm, so any other mistake comes first.
    const bool toldNothing = row.after == row.before;
    const double doublings = std::log2((1 + row.after) / (1 + row.coachLeaves.usually));
    return std::max(leastMistake, (toldNothing ? 1 : cost + triesPerDoubling * doublings)) +
           (goesAgainstColours(lesson.kind) ? slipBonus : 0);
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
        for (const QString &spelling : m_row.words)
            m_answers += toWord(spelling, game.language());
    }

    [[nodiscard]] Lesson lesson() const
    {
        if (m_row.wasHelped || m_choice.isEmpty())
            return {.guess = m_guess};
        if (const auto trap = trapInHindsight())
            return *trap;
        if (m_row.extraTries < leastMistake || (m_row.wasSure && m_row.extraTries <= priceOfCertainty))
            return praise();
        for (const Word &pattern : {sharedLetters(), greens()})
            if (const auto trap = trapBrokenBy(m_row.coachChoice, Lesson::Trap, pattern, m_row.words))
                return *trap;
        Lesson lesson = mistake();
        const bool workedOut = m_row.after <= 1 + nearlyAsFew * m_row.coachLeaves.usually;
        if (workedOut && isMatterOfOdds(lesson.kind)) {
            if (m_row.extraTries <= smallMistake)
                return praise();
            if (m_row.after < m_row.leaves.atMost)
                lesson = aboutRow(Lesson::Lucky);
        }
        lesson.betterWord = m_row.coachChoice;
        lesson.telling = preferNew(tellingPositions(m_choice, m_answers), m_choice, m_word, 1);
        return lesson;
    }

private:
    [[nodiscard]] Lesson praise() const
    {
        if (m_guess == 0 && hasWon() && m_row.before > 1)
            return aboutRow(Lesson::Lucky);
        const QList<int> telling = tellingPositions(m_word, m_answers);
        return {telling.isEmpty() ? Lesson::NoDecision : Lesson::WellPlayed, m_guess,
                tilesWhere([&](int row, int position) { return row == m_guess && telling.contains(position); })};
    }

    /// Of the ways to explain a mistake, the most particular comes first.
    [[nodiscard]] Lesson mistake() const
    {
        if (hasWon())
            return aboutRow(Lesson::Lucky);
        const bool isLastTry = m_guess + 1 == m_game.puzzle().attempts;
        const bool wasTimeToWin =
            !m_row.couldWin && m_answers.contains(m_choice) && (m_row.before <= fewWords || isLastTry);
        if (wasTimeToWin && fits(m_word))
            return aboutRow(Lesson::UnlikelyWord);
        const auto slip = slipToBlame(m_word, m_choice, m_clues);
        if (slip && !isFairDouble(*slip) && !(wasTimeToWin && isProbe(m_word, m_clues)))
            return aboutSlip(*slip);
        if (wasTimeToWin)
            return aboutRow(Lesson::TooLate);
        if (m_row.couldWin && !fits(m_choice) && m_row.before <= manyWords)
            return aboutRow(Lesson::TooEarly);
        return rareLetter().value_or(aboutRow(Lesson::WeakLetters));
    }

    /// A trap that the guess is not marked down for: one that a strict rule held the player in, or one of likely
    /// words that took further tries.
    [[nodiscard]] std::optional<Lesson> trapInHindsight() const
    {
        if (termsOf(m_game.puzzle().rule).keepsRevealed)
            return m_row.after < fewestLookAlikes
                       ? std::nullopt
                       : trapBrokenBy(m_row.escape, Lesson::TrapAhead, greens(), m_row.feared);
        const auto trap = trapBrokenBy(m_row.escape, Lesson::Trap, greens(), m_row.feared);
        const bool tookMoreTries = trap && trap->goesBeyondAnswers && trap->tiles.size() > 1;
        return tookMoreTries && m_row.extraTries < leastMistake ? trap : std::nullopt;
    }

    /// The lesson of a guess that tried one of several `words` of the pattern, if `probe` tests more than one of them.
    [[nodiscard]] std::optional<Lesson> trapBrokenBy(const QString &probe, Lesson::Kind kind, const Word &pattern,
                                                     const QStringList &words) const
    {
        const qsizetype gaps = pattern.count(Letter());
        if (probe.isEmpty() || !m_row.couldWin || hasWon() || gaps > 2 || 2 * gaps >= pattern.size() || !listsAll())
            return std::nullopt;
        Lesson lesson{.kind = kind, .guess = m_guess, .betterWord = probe, .pattern = pattern};
        QList<Word> lookAlikes;
        for (const QString &spelling : words) {
            if (const Word word = toWord(spelling, m_game.language()); matches(word, pattern)) {
                lookAlikes += word;
                lesson.lookAlikes += spelling;
                lesson.goesBeyondAnswers |= !m_answers.contains(word);
            }
        }
        const Word better = toWord(probe, m_game.language());
        lesson.telling = tellingPositions(better, lookAlikes);
        if (lookAlikes.size() < fewestLookAlikes || matches(better, pattern) || lesson.telling.size() < 2)
            return std::nullopt;
        // The gaps, in this guess and in those that went on trying to fill them.
        lesson.tiles = tilesWhere([&](int row, int position) {
            const bool triedOne = m_rows[row].after > 0 && matches(m_game.guesses()[row].word, pattern);
            return pattern[position].isEmpty() && (row == m_guess || (row > m_guess && triedOne));
        });
        return lesson;
    }

    /// The pattern of all the words that fitted.
    [[nodiscard]] Word sharedLetters() const
    {
        Word pattern = m_word;
        for (const Word &answer : m_answers)
            for (int position = 0; position < answer.size(); ++position)
                if (pattern[position] != answer[position])
                    pattern[position].clear();
        return pattern;
    }

    /// The pattern of the guess's green letters, if all but one are green.
    [[nodiscard]] Word greens() const
    {
        const Feedback &marks = m_game.guesses()[m_guess].marks;
        if (marks.count(Mark::Exact) != marks.size() - 1 || !marks.contains(Mark::Absent))
            return {};
        Word pattern = m_word;
        pattern[marks.indexOf(Mark::Absent)].clear();
        return pattern;
    }

    /// The guess's rarest new letter, if few words had it and the coach's choice has none so rare.
    [[nodiscard]] std::optional<Lesson> rareLetter() const
    {
        const auto wordsWith = [&](const Letter &letter) {
            const auto hasIt = [&](const Word &answer) { return answer.contains(letter); };
            return m_clues.contains(letter) ? m_row.before : int(std::ranges::count_if(m_answers, hasIt));
        };
        const Letter rarest = std::ranges::min(m_word, {}, wordsWith);
        const auto useOf = [&](const Letter &letter) {
            const int words = wordsWith(letter);
            return m_word.contains(letter) || words == m_row.before ? 0 : words;
        };
        const Letter commonest = std::ranges::max(m_choice, {}, useOf);
        const int count = wordsWith(rarest);
        const bool isRare = m_row.before > manyWords && count * rareOneIn <= m_row.before;
        const bool isCoachBetter =
            wordsWith(std::ranges::min(m_choice, {}, wordsWith)) > count && useOf(commonest) > 2 * count;
        if (!listsAll() || !isRare || !isCoachBetter)
            return std::nullopt;
        Lesson lesson = aboutSlip({Lesson::RareLetter, rarest});
        lesson.wordsWithLetter = count;
        lesson.betterLetter = commonest;
        lesson.wordsWithBetterLetter = useOf(commonest);
        return lesson;
    }

    /// A double letter is worth testing among few words, or where many of them have it.
    [[nodiscard]] bool isFairDouble(const Slip &slip) const
    {
        const auto hasIt = [&](const Word &answer) { return answer.count(slip.letter) > 1; };
        const bool isCommon = std::ranges::count_if(m_answers, hasIt) * rareOneIn > m_answers.size();
        return slip.kind == Lesson::DoubledLetter && (m_row.before <= fewWords || isCommon);
    }

    /// Where the word's colour depends on the answer. Letters tried before are left out, if new ones are enough.
    [[nodiscard]] QList<int> tellingPositions(const Word &word, const QList<Word> &answers) const
    {
        QList<QSet<int>> marksSeen(word.size());
        for (const Word &answer : answers) {
            const Feedback marks = check(answer, word);
            for (int position = 0; position < word.size(); ++position)
                marksSeen[position] += int(marks[position]);
        }
        QList<int> telling;
        for (int position = 0; position < word.size(); ++position)
            if (marksSeen[position].size() > 1)
                telling += position;
        return preferNew(telling, word, m_clues.keys(), 2);
    }

    [[nodiscard]] Lesson aboutRow(Lesson::Kind kind) const
    {
        return {kind, m_guess, tilesWhere([&](int row, int) { return row == m_guess; })};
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

    [[nodiscard]] bool fits(const Word &word) const { return !findViolation(Rule::Fit, m_earlier, word); }
    [[nodiscard]] bool hasWon() const { return m_row.after == 0; }
    [[nodiscard]] bool listsAll() const { return m_answers.size() == m_row.before; }

    const Game &m_game;
    const QList<ReviewedGuess> &m_rows;
    int m_guess;
    const ReviewedGuess &m_row;
    QList<MarkedGuess> m_earlier;
    Clues m_clues;
    Word m_word;
    Word m_choice;         ///< The coach's.
    QList<Word> m_answers; ///< Those that the row lists.
};

} // namespace

Lesson lessonOf(const Game &game, const QList<ReviewedGuess> &rows, int guess)
{
    return Move(game, rows, guess).lesson();
}

Lesson mainLesson(const QList<ReviewedGuess> &rows)
{
    const auto importance = [&rows](const ReviewedGuess &row) {
        const Lesson &lesson = row.lesson;
        const bool isGoodProbe = !row.couldWin && row.before <= manyWords;
        return std::tuple(harmOf(rows, row), lesson.kind != Lesson::NoDecision, lesson.guess > 0,
                          lesson.kind == Lesson::TrapAhead, isGoodProbe, row.before);
    };
    return rows.isEmpty() ? Lesson() : std::ranges::max_element(rows, {}, importance)->lesson;
}

} // namespace wordle::coach
