#include "core/puzzle_code.h"
#include "model/series.h"
#include "player.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeWidget>

using namespace wordle;
using test::Player;

class SeriesTest : public QObject
{
    Q_OBJECT

    static QString title(const Player &player)
    {
        return player.window->findChild<QWidget *>("title")->accessibleName();
    }

    static void setSecret(const Player &player, const QString &secret)
    {
        player.press(Qt::Key_T, Qt::ControlModifier);
        player.enter(secret);
    }

    static QString week(const Player &player)
    {
        return player.write("week.csv",
                            "word,meaning\nohm,\"-a unit, of resistance\"\nvolt,=1+1\ndiode,@one way\nanode,+ pole\n");
    }

    /// Gives up on the words of five letters, finds the others, and returns them all in their order.
    static QStringList finishRun(const Player &player)
    {
        QStringList secrets;
        for (bool last = false; !last; player.press(Qt::Key_N, Qt::ControlModifier)) {
            secrets += player.secret();
            last = player.record().series.round >= player.record().series.size;
            if (player.secret().size() == 5)
                player.choose("Give Up");
            else
                player.enter(player.secret());
        }
        return secrets;
    }

private slots:
    void aMatchOutlastsARestartAndAnotherGame()
    {
        Player player;
        player.press(Qt::Key_T, Qt::ControlModifier);
        player.find<QLineEdit>("name1")->setText("Red %2");
        player.find<QLineEdit>("name2")->setText("<b>Blue");
        player.find<QLineEdit>("clue")->setText("It lifts");
        player.enter("crane");
        QCOMPARE(title(player), "Round 1 · <b>Blue guesses");
        QCOMPARE(player.message(), "Over to you, <b>Blue. Clue: It lifts");
        player.enter("xxxxx");
        player.enter("crane");
        QVERIFY(player.label("meaning").contains("bird"));
        QCOMPARE(player.label("countdown"), "Next, <b>Blue sets a word for Red %2.");

        setSecret(player, "zzz");
        player.restart();
        QCOMPARE(title(player), "Round 2 · Red %2 guesses");
        player.press(Qt::Key_N, Qt::ControlModifier);
        player.enter("moist");
        player.restart();
        player.press(Qt::Key_T, Qt::ControlModifier);
        player.enter("zzz");
        for (const char *secret : {"abc", "def"}) {
            setSecret(player, secret);
            player.choose("Give Up");
        }
        QCOMPARE(player.label("status"), "Red %2: 1, <b>Blue: 1");
        player.click("End Match");
        QVERIFY(player.allText().contains("Red %2 wins, with fewer tries"));
        QCOMPARE(player.find<QTreeWidget>()->topLevelItemCount(), 4);
        QCOMPARE(player.find<QTreeWidget>()->topLevelItem(0)->text(3), "2 tries");
        player.restart();
        setSecret(player, "new");
        QCOMPARE(title(player), "Round 1 · Player 2 guesses");
    }

    void aSecretIsSetByMouseAndCanDemandRealWords()
    {
        const Player player;
        player.choose("Two-Player…");
        for (const char *button : {"Type it with the mouse", "Z", "O", "R", "X", "Backspace", "R", "O",
                                   "Guesses must be real words", "Start"})
            player.click(button);
        QCOMPARE(player.secret(), "zorro");
        player.enter("xxxxx");
        QCOMPARE(player.message(), "Not in the dictionary.");
        player.choose("Two-Player…");
        QVERIFY(player.button("Type it with the mouse")->isChecked());
    }

    void aCodeCarriesAClueOrAMeaningOnlyIfAsked()
    {
        Player player;
        player.press(Qt::Key_T, Qt::ControlModifier);
        Player::type("zorgo");
        player.click("Copy Code");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("WDL1-"));
        player.find<QLineEdit>("clue")->setText("Инопланетянин");
        player.click("Copy Code");
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(player.secret(), "zorgo");
        QCOMPARE(player.message(), "Clue: Инопланетянин");

