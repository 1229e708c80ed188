#include "player.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTreeWidget>

using namespace wordle;
using test::Player;

class DialogsTest : public QObject
{
    Q_OBJECT

private slots:
    void presetsStartGames()
    {
        const Player player;
        const QMap<QString, int> presets{{"classic", 6}, {"easy", 10}, {"hard", 4}};
        for (const auto &[entry, attempts] : presets.asKeyValueRange()) {
            player.choose(entry);
            QCOMPARE(player.find<BoardView>()->findChildren<Tile *>().size(), attempts * 5);
        }
    }

    void settingsSayWhenTheyStartAGame()
    {
        const Player player;
        player.enter("moist");
        player.press(Qt::Key_Comma, Qt::ControlModifier);
        QCOMPARE(player.find<QComboBox>("length")->currentText(), "5 letters (2,184)");
        player.find<QLineEdit>("seed")->setFocus();
        Player::type("123");
        QVERIFY(!player.button("Start New Game")->isEnabled());
        Player::type("4");
        player.click("Start New Game");
        QCOMPARE(player.label("status"), "English · Seed 1234, game 1");
    }

    void aSpanishSecretIsHiddenAndCanBeWonEitherWay()
    {
        const Player player;
        player.press(Qt::Key_T, Qt::ControlModifier);
        Player::type("sueño");
        QCOMPARE(player.find<QLineEdit>("secret")->echoMode(), QLineEdit::Password);
        QVERIFY(player.label("note").contains("not in the dictionary"));
        player.press(Qt::Key_Return);
        QVERIFY(!player.allText().contains("sueño", Qt::CaseInsensitive));
        player.enter("sueño");
        player.click("Next Round");
        QVERIFY(player.label("roles").startsWith("Player 2,"));
        player.enter("sueño");
        for (const char *key : {"S", "U", "E", "Ñ", "O", "Enter"})
            player.click(key);
        QCOMPARE(player.label("status"), "Player 1: 1, Player 2: 1");
    }

    void thePickerOpensOnTheSamples()
    {
        const Player player;
        player.press(Qt::Key_O, Qt::ControlModifier);
        player.pickFile(qobject_cast<QFileDialog *>(Player::dialog())->directory().filePath("electronics.csv"));
        QTRY_VERIFY(player.label("status").startsWith("electronics.csv · "));
        player.choose("settings");
        player.find<QComboBox>("words")->setCurrentText("English");
        player.click("Start New Game");
        QVERIFY(player.words().isBuiltin());
    }

    void aBadFileIsExplainedAtLaunch()
    {
        const Player player({.file = "no such file.txt"});
        QVERIFY(player.message().startsWith("Can’t use “no such file.txt”. The file does not exist."));
        QVERIFY(player.model().isPlaying());
    }

    void detailsCorrectTheReading()
    {
        Player player;
        player.restart({.file = player.write("week.csv", "word,meaning\napple,pomme\n4,poire\nlemon,citron\n")});
        QCOMPARE(player.message(), "2 words loaded. 1 entry skipped. Language: English.");
        player.click("Details…");
        QCOMPARE(player.find<QTreeWidget>()->topLevelItem(1)->text(2), "3");
        player.find<QComboBox>("column")->setCurrentIndex(1);
        player.click("Apply");
        QTRY_COMPARE(player.label("status"), "week.csv · 3 words");
    }

    void playersTextStaysText()
    {
        const QString odd = "<b>x</b> a&b %1 '; --";
        Player player;
        player.restart({.file = player.write("a&b %1 '; --.tsv", "word\tmeaning\ncrane\tcranes " + odd + '\n')});
        QCOMPARE(player.label("status"), "a&b %1 '; --.tsv · 1 word");
        player.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(player.message(), "Meaning: cranes " + odd);
        player.enter("crane");
        QCOMPARE(player.label("meaning"), "cranes " + odd);
        for (const char *name : {"message", "meaning", "status"})
            QCOMPARE(player.find<QLabel>(name)->textFormat(), Qt::PlainText);
        emit player.find<QMenu>()->aboutToShow();
        QCOMPARE(player.find<QMenu>()->findChild<QMenu *>()->actions().first()->text(), "a&&b %1 '; --.tsv");
        player.press(Qt::Key_L, Qt::ControlModifier);
        Player::type(odd);
        QCOMPARE(player.label("verdict"), "“" + odd + "” is not in the dictionary.");
    }

    void lookUpShowsTheMeaning()
    {
        const Player player;
        player.press(Qt::Key_L, Qt::ControlModifier);
        player.enter("Robin");
        QVERIFY(player.label("verdict").startsWith("“Robin” is in the dictionary.\n"));
    }

    void lookUpNamesTheSpellingThatItExplains()
    {
        const Player player({.language = "fr", .length = 6});
        player.press(Qt::Key_L, Qt::ControlModifier);
        Player::type("péché");
        QVERIFY(player.label("verdict").contains("\npêche: fruit"));
    }

    void aPresetSaysWhereTheDailyWent()
    {
        const Player player({.daily = true});
        player.enter("moist");
        player.choose("hard");
        player.click("Go Back to It");
        QCOMPARE(player.row(0), "MOIST");
    }

    void aDailyAsksTwice()
    {
        const Player player({.daily = true});
        player.press(Qt::Key_I, Qt::ControlModifier);
        player.press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(!player.record().isBegun());
        player.press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(player.record().game.gaveUp());
        QVERIFY(player.label("countdown").endsWith("Next puzzle in 12 h 0 min"));
    }

