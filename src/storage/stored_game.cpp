#include "storage/stored_game.h"

#include "core/veil.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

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

bool isWithinLimits(const GameRecord &record)
{
    const auto isShort = [](const QString &guess) { return guess.size() <= maxStoredGuess; };
    return isName(record.puzzle.language, {}, 3) && record.meaning.size() <= maxStoredText &&
           record.listPath.size() <= maxStoredText && std::ranges::all_of(record.guesses, isShort) &&
           record.playedAt >= -latestTime && record.playedAt <= latestTime && record.seed >= 0 &&
           record.seededGame >= 0;
}

/// Reads an object's fields. One that is absent is empty, zero or false; one of the wrong type is remembered.
class JsonFields
{
public:
    explicit JsonFields(QJsonObject object) : m_object(std::move(object)) {}

    [[nodiscard]] bool areSound() const { return m_sound; }
    QString text(QStringView key) { return take(key, QJsonValue::String).toString(); }
    bool flag(QStringView key) { return take(key, QJsonValue::Bool).toBool(); }

    template <typename Integer>
    Integer number(QStringView key)
    {
        const QJsonValue value = take(key, QJsonValue::Double);
        const auto integer = Integer(value.toInteger());
        m_sound &= double(integer) == value.toDouble();
        return integer;
    }

    QDate date(QStringView key)
    {
        const QString written = text(key);
        const QDate date = QDate::fromString(written, Qt::ISODate);
        m_sound &= written.isEmpty() || (date.isValid() && written.size() == 10);
        return date;
    }

    QStringList texts(QStringView key)
    {
        QStringList texts;
        for (const auto &value : take(key, QJsonValue::Array).toArray())
            texts += value.toString();
        return texts;
    }

private:
    QJsonValue take(QStringView key, QJsonValue::Type type)
    {
        const QJsonValue value = m_object.value(key);
        m_sound &= value.isUndefined() || value.type() == type;
        return value;
    }

    QJsonObject m_object;
    bool m_sound = true;
};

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
    } else {
        put(u"veiled", QString::fromLatin1(veilText(record.puzzle.secret + '\n' + record.meaning).toBase64()));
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
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

std::optional<StoredGame> StoredGame::fromJson(const QByteArray &json)
{
    JsonFields fields(QJsonDocument::fromJson(json).object());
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
                      .playedAt = fields.number<qint64>(u"playedAt")};
    if (const QString veiled = fields.text(u"veiled"); !veiled.isEmpty()) {
        const QString text = unveilText(QByteArray::fromBase64(veiled.toLatin1()));
        const auto end = text.indexOf('\n');
        if (end < 0)
            return std::nullopt;
        record.puzzle.secret = text.left(end);
        record.meaning = text.mid(end + 1);
    }
    return fields.areSound() ? from(record) : std::nullopt;
}

QString kindName(GameKind kind)
{
    return kindNames().at(int(kind));
}

QByteArray veilText(const QString &text)
{
    return veil(text.toUtf8(), storageVeilKey);
}

QString unveilText(const QByteArray &bytes)
{
    return QString::fromUtf8(veil(bytes, storageVeilKey));
}

} // namespace wordle
