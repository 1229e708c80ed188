#include "homework/samples.h"
#include "player.h"

#include <QCheckBox>
#include <QClipboard>
#include <QTableWidget>

using namespace wordle;
using test::Player;

/// A spelling list goes from the teacher's spreadsheet to the class's table.
class HomeworkTest : public QObject
{
    Q_OBJECT

    static QString doHomework(const QString &assignment, const QString &name, const QString &folder)
    {
        Player pupil(LaunchRequest{.homework = {assignment}});
        pupil.session->settings().set(setting::handInFolder, folder);
        for (int word = 0; word < 7; ++word) {
            if (pupil.secret() == "believe")
                pupil.enter("beleive");
            pupil.enter(pupil.secret());
            if (word < 6)
                pupil.click("Next Word");
        }
        pupil.click(pupil.command("handIn")->iconText()); // Newer versions of Qt leave out its ellipsis.
        pupil.enter(name);
        pupil.choose("summary");
        return pupil.allText();
    }

private slots:
    void goesFromTheListToTheTableAndTheNextAssignment()
    {
        const QTemporaryDir shared;
        const QString assignment = shared.filePath("week.wordle");
        {
            const Player teacher(LaunchRequest{.file = WORDLE_SOURCE_DIR "/tests/wordlist/samples/spelling-week.csv"});
            teacher.choose("assign");
            QCOMPARE(teacher.label("skipped"), "Skipped: couldn't, ice cream.");
            teacher.find<QCheckBox>("phrases")->click();
            QTRY_VERIFY(teacher.label("skipped").isEmpty());
            teacher.click("Save Assignment…");
            teacher.pickFile(assignment);
            QVERIFY(teacher.label("note").startsWith("Saved"));
        }
        {
            const Player pupil(LaunchRequest{.homework = {assignment}});
            QVERIFY(!Player::dialog());
            QCOMPARE(pupil.title(), "Word 1 of 10");
            QCOMPARE(pupil.message(), "Meaning: the second month");
            QVERIFY(!pupil.allText().contains("ebruary") && !pupil.command("details")->isVisible());
            QVERIFY(!pupil.command("hint")->isEnabled() && !pupil.command("lookUp")->isEnabled());
            pupil.enter("february");
            pupil.choose("lookUp");
            Player::type("wednesday");
            QVERIFY(pupil.label("verdict").contains("not in the dictionary"));
            pupil.choose("next");
            QVERIFY(!pupil.allText().contains("dictionary"));
        }
        for (const char *name : {"Ana", "Ben"})
            QVERIFY(doHomework(assignment, name, shared.path()).contains("7 of 7 words found"));

        const Player teacher(LaunchRequest{.homework = {shared.filePath("spelling-week - Ben.wordle"),
                                                        shared.filePath("spelling-week - Ana.wordle")}});
        const auto *table = teacher.find<QTableWidget>();
        QCOMPARE(table->horizontalHeaderItem(5)->text(), "Ana");
        QCOMPARE(table->item(0, 4)->text(), "beleive (2)");
        teacher.click("Copy");
        for (const char *written : {"February\t2", "couldn't\t2", "ice cream\t2"})
            QVERIFY2(QGuiApplication::clipboard()->text().contains(written), written);

        teacher.click("Set the Hardest Words as Homework…");
        teacher.pickFile(shared.filePath("next"));
        QCOMPARE(std::get<Assignment>(readHomework(shared.filePath("next.wordle"))).words,
                 QList({AssignedWord{"believe", "to think that something is true"}}));
    }

    void aDamagedFileSaysSoAndLeavesAGame()
    {
        Player player;
        player.restart({.homework = {player.write("torn.wordle", toFile(test::spellingWeek()).chopped(40))}});
        QVERIFY(player.message().contains("damaged") && player.model().isPlaying());
    }

    void aLessonShowsEntriesAsWrittenAndHowManyAreKnown()
    {
        Player player;
        player.restart(
            {.file = player.write("de.csv", "word,meaning\nder Hund,dog\ndie Straße,street\n"), .learn = true});
        QCOMPARE(player.message(), "Meaning: dog. Type just the main word.");
        player.choose("hint");
        QVERIFY(player.message().startsWith("Meaning: dog. It begins with H."));
        player.enter("hund");
        QCOMPARE(player.label("word"), "der Hund");
        QVERIFY(player.allText().contains("New 1, Learning 1, Known 0"));
        player.click("Next Word");
        player.enter("strasse");
        player.choose("learn");
        QVERIFY(player.message().startsWith("Nothing to learn until 16 June 2026."));
    }

    void theFormOutlastsMessagesAndMidnight()
    {
        Player teacher;
        teacher.open(teacher.write("week.txt", "ohm\nvolt\n"));
        teacher.session->playDaily(teacher.now.date());
        teacher.window->resize(360, 520);
        std::ignore = teacher.write("week.txt", "ohm\nvolt\nwatt\n");
        teacher.choose("assign");
        QTRY_VERIFY(teacher.page());
        QVERIFY(teacher.label("note").startsWith("The list has changed."));

        teacher.now = teacher.now.addDays(1);
        teacher.session->refresh();
        QCOMPARE(teacher.record().dailyDate, teacher.now.date());
        QVERIFY(teacher.page());
    }

    void aMisspellingOfAnotherLengthReachesTheTeacher()
    {
        const QTemporaryDir shared;
        Player pupil;
        const LaunchRequest homework{.homework = {pupil.write("a.wordle", toFile(test::spellingWeek()))}};
        pupil.restart(homework);
        pupil.session->settings().set(setting::handInFolder, shared.path());
        const QString clue = pupil.label("message");
        for (const char *typed : {"feb", "febuary", "februarry"}) {
            pupil.enter(typed);
            QCOMPARE(pupil.label("message"), clue);
            pupil.press(Qt::Key_Escape);
        }
        pupil.restart(homework);
        Player::type("febr");
        pupil.press(Qt::Key_Space); // As between the words of a phrase.
        pupil.enter("uary");
        QCOMPARE(pupil.label("message"), "You got there!");
        pupil.choose("handIn");
        pupil.enter("Amy");

        pupil.restart({.homework = {QDir(shared.path()).entryInfoList(QDir::Files).value(0).filePath()}});
        QCOMPARE(pupil.find<QTableWidget>()->item(0, 5)->text(), "right at try 3 (febuary, februarry)");
    }

    void aGivenFirstLetterNeedNotBeTyped()
    {
        Assignment easier = test::spellingWeek();
        easier.givesFirstLetter = true;
        Player pupil;
        pupil.restart({.homework = {pupil.write("a.wordle", toFile(easier))}});
        pupil.enter("ebruary");
        QCOMPARE(pupil.row(0), "FEBRUARY");
        QCOMPARE(pupil.record().tries(), 1);
    }
};

WORDLE_SUITE(HomeworkTest)
#include "homework_test.moc"
