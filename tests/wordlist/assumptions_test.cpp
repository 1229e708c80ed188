#include "support/suite.h"
#include "wordlist/reading.h"

using namespace wordle;
using namespace wordle::test;

namespace {

/// "header language:nl", or nothing for a reading that is sure.
QString doubtsOf(const ReadResult &result)
{
    const QStringList names{"encoding", "sheet",   "separator", "cells", "header",
                            "title",    "heading", "columns",   "pairs", "language"};
    const auto &list = std::get<WordList>(result);
    QStringList doubts;
    for (const Assumption assumption : list.report.assumed)
        doubts += names[int(assumption)];
    if (!list.report.otherLanguage.isEmpty())
        doubts.last() += ':' + list.report.otherLanguage;
    if (list.skippedMuch())
        doubts += "skipped";
    return list.isDoubtful() ? doubts.join(' ') : QString();
}

} // namespace

class AssumptionsTest : public QObject
{
    Q_OBJECT
private slots:
    void namesEachDoubt_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("doubts");
        const auto add = [](const char *name, const char *text, const char *doubts) {
            QTest::newRow(name) << QByteArray(text) << QString(doubts);
        };
        add("one word a line", "Week 3\n# mine\ncrane\ncrane\ncrane\ncrane\nslate\nice cream", "");
        add("short words", "cat\ndog\nsun\nhat", "");
        add("numbered", "1.\tcrane\n2.\tslate\n3.\taudio", "");
        add("capitals here and there", "February\nisland\nWednesday\nfriend\nenough", "");
        add("named columns", "Animals\nid,meaning,word,example\n1,a bird,crane,It flew\n2,a rock,slate,It broke", "");
        add("two languages", "Spanish,English,example\nperro,dog,Mi perro\ngato,cat,Tu gato", "");
        add("translations", "dog,perro\ncat,gato", "");
        add("dashes", "Week 3\nbig - huge\nsmall - tiny", "");
        add("JSON", R"([{"w": "crane", "m": "a bird"}, {"w": "slate", "m": "a rock"}])", "");

