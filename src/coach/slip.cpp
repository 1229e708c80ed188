#include "coach/slip.h"

#include <QSet>

namespace wordle::coach {
namespace {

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
        if (word.count(letter) > std::max(1, clues.value(letter).atLeast))
            note({Lesson::DoubledLetter, letter});
    return slips.values();
}

bool letsGoOfALetter(Lesson::Kind kind)
{
    return kind == Lesson::DroppedLetter || kind == Lesson::MovedLetter;
}

} // namespace

std::optional<Slip> slipToBlame(const Word &guess, const Word &coachChoice, const Clues &clues)
{
    const QList<Slip> coachSlips = slipsOf(coachChoice, clues);
    for (const Slip &slip : slipsOf(guess, clues)) {
        const auto isAlike = [&](const Slip &other) {
            return other.kind == slip.kind || (letsGoOfALetter(other.kind) && letsGoOfALetter(slip.kind));
        };
        const bool isMeant = letsGoOfALetter(slip.kind) && isProbe(guess, clues);
        // A second copy of a letter that is already in its place has nowhere else to go.
        const bool isSpareCopy = slip.kind == Lesson::WrongPlace &&
                                 guess.count(slip.letter) > clues[slip.letter].atLeast &&
                                 clues[slip.letter].at.size() == clues[slip.letter].atLeast;
        if (!isMeant && !isSpareCopy && std::ranges::none_of(coachSlips, isAlike))
            return slip;
    }
    return std::nullopt;
}

bool isProbe(const Word &guess, const Clues &clues)
{
    QSet<Letter> untried;
    for (int position = 0; position < guess.size(); ++position) {
        if (clues.value(guess[position]).at.contains(position))
            return false;
        if (!clues.contains(guess[position]))
            untried += guess[position];
    }
    return 3 * untried.size() > 2 * guess.size();
}

} // namespace wordle::coach
