#include "support/suite.h"
#include "wordlist/reading.h"

#include <QStringEncoder>

using namespace wordle;
using namespace wordle::test;

/// The bytes here are from Python's codecs, which share nothing with the libraries that read them.
class EncodingsTest : public QObject
{
    Q_OBJECT
    static void add(const char *name, const char *bytes, const char *words)
    {
        QTest::newRow(name) << QByteArray(bytes) << QString(words);
    }

private slots:
    void readsEachNamedEncoding_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        add("Windows-1252", "c\234ur", "cœur");
        add("ISO-8859-15", "c\275ur", "cœur");
        add("Macintosh", "c\317ur", "cœur");
        add("Windows-1250", "\277\363\263\346", "żółć");
        add("ISO-8859-2", "\277\363\263\346", "żółć");
        add("ISO-8859-16", "\277\363\263\345", "żółć");
        add("IBM852", "\276\242\210\206", "żółć");
        add("Mac-CentralEurope", "\375\227\270\215", "żółć");
        add("Windows-1251", "\352\355\350\343\340", "книга");
        add("KOI8-R", "\313\316\311\307\301", "книга");
        add("ISO-8859-5", "\332\335\330\323\320", "книга");
        add("IBM855", "\306\324\267\254\240", "книга");
        add("IBM866", "\252\255\250\243\240", "книга");
        add("Mac-Cyrillic", "\352\355\350\343\340", "книга");
        add("KOI8-U", "\247\326\301\313", "їжак");
        add("Windows-1253", "\353\374\343\357\362", "λόγος");
        add("ISO-8859-7", "\353\374\343\357\362", "λόγος");
        add("Windows-1254", "\375\376\375k", "ışık");
        add("Windows-1255", "\371\354\345\355", "שלום");
        add("ISO-8859-8", "\371\354\345\355", "שלום");
        add("Windows-1256", "\337\312\307\310", "كتاب");
        add("ISO-8859-6", "\343\312\307\310", "كتاب");
        add("Windows-1257", "\376vaig\376d\353", "žvaigždė");
        add("ISO-8859-4", "\276vaig\276d\354", "žvaigždė");
        add("ISO-8859-10", "\274vaig\274d\354", "žvaigždė");
        add("ISO-8859-13", "\376vaig\376d\353", "žvaigždė");
        add("Windows-1258", "\360\375a", "đưa");
        add("ISO-8859-3", "\346evalo", "ĉevalo");
        add("IBM850", "gr\224\341e", "größe");
        add("IBM865", "s\233ster", "søster");
        add("TIS-620", "\315\322\313\322\303", "อาหาร");
        add("Big5", "\276\307\256\325", "學校");
        add("GB18030", "\321\247\320\243", "学校");
        add("EUC-JP", "\244\265\244\257\244\351", "さくら");
        add("Shift_JIS", "\202\263\202\255\202\347", "さくら");
        add("EUC-KR", "\273\347\260\372", "사과");
        add("UHC", "\273\347\260\372", "사과");
    }
    void readsEachNamedEncoding()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(encodingNames().contains(QTest::currentDataTag()));
        const ReadResult result = readBytes(bytes, {QTest::currentDataTag()});
#ifdef __MINGW32__ // The cross-build, which is never released, has only Windows' own converters.
        QStringList rare = {"ISO-8859-10", "ISO-8859-16", "Mac-CentralEurope", "Mac-Cyrillic", "TIS-620"};
        if (QFileInfo::exists("C:/windows/system32/wineboot.exe")) // Wine lacks a code page that Windows has.
            rare += "GB18030";
        if (rare.contains(QTest::currentDataTag()) && outline(result) == describe(ReadProblem::UnknownEncoding))
            QSKIP("This system's iconv lacks this encoding");
