#include "ui/player.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTableWidget>
#include <QTreeWidget>

using namespace wordle;
using namespace wordle::test;

class OwnListsTest : public QObject
{
    Q_OBJECT
    static QString sample(const QString &name) { return WORDLE_SOURCE_DIR "/tests/wordlist/samples/" + name; }

    static QString firstInPreview(const Player &player)
    {
        const auto *table = player.find<QTableWidget>();
        return table->rowCount() == 0 ? QString() : table->item(0, 0)->text() + '=' + table->item(0, 2)->text();
    }

    static bool accepts(const Player &player, const QString &word)
    {
        return player.words().contains(toWord(word, player.words().language()));
    }

private slots:
    void aCleanListStartsWithNoQuestion()
    {
        Player player;
        player.restart({.file = player.write("week.csv", "word,meaning\ncrane,a bird\nslate,a rock\n")});
        QVERIFY(!QTest::qWaitFor([] { return Player::dialog() != nullptr; }, 500));
        QCOMPARE(player.message(), "2 words loaded. Language: English.");
    }

    void aGameKeepsItsEntryAsWritten()
    {
        Player player;
        player.restart({.file = player.write("nouns.csv", "word,meaning\nder Hund,dog\n"), .language = "de"});
        player.enter("hund");
        QTRY_VERIFY(player.allText().contains("der Hund"));
        QCOMPARE(player.record().entry, "der Hund");
    }

    void aGuessedEncodingIsShownOnce()
    {
        Player player({.file = sample("lithuanian-1257.txt")});
        QTRY_VERIFY(Player::dialog());
        player.attend();
        QVERIFY(player.label("summary").contains("The encoding is a guess."));
        QCOMPARE(firstInPreview(player), "ąžuolas=");
        const QString game = player.record().id;
        player.click("OK");
        QCOMPARE(player.record().id, game);

        player.restart({.file = sample("lithuanian-1257.txt")});
        QVERIFY(!QTest::qWaitFor([] { return Player::dialog() != nullptr; }, 500));
        QVERIFY(player.message().contains("Read as "));
    }

    void thePreviewFollowsEachChoice()
    {
        Player player({.file = sample("term.xlsx")});
        QTRY_VERIFY(Player::dialog());
        player.attend();
        player.click("OK");
        player.command("details")->trigger();
        player.attend();
        QCOMPARE(firstInPreview(player), "garden=a place for plants");
        player.find<QComboBox>("meaning")->setCurrentText("None");
        QTRY_COMPARE(firstInPreview(player), "garden=");
        player.find<QComboBox>("sheet")->setCurrentIndex(0);
        QTRY_VERIFY(!player.button("Apply")->isEnabled());
        player.find<QComboBox>("sheet")->setCurrentIndex(2);
        QTRY_COMPARE(firstInPreview(player), "sueño=");
        player.click("Apply");
        player.settle();

        player.restart();
        QVERIFY(accepts(player, "sueño") && !accepts(player, "garden"));
    }

    void aSheetIsChosenByItsName()
    {
        Player player({.file = sample("term.xlsx")});
        QTRY_VERIFY(Player::dialog());
        player.attend();
        QVERIFY(!Player::dialog()->findChild<QTableWidget *>()->isVisible());
        player.find<QComboBox>("sheet")->setCurrentText("3: Español");
        QTRY_VERIFY(player.button("OK")->isEnabled());
        player.click("OK");
        QTRY_VERIFY(accepts(player, "sueño"));
    }

    void aSeparatorIsTypedAndPhrasesAreTicked()
    {
        Player player({.file = sample("custom-separator.txt")});
        QTRY_VERIFY(Player::dialog());
        player.attend();
        player.find<QComboBox>("separator")->setEditText("/////");
        QTRY_COMPARE(firstInPreview(player), "bookworm=a keen reader");
        player.find<QCheckBox>("phrases")->click();
        QTRY_COMPARE(firstInPreview(player), "anightowl=one who stays up late, often");
        player.click("Apply");
        player.settle();
        player.restart();
        QVERIFY(accepts(player, "couchsurfer"));
    }

