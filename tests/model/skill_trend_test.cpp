#include "model/skill_trend.h"
#include "support/table.h"

using namespace wordle;

class SkillTrendTest : public QObject
{
    Q_OBJECT
private slots:
    void reviewsUnaidedGamesWhenAskedAndKeepsTheScores()
    {
        test::Table table;
        const QString list = table.write("six.txt", "fight\nlight\nmight\nnight\nright\nsight\n");
        table.relaunch({.file = list});
        const WordSource words = table.model().words();
        History &history = table.session->history();
        qint64 time = 0;
        const auto store = [&](const QString &id, const QStringList &guesses, const QString &path,
                               bool hinted = false) {
            history.save({.id = id,
                          .puzzle = {"night", words.language().tag},
                          .guesses = guesses,
                          .hinted = hinted,
                          .listPath = path,
                          .begunOn = QDate(2026, 1, 1),
                          .lastPlayedOn = QDate(2026, 1, 1),
                          .playedAt = ++time});
        };
        store("wasteful", {"fight", "fight", "night"}, words.path());
        store("hinted", {"night"}, words.path(), true);
        store("unfinished", {"fight"}, words.path());
        store("unscored", {"night"}, "gone.txt");
        store("scored", {"night"}, "gone.txt");
        history.keepReview("scored", {12, 34});
        store("lucky", {"night"}, words.path());

        SkillTrend trend(history, words);
        QVERIFY(!history.review("lucky"));
        trend.start();
        QVERIFY(!trend.isDone() && trend.games() == 3);
        QTRY_VERIFY_WITH_TIMEOUT(trend.isDone(), 60'000);
        // Skill: 100, 0 and 100. Luck: 42 and 90, as the repeated guess had only one outcome.
        const QList<ReviewScore> scores{{67, 66}, {12, 34}, {100, 92}};
        QVERIFY(trend.scores() == scores);
        QVERIFY(averageOf(scores) == ReviewScore({60, 64}));

        SkillTrend again(history, WordSource("en"));
        again.start();
        QVERIFY(again.isDone() && again.scores() == scores);
    }
};

WORDLE_SUITE(SkillTrendTest)
#include "skill_trend_test.moc"
