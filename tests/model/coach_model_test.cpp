#include "model/coach_model.h"
#include "support/table.h"

using namespace wordle;

namespace {

/// The coach's model on a running session, with all that it has said.
struct Pupil : test::Table {
    std::unique_ptr<Confirmation> confirmation;
    std::unique_ptr<CoachModel> coach;
    QList<std::pair<Hint, CoachModel::Step>> hints;
    QList<Review> reviews;
    QList<CoachModel::Obstacle> obstacles;

    void begin(const LaunchRequest &request)
    {
        coach.reset();
        relaunch(request);
        confirmation = std::make_unique<Confirmation>(model(), nullptr);
        coach = std::make_unique<CoachModel>(model(), *confirmation, session->lists(), nullptr);
        QObject::connect(coach.get(), &CoachModel::hinted, [this](const Hint &hint, CoachModel::Step step) {
            hints.append({hint, step});
        });
        QObject::connect(coach.get(), &CoachModel::reviewed,
                         [this](const Game &, const Review &review) { reviews += review; });
        QObject::connect(coach.get(), &CoachModel::declined,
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
        QVERIFY(pupil.hints.last().first.words.contains("crane") && pupil.record().hinted);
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

    void aGameWhoseListHasGoneIsNotReviewed()
    {
        Pupil pupil;
        const QString path = pupil.write("own.txt", "crane");
        pupil.begin({.file = path, .attempts = 3});
        pupil.guess("crane");
        const GameRecord won = pupil.record();
        pupil.coach->reviewBoard();
        QTRY_COMPARE(pupil.reviews.size(), 1);

        QVERIFY(QFile::remove(path));
        pupil.begin({});
        pupil.coach->reviewRecord(won);
        pupil.settle();
        pupil.session->resume(won);
        pupil.settle();
        pupil.coach->reviewBoard();
        QVERIFY(pupil.obstacles == QList<CoachModel::Obstacle>(2, CoachModel::Obstacle::ListGone));
        QCOMPARE(pupil.reviews.size(), 1);
    }
};

WORDLE_SUITE(CoachModelTest)
#include "coach_model_test.moc"
