#include "wordlist/builtin.h"

#include <QResource>
#include <QStringTokenizer>

namespace wordle {
namespace {

DictionaryPtr readBuiltin(const QString &tag, const QStringList &names)
{
    auto dictionary = std::make_shared<Dictionary>(languageFor(tag));
    for (const QString &name : names) {
        const QString text = QString::fromUtf8(QResource(":/words/" + tag + '/' + name + ".txt").uncompressedData());
        for (const QStringView line : qTokenize(text, u'\n', Qt::SkipEmptyParts)) {
            const auto tab = line.indexOf(u'\t');
            dictionary->add(tab < 0 ? line : line.first(tab), tab < 0 ? QStringView() : line.sliced(tab + 1));
        }
    }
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

} // namespace

QStringList builtinLanguages()
{
    return {"en", "es"};
}

DictionaryPtr builtinSecrets(const QString &tag, int length)
{
    return readBuiltin(tag, namesForLength({"secrets"}, length));
}

DictionaryPtr builtinGuesses(const QString &tag, int length)
{
    return readBuiltin(tag, namesForLength({"guesses", "inflections"}, length));
}

DictionaryPtr builtinNeverHinted(const QString &tag)
{
    return readBuiltin(tag, {"never-hint"});
}

DictionaryPtr builtinEveryday(const QString &tag, int length)
{
    const auto linesOf = [&](const QString &name) {
        return QString::fromUtf8(QResource(":/words/" + tag + '/' + name + ".txt").uncompressedData()).split('\n');
    };
    auto everyday = std::make_shared<Dictionary>(languageFor(tag));
    for (const QString &line : linesOf("everyday"))
        if (line.section(' ', 0, 0) == QString::number(length))
            for (const QString &word :
                 linesOf("guesses-" + QString::number(length)).mid(0, line.section(' ', 1).toInt()))
                everyday->add(word);
    return everyday;
}

} // namespace wordle