#endif
        QTEST(outline(result), "words");
        QVERIFY(!std::get<WordList>(result).report.assumed.contains(Assumption::Encoding));
    }

    void assumesAnEncodingAndSaysSo_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        add("Windows-1252 sueño", "sue\361o\n\341rbol\ncanci\363n", "sueño|árbol|canción");
        add("Windows-1252 cœur", "c\234ur\n\351l\350ve\nfor\352t\ngar\347on", "cœur|élève|forêt|garçon");
        add("Windows-1252 größe", "gr\366\337e\nt\374r\nb\344r", "größe|tür|bär");
        add("Windows-1252 coração", "cora\347\343o\nma\347\343\nav\364", "coração|maçã|avô");
        add("Windows-1254 ışık", "\375\376\375k\nda\360\ng\374ne\376", "ışık|dağ|güneş");
        add("Windows-1250 ręka", "r\352ka\ndzie\361\npi\352\346", "ręka|dzień|pięć");
        add("ISO-8859-2 źródło", "\274r\363d\263o\nksi\261\277ka\n\266lad", "źródło|książka|ślad");
        add("Windows-1251 слово", "\361\353\356\342\356\n\352\355\350\343\340\n\270\346\350\352", "слово|книга|ёжик");
        add("KOI8-R слово", "\323\314\317\327\317\n\313\316\311\307\301\n\327\305\324\305\322", "слово|книга|ветер");
        add("IBM866 слово", "\341\253\256\242\256\n\252\255\250\243\240\n\242\245\342\245\340", "слово|книга|ветер");
        add("Windows-1253 λόγος", "\353\374\343\357\362\n\350\334\353\341\363\363\341\n\355\345\361\374",
            "λόγος|θάλασσα|νερό");
        add("Windows-1255 שלום", "\371\354\345\355\n\351\354\343\351\355\n\356\351\355\n\341\351\372\n\340\344\341\344",
            "שלום|ילדים|מים|בית|אהבה");
        add("Windows-1256 كتاب", "\337\312\307\310\n\343\317\321\323\311\n\336\341\343\n\341\355\341",
            "كتاب|مدرسة|قلم|ليل");
    }
    void assumesAnEncodingAndSaysSo()
    {
        QFETCH(QByteArray, bytes);
        const ReadResult result = readBytes(bytes);
        QTEST(outline(result), "words");
        const auto &list = std::get<WordList>(result);
        QVERIFY(list.report.assumed.contains(Assumption::Encoding) && list.isDoubtful());
        QTEST(outline(readBytes(bytes, {list.report.used.encoding})), "words");
    }

    void recognisesUnicode()
    {
        for (const QString text : {"crane", "sueño\r\nárbol\r\n", "слово\nкнига", "λόγος", "किताब\nपानी\n"}) {
            for (const char *name : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
                for (const QString mark : {"", "\uFEFF"}) {
                    const ReadResult result = readBytes(QStringEncoder(name).encode(QString(mark + text)));
                    QCOMPARE(outline(result), text.simplified().replace(' ', '|'));
                    QCOMPARE(std::get<WordList>(result).report.used.encoding, name);
                    QVERIFY(!std::get<WordList>(result).report.assumed.contains(Assumption::Encoding));
                }
            }
        }
        QCOMPARE(outline(readBytes(QByteArray("\xFF\xFE\0\0o\0\0\0x\0\0\0", 12))), "ox");
    }

    void flagsDoNotMisleadTheGuess()
    {
        QCOMPARE(outline(readBytes("3\nsue\361o/\314\310\330\371\n\341rbol/\314\354\370\ncanci\363n")),
                 "sueño|árbol|canción");
    }

    void skipsWordsWithBytesThatMeanNothing()
    {
        QCOMPARE(outline(readBytes("sueño\ncaf\303\nárbol", {"UTF-8"})), "sueño|árbol");
        QCOMPARE(outline(readBytes("\345\322\345\n\355\345\361\374", {"Windows-1253"})), "νερό");
    }
};

WORDLE_SUITE(EncodingsTest)
#include "encodings_test.moc"
