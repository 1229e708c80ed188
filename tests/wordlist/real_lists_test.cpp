#include "core/seeded_picker.h"
#include "support/suite.h"
#include "wordlist/reading.h"

#include <QTemporaryDir>

using namespace wordle;
using namespace wordle::test;

class RealListsTest : public QObject
{
    Q_OBJECT
private slots:
    void headerOfOneColumnNeedsATableFile()
    {
        const QTemporaryDir folder;
        for (const QString name : {"list.txt", "list.CSV"}) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write("Word\ncrane\n") > 0);
            file.close();
            QCOMPARE(outline(readPath(file.fileName())), name == "list.txt" ? "word|crane" : "crane");
        }
    }

    void seeds_data()
    {
        QTest::addColumn<QString>("row");
        for (const char *row :
             {"small 1000 acrid boost party", "small 1234 spoon found yarns", "small 9999 yarns yarns float",
              "ece 1000 micro field hertz", "ece 1234 phase optic store", "ece 9999 index motor logic",
              "enable1 1000 genie tyros fists", "enable1 1234 shoal whorl cooey", "enable1 9999 ictic flops arrow"})
            QTest::newRow(row) << QString(row);
    }
    void seeds()
    {
        QFETCH(QString, row);
        const QStringList parts = row.split(' ');
        const QString path = sharedData("course/" + parts[0] + ".txt");
        if (path.isEmpty())
            QSKIP("WORDLE_SHARED_DIR does not hold this list");
        const DictionaryPtr list = std::get<WordList>(readPath(path)).dictionary;
        const QList<int> indices = list->indices(5);
        SeededPicker picker(parts[1].toInt());
        for (const QString &secret : parts.mid(2))
            QCOMPARE(list->spelling(indices[picker.pick(int(indices.size()))]), secret);
    }

    void enableHasItsLengths()
    {
        const QString path = sharedData("course/enable1.txt");
        if (path.isEmpty())
            QSKIP("WORDLE_SHARED_DIR does not hold this list");
        const DictionaryPtr list = std::get<WordList>(readPath(path)).dictionary;
        QCOMPARE(list->countsByLength().values().mid(2, 5), QList<int>({3903, 8636, 15232, 23109, 28420}));
        QVERIFY(list->find(toWord("tacos", list->language())));
    }

    /// Debian's hunspell-es, hunspell-da and hunspell-ar, whose first lines are unlike the rest.
    void installedDictionaries_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<int>("leastPercent"); // Of its lines, whose number changes from release to release.
        QTest::newRow("es_ES") << "libro" << 86;
        QTest::newRow("da_DK") << "hygge" << 83;
        QTest::newRow("ar") << "كتاب" << 56;
    }
    void installedDictionaries()
    {
        QFETCH(QString, word);
        QFETCH(int, leastPercent);
        const QString path = QString("/usr/share/hunspell/%1.dic").arg(QTest::currentDataTag());
        if (!QFileInfo::exists(path))
            QSKIP("This dictionary is not installed");
        const WordList list = std::get<WordList>(readPath(path));
        QVERIFY(list.dictionary->find(toWord(word, list.dictionary->language())));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(list.dictionary->size() >= file.readAll().count('\n') * leastPercent / 100);
        QVERIFY(!list.isDoubtful());
    }

    void found_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("tr-words.json") << "5528 UTF-8 tr körpe";
        QTest::newRow("en-frequencies.csv") << "12972 UTF-8 en aahed";
        QTest::newRow("el-upper-bom.txt") << "9515 UTF-8 el εβανς";
        QTest::newRow("es_ES-latin1-hunspell.dic") << "51668 Windows-1252 es ababa";
        QTest::newRow("anki-notes.tsv") << "359 UTF-8 en dasaydie";
        QTest::newRow("cefrj.csv") << "6652 UTF-8 en abandon";
        QTest::newRow("de-latin1-no-separators.txt") << describe(ReadProblem::RunTogether);
    }
    void found()
    {
        const QString path = sharedData(QString("found/") + QTest::currentDataTag());
        if (path.isEmpty())
            QSKIP("WORDLE_SHARED_DIR does not hold this list");
        const ReadResult result = readPath(path);
        const auto *list = std::get_if<WordList>(&result);
        const QString actual =
            list == nullptr
                ? outline(result)
                : QStringList{QString::number(list->dictionary->size()), list->report.used.encoding,
                              list->report.used.language, list->dictionary->spelling(0) + list->dictionary->meaning(0)}
                      .join(' ');
        QTEST(actual, "expected");
    }
};

WORDLE_SUITE(RealListsTest)
#include "real_lists_test.moc"
