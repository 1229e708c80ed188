#include "coach/lesson.h"
#include "core/clues.h"

#include "core/sort_by.h"

namespace wordle::coach {
namespace {

/// One guess on several unsolved boards, with all that the player knew when making it.
class MoveOnBoards
{
public:
    MoveOnBoards(const Game &game, const ReviewedGuess &row, int guess)
        : m_game(game), m_row(row), m_guess(guess), m_word(game.guesses()[guess].word),
          m_choice(toWord(row.coachChoice, game.language()))
    {
        for (int board = 0; board < game.boardCount(); ++board) {
            m_answers.emplace_back();
            for (const QString &spelling : row.boards[board].words)
                m_answers.last() += toWord(spelling, game.language());
            if (wordsOn(board) > 0)
                m_unsolved += board;
        }
        sortBy(m_unsolved, [this](int board) { return wordsOn(board); });
    }

    [[nodiscard]] Lesson lesson() const
    {
        if (m_row.wasHelped || m_choice.isEmpty() || readyBoardSolved(m_row))
            return {.guess = m_guess, .board = mostAdvanced()};
        if (m_row.extraTries < leastMistake)
            return praise();
        Lesson lesson = mistake();
        const bool workedOut = m_row.after <= m_row.coachLeaves.usually && m_row.extraTries <= smallMistake;
        if (workedOut && (lesson.kind == Lesson::WeakLetters || lesson.kind == Lesson::TooEarly))
            return praise();
        if (lesson.kind != Lesson::ReadyBoard) {
            lesson.betterWord = m_row.coachChoice;
            lesson.telling = tellingPositions();
        }
        return lesson;
    }

private:
    [[nodiscard]] Lesson praise() const
    {
        if (m_row.after == m_row.before)
            return {.guess = m_guess, .board = mostAdvanced()};
        return aboutRow(Lesson::WellPlayed, mostAdvanced());
    }

    /// Of the ways to explain a mistake, the most particular comes first.
    [[nodiscard]] Lesson mistake() const
    {
        if (m_row.left[mostAdvanced()] == 0)
            return aboutRow(Lesson::Lucky, mostAdvanced());
        if (const int nearest = m_unsolved.first(); wordsOn(nearest) == 1 && !m_answers[nearest].isEmpty())
            return aboutReadyBoard(nearest);
        const auto isGrey = [this](const Letter &letter) { return isGreyEverywhere(letter); };
        if (const auto grey = std::ranges::find_if(m_word, isGrey);
            grey != m_word.end() && std::ranges::none_of(m_choice, isGrey))
            return aboutGreyLetter(*grey);
        const auto gamble = boardWith(m_word);
        const auto chance = boardWith(m_choice);
        if (gamble && !chance && wordsOn(*gamble) <= manyWords)
            return aboutRow(Lesson::TooEarly, *gamble);
        if (!m_row.couldWin && chance && wordsOn(*chance) <= fewWords)
            return aboutRow(Lesson::TooLate, *chance);
        const int fullest = std::ranges::max(m_unsolved, {}, [this](int board) { return m_row.left[board]; });
        return aboutRow(Lesson::WeakLetters, fullest);
    }

    /// The board that the guess solved, or else the one where it left the smallest share of the words.
    [[nodiscard]] int mostAdvanced() const
    {
        return std::ranges::min(m_unsolved, {},
                                [this](int board) { return double(m_row.left[board]) / wordsOn(board); });
    }

    /// Of the boards that the word could have solved, the one with fewest words.
    [[nodiscard]] std::optional<int> boardWith(const Word &word) const
    {
        const auto found = std::ranges::find_if(m_unsolved, [&](int board) { return m_answers[board].contains(word); });
        return found == m_unsolved.end() ? std::nullopt : std::optional(*found);
    }

    [[nodiscard]] bool isGreyEverywhere(const Letter &letter) const
    {
        return std::ranges::all_of(m_unsolved, [&](int board) {
            const Clues clues = gatherClues(rowsOf(board).first(m_guess));
            return clues.contains(letter) && clues[letter].atLeast == 0;
        });
    }

    /// Where the colour of the coach's choice depends on the answer, on any board.
    [[nodiscard]] QList<int> tellingPositions() const
    {
        QList<int> telling;
        for (int position = 0; position < m_choice.size(); ++position) {
            const auto markBy = [&](const Word &answer) { return check(answer, m_choice)[position]; };
            const auto tells = [&](const QList<Word> &answers) {
                return std::ranges::adjacent_find(answers, std::not_equal_to(), markBy) != answers.end();
            };
            if (std::ranges::any_of(m_answers, tells))
                telling += position;
        }
        return telling;
    }

    /// It shows the letters that had been found there; or the guess, if grey ones alone had told the word.
    [[nodiscard]] Lesson aboutReadyBoard(int board) const
    {
        Lesson lesson = about(Lesson::ReadyBoard, board, [&](int row, int position) {
            return row < m_guess && rowsOf(board)[row].marks[position] != Mark::Absent;
        });
        if (lesson.tiles.isEmpty())
            lesson = aboutRow(Lesson::ReadyBoard, board);
        lesson.betterWord = m_row.boards[board].words.first();
        return lesson;
    }

    [[nodiscard]] Lesson aboutGreyLetter(const Letter &letter) const
    {
        const int board = m_unsolved.first();
        Lesson lesson = about(Lesson::GreyLetter, board,
                              [&](int row, int position) { return rowsOf(board)[row].word[position] == letter; });
        lesson.letter = letter;
        return lesson;
    }

    [[nodiscard]] Lesson aboutRow(Lesson::Kind kind, int board) const
    {
        return about(kind, board, [this](int row, int) { return row == m_guess; });
    }

    /// A lesson that shows the tiles which pass the test, in the rows up to the guess.
    template <typename Test>
    [[nodiscard]] Lesson about(Lesson::Kind kind, int board, Test test) const
    {
        Lesson lesson{.kind = kind, .guess = m_guess, .board = board};
        for (int row = 0; row <= m_guess; ++row)
            for (int position = 0; position < m_game.length(); ++position)
                if (test(row, position))
                    lesson.tiles += {row, position};
        return lesson;
    }

    [[nodiscard]] int wordsOn(int board) const { return m_row.boards[board].count; }
    [[nodiscard]] const QList<MarkedGuess> &rowsOf(int board) const { return m_game.boards()[board].rows; }

    const Game &m_game;
    const ReviewedGuess &m_row;
    int m_guess;
    Word m_word;
    Word m_choice;                ///< The coach's.
    QList<QList<Word>> m_answers; ///< Those that the row lists for each board.
    QList<int> m_unsolved;        ///< The board with fewest words comes first.
};

} // namespace

Lesson lessonOnBoards(const Game &game, const QList<ReviewedGuess> &rows, int guess)
{
    if (rows[guess].isAcrossBoards())
        return MoveOnBoards(game, rows[guess], guess).lesson();
    Lesson lesson = lessonOf(game, rows, guess);
    lesson.board = lastBoardOf(game);
    return lesson;
}

bool readyBoardSolved(const ReviewedGuess &row)
{
    for (int board = 0; board < row.boards.size(); ++board)
        if (row.boards[board].count == 1 && row.left[board] == 0)
            return true;
    return false;
}

int lastBoardOf(const Game &game)
{
    const auto rowCount = [](const Board &board) { return board.rows.size(); };
    return int(std::ranges::max_element(game.boards(), {}, rowCount) - game.boards().begin());
}

} // namespace wordle::coach
