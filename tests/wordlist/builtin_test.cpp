#include "core/daily.h"
#include "support/suite.h"
#include "wordlist/builtin.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QResource>

using namespace wordle;

namespace {

bool holds(const DictionaryPtr &list, const QString &word)
{
    return list->find(toWord(word, list->language())).has_value();
}

/// Each word of a text as its tiles, so that case and accents hide nothing.
QStringList wordsIn(const QString &text, const Language &language)
{
    static const QRegularExpression nonLetters(R"(\P{L}+)");
    QStringList words;
    for (const QString &word : text.split(nonLetters, Qt::SkipEmptyParts))
        words += toWord(word, language).join(QString());
    return words;
}

void addWordRows(const QString &tag, const QString &words)
{
    for (const QString &word : words.split(' '))
        QTest::newRow(qUtf8Printable(tag + ' ' + word)) << tag << word;
}

} // namespace

class BuiltinTest : public QObject
{
    Q_OBJECT
private slots:
    /// Seeds and dailies depend on every index. An unfit word is replaced in its slot; only then does a hash change.
    void secretsArePinned()
    {
        const QList<std::tuple<QString, int, int, QByteArray>> pins{
            {"en", 4, 1453, "43e3c29a736c4fc2"}, {"en", 5, 2184, "1bb28583f8c55455"},
            {"en", 6, 1704, "a85faf4427a0b67d"}, {"en", 7, 1434, "578e1352e3c3e5a3"},
            {"en", 8, 1294, "26384176868bea3d"}, {"es", 4, 455, "08b03b9c8ee78e78"},
            {"es", 5, 1315, "dcffb120eda81762"}, {"es", 6, 585, "b0de2e5ab821d8c0"},
            {"es", 7, 510, "aa35ff0c9f3ac264"},  {"es", 8, 581, "9726a07a761692b0"},
            {"fr", 4, 321, "0d280551f409e1f3"},  {"fr", 5, 921, "67846406e973ac49"},
            {"fr", 6, 426, "433da5787be9f32e"},  {"fr", 7, 362, "402dcbc07c3c2f81"},
            {"fr", 8, 258, "6004ed436c606d62"},  {"de", 4, 272, "4f2b7bc3d7eafcfd"},
            {"de", 5, 792, "32189ea0d886dcfd"},  {"de", 6, 311, "621d1cfee6349841"},
            {"de", 7, 291, "0177e85beadf3da5"},  {"de", 8, 241, "cbcbbaad39577f07"},
            {"it", 4, 275, "9916b12730f6fa83"},  {"it", 5, 757, "8b63acdba9ff8a54"},
            {"it", 6, 355, "6b4bf227f32c0d33"},  {"it", 7, 277, "f3be772896764a07"},
            {"it", 8, 256, "7894c84f046b51c3"},  {"pt", 4, 328, "c3e1ec0e2b127c57"},
            {"pt", 5, 947, "88db6d1fd94319af"},  {"pt", 6, 317, "25e50cd723d787cc"},
            {"pt", 7, 287, "aa45a5670565b3b3"},  {"pt", 8, 271, "25379e86827a685c"},
            {"pl", 4, 319, "bb6642927c66ca1f"},  {"pl", 5, 870, "9264b5e8f7a3c92e"},
            {"pl", 6, 299, "58e23509f28cd4b6"},  {"pl", 7, 290, "77cb8923b45965dd"},
            {"pl", 8, 268, "b366f4d36cfd66ac"},  {"sv", 4, 246, "d5cf75987e564698"},
            {"sv", 5, 951, "b05129bc6263a0a8"},  {"sv", 6, 265, "1c114fadacc1f329"},
            {"sv", 7, 255, "ffbaeec29a0a0bb9"},  {"sv", 8, 219, "6088dd354ebfee14"},
            {"ru", 4, 326, "b97c8a37baba3566"},  {"ru", 5, 816, "31d029fc3276da3c"},
            {"ru", 6, 300, "f0ae3ddb1bbd78ad"},  {"ru", 7, 311, "8d4d5e2db683b1f7"},
            {"ru", 8, 295, "3ced1588403d573e"},  {"nl", 4, 284, "8a2af7c15dd6d2fa"},
            {"nl", 5, 766, "b873bc5830943e17"},  {"nl", 6, 284, "a48687cbde68401b"},
            {"nl", 7, 283, "96ce96fedec14d72"},  {"nl", 8, 233, "2e51b1530b2a4865"},
            {"tr", 4, 291, "2dcbb0984ca73b56"},  {"tr", 5, 1063, "b317becd41853099"},
            {"tr", 6, 270, "e2a5f87d648145c8"},  {"tr", 7, 300, "582eff82138193d5"},
            {"tr", 8, 242, "184aea3fe519b287"},  {"fi", 4, 267, "6bafffe4eebc4341"},
            {"fi", 5, 988, "b2158139b1330128"},  {"fi", 6, 280, "0cc0d7e651e277a0"},
            {"fi", 7, 231, "53d91f5af445e7b1"},  {"fi", 8, 232, "9b5fb5bf2dde66e3"},
            {"ar", 4, 254, "a43d74332cba21c3"},  {"ar", 5, 808, "00fb145a2b95bf32"},
            {"ar", 6, 262, "8354e2cb5fab6060"},  {"ar", 7, 211, "320463342020399a"},
            {"ar", 8, 207, "a9c7225cb984f659"},  {"hr", 4, 273, "95d71bb03a848b89"},
            {"hr", 5, 860, "bc28a35a4a650b4c"},  {"hr", 6, 300, "b9a91bc1e5b01aa5"},
            {"hr", 7, 259, "c50106863ff31756"},  {"hr", 8, 239, "8b1dbfb100543562"}};
        for (const auto &[tag, length, count, hash] : pins) {
            const DictionaryPtr secrets = builtinSecrets(tag, length);
            QStringList words;
            for (const int index : secrets->indices(length))
                words += secrets->spelling(index);
            QCOMPARE(words.size(), count);
            QCOMPARE(QCryptographicHash::hash(words.join(' ').toUtf8(), QCryptographicHash::Sha256).toHex().left(16),
                     hash);
        }
    }

