#include "coach/search/dominance.h"

#include <map>

namespace wordle::coach {
namespace {

/// A guess's questions, sorted and packed into one number. Longer words do not fit, and seldom repeat a question.
using Questions = std::uint64_t;
constexpr int bitsPerQuestion = 10;
constexpr int mostQuestions = 6;

/// Numbers the pieces by the question that they ask: pieces of one letter that split the answers alike get the same
/// number, and those that do not split them get 0.
std::vector<std::uint32_t> questionsOfPieces(const WordSet &answers)
{
    const WordTable &table = answers.table();
    std::vector<std::uint32_t> questions(table.pieceCount());
    std::uint32_t count = 0;
    for (LetterId letter = 1; letter < table.letterCount(); ++letter) {
        std::vector<Positions> inAnswers;
        std::size_t holders = 0;
        for (const PieceId piece : table.piecesWith(letter)) {
            holders += answers.wordsWith(piece).size();
            if (!answers.wordsWith(piece).empty())
                inAnswers.push_back(table.piece(piece).positions);
        }
        if (holders < answers.size())
            inAnswers.push_back(0);

        std::map<std::vector<std::uint32_t>, std::uint32_t> questionOfSplit;
        for (const PieceId piece : table.piecesWith(letter)) {
            Numbering groups;
            std::vector<std::uint32_t> split(inAnswers.size());
            std::ranges::transform(inAnswers, split.begin(), [&](Positions positions) {
                return groups.numberOf(marksOfLetter(table.piece(piece).positions, positions));
            });
            if (groups.size() > 1) {
                const auto [known, isNew] = questionOfSplit.try_emplace(std::move(split), count + 1);
                count += isNew;
                questions[piece] = known->second;
            }
        }
    }
    return questions;
}

Questions questionsOf(std::span<const PieceId> pieces, const std::vector<std::uint32_t> &questionOfPiece)
{
    std::array<std::uint32_t, mostQuestions> asked{};
    std::ranges::transform(pieces, asked.begin(), [&](PieceId piece) { return questionOfPiece[piece]; });
    std::ranges::sort(asked);
    Questions packed = 0;
    for (const std::uint32_t question : asked)
        packed = packed << bitsPerQuestion | question;
    return packed;
}

} // namespace

WordIds undominated(const WordSet &guesses, const WordSet &answers)
{
    if (guesses.table().length() > mostQuestions)
        return guesses.ids();
    const auto questionOfPiece = questionsOfPieces(answers);
    if (std::ranges::max(questionOfPiece) >= 1U << bitsPerQuestion)
        return guesses.ids();

    // Every set of questions that a guess asks gets a number, and then every subset of one.
    Numbering numbering(2 * guesses.size());
    std::vector<Questions> sets;
    std::vector<bool> isCovered;
    const auto numberOf = [&](Questions set) {
        const std::uint32_t number = numbering.numberOf(set);
        if (number == sets.size()) {
            sets.push_back(set);
            isCovered.push_back(false);
        }
        return number;
    };
    std::vector<std::uint32_t> setOfGuess(guesses.size());
    std::ranges::transform(guesses.ids(), setOfGuess.begin(), [&](WordId guess) {
        return numberOf(questionsOf(guesses.table().pieces(guess), questionOfPiece));
    });
    for (std::size_t next = 0; next < sets.size(); ++next) { // NOLINT(modernize-loop-convert): it grows meanwhile.
        const Questions set = sets[next];
        for (int shift = 0; set >> shift != 0; shift += bitsPerQuestion) {
            const Questions below = set & ((Questions(1) << shift) - 1);
            const std::uint32_t subset = numberOf(set >> (shift + bitsPerQuestion) << shift | below);
            isCovered[subset] = true;
        }
    }

    WordIds kept;
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        const WordId guess = guesses.ids()[index];
        if (!isCovered[setOfGuess[index]] || std::ranges::binary_search(answers.ids(), guess))
            kept.push_back(guess);
        isCovered[setOfGuess[index]] = true; // Of guesses that ask the same, the first is enough.
    }
    return kept;
}

} // namespace wordle::coach
