#include "storage/export_format.h"
#include "storage/fixtures.h"

#include <QJsonDocument>
#include <QStringEncoder>

#include <future>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace wordle;
using namespace wordle::test;

class TransferTest : public QObject
{
    Q_OBJECT

private slots:
    void exportWipeImportAndImportAgain()
    {
        const Home home;
        QList games{daily(day(0), {"crane"}), daily(day(1), {"cloud", "crane"}), daily(day(2), {"cloud"})};
        for (const char *text : {"<b>x</b>", "a&b", "%1", "'; --", "\"}]\\", "a\nb"}) {
            GameRecord record = practice(QString::number(games.size()), {"cloud"});
            record.meaning = record.listPath = text;
            games += record;
            record.id += "-lost";
            games += givenUp(record);
        }
        home.fill(games);
        History history(home.data);
        const Statistics before = history.statistics(englishDailies(), day(2)).value();
        QCOMPARE(home.exported(), TransferResult(15));
        QCOMPARE(history.clear().value(), QStringList());
        QCOMPARE(history.count().value(), 0);
        QCOMPARE(home.imported(home.file), TransferResult(15));
        QCOMPARE(home.imported(home.file), TransferResult(0));
        std::ranges::reverse(games);
        QCOMPARE(home.games(), games);
        QCOMPARE(history.statistics(englishDailies(), day(2)).value(), before);
    }

    // A text field leaves such a half when it cuts an emoji at its limit.
    void halfOfASurrogatePairTravelsToo()
    {
        const Home home;
        const QString emoji = "😀";
        QList<GameRecord> games;
        for (const QString &text : QStringList{emoji.left(1), emoji.right(1), emoji, R"(\ud83d)"}) {
            GameRecord record = practice(QString::number(games.size()), {"crane"});
            record.clue = record.meaning = record.listPath = text;
            record.mode = Mode::Match;
            record.series = {.id = "match", .players = {"Ann" + text, "Bo"}};
            games += record;
        }
        home.fill(games);
        QCOMPARE(home.exported(), TransferResult(4));
        const Home other;
        QCOMPARE(other.imported(home.file), TransferResult(4));
        std::ranges::reverse(games);
        QCOMPARE(other.games(), games);
    }

    void theOrderOfPlayTravelsWhateverTheClockSaid()
    {
        const Home home;
        GameRecord lostInTheFuture = givenUp(practice("lost", {}));
        lostInTheFuture.playedAt = QDate(2028, 1, 1).startOfDay().toMSecsSinceEpoch();
        home.fill({lostInTheFuture, practice("a", {"crane"}), practice("b", {"crane"}), practice("c", {"crane"})});
        QCOMPARE(home.exported(), TransferResult(4));

        const Home other;
        QCOMPARE(other.imported(home.file), TransferResult(4));
        QCOMPARE(other.games(), home.games());
        QCOMPARE(History(other.data).statistics(englishPractice(), day(0)).value().streak, 3);
    }

    void pastedListsTravelAndTheirGamesFollowThem()
    {
        const Home home;
        GameRecord game = practice("a", {"crane"});
        game.listPath = home.data.keepPasted("crane\nslate", "Pasted list");
        home.fill({game});
        QCOMPARE(home.exported(), TransferResult(1));
        QVERIFY(!contentsOf(home.file).contains("slate"));

        const Home other;
        const QString taken = other.data.keepPasted("other words", "Pasted list");
        for (const int added : {1, 0})
            QCOMPARE(other.imported(home.file), TransferResult(added));
        QCOMPARE(other.data.pastedLists(), (QStringList{taken, other.folder.filePath("lists/Pasted list 2.txt")}));
        QCOMPARE(contentsOf(other.games().first().listPath), "crane\nslate");
    }

    void aPastedListIsImportedIntoTheListsFolderWhateverItsPath()
    {
        const Home home;
        writeFile(home.file, joinExport({.pasted = {toJson(PastedList{"../../x:y.exe", "crane"})}}));
        QCOMPARE(home.imported(home.file), TransferResult(0));
        QCOMPARE(home.data.pastedLists(), QStringList{home.folder.filePath("lists/x y 1.txt")});
    }

    void anEmptyHistoryTravelsToo()
    {
        const Home home;
        QCOMPARE(home.exported(), TransferResult(0));
        QCOMPARE(home.imported(home.file), TransferResult(0));
    }

