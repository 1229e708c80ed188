#include "model/coach_model.h"
#include "support/computer.h"

using namespace wordle;

namespace {

/// The coach's model on a running session, with all that it has said.
struct Pupil : test::Computer {
    CoachModel *coach = nullptr;
    QList<std::pair<Hint, CoachModel::Step>> hints;
    QList<Review> reviews;
    QList<CoachModel::Obstacle> obstacles;

    void begin(const LaunchRequest &request)
    {
        relaunch(request);
        coach = &session->coach();
        QObject::connect(coach, &CoachModel::hinted, [this](const Hint &hint, CoachModel::Step step) {
            hints.append({hint, step});
        });
        QObject::connect(coach, &CoachModel::reviewed,
                         [this](const GameRecord &, const Review &review) { reviews += review; });
        QObject::connect(coach, &CoachModel::declined,
                         [this](CoachModel::Obstacle obstacle) { obstacles += obstacle; });
    }

    void askForHint() const
    {
        coach->hint();
        coach->hinting().finishWithin(60'000);
    }
};

} // namespace

class CoachModelTest : public QObject
{
    Q_OBJECT
private slots:
    void aHintComesInStepsAndStartsAgainAfterAGuess()
    {
        Pupil pupil;
        pupil.begin({.code = PuzzleCode{{"crane", "en"}}});
        pupil.guess("react");
        for (const auto step : {CoachModel::Step::Count, CoachModel::Step::Advice}) {
            pupil.askForHint();
            QVERIFY(pupil.hints.size() == int(step) + 1 && pupil.hints.last().second == step);
        }
        QVERIFY(pupil.hints.last().first.boards[0].words.contains("crane") && pupil.record().wasHelped());
        pupil.guess("moist");
        pupil.askForHint();
        QVERIFY(pupil.hints.size() == 3 && pupil.hints.last().second == CoachModel::Step::Count);
    }

    void aHintIsWorkedOutAgainUnderALooserRule()
    {
        Pupil pupil;
        pupil.begin({.code = PuzzleCode{{"light", "en", 6, Rule::Fit}}});
        pupil.guess("fight");
        pupil.begin({});
        pupil.askForHint();
        pupil.change([](OptionsChange &change) { change.options.rule = Rule::Free; });
        pupil.askForHint();
        QCOMPARE(pupil.hints.size(), 2);
        QVERIFY(pupil.hints[1].second == CoachModel::Step::Count);
        QVERIFY(pupil.hints[0].first.couldWin && !pupil.hints[1].first.couldWin);
    }

    void aGameHasOneScoreWhereverItIsReviewedFrom()
    {
        Pupil pupil;
        const QString path = pupil.write("own.txt", "fight light might night sight tight right wight");
        pupil.begin({.file = path, .seed = 1234, .run = true});
        pupil.guess("wight");
        pupil.session->giveUp();
        const GameRecord lost = pupil.record();
        pupil.session->trend().start();
        QTRY_VERIFY(pupil.session->trend().isDone());
        const ReviewScore inTrend = pupil.session->trend().scores().value(0);
        pupil.coach->review(lost);
        QTRY_COMPARE(pupil.reviews.size(), 1);

        pupil.begin({.daily = true});
        pupil.coach->review(lost);
        QTRY_COMPARE(pupil.reviews.size(), 2);
        QVERIFY(inTrend.skill > 0 && inTrend.skill < 100);
        QCOMPARE(pupil.reviews[0].score, inTrend);
        QCOMPARE(pupil.reviews[1].score, inTrend);
    }

    void aMeaningThatWasShownIsStillShownAfterARestart()
    {
        Pupil pupil;
        pupil.begin({.code = PuzzleCode{{"crane", "en"}}});
        pupil.guess("moist");
        QVERIFY(!pupil.coach->shownMeaning());
        pupil.coach->showMeaning();
        pupil.begin({});
        QVERIFY(pupil.coach->shownMeaning().value().text.contains("bird"));
        QVERIFY(pupil.record().help == QList<Help>({{Help::Meaning, 1}}));
    }

    void severalBoardsGetHintsMeaningsARecapAndAReviewButNoTrend()
    {
        Pupil pupil;
        pupil.begin({.code = PuzzleCode{{"moist crane", "en", attemptsFor(2)}}});
        pupil.guess("moist");
        pupil.askForHint();
        const Hint hint = pupil.hints.value(0).first;
        QVERIFY(hint.boards.size() == 2 && hint.boards[0].count == 0 && hint.boards[1].words.contains("crane"));
        pupil.coach->showMeaning();
        const BlankedMeaning meaning = pupil.coach->shownMeaning().value_or(BlankedMeaning());
        QVERIFY(meaning.board == 1 && meaning.text.contains("bird"));

        pupil.begin({.code = PuzzleCode{{"light sound", "en", attemptsFor(2)}}});
        for (const char *guess : {"crate", "light", "sound"})
            pupil.guess(guess);
        QTRY_VERIFY_WITH_TIMEOUT(pupil.coach->recap().has_value(), 60'000);
        QCOMPARE(pupil.coach->recap()->coachGame.secrets(), pupil.record().game.secrets());
        QCOMPARE(pupil.coach->recap()->coachGame.outcome(), Outcome::Won);
        pupil.coach->review(pupil.record());
        QTRY_COMPARE_WITH_TIMEOUT(pupil.reviews.size(), 1, 60'000);
        pupil.session->trend().start();
        QVERIFY(pupil.session->trend().isDone() && pupil.session->trend().scores().isEmpty());
    }

    void aTeachersMeaningIsShownAsWritten()
    {
        Pupil pupil;
        pupil.begin({.file = pupil.write("own.tsv", "word\tmeaning\nWednesday\tthe day after Tuesday"), .attempts = 6});
        pupil.coach->showMeaning();
        QCOMPARE(pupil.coach->shownMeaning().value_or(BlankedMeaning()).text, "the day after Tuesday");
    }

    void aGameWhoseListHasGoneIsNotReviewed()
    {
        Pupil pupil;
        const QString path = pupil.write("own.txt", "crane");
        pupil.begin({.file = path, .attempts = 3});
        pupil.guess("crane");
        const GameRecord won = pupil.record();
        pupil.coach->review(won);
        QTRY_COMPARE(pupil.reviews.size(), 1);

        QVERIFY(QFile::remove(path));
        pupil.begin({});
        pupil.coach->review(won);
        QTRY_COMPARE(pupil.obstacles.size(), 1);
        pupil.session->resume(won);
        pupil.settle();
        pupil.coach->review(pupil.record());
        QTRY_VERIFY(pupil.obstacles == QList<CoachModel::Obstacle>(2, CoachModel::Obstacle::ListGone));
        QCOMPARE(pupil.reviews.size(), 1);
    }
};

WORDLE_SUITE(CoachModelTest)
#include "coach_model_test.moc"
