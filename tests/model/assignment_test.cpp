#include "model/hand_in.h"
#include "model/run.h"
#include "support/computer.h"

using namespace wordle;
using test::Computer;

class AssignmentTest : public QObject
{
    Q_OBJECT

    Assignment m_week;

    [[nodiscard]] LaunchRequest opening(const Computer &computer) const
    {
        return {.homework = {computer.write("week.wordle", toFile(m_week))}};
    }

    static Submission submission(const Computer &computer)
    {
        return computer.session->submission(computer.record()).value();
    }

private slots:
    void init()
    {
        m_week = Assignment{.language = "en"}.withWords({{"believe", "to think that it is true"},
                                                         {"wednesday", "the day after Tuesday", "Wednesday"},
                                                         {"because", "for the reason that"}},
                                                        "Week 7");
        m_week.attempts = 4;
    }

    void keepsTheTeachersOrderAndRulesAndMarksMisspellings()
    {
        Computer computer;
        Settings(computer.data).set(setting::rule, "fit");
        computer.relaunch(opening(computer));
        for (const char *guess : {"believee", "beleive", "beleave", "believe"}) // The first is refused as too long.
            computer.guess(guess);
        QCOMPARE(computer.model().game().guesses().size(), 3);
        QVERIFY(!computer.record().wasHelped());

        computer.change([](OptionsChange &change) { change.options.attempts = 12; });
        computer.playNext();
        QCOMPARE(computer.record().puzzle(), (Puzzle{"wednesday", "en", 4, Rule::Free, false}));
        QCOMPARE(computer.session->coach().shownMeaning().value().text, "the day after Tuesday");
    }

    void goesOnWhereThePupilLeftOffEvenWithoutTheFile()
    {
        Computer computer;
        computer.relaunch(opening(computer));
        computer.guess("believe");
        computer.session->playPractice();
        computer.relaunch(opening(computer));
        QCOMPARE(computer.record().series.round, 2);
        computer.guess("wednesday");

        QVERIFY(QFile::remove(computer.record().listPath));
        computer.relaunch();
        QCOMPARE(computer.secret(), "because");
        QCOMPARE(submission(computer).assignment, m_week);
    }

    void noRetryReplacesAFirstAttempt()
    {
        Computer computer;
        computer.relaunch(opening(computer));
        computer.guess("beleive");
        computer.session->giveUp();
        QVERIFY(!computer.session->canStartOver());
        computer.session->retryMissed(computer.record());
        computer.guess("believe");

        computer.relaunch(opening(computer));
        QCOMPARE(computer.secret(), "wednesday");
        computer.guess("wednesday");
        computer.playNext();
        computer.guess("becuase");
        computer.guess("because");
        const Submission first = submission(computer);
        QCOMPARE(first.attempts[0], (Attempt{{"beleive"}, true, 0, computer.now.date()}));
        QCOMPARE(first.attempts[2].guesses, QStringList({"becuase", "because"}));

        computer.session->startOver();
        QCOMPARE(computer.record().series.size, 3);
        for (; !finishesRun(computer.record()); computer.playNext())
            computer.guess(computer.secret());
        computer.relaunch(opening(computer));
        QCOMPARE(submission(computer), first);
    }

    void nothingShowsAWordBeforeItsTurn()
    {
        Computer computer;
        computer.relaunch(opening(computer));
        const WordSource &words = computer.model().words();
        QVERIFY(!words.suitsCoach(7));

        computer.session->coach().hint();
        QVERIFY(!computer.record().wasHelped() && !computer.session->coach().hinting().isRunning());
        QFile history(computer.data.path() + "/history.sqlite");
        QVERIFY(history.open(QIODevice::ReadOnly));
        QVERIFY(!history.readAll().contains("ednesday"));
    }

    void anEasierVersionGivesLettersAndCountsTheHints()
    {
        m_week.givesFirstLetter = m_week.allowsHints = m_week.shuffles = true;
        m_week.words = {m_week.words.first()};
        Computer computer;
        computer.relaunch(opening(computer));
        computer.guess("beleive");
        computer.session->coach().hint();
        QCOMPARE(computer.record().givenLetters(), Word({"b", "", "", "i", "", "", ""}));
        QCOMPARE(submission(computer).attempts[0].hints, 1);
        QCOMPARE(submission(computer).assignment, m_week);
    }

    void aResultReplacesOnlyThatPupilsOwn()
    {
        Computer computer;
        computer.relaunch(opening(computer));
        Submission result = submission(computer);
        result.pupil = "Jo/7";
        result.handedIn = computer.now;
        const QString path = computer.write("Week 7 - Jo 7.wordle", toFile(result));
        QCOMPARE(pathForResult(result, computer.folder.path()), path);
        result.pupilId = m_week.id;
        QCOMPARE(pathForResult(result, computer.folder.path()), computer.folder.filePath("Week 7 - Jo 7 2.wordle"));
    }

    void travelsInAnExport()
    {
        Computer school;
        school.relaunch(opening(school));
        school.guess("believe");
        const QString file = school.folder.filePath("games.json");
        QVERIFY(std::holds_alternative<int>(school.transfer(Backups::Task::Export, file)));
        Computer home;
        home.relaunch();
        QVERIFY(std::holds_alternative<int>(home.transfer(Backups::Task::Import, file)));
        home.relaunch();
        QCOMPARE(home.secret(), "wednesday");
        QCOMPARE(submission(home), submission(school));
    }
};

WORDLE_SUITE(AssignmentTest)
#include "assignment_test.moc"
