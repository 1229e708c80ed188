#include "core/puzzle_code.h"
#include "support/suite.h"

using namespace wordle;

class PuzzleCodeTest : public QObject
{
    Q_OBJECT
    using Found = std::variant<PuzzleCode, CodeProblem>;

private slots:
    void releasedCodeKeepsItsMeaning()
    {
        const Puzzle puzzle{"crane", "en", 6, Rule::Reuse, true};
        QCOMPARE(toCode(puzzle), "WDL1-11XT9R-TYB8P2-TJZ9TC");
        QVERIFY(findCode("WDL1-11XT9R-TYB8P2-TJZ9TC") == Found(PuzzleCode{puzzle}));
    }

    void carriesEveryKindOfPuzzle()
    {
        for (const Puzzle &puzzle : {Puzzle{"sueño", "es", 1, Rule::Fit, false}, Puzzle{"ёж", "ru", 12},
                                     Puzzle{"किताब", "und"}, Puzzle{"abcdefghijklmno", "en"}})
            QVERIFY(findCode(toCode(puzzle)) == Found(PuzzleCode{puzzle}));
    }

    void carriesEveryLanguage()
    {
        for (const Language &language : languages()) {
            const Puzzle puzzle{language.alphabet.right(3), language.tag};
            QVERIFY2(findCode(toCode(puzzle)) == Found(PuzzleCode{puzzle}), qPrintable(language.tag));
        }
    }

    void forgivesCaseSpacesAndChatter()
    {
        const Puzzle puzzle{"crane", "en"};
        const QString code = toCode(puzzle);
        QVERIFY(!code.contains("crane", Qt::CaseInsensitive));
        for (const QString &message :
             QStringList{code.toLower(), QString(code).replace('-', ' '), QString(code).remove('-'),
                         code.split("").join(' '), "Try this: " + code + " and tell me!"})
            QVERIFY2(findCode(message) == Found(PuzzleCode{puzzle}), qPrintable(message));
    }

    void noticesEveryWrongOrMissingDigit()
    {
        const QString code = toCode({"crane", "en"});
        for (int index = 5; index < code.size(); ++index) {
            QVERIFY(findCode(code.left(index)) == Found(CodeProblem::Damaged));
            for (const QChar digit : QString("0123456789ABCDEFGHJKMNPQRSTVWXYZ"))
                if (digit != code[index])
                    QVERIFY(findCode(QString(code).replace(index, 1, digit)) == Found(CodeProblem::Damaged));
        }
    }

    void tellsOtherTextFromACode()
    {
        QVERIFY(findCode("dawdle bowdlerize") == Found(CodeProblem::NoCode));
        QVERIFY(findCode("dawdl1 again") == Found(CodeProblem::NoCode));
        QVERIFY(findCode("WDL4-ABCDEF") == Found(CodeProblem::NewerVersion));
    }

    void carriesNotes()
    {
        const PuzzleCode code{{"crane", "en"}, {"It lifts", "a tall bird"}};
        QVERIFY(findCode(toCode(code.puzzle, code.notes)) == Found(code));
    }

    void aDamagedCodeWithNotesIsNotTakenForANewerOne()
    {
        QVERIFY(findCode("WDL2-ABCDEF") == Found(CodeProblem::Damaged));
        QVERIFY(findCode(toCode({"crane", "en"}, {"It lifts"}).chopped(2)) == Found(CodeProblem::Damaged));
    }

    void refusesTwoDifferentCodesButNotOneTwice()
    {
        const Puzzle puzzle{"crane", "en"};
        for (const char *between : {"", " ", "\n", " or "}) {
            const QString start = toCode(puzzle) + between;
            QVERIFY2(findCode(start + toCode({"slate", "en"})) == Found(CodeProblem::SeveralCodes), between);
            QVERIFY2(findCode(start + toCode(puzzle).toLower()) == Found(PuzzleCode{puzzle}), between);
        }
    }
};

WORDLE_SUITE(PuzzleCodeTest)
#include "puzzle_code_test.moc"
