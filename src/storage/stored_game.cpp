#include "storage/stored_game.h"

#include "core/obfuscate.h"
#include "storage/json_fields.h"

#include <algorithm>

namespace wordle {
namespace {

constexpr quint32 storageVeilKey = 20260101;
constexpr qint64 latestTime = 253'402'300'800'000; // The end of the year 9999.

const QStringList &kindNames()
{
    static const QStringList names{"practice", "daily", "two-player", "code"};
    return names;
}

bool isName(const QString &text, QStringView signs, int longest)
{
    return !text.isEmpty() && text.size() <= longest && std::ranges::all_of(text, [&](QChar sign) {
        return (sign >= u'a' && sign <= u'z') || signs.contains(sign);
    });
}

/// A daily's id is its language and date, and no other game can take it: so a date has one record.
bool hasFittingId(const GameRecord &record)
{
    if (record.kind == GameKind::Daily)
        return record.dailyDate.isValid() && record.id == dailyId(record.puzzle.language, record.dailyDate);
    return !record.dailyDate.isValid() && !record.id.startsWith("daily-") &&
           isName(record.id, u"-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ{}", 64);
}

bool isSoundSeries(const Series &series)
{
    const auto isShort = [](const QString &name) { return name.size() <= maxStoredName; };
    if (series.id.isEmpty())
        return series == Series{};
    return isShort(series.id) && isShort(series.retryOf) && series.round >= 0 && series.size >= 0 &&
           series.players.size() <= maxStoredPlayers && std::ranges::all_of(series.players, isShort);
}

bool isWithinLimits(const GameRecord &record)
{
    const auto isShort = [](const QString &guess) { return guess.size() <= maxStoredGuess; };
    return isName(record.puzzle.language, {}, 3) && record.meaning.size() <= maxStoredText &&
           record.listPath.size() <= maxStoredText && std::ranges::all_of(record.guesses, isShort) &&
           record.playedAt >= -latestTime && record.playedAt <= latestTime && record.seed >= 0 &&
           record.seededGame >= 0 && record.entry.size() <= maxStoredName && record.clue.size() <= maxStoredText &&
           isSoundSeries(record.series);
}

QString veiledField(const QString &text)
{
    return QString::fromLatin1(veilText(text).toBase64());
}

QString unveiledField(const QString &field)
{
    return unveilText(QByteArray::fromBase64(field.toLatin1()));
}

} // namespace

std::optional<StoredGame> StoredGame::from(const GameRecord &record)
{
    const auto game = isWithinLimits(record) && hasFittingId(record) ? record.replay() : std::nullopt;
    if (!game)
        return std::nullopt;
    return StoredGame{record, game->outcome(), game->length()};
}

bool StoredGame::isOnTime() const
{
    return record.kind == GameKind::Daily && record.begunOn == record.dailyDate &&
           record.lastPlayedOn <= record.dailyDate.addDays(1);
}

QByteArray StoredGame::toJson() const
{
    QJsonObject object;
    const auto put = [&](QStringView key, const auto &value) {
        if (value != std::remove_cvref_t<decltype(value)>{})
            object.insert(key, value);
    };
    put(u"id", record.id);
    put(u"kind", kindName(record.kind));
    put(u"language", record.puzzle.language);
    put(u"attempts", record.puzzle.attempts);
    put(u"rule", ruleName(record.puzzle.rule));
    put(u"checked", record.puzzle.checked);
    if (isOver()) {
        put(u"secret", record.puzzle.secret);
        put(u"meaning", record.meaning);
        put(u"entry", record.entry);
    } else {
        put(u"veiled", veiledField(record.puzzle.secret + '\n' + record.meaning));
        put(u"veiledEntry", veiledField(record.entry));
    }
    put(u"guesses", QJsonArray::fromStringList(record.guesses));
    put(u"gaveUp", record.gaveUp);
    put(u"hinted", record.hinted);
    put(u"list", record.listPath);
    put(u"seed", record.seed);
    put(u"seededGame", record.seededGame);
    put(u"dailyDate", record.dailyDate.toString(Qt::ISODate));
    put(u"begunOn", record.begunOn.toString(Qt::ISODate));
    put(u"lastPlayedOn", record.lastPlayedOn.toString(Qt::ISODate));
    put(u"playedAt", record.playedAt);
    put(u"clue", record.clue);
    put(u"series", record.series.id);
    put(u"round", record.series.round);
    put(u"size", record.series.size);
    put(u"shuffle", record.series.shuffle);
    put(u"retryOf", record.series.retryOf);
    put(u"players", QJsonArray::fromStringList(record.series.players));
    put(u"ended", record.series.ended);
    if (review) {
        object.insert(u"skill", review->skill);
        object.insert(u"luck", review->luck);
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

std::optional<StoredGame> StoredGame::fromJson(const QByteArray &json)
{
    JsonFields fields(json);
    const auto kind = kindNames().indexOf(fields.text(u"kind"));
    const auto rule = parseRule(fields.text(u"rule"));
    if (kind < 0 || !rule)
        return std::nullopt;
    GameRecord record{.id = fields.text(u"id"),
                      .kind = GameKind(kind),
                      .puzzle = {fields.text(u"secret"), fields.text(u"language"), fields.number<int>(u"attempts"),
                                 *rule, fields.flag(u"checked")},
                      .meaning = fields.text(u"meaning"),
                      .guesses = fields.texts(u"guesses"),
                      .gaveUp = fields.flag(u"gaveUp"),
                      .hinted = fields.flag(u"hinted"),
                      .listPath = fields.text(u"list"),
                      .seed = fields.number<int>(u"seed"),
                      .seededGame = fields.number<int>(u"seededGame"),
                      .dailyDate = fields.date(u"dailyDate"),
                      .begunOn = fields.date(u"begunOn"),
                      .lastPlayedOn = fields.date(u"lastPlayedOn"),
                      .playedAt = fields.number<qint64>(u"playedAt"),
                      .entry = fields.text(u"entry"),
                      .clue = fields.text(u"clue"),
                      .series = {fields.text(u"series"), fields.number<int>(u"round"), fields.number<int>(u"size"),
                                 fields.number<int>(u"shuffle"), fields.text(u"retryOf"), fields.texts(u"players"),
                                 fields.flag(u"ended")}};
    const ReviewScore score{fields.number<int>(u"skill"), fields.number<int>(u"luck")};
    if (const QString veiled = fields.text(u"veiled"); !veiled.isEmpty()) {
        const QString text = unveiledField(veiled);
        const auto end = text.indexOf('\n');
        if (end < 0)
            return std::nullopt;
        record.puzzle.secret = text.left(end);
        record.meaning = text.mid(end + 1);
        record.entry = unveiledField(fields.text(u"veiledEntry"));
    }
    auto game = fields.areSound() ? from(record) : std::nullopt;
    if (game && game->isOver() && fields.has(u"skill"))
        game->review = score;
    return game;
}

GameRecord cutToLimits(GameRecord record)
{
    const auto cut = [](QString &text, int limit) {
        if (text.size() > limit)
            text.truncate(limit - text[limit].isLowSurrogate());
    };
    cut(record.meaning, maxStoredText);
    cut(record.clue, maxStoredText);
    cut(record.entry, maxStoredName);
    for (QString &name : record.series.players)
        cut(name, maxStoredName);
    return record;
}

QString kindName(GameKind kind)
{
    return kindNames().at(int(kind));
}

QByteArray veilText(const QString &text)
{
    return obfuscate(text.toUtf8(), storageVeilKey);
}

QString unveilText(const QByteArray &bytes)
{
    return QString::fromUtf8(obfuscate(bytes, storageVeilKey));
}

} // namespace wordle