    void singleEntriesAreTickedAndRemembered()
    {
        Player player;
        player.restart({.file = player.write("farm.txt", "Animals\nhorse\nguinea pig\nsheep\ngoose\n")});
        QTRY_VERIFY(Player::dialog());
        player.attend();
        QVERIFY(player.label("summary").contains("“Animals” may be a heading."));
        for (const char *field : {"sheet", "column", "meaning", "header", "otherLanguage"})
            QVERIFY2(!Player::dialog()->findChild<QWidget *>(field)->isVisible(), field);
        player.find<QTableWidget>()->item(0, 0)->setCheckState(Qt::Unchecked);
        auto *skipped = Player::dialog()->findChild<QTreeWidget *>();
        QTRY_COMPARE(skipped->topLevelItemCount(), 2);
        skipped->topLevelItem(1)->setCheckState(0, Qt::Checked);
        QTRY_COMPARE(skipped->topLevelItemCount(), 1);
        player.click("Apply");
        player.settle();
        player.restart();
        QVERIFY(accepts(player, "guineapig") && !accepts(player, "animals"));
    }

    void aLikelyLanguageIsOneClickAway()
    {
        Player player({.file = sample("dutch-loanwords.txt")});
        QTRY_VERIFY(Player::dialog());
        player.attend();
        player.click("Use Nederlands");
        player.click("Apply");
        QTRY_COMPARE(player.words().language().tag, "nl");
    }

    void aListWithoutWordsCanBeCorrected()
    {
        Player player;
        player.open(player.write("spaced.txt", "crane is a bird, 1 m tall\nslate is a rock, 2 cm thick\n"));
        QVERIFY(player.message().contains("No playable words"));
        player.click("Details…");
        QTRY_VERIFY(player.find<QComboBox>("separator")->isVisible());
        player.find<QComboBox>("separator")->setCurrentText("Space");
        QTRY_COMPARE(firstInPreview(player), "crane=is a bird, 1 m tall");
        player.click("Apply");
        QTRY_VERIFY(player.words().path().endsWith("spaced.txt"));
    }

    void namesAreLeftOutWithOneClick()
    {
        Player player({.file = sample("names.txt")});
        player.click("Leave Out Names");
        player.settle();
        player.restart();
        QCOMPARE(player.words().secrets(anyLength)->size(), 6);
        QVERIFY(accepts(player, "keith"));
    }

    void furtherGuessesAreRememberedWithTheList()
    {
        Player player;
        const QString more = player.write("more.txt", "xylyl\n");
        player.restart({.file = player.write("one.txt", "house\n"), .guesses = more});
        player.restart();
        QCOMPARE(player.words().secrets(anyLength)->size(), 1);
        QVERIFY(accepts(player, "xylyl"));

        QVERIFY(QFile::remove(more));
        player.restart();
        QCOMPARE(player.secret(), "house");
        QVERIFY(player.message().contains("Can’t use “more.txt”"));
    }

    void anEditedListIsNoticed()
    {
        Player player;
        const QString path = player.write("week.txt", "house\n");
        player.restart({.file = path});
        QCOMPARE(player.write("week.txt", "garden\n"), path);
        player.press(Qt::Key_N, Qt::ControlModifier);
        QTRY_COMPARE(player.secret(), "garden");
        QCOMPARE(player.message(), "The list has changed. 1 word loaded. Language: English.");

        const QString game = player.record().id;
        QCOMPARE(player.write("week.txt", ""), path);
        player.press(Qt::Key_N, Qt::ControlModifier);
        QTRY_VERIFY(player.record().id != game);
        QCOMPARE(player.secret(), "garden");
        QVERIFY(player.message().contains("You’re still playing with its old words."));
    }

    void aMixedListDoesNotOpenWithAHandfulInPlay()
    {
        QString text;
        for (int word = 0; word < 539; ++word)
            text += QString("crane").left(word < 11 ? 3 : 4 + word % 2) + QChar('a' + word / 26) +
                    QChar('a' + word % 26) + '\n';
        Player player;
        player.restart({.file = player.write("mixed.txt", text)});
        QCOMPARE(player.words().countsByLength().value(5), 11);
        QCOMPARE(player.session->options().length, anyLength);
    }
};

WORDLE_SUITE(OwnListsTest)
#include "own_lists_test.moc"
