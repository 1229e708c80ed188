#include "core/keyboard.h"
#include "support/suite.h"

using namespace wordle;

class KeyboardTest : public QObject
{
    Q_OBJECT

    static QString keys(const Language &language, const Word &letters, const Word &secret, const QString &layout = {})
    {
        QStringList rows;
        for (const Word &row : keyboardRows(language, letters, secret, layout))
            rows += row.join(QString());
        return rows.join(' ');
    }

    static QString keysForSecret(const QString &secret)
    {
        const Language &language = languageForSecret(secret, languageFor("en"));
        return keys(language, {}, toWord(secret, language));
    }

private slots:
    void everyLayoutHasItsAlphabetOnce()
    {
        for (const Language &language : languages())
            for (const char *layout : {"usual", "qwerty", "azerty", "qwertz", "alphabetical"}) {
                Word allKeys;
                for (const Word &row : keyboardRows(language, {}, {}, layout))
                    allKeys += row;
                for (const QChar letter : language.alphabet)
                    QCOMPARE(allKeys.count(Letter(letter)), 1);
            }
    }

    void latinLayoutsLeaveOtherScriptsAlone()
    {
        QCOMPARE(keys(languageFor("es"), {}, {}, "azerty"), "azertyuiop qsdfghjklmñ wxcvbn");
        QCOMPARE(keys(languageFor("ru"), {}, {}, "azerty"), languageFor("ru").keyboard);
    }

    void loanLettersShowOnlyWhenTheSecretHasOne()
    {
        const Language &polish = languageFor("pl");
        QCOMPARE(keys(polish, {"a", "ç", "é"}, {"a", "a"}), polish.keyboard);
        QCOMPARE(keys(polish, {"a", "ç", "é"}, {"a", "é"}), "çé " + polish.keyboard);
    }

    void aDigraphHasAKeyWhateverTheSecret()
    {
        for (const char *row : {"nl ijzer", "hr ljubav"}) {
            const Language &language = languageFor(QString(row).left(2));
            const auto rows = keyboardRows(language, {"ç", "lj"}, toWord(QString(row).mid(3), language), {});
            QCOMPARE(rows, keyboardRows(language, {}, {"a", "a"}, {}));
        }
        const Language &dutch = languageFor("nl");
        QCOMPARE(keyboardRows(dutch, {}, {}, {})[1].join(' '), "a s d f g h j k l ij");
    }

    void aTypedSecretKeepsTheLanguageInUse()
    {
        QCOMPARE(languageForSecret("ijzer", languageFor("nl")).tag, "nl");
        QCOMPARE(languageForSecret("ijzer", languageFor("en")).tag, "en");
        QCOMPARE(languageForSecret("cel·la", languageFor("ca")).tag, "ca");
        QCOMPARE(languageForSecret("사과", languageFor("ko")).tag, "ko");
        QCOMPARE(languageForSecret("사과", languageFor("en")).tag, "und");
    }

    void anUnknownLanguageGetsItsListsLetters()
    {
        QCOMPARE(keys(unknownLanguage(), {"ა", "ბ", "გ"}, {"ბ", "ა"}), "აბგ");
        QCOMPARE(keys(unknownLanguage(), {"कि", "ता"}, {"कि", "ता"}), "कताि");
    }

    void aHugeAlphabetStillSpellsTheSecret()
    {
        Word letters;
        for (char16_t point = 0x4E00; point < 0x5E00; ++point)
            letters += QChar(point);
        const QString shown = keys(unknownLanguage(), letters, {letters[1234], letters[77]});
        QVERIFY(shown.contains(letters[1234]) && shown.contains(letters[77]) && shown.size() < 130);
        // Any two letters of the same groups bring the same keys.
        QCOMPARE(keys(unknownLanguage(), letters, {letters[1234 + 86], letters[77 + 86]}), shown);
    }

    void aChosenSecretSinglesOutNoLetter()
    {
        QCOMPARE(keysForSecret("sueño"), languageFor("es").keyboard);
        QCOMPARE(languageForSecret("cigüeña", languageFor("es")).tag, "es");
        QCOMPARE(languageForSecret("pingüino", languageFor("es")).tag, "es");
        QCOMPARE(keysForSecret("xqzzy"), languageFor("en").keyboard);
        QCOMPARE(keysForSecret("мир"), languageFor("ru").keyboard);
        QCOMPARE(keysForSecret("მამა"), keysForSecret("დედა"));
    }
};

WORDLE_SUITE(KeyboardTest)
#include "keyboard_test.moc"
