#include "core/puzzle_code.h"
#include "storage/settings.h"
#include "storage/transfer.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace wordle;

/// The samples are a player's folder and export as version 1.0 wrote them. They never change.
class ReleasedTest : public QObject
{
    Q_OBJECT

    static QString copyOf(const QString &name, const QTemporaryDir &folder)
    {
        QFile::copy(WORDLE_SOURCE_DIR "/tests/storage/samples/released-1.0/" + name, folder.filePath(name));
        QFile::setPermissions(folder.filePath(name), QFile::ReadOwner | QFile::WriteOwner);
        return folder.filePath(name);
    }

    static void checkWhole(const History &history)
    {
        QCOMPARE(history.trouble(), HistoryTrouble::None);
        const QList<GameRecord> games = history.latest(100);
        QStringList told;
        for (const GameRecord &game : games)
            told +=
                QStringList{kindName(game.kind), game.puzzle.language, game.puzzle.secret, game.guesses.join(',')}.join(
                    ' ');
        QCOMPARE(told, QStringList({"practice en watt lamp", "practice es niño ", "code en crane react,crane",
                                    "two-player en cat dog", "two-player en zorro abcde,zorro",
                                    "practice en terse crane", "daily es secta perro", "daily en music moist"}));
        QCOMPARE(games[0].meaning, "another unit");
        QVERIFY(games[1].gaveUp && games[1].listPath == "/tmp/lists/semana 1.csv");
        QVERIFY(games[5].hinted && games[5].puzzle.rule == Rule::Reuse && games[5].seed == 1234);
        const QDate day(2026, 12, 25);
        QVERIFY(history.dailies("en", day, day).value(day) == Outcome::Lost);
        QCOMPARE(history.statistics({true, "en"}, day).played, 1);
    }

private slots:
    void theHistoryOpensWholeAndTakesMoreGames()
    {
        const QTemporaryDir folder;
        History history(copyOf("history.sqlite", folder));
        checkWhole(history);
        GameRecord game = history.latest(1).value(0);
        game.guesses += "watt";
        history.save(game);
        const History reopened(history.path());
        QCOMPARE(reopened.count(), 8);
        QCOMPARE(reopened.find(game.id)->guesses, QStringList({"lamp", "watt"}));
    }

    void theExportImportsWhole()
    {
        const QTemporaryDir folder;
        Progress progress;
        const QString path = folder.filePath("new.sqlite");
        QVERIFY(importHistory(path, copyOf("export.json", folder), progress) == TransferResult(8));
        checkWhole(History(path));
    }

    void theSettingsKeepTheirLists()
    {
        const QTemporaryDir folder;
        const Settings settings(copyOf("settings.ini", folder));
        const QString pasted = "/tmp/pupil/wordle/lists/Pasted list 1.txt";
        QCOMPARE(settings.get(setting::list), pasted);
        QCOMPARE(settings.get(setting::listLength), 4);
        QCOMPARE(settings.get(setting::theme), "dark");
        QVERIFY(settings.knownLists() ==
                QList<KnownList>({{.path = pasted, .lenient = true}, {.path = "/tmp/lists/semana 1.csv"}}));
    }

    void codesPlayTheirPuzzlesAndAreWrittenAlike()
    {
        const QMap<QString, Puzzle> codes{{"WDL1-11RCP3-1WNFGE-N977XC", {"crane", "en"}},
                                          {"WDL1-172Z56-ZWS8E9-0YKNEX-60", {"sueño", "es", 4, Rule::Fit, false}},
                                          {"WDL1-18QJGA-95ZFT8-53NKPC-M7R", {"straße", "de", 12, Rule::Reuse}},
                                          {"WDL1-1D1S5R-9DG8PM-6MFGJV-B89JG", {"שלום", "he", 1}},
                                          {"WDL1-163BSY-QAZ41M-KQYEYX-N0", {"ljubav", "und", 6, Rule::Free, false}}};
        for (const auto &[code, puzzle] : codes.asKeyValueRange()) {
            QVERIFY2(std::get<PuzzleCode>(findCode(code)).puzzle == puzzle, qPrintable(code));
            QCOMPARE(toCode(puzzle), code);
        }
    }
};

WORDLE_SUITE(ReleasedTest)
#include "released_test.moc"
