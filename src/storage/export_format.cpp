#include "storage/export_format.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace wordle {
namespace {

constexpr const char *exportName = "wordle-history";
constexpr int maxOutlineBytes = 4 * maxImportGames + 1024;

/// A document with `{}` in the place of each game. Parsed whole, it would take many times its size in memory.
struct Outline {
    QByteArray json;
    QList<QByteArrayView> games;

    [[nodiscard]] bool isTooLarge() const { return json.size() > maxOutlineBytes || games.size() > maxImportGames; }
};

bool isJsonSpace(char sign)
{
    return sign == ' ' || sign == '\n' || sign == '\r' || sign == '\t';
}

/// The place after the string that starts at `place`, or after the one byte there.
qsizetype endOfToken(QByteArrayView bytes, qsizetype place)
{
    if (bytes[place] == '"')
        for (++place; place < bytes.size() && bytes[place] != '"'; ++place)
            place += bytes[place] == '\\';
    return std::min(place + 1, bytes.size());
}

int depthChange(char sign)
{
    return int(sign == '{' || sign == '[') - int(sign == '}' || sign == ']');
}

qsizetype endOfObject(QByteArrayView bytes, qsizetype place)
{
    int depth = 0;
    do {
        depth += depthChange(bytes[place]);
        place = endOfToken(bytes, place);
    } while (depth > 0 && place < bytes.size());
    return place;
}

// This only finds where things end. Whether they are JSON is for Qt's parser to say.
Outline outlineOf(QByteArrayView bytes)
{
    Outline outline;
    int depth = 0;
    for (qsizetype place = 0; place < bytes.size() && !outline.isTooLarge();) {
        const char sign = bytes[place];
        const bool isGame = sign == '{' && depth == 2;
        const qsizetype end = isGame ? endOfObject(bytes, place) : endOfToken(bytes, place);
        if (isGame) {
            outline.games += bytes.sliced(place, end - place);
            outline.json += "{}";
        } else if (!isJsonSpace(sign) || place == 0 || !isJsonSpace(bytes[place - 1])) {
            outline.json.append(bytes.sliced(place, std::min<qsizetype>(end - place, maxOutlineBytes)));
            depth += depthChange(sign);
        }
        place = end;
    }
    return outline;
}

bool holdsOnlyGames(const QJsonValue &value, const Outline &outline)
{
    const QJsonArray array = value.toArray();
    qsizetype objects = 0;
    for (const auto &element : array)
        objects += element.isObject();
    return value.isArray() && objects == array.size() && objects == outline.games.size();
}

} // namespace

QByteArray exportOpening()
{
    return R"({"format":")" + QByteArray(exportName) + R"(","version":)" + QByteArray::number(exportVersion) +
           R"(,"games":[)";
}

QByteArray exportClosing()
{
    return "\n]}\n";
}

std::variant<QList<QByteArrayView>, TransferProblem> splitExport(const QByteArray &bytes)
{
    const Outline outline = outlineOf(bytes);
    const bool named = outline.json.contains('"' + QByteArray(exportName) + '"');
    if (!named)
        return TransferProblem::NotAnExport;
    if (outline.isTooLarge())
        return TransferProblem::TooLarge;
    const QJsonDocument document = QJsonDocument::fromJson(outline.json);
    if (document.isNull())
        return TransferProblem::Damaged;
    if (document[u"format"].toString() != exportName)
        return TransferProblem::NotAnExport;
    if (document[u"version"].toDouble() > exportVersion)
        return TransferProblem::Newer;
    if (document[u"version"].toInt() != exportVersion || !holdsOnlyGames(document[u"games"], outline))
        return TransferProblem::Damaged;
    if (std::ranges::any_of(outline.games, [](QByteArrayView game) { return game.size() > maxGameBytes; }))
        return TransferProblem::TooLarge;
    return outline.games;
}

} // namespace wordle
