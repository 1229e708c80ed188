#include "support/suite.h"
#include "wordlist/reading.h"

using namespace wordle;
using namespace wordle::test;

namespace {

/// Each word as it is shown.
QString entriesOf(const ReadResult &result)
{
    const Dictionary &words = *std::get<WordList>(result).dictionary;
    QStringList entries;
    for (const int index : words.indices(anyLength))
        entries += words.entry(index).isEmpty() ? words.spelling(index) : words.entry(index);
    return entries.join('|');
}

} // namespace

class EntriesTest : public QObject
{
    Q_OBJECT
private slots:
    void homographsKeepTheirEntriesAndMeanings()
    {
        const ReadResult result = readPath(samplePath("homographs-de.csv"));
        QCOMPARE(outline(result), "see=lake; sea|essen=food; to eat|morgen=morning; tomorrow|hand=hand|wort=word");
        QCOMPARE(entriesOf(result), "der See / die See|das Essen / essen|der Morgen / morgen|die Hand|das Wort");
        QCOMPARE(std::get<WordList>(result).report.skippedCount(), 0);
        QCOMPARE(entriesOf(readBytes("côte;coast\ncôté;side\ncôte;rib", {.language = "fr"})), "côte / côté");
    }

    void anEntryThatSaysNothingNewIsARepeat()
    {
        const ReadResult result = readBytes("crane,a bird\ncrane,a hoist\ncrane,a bird\ncrane,", {.column = 0});
        QCOMPARE(outline(result), "crane=a bird; a hoist");
        QCOMPARE(std::get<WordList>(result).dictionary->entry(0), "");
        QCOMPARE(std::get<WordList>(result).report.skipped.value(SkipReason::Repeat), 2);
    }

    void phrasesArePlayedByTheirLettersOnRequest()
    {
        const QString path = samplePath("spelling-week.csv");
        QCOMPARE(std::get<WordList>(readPath(path)).dictionary->size(), 8);
        QCOMPARE(std::get<WordList>(readPath(path)).report.phrases, 2);
        const ReadResult result = readPath(path, {.phrases = true});
        QVERIFY(outline(result).contains("|couldnt=was not able to|icecream=a cold sweet food|"));
        QCOMPARE(entriesOf(result),
                 "February|Wednesday|island|believe|necessary|couldn't|ice cream|friend|because|enough");
        QCOMPARE(entriesOf(readBytes("its\nit's\nx-ray\n-ing\nmp3\ncrane", {.phrases = true})),
                 "its / it's|x-ray|crane");
    }

    void capitalsAreKeptUnlessTheyAreTheListsStyle()
    {
        QCOMPARE(entriesOf(readBytes("February\nisland\nNASA")), "February|island|NASA");
        QCOMPARE(entriesOf(readBytes("CRANE,a bird\nSLATE,a rock")), "crane|slate");
        QCOMPARE(entriesOf(readBytes("Crane,a bird\nSlate,a rock")), "crane|slate");
        QCOMPARE(entriesOf(readBytes("Käse,some cheese\nLöffel,a spoon", {.language = "de"})), "Käse|Löffel");
    }
};

WORDLE_SUITE(EntriesTest)
#include "entries_test.moc"
