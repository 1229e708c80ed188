#include "model/run.h"
#include "support/computer.h"

using namespace wordle;
using test::Computer;

/// Lessons from a list, and the aids for a child.
class LearningTest : public QObject
{
    Q_OBJECT

    static QString listOf(const Computer &computer, int count)
    {
        QStringList lines{"word,meaning"};
        const DictionaryPtr words = WordSource("en").secrets(classicLength);
        for (int index = 0; index < count; ++index)
            lines += words->spelling(index * 10) + ",thing number " + QString::number(index);
        return computer.write("list.csv", lines.join('\n'));
    }

    /// Plays what is left of the lesson, and returns its words. Each of `misses` is missed once.
    static QStringList playLesson(const Computer &computer, QStringList misses = {})
    {
        QStringList asked;
        while (computer.record().mode == Mode::Lesson && computer.model().isPlaying()) {
            asked += computer.secret();
            if (misses.removeOne(computer.secret()))
                computer.session->giveUp();
            else
                computer.guess(computer.secret());
            computer.playNext();
        }
        return asked;
    }

    static QString typed(const QString &letters, const QString &secret, const QString &language = "de")
    {
        Computer computer;
        computer.relaunch({.code = PuzzleCode{{secret, language}}});
        computer.model().type(letters);
        return computer.model().draft().join(QString());
    }

private slots:
    void followsALearnerForThirtyDays()
    {
        Computer computer;
        const QString path = listOf(computer, 50);
        const QString easy = WordSource("en").secrets(classicLength)->spelling(0);
        const QString hard = WordSource("en").secrets(classicLength)->spelling(190);
        QMap<QString, QList<int>> days;
        for (int day = 0; day < 30; ++day) {
            computer.relaunch({.file = path, .learn = true});
            QStringList asked = playLesson(computer, day == 0 || day == 3 ? QStringList{hard} : QStringList());
            for (const QString &word : std::as_const(asked))
                days[word] += day;
            asked.removeDuplicates();
            QVERIFY(day < 3 ? asked.size() == 20 : asked.size() <= 20);
            if (day == 0)
                QVERIFY(computer.session->schedule().value().counts() == Schedule::Counts({30, 20, 0}));
            computer.now = computer.now.addDays(1);
        }
        QCOMPARE(days.size(), 50);
        QCOMPARE(days[easy], QList({0, 2, 7, 19}));
        QCOMPARE(days[hard], QList({0, 0, 1, 3, 3, 4, 6, 11, 23}));
        computer.session->resume(computer.session->history().latest(1).value().first());
        computer.settle();
        QVERIFY(computer.session->schedule().value().counts() == Schedule::Counts({0, 0, 50}));
        QVERIFY(computer.session->history().categories().value().isEmpty());
    }

    void aDayHasOneLessonOfTheChosenSize()
    {
        Computer computer;
        Settings(computer.data).set(setting::lessonSize, 3);
        computer.relaunch({.file = listOf(computer, 10)});
        computer.session->learn();
        computer.guess(computer.secret());
        computer.relaunch();
        QCOMPARE(playLesson(computer).size(), 2);
        computer.session->learn();
        QVERIFY(finishesRun(computer.record()));

        computer.now = computer.now.addDays(1);
        computer.relaunch();
        QCOMPARE(playLesson(computer).size(), 3);
    }

    void theMissesOfARunComeFirstEvenAfterTheListHasGrown()
    {
        Computer computer;
        computer.relaunch({.file = listOf(computer, 191), .run = true});
        QStringList missed;
        for (; missed.size() < 3; computer.playNext()) {
            missed += computer.secret();
            computer.session->giveUp();
        }
        computer.now = computer.now.addDays(2);
        computer.relaunch({.file = listOf(computer, 200), .learn = true});
        const QStringList first = playLesson(computer).first(3);
        QVERIFY(std::ranges::is_permutation(first, missed));
    }

    void lookingAtTheListHelpsWithEveryLaterWordOfARun()
    {
        Computer computer;
        computer.relaunch({.file = listOf(computer, 4), .run = true});
        computer.guess(computer.secret());
        computer.session->noteListShown(computer.session->lists().list());
        QVERIFY(!computer.record().wasHelped());
        for (int word = 0; word < 3; ++word) {
            computer.relaunch();
            QVERIFY(computer.record().had(Help::List));
            computer.guess(computer.secret());
        }
    }

    void spelledOutLettersFillTheirTiles()
    {
        QCOMPARE(typed("strasse", "straße"), "straße");
        QCOMPARE(typed("groesse", "größe"), "größe");
        QCOMPARE(typed("fuss", "fuß"), "fuß");
        QCOMPARE(typed("kuesse", "tisch"), "küsse");
        QCOMPARE(typed("masse", "tisch"), "masse");
        QCOMPARE(typed("feuer", "tisch"), "feuer");
        QCOMPARE(typed("xaeuex", "tisch"), "xaeue");
        QCOMPARE(typed("blaa", "blå", "da"), "blå");
        QCOMPARE(typed("classy", "crane", "en"), "class");
    }

    void aidsAreNotHelpAndHaveStatisticsOfTheirOwn()
    {
        Computer computer;
        computer.relaunch({.seed = 1234});
        computer.change([](OptionsChange &change) { change.options.aids = {true, true, true}; });
        const Word secret = computer.model().game().secret();
        const DictionaryPtr familiar = computer.model().words().familiarSecrets(classicLength);
        QVERIFY(familiar->find(secret) && familiar->find(toWord("water", familiar->language())));
        QVERIFY(!familiar->find(toWord("whorl", familiar->language())));
        QCOMPARE(computer.record().givenLetters().first(), secret.first());
        QVERIFY(computer.session->coach().shownMeaning());
        computer.session->coach().showMeaning();
        computer.guess(computer.secret());
        QVERIFY(!computer.record().wasHelped());

        const QList<Category> categories = computer.session->history().categories().value();
        QCOMPARE(categories, QList{Category::of(computer.record()).value()});
        QVERIFY(categories.first().variant.aids == Aids({true, true, true}));
        computer.session->playDaily(computer.now.date());
        QVERIFY(computer.record().aids == Aids());
    }
};

WORDLE_SUITE(LearningTest)
#include "learning_test.moc"
