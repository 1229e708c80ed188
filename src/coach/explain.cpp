#include "coach/explain.h"

#include <algorithm>
#include <cmath>

namespace wordle::coach {
namespace {

constexpr int neutralLuck = 50;

template <typename Counts>
int averageOf(const QList<ReviewedGuess> &rows, int ReviewedGuess::*score, Counts counts, int otherwise)
{
    double sum = 0;
    int count = 0;
    for (const ReviewedGuess &row : rows) {
        if (counts(row)) {
            sum += row.*score;
            ++count;
        }
    }
    return count > 0 ? int(std::lround(sum / count)) : otherwise;
}

/// How far the luck is from neutral. It is 0 unless the number of words left clearly differs from the average too.
int surpriseOf(const ReviewedGuess &row)
{
    const bool isClear = row.luck > neutralLuck ? row.after == 1 || row.after < std::round(row.split.averageLeft)
                                                : row.after > std::round(row.split.averageLeft) + 1;
    return isClear ? std::abs(row.luck - neutralLuck) : 0;
}

/// A mistake comes first, as there is most to learn from it. Then comes luck, and then the sharpest cut in words.
TurningPoint turningPointOf(const QList<ReviewedGuess> &rows)
{
    constexpr int mistakeBelow = 70;
    constexpr int surprising = 30;
    const auto at = [&](auto row) { return int(row - rows.begin()); };
    // A weak guess that was lucky did no harm, and a fair probe is no mistake.
    const auto skillAsMistake = [](const ReviewedGuess &row) {
        constexpr int fairSkill = 50;
        const bool isFairProbe = row.isProbe && row.skill >= fairSkill && !row.riskedLoss;
        return isFairProbe || row.luck >= neutralLuck + surprising ? 100 : row.skill;
    };
    if (const auto worst = std::ranges::min_element(rows, {}, skillAsMistake); skillAsMistake(*worst) < mistakeBelow)
        return {at(worst), TurningPoint::Mistake};
    if (const auto mostSurprising = std::ranges::max_element(rows, {}, surpriseOf);
        surpriseOf(*mostSurprising) >= surprising)
        return {at(mostSurprising),
                mostSurprising->luck > neutralLuck ? TurningPoint::GoodLuck : TurningPoint::BadLuck};
    const auto shareLeft = [](const ReviewedGuess &row) { return double(row.after) / std::max(row.before, 1); };
    return {at(std::ranges::min_element(rows, {}, shareLeft)), TurningPoint::Narrowing};
}

} // namespace

Groups groupsOf(const Selection &words, const Letters &guess)
{
    const Marker marker(guess);
    // For millions of words, a counter for every marking takes less room than numbering those that occur.
    const Marks markings = countOfMarkings(int(std::ranges::find(guess, LetterId(0)) - guess.begin()));
    constexpr Marks markingsPerWord = 16;
    const bool countsAll = words.size() > qsizetype(markings / markingsPerWord);
    Numbering numbering;
    Groups groups{std::vector<int>(countsAll ? markings : words.size())};
    words.forEach([&](ListedWord, const Letters &word) {
        const Marks marks = marker.against(word);
        ++groups.sizes[countsAll ? marks : numbering.numberOf(marks)];
        groups.couldWin |= marks == markings - 1;
    });
    std::erase(groups.sizes, 0);
    return groups;
}

TestedLetters testedLetters(const GameState &state, const Word &guess, const Letters &letters)
{
    std::vector<Letters> answers;
    answers.reserve(state.answers().size());
    for (const WordId answer : state.answers())
        answers.push_back(state.table().letters(answer));

    TestedLetters tested;
    for (const Piece piece : piecesOf(letters)) {
        const auto marksFrom = [&](const Letters &word) {
            return marksOfLetter(piece.positions, positionsOf(piece.letter, word));
        };
        if (std::ranges::adjacent_find(answers, std::not_equal_to(), marksFrom) == answers.end())
            continue; // Every answer marks this letter alike.
        const bool someLackIt = std::ranges::find(answers, Marks(0), marksFrom) != answers.end();
        (someLackIt ? tested.whether : tested.where) += guess[std::countr_zero(piece.positions)];
    }
    return tested;
}

QStringList spellingsOf(const Selection &words, const CoachBrief &brief)
{
    const DictionaryPtr &neverHinted = brief.neverHinted;
    QStringList spellings;
    for (const ListedWord word : words.first(maxListed + (neverHinted ? neverHinted->size() : 0)))
        if (spellings.size() < maxListed && !(neverHinted && neverHinted->find(word.word())))
            spellings += word.spelling();
    return spellings;
}

void addVerdict(Review &review)
{
    if (review.guesses.isEmpty())
        return;
    // Typing the only word left takes neither skill nor luck, and would pull every game towards 100 and 50.
    const auto wasChoice = [](const ReviewedGuess &row) { return row.before > 1 || !row.split.couldWin; };
    const auto wasInDoubt = [](const ReviewedGuess &row) { return row.split.groups > 1; };
    review.skill = averageOf(review.guesses, &ReviewedGuess::skill, wasChoice, 100);
    review.luck = averageOf(review.guesses, &ReviewedGuess::luck, wasInDoubt, neutralLuck);
    review.turningPoint = turningPointOf(review.guesses);
}

} // namespace wordle::coach
