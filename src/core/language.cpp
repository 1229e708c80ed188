#include "core/language.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QResource>

#include <algorithm>
#include <limits>
#include <map>
#include <mutex>

namespace wordle {
namespace {

/// The tags of the language files, which are compiled into the program.
const QStringList &languageTags()
{
    // Not QDir: the core has no way to reach the disk.
    struct Folder : QResource {
        using QResource::children;
        using QResource::QResource;
    };
    static const QStringList tags = Folder(":/languages").children().replaceInStrings(".json", "");
    return tags;
}

Language readLanguage(const QString &tag)
{
    const QJsonObject file =
        QJsonDocument::fromJson(QResource(":/languages/" + tag + ".json").uncompressedData()).object();
    const auto texts = [&](QStringView field) { return file[field].toVariant().toStringList(); };
    const auto pairs = [&](QStringView field) {
        const QJsonObject object = file[field].toObject();
        QStringList joined;
        for (auto pair = object.begin(); pair != object.end(); ++pair)
            joined += pair.key() + pair.value().toString();
        return joined;
    };
    return {.tag = tag,
            .alphabet = file[u"alphabet"].toString(),
            .accented = file[u"accented"].toString(),
            .ignoresAccents = file[u"ignoresAccents"].toBool(),
            .keyboard = texts(u"keyboard").join(' '),
            .sameAs = pairs(u"sameAs"),
            .capitals = pairs(u"capitals"),
            .rare = file[u"rare"].toString(),
            .nativeSequences = texts(u"nativeSequences"),
            .articles = texts(u"articles"),
            .name = file[u"name"].toString(),
            .otherTags = texts(u"otherTags"),
            .digraphs = texts(u"digraphs"),
            .finalForms = pairs(u"finalForms"),
            .punctuated = texts(u"punctuated"),
            .splitsSyllables = file[u"splitsSyllables"].toBool(),
            .distinctiveSequences = texts(u"distinctiveSequences"),
            .commonWords = texts(u"commonWords").join(' '),
            .spelledOut = pairs(u"spelledOut"),
            .rank = file[u"rank"].toInt(std::numeric_limits<int>::max())};
}

/// A file is read when its language is first asked for, so that launching does not wait for all of them.
const Language &languageInFile(const QString &tag)
{
    static std::mutex mutex;
    static std::map<QString, Language> read;
    const std::scoped_lock lock(mutex);
    if (!read.contains(tag))
        read.emplace(tag, readLanguage(tag));
    return read.at(tag);
}

} // namespace

const QList<Language> &languages()
{
    static const QList<Language> all = [] {
        QList<Language> ranked;
        for (const QString &tag : languageTags())
            ranked += languageInFile(tag);
        std::ranges::sort(ranked, {}, [](const Language &language) { return std::pair(language.rank, language.tag); });
        return ranked;
    }();
    return all;
}

const Language &unknownLanguage()
{
    static const Language unknown{"und", "", "", false, ""};
    return unknown;
}

const Language &languageFor(const QString &tag)
{
    const QString primary = tag.toLower().replace('_', '-').section('-', 0, 0);
    if (primary.isEmpty() || primary == unknownLanguage().tag)
        return unknownLanguage();
    if (languageTags().contains(primary))
        return languageInFile(primary);
    for (const Language &language : languages())
        if (language.otherTags.contains(primary))
            return languageInFile(language.tag);
    return unknownLanguage();
}

} // namespace wordle
