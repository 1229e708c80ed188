#include "storage/records.h"

#include "core/json_fields.h"
#include "core/obfuscate.h"

namespace wordle {
namespace {

constexpr quint32 storageVeilKey = 20260101;
constexpr qint64 latestTime = 253'402'300'800'000; // The end of the year 9999.

/// In the order of Help::Kind.
const QStringList &helpNames()
{
    static const QStringList names{"unknown", "hint", "meaning", "list"};
    return names;
}

QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QString veiledField(const QString &text)
{
    return QString::fromLatin1(veilText(text).toBase64());
}

QString unveiledField(const QString &field)
{
    return unveilText(QByteArray::fromBase64(field.toLatin1()));
}

/// Whether the text is small letters from a to z and `otherCharacters`, and nothing else.
bool isIdentifier(const QString &text, QStringView otherCharacters, int longest)
{
    return !text.isEmpty() && text.size() <= longest && std::ranges::all_of(text, [&](QChar character) {
        return (character >= u'a' && character <= u'z') || otherCharacters.contains(character);
    });
}

bool isId(const QString &text)
{
    return isIdentifier(text, u"-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ{}", 64);
}

/// A daily's id is its language, date and size, and no other game can take it: so a puzzle has one record.
bool hasValidId(const GameRecord &record)
{
    if (record.terms().countsFor == Tally::Dailies)
        return record.dailyDate.isValid() &&
               record.id == dailyId(record.puzzle().language, record.dailyDate, record.game.boardCount());
    return !record.dailyDate.isValid() && !record.id.startsWith("daily-") && isId(record.id);
}

bool hasValidSeries(const GameRecord &record)
{
    const Series &series = record.series;
    const auto isShort = [](const QString &name) { return name.size() <= maxStoredName; };
    if (!record.terms().inSeries)
        return series == Series{};
    return !series.id.isEmpty() && isShort(series.id) && isShort(series.retryOf) && isShort(series.listId) &&
           isShort(series.title) && series.planned >= 0 && series.round >= 0 && series.size >= 0 &&
           series.players.size() <= maxStoredPlayers && std::ranges::all_of(series.players, isShort);
}

bool isWithinLimits(const GameRecord &record)
{
    const auto isShort = [](const QString &guess) { return guess.size() <= maxStoredGuess; };
    return record.game.secrets().isEmpty() == record.terms().takesColours &&
           (record.game.boardCount() == 1 || !record.terms().inSeries) &&
           isIdentifier(record.puzzle().language, {}, 3) && record.meaning.size() <= maxStoredText &&
           record.listPath.size() <= maxStoredText &&
           std::ranges::all_of(record.game.guessTexts() + record.misfits, isShort) && record.playedAt >= -latestTime &&
           record.playedAt <= latestTime && record.seed >= 0 && record.seededGame >= 0 &&
           record.entry.size() <= maxStoredName && record.clue.size() <= maxStoredText;
}

std::optional<Mode> modeOf(const QString &kind, bool inSeries)
{
    for (const Mode mode : allModes())
        if (kind == QLatin1String(termsOf(mode).kind) && inSeries == termsOf(mode).inSeries)
            return mode;
    return std::nullopt;
}

QJsonArray helpToJson(const QList<Help> &help)
{
    QJsonArray array;
    for (const auto &[kind, afterGuesses, board] : help) {
        QJsonObject given{{"kind", helpNames()[kind]}, {"after", afterGuesses}};
        if (board > 0)
            given.insert(u"board", board);
        array += given;
    }
    return array;
}

QList<Help> helpIn(JsonFields &fields)
{
    QList<Help> help;
    for (const auto &value : fields.array(u"help")) {
        const QJsonObject given = value.toObject();
        const auto kind = helpNames().indexOf(given[u"kind"].toString());
        help += Help{kind < 0 ? Help::Unknown : Help::Kind(kind), given[u"after"].toInt(), given[u"board"].toInt()};
    }
    return fields.flag(u"hinted") && help.isEmpty() ? QList{Help()} : help;
}

/// A digit for each tile of each guess, in the order of Mark.
QJsonArray marksToJson(const Game &game)
{
    QJsonArray rows;
    for (const MarkedGuess &guess : game.guesses()) {
        QString digits;
        for (const Mark mark : guess.marks)
            digits += QString::number(int(mark));
        rows += digits;
    }
    return rows;
}

bool applyMarks(Game &game, const QStringList &rows)
{
    for (int row = 0; row < rows.size(); ++row) {
        Feedback marks;
        for (const QChar digit : rows[row])
            if (digit >= u'0' && digit <= u'2')
                marks += Mark(digit.digitValue());
        if (!game.setMarks(row, marks))
            return false;
    }
    return true;
}

} // namespace

StoredList StoredList::of(const QString &fingerprint, const Dictionary &dictionary)
{
    QJsonArray words;
    for (int index = 0; index < dictionary.size(); ++index)
        words += QJsonArray{dictionary.spelling(index), dictionary.meaning(index), dictionary.entry(index)};
    return {fingerprint, QJsonDocument(words).toJson(QJsonDocument::Compact)};
}

DictionaryPtr StoredList::read(const Language &language) const
{
    const auto dictionary = std::make_shared<Dictionary>(language);
    const QJsonArray all = QJsonDocument::fromJson(words).array();
    for (const auto &value : all) {
        const QJsonArray word = value.toArray();
        dictionary->add(word.at(0).toString(), word.at(1).toString().simplified(), word.at(2).toString().simplified());
    }
    return dictionary;
}

QByteArray toJson(const GameRecord &record)
{
    QJsonObject object;
    const auto put = [&](QStringView key, const auto &value) {
        if (value != std::remove_cvref_t<decltype(value)>{})
            object.insert(key, value);
    };
    const Puzzle &puzzle = record.puzzle();
    put(u"id", record.id);
    put(u"kind", QString(record.terms().kind));
    put(u"language", puzzle.language);
    put(u"attempts", puzzle.attempts);
    put(u"rule", ruleName(puzzle.rule));
    put(u"checked", puzzle.checked);
    if (record.game.isOver()) {
        put(u"secret", puzzle.secret);
        put(u"meaning", record.meaning);
        put(u"entry", record.entry);
    } else {
        put(u"veiled", veiledField(puzzle.secret + '\n' + record.meaning));
        put(u"veiledEntry", veiledField(record.entry));
    }
    put(u"guesses", QJsonArray::fromStringList(record.game.guessTexts()));
    put(u"misfits", QJsonArray::fromStringList(record.misfits));
    put(u"length", puzzle.length);
    put(u"marks", puzzle.secret.isEmpty() ? marksToJson(record.game) : QJsonArray());
    put(u"gaveUp", record.game.gaveUp());
    put(u"hinted", record.wasHelped());
    put(u"help", helpToJson(record.help));
    put(u"aids", QJsonArray::fromStringList(record.aids.names()));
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
    put(u"words", record.series.listId);
    put(u"planned", record.series.planned);
    put(u"title", record.series.title);
    put(u"allowsHints", record.series.allowsHints);
    put(u"listSeen", record.series.listSeen);
    if (record.review) {
        object.insert(u"skill", record.review->skill);
        object.insert(u"luck", record.review->luck);
    }
    return compact(object);
}

std::optional<GameRecord> gameFromJson(const QByteArray &json)
{
    JsonFields fields(json);
    const auto mode = modeOf(fields.text(u"kind"), !fields.text(u"series").isEmpty());
    const auto rule = parseRule(fields.text(u"rule"));
    if (!mode || !rule)
        return std::nullopt;

    Puzzle puzzle{fields.text(u"secret"),  fields.text(u"language"),     fields.number<int>(u"attempts"), *rule,
                  fields.flag(u"checked"), fields.number<int>(u"length")};
    GameRecord record{.id = fields.text(u"id"),
                      .mode = *mode,
                      .meaning = fields.text(u"meaning"),
                      .entry = fields.text(u"entry"),
                      .clue = fields.text(u"clue"),
                      .help = helpIn(fields),
                      .misfits = fields.texts(u"misfits"),
                      .aids = Aids::named(fields.texts(u"aids")),
                      .listPath = fields.text(u"list"),
                      .seed = fields.number<int>(u"seed"),
                      .seededGame = fields.number<int>(u"seededGame"),
                      .series = {fields.text(u"series"), fields.number<int>(u"round"), fields.number<int>(u"size"),
                                 fields.number<int>(u"shuffle"), fields.text(u"retryOf"), fields.texts(u"players"),
                                 fields.flag(u"ended"), fields.text(u"words"), fields.number<int>(u"planned"),
                                 fields.text(u"title"), fields.flag(u"allowsHints"), fields.flag(u"listSeen")},
                      .dailyDate = fields.date(u"dailyDate"),
                      .begunOn = fields.date(u"begunOn"),
                      .lastPlayedOn = fields.date(u"lastPlayedOn"),
                      .playedAt = fields.number<qint64>(u"playedAt")};
    if (const QString veiled = fields.text(u"veiled"); !veiled.isEmpty()) {
        const QString text = unveiledField(veiled);
        const auto end = text.indexOf('\n');
        if (end < 0)
            return std::nullopt;
        puzzle.secret = text.left(end);
        record.meaning = text.mid(end + 1);
        record.entry = unveiledField(fields.text(u"veiledEntry"));
    }

    // The length is checked first, since splitting a long run of accents into tiles is slow.
    const QStringList guesses = fields.texts(u"guesses");
    const auto isLong = [](const QString &guess) { return guess.size() > maxStoredGuess; };
    auto game = std::ranges::any_of(guesses, isLong) ? std::nullopt : Game::replay(puzzle, guesses);
    if (!game || !applyMarks(*game, fields.texts(u"marks")))
        return std::nullopt;
    record.game = *game;
    if (fields.flag(u"gaveUp"))
        record.game.giveUp();
    const ReviewScore score{fields.number<int>(u"skill"), fields.number<int>(u"luck")};
    if (record.game.isOver() && fields.has(u"skill"))
        record.review = score;
    const bool isValid = fields.areSound() && isWithinLimits(record) && hasValidId(record) && hasValidSeries(record);
    return isValid ? std::optional(record) : std::nullopt;
}

bool isStorable(const GameRecord &record)
{
    return gameFromJson(toJson(record)).has_value();
}

QByteArray toJson(const Totals &totals)
{
    const Statistics &figures = totals.figures;
    QJsonArray wins;
    for (const int count : figures.winsByGuesses)
        wins += count;
    return compact({{"language", totals.language},
                    {"broughtOn", totals.enteredOn.toString(Qt::ISODate)},
                    {"editedAt", totals.editedAt},
                    {"played", figures.played},
                    {"won", figures.won},
                    {"streak", figures.streak},
                    {"bestStreak", figures.bestStreak},
                    {"winsByGuesses", wins}});
}

std::optional<Totals> totalsFromJson(const QByteArray &json)
{
    JsonFields fields(json);
    const Totals totals{fields.text(u"language"),
                        fields.date(u"broughtOn"),
                        {fields.number<int>(u"played"), fields.number<int>(u"won"), fields.number<int>(u"streak"),
                         fields.number<int>(u"bestStreak"), fields.numbers(u"winsByGuesses")},
                        fields.number<qint64>(u"editedAt")};
    const bool isValid = fields.areSound() && totals.isValid() && totals.editedAt <= latestTime;
    return isValid ? std::optional(totals) : std::nullopt;
}

QByteArray toJson(const StoredList &list)
{
    return compact({{"fingerprint", list.fingerprint}, {"veiled", veiledField(QString::fromUtf8(list.words))}});
}

std::optional<StoredList> listFromJson(const QByteArray &json)
{
    JsonFields fields(json);
    const StoredList list{fields.text(u"fingerprint"), unveiledField(fields.text(u"veiled")).toUtf8()};
    return fields.areSound() && isId(list.fingerprint) ? std::optional(list) : std::nullopt;
}

QByteArray toJson(const PastedList &list)
{
    return compact({{"path", list.path}, {"veiled", veiledField(list.text)}});
}

std::optional<PastedList> pastedFromJson(const QByteArray &json)
{
    JsonFields fields(json);
    const PastedList list{fields.text(u"path"), unveiledField(fields.text(u"veiled"))};
    return fields.areSound() && !list.path.isEmpty() ? std::optional(list) : std::nullopt;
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

QByteArray veilText(const QString &text)
{
    return obfuscate(text.toUtf8(), storageVeilKey);
}

QString unveilText(const QByteArray &bytes)
{
    return QString::fromUtf8(obfuscate(bytes, storageVeilKey));
}

} // namespace wordle
