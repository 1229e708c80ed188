#include "support/suite.h"
#include "wordlist/reading.h"

using namespace wordle;
using namespace wordle::test;

namespace {

const char *const threeWords = "crane|slate|audio";
const char *const withMeanings = "crane=a bird|slate=a rock";

void addCase(const char *name, const char *text, const char *expected)
{
    QTest::newRow(name) << QByteArray(text) << QString(expected);
}

void addPlainLists()
{
    addCase("line ends", "crane\r\nslate\raudio", threeWords);
    addCase("stray spaces", "\uFEFF CRANE\u00A0\n\n\tSlate\u200B \nau\u00ADdio\t\n\x1A", threeWords);
    addCase("first line is a word", "word\ncrane\n", "word|crane");
    addCase("comments", "# birds, and more\ncrane # tall\n// rocks\nslate\naudio", threeWords);
    addCase("numbered", "1. crane\n2) slate\n(3)\taudio", threeWords);
    addCase("bare numbers", "1 crane\n2 slate\n3 audio", threeWords);
    addCase("lettered", "a) crane\nb) slate\nc. audio", threeWords);
    addCase("bullets", "- crane\n• slate\n* **audio**", threeWords);
    addCase("check boxes", "[x] crane\n- [ ] slate\n[ ] audio", threeWords);
    addCase("quoted", "\"crane\",\n“slate”,\n'audio'", threeWords);
    addCase("frequencies", "crane 1,520\nslate 3.5e-09\naudio (7)", threeWords);
    addCase("uniq -c", "   12 crane\n    7 slate\n    1 audio", threeWords);
    addCase("titles", "Week 3\n[Animals]\nWords, set: two\ncrane\nslate\naudio\n100 words", threeWords);
    addCase("phrases", "crane\nice cream\nit's\n-ing\nslate\nx\naudio", threeWords);
    addCase("decomposed", "cafe\u0301\nCAFÉ\nﬁeld", "café|field");
    addCase("one line", "crane, slate, audio.", threeWords);
    addCase("one line of two", "word,crane\n", "word|crane");
    addCase("one line under a title", "Week 3\ncrane;slate;audio\n", threeWords);
    addCase("wrapped", "crane, slate, audio,\nboost, spoon\n", "crane|slate|audio|boost|spoon");
    addCase("a row of cells", "crane\tslate\taudio\r\n", threeWords);
    addCase("spaces", "crane slate  audio", threeWords);
    addCase("two words", "crane slate", "crane|slate");
    addCase("two words a line", "crane slate\naudio boost\n", "crane|slate|audio|boost");
    addCase("hunspell", "3\ncrane/SM\nslate\tpo:noun\naudio/M po:noun", threeWords);
    addCase("dashes", "1. crane - a bird\n2. slate – a rock", withMeanings);
    addCase("colons", "crane: a bird, tall\nslate = a rock, grey", "crane=a bird, tall|slate=a rock, grey");
}

void addTables()
{
    addCase("header", "word,meaning\ncrane,a bird\nslate,a rock", withMeanings);
    addCase("no header", "crane;a bird\nslate;a rock", withMeanings);
    addCase("one row", "crane,a bird", "crane=a bird");
    addCase("first word is a label", "word,a unit\nverb,a doing word", "word=a unit|verb=a doing word");
    addCase("first word is counted", "word,15\nverb,12", "word|verb");
    addCase("first meaning is missing", "audio\ncrane,a bird\nslate,a rock", "audio|crane=a bird|slate=a rock");
    addCase("title", "Vocabulary,\n,\nTerm,Definition\ncrane,a bird\n,\nslate,a rock", withMeanings);
    addCase("title and no header", "Vocabulary\n\ncrane\ta bird\nslate\ta rock", withMeanings);
    addCase("notes above", "Class,Robins\n\nWord,Clue\ncrane,a bird\nslate,a rock", withMeanings);
    addCase("separator line", "sep=;\nPalabra;Significado\ncrane;a bird\nslate;a rock", withMeanings);
    addCase("any column", "#,Meaning,Type,Word\n1,a bird,noun,crane\n2,a rock,noun,slate", withMeanings);
    addCase("unnamed columns", "1,noun,crane,a bird\n2,noun,slate,a rock", withMeanings);
    addCase("unknown header over numbers", "item;times\ncrane;1,5\nslate;2,5", "crane|slate");
    addCase("capitals alone make no header", "Beast,Home\ncrane,marsh\ncamel,desert\notter,river",
            "beast=Home|crane=marsh|camel=desert|otter=river");
    addCase("first word is an everyday label", "solution,answer\ncrane,a bird", "solution=answer|crane=a bird");
    addCase("first word and its translation are labels", "hint,Hinweis\ndog,Hund", "hint=Hinweis|dog=Hund");
    addCase("a column of topics", "crane,zoo,a bird\notter,zoo,a swimmer\ncamel,zoo,a mount",
            "crane=a bird|otter=a swimmer|camel=a mount");
    addCase("bare phonetic script", "candle\tˈkændl\ta light\npebble\tˈpebl\ta stone", "candle=a light|pebble=a stone");
    addCase("a named pronunciation", "word,pronunciation\ncandle,KAN-dul\npebble,PEB-ul", "candle|pebble");
    addCase("word classes in Polish", "kot;rzeczownik\nbiegać;czasownik\nszybko;przysłówek", "kot|biegać|szybko");
    addCase("word classes in Russian", "кошка;сущ.\nбегать;глагол\nбыстро;Наречие", "кошка|бегать|быстро");
    addCase("two languages", "English,Spanish\ndog,perro\ncat,gato", "dog=perro|cat=gato");
    addCase("header twice", "word,meaning\ncrane,a bird\nword,meaning\nslate,a rock", withMeanings);
    addCase("quotes", "\"crane\", \"a \"\"tall\"\",\r\nbird\"\nslate,a rock", "crane=a \"tall\", bird|slate=a rock");
    addCase("stray quote", "crane,\"a bird\nslate,a \"grey\" rock",
            "crane=\"a bird|"
            "slate=a \"grey\" rock");
    addCase("unquoted comma", "crane,a tall, grey bird\nslate,a rock", "crane=a tall, grey bird|slate=a rock");
    addCase("commas in cells", "crane;tall, grey\nslate;hard, grey", "crane=tall, grey|slate=hard, grey");
    addCase("semicolons in cells", "crane,bird; hoist\nslate,rock; list", "crane=bird; hoist|slate=rock; list");
    addCase("markdown", "| Word | Meaning |\n|---|---|\n| crane | a bird |\n| slate | a rock |", withMeanings);
    addCase("control character", "crane,a\033bird", "crane=a\uFFFDbird");
    addCase("text stays text", "crane,<b>%1</b> a&b '; --", "crane=<b>%1</b> a&b '; --");
    addCase("capitals mark a table", "Beast,Home,Food\ncrane,marsh,fish\ncamel,desert,hay\notter,river,crab",
            "beast=Home|crane=marsh|camel=desert|otter=river");
    addCase("a column of kinds", "dog,perro,noun\ncat,gato,noun\nfox,zorro,noun", "dog=perro|cat=gato|fox=zorro");
    addCase("two columns", "dog\tperro\ncat\tgato", "dog=perro|cat=gato");
}

void addWorksheets()
{
    const char *const sixWords = "crane|slate|audio|boost|spoon|otter";
    addCase("grid", "crane\tslate\taudio\nboost\tspoon\totter", sixWords);
    addCase("grid with commas", "crane, slate, audio\nboost, spoon, otter", sixWords);
    addCase("grid with gaps", "crane,slate,audio,boost\nspoon,otter,,", sixWords);
    addCase("numbered cells", "1.\tcrane\t4.\tslate\n2.\taudio\t5.\tboost\n3.\tspoon\t6.\totter", sixWords);
    addCase("numbered columns", "Week 3\n1) crane    3) slate\n2) audio", threeWords);
    addCase("numbered line", "1. crane 2. ice cream, 3. slate (4) audio", threeWords);
    addCase("numbered senses", "1. crane - 1. a bird 2. a hoist", "crane=1. a bird 2. a hoist");
    addCase("lead-in", "Spelling words: crane, slate, audio", threeWords);
    addCase("lead-in of one word", "Mixed: crane, slate, audio", threeWords);
    addCase("lead-ins", "Week 1: crane, slate, audio\nWeek 2: boost, spoon, otter", sixWords);
    addCase("sentence", "This week: crane, slate, food chain, and audio.", threeWords);
    addCase("synonyms", "big: huge, vast, large\nsad: low, glum, blue", "big=huge, vast, large|sad=low, glum, blue");
    addCase("hyphens", "crane- a bird\nx-ray- a picture\nslate -a rock", withMeanings);
    addCase("brackets", "crane (n.) - a bird\nslate (n.): a rock", "crane=(n.) a bird|slate=(n.) a rock");
}

void addJson()
{
    addCase("array", R"(["crane", "sl\u0061te", 7, null, "audio"])", threeWords);
    addCase("escaped letters", R"(["a\u00f1o", "ano"])", "año|ano");
    addCase("from a program", "// mine\nconst words = ['crane', 'slate',\n 'audio',];", threeWords);
    addCase("code block", "```json\n[\"crane\", \"slate\", \"audio\"]\n```", threeWords);
    addCase("wrapped arrays", R"({"name": "mine", "b": ["crane", "slate"], "a": ["audio"]})", threeWords);
    addCase("groups", R"([{"topic": "all", "words": ["crane", "slate", "audio"]}])", threeWords);
    addCase("objects", R"([{"id": 1, "clue": "a bird", "word": "crane"}, {"word": "slate", "clue": ["a rock"]}])",
            withMeanings);
    addCase("lines", "{\"w\": \"crane\", \"m\": \"a bird\"}\n{\"w\": \"slate\", \"m\": \"a rock\"}", withMeanings);
    addCase("pairs", R"([["word", "meaning"], ["crane", "a bird"], ["slate", "a rock"]])", withMeanings);
    addCase("dictionary", R"({"crane": "a bird", "slate": "a rock"})", withMeanings);
    addCase("set", R"({"word": 1, "crane": 1})", "word|crane");
    addCase("keyed", R"({"crane": {"meaning": "a bird"}, "slate": {"meaning": "a rock"}})", withMeanings);
}

} // namespace

