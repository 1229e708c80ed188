#include "core/dictionary.h"
#include "support/suite.h"

using namespace wordle;

class DictionaryTest : public QObject
{
    Q_OBJECT
private slots:
    void keepsTheFirstOfWordsWithTheSameTiles()
    {
        Dictionary list(languageFor("fr"));
        QCOMPARE(list.add(u"CŒUR", u"heart\tcore"), Dictionary::Added::Yes);
        QCOMPARE(list.add(u"coeur", u"again"), Dictionary::Added::Repeat);
        QCOMPARE(list.add(u"Côte"), Dictionary::Added::Yes);
        QCOMPARE(list.add(u"cote\u0301"), Dictionary::Added::Repeat);
        QCOMPARE(list.size(), 2);
        QCOMPARE(list.spelling(0) + '=' + list.meaning(0), "cœur=heart\tcore");
        QCOMPARE(list.spelling(1) + '=' + list.meaning(1), "côte=");
        QCOMPARE(list.indices(5), QList<int>{0});
        QCOMPARE(list.countsByLength(), (QMap<int, int>{{4, 1}, {5, 1}}));
        QCOMPARE(list.letters().join(""), "ceortu");
    }

    void namesWhatItRefuses()
    {
        Dictionary list(languageFor("en"));
        QCOMPARE(list.add(u""), Dictionary::Added::NotLetters);
        QCOMPARE(list.add(u"it's"), Dictionary::Added::NotLetters);
        QCOMPARE(list.add(u"e\u0301"), Dictionary::Added::TooShort);
        QCOMPARE(list.add(QString(maxLength + 1, 'z')), Dictionary::Added::TooLong);
        QCOMPARE(list.add(QString("zz" + QString(1000, u'\u0301'))), Dictionary::Added::TooLong);
        QCOMPARE(list.add(QString(maxLength, 'a')), Dictionary::Added::Yes);
        QCOMPARE(list.letters(), QList<Letter>{"a"});
    }

    void findsEveryWordAsItGrows()
    {
        Dictionary list(languageFor("en"));
        const auto wordFor = [](int number) {
            return QString(QChar('a' + number % 26)) + QChar('a' + number / 26 % 26) + QChar('a' + number / 676);
        };
        for (int number = 0; number < 3000; ++number)
            QCOMPARE(list.add(wordFor(number)), Dictionary::Added::Yes);
        for (int number = 0; number < 3100; ++number)
            QCOMPARE(list.find(toWord(wordFor(number), list.language())).value_or(-1), number < 3000 ? number : -1);
    }

    void quickPathFollowsTheRules()
    {
        for (const char *tag : {"en", "tr", "el", "he", "und"}) {
            const Language &language = languageFor(tag);
            Dictionary list(language);
            for (char16_t unit = u'A'; unit < u'\u2200'; ++unit) {
                const QString text = QString(u'\u1100') + QChar(unit) + QChar(unit);
                for (const QString &each : {text, QString(2, unit)}) {
                    if (list.add(each) != Dictionary::Added::Yes)
                        continue;
                    QCOMPARE(list.spelling(list.size() - 1), toSpelling(each, language));
                    QCOMPARE(list.word(list.size() - 1), toWord(each, language));
                }
            }
        }
    }
};

WORDLE_SUITE(DictionaryTest)
#include "dictionary_test.moc"
