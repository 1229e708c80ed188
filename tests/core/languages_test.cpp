#include "core/recognition.h"
#include "core/word.h"
#include "support/suite.h"

using namespace wordle;

class LanguagesTest : public QObject
{
    Q_OBJECT
private slots:
    void tiles_data()
    {
        QTest::addColumn<QString>("row");
        for (const char *row :
             {"es CIGÜEÑA c.i.g.u.e.ñ.a", "en Piñata p.i.n.a.t.a", "fr Œuvré o.e.u.v.r.e", "pt maçã m.a.c.a",
              "de GRÖẞE g.r.ö.ß.e", "tr IŞİ ı.ş.i", "en İz i.z", "el ΛΌΓΟΣ λ.ο.γ.ο.σ", "ru Ёжий е.ж.и.й",
              "pl ŻÓŁĆ ż.ó.ł.ć", "no Blåé b.l.å.é", "cs Řád ř.á.d", "hi किताब कि.ता.ब"})
            QTest::newRow(row) << QString(row);
    }
    void tiles()
    {
        QFETCH(QString, row);
        const QStringList parts = row.split(' ');
        for (const auto form : {QString::NormalizationForm_C, QString::NormalizationForm_D})
            QCOMPARE(toWord(parts[1].normalized(form), languageFor(parts[0])).join('.'), parts[2]);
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
                                "und řeka",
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
