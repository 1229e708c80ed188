#include "core/daily.h"
#include "support/computer.h"

using namespace wordle;
using test::Computer;

/// Games on two, four and eight boards.
class BoardsTest : public QObject
{
    Q_OBJECT

    static QStringList secrets(const Computer &computer) { return computer.record().puzzle().secrets(); }

    static void win(Computer &computer)
    {
        for (const QString &secret : secrets(computer))
            computer.guess(secret);
    }

private slots:
    void eachSizeHasItsTriesAndNoRule()
    {
        for (const auto &[boards, tries] : {std::pair{2, 7}, {4, 9}, {8, 13}}) {
            Computer computer;
            computer.relaunch({.rule = Rule::Reuse, .boards = boards});
            QCOMPARE(computer.model().game().attempts(), tries);
            QCOMPARE(computer.record().puzzle().rule, Rule::Free);
            QCOMPARE(secrets(computer).removeDuplicates(), 0);

            computer.guess(secrets(computer)[1]);
            while (computer.model().isPlaying())
                computer.guess("fuzzy");
            QCOMPARE(computer.model().game().outcome(), Outcome::Lost);
            QCOMPARE(computer.model().game().boards()[0].rows.size(), tries);
            QCOMPARE(computer.model().game().boards()[1].rows.size(), 1);
        }
    }

    void aDaysPuzzlesShareNoWordWithEachOtherOrTheWeeksSingles()
    {
        for (const int count : {730, 2184}) {
            for (QDate date(2025, 12, 1); date.year() < 2028; date = date.addDays(1)) {
                QSet<int> all;
                for (int offset = -7; offset <= 7; ++offset)
                    all += dailyIndex(date.addDays(offset), count);
                for (const int boards : {2, 4, 8})
                    for (const int index : dailyIndices(date, count, boards))
                        all += index;
                QCOMPARE(all.size(), 15 + 14);
            }
        }
    }

    /// Friends compare these, so they must never change.
    void dailiesAndSeedsStayTheSame()
    {
        Computer computer;
        computer.relaunch({.seed = 1234, .boards = 2});
        QCOMPARE(computer.record().puzzle().secret, "clasp boast");
        computer.session->playPractice();
        QCOMPARE(computer.record().puzzle().secret, "tinge abyss");
        QCOMPARE(dealDaily("en", {2027, 1, 1}, 4, Rule::Free).puzzle().secret, "throw woozy check crest");
    }

    void dailiesOfEachSizeHaveTheirOwnStatistics()
    {
        Computer computer;
        computer.relaunch();
        const QDate today = computer.session->clock().today();
        computer.session->chooseBoards(4);
        QCOMPARE(computer.record().dailyDate, today);
        win(computer);
        const History &history = computer.session->history();
        const Category four{.daily = true, .language = "en", .variant = {4}};
        QCOMPARE(history.statistics(four, today).value().streak, 1);
        QCOMPARE(history.statistics({true, "en"}, today).value().played, 0);
        QCOMPARE(history.categories().value(), QList{four});
        QCOMPARE(history.dailies("en", 4, today, today).value().value(today), Outcome::Won);
        QVERIFY(history.dailies("en", 2, today, today).value().isEmpty());
        QCOMPARE(history.count({.wordStart = secrets(computer)[2]}).value(), 1);

        computer.session->chooseBoards(1);
        QVERIFY(computer.model().isPlaying() && computer.record().dailyDate == today);
    }

    void aGameIsResumedAndExportedWhole()
    {
        Computer computer;
        computer.relaunch({.seed = 1234, .boards = 8});
        computer.guess("crane");
        computer.guess(secrets(computer)[0]);
        computer.guess("moist");
        const GameRecord before = computer.record();
        computer.relaunch();
        QCOMPARE(computer.record(), before);
        QCOMPARE(computer.session->history().count().value(), 1);
        QCOMPARE(gameFromJson(toJson(before)), before);
        QVERIFY(!toJson(before).contains(secrets(computer)[1].toUtf8()));

        computer.session->playPractice();
        QCOMPARE(computer.record().seededGame, 2);
        QCOMPARE(computer.model().game().boardCount(), 8);
    }

    void aCodeCarriesEveryWordAndMeaning()
    {
        const Puzzle puzzle{QString("Xაბგდევზთიკლმნ ").repeated(8).trimmed(), "und", 13, Rule::Free, false};
        PuzzleCode code{puzzle, {{}, "a\nb\n\nd\ne\nf\ng\nh"}};
        for (const QChar first : QString("აბგდევზთ"))
            code.puzzle.secret[code.puzzle.secret.indexOf('X')] = first;
        const QString text = toCode(code.puzzle, code.notes);
        QVERIFY(text.startsWith("WDL3-"));
        QCOMPARE(std::get<PuzzleCode>(findCode("Try this: " + text + " and tell me")), code);

        Computer computer;
        computer.relaunch({.code = std::get<PuzzleCode>(findCode(toCode({"crane moist", "en", 7})))});
        QCOMPARE(computer.record().meaningOf(1), WordSource("en").meaning(computer.model().game().secrets()[1]));
    }

    void refusesAPuzzleThatNoGameDeals()
    {
        QVERIFY((Puzzle{"crane moist", "en", 7}.isValid()));
        for (const Puzzle &puzzle : {Puzzle{"crane moist", "en", 6},
                                     {"crane crané", "en", 7},
                                     {"crane mist", "en", 7},
                                     {"crane moist", "en", 7, Rule::Reuse},
                                     {"crane moist vowel", "en", 8}})
            QVERIFY2(!puzzle.isValid(), qPrintable(puzzle.secret));
    }

    void aListDealsWordsOfOneLengthOrSaysThatItCannot()
    {
        Computer computer;
        const QString path = computer.write("mixed.txt", "ohm\nvolt\nwatt\ndiode\nfarad\nhenry\ntesla\n");
        for (const int seed : {noSeed, 1234}) {
            computer.relaunch({.file = path, .seed = seed, .boards = 2});
            QSet<int> lengths;
            for (int game = 0; game < 30; ++game) {
                QVERIFY(computer.record().puzzle().isValid() && computer.model().game().boardCount() == 2);
                lengths += computer.model().game().length();
                computer.session->playPractice();
            }
            QCOMPARE(lengths, QSet({4, 5}));
        }
        const QSignalSpy tooFew(computer.session.get(), &Session::tooFewWords);
        computer.session->chooseBoards(8);
        QCOMPARE(tooFew.size(), 1);
        QCOMPARE(computer.model().game().boardCount(), 1);
    }

    void aCommandLineWithoutBoardsStillMeansOne()
    {
        Computer computer;
        computer.relaunch();
        computer.session->chooseBoards(4);
        computer.relaunch({.seed = 1234});
        QCOMPARE(computer.model().game().boardCount(), 1);
        computer.relaunch();
        QCOMPARE(computer.model().game().boardCount(), 4);
    }

    void aBoardsMeaningIsStillShownAfterARestart()
    {
        Computer computer;
        computer.relaunch({.seed = 1234, .boards = 2});
        computer.guess("crane");
        computer.model().chooseBoard(1);
        computer.session->coach().showMeaning();
        computer.relaunch();
        QVERIFY(!computer.session->coach().shownMeaning());
        computer.model().chooseBoard(1);
        QCOMPARE(computer.session->coach().shownMeaning().value().board, 1);
    }
};

WORDLE_SUITE(BoardsTest)
#include "boards_test.moc"
