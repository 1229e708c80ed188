#include "storage/database.h"
#include "storage/fixtures.h"

using namespace wordle;
using namespace wordle::test;

class HistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsMadeBeforeTheFirstSave()
    {
        const Home home;
        History history({home.folder.filePath("a/b"), home.noteFolder.path()});
        QVERIFY(history.latest(1).value().isEmpty() && !history.find("a").value() &&
                history.categories().value().isEmpty());
        QCOMPARE(history.statistics(englishDailies(), day(0)).value(), Statistics{});
        QCOMPARE(history.clear().value(), QStringList());
        QVERIFY(QDir(home.folder.path()).isEmpty());
        history.save(practice("a", {"cloud"}));
        QCOMPARE(history.status(), HistoryStatus());
        QCOMPARE(History(history.folder()).count().value(), 1);
    }

    void aCommitSyncsTheRemovalOfItsJournal()
    {
        constexpr int extra = 3; // SQLite's number for that level.
        const Home home;
        QVariant level;
        const auto look = [&](Connection &connection) { level = connection.value("PRAGMA synchronous"); };
        QCOMPARE(Database(home.data).write(look, {}), Fault::None);
        QCOMPARE(level.toInt(), extra);
    }

    void everyFieldComesBack()
    {
        const Home home;
        GameRecord record = practice("a", {"perro"}, {"ñandú", "es", 9, Rule::Fit, false});
        record.mode = Mode::Run;
        record.meaning = "<b>x</b>\na&b %1 '; --";
        record.listPath = "/lists/'; --%1.txt";
        record.entry = "el ñandú";
        record.clue = "It runs.";
        record.series = {"run", 2, 20, -7, "earlier", {"Ann", ""}, true, "20-abc"};
        record.help = {{Help::Meaning, 0}, {Help::Hint, 1}};
        record.seed = 1234;
        record.seededGame = 3;
        record.lastPlayedOn = day(2);
        for (const GameRecord &state : {record, givenUp(record)}) {
            QCOMPARE(History(home.data).save(state), state);
            QCOMPARE(home.games(), QList{state});
        }
        QCOMPARE(History(home.data).statistics({false, "es", record.listPath, 5}, day(0)).value().played, 1);
    }

    void aResumedGameKeepsItsRule()
    {
        const Home home;
        GameRecord record = practice("a", {"cloud"});
        record.game.setRule(Rule::Reuse);
        home.fill({record});
        const Game game = home.games().first().game;
        QCOMPARE(game.refusalOf(toWord("trace", game.language())), (Refusal{Refusal::MustStay, "c", 0}));
    }

    void pagesRunFromTheLatest()
    {
        const Home home;
        const auto a = practice("a", {"cloud"});
        auto b = practice("b", {"cloud"});
        auto c = practice("c", {"cloud"});
        c.playedAt = b.playedAt;
        home.fill({a, c, b});
        const History history(home.data);
        QCOMPARE(history.latest(2).value(), (QList{b, c}));
        QCOMPARE(history.latest(2, 2).value(), QList{a});
        QVERIFY(history.latest(0).value().isEmpty() && history.latest(5, 3).value().isEmpty());
    }

    void streaksGoByTheTimeOfPlayAndNotOfStoring()
    {
        const Home home;
        const QList games{practice("a", {"crane"}), givenUp(practice("b", {})), practice("c", {"crane"})};
        home.fill({games[2], games[0], games[1]});
        QCOMPARE(History(home.data).statistics(englishPractice(), day(0)).value(), (Statistics{3, 2, 1, 1, {2}}));
    }

    void aWrongClockDoesNoLastingHarmToTheOrder()
    {
        constexpr qint64 years = qint64(4) * 365 * 24 * 3600 * 1000;
        for (const qint64 error : {years, -years}) {
            const Home home;
            const auto before = practice("before", {"crane"});
            auto wrong = givenUp(practice("wrong", {}));
            wrong.playedAt += error;
            const auto after = practice("after", {"crane"});
            home.fill({before, wrong, after});
            QCOMPARE(home.games(), (QList{after, wrong, before}));
            QCOMPARE(History(home.data).statistics(englishPractice(), day(0)).value(), (Statistics{3, 2, 1, 1, {2}}));
        }
    }

    void filtersPickByKindResultAndWord()
    {
        const Home home;
        const auto nandu = givenUp(practice("nandu", {}, {"ñandú", "es"}));
        const QList games{practice("won", {"crane"}), practice("open", {"cloud"}), daily(day(0), {"crane"}), nandu};
        home.fill(games);
        const History history(home.data);
        const auto pick = [&](const GameFilter &filter) { return history.latest(9, 0, filter).value(); };
        QCOMPARE(pick({{Mode::Daily}}), QList{games[2]});
        QCOMPARE(pick({{Mode::Practice, Mode::Run}, Outcome::Won}), QList{games[0]});
        QCOMPARE(pick({.outcome = Outcome::Lost}), QList{nandu});
        QCOMPARE(pick({.outcome = Outcome::Unfinished}), QList{games[1]});
        QCOMPARE(pick({.wordStart = "CRA"}), (QList{games[2], games[0]})); // Not the unfinished one.
        QCOMPARE(pick({.wordStart = "Ñan"}), QList{nandu});
        for (const char *signs : {"*", "?", "^", "]", "[", "-", "'"})
            QVERIFY2(pick({.wordStart = signs}).isEmpty(), signs);
        QCOMPARE(history.count({{Mode::Practice}}).value(), 3);
    }

    void recentSecretsAreOfOneListAndLength()
    {
        const Home home;
        const auto game = [](const QString &secret, const QString &list) {
            GameRecord record = givenUp(practice(secret, {}, {secret, "en"}));
            record.listPath = list;
            return record;
        };
        home.fill(
            {game("shard", {}), game("fish", {}), game("madam", "/a"), game("those", {}), daily(day(0), {"crane"})});
        const History history(home.data);
        QCOMPARE(history.recentSecrets(englishPractice(), 9).value(), (QStringList{"those", "shard"}));
        QCOMPARE(history.recentSecrets({false, "en", {}, anyLength}, 2).value(), (QStringList{"those", "fish"}));
        QCOMPARE(history.recentSecrets({false, "en", "/a", 5}, 9).value(), QStringList{"madam"});
    }

    void anOlderStateYieldsToTheStoredOne()
    {
        const Home home;
        History history(home.data);
        const auto longer = history.save(practice("a", {"cloud", "react"}));
        QCOMPARE(history.save(practice("a", {"cloud"})), longer);
        const auto lost = history.save(givenUp(practice("b", {"cloud"})));
        QCOMPARE(history.save(practice("b", {"cloud"})), lost);
        QCOMPARE(home.games(), (QList{lost, longer}));
    }

    void aWindowThatIsBehindCannotUndoAHintOrAGivingUp()
    {
        const Home home;
        History history(home.data);
        GameRecord hinted = practice("a", {"cloud"});
        hinted.help = {{Help::Hint, 1}};
        history.save(hinted);
        GameRecord stricter = practice("a", {"cloud", "react"});
        stricter.game.setRule(Rule::Fit);
        QVERIFY(history.save(stricter).had(Help::Hint));

        const auto stored = history.save(givenUp(practice("a", {"cloud"})));
        QVERIFY(stored.game.gaveUp() && stored.had(Help::Hint) && stored.puzzle().rule == Rule::Free);
        QCOMPARE(stored.game.guessTexts(), stricter.game.guessTexts());
        QCOMPARE(home.games(), QList{stored});
    }

    void gamesThatPartAreBothKeptAndOneIsTheDaily()
    {
        const Home home;
        History first(home.data);
        History second(home.data);
        const auto kept = first.save(daily(day(0), {"cloud", "crane"}));
        const auto branch = second.save(daily(day(0), {"cloud", "react"}));
        QVERIFY(branch.id != kept.id && branch.mode == Mode::Practice);
        const auto later = second.save(daily(day(0), {"cloud", "react", "crane"}));
        QCOMPARE(later.id, branch.id);
        QCOMPARE(home.games(), (QList{later, kept}));
        QCOMPARE(first.statistics(englishDailies(), day(0)).value().played, 1);
    }

    void aDateHasOneDailyWhateverItsId()
    {
        const Home home;
        GameRecord renamed = daily(day(0), {"crane"});
        renamed.id = "other";
        home.fill({daily(day(0), {"crane"}), renamed});
        QCOMPARE(home.games().size(), 1);
    }

    void aRecordThatCouldNotBeReadBackIsNotSaved()
    {
        const Home home;
        History history(home.data);
        history.save(practice("no such id!", {"cloud"}));
        QVERIFY(history.status().writing != Fault::None);
        QCOMPARE(history.count().value(), 0);
    }

    void rowsThatDoNotReplayAreNeverReturned()
    {
        const Home home;
        const QList games{practice("a", {"crane"}), practice("b", {"crane"}), practice("c", {"cloud", "crane"})};
        home.fill(games);
        Outsider(home.history).run("UPDATE games SET record = replace(record, 'cloud', 'cat')");
        const History history(home.data);
        QCOMPARE(history.latest(1).value(), QList{games[1]});
        QCOMPARE(history.latest(9, 1).value(), QList{games[0]});
        QVERIFY(!history.find("c").value());
        QCOMPARE(history.count().value(), 2);
        QCOMPARE(home.exported(), TransferResult(2));
    }

    void anUnfinishedSecretIsNeverReadable()
    {
        const Home home;
        const auto filesShow = [&](const QString &text) {
            QByteArray all;
            for (const QFileInfo &file : QDir(home.folder.path()).entryInfoList(QDir::Files))
                all += contentsOf(file.filePath()).replace('\0', "").toLower();
            return all.contains(text.toUtf8());
        };
        {
            History history(home.data);
            GameRecord record = practice("a", {"cloud"});
            record.entry = "the crane";
            history.save(record);
            history.save(daily(day(0), {"cloud"}));
            QVERIFY(contentsOf(home.history).contains("cloud"));
            QVERIFY(!filesShow("crane") && !filesShow("wading"));
        }
        QCOMPARE(home.exported(), TransferResult(2));
        QVERIFY(filesShow("cloud") && !filesShow("crane") && !filesShow("wading"));
    }

    void clearingEmptiesItForEveryWindow()
    {
        const Home home;
        home.fill({practice("a", {"crane"})});
        const History other(home.data);
        QCOMPARE(History(home.data).clear().value(), QStringList());
        QCOMPARE(other.count().value(), 0);
    }

    void theFirstReleasesDatabaseOpens()
    {
        const Home home;
        writeFile(home.history, contentsOf(samplePath("history-1.sqlite")));
        const Home fromExport;
        QCOMPARE(fromExport.imported(samplePath("export-1.json")), TransferResult(6));
        QCOMPARE(home.games(), fromExport.games());
        History history(home.data);
        QCOMPARE(history.statistics(englishDailies(), day(1)).value(), (Statistics{2, 2, 2, 2, {0, 1, 1}}));
        QCOMPARE(history.recentSecrets({false, "es", "/lists/aves.txt", 5}, 9).value(), QStringList{"ñandú"});
        QCOMPARE(history.latest(1).value().first().meaning, "ave corredora");
        history.save(practice("a", {"crane"}));
        QCOMPARE(home.games().size(), 7);
        QCOMPARE(history.status(), HistoryStatus());
    }
};

WORDLE_SUITE(HistoryTest)
#include "history_test.moc"
