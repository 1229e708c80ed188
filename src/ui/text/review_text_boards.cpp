// The part of ReviewText that words a guess on several unsolved boards.

#include "ui/text/review_text.h"

namespace wordle {

QString ReviewText::lessonOnBoards(const Lesson &lesson) const
{
    const ReviewedGuess &row = m_review.guesses[lesson.guess];
    const QString word = played(lesson.guess);
    const int before = row.boards[lesson.board].count;
    if (lesson.kind != Lesson::WellPlayed)
        return paragraph({faultOnBoards(lesson), remedyOnBoards(lesson), adviceOnBoards(lesson)});
    if (row.left[lesson.board] == 0)
        return tr("%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board "
                  "and test the others is the best kind of guess.",
                  nullptr, before)
            .arg(word)
            .arg(lesson.board + 1);
    return paragraph(
        {tr("%1 took board %2 from %Ln word(s) to %L3.", nullptr, before)
             .arg(word)
             .arg(lesson.board + 1)
             .arg(row.left[lesson.board]),
         tr("Across the boards, it ruled out %L1 of %Ln word(s).", nullptr, row.before).arg(row.before - row.after),
         tr("Keep looking for guesses that help on several boards at once.")});
}

QString ReviewText::commentOnBoards(int guess) const
{
    const ReviewedGuess &row = m_review.guesses[guess];
    const int board = row.lesson.board;
    const bool hasSolved = row.left[board] == 0;
    const auto verdict = [&] {
        if (row.wasHelped)
            return tr("You had help, so it is not scored.");
        if (hasSolved && row.boards[board].count == 1)
            return QString();
        if (capitals(row.coachChoice) == played(guess))
            return tr("The coach would have played it too.");
        if (!row.lesson.betterWord.isEmpty())
            return hasSolved ? remedyOnBoards(row.lesson) : faultOnBoards(row.lesson);
        return row.after < row.before ? tr("A good choice.") : QString();
    };
    return paragraph({hasSolved ? tr("Board %1 solved.").arg(board + 1) : QString(),
                      tr("%Ln word(s) left across the boards.", nullptr, row.after), verdict()});
}

/// What was amiss with the guess.
QString ReviewText::faultOnBoards(const Lesson &lesson) const
{
    const ReviewedGuess &row = m_review.guesses[lesson.guess];
    const QString word = played(lesson.guess);
    const QString board = QString::number(lesson.board + 1);
    const QString better = capitals(lesson.betterWord);
    const int before = row.boards[lesson.board].count;
    switch (lesson.kind) {
    case Lesson::Lucky:
        return tr("%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.", nullptr, before)
            .arg(word, board);
    case Lesson::ReadyBoard:
        return tr("When you played %1, board %2 had only one answer left: %3.").arg(word, board, better);
    case Lesson::GreyLetter:
        return tr("%1 used the letter %2, which was already grey on every unsolved board.")
            .arg(word, capitals(lesson.letter));
    case Lesson::TooEarly:
        return tr("%1 was a gamble on board %2, where %Ln word(s) still fitted.", nullptr, before).arg(word, board);
    case Lesson::TooLate:
        return tr("%1 could not solve any board.").arg(word);
    default:
        break;
    }
    const int usual = qRound(row.leaves.usually);
    const int coachUsual = qRound(row.coachLeaves.usually);
    if (coachUsual < clearlyFewer * usual)
        return tr("%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.", nullptr, usual)
            .arg(word, better)
            .arg(coachUsual);
    return tr("%1 was not the best test of the words that were left.").arg(word);
}

/// What the better word would have done.
QString ReviewText::remedyOnBoards(const Lesson &lesson) const
{
    const ReviewedGuess &row = m_review.guesses[lesson.guess];
    const QString better = capitals(lesson.betterWord);
    if (lesson.kind == Lesson::ReadyBoard)
        return {};
    std::optional<int> nearest;
    for (int board = 0; board < row.boards.size(); ++board)
        if (row.boards[board].words.contains(lesson.betterWord) &&
            (!nearest || row.boards[board].count < row.boards[*nearest].count))
            nearest = board;
    constexpr int fairChance = 6;
    if (const int rivals = nearest ? row.boards[*nearest].count : 0; rivals > 0 && rivals <= fairChance)
        return rivals == 1 ? tr("%1 was sure to solve board %2.").arg(better).arg(*nearest + 1)
                           : tr("%1 was one of only %Ln word(s) left on board %2.", nullptr, rivals)
                                 .arg(better)
                                 .arg(*nearest + 1);
    if (lesson.kind == Lesson::Lucky || lesson.telling.isEmpty())
        return tr("On average, %1 finishes the game sooner.").arg(better);
    return tr("%1 would have tested %2 in one go.")
        .arg(better, letters(toWord(lesson.betterWord, m_game.language()), lesson.telling));
}

/// What to do tomorrow.
QString ReviewText::adviceOnBoards(const Lesson &lesson) const
{
    switch (lesson.kind) {
    case Lesson::ReadyBoard:
        return tr("Play a word as soon as you know it. You need it anyway, and its colours on the other boards come "
                  "free.");
    case Lesson::TooEarly:
        return tr("Before you gamble on one board, look for a word that tells you something on all of them.");
    case Lesson::TooLate:
        return tr("When a board is down to a few words, try one of them: even a wrong one tests the other boards.");
    case Lesson::WeakLetters:
        return lesson.guess == 0 ? advice(lesson)
                                 : tr("Look at every board before you guess, and pick letters that help on several.");
    default:
        return advice(lesson);
    }
}

} // namespace wordle