    void anExportMayBeLaidOutAnew()
    {
        const Home home;
        const auto document = QJsonDocument::fromJson(contentsOf(samplePath("export-1.json")));
        writeFile(home.file, "\xEF\xBB\xBF" + document.toJson(QJsonDocument::Indented).replace("\n", "\r\n"));
        QCOMPARE(home.imported(home.file), TransferResult(6));
    }

    void anExportMayBeSavedAgainAsUtf16()
    {
        const Home original;
        QCOMPARE(original.imported(samplePath("export-2.json")), TransferResult(4));
        const QString text = QString::fromUtf8(contentsOf(samplePath("export-2.json")));
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const auto mark : {QStringConverter::Flag::WriteBom, QStringConverter::Flag::Default}) {
                const Home home;
                writeFile(home.file, QStringEncoder(encoding, mark)(text));
                QCOMPARE(home.imported(home.file), TransferResult(4));
                QCOMPARE(home.games(), original.games());
            }
        }
    }

    void runningOutOfMemoryIsARefusal()
    {
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__)
        const Home home;
        home.fill({practice("a", {"crane"})});
        writeFile(home.file,
                  joinExport({}).chopped(2) + ",\"note\":" + '"' + QByteArray(maxImportBytes - 100, 'x') + "\"}");
        // With the first limit the file cannot be read, and with the second the parser cannot hold its text.
        for (const rlim_t mebibytes : {64, 200}) {
            rlimit before{};
            getrlimit(RLIMIT_AS, &before);
            const rlim_t used = contentsOf("/proc/self/statm").split(' ').first().toULongLong() * getpagesize();
            const rlimit tight{used + mebibytes * 1024 * 1024, before.rlim_max};
            setrlimit(RLIMIT_AS, &tight);
            const TransferResult result = home.imported(home.file);
            setrlimit(RLIMIT_AS, &before);
            QCOMPARE(result, TransferResult(TransferProblem::OutOfMemory));
        }
        QCOMPARE(home.games().size(), 1);
#else
        QSKIP("Only on Linux, without the address sanitizer, can a test limit its own memory.");
