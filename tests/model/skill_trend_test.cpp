#include "model/skill_trend.h"
#include "support/computer.h"

using namespace wordle;

class SkillTrendTest : public QObject
{
    Q_OBJECT
private slots:
    void reviewsUnaidedGamesWhenAskedAndKeepsTheScores()
    {
        test::Computer computer;
        const QString list = computer.write("six.txt", "fight\nlight\nmight\nnight\nright\nsight\n");
        computer.relaunch({.file = list});
        const WordSource words = computer.model().words();
        const History &history = computer.session->history();
        qint64 time = 0;
        const auto store = [&](const QString &id, const QStringList &guesses, const QString &path,
                               const QList<Help> &help = {}, std::optional<ReviewScore> review = {}) {
            computer.store({.id = id,
                            .game = Game::replay({"night", words.language().tag}, guesses).value(),
                            .help = help,
                            .listPath = path,
                            .playedAt = ++time,
                            .review = review});
        };
        store("wasteful", {"fight", "fight", "night"}, words.path());
        store("hinted", {"night"}, words.path(), {{Help::Hint}});
        store("unfinished", {"fight"}, words.path());
        store("unscored", {"night"}, "gone.txt");
        store("scored", {"night"}, "gone.txt", {}, ReviewScore{12, 34});
        store("lucky", {"night"}, words.path());

        SkillTrend &trend = computer.session->trend();
        QVERIFY(!history.find("lucky").value()->review);
        trend.start();
        QVERIFY(!trend.isDone());
        QTRY_VERIFY_WITH_TIMEOUT(trend.isDone(), 60'000);
        // Skill: 100, 0 and 100. Luck: 42, 50 and 90.
        const QList<ReviewScore> scores{{67, 61}, {12, 34}, {100, 92}};
        QVERIFY(trend.scores() == scores);
        QVERIFY(averageOf(scores) == ReviewScore({60, 62}));

        QVERIFY(QFile::remove(list));
        computer.relaunch({.daily = true});
        SkillTrend &again = computer.session->trend();
        again.start();
        QTRY_VERIFY(again.isDone());
        QVERIFY(again.scores() == scores);
    }
};

WORDLE_SUITE(SkillTrendTest)
#include "skill_trend_test.moc"