        const QString meaning = QString("ö long ").repeated(100).trimmed();
        player.restart({.file = player.write("own.tsv", "word\tmeaning\nzarga\t" + meaning + '\n')});
        player.choose("Give Up");
        player.choose("Copy Code with the Meaning");
        player.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(player.record().mode == Mode::Code && player.secret() == "zarga");
        QVERIFY(player.record().meaning.size() > 200 && meaning.startsWith(player.record().meaning.chopped(1)));
    }

    void aRunDealsEachWordOnceAndEndsInASummary()
    {
        Player player;
        player.restart({.file = week(player)});
        player.click("Play Through the List");
        QCOMPARE(title(player), "Word 1 of 4");
        const QString first = player.secret();
        player.restart();
        QCOMPARE(player.secret(), first);
        QStringList secrets = finishRun(player);
        secrets.sort();
        QCOMPARE(secrets, QStringList({"anode", "diode", "ohm", "volt"}));
        QVERIFY(player.allText().contains("2 of 4 words found"));

        player.find<QLineEdit>("name")->setText("=Équipe");
        player.click("Save as CSV…");
        const QString path = player.folder.filePath("out.csv");
        emit qobject_cast<QFileDialog *>(Player::dialog())->fileSelected(path);
        Player::dialog()->reject();
        player.attend();
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray saved = file.readAll().replace(QLocale::system().decimalPoint() == "," ? ';' : ',', ',');
        for (const char *line :
             {"\xEF\xBB\xBFName,Word,Meaning,Found,Tries,Hints\r\n", "'=Équipe,volt,'=1+1,yes,1,no\r\n",
              "'=Équipe,ohm,\"'-a unit, of resistance\",yes", "diode,'@one way,no,0", "anode,'+ pole,no"})
            QVERIFY2(saved.contains(line), line);
        player.click("Copy");
        QVERIFY(QGuiApplication::clipboard()->text().contains("\tvolt\t'=1+1\tyes"));

        player.click("Retry the Missed Ones");
        QCOMPARE(title(player), "Word 1 of 2");
        secrets = finishRun(player);
        secrets.sort();
        QCOMPARE(secrets, QStringList({"anode", "diode"}));
    }

    void aSeedOrdersARunForEveryone()
    {
        // Worked out apart from the program, by the shuffle in docs/stored-data.md.
        Player player;
        player.restart({.file = week(player), .seed = 1234, .run = true});
        QCOMPARE(finishRun(player).join(' '), "diode ohm volt anode");
    }

    void aRunTakesOrdinaryWordsAndResumesAtItsPlace()
    {
        Player player;
        const QString path = player.write("own.txt", "zorgo zarga zurgu");
        player.restart({.file = path, .seed = 1234});
        player.enter("moist");
        QVERIFY(player.record().game.guessTexts().isEmpty());
        player.restart({.file = path, .seed = 1234, .run = true});
        player.enter("moist");
        player.enter(player.secret());
        QCOMPARE(player.record().game.guessTexts().size(), 2);
        player.now = player.now.addDays(3);
        player.restart();
        QCOMPARE(title(player), "Word 2 of 3");
        player.restart({.file = path, .seed = 1234, .run = true});
        QCOMPARE(title(player), "Word 2 of 3");
        player.choose("Play Through the List");
        player.click("Start Over");
        QCOMPARE(title(player), "Word 1 of 3");
        player.choose("List Details…");
        QVERIFY(player.record().wasHelped());
    }

    void aRunTakesNewTermsFromItsNextWord()
    {
        Player player;
        player.restart({.file = week(player), .run = true});
        player.enter(player.secret());
        player.choose("Hard Mode (use revealed letters)");
        player.choose("Settings…");
        player.find<QSpinBox>("attempts")->setValue(3);
        player.press(Qt::Key_Return);
        player.restart();
        QCOMPARE(title(player), "Word 2 of 4");
        QCOMPARE(player.record().puzzle().attempts, 3);
        QCOMPARE(player.record().puzzle().rule, Rule::Reuse);
        player.enter(player.secret());
        player.choose("Easy (10 tries)");
        player.choose("Next Word");
        QTRY_COMPARE(title(player), "Word 3 of 4");
        QCOMPARE(player.record().puzzle().attempts, 10);
    }

    void aSummaryOutlastsARestartAndIsNamedAfterThePupil()
    {
        Player player;
        player.restart({.file = week(player)});
        player.click("Play Through the List");
        finishRun(player);
        player.restart();
        player.choose("Summary");
        QVERIFY(player.allText().contains("2 of 4 words found"));
        player.find<QLineEdit>("name")->setText("Jo 7/b");
        player.click("Save as CSV…");
        QVERIFY(qobject_cast<QFileDialog *>(Player::dialog())
                    ->selectedFiles()
                    .value(0)
                    .endsWith("week summary Jo 7 b.csv"));
    }

    void aClueStaysUntilTheGameIsOver()
    {
        const Player player;
        player.press(Qt::Key_E, Qt::ControlModifier);
        const QString clue = player.message();
        QVERIFY(clue.contains("bird"));
        player.enter("moist");
        QCOMPARE(player.message(), clue);
        player.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!player.message().contains("bird"));
    }

    void aCodeThatIsPastedAgainKeepsItsBoard()
    {
        const Player player;
        player.enter("moist");
        QGuiApplication::clipboard()->setText(toCode(player.record().puzzle()));
        player.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(player.row(0), "MOIST");
    }

    void eachListKeepsItsPlaceUntilTheHistoryIsCleared()
    {
        Player player;
        const QString path = week(player);
        player.restart({.file = path, .run = true});
        player.enter(player.secret());
        player.restart({.file = player.write("own.txt", "zorgo zarga zurgu"), .run = true});
        player.restart({.file = path, .run = true});
        QCOMPARE(title(player), "Word 2 of 4");
        QVERIFY(player.message().startsWith("Going on where you left off. Read 4 words."));
        player.choose("Clear History…");
        player.click("Delete All");
        QVERIFY(player.record().series.id.isEmpty());
    }

    void aRunNeverOpensThePreviewOfItsWords()
    {
        Player player;
        const QString path = player.folder.filePath("ansi.txt");
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("caf\xE9\nd\xE9j\xE0\nm\xE8re\n") > 0 && file.flush());
        player.restart({.file = path, .run = true});
        QTest::qWait(400);
        QVERIFY(player.message().contains("Encoding assumed"));
        QVERIFY(!Player::dialog() && !player.record().wasHelped());
    }

    void aSecretIsLookedUpBeyondAShortList()
    {
        Player player;
        player.restart({.file = player.write("own.txt", "crane slate audio")});
        player.choose("Two-Player…");
        Player::type("house");
        QCOMPARE(player.label("note"), "");
        Player::type("x");
        QVERIFY(player.label("note").contains("not in the dictionary"));
    }

    void matchesAndRunsTravelInAnExport()
    {
        Player here;
        here.restart({.file = week(here), .seed = 1234, .run = true});
        here.enter(here.secret());
        setSecret(here, "abc");
        here.enter("abc");
        setSecret(here, "def");
        Progress progress;
        const QString file = here.folder.filePath("games.json");
        QVERIFY(exportHistory(here.session->history().path(), file, progress) == TransferResult(3));

        // Into a history that version 1.0 wrote.
        test::Computer there;
        const QString history = there.folder.filePath("history.sqlite");
        QVERIFY(QFile::copy(WORDLE_SOURCE_DIR "/tests/storage/samples/released-1.0/history.sqlite", history));
        QVERIFY(importHistory(history, file, progress) == TransferResult(3));
        there.relaunch({.file = week(here), .seed = 1234, .run = true});
        QCOMPARE(there.record().series.round, 2);
        QVERIFY(there.session->match().rounds == here.session->match().rounds);
        QCOMPARE(there.session->match().scores[1], 1);
        QCOMPARE(there.session->history().count().value(), 8 + 3 + 1);
    }
};

WORDLE_SUITE(SeriesTest)
#include "series_test.moc"
