#include "core/puzzle_code.h"
#include "model/series.h"
#include "player.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QSpinBox>
#include <QTableWidget>

using namespace wordle;
using test::Player;

class SeriesTest : public QObject
{
    Q_OBJECT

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
                player.choose("giveUp");
            else
                player.enter(player.secret());
        }
        return secrets;
    }

private slots:
    void aMatchIsPlayedToItsSummary()
    {
        const Player player;
        player.press(Qt::Key_T, Qt::ControlModifier);
        player.find<QLineEdit>("name1")->setText("Red %2");
        player.find<QLineEdit>("name2")->setText("<b>Blue");
        player.find<QLineEdit>("clue")->setText("It lifts");
        player.enter("crane");
        QCOMPARE(player.title(), "Round 1");
        QCOMPARE(player.message(), "Your turn, <b>Blue. Clue: It lifts");
        player.enter("xxxxx");
        player.enter("crane");
        QVERIFY(player.label("meaning").contains("bird"));
        QVERIFY(player.label("countdown").endsWith("Next, <b>Blue picks a word for Red %2."));

        setSecret(player, "zzz");
        player.enter("zzz");
        QCOMPARE(player.label("status"), "Red %2: 1, <b>Blue: 1");
        player.click("End Match");
        QVERIFY(player.allText().contains("Red %2 wins with fewer tries"));
        QCOMPARE(player.find<QTableWidget>()->rowCount(), 2);
        QCOMPARE(player.find<QTableWidget>()->item(0, 3)->text(), "2 tries");
    }

    void aSecretIsSetByMouseAndCanDemandRealWords()
    {
        const Player player;
        player.choose("twoPlayer");
        player.click(player.find<QWidget>("byMouse"));
        player.click(player.find<QWidget>("checked"));
        for (const char *button : {"Z", "O", "R", "X", "Backspace", "R", "O", "Start"})
            player.click(button);
        QCOMPARE(player.secret(), "zorro");
        player.enter("xxxxx");
        QCOMPARE(player.message(), "Not in the dictionary.");
    }

    void aPuzzleForAFriendSaysWhatToDoAndCarriesItsClueOrMeaning()
    {
        Player player;
        player.choose("sendPuzzle");
        player.enter("zorgo");
        QVERIFY(QGuiApplication::clipboard()->text().contains("choose Edit > Paste.\n\nWDL1-"));
        player.choose("sendPuzzle");
        player.find<QLineEdit>("clue")->setText("Инопланетянин");
        player.enter("zorgo");
        player.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(player.secret(), "zorgo");
        QCOMPARE(player.message(), "Clue: Инопланетянин");

        const QString meaning = QString("ö long ").repeated(100).trimmed();
        player.restart({.file = player.write("own.tsv", "word\tmeaning\nzarga\t" + meaning + '\n')});
        player.choose("giveUp");
        player.choose("sendThisPuzzle");
        player.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(player.record().mode == Mode::Code && player.secret() == "zarga");
        QVERIFY(player.record().meaning.size() > 200 && meaning.startsWith(player.record().meaning.chopped(1)));
    }

    void aRunDealsEachWordOnceAndEndsInASummary()
    {
        Player player;
        player.restart({.file = week(player)});
        player.click("Play Through the List");
        QCOMPARE(player.title(), "Word 1 of 4");
        const QString first = player.secret();
        player.restart();
        QCOMPARE(player.secret(), first);
        QStringList secrets = finishRun(player);
        secrets.sort();
        QCOMPARE(secrets, QStringList({"anode", "diode", "ohm", "volt"}));
        QVERIFY(player.allText().contains("2 of 4 words found"));

        player.click("Save as CSV…");
        const QString path = player.folder.filePath("out.csv");
        emit qobject_cast<QFileDialog *>(Player::dialog())->fileSelected(path);
        Player::dialog()->reject();
        player.attend();
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray saved = file.readAll().replace(QLocale::system().decimalPoint() == "," ? ';' : ',', ',');
        for (const char *line : {"\xEF\xBB\xBFWord,Meaning,Found,Tries,Hints\r\n", "volt,'=1+1,yes,1,no\r\n",
                                 "ohm,\"'-a unit, of resistance\",yes", "diode,'@one way,no,0", "anode,'+ pole,no"})
            QVERIFY2(saved.contains(line), line);
        player.click("Copy");
        QVERIFY(QGuiApplication::clipboard()->text().contains("volt\t'=1+1\tyes"));

        player.click("Retry the Missed Words");
        QCOMPARE(player.title(), "Retry · Word 1 of 2");
        secrets = finishRun(player);
        secrets.sort();
        QCOMPARE(secrets, QStringList({"anode", "diode"}));
    }

    void aSummaryOutlastsARestartAndIsNamedAfterTheList()
    {
        Player player;
        player.restart({.file = week(player)});
        player.click("Play Through the List");
        finishRun(player);
        player.restart();
        player.choose("history");
        player.click("Summary");
        QVERIFY(player.allText().contains("2 of 4 words found"));

        player.click("Save as CSV…");
        QVERIFY(qobject_cast<QFileDialog *>(Player::dialog())->selectedFiles().value(0).endsWith("week summary.csv"));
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
        QCOMPARE(player.title(), "Word 2 of 4");
        QVERIFY(player.message().startsWith("Resumed. 4 words loaded."));
        player.choose("clear");
        player.click("Delete All");
        QVERIFY(player.record().series.id.isEmpty());
    }

    void aSecretIsLookedUpBeyondAShortList()
    {
        Player player;
        player.restart({.file = player.write("own.txt", "crane slate audio")});
        player.choose("twoPlayer");
        Player::type("house");
        QCOMPARE(player.label("note"), "");
        Player::type("x");
        QVERIFY(player.label("note").contains("not in the dictionary"));
    }

    void theMouseTypesInTheFieldThatWasClicked()
    {
        Player player;
        player.choose("twoPlayer");
        player.click(player.find<QWidget>("byMouse"));
        for (const char *key : {"C", "A", "T"})
            player.click(key);
        player.click(player.find<QWidget>("name1"));
        for (const char *key : {"M", "U", "M", "Start"})
            player.click(key);
        QCOMPARE(player.secret(), "cat");
        QCOMPARE(player.record().series.players.value(0), "Mum");
        player.enter("cat");
        player.restart();
        player.choose("twoPlayer");
        QVERIFY(player.find<QAbstractButton>("byMouse")->isChecked());
    }

    void aRunAndItsRetryBothOpenFromTheHistory()
    {
        Player player;
        player.restart({.file = week(player), .run = true});
        finishRun(player);
        player.click("Retry the Missed Words");
        player.enter(player.secret());
        QVERIFY(player.allText().contains("Found 1, Missed 0, To go 1"));
        const auto summaryOf = [&](int row) {
            player.choose("history");
            auto *list = qobject_cast<QListView *>(QApplication::focusWidget());
            list->setCurrentIndex(list->model()->index(row, 0));
            player.click("Summary");
            return player.label("pageTitle") + ": " + player.find<Card>()->accessibleName();
        };
        QVERIFY(summaryOf(0).startsWith("Summary of a Retry: 1 of 1 word found"));
        QVERIFY(summaryOf(1).startsWith("Summary: 2 of 4 words found"));
    }

    void settingsShowTheSeedOfAResumedRun()
    {
        Player player;
        player.restart({.file = week(player), .seed = 1234, .run = true});
        player.enter(player.secret());
        player.restart();
        player.choose("settings");
        auto *seed = player.find<QLineEdit>("seed");
        QCOMPARE(seed->text(), "1234");
        seed->setFocus();
        seed->selectAll();
        player.enter("1234");
        QCOMPARE(player.title(), "Word 2 of 4");
    }

    void aRunWaitsForThePreviewOfAnUnsureList()
    {
        Player player;
        const LaunchRequest request{
            .file = player.write("pets.csv", "hund,dog,perro\nkatze,cat,gato\nmaus,mouse,raton\n"), .run = true};
        player.restart(request);
        QTRY_VERIFY(Player::dialog());
        QVERIFY(player.record().mode != Mode::Run);
        Player::dialog()->accept();
        QTRY_VERIFY(player.record().mode == Mode::Run);
        QVERIFY(!player.record().wasHelped());
        player.restart(request);
        QVERIFY(!Player::dialog() && player.record().mode == Mode::Run);
    }
};

WORDLE_SUITE(SeriesTest)
#include "series_test.moc"