    void dailyWordsArePinned()
    {
        const QList<std::tuple<QString, QDate, QString>> pins{
            {"en", {2026, 1, 1}, "shaky"}, {"en", {2026, 12, 25}, "music"}, {"en", {2040, 2, 29}, "flint"},
            {"es", {2026, 1, 1}, "podio"}, {"es", {2026, 12, 25}, "secta"}, {"es", {2040, 2, 29}, "costa"}};
        for (const auto &[tag, date, word] : pins) {
            const DictionaryPtr secrets = builtinSecrets(tag, 5);
            QCOMPARE(secrets->spelling(dailyIndex(date, secrets->size())), word);
        }
    }

    void aReplacedSecretIsStillAGuessWithAMeaning_data()
    {
        QTest::addColumn<QString>("tag");
        QTest::addColumn<QString>("word");
        addWordRows("en", "lewd twill filch");
        addWordRows("es", "legar cacto tañer");
    }
    void aReplacedSecretIsStillAGuessWithAMeaning()
    {
        QFETCH(QString, tag);
        QFETCH(QString, word);
        QVERIFY(!holds(builtinSecrets(tag, anyLength), word));
        QVERIFY(holds(builtinGuesses(tag, anyLength), word));
        QVERIFY(!builtinMeaning(tag, toWord(word, languageFor(tag))).isEmpty());
    }

    void dailiesUseEveryWordAndThenRepeat()
    {
        QSet<int> indices;
        for (int day = 0; day < 100; ++day) {
            indices += dailyIndex(firstDailyDate().addDays(day), 100);
            QCOMPARE(dailyIndex(firstDailyDate().addDays(day + 100), 100),
                     dailyIndex(firstDailyDate().addDays(day), 100));
        }
        QCOMPARE(indices.size(), 100);
    }

    void everySecretIsAGuessAndFitToHint()
    {
        for (const QString &tag : builtinLanguages()) {
            const DictionaryPtr secrets = builtinSecrets(tag, anyLength);
            const DictionaryPtr guesses = builtinGuesses(tag, anyLength);
            const DictionaryPtr unfit = builtinNeverHinted(tag);
            for (const int index : secrets->indices(anyLength))
                QVERIFY2(guesses->find(secrets->word(index)) && !unfit->find(secrets->word(index)),
                         qPrintable(secrets->spelling(index)));
        }
    }

    void fourteenLanguagesAreBuiltIn()
    {
        QCOMPARE(builtinLanguages().join(' '), "en es fr de it pt tr pl sv fi ru ar hr nl");
    }

