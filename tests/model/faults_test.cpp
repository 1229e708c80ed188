#include "model/run.h"
#include "storage/bad_disks.h"
#include "storage/fixtures.h"
#include "support/computer.h"

using namespace wordle;
using namespace wordle::test;

namespace {

/// Breaks the real history in one of several ways, until it is destroyed.
class Breakage
{
public:
    static constexpr int ways = 5;

    Breakage(const Computer &computer, int way)
    {
        const QString folder = computer.data.path();
        const QString history = computer.data.history();
        if (way == 0) {
            QDir().rename(folder, folder + "-away");
            m_mend = [=] { QDir().rename(folder + "-away", folder); };
        } else if (way == 1) {
            m_mend = [history, bytes = contentsOf(history)] { writeFile(history, bytes); };
            writeFile(history, {});
        } else if (way == 2) {
            QFile::rename(history, history + ".away");
            QDir().mkdir(history);
            m_mend = [=] { return QDir().rmdir(history) && QFile::rename(history + ".away", history); };
        } else {
            m_other.emplace(history).run(way == 3 ? "BEGIN EXCLUSIVE" : "BEGIN IMMEDIATE");
        }
    }

    ~Breakage() { m_mend(); }
    Q_DISABLE_COPY_MOVE(Breakage)

private:
    std::function<void()> m_mend = [] {};
    std::optional<Outsider> m_other;
};

/// Plays dailies, runs and matches by one seed. With a second seed, the history fails at random meanwhile.
class FaultPlayer : public Computer
{
public:
    int breakages = 0;
    int waits = 0;

    FaultPlayer(quint32 playSeed, std::optional<quint32> faultSeed) : m_play(playSeed)
    {
        if (faultSeed)
            m_faults.emplace(*faultSeed);
        m_lists = {write("a.txt", "volt watt ohm amp diode"), write("b.txt", "cat dog owl")};
        restart();
        guess(secret()); // There must be a history to break.
    }

    void playSome()
    {
        const int roll = m_play.bounded(8);
        if (roll < 2) {
            now = now.addDays(1);
            act([&] { session->playDaily(now.date()); });
            finishGame();
        } else if (roll < 5) {
            playWordsOfRun();
        } else if (roll < 7) {
            playRounds();
        } else {
            restart();
        }
    }

    /// Every game in the order of play, without what is random in any case: ids, and the clock's milliseconds.
    [[nodiscard]] QStringList describeHistory()
    {
        mend();
        QStringList lines;
        QStringList seriesIds{QString()};
        for (const GameRecord &record : History(data).latest(10'000).value()) {
            if (!seriesIds.contains(record.series.id))
                seriesIds += record.series.id;
            const Series &series = record.series;
            lines.prepend(QString("%1 %2 %3 [%4] gave up %5, series %6: %7 of %8, ended %9")
                              .arg(record.terms().kind, record.dailyDate.toString(), record.puzzle().secret,
                                   record.game.guessTexts().join(' '))
                              .arg(int(record.game.gaveUp()))
                              .arg(seriesIds.indexOf(series.id))
                              .arg(series.round)
                              .arg(series.size)
                              .arg(int(series.ended)));
        }
        return lines;
    }

private:
    void mend()
    {
        m_breakage.reset();
        session->refresh();
        settle();
    }

    void restart()
    {
        if (session)
            mend();
        relaunch({.seed = 1234});
        session->playDaily(now.date());
        QObject::connect(session.get(), &Session::waitingForHistory, [this] { m_isWaiting = true; });
    }

    /// A request that says that it waits is waited for, as a player would.
    void act(const std::function<void()> &request)
    {
        if (m_faults && m_faults->bounded(m_breakage ? 6 : 8) == 0) {
            if (m_breakage) {
                mend();
            } else {
                m_breakage.emplace(*this, m_faults->bounded(Breakage::ways));
                ++breakages;
                if (m_faults->bounded(2) == 0)
                    session->refresh();
            }
        }
        request();
        settle();
        if (std::exchange(m_isWaiting, false)) {
            ++waits;
            mend();
        }
        QVERIFY(!m_breakage || session->history().unsaved().games.isEmpty() || !session->saveNow());
        QVERIFY2(session->history().unsaved().games.isEmpty() || session->history().status().writing != Fault::None,
                 "Unsaved games are told of");
    }

    void finishGame()
    {
        const QStringList misses{"", "", "at", "zoo", "lamp", "moist"};
        if (m_play.bounded(2) == 0 && model().isPlaying())
            act([&] { guess(misses[model().game().length()]); });
        if (m_play.bounded(4) == 0)
            act([&] { model().giveUp(); });
        else
            act([&] { guess(secret()); });
    }

    void playWordsOfRun()
    {
        const QString list = m_lists[m_play.bounded(2)];
        act([&] { session->openList(list); });
        act([&] { session->playThrough(); });
        for (int words = m_play.bounded(4); words > 0 && !finishesRun(record()); --words) {
            finishGame();
            act([&] { session->playNext(); });
        }
    }

    void playRounds()
    {
        for (int rounds = 1 + m_play.bounded(2); rounds > 0; --rounds) {
            const QString word = QStringList{"fox", "hare", "otter"}[m_play.bounded(3)];
            act([&] { session->startRound({word, "en", 6, Rule::Free, false}, {}, {}); });
            finishGame();
        }
        if (m_play.bounded(3) == 0)
            act([&] { session->endMatch(); });
    }

    QRandomGenerator m_play;
    std::optional<QRandomGenerator> m_faults;
    std::optional<Breakage> m_breakage;
    QStringList m_lists;
    bool m_isWaiting = false;
};

} // namespace

/// WORDLE_ROUNDS in the environment asks for more seeds.
class FaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void failuresLeaveTheSameHistory()
    {
        const int seeds = std::max(qEnvironmentVariableIntValue("WORDLE_ROUNDS"), 5);
        int breakages = 0;
        int waits = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            FaultPlayer calm(seed, std::nullopt);
            FaultPlayer troubled(seed, seed + 1000);
            for (int step = 0; step < 25; ++step) {
                calm.playSome();
                troubled.playSome();
            }
            const QStringList expected = calm.describeHistory();
            QVERIFY(expected.size() > 20);
            QCOMPARE(troubled.describeHistory(), expected);
            breakages += troubled.breakages;
            waits += troubled.waits;
        }
        qInfo("%d seeds, %d failures, %d requests that waited", seeds, breakages, waits);
        QVERIFY(breakages > 5 * seeds && waits > 0);
    }
};

WORDLE_SUITE(FaultsTest)
#include "faults_test.moc"
