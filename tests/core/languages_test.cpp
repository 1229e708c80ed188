#include "core/dictionary.h"
#include "core/recognition.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace wordle;

class LanguagesTest : public QObject
{
    Q_OBJECT

    /// A hash of the tiles of each Latin, Greek, Cyrillic, Hebrew and Arabic letter, and of each pair in the alphabet.
    static QString tileSignature(const QString &tags)
    {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const QString &tag : tags.split(' ')) {
            const Language &language = languageFor(tag);
            QString text;
            for (const QStringView range : {u"AZ", u"Àž", u"Άώ", u"Ѐґ", u"את", u"ءۓ"})
                for (char16_t unit = range[0].unicode(); unit <= range[1].unicode(); ++unit)
                    text += QChar(unit);
            for (const QChar first : language.alphabet)
                for (const QChar second : language.alphabet)
                    text.append(first).append(second);
            hash.addData(toWord(text, language).join('.').toUtf8());
        }
        return hash.result().toHex().left(16);
    }

private slots:
    void tiles_data()
    {
        QTest::addColumn<QString>("row");
        for (const char *row : {"es CIGÜEÑA c.i.g.u.e.ñ.a",
                                "en Piñata p.i.n.a.t.a",
                                "fr Œuvré o.e.u.v.r.e",
                                "pt maçã m.a.c.a",
                                "de GRÖẞE g.r.ö.ß.e",
                                "tr IŞİ ı.ş.i",
                                "en İz i.z",
                                "el ΛΌΓΟΣ λ.ο.γ.ο.σ",
                                "ru Ёжий е.ж.и.й",
                                "pl ŻÓŁĆ ż.ó.ł.ć",
                                "no Blåé b.l.å.é",
                                "cs Řád ř.á.d",
                                "hi किताब कि.ता.ब",
                                "hu Gyűrű g.y.ű.r.ű",
                                "cs chléb c.h.l.é.b",
                                "nl ijzer ij.z.e.r",
                                "nl Ĳzer ij.z.e.r",
                                "nl IJSVRÍJ ij.s.v.r.ij",
                                "nl jij j.ij",
                                "en hijab h.i.j.a.b",
                                "hr Ljubav lj.u.b.a.v",
                                "hr DŽEP dž.e.p",
                                "hr koǌ k.o.nj",
                                "ca cel·la c.e.l.l.a",
                                "ca CEĿLA c.e.l.l.a",
                                "ca Plaça p.l.a.ç.a",
                                "ca cançó c.a.n.ç.o",
                                "fa كيفيت ک.ی.ف.ی.ت",
                                "fa کیفیت ک.ی.ف.ی.ت",
                                "fa نامه\u200Cها ن.ا.م.ه.ه.ا",
                                "az İŞIQ i.ş.ı.q",
                                "ko 사과 ㅅ.ㅏ.ㄱ.ㅗ.ㅏ",
                                "ko 닭 ㄷ.ㅏ.ㄹ.ㄱ",
                                "ko 꽃 ㄱ.ㄱ.ㅗ.ㅊ",
                                "ko ㄱㅘ ㄱ.ㅗ.ㅏ",
                                "he ילדים י.ל.ד.י.מ",
                                "und ijzer i.j.z.e.r",
                                "und 사과 사.과"})
            QTest::newRow(row) << QString(row);
    }
    void tiles()
    {
        QFETCH(QString, row);
        const QStringList parts = row.split(' ');
        for (const auto form : {QString::NormalizationForm_C, QString::NormalizationForm_D})
            QCOMPARE(toWord(parts[1].normalized(form), languageFor(parts[0])).join('.'), parts[2]);
    }

    void everyKoreanSyllableIsOnTheKeyboard()
    {
        const Language &korean = languageFor("ko");
        for (char16_t syllable = u'가'; syllable <= u'힣'; ++syllable)
            for (const Letter &tile : toWord(QChar(syllable), korean))
                QVERIFY2(korean.keyboard.contains(tile), qPrintable(QChar(syllable)));
    }

    void shownLetters()
    {
        const auto shown = [](const char *tag, const QString &text) {
            return shownWord(toWord(text, languageFor(tag)), languageFor(tag));
        };
        QCOMPARE(shown("az", "işıq"), "İŞIQ");
        QCOMPARE(shown("nl", "ĳzer"), "IJZER");
        QCOMPARE(shown("he", "ממלכים"), "ממלכים");
        QCOMPARE(shown("he", "םים"), "מים");
        QCOMPARE(shown("el", "λόγος"), "ΛΟΓΟΣ");
    }

    void onlyCatalanHasADotInAWord()
    {
        QVERIFY(isPlayable("cel·la", languageFor("ca")) && isPlayable("CEL·LA", languageFor("ca")));
        QVERIFY(!isPlayable("ami·e", languageFor("ca")) && !isPlayable("cel·", languageFor("ca")));
        QVERIFY(!isPlayable("syl·lable", languageFor("en")));
    }

    void aDictionaryKnowsTilesThatAreNotOneCharacter()
    {
        for (const char *row : {"nl ijzer", "nl bijna", "hr džep", "hr ljubav", "ca cel·la", "ko 사과"}) {
            const QStringList parts = QString(row).split(' ');
            Dictionary list(languageFor(parts[0]));
            QCOMPARE(list.add(parts[1]), Dictionary::Added::Yes);
            QCOMPARE(list.word(0), toWord(parts[1], list.language()));
            QCOMPARE(list.countsByLength().firstKey(), list.word(0).size());
        }
    }

    void everyFileIsALanguage()
    {
        const QStringList fields{
            "name",       "alphabet",   "keyboard",   "ignoresAccents", "sameAs",          "capitals",
            "digraphs",   "spelledOut", "finalForms", "punctuated",     "splitsSyllables", "articles",
            "otherTags",  "rank",       "accented",   "rare",           "nativeSequences", "distinctiveSequences",
            "commonWords"};
        const QFileInfoList files = QDir(WORDLE_SOURCE_DIR "/resources/words").entryInfoList({"*.json"});
        QCOMPARE(languages().size(), files.size());
        for (const QFileInfo &info : files) {
            const Language &language = languageFor(info.baseName());
            QVERIFY2(QRegularExpression("^[a-z]{2,3}$").match(info.baseName()).hasMatch() &&
                         language.tag == info.baseName() && !language.name.isEmpty() && !language.alphabet.isEmpty(),
                     qPrintable(info.fileName()));
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            for (const QString &field : QJsonDocument::fromJson(file.readAll()).object().keys())
                QVERIFY2(fields.contains(field), qPrintable(info.fileName() + ": " + field));
        }
        QCOMPARE(languages().first().tag, "en");
        QCOMPARE(languageFor("nn_NO").name, "Norsk");
        QCOMPARE(languageFor("../words/en").tag, "und");
    }

    /// A stored game or a code holds only a tag, so a change here would alter games that have been played.
    void tilesArePinned()
    {
        QCOMPARE(tileSignature("en es fr de it pt tr pl sv fi da nb is el ru uk he ar und"), "49f89e8039a13df3");
        QCOMPARE(tileSignature("nl cs hu hr ca az fa ko"), "9ef9b6e9ba0804b7");
    }

    void keyboardsHoldTheirAlphabets()
    {
        for (const Language &language : languages()) {
            QString keys = QString(language.keyboard).remove(' ');
            QString alphabet = language.alphabet;
            std::ranges::sort(keys);
            std::ranges::sort(alphabet);
            QCOMPARE(keys, alphabet);
        }
    }

    void recognises_data()
    {
        QTest::addColumn<QString>("row");
        for (const char *row : {"en crane",
                                "en pizza",
                                "en café",
                                "en naïve",
                                "en café résumé water knife",
                                "es sueño",
                                "es SUEÑO",
                                "es árbol",
                                "es pingüino",
                                "es kilómetro",
                                "es bebé árbol",
                                "de typ tür",
                                "es kiwi kilo niño",
                                "fr été école",
                                "fr forêt",
                                "fr cœur",
                                "de grün",
                                "de straße",
                                "de bär",
                                "it così però",
                                "pt maçã",
                                "tr ışık",
                                "tr İYİ",
                                "pl żółć",
                                "sv blå björn",
                                "da søster",
                                "is þjóð",
                                "el ΛΟΓΟΣ",
                                "ru ёжик",
                                "ru за\u0301мок",
                                "uk їжак",
                                "he שָׁלוֹם",
                                "ar كتاب",
                                "cs řeka",
                                "hu tűz erdő",
                                "hr ljubav kuća đak",
                                "nl ĳzer",
                                "ca cel·la plaça",
                                "az işıq",
                                "az əl göz",
                                "fa پدر كتاب",
                                "de straße grüße bäcker größe schüler MAẞE",
                                "und čebela ljubezen šola",
                                "und 사과 학교",
                                "en ice-cream",
                                "und किताब",
                                "und ねこ",
                                "und crane слово"})
            QTest::newRow(row) << QString(row);
    }
    void recognises()
    {
        QFETCH(QString, row);
        for (const auto form : {QString::NormalizationForm_C, QString::NormalizationForm_D})
            QCOMPARE(recogniseLanguage(row.normalized(form).split(' ').mid(1)).tag, row.section(' ', 0, 0));
    }

    void loanWordsDoNotDecide()
    {
        const QStringList english = QString("crane slate water audio boost ").repeated(200).split(' ');
        QCOMPARE(recogniseLanguage(english + QStringList{"crème", "façade", "über", "piñata", "Dvořák"}).tag, "en");
        const QStringList spanish = QString("perro gato árbol casa niño ").repeated(200).split(' ');
        QCOMPARE(recogniseLanguage(spanish + QStringList{"crème", "whisky", "Dvořák"}).tag, "es");
    }
};

WORDLE_SUITE(LanguagesTest)
#include "languages_test.moc"