    void listsAreSound_data()
    {
        QTest::addColumn<QString>("tag");
        QTest::addColumn<int>("length");
        for (const QString &tag : builtinLanguages())
            for (int length = minBuiltinLength; length <= maxBuiltinLength; ++length)
                QTest::addRow("%s %d", qPrintable(tag), length) << tag << length;
    }
    void listsAreSound()
    {
        QFETCH(QString, tag);
        QFETCH(int, length);
        const DictionaryPtr secrets = builtinSecrets(tag, length);
        const DictionaryPtr guesses = builtinGuesses(tag, length);
        const DictionaryPtr everyday = builtinEveryday(tag, length);
        QVERIFY(secrets->size() >= (length == 5 ? 730 : 200));
        QVERIFY(everyday->size() >= secrets->size() && everyday->size() < guesses->size());

        // A line that is no word, or that has the tiles of another, would be left out in silence.
        const QResource file(QString(":/words/%1/secrets-%2.txt").arg(tag).arg(length));
        QCOMPARE(secrets->size(), file.uncompressedData().count('\n'));

        const Language &language = languageFor(tag);
        for (const DictionaryPtr &list : {secrets, guesses, everyday})
            QCOMPARE(list->countsByLength().keys(), QList{length});
        for (const Letter &letter : secrets->letters())
            QVERIFY2(language.alphabet.contains(letter) || language.digraphs.contains(letter), qPrintable(letter));
    }

    void everySecretHasAMeaningWithoutTheWord_data() { listsAreSound_data(); }
    void everySecretHasAMeaningWithoutTheWord()
    {
        QFETCH(QString, tag);
        QFETCH(int, length);
        const DictionaryPtr secrets = builtinSecrets(tag, length);
        for (const int index : secrets->indices(length)) {
            const QStringList words = wordsIn(secrets->meaning(index), secrets->language());
            QVERIFY2(!words.isEmpty() && !words.join(' ').contains(secrets->word(index).join(QString())),
                     qPrintable(secrets->spelling(index)));
        }
    }

    void everySecretIsLikely_data() { listsAreSound_data(); }
    void everySecretIsLikely()
    {
        QFETCH(QString, tag);
        QFETCH(int, length);
        const DictionaryPtr secrets = builtinSecrets(tag, length);
        const DictionaryPtr likely = builtinLikely(tag, length);
        QVERIFY(likely->size() > secrets->size());
        for (const int index : secrets->indices(length))
            QVERIFY2(likely->find(secrets->word(index)), qPrintable(secrets->spelling(index)));
    }

    void likelyWordsAreThoseThatAPlayerWouldExpect()
    {
        const DictionaryPtr likely = builtinLikely("en", 5);
        for (const char *word : {"color", "women", "going", "woven"})
            QVERIFY2(holds(likely, word), word);
        for (const char *word : {"hands", "boxes", "asked", "nomen", "befog", "bitch"})
            QVERIFY2(!holds(likely, word), word);
    }

    void spanishEverydayWordsIncludeInflectedForms()
    {
        const DictionaryPtr everyday = builtinEveryday("es", 5);
        for (const char *word : {"perro", "casas", "tengo"})
            QVERIFY2(holds(everyday, word), word);
        for (const char *word : {"ababa", "aboye"})
            QVERIFY2(!holds(everyday, word), word);
    }

    void modernWordsAreAccepted()
    {
        for (const char *row :
             {"en wifi sudoku matcha mochi queso janky onesie", "es yoga kiwi sushi emoji tofu judo kárate pádel"}) {
            const QStringList words = QString(row).split(' ');
            const DictionaryPtr guesses = builtinGuesses(words.first(), anyLength);
            for (const QString &word : words.mid(1))
                QVERIFY2(holds(guesses, word), qPrintable(word));
        }
    }

    void commonWordsAreAcceptedAndMayBeHinted_data()
    {
        QTest::addColumn<QString>("tag");
        QTest::addColumn<QString>("word");
        addWordRows("de", "musste lässt passt wusste vergisst Sauce Turbo Vinyl Module");
        addWordRows("it", "tiramisù pandoro verza spritz karma siediti dammelo");
        addWordRows("es", "gatito osito abuelita vámonos");
        addWordRows("fr", "graal");
        addWordRows("pt", "drone");
        addWordRows("ru", "стейк");
        addWordRows("fi", "kirjan illan ajatteli minulle vuonna");
        addWordRows("ar", "الكتاب حياتك اسرة أسرة يكتبون");
        addWordRows("hr", "ljubavi džepu knjigom");
        addWordRows("tr", "IŞIK İNSAN kâğıt evlerde geliyor");
    }
    void commonWordsAreAcceptedAndMayBeHinted()
    {
        QFETCH(QString, tag);
        QFETCH(QString, word);
        QVERIFY(holds(builtinGuesses(tag, int(toWord(word, languageFor(tag)).size())), word));
        QVERIFY(!holds(builtinNeverHinted(tag), word));
    }

