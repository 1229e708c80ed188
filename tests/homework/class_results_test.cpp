#include "core/csv.h"
#include "samples.h"
#include "support/suite.h"

using namespace wordle;
using namespace wordle::test;

class ClassResultsTest : public QObject
{
    Q_OBJECT

    const Assignment m_week = spellingWeek();

private slots:
    void putsTheHardestWordFirstWithItsMisspellings()
    {
        Submission ben = resultOf(m_week, "ben", {"february", "beleive!", "island"});
        ben.attempts[0].hints = 1;
        const ClassResults results(
            {{"b", ben}, {"a", resultOf(m_week, "Ana", {"february", "beleive beleave believe", "island"})}});
        QCOMPARE(toCsv(results.table(), '\t').replace('\t', '|').remove('"'),
                 "Word|First try|Later|Missed|Misspellings|Ana|ben\r\n"
                 "believe|0|1|1|beleive (2), beleave (1)|right at try 3 (beleive, beleave)|missed (beleive)\r\n"
                 "February|1|1|0||right|right, hints: 1\r\n"
                 "island|2|0|0||right|right\r\n"
                 "Right first time|||||2|1\r\n"
                 "Handed in|||||2027-01-08|2027-01-08\r\n");
        QCOMPARE(results.hardestWords(), QList({m_week.words[1], m_week.words[0]}));
        QVERIFY(results.notes().isEmpty());
    }

    void handlesAndTellsOfEveryOddFile()
    {
        const QStringList all{"february", "believe", "island"};
        Submission early = resultOf(m_week, "Ana", {"february"});
        Submission late = resultOf(m_week, "Ana", all);
        late.pupilId = early.pupilId;
        early.handedIn = late.handedIn.addDays(400); // The clock was wrong.
        Submission namesake = resultOf(m_week, "ana", {"february"});
        namesake.handedIn = late.handedIn.addSecs(1);
        const ClassResults results(
            {{"old", resultOf(m_week.withWords(m_week.words.mid(0, 1), "Old"), "Cy", {"february"})},
             {"late", late},
             {"early", early},
             {"namesake", namesake},
             {"set", m_week},
             {"torn", HomeworkProblem::Damaged}});
        QCOMPARE(results.table().first().mid(5), QStringList({"Ana (1)", "ana (2)"}));
        QCOMPARE(results.table()[4].mid(5), QStringList({"3", "1"}));
        const QString notes = results.notes().join('\n');
        for (const char *told : {"“old” is left out: it is for another assignment", "Ana handed in more than once",
                                 "More than one pupil is called Ana", "ana (2) has not finished. Words done: 1 of 3",
                                 "“set” is left out", "“torn” is left out. The file is damaged"})
            QVERIFY2(notes.contains(told), told);
    }

    void aPupilCannotReadTheNextWordsInTheirOwnResult()
    {
        const ClassResults results({{"a", resultOf(m_week, "Ana", {"february", "beleive"})}});
        const QString shown = toCsv(results.table(), ',') + results.notes().join(' ');
        QVERIFY(shown.contains("February") && !shown.contains("believe") && !shown.contains("island"));
    }

    void namesStayText()
    {
        const ClassResults results({{"a", resultOf(m_week, "=A1", {"february"})}, {"b", resultOf(m_week, "007", {})}});
        const QString heading = toCsv({results.table().first()}, ',');
        QVERIFY(heading.contains(",'=A1") && heading.contains(",Pupil 007"));
    }

    void anEasierVersionSharesTheTable()
    {
        Assignment easier = m_week.withWords(m_week.words, m_week.title);
        easier.givesFirstLetter = true;
        const ClassResults results({{"a", resultOf(m_week, "Ana", {"february"})},
                                    {"b", resultOf(m_week, "Ben", {"february"})},
                                    {"c", resultOf(easier, "Cy", {"february"})}});
        QCOMPARE(results.table().first().mid(5), QStringList({"Ana", "Ben", "Cy"}));
        QCOMPARE(results.notes().filter("version"), QStringList("Cy had another version of this assignment."));
    }
};

WORDLE_SUITE(ClassResultsTest)
#include "class_results_test.moc"
