#include "coach/blanked_meaning.h"
#include "support/suite.h"

using namespace wordle;

class BlankedMeaningTest : public QObject
{
    Q_OBJECT

private slots:
    void masksTheSecretAndItsRelatives_data()
    {
        QTest::addColumn<QString>("meaning");
        QTest::addColumn<QString>("blanked");
        QTest::newRow("taught") << R"(the past of "teach", or of "instruct")"
                                << R"(the past of "____", or of "instruct")";
        QTest::newRow("golfer") << "someone who plays the game of golf"
                                << "someone who plays the game of ____";
        QTest::newRow("keyhole") << "the hole where a key is inserted"
                                 << "the ____ where a ____ is inserted";
        QTest::newRow("racer") << "someone who drives racing cars"
                               << "someone who drives ____ cars";
        QTest::newRow("truly") << "in accordance with truth or fact"
                               << "in accordance with ____ or fact";
        QTest::newRow("stung") << "hurt by the sting of a wasp"
                               << "hurt by the ____ of a wasp";
        QTest::newRow("asleep") << "Sleeping soundly through the night"
                                << "____ soundly through the night";
        QTest::newRow("using") << "making use of a tool or machine"
                               << "making ____ of a tool or machine";
        QTest::newRow("lucky") << "not unlucky, but favoured by chance"
                               << "not ____, but favoured by chance";
        QTest::newRow("theme") << "the subject of a talk"
                               << "the subject of a talk";
        QTest::newRow("crane") << "bird"
                               << "bird";
        QTest::newRow("学校") << "学生在学校上课"
                              << "学生在____上课";
        QTest::newRow("apple") << "苹果的英文是apple"
                               << "苹果的英文是____";
        QTest::newRow("แมว") << "แมวเป็นสัตว์เลี้ยงในบ้าน"
                             << "____เป็นสัตว์เลี้ยงในบ้าน";
    }

    void masksTheSecretAndItsRelatives()
    {
        QFETCH(const QString, meaning);
        const BlankedMeaning blanked =
            blankRelatives(meaning, Game({QString::fromUtf8(QTest::currentDataTag()), "und"}));
        QTEST(blanked.text, "blanked");
        QVERIFY(!blanked.position);
    }

    void anAuthorsMeaningLosesOnlyTheSecret()
    {
        const auto shown = [](const char *secret, const char *meaning) {
            const BlankedMeaning blanked = blankSecret(meaning, Game({secret, "und"}));
            return blanked.position ? "a letter" : blanked.text;
        };
        QCOMPARE(shown("Wednesday", "the day after Tuesday"), "the day after Tuesday");
        QCOMPARE(shown("island", "land with water all round it"), "land with water all round it");
        QCOMPARE(shown("Wort", "word"), "word");
        QCOMPARE(shown("island", "An Island has land."), "An ____ has land.");
        QCOMPARE(shown("Hand", "hand"), "");
        QCOMPARE(shown("icecream", "I like ice cream, not ice."), "I like ____, not ice.");
        QCOMPARE(shown("tshirt", "a T-shirt has no collar"), "a ____ has no collar");
    }

    void seesThroughAccentsThatTheLanguageIgnores()
    {
        QCOMPARE(blankRelatives("lugar con muchos arboles altos", Game({"árbol", "es"})).text,
                 "lugar con muchos ____ altos");
    }

    void tellsALetterWhereTheBlanksLeaveTooLittle()
    {
        const BlankedMeaning shady = blankRelatives("filled with shade", Game({"shady", "en"}));
        QVERIFY(shady.text == "filled with ____" && shady.position == 0);

        Game game({"paint", "en"});
        const BlankedMeaning paint = blankRelatives("make a painting", game);
        QVERIFY(paint.text.isEmpty() && paint.position == 0);
        game.play(toWord("paper", game.language()));
        QCOMPARE(blankRelatives("make a painting", game).position, 2);
        game.play(toWord("pails", game.language()));
        QVERIFY(blankRelatives("make a painting", game).isEmpty());
    }
};

WORDLE_SUITE(BlankedMeaningTest)
#include "blanked_meaning_test.moc"
