#include "core/puzzle_code.h"
#include "support/suite.h"

using namespace wordle;

class PuzzleCodeTest : public QObject
{
    Q_OBJECT
    using Found = std::variant<Puzzle, CodeProblem>;

private slots:
    void releasedCodeKeepsItsMeaning()
    {
        const Puzzle puzzle{"crane", "en", 6, Rule::Reuse, true};
        QCOMPARE(toCode(puzzle), "WDL1-11XT9R-TYB8P2-TJZ9TC");
        QVERIFY(findCode("WDL1-11XT9R-TYB8P2-TJZ9TC") == Found(puzzle));
    }

    void carriesEveryKindOfPuzzle()
    {
        for (const Puzzle &puzzle : {Puzzle{"sueño", "es", 1, Rule::Fit, false}, Puzzle{"ёж", "ru", 12},
                                     Puzzle{"किताब", "und"}, Puzzle{"abcdefghijklmno", "en"}})
            QVERIFY(findCode(toCode(puzzle)) == Found(puzzle));
    }

    void carriesEveryLanguage()
    {
        for (const Language &language : languages()) {
            const Puzzle puzzle{language.alphabet.right(3), language.tag};
            QVERIFY2(findCode(toCode(puzzle)) == Found(puzzle), qPrintable(language.tag));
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
            QVERIFY2(findCode(message) == Found(puzzle), qPrintable(message));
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
        QVERIFY(findCode("WDL2-ABCDEF") == Found(CodeProblem::NewerVersion));
    }
};

WORDLE_SUITE(PuzzleCodeTest)
#include "puzzle_code_test.moc"
