#include "coach/explain.h"
#include "coach/possible.h"
#include "coach/search/boards_advice.h"

namespace wordle {

using namespace coach;

namespace {

/// Fills in what the guess does on the boards. `indices` gives the place of each among all the game's boards.
void describe(Hint &result, const GameState &state, WordId guess, std::span<const Selection> unsolved,
              const QList<int> &indices)
{
    const Letters letters = state.table().letters(guess);
    result.guess = state.spelling(guess);
    result.tested = testedLetters(state, state.word(guess), letters);
    result.isRare = !state.isEveryday(guess);
    for (int index = 0; index < indices.size(); ++index) {
        const Groups groups = groupsOf(unsolved[index], letters);
        result.groups = std::max(result.groups, int(groups.sizes.size()));
        for (const int size : groups.sizes)
            result.largestGroup = std::max(result.largestGroup, size);
        if (groups.couldWin && (!result.couldWin || unsolved[index].size() < result.boards[result.board].count)) {
            result.couldWin = true;
            result.board = indices[index];
        }
    }
}

} // namespace

Hint hintOnBoards(const CoachBrief &brief, const QList<Board> &boards, Progress &progress)
{
    if (boards.size() == 1)
        return hint(brief, boards.first().rows, progress);

    Hint result{.boards = QList<PossibleWords>(boards.size())};
    Alphabet alphabet;
    std::vector<Selection> unsolved;
    QList<int> indices;
    QList<MarkedGuess> played;
    for (int index = 0; index < boards.size(); ++index) {
        if (boards[index].isSolved())
            continue;
        played = boards[index].rows;
        const auto [words, amongGuesses] = possibleWords(brief, played, alphabet, progress);
        result.boards[index] = {int(words.size()), spellingsOf(words, brief)};
        result.possible += int(words.size());
        result.amongGuesses |= amongGuesses;
        if (words.size() > 0) { // A board that no word fits is past help, but the others are not.
            unsolved.push_back(words);
            indices += index;
        }
    }
    result.attemptsLeft = std::max(0, brief.attempts - int(played.size()));
    result.mayLose = result.attemptsLeft < indices.size();
    if (unsolved.empty())
        return result;

    if (playsAsOneBoard(unsolved, played.isEmpty())) {
        Hint single = hint(briefForOneOf(brief, unsolved.size()), boards[indices.first()].rows, progress);
        single.possible = result.possible;
        single.attemptsLeft = result.attemptsLeft;
        single.boards = result.boards;
        single.board = indices.first();
        return single;
    }
    const GameState state(briefForOneOf(brief, 1), played, unsolved, boardsSampleLimits(unsolved), alphabet, progress);
    if (const auto guess = bestOnBoards(state, progress))
        describe(result, state, *guess, unsolved, indices);
    return result;
}

} // namespace wordle