    void unfitWordsAreAcceptedButNeverHinted_data()
    {
        QTest::addColumn<QString>("tag");
        QTest::addColumn<QString>("word");
        addWordRows("de", "mußte läßt paßt wußte vergißt"); // the spellings of before 1996
        addWordRows("en", "gigolo fatso molester");
    }
    void unfitWordsAreAcceptedButNeverHinted()
    {
        QFETCH(QString, tag);
        QFETCH(QString, word);
        QVERIFY(holds(builtinGuesses(tag, int(toWord(word, languageFor(tag)).size())), word));
        QVERIFY(holds(builtinNeverHinted(tag), word));
    }

    void noSlurIsALastResort()
    {
        const DictionaryPtr lastResort = builtinLastResort("en");
        QVERIFY(holds(lastResort, "idiot"));
        for (const char *word : {"gypsy", "kraut", "cripple"})
            QVERIFY2(holds(builtinNeverHinted("en"), word) && !holds(lastResort, word), word);
    }

    /// WordNet's commonest sense of each is obscene, insulting or wrong.
    void lookUpIsFitForAChildOrSilent_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("meaning");
        QTest::newRow("pander") << "pander"
                                << "to give people what they want, even if it is bad for them";
        QTest::newRow("seminal") << "seminal"
                                 << "very important for what came later";
        QTest::newRow("jihad") << "jihad"
                               << "in Islam, a struggle for the faith, within yourself or against enemies";
        QTest::newRow("lupus") << "lupus"
                               << "an illness in which the body's defences attack the body itself";
        for (const char *word : {"wanton", "buxom", "womanish", "crone", "crones"})
            QTest::newRow(word) << word << "";
    }
    void lookUpIsFitForAChildOrSilent()
    {
        QFETCH(QString, word);
        QFETCH(QString, meaning);
        QCOMPARE(builtinMeaning("en", toWord(word, languageFor("en"))), meaning);
    }

    void lookUpExplainsNoEnglishWordByItself()
    {
        const QString text = QString::fromUtf8(QResource(":/words/en/look-up.txt").uncompressedData());
        QVERIFY(!text.isEmpty());
        for (const QString &line : text.split('\n', Qt::SkipEmptyParts))
            QVERIFY2(!wordsIn(line.section('\t', 1), languageFor("en")).contains(line.section('\t', 0, 0)),
                     qPrintable(line));
    }

    void meaningsReachEverydayWordsAndTheirForms()
    {
        const auto meaning = [](const QString &word) { return builtinMeaning("en", toWord(word, languageFor("en"))); };
        for (const char *word : {"music", "pizza", "window", "cat"})
            QVERIFY2(!meaning(word).isEmpty(), word);
        QVERIFY(meaning("trout").contains("fish") && meaning("tulip").contains("flower") &&
                meaning("cloud").contains("sky"));
        QCOMPARE(meaning("cats"), "cat: " + meaning("cat"));
        QCOMPARE(meaning("windows"), "window: " + meaning("window"));
        QCOMPARE(meaning("xqzzy"), "");
    }

    void guessesAreGenerousAndSecretsFair()
    {
        const DictionaryPtr secrets = builtinSecrets("en", 5);
        const DictionaryPtr guesses = builtinGuesses("en", 5);
        for (const char *word : {"donut", "pinky", "admin", "melee", "saute", "fibre", "hands", "asked"})
            QVERIFY2(holds(guesses, word), word);
        for (const char *word : {"hands", "asked", "slier", "awing", "bitch", "whore", "james"})
            QVERIFY2(!holds(secrets, word), word);
        for (const char *word : {"bitch", "whore", "james"})
            QVERIFY2(holds(builtinNeverHinted("en"), word) || !holds(guesses, word), word);
        QVERIFY(holds(secrets, "glass") && holds(secrets, "robin"));
        QVERIFY(secrets->meaning(*secrets->find(toWord("crane", secrets->language()))).contains("bird"));
    }
};

WORDLE_SUITE(BuiltinTest)
#include "builtin_test.moc"