class FormatsTest : public QObject
{
    Q_OBJECT
private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        addPlainLists();
        addTables();
        addWorksheets();
        addJson();
    }
    void reads()
    {
        QFETCH(QByteArray, text);
        QTEST(outline(readBytes(text)), "expected");
    }

    void reportsWhatItSkipped()
    {
        const auto report =
            std::get<WordList>(readBytes("Week 3\nword,meaning\ncrane,\"a\nbird\"\n# note\n\ncrane,a bird\n"
                                         "x,short\nit's,no\nabcdefghijklmnop,long\n,lost\n"))
                .report;
        QStringList examples;
        for (const SkippedEntry &entry : report.firstSkipped)
            examples += QString::number(entry.line) + ' ' + entry.text + ": " + describe(entry.reason);
        QCOMPARE(examples,
                 QStringList({"1 Week 3: Title or header", "2 word, meaning: Title or header", "5 # note: Comment",
                              "7 crane: Repeated", "8 x: Too short", "9 it's: Not letters alone",
                              "10 abcdefghijklmnop: Too long", "11 lost: Not letters alone"}));
        QCOMPARE(report.skippedCount(), 8);
        QCOMPARE(report.columns, QStringList({"word", "meaning"}));
        QVERIFY(report.used == (ReadOptions{.encoding = "UTF-8",
                                            .language = "en",
                                            .separator = "comma",
                                            .header = true,
                                            .column = 0,
                                            .meaningColumn = 1}));
    }

    void countsWhatASentenceHasBesideWords()
    {
        const auto report = std::get<WordList>(readBytes("This week: crane, slate, food chain, and audio.")).report;
        QCOMPARE(report.skipped.value(SkipReason::Heading), 1);
        QCOMPARE(report.skipped.value(SkipReason::NotLetters), 1);
        QCOMPARE(report.skippedCount(), 2);
    }

    void countsAllButShowsFew()
    {
        const auto report = std::get<WordList>(readBytes(QByteArray("crane\n").repeated(2000))).report;
        QCOMPARE(report.skipped.value(SkipReason::Repeat), 1999);
        QCOMPARE(report.firstSkipped.size(), classroomSize);
        QVERIFY(!report.used.column && !report.used.header && report.columns.isEmpty());
    }

    void obeysCorrections()
    {
        const QByteArray table = "word,palabra\ndog,perro\nyear,año\n";
        QCOMPARE(outline(readBytes(table, {.header = false})), "word=palabra|dog=perro|year=año");
        QCOMPARE(outline(readBytes(table, {.column = 1})), "perro=dog|año=year");
        QCOMPARE(outline(readBytes("dog,perro,chien\ncat,gato,\nfox,zorro,renard", {.column = 0})),
                 "dog=perro|cat=gato|fox=zorro");
        QCOMPARE(outline(readBytes("animals\ncrane\n", {.header = true})), "crane");
        QCOMPARE(outline(readBytes("año\nano\n")), "año|ano");
        QCOMPARE(outline(readBytes("año\nano\n", {.language = "en"})), "año");
    }

    void readsTheSameWithTheOptionsThatItReported()
    {
        for (const char *text : {"Title\n\ncrane,a bird\nslate,a rock", "crane - a bird\nslate - a rock", "crane,slate",
                                 R"([{"id": 1, "word": "crane"}, {"id": 2, "word": "slate"}])"}) {
            const ReadResult first = readBytes(text);
            QCOMPARE(outline(readBytes(text, std::get<WordList>(first).report.used)), outline(first));
        }
    }
};

WORDLE_SUITE(FormatsTest)
#include "formats_test.moc"
