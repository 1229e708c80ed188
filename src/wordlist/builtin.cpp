#include "wordlist/builtin.h"

#include <QDir>
#include <QResource>
#include <QStringTokenizer>

#include <algorithm>

namespace wordle {
namespace {

constexpr QStringView likelyMark = u"*";

QString builtinText(const QString &tag, const QString &name)
{
    return QString::fromUtf8(QResource(":/words/" + tag + '/' + name + ".txt").uncompressedData());
}

/// Calls `visit` with the word on each of a file's lines, and with the note that may follow it after a tab.
void forEachLine(const QString &tag, const QString &name, const auto &visit)
{
    const QString text = builtinText(tag, name);
    for (const QStringView line : qTokenize(text, u'\n', Qt::SkipEmptyParts)) {
        const auto tab = line.indexOf(u'\t');
        visit(tab < 0 ? line : line.first(tab), tab < 0 ? QStringView() : line.sliced(tab + 1));
    }
}

/// Reads files whose notes are meanings.
DictionaryPtr readBuiltin(const QString &tag, const QStringList &names)
{
    auto dictionary = std::make_shared<Dictionary>(languageFor(tag));
    for (const QString &name : names)
        forEachLine(tag, name, [&](QStringView word, QStringView meaning) { dictionary->add(word, meaning); });
    return dictionary;
}

QStringList namesForLength(const QStringList &stems, int length)
{
    QStringList names;
    for (int each = minBuiltinLength; each <= maxBuiltinLength; ++each)
        for (const QString &stem : stems)
            if (length == anyLength || length == each)
                names += stem + '-' + QString::number(each);
    return names;
}

QStringList guessFiles(int length)
{
    return namesForLength({"guesses", "inflections"}, length);
}

QString meaningInList(const DictionaryPtr &list, const Word &word)
{
    const auto index = list->find(word);
    return index ? list->meaning(*index) : QString();
}

} // namespace

QStringList builtinLanguages()
{
    static const QStringList tags = [] {
        QStringList folders = QDir(":/words").entryList(QDir::Dirs, QDir::Unsorted);
        std::ranges::sort(folders, {}, [](const QString &tag) { return std::pair(languageFor(tag).rank, tag); });
        return folders;
    }();
    return tags;
}

bool isBuiltinLanguage(const QString &tag)
{
    static const QStringList tags = QDir(":/words").entryList(QDir::Dirs, QDir::Unsorted);
    return tags.contains(tag);
}

DictionaryPtr builtinSecrets(const QString &tag, int length)
{
    return readBuiltin(tag, namesForLength({"secrets"}, length));
}

DictionaryPtr builtinGuesses(const QString &tag, int length)
{
    auto dictionary = std::make_shared<Dictionary>(languageFor(tag));
    for (const QString &name : guessFiles(length))
        forEachLine(tag, name, [&](QStringView word, QStringView) { dictionary->add(word); });
    return dictionary;
}

DictionaryPtr builtinNeverHinted(const QString &tag)
{
    return readBuiltin(tag, {"never-hint"});
}

DictionaryPtr builtinLastResort(const QString &tag)
{
    return readBuiltin(tag, {"last-resort"});
}

DictionaryPtr builtinEveryday(const QString &tag, int length)
{
    auto dictionary = std::make_shared<Dictionary>(languageFor(tag));
    // A line gives a length, then how many of the first guesses and of the first inflections are everyday words.
    for (const QString &line : builtinText(tag, "everyday").split('\n', Qt::SkipEmptyParts)) {
        if (line.section(' ', 0, 0).toInt() != length)
            continue;
        for (int field = 1; const QString &name : guessFiles(length)) {
            int count = line.section(' ', field, field).toInt();
            forEachLine(tag, name, [&](QStringView word, QStringView) {
                if (count-- > 0)
                    dictionary->add(word);
            });
            ++field;
        }
    }
    return dictionary;
}

DictionaryPtr builtinLikely(const QString &tag, int length)
{
    auto dictionary = std::make_shared<Dictionary>(languageFor(tag));
    for (const QString &name : guessFiles(length)) {
        forEachLine(tag, name, [&](QStringView word, QStringView note) {
            if (note == likelyMark)
                dictionary->add(word);
        });
    }
    return dictionary;
}

QString builtinHeadword(const QString &tag, const Word &word)
{
    for (const DictionaryPtr &list : {builtinSecrets(tag, int(word.size())), readBuiltin(tag, {"look-up"})})
        if (const auto index = list->find(word); index && !list->meaning(*index).isEmpty())
            return list->meaning(*index).startsWith('=') ? QString() : list->spelling(*index);
    return {};
}

QString builtinMeaning(const QString &tag, const Word &word)
{
    const auto asSecret = [&](const Word &each) { return meaningInList(builtinSecrets(tag, int(each.size())), each); };
    if (QString meaning = asSecret(word); !meaning.isEmpty())
        return meaning;
    const DictionaryPtr others = readBuiltin(tag, {"look-up"});
    QString meaning = meaningInList(others, word);
    if (!meaning.startsWith('='))
        return meaning;
    const QString base = meaning.mid(1);
    const Word baseWord = toWord(base, others->language());
    meaning = asSecret(baseWord);
    if (meaning.isEmpty())
        meaning = meaningInList(others, baseWord);
    return meaning.isEmpty() ? QString() : base + ": " + meaning;
}

} // namespace wordle
