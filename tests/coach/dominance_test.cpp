#include "coach/search/dominance.h"
#include "lists.h"
#include "support/suite.h"

#include <map>
#include <numeric>

using namespace wordle;
using namespace wordle::coach;
using namespace wordle::test;

namespace {

/// Whether `finer` tells apart every two answers that `coarser` does.
bool refines(const WordTable &table, WordSpan answers, WordId finer, WordId coarser)
{
    std::map<Marks, Marks> follows;
    return std::ranges::all_of(answers, [&](WordId answer) {
        const Marks marks = table.mark(answer, coarser);
        return follows.try_emplace(table.mark(answer, finer), marks).first->second == marks;
    });
}

} // namespace

class DominanceTest : public QObject
{
    Q_OBJECT

private slots:
    void everyDroppedGuessHasAKeptOneThatSplitsAsFinely()
    {
        for (const int length : {3, 5, 6}) {
            Alphabet alphabet;
            WordTable table(length);
            for (const QString &word : madeUpWords(length, 30, length, "abcd"))
                table.add(alphabet.lettersOf(tilesOf(word)));
            WordIds answers(table.size());
            std::iota(answers.begin(), answers.end(), 0);
            for (const QString &word : madeUpWords(length, 300, length, "abcdwxyz"))
                table.add(alphabet.lettersOf(tilesOf(word)));
            WordIds all(table.size());
            std::iota(all.begin(), all.end(), 0);

            const WordIds kept = undominated(WordSet(table, all), WordSet(table, answers));
            QVERIFY(kept.size() < 2 * all.size() / 3 && std::ranges::includes(kept, answers));
            for (const WordId guess : all)
                QVERIFY(std::ranges::any_of(kept, [&](WordId other) { return refines(table, answers, other, guess); }));
        }
    }
};

WORDLE_SUITE(DominanceTest)
#include "dominance_test.moc"
