#include "ui/player.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QTextLayout>

using namespace wordle;
using namespace wordle::test;

class LanguagePlayTest : public QObject
{
    Q_OBJECT

    /// What Look Up says below its first line.
    static QString explanation(const Player &player, const QString &word)
    {
        player.press(Qt::Key_L, Qt::ControlModifier);
        Player::type(word);
        const QString verdict = player.label("verdict");
        player.press(Qt::Key_Escape);
        return verdict.section('\n', 1);
    }

private slots:
    void wins_data()
    {
        QTest::addColumn<QString>("row"); // The language, the secret, what is typed, and the tiles as shown.
        for (const char *row : {"nl ĳzer ijzer IJ.Z.E.R", "nl partij partij P.A.R.T.IJ", "hr ljubav ljubav LJ.U.B.A.V",
                                "ca cel·la cel·la C.E.L.L.A", "ca plaça plaça P.L.A.Ç.A", "fa كيفيت کیفیت ک.ی.ف.ی.ت",
                                "az işıq işıq İ.Ş.I.Q", "ko 사과 ㅅㅏㄱㅗㅏ ㅅ.ㅏ.ㄱ.ㅗ.ㅏ",
                                "ko 사과 사과 ㅅ.ㅏ.ㄱ.ㅗ.ㅏ", "he ילדים ילדימ י.ל.ד.י.ם"})
            QTest::newRow(row) << QString(row);
    }
    void wins()
    {
        QFETCH(QString, row);
        const QStringList parts = row.split(' ');
        Player player({.code = PuzzleCode{{parts[1], parts[0]}}});
        player.enter(parts[2]);
        QCOMPARE(player.model().game().outcome(), Outcome::Won);
        QStringList shown;
        for (int position = 0; position < player.model().game().length(); ++position)
            shown += player.tile(0, position)->letter();
        QCOMPARE(shown.join('.'), parts[3]);
        QCOMPARE(player.record().game.outcome(), Outcome::Won);
    }

    void aDigraphHasAKeyThatIsMarked()
    {
        const Player player({.code = PuzzleCode{{"ijzer", "nl", 6, Rule::Free, false}}});
        for (const char *key : {"I", "IJ", "IJ", "J", "Enter"})
            player.click(key);
        QCOMPARE(player.model().game().guesses().first().word.join('.'), "i.ij.ij.j");
        QVERIFY(player.button("IJ, wrong spot"));
    }

    void aLetterInAGapJoinsItsNeighbour()
    {
        Draft draft(languageFor("nl"), 4);
        draft.moveCursor(1);
        for (const char *sign : {"j", "e", "r"})
            draft.type(sign, {});
        draft.type("i", {});
        QCOMPARE(draft.letters().join('.'), "ij..e.r");
    }

    void aRightToLeftGridIsCopiedAsItIsSeen()
    {
        const Player player({.code = PuzzleCode{{"ילדים", "he", 1}}});
        player.enter("יאאאא");
        player.press(Qt::Key_C, Qt::ControlModifier);
        const QString row = QGuiApplication::clipboard()->text().section('\n', 2, 2);
        for (const Qt::LayoutDirection around : {Qt::LeftToRight, Qt::RightToLeft}) {
            QTextOption option;
            option.setTextDirection(around);
            QTextLayout layout(row);
            layout.setTextOption(option);
            layout.beginLayout();
            const QTextLine line = layout.createLine();
            layout.endLayout();
            QVERIFY(line.cursorToX(int(row.indexOf("🟩"))) > line.cursorToX(int(row.lastIndexOf("⬛"))));
        }
    }

    void lookUpTellsNothingAboutWhichWordsCanBeSecrets()
    {
        const Player player;
        const QString hidden = explanation(player, "crane");
        for (const char *word : {"robin", "asked", "xylyl"})
            QCOMPARE(explanation(player, word), hidden);
        QVERIFY(explanation(player, "cats").startsWith("cat: "));
        player.enter("robin");
        QVERIFY(explanation(player, "robin").contains("bird"));
        player.enter("crane");
        QVERIFY(explanation(player, "crane").contains("bird"));
        QVERIFY(explanation(player, "asked").startsWith("ask: "));
    }

    void aboutShowsEveryLicence()
    {
        const Player player;
        player.choose("about");
        auto *choice = player.find<QComboBox>();
        for (const QFileInfo &file : QDir(WORDLE_SOURCE_DIR "/resources/licenses").entryInfoList(QDir::Files)) {
            choice->setCurrentText(file.completeBaseName());
            QCOMPARE(choice->currentText(), file.completeBaseName());
            QVERIFY(player.find<QPlainTextEdit>()->toPlainText().size() > 100);
        }
    }

    void howToPlayHasExamplesInTheLanguageOfTheWords()
    {
        const Player player({.language = "pl", .daily = true});
        player.press(Qt::Key_F1);
        QString letters;
        for (const Tile *tile : player.page()->findChildren<Tile *>())
            letters += tile->letter().toLower();
        const WordSource polish("pl");
        for (const QString &word : {letters.left(5), letters.mid(5)})
            QVERIFY2(polish.secrets(5)->find(toWord(word, polish.language())), qPrintable(word));
    }
};

WORDLE_SUITE(LanguagePlayTest)
#include "language_play_test.moc"
