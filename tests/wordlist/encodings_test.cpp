#include "support/suite.h"
#include "wordlist/code_pages.h"
#include "wordlist/reading.h"

#include <QStringEncoder>

using namespace wordle;
using namespace wordle::test;

namespace {

QByteArray inCodePage(const QString &text, const QString &name)
{
    const CodePage &page = *std::ranges::find(codePages(), name, &CodePage::name);
    QByteArray bytes;
    for (const QChar each : text)
        bytes += char(each.unicode() < 128 ? each.unicode() : 128 + page.upperHalf.indexOf(each));
    return bytes;
}

} // namespace

class EncodingsTest : public QObject
{
    Q_OBJECT
private slots:
    void tablesAreWhole()
    {
        for (const CodePage &page : codePages())
            QCOMPARE(page.upperHalf.size(), 128);
        QCOMPARE(outline(readBytes("c\x9Cur", {"Windows-1252"})), "cœur");
        QCOMPARE(outline(readBytes("\xBF\xF3\xB3\xE6", {"Windows-1250"})), "żółć");
        QCOMPARE(outline(readBytes("\xC4\xCF\xCD", {"KOI8-R"})), "дом");
    }

    void recognisesCodePages_data()
    {
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("text");
        const auto add = [](const char *encoding, const char *language, const char *words) {
            QTest::addRow("%s %s", encoding, words) << encoding << language << QString(words).replace(' ', '\n');
        };
        add("Windows-1252", "es", "sueño árbol canción");
        add("Windows-1252", "es", "niño");
        add("Windows-1252", "en", "café");
        add("Windows-1252", "fr", "cœur élève forêt garçon");
        add("Windows-1252", "de", "größe tür bär");
        add("Windows-1252", "pt", "coração maçã avô");
        add("Windows-1252", "it", "città però così");
        add("Windows-1252", "da", "blå søster æble");
        add("Windows-1252", "is", "þjóð fjörður ís");
        add("ISO-8859-15", "fr", "cœur élève sœur");
        add("Windows-1254", "tr", "ışık dağ güneş");
        add("Windows-1250", "pl", "żółć książka łódź");
        add("Windows-1250", "pl", "ręka dzień pięć");
        add("ISO-8859-2", "pl", "źródło książka ślad");
        add("Windows-1250", "und", "řeka čaj město dům");
        add("Windows-1250", "und", "tűz erdő kávé idő");
        add("Windows-1251", "ru", "слово книга ёжик");
        add("Windows-1251", "ru", "СЛОВО КНИГА ВЕТЕР");
        add("Windows-1251", "uk", "їжак місто єдність");
        add("KOI8-R", "ru", "слово книга ветер");
        add("IBM866", "ru", "слово книга ветер");
        add("Windows-1253", "el", "λόγος θάλασσα νερό");
        add("Windows-1253", "el", "ΛΟΓΟΣ ΘΑΛΑΣΣΑ ΝΕΡΟ ΣΠΙΤΙ");
        add("ISO-8859-7", "el", "Άνεμος λόγος νερό");
        add("Windows-1255", "he", "שלום ילדים מים בית אהבה");
        add("Windows-1256", "ar", "كتاب مدرسة قلم ليل");
        add("Macintosh", "fr", "été élève forêt garçon");
        add("IBM850", "de", "größe tür bär müde");
    }
    void recognisesCodePages()
    {
        QFETCH(QString, encoding);
        QFETCH(QString, text);
        const ReadResult result = readBytes(inCodePage(text, encoding));
        QCOMPARE(outline(result), outline(readBytes(text.toUtf8())));
        QTEST(std::get<WordList>(result).report.used.language, "language");
    }

    void recognisesUnicode()
    {
        for (const QString text : {"crane", "sueño\r\nárbol\r\n", "слово\nкнига", "λόγος", "किताब\nपानी\n"}) {
            for (const char *name : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
                for (const QString mark : {"", "\uFEFF"}) {
                    const ReadResult result = readBytes(QStringEncoder(name).encode(QString(mark + text)));
                    QCOMPARE(outline(result), text.simplified().replace(' ', '|'));
                    QCOMPARE(std::get<WordList>(result).report.used.encoding, name);
                }
            }
        }
        QCOMPARE(outline(readBytes(QByteArray("\xFF\xFE\0\0o\0\0\0x\0\0\0", 12))), "ox");
    }

    void ignoresPunctuationAndFlags()
    {
        QCOMPARE(outline(readBytes("crane,it\x92s \x93tall\x94\x97very\nslate,\xA3 5")),
                 "crane=it’s “tall”—very|slate=£ 5");
        QCOMPARE(outline(readBytes("2\nni\xF1o/\xCC\xC8\xD8\xF9\nsol/\xCC\xEC\xF8")), "niño|sol");
    }

    void skipsDamagedWordsOfUtf8()
    {
        const ReadResult result = readBytes("sueño\nárbol\ncaf\xC3");
        QCOMPARE(outline(result), "sueño|árbol");
        QCOMPARE(std::get<WordList>(result).report.skippedCount(), 1);
    }
};

WORDLE_SUITE(EncodingsTest)
#include "encodings_test.moc"