#endif
    }

    void finishedBeatsUnfinishedAndADateKeepsOneRecord()
    {
        const Home home;
        const QList mine{daily(day(0), {"cloud"}), daily(day(1), {"crane"}), daily(day(2), {"crane"}),
                         daily(day(3), {"cloud"}), daily(day(4), {"cloud"})};
        const QList theirs{daily(day(0), {"react", "crane"}), daily(day(1), {"react"}), givenUp(daily(day(2), {})),
                           daily(day(3), {"cloud", "react"}), daily(day(4), {"react", "react"})};
        home.fill(mine);
        writeFile(home.file, exportOf(theirs + theirs));
        QCOMPARE(home.imported(home.file), TransferResult(2));
        QCOMPARE(home.games(), (QList{theirs[3], theirs[0], mine[4], mine[2], mine[1]}));
    }

    void aBadImportChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("problem");
        const auto row = [](const char *name, const QByteArray &bytes, TransferProblem problem) {
            QTest::newRow(name) << bytes << int(problem);
        };
        const QByteArray sound = exportOf({practice("new", {"crane"}), daily(day(0), {"cloud"})});
        const auto with = [&](const QByteArray &before, const QByteArray &after) {
            return QByteArray(sound).replace(sound.lastIndexOf(before), before.size(), after);
        };
        using enum TransferProblem;
        row("empty", "", NotAnExport);
        row("a word list", "crane\ncloud\n", NotAnExport);
        row("other JSON", R"({"name":"wordle-history"})", NotAnExport);
        row("only brackets", QByteArray(100'000, '['), NotAnExport);
        row("newer", with(R"("version":3)", R"("version":4)"), Newer);
        row("half a version", with(R"("version":3)", R"("version":1.5)"), Damaged);
        row("Windows-1252", with("a wading bird", "p\xE1jaro"), NotUnicode);
        row("cut in a letter", with("a wading bird", "pájaro").left(sound.indexOf("a wading") + 2), Damaged);
        row("totals that cannot be", sound.chopped(2) + R"(,"totals":[{"language":"en","won":3}]})", Damaged);
        row("a round of no series", with(R"("id":)", R"("round":2,"id":)"), Damaged);
        row("a list with no name", sound.chopped(2) + R"(,"lists":[{}]})", Damaged);
        row("text for the pasted lists", sound.chopped(2) + R"(,"pasted":"x"})", Damaged);
        row("no version", with(R"("version":3,)", ""), Damaged);
        row("cut short", sound.chopped(40), Damaged);
        row("cut in an escape", sound.chopped(6) + "\\", Damaged);
        row("text after it", sound + "x", Damaged);
        row("a number for a game", with("\n]", ",7]"), Damaged);
        row("too deep", with(R"(["cloud"])", QByteArray(5000, '[') + QByteArray(5000, ']')), Damaged);
        row("a short guess", with("cloud", "cat"), Damaged);
        row("a guess after the win", with(R"(["crane"])", R"(["crane","cloud"])"), Damaged);
        row("a guess of endless accents", with("cloud", "cloud" + QByteArray("\u0301").repeated(999)), Damaged);
        row("attempts that overflow", with(R"("attempts":6)", R"("attempts":4294967302)"), Damaged);
        row("a vast time", with(R"("playedAt":)", R"("playedAt":1e300,"other":)"), Damaged);
        row("a wrong type", with("true", "1"), Damaged);
        row("an unknown rule", with("free", "easy"), Damaged);
        row("no such date", with("2026-03-01", "2026-02-30"), Damaged);
        row("a daily under another id", with("daily-en", "other-en"), Damaged);
        row("practice under a daily's id", with("new", "daily-en-2026-04-01"), Damaged);
        row("a quote in an id", with("new", "it's"), Damaged);
        row("a huge game", with("a wading bird", QByteArray(maxGameBytes, 'x')), TooLarge);
        row("too many games", joinExport({QByteArrayList(maxImportGames + 1, "{}")}), TooLarge);
    }

    void aBadImportChangesNothing()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const int, problem);
        const Home home;
        home.fill({practice("a", {"crane"})});
        const QByteArray before = contentsOf(home.history);
        writeFile(home.file, bytes);
        QCOMPARE(home.imported(home.file), TransferResult(TransferProblem(problem)));
        QCOMPARE(contentsOf(home.history), before);
        QCOMPARE(home.games().size(), 1);
    }

    void filesThatCannotServeAreNamed()
    {
        const Home home;
        home.fill({practice("a", {"crane"})});
        Progress progress;
        using enum TransferProblem;
        QCOMPARE(home.imported(home.file), TransferResult(CannotRead));
        QCOMPARE(home.imported(home.folder.path()), TransferResult(CannotRead));
        QCOMPARE(home.imported(home.history), TransferResult(NotAnExport));
        QCOMPARE(exportHistory(home.data, {}, home.history, progress), TransferResult(CannotWrite));
        QCOMPARE(exportHistory(home.data, {}, home.file + "/a.json", progress), TransferResult(CannotWrite));
        writeFile(home.file, {});
        QVERIFY(QFile::resize(home.file, maxImportBytes + 1));
        QCOMPARE(home.imported(home.file), TransferResult(TooLarge));
        QCOMPARE(home.games().size(), 1);
    }

    void aFailedExportKeepsTheEarlierOne()
    {
        const Home home;
        writeFile(home.file, "An earlier export.");
        Progress cancelled{true};
        QCOMPARE(exportHistory(home.data, {}, home.file, cancelled), TransferResult(TransferProblem::Cancelled));
        QVERIFY(QDir().mkdir(home.history));
        QCOMPARE(home.exported(), TransferResult(Fault::CannotOpen));
        QCOMPARE(contentsOf(home.file), "An earlier export.");
    }

    void playGoesOnDuringAnImportAndACancelledOneCanBeFinished()
    {
        constexpr int size = 3000;
        const Home home;
        QList<GameRecord> games;
        for (int number = 0; number < size; ++number)
            games += practice(QString::number(number), {"crane"});
        writeFile(home.file, exportOf(games));
        History history(home.data);
        history.save(practice("before", {"crane"}));
        Progress progress;
        auto import = std::async(std::launch::async, [&] { return importHistory(home.data, home.file, progress); });
        const auto nothingIsWritten = [&] {
            const auto count = history.count();
            return count.failed() || count.value() == 1;
        };
        while (nothingIsWritten() && import.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
        }
        progress.cancelled = true;
        history.save(practice("during", {"crane"}));
        import.wait();
        QVERIFY(history.retry());
        const int missing = size + 2 - history.count().value();
        QVERIFY(missing == 0 || import.get() == TransferResult(TransferProblem::Cancelled));
        QCOMPARE(Outsider(home.history).run("PRAGMA integrity_check").toString(), "ok");
        QCOMPARE(home.imported(home.file), TransferResult(missing));
        QCOMPARE(history.count().value(), size + 2);
    }
};

WORDLE_SUITE(TransferTest)
#include "transfer_test.moc"
