#include "support/suite.h"
#include "wordlist/builtin.h"
#include "wordlist/word_list.h"

using namespace wordle;

class ListLanguageTest : public QObject
{
    Q_OBJECT

    static DictionaryPtr read(const QStringList &words, const QString &language = {})
    {
        Progress progress;
        return std::get<WordList>(readList(words.join('\n').toUtf8(), {.language = language}, progress)).dictionary;
    }

private slots:
    void recognises_data()
    {
        QTest::addColumn<QString>("row");
        for (const char *row : {"nl fiets molen kaars vogel stoel bloem",
                                "nl ijzer",
                                "nl ĳzer",
                                "nl reëel ruïne paard wolk",
                                "es perro gato casa mesa",
                                "fr chien fleur arbre table rouge",
                                "de hund katze pferd blume tisch",
                                "it gatto cane albero fiore",
                                "pt cachorro janela cadeira livro",
                                "sv häst björn fönster",
                                "fi päivä järvi pöytä",
                                "nb søster kvinne høst",
                                "da søster kvinde efterår",
                                "cs kočka škola čaj",
                                "hu kávé öröm üveg ház",
                                "ca cel·la plaça",
                                "fa كيفيت",
                                "ar كتاب مدرسة",
                                "az işıq",
                                "de straße grüße bäcker größe schüler MAẞE",
                                "en adieu",
                                "en pizza pasta piano opera",
                                "en table place chat pain",
                                "en hijab bijou",
                                "en xqzzy vrrrk",
                                "und ljubezen šola voda riba čebela",
                                "und 사과 학교"})
            QTest::newRow(row) << QString(row);
    }
    void recognises()
    {
        QFETCH(QString, row);
        const QStringList words = row.split(' ').mid(1);
        const DictionaryPtr list = read(words);
        QCOMPARE(list->language().tag, row.section(' ', 0, 0));
        QCOMPARE(list->size(), words.size());
    }

    void recognisesEachBuiltinLanguageByWordsOfAnyFamiliarity()
    {
        for (const QString &tag : builtinLanguages()) {
            const DictionaryPtr guesses = builtinGuesses(tag, 6);
            QStringList words;
            for (int index = 0; index < guesses->size(); index += guesses->size() / 250)
                words += guesses->spelling(index);
            QCOMPARE(read(words)->language().tag, tag);
        }
    }

    void aChosenLanguageIsNotOverruled()
    {
        QCOMPARE(read({"ijzer", "fiets"}, "en")->word(0).size(), 5);
        QCOMPARE(read({"ljubav"}, "hr")->word(0).size(), 5);
        QCOMPARE(read({"사과"}, "ko")->word(0).size(), 5);
    }

    void norwegianIsNotSilentlyDanish()
    {
        Progress progress;
        const auto reportOf = [&](const char *words) {
            return std::get<WordList>(readList(words, {}, progress)).report;
        };
        QCOMPARE(reportOf("søppel\nkjøkken\nhøyre\nbord\nøkse\nsmør").otherLanguage, "nb");
        QVERIFY(reportOf("skrald\nkøkken\nhøjre\nbord\nøkse\nsmør").assumed.empty());
    }
};

WORDLE_SUITE(ListLanguageTest)
#include "list_language_test.moc"