    void archiveAndHistoryResumeWithoutShowingTheWord()
    {
        const Player player({.daily = true});
        const QString secret = player.secret();
        player.enter("moist");
        player.choose("archive");
        QVERIFY(player.button("15 June 2026, started")->hasFocus());
        QVERIFY(!player.button("16 June 2026, not yet open")->isEnabled());
        QVERIFY(!player.allText().contains(secret, Qt::CaseInsensitive));
        player.click("3 June 2026, not played");
        QCOMPARE(player.record().dailyDate, QDate(2026, 6, 3));
        player.choose("history");
        const QString row = player.find<QListView>()->currentIndex().data(Qt::AccessibleTextRole).toString();
        QVERIFY2(row.startsWith("Unfinished") && !row.contains(secret, Qt::CaseInsensitive), qPrintable(row));
        player.click("Resume");
        QCOMPARE(player.row(0), "MOIST");
    }

    void theArchiveIsLeafedThroughWithEnter()
    {
        const Player player;
        player.choose("archive");
        player.button("Previous month")->setFocus();
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Return);
        QVERIFY(player.allText().contains("April 2026"));
    }

    void theEndingOffersOnlyThePuzzleThatItWouldOpen()
    {
        Player player({.language = "es", .daily = true});
        player.enter(player.secret());
        const GameRecord spanish = player.record();
        player.now = player.now.addDays(1);
        player.restart({.daily = true});
        player.enter(player.secret());
        player.session->resume(spanish);
        QVERIFY(player.label("countdown").contains("Next puzzle"));
    }

    void aResumedSeedBringsItsLanguageForDailiesToo()
    {
        Player player({.language = "es", .seed = 1234});
        player.enter("perro");
        player.restart();
        player.press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(player.record().mode == Mode::Daily && player.record().puzzle().language == "es");
    }

    void statisticsSurviveExportWipeAndImport()
    {
        const Player player({.seed = 1234});
        player.enter(player.secret());
        player.press(Qt::Key_N, Qt::ControlModifier);
        player.press(Qt::Key_G, Qt::ControlModifier);
        const QString file = player.folder.filePath("games.json");
        player.choose("export");
        player.pickFile(file);
        QTRY_COMPARE(player.message(), "Exported 2 games.");
        player.choose("clear");
        player.click("Delete All");
        QCOMPARE(player.session->history().count().value(), 0);
        player.choose("import");
        player.pickFile(file);
        QTRY_COMPARE(player.message(), "Imported 2 games.");
        player.choose("statistics");
        QVERIFY(player.allText().contains("Played 2, Won 50%, Streak 0, Best streak 1"));
    }

    void unsavedPlaySaysSoOnce()
    {
        Player player;
        QVERIFY(QDir().mkpath(player.data.path() + "/history.sqlite"));
        player.restart({.seed = 1234});
        for (const char *guess : {"moist", "cloud", "react"}) {
            player.enter(guess);
        }
        QVERIFY(player.label("saving").contains("not being saved"));
        QCOMPARE(player.row(2), "REACT");
    }

    void hintsComeInStepsAndNeverStale()
    {
        const Player player;
        player.choose("hint");
        player.enter("react");
        QTest::qWait(200);
        QCOMPARE(player.message(), "");
        player.press(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(player.message().endsWith("words still possible."));
        player.press(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(player.message().startsWith("Try "));
        player.click("Show the Words");
        QCOMPARE(player.find<QListWidget>()->findItems("CRANE", Qt::MatchExactly).size(), 1);
        QVERIFY(player.session->history().find(player.record().id).value()->wasHelped());
    }

    void longWorkGivesWayToNewsAndLeavesTheResult()
    {
        const Player player;
        player.choose("giveUp");
        Job &job = player.session->loading();
        const auto workUntilCancelled = [](Progress &progress) {
            while (!progress.cancelled)
                QThread::msleep(5);
            return 0;
        };
        job.start(workUntilCancelled, [](int) {});
        QTRY_COMPARE(player.message(), "Reading the word list…");
        player.click("Cancel");
        QCOMPARE(player.message(), "The word was CRANE.");
        player.choose("newGame");
        job.start(workUntilCancelled, [](int) {});
        player.enter("xxxxx");
        QTest::qWait(600);
        QCOMPARE(player.message(), "Not in the dictionary.");
    }

    void theCoachSaysWhenItHasNoWords()
    {
        const Player player({.code = PuzzleCode{{"cat", "en"}}});
        player.choose("hint");
        QCOMPARE(player.message(), "The coach has no words of this length and language.");
    }

    void theOfferToPlayThroughOutlastsTheDetails()
    {
        Player player;
        player.restart({.file = player.write("own.txt", "crane\nslate")});
        player.click("Details…");
        player.press(Qt::Key_Escape);
        player.click("Play Through the List");
        QCOMPARE(player.title(), "Word 1 of 2");
    }

    void aFilesNameCannotTurnOrLoseOurText()
    {
        Player player;
        // Windows allows no asterisk in a name, so the record is made by hand.
        player.session->resume({.id = "a", .game = Game({"crane", "en"}), .listPath = "/gone/a\u202Eb [*].txt"});
        player.settle();
        QVERIFY(player.label("status").startsWith("ab [*].txt"));
        QVERIFY(!player.allText().contains(u'\u202E'));
    }
};

WORDLE_SUITE(DialogsTest)
#include "dialogs_test.moc"