        add("not Unicode", "caf\xE9\ncrane", "encoding");
        add("a line without the separator", "crane,a bird\naudio\nslate,a rock", "separator");
        add("brackets", "crane (a bird)\nslate (a rock)", "separator");
        add("counts", "crane 12\nslate 7", "separator");
        add("slashes", "crane / a bird\nslate / a rock", "separator");
        add("one line", "crane, slate, audio", "cells");
        add("spaces", "crane tall bird\nslate grey rock", "cells");
        add("three languages", "hund,dog,perro\nkatze,cat,gato", "cells language");
        add("one known label", "word,zipf\ncrane,low\nslate,high", "header");
        add("a title above entries", "Vocabulary\n\ncrane\ta bird\nslate\ta rock", "title");
        add("an entry above a header", "otter,a swimmer\n\nword,meaning\ncrane,a bird", "title");
        add("a first word with the only capital", "Animals\nhorse\nsheep\ngoose", "heading");
        add("a first word set apart", "Animals\n\nHorse\nSheep\nGoose\nMouse", "heading");
        add("a heading in a table", "word,meaning\ncrane,a bird\nRocks\nslate,a rock", "heading");
        add("three columns", "crane,a bird,it is tall\nslate,a rock,it is grey", "columns");
        add("two columns of words", "crane\tslate\naudio\tboost", "pairs");
        add("much is skipped", "crane\nslate\nx-ray\nit's\nmp3", "skipped");
        add("Indonesian", "kucing\nanjing\nrumah\nsekolah", "language");
        add("Slovene", "ljubezen\nšola\nvoda\nriba\nčebela", "language:hr");
        add("Slovene without its letters", "ljubezen\nvoda\nriba\nmiza\nokno\nzemlja", "language");
    }
    void namesEachDoubt()
    {
        QFETCH(QByteArray, text);
        QTEST(doubtsOf(readBytes(text)), "doubts");
    }

    void readsClassroomFiles_data()
    {
        QTest::addColumn<QString>("start");   // Of the outline.
        QTest::addColumn<QString>("reading"); // The number of words, the language and the doubts.
        const auto add = [](const char *name, const char *start, const char *reading) {
            QTest::newRow(name) << QString(start) << QString(reading);
        };
        add("first-row-answer.csv", "answer=Antwort|pencil=", "4 en header");
        add("first-row-capital.csv", "tuesday=Dienstag|cheese=", "5 en header");
        add("french-pronouns.csv", "chat|table|fleur|", "8 fr");
        add("french-word-class.csv", "chat|sauter|table|", "8 fr");
        add("topic-column.csv", "hund|katze|", "6 de columns");
        add("pronunciation-as-meaning.tsv", "harbour=a sheltered place for ships|", "5 en columns");
        add("pronunciation-no-meanings.tsv", "harbour=a sheltered place for ships|", "5 en columns");
        add("latin-semicolon.csv", "rosa=die Rose|hodie=am heutigen Tag|", "10 en language");
        add("latin-wrong-column.csv", "rosa=die Rose|aqua=das Wasser|", "9 en language");
        add("labels.txt", "harbour|meadow|twelve|must|bow|climb|", "10 en");
        add("french-verbs.txt", "manger=to eat|parler=to talk to|", "8 fr");
        add("greek-polytonic.csv", "ἵππος=horse|", "10 el");
        add("dutch-loanwords.txt", "fiets|", "26 en language:nl");
        add("korean.txt", "나무|", "8 und language:ko");
        add("two-tables.md", "otter=a river animal|", "8 en heading");
        add("repeated-heading.txt", "harbour|meadow|candle|bonus|", "9 en heading");
        add("custom-separator.txt", "safe=", "1 en separator skipped");
        add("word-document.docx", "otter=a river animal|badger=a striped digger|heron=a tall grey bird", "3 en");
        add("hidden-sheet.xlsx", "crane|slate|audio", "3 en");
        add("part-case.xlsx", "crane|slate|audio", "3 en");
        add("part-dot.xlsx", "crane|slate|audio", "3 en");
        add("error-cell.xlsx", "crane=a bird|slate|audio=", "4 en");
        add("picture.ods", "crane|slate|audio", "3 en");
    }
    void readsClassroomFiles()
    {
        QFETCH(QString, start);
        const ReadResult result = readPath(samplePath(QTest::currentDataTag()));
        QCOMPARE(outline(result).left(start.size()), start);
        const auto &list = std::get<WordList>(result);
        const QStringList reading{QString::number(list.dictionary->size()), list.report.used.language,
                                  doubtsOf(result)};
        QTEST(reading.join(' ').trimmed(), "reading");
    }

    void anySeparatorCanBeGiven()
    {
        QCOMPARE(outline(readPath(samplePath("custom-separator.txt"), {.separator = "/////"})),
                 "bookworm=a keen reader|chatterbox=one who talks, and talks");
        const ReadResult result = readBytes("crane~a bird\nslate~a rock", {.separator = "~"});
        QCOMPARE(outline(result), "crane=a bird|slate=a rock");
        QCOMPARE(doubtsOf(result), "");
    }

    void singleEntriesCanBeLeftOutAndBroughtBack()
    {
        const ReadResult mended = readPath(samplePath("two-tables.md"), {.leftOut = {"level", "BRONZE"}});
        QVERIFY(outline(mended).endsWith("|honey=made by bees"));
        QCOMPARE(doubtsOf(mended), "");

        const QByteArray text =
            "Otter\n\ncrane\ta bird\nice cream\ta cold treat\nx-ray\tan inside view\nmp3\ta sound file";
        const WordList list = std::get<WordList>(readBytes(text));
        QStringList words;
        for (const SkippedEntry &entry : list.report.firstSkipped)
            words += entry.word;
        QCOMPARE(words, (QStringList{"otter", "icecream", "xray", ""}));
        QCOMPARE(outline(readBytes(text, {.broughtBack = {"otter", "xray"}})),
                 "otter|crane=a bird|xray=an inside view");
    }

    void aListSavedInAnotherWayHasTheSameWords()
    {
        const QList<QStringList> rows{
            {"garden", "a place"}, {"answer", "a reply"}, {"bridge", "a way over"}, {"pencil", "a tool"}};
        const QString expected = "garden=a place|answer=a reply|bridge=a way over|pencil=a tool";
        for (const QString separator : {",", ";", "\t", " | ", " - ", ": ", " = "}) {
            for (const QString end : {"\n", "\r\n", "\r"}) {
                QString body;
                for (const QStringList &row : rows)
                    body += row.join(separator) + end;
                const QString header = "Word" + separator + "Meaning" + end;
                for (const QString &top : QStringList{"", "Week 3" + end, header, "Spelling" + end + end + header})
                    for (const QString &text : QStringList{top + body, (top + body).toUpper()})
                        QCOMPARE(outline(readBytes(text.toUtf8())).toLower(), expected);
            }
        }
    }
};

WORDLE_SUITE(AssumptionsTest)
#include "assumptions_test.moc"
