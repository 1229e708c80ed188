#include "support/computer.h"

#include <QSignalSpy>

using namespace wordle;
using test::Computer;

/// Games played elsewhere, and drills.
class ElsewhereTest : public QObject
{
    Q_OBJECT

    /// Types a guess, and then its colours as 1, 2 and 3.
    static void copy(const Computer &computer, const QString &word, const QString &colours)
    {
        computer.model().type(word);
        for (const QChar digit : colours)
            computer.model().typeColour(Mark(digit.digitValue() - 1));
    }

    static QString coloursOf(const MarkedGuess &row)
    {
        QString digits;
        for (const Mark mark : row.marks)
            digits += QString::number(int(mark) + 1);
        return digits;
    }

    static std::pair<Hint, CoachModel::Step> askForHint(const Computer &computer)
    {
        std::pair<Hint, CoachModel::Step> given;
        const QObject listener;
        CoachModel &coach = computer.session->coach();
        connect(&coach, &CoachModel::hinted, &listener, [&](const Hint &hint, CoachModel::Step step) {
            given = {hint, step};
        });
        coach.hint();
        coach.hinting().finishWithin(60'000);
        return given;
    }

private slots:
    void hintsComeInStepsFromTheLikelyWords()
    {
        Computer computer;
        computer.relaunch();
        computer.session->playSolver();
        copy(computer, "slate", "11112");
        copy(computer, "corny", "13121");
        copy(computer, "woken", "33133");
        const auto [first, step] = askForHint(computer);
        QVERIFY(step == CoachModel::Step::Count);
        QVERIFY(first.boards[0].words.contains("women") && first.boards[0].words.contains("woven") &&
                !first.amongGuesses);
        QVERIFY(askForHint(computer).second == CoachModel::Step::Advice);
        computer.model().cycleColour(2, 0);
        QVERIFY(askForHint(computer).second == CoachModel::Step::Count);
    }

    void itsGameOutlastsAnotherGameARestartAndAnExport()
    {
        Computer computer;
        computer.relaunch();
        computer.session->playSolver();
        copy(computer, "slate", "12111");
        copy(computer, "corny", "33211");
        const Game copied = computer.model().game();
        computer.relaunch();
        QVERIFY(computer.model().game() == copied);
        computer.session->playPractice();
        computer.guess(computer.secret());
        computer.now = computer.now.addDays(2);
        computer.relaunch();
        computer.session->playSolver();
        QVERIFY(computer.model().game() == copied);

        const QString file = computer.folder.filePath("games.json");
        QVERIFY(computer.transfer(Backups::Task::Export, file) == TransferResult(2));
        Computer other;
        other.relaunch();
        QVERIFY(other.transfer(Backups::Task::Import, file) == TransferResult(2));
        other.session->playSolver();
        QVERIFY(other.model().game() == copied);
        QCOMPARE(other.session->history().categories().value().size(), 1); // The practice game's.
    }

    void mistakesCanBeCorrectedWithoutMakingASecondGame()
    {
        Computer computer;
        computer.relaunch();
        computer.session->playSolver();
        copy(computer, "slatr", "33333");
        QVERIFY(computer.model().isOver());
        computer.model().erase();
        QCOMPARE(computer.model().draft().join(QString()), "slatr");
        computer.model().erase();
        copy(computer, "e", "33332");
        QVERIFY(computer.model().isPlaying());
        computer.model().cycleColour(0, 4);
        QCOMPARE(computer.model().game().answer(), "slate");
        QVERIFY(computer.record().meaning.contains("rock"));
        QCOMPARE(computer.session->history().count().value(), 1);
        QVERIFY(computer.session->history().latest(1).value().first().game == computer.model().game());
    }

    void aRowStaysFreeForTheAnswerOfALostGame()
    {
        Computer computer;
        computer.relaunch();
        computer.session->playSolver();
        for (const char *word : {"fight", "light", "might", "night", "right", "sight"})
            copy(computer, word, "13333");
        QVERIFY(computer.model().isPlaying());
        copy(computer, "tight", "33333");
        QVERIFY(computer.model().game().isReviewable());
        QSignalSpy reviewed(&computer.session->coach(), &CoachModel::reviewed);
        computer.session->coach().review(computer.record());
        QTRY_COMPARE_WITH_TIMEOUT(reviewed.size(), 1, 60'000);
    }

    void coloursThatContradictEachOtherGetNoHint()
    {
        Computer computer;
        computer.relaunch();
        computer.session->playSolver();
        copy(computer, "crane", "11111");
        copy(computer, "route", "21111");
        const QSignalSpy contradicted(&computer.session->coach(), &CoachModel::contradicted);
        QVERIFY(askForHint(computer).first.guess.isEmpty());
        QCOMPARE(contradicted.size(), 1);
    }

    void aHintForACopyOfTodaysPuzzleAsksAndMarksIt()
    {
        Computer computer;
        computer.relaunch({.daily = true});
        computer.guess("moist");
        const GameRecord daily = computer.record();
        const auto isMarked = [&] { return computer.session->history().find(daily.id).value()->wasHelped(); };
        computer.session->playSolver();
        copy(computer, "crane", "11111");
        QVERIFY(askForHint(computer).first.possible > 0 && !isMarked());

        computer.session->startOver();
        copy(computer, "moist", coloursOf(daily.game.guesses().first()));
        const QSignalSpy asked(&computer.session->confirmation(), &Confirmation::asked);
        QVERIFY(askForHint(computer).first.possible == 0 && asked.size() == 1 && !isMarked());
        QVERIFY(askForHint(computer).first.possible > 0 && isMarked());
    }

    void aDrillHasTheSameColoursAndAnotherWordAndCountsForNothing()
    {
        Computer computer;
        computer.relaunch({.code = PuzzleCode{{"jaunt", "en"}}});
        for (const char *word : {"crane", "taunt", "jaunt"})
            computer.guess(word);
        const GameRecord played = computer.record();
        computer.session->playDrill(played, 2, {"haunt", "gaunt"});
        QVERIFY(computer.secret() == "haunt" || computer.secret() == "gaunt");
        QVERIFY(computer.model().game().guesses() == played.game.guesses().first(2));
        computer.guess(computer.secret());
        QVERIFY(computer.session->history().categories().value().isEmpty());
        computer.session->trend().start();
        QTRY_VERIFY_WITH_TIMEOUT(computer.session->trend().isDone(), 60'000);
        QCOMPARE(computer.session->trend().scores().size(), 1);
    }
};

WORDLE_SUITE(ElsewhereTest)
#include "elsewhere_test.moc"
