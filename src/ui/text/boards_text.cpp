#include "ui/text/boards_text.h"

#include "core/clues.h"
#include "ui/text/game_text.h"
#include "ui/text/punctuation.h"

namespace wordle {

QString BoardsText::count(int boards)
{
    return tr("%n board(s)", nullptr, boards);
}

QStringList BoardsText::newsOf(const Board &board)
{
    const Clues before = gatherClues(board.rows.first(board.rows.size() - 1));
    const auto &[word, marks] = board.rows.last();
    QStringList parts;
    for (int position = 0; position < word.size(); ++position) {
        const LetterClue known = before.value(word[position]);
        const QString letter = toCapitals(word[position], *board.language);
        if (marks[position] == Mark::Exact && !known.at.contains(position))
            parts += tr("%1 is letter %2").arg(letter).arg(position + 1);
        else if (marks[position] == Mark::Misplaced && !known.notAt.contains(position))
            parts += letter + ' ' + GameText::mark(Mark::Misplaced);
    }
    return parts;
}

QString BoardsText::news(const Game &game)
{
    QStringList sentences;
    for (int index = 0; index < game.boardCount(); ++index) {
        const Board &board = game.boards()[index];
        if (board.rows.size() < game.guesses().size())
            continue;
        if (board.isSolved())
            sentences += tr("Board %1 solved!").arg(index + 1);
        else if (const QStringList parts = newsOf(board); !parts.isEmpty())
            sentences += tr("Board %1: %2.").arg(index + 1).arg(Punctuation::withCommas(parts));
    }
    return sentences.isEmpty() ? tr("No new letters on any board.") : sentences.join(' ');
}

QString BoardsText::knowledge(const Game &game, int board)
{
    const Board &shown = game.boards()[board];
    QString known = shown.rows.isEmpty() ? tr("Nothing is known yet.") : GameText::knowledge(shown);
    if (shown.isSolved())
        known = tr("Solved: %1.").arg(shownWord(shown.rows.last().word, game.language()));
    return tr("Board %1.").arg(board + 1) + ' ' + known;
}

QString BoardsText::solved(const Game &game)
{
    return tr("%1 of %n board(s) solved", nullptr, game.boardCount())
        .arg(std::ranges::count_if(game.boards(), &Board::isSolved));
}

QString BoardsText::result(const Game &game)
{
    const QString outcome = game.outcome() == Outcome::Won
                                ? tr("Well done! All solved in %n try(s).", nullptr, int(game.guesses().size()))
                                : solved(game) + '.';
    return outcome + '\n' +
           tr("The words were %1.").arg(toCapitals(Punctuation::withCommas(game.puzzle().secrets()), game.language()));
}

QString BoardsText::meanings(const GameRecord &record)
{
    QStringList sentences;
    for (int board = 0; board < record.game.boardCount(); ++board)
        if (!record.meaningOf(board).isEmpty())
            sentences += Punctuation::withColon(GameText::secret(record, board), record.meaningOf(board)) + '.';
    return sentences.join(' ');
}

} // namespace wordle
