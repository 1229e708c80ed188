#include "support/suite.h"
#include "wordlist/reading.h"

#include <QTemporaryDir>

using namespace wordle;
using namespace wordle::test;

namespace {

/// The outline, then " + " and the further guesses.
QString withGuesses(const ReadResult &result)
{
    QString text = outline(result);
    if (const auto *list = std::get_if<WordList>(&result))
        for (const DictionaryPtr &guesses : list->guesses)
            text += " + " + outline(WordList{guesses});
    return text;
}

} // namespace

class VocabularyTest : public QObject
{
    Q_OBJECT
private slots:
    void readsSamples_data()
    {
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *name, const char *words) { QTest::newRow(name) << QString(words); };
        const char *const cards =
            "garden=a place for plants|window=glass in a wall|pencil=a tool for writing|bridge=a way over water";
        add("articles-de.txt", "hund|katze|pferd|blume|tisch");
        add("articles-de.csv", "hund=dog|katze=cat|pferd=horse|blume=flower");
        add("articles-fr.txt", "chien=dog|fleur=flower|arbre=tree|table=table|rouge=red");
        add("to-verbs.txt", "climb|whisper|wander|gather");
        add("brackets-slashes.txt", "garden|quick|colour|climb|ouvrir|window");
        add("pos-level.txt", "garden|climb|gentle|window");
        add("pos-as-meaning.tsv", "garden|climb|gentle|softly");
        add("headword.csv", "garden|climb|gentle");
        add("singular-header.csv", "leise=quietly|morgen=morning|abend=evening|schnell=fast|laut=loud|mai=May");
        add("anki-guid.txt", cards);
        add("anki-html.txt", cards);
        add("quizlet-semicolon.txt", cards);
        add("answers-allowed.json", "house|plant|river + aahed|zoeae|xylyl|crwth");
        add("array-export.js.txt", "house|plant|river");
        add("two-arrays.js.txt", "house|plant + xylyl");
        add("object-export.ts.txt", "house|plant + xylyl");
        add("looks-like-code.txt", "list=[1, 2, 3]|tuple=a fixed sequence|float=a number with a point");
        add("flags.dic", "tisch|stuhl");
        add("names.txt", "keith|ascii|paris|house|plant|river|stone|cloud|bread");
    }
    void readsSamples()
    {
        const QString name = QTest::currentDataTag();
        const ReadResult result = readPath(samplePath(name));
        QTEST(withGuesses(result), "expected");
        QVERIFY(!std::get<WordList>(result).isDoubtful());
        if (name.count('.') == 2) {
            const QTemporaryDir folder;
            QVERIFY(QFile::copy(samplePath(name), folder.filePath(name.chopped(4))));
            QTEST(withGuesses(readPath(folder.filePath(name.chopped(4)))), "expected");
        }
    }

    void reads_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *name, const char *text, const char *words) {
            QTest::newRow(name) << QByteArray(text) << QString(words);
        };
        add("curly apostrophe", "l’arbre\nla fleur\nl' eau", "arbre|fleur|eau");
        add("plural endings", "der Hund, -e\ndie Katze, -n\nder Lehrer, -", "hund|katze|lehrer");
        add("plurals in full",
            "Wort;Bedeutung\nder Apfel, die Äpfel;apple\ndie Tür, die Türen;door\nder Hund, die Katze;pets",
            "apfel=apple|tür=door");
        add("both genders", "la cocina - kitchen\nel/la vecino/a - neighbour", "cocina=kitchen|vecino=neighbour");
        add("two articles", "der/die Lehrer\nder Arzt / die Ärztin", "lehrer|arzt");
        add("phrases", "to climb\nto give up\nice cream\nthe United Nations\n(to) wander", "climb|wander");
        add("entries side by side", "to climb, to wander, to gather", "climb|wander|gather");
        add("numbered entries", "1. der Hund 2. die Katze 3. das Pferd", "hund|katze|pferd");
        add("several parts of speech", "about prep., adv. A1\nclimb v./n. B1+", "about|climb");
        add("parts of speech in full", "garden noun\nclimb verb\ngentle adjective", "garden|climb|gentle");
        add("grammar, then a meaning", "garden n. - a place\ngentle adj. - kind", "garden=a place|gentle=kind");
        add("meaning in brackets", "crane (a bird)\nslate (a rock)", "crane=(a bird)|slate=(a rock)");
        add("title like an entry", "The Farm\nhorse\nsheep\ngoose", "horse|sheep|goose");
        add("titles with notes", "Animals (easy)\nhorse\nsheep\nFruit (week 2)\napple\nlemon",
            "horse|sheep|apple|lemon");
        add("cloze", "{{c1::garden::place}}\n<i>caf&#233;</i>", "garden|café");
        add("Anki's named columns", "#separator:Semicolon\n#html:false\n#columns:Meaning;Word\n<very> small;dwarf",
            "dwarf=<very> small");
        add("Quizlet with tabs", "crane\ta bird; a hoist;slate\ta rock", "crane=a bird; a hoist|slate=a rock");
        add("Quizlet with dashes", "crane - a bird;slate - a rock", "crane=a bird|slate=a rock");
        add("Python", "\"\"\"It's mine.\"\"\"\nimport os\n\nWORDS = ('crane', 'slate')  # 'no'\nprint('done')",
            "crane|slate");
        add("a Python set", "words = {'crane', 'slate'}", "crane|slate");
        add("TypeScript", "import { a } from 'lib';\nexport const WORDS: string[] = ['crane', `slate`] as const;",
            "crane|slate");
        add("code after the words", "const w = new Set(['crane']);\nconst s = load('state'), t = w['size'];", "crane");
        add("objects in a script", "let w = [{word: 'crane', n: 1, meaning: 'it\\'s tall'}, {word: 'slate'}]",
            "crane=it's tall|slate");
        add("JSON with a last comma", R"({"crane": 1, "slate": 2,})", "crane|slate");
        add("guesses first", R"({"words": ["xylyl"], "solutions": ["house"]})", "house + xylyl");
        add("guesses alone", R"({"validGuesses": ["xylyl"]})", "xylyl");
        add("bare guesses beside records", R"({"answers": [{"word": "house", "clue": "a home"}], "valid": ["xylyl"]})",
            "house=a home + xylyl");
        add("records of guesses first",
            R"({"valid": [{"word": "xylyl", "n": 1}], "answers": [{"word": "house", "n": 2}]})", "house + xylyl");
        add("allow inside a name", R"({"Halloween": ["ghost"], "Christmas": ["holly"]})", "ghost|holly");
        add("solution inside a name", R"({"Resolutions": ["sleep"], "Wishes": ["peace"]})", "sleep|peace");
        add("names in camel case", R"({"dailySolutions": ["house"], "words": ["xylyl"]})", "house + xylyl");
        add("arrays by length", R"({"answers": {"4": ["lamp"], "5": ["house"]}, "allowed": {"5": ["xylyl"]}})",
            "lamp|house + xylyl");
        add("arrays by topic", R"({"animals": ["horse"], "fruit": ["apple"]})", "horse|apple");
        add("dictionary with a remark", "2 # by us\n\ta note\ncrane\nslate/S", "crane|slate");
        add("dictionary with old line ends", "3\rcrane/S\rslate/M\r\naudio\r", "crane|slate|audio");
        add("a year and a slash", "2024\ncrane - a bird/hoist\nslate - a rock", "crane=a bird/hoist|slate=a rock");
        add("a year above a table", "2024\nword,meaning\ncrane,bird/hoist\nslate,rock", "crane=bird/hoist|slate=rock");
    }
    void reads()
    {
        QFETCH(QByteArray, text);
        QTEST(withGuesses(readBytes(text)), "expected");
    }

    void keepsTheEntryAsWritten()
    {
        const DictionaryPtr list =
            std::get<WordList>(readBytes("1. der Hund,dog\n<b>Katze</b>,cat\ndas Pferd (n.),")).dictionary;
        QCOMPARE(list->language().tag, "de");
        QCOMPARE((QStringList{list->entry(0), list->entry(1), list->entry(2)}),
                 (QStringList{"der Hund", "Katze", "das Pferd (n.)"}));
        QCOMPARE(outline(WordList{list}), "hund=dog|katze=cat|pferd");
    }

    void aRareArticleIsPartOfAPhrase()
    {
        QByteArray text = "a priori\n";
        for (char letter = 'a'; letter <= 'z'; ++letter)
            text += QByteArray("cran") + letter + '\n';
        const WordList list = std::get<WordList>(readBytes(text));
        QCOMPARE(list.dictionary->size(), 26);
        QCOMPARE(list.report.firstSkipped.value(0).text, "a priori");
    }

    void leavesOutNames()
    {
        QCOMPARE(withGuesses(readPath(samplePath("names.txt"), {.noNames = true})),
                 "house|plant|river|stone|cloud|bread + keith|ascii|paris");
        QCOMPARE(withGuesses(readBytes("Straße\nTür\nADAC\nlaufen\nBär", {.noNames = true})),
                 "straße|tür|laufen|bär + adac");
        QCOMPARE(withGuesses(readBytes("HOUSE\nPlant", {.noNames = true})), "house|plant");
        QCOMPARE(withGuesses(readBytes("Bill\nbill\nhouse", {.noNames = true})), "bill|house + bill");
    }

    void aDictionaryDeclaresItsEncoding()
    {
        const QTemporaryDir folder;
        const QMap<QString, QByteArray> files = {{"pl.aff", "SET ISO8859-2\n"}, {"pl.dic", "1\n\277\363\263\346\n"}};
        for (const auto &[name, bytes] : files.asKeyValueRange()) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) > 0);
        }
        const ReadResult result = readPath(folder.filePath("pl.dic"));
        QCOMPARE(outline(result), "żółć");
        QVERIFY(!std::get<WordList>(result).isDoubtful());
    }

    void aLearnersNotesKeepTheirMeanings()
    {
        const ReadOptions options{.header = true, .phrases = true};
        QCOMPARE(outline(readBytes("Spanish class - week 1\n¿dónde? - where?\nperro - dog\ngato - cat\n", options)),
                 "dónde=where?|perro=dog|gato=cat");
        QCOMPARE(outline(readBytes("Spelling word,What it means\nohm,a unit\nwire,a thread\n", {.phrases = true})),
                 "ohm=a unit|wire=a thread");
    }
};

WORDLE_SUITE(VocabularyTest)
#include "vocabulary_test.moc"
