#include "fuzz/require.h"
#include "wordlist/word_list.h"
#include "wordlist/zipping.h"

using namespace wordle;
using test::require;

namespace {

constexpr qsizetype optionBytes = 8;

/// Most values of each byte leave its option to be worked out.
ReadOptions optionsFrom(const std::uint8_t *bytes)
{
    ReadOptions options;
    options.encoding = encodingNames().value(bytes[0] - 128);
    if (const int place = bytes[1] - 128; place >= 0 && place <= languages().size())
        options.language = place < languages().size() ? languages()[place].tag : "und";
    if (bytes[2] >= 240)
        options.column = bytes[2] - 242;
    if (bytes[3] >= 240)
        options.header = bytes[3] % 2 == 0;
    options.separator = (separatorNames() + QStringList{"/", "::"}).value(bytes[4] - 240);
    if (bytes[5] >= 240)
        options.meaningColumn = bytes[5] - 241;
    if (bytes[6] >= 250)
        options.sheet = bytes[6] - 250;
    options.noNames = bytes[6] % 4 == 3;
    options.phrases = bytes[6] % 8 >= 6;
    if (bytes[6] % 16 == 5)
        options.leftOut = options.broughtBack = {"crane", "word"};
    return options;
}

/// Changed bytes would fail a zip's checksum, so four values of the last byte put the input in an office file.
QByteArray fileFrom(const QByteArray &input, char kind)
{
    const QByteArrayList parts = input.split('\f');
    if (kind == 'X')
        return test::xlsxOf(parts.first(), parts.value(1), ZIP_CM_STORE);
    if (kind == 'D')
        return test::docxOf(input, ZIP_CM_STORE);
    if (kind == 'T')
        return test::odtOf(input, ZIP_CM_STORE);
    return kind == 'O' ? test::odsOf(input, ZIP_CM_STORE) : input;
}

void checkWords(const Dictionary &dictionary)
{
    require(dictionary.size() > 0, "a list has words");
    const QList<Letter> letters = dictionary.letters();
    for (int place = 0; place < dictionary.size(); ++place) {
        const QString spelling = dictionary.spelling(place);
        const Word word = dictionary.word(place);
        require(isPlayable(spelling, dictionary.language()), "a word can be a secret");
        require(spelling == toSpelling(spelling, dictionary.language()), "a spelling is in its final form");
        require(word == toWord(spelling, dictionary.language()), "the quick path agrees with the rules");
        require(dictionary.find(word) == place, "a word is found in its place");
        require(dictionary.countsByLength().contains(int(word.size())), "its length is counted");
        require(dictionary.meaning(place).size() <= 10 * (3 * maxMeaning + 3), "a meaning is short");
        require(dictionary.entry(place).size() <= 10 * maxMeaning, "an entry is short");
        for (const Letter &letter : word)
            require(letters.contains(letter), "each letter gets a key");
    }
}

} // namespace

/// The input is a list, then the bytes that choose the options.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    if (size < optionBytes)
        return 0;
    const QByteArray input(reinterpret_cast<const char *>(data), qsizetype(size) - optionBytes);
    const QByteArray bytes = fileFrom(input, char(data[size - 1]));
    Progress progress;
    const ReadResult result = readList(bytes, optionsFrom(data + input.size()), progress);
    if (const auto *list = std::get_if<WordList>(&result)) {
        checkWords(*list->dictionary);
        for (const DictionaryPtr &guesses : list->guesses)
            checkWords(*guesses);
        require(encodingNames().contains(list->report.used.encoding), "the encoding is one that can be chosen");
        for (const SkippedEntry &entry : list->report.firstSkipped)
            require(entry.line >= 1 && (entry.line <= bytes.size() || !list->report.sheets.isEmpty()) &&
                        entry.text.size() < 100,
                    "examples can be shown");
    }
    return 0;
}
