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

    static void pickFile(const Player &player, const QString &path)
    {
        player.find<QLineEdit>("fileNameEdit")->setText(path);
        QMetaObject::invokeMethod(Player::dialog(), "accept");
        player.attend();
    }

private slots:
    void presetsStartGames()
    {
        const Player player;
        const QMap<QString, int> presets{{"Classic (6 tries)", 6}, {"Easy (10 tries)", 10}, {"Hard (4 tries)", 4}};
        for (const auto &[entry, attempts] : presets.asKeyValueRange()) {
            player.choose(entry);
            QCOMPARE(player.find<Board>()->findChildren<Tile *>().size(), attempts * 5);
        }
    }

    void settingsSayWhenTheyStartAGame()
    {
        const Player player;
        player.enter("moist");
        player.press(Qt::Key_Comma, Qt::ControlModifier);
        QCOMPARE(player.find<QComboBox>("length")->currentText(), "5 letters (2,184 words)");
        player.find<QLineEdit>("seed")->setFocus();
        Player::type("123");
        QVERIFY(!player.button("Start New Game")->isEnabled());
        Player::type("4");
        player.click("Start New Game");
        QCOMPARE(player.label("status"), "English · 2,184 words in play · Seed 1234, game 1");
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
        player.click("Play Again");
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
        pickFile(player, qobject_cast<QFileDialog *>(Player::dialog())->directory().filePath("electronics.csv"));
        QTRY_VERIFY(player.label("status").startsWith("electronics.csv · "));
        player.choose("English");
        QVERIFY(player.words().isBuiltin());
    }

    void aBadFileIsExplainedAtLaunch()
    {
        const Player player({.file = "no such file.txt"});
        QVERIFY(player.message().startsWith("Cannot use “no such file.txt”. The file does not exist."));
        QVERIFY(player.model().isPlaying());
    }

    void detailsCorrectTheReading()
    {
        Player player;
        player.restart({.file = player.write("week.csv", "word,other\napple,pomme\napple,poire\nlemon,citron\n")});
        QCOMPARE(player.message(), "Read 2 words, skipped 1 entry. Language: English.");
        player.click("Details…");
        QCOMPARE(player.find<QTreeWidget>()->topLevelItem(1)->text(0), "3");
        player.find<QComboBox>("column")->setCurrentIndex(1);
        player.click("Read Again");
        QTRY_COMPARE(player.label("status"), "week.csv · 3 words");
    }

    void playersTextStaysText()
    {
        const QString odd = "<b>x</b> a&b %1 '; --";
        Player player;
        player.restart({.file = player.write("a&b %1 '; --.tsv", "word\tmeaning\ncrane\tcranes " + odd + '\n')});
        QCOMPARE(player.label("status"), "a&b %1 '; --.tsv · 1 word");
        player.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(player.message(), "Clue: ____ " + odd);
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
        player.choose("Hard (4 tries)");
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
        QCOMPARE(player.label("countdown"), "Next daily puzzle in 12 h 0 min");
    }

    void archiveAndHistoryResumeWithoutShowingTheWord()
    {
        const Player player({.daily = true});
        const QString secret = player.secret();
        player.enter("moist");
        player.choose("Archive…");
        QVERIFY(player.button("15 June 2026, begun")->hasFocus());
        QVERIFY(!player.button("16 June 2026, not yet open")->isEnabled());
        QVERIFY(!player.allText().contains(secret, Qt::CaseInsensitive));
        player.click("3 June 2026, unplayed");
        QCOMPARE(player.record().dailyDate, QDate(2026, 6, 3));
        player.choose("History…");
        QCOMPARE(player.find<QTreeWidget>()->topLevelItem(0)->text(1), "·····");
        player.click("Resume");
        QCOMPARE(player.row(0), "MOIST");
    }

    void theArchiveIsLeafedThroughWithEnter()
    {
        const Player player;
        player.choose("Archive…");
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
        QVERIFY(player.label("countdown").startsWith("Next daily puzzle"));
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
        player.choose("Export History…");
        pickFile(player, file);
        QTRY_COMPARE(player.message(), "Exported 2 games.");
        player.choose("Clear History…");
        player.click("Delete All");
        QCOMPARE(player.session->history().count().value(), 0);
        player.choose("Import History…");
        pickFile(player, file);
        QTRY_COMPARE(player.message(), "Imported 2 games.");
        player.choose("Statistics…");
        QVERIFY(player.allText().contains("Played 2, Won 50%, Streak 0, Best streak 1, Average 1.00"));
    }

    void unsavedPlaySaysSoOnce()
    {
        Player player;
        player.session->history().clear();
        player.window.reset();
        player.appearance.reset();
        player.session.reset();
        QFile::remove(player.folder.filePath("history.sqlite"));
        QVERIFY(QDir(player.folder.path()).mkdir("history.sqlite"));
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
        player.choose("Hint");
        player.enter("react");
        QTest::qWait(200);
        QCOMPARE(player.message(), "");
        player.press(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(player.message().endsWith("words still possible."));
        player.press(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(player.message().startsWith("Try "));
        player.click("Show the words");
        QCOMPARE(player.find<QListWidget>()->findItems("CRANE", Qt::MatchExactly).size(), 1);
        QVERIFY(player.session->history().find(player.record().id).value()->wasHelped());
    }

    void longWorkGivesWayToNewsAndLeavesTheResult()
    {
        const Player player;
        player.choose("Give Up");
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
        player.choose("New Game");
        job.start(workUntilCancelled, [](int) {});
        player.enter("xxxxx");
        QTest::qWait(600);
        QCOMPARE(player.message(), "Not in the dictionary.");
    }

    void theCoachSaysWhenItHasNoWords()
    {
        const Player player({.code = PuzzleCode{{"cat", "en"}}});
        player.choose("Hint");
        QCOMPARE(player.message(), "The coach has no words of this length and language.");
    }

    void aGameFromElsewhereIsReviewed()
    {
        const Player player;
        player.choose("Review a Game Played Elsewhere…");
        player.enter("hasty cat hands");
        QCOMPARE(player.label("note"), "“cat” is not as long as the answer.");
        player.find<QLineEdit>("guesses")->setText("hasty moist hands");
        player.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(Player::dialog(), 120'000);
        QVERIFY(player.allText().contains("not among our secrets"));
        QVERIFY(player.allText().contains("This ignored a clue. H is letter 1."));
    }
};

WORDLE_SUITE(DialogsTest)
#include "dialogs_test.moc"
