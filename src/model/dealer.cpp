#include "model/dealer.h"

#include "core/daily.h"

#include <QUuid>

#include <algorithm>

namespace wordle {
namespace {

/// The place of the secret that a seed deals in its game of this number, counted from 1.
int seededPlace(const WordSource &words, int length, int seed, int game)
{
    SeededPicker picker(seed);
    for (int earlier = 1; earlier < game; ++earlier)
        picker.next();
    const QList<int> places = words.secrets(length)->indices(length);
    return places[picker.pick(int(places.size()))];
}

} // namespace

void Dealer::use(const WordSource &words, int length)
{
    m_words = words;
    m_options.length = length;
    setOptions(m_options);
    m_seededGame = 0;
    m_deck.reset();
}

void Dealer::setOptions(const PlayOptions &options)
{
    m_options = options;
    if (!m_words.hasSecrets(options.length)) {
        const QMap<int, int> counts = m_words.countsByLength();
        m_options.length = m_words.isBuiltin() ? classicLength : std::ranges::max_element(counts).key();
    }
}

void Dealer::continueSeed(const GameRecord &record, const WordSource &words)
{
    constexpr int longestSitting = 1'000'000; // An imported game may claim any number.
    if (record.seed < minSeed || record.seed > maxSeed || record.seededGame > longestSitting)
        return;
    // A game does not say whether it was dealt among the words of its length or among all, so both are tried.
    for (const int length : {m_options.length, record.replay()->length(), anyLength}) {
        if (words.hasSecrets(length) && words.secrets(length)->size() > 0 &&
            words.secrets(length)->spelling(seededPlace(words, length, record.seed, record.seededGame)) ==
                record.puzzle.secret) {
            m_options.seed = record.seed;
            use(words, length);
            m_seededGame = record.seededGame;
            return;
        }
    }
}

QList<int> Dealer::unplayed() const
{
    const DictionaryPtr secrets = m_words.secrets(m_options.length);
    QList<int> places = secrets->indices(m_options.length);
    const Category category{false, m_words.language().tag, m_words.path(), m_options.length};
    const QSet<int> played = placesOfSecrets(m_history.recentSecrets(category, int(places.size())), *secrets);
    places.removeIf([&](int place) { return played.contains(place); });
    return places;
}

int Dealer::draw()
{
    if (!m_deck)
        m_deck = unplayed();
    if (m_deck->isEmpty())
        m_deck = m_words.secrets(m_options.length)->indices(m_options.length);
    std::swap((*m_deck)[m_chance.bounded(int(m_deck->size()))], m_deck->last());
    return m_deck->takeLast();
}

GameRecord Dealer::deal()
{
    if (m_options.seed == noSeed)
        return dealFrom(m_words, draw(), m_options);
    const int place = seededPlace(m_words, m_options.length, m_options.seed, ++m_seededGame);
    GameRecord record = dealFrom(m_words, place, m_options);
    record.seed = m_options.seed;
    record.seededGame = m_seededGame;
    return record;
}

QSet<int> placesOfSecrets(const QStringList &secrets, const Dictionary &list)
{
    QSet<int> places;
    for (const QString &secret : secrets)
        if (const auto place = list.find(toWord(secret, list.language())))
            places += *place;
    return places;
}

GameRecord dealFrom(const WordSource &words, int place, const PlayOptions &options)
{
    const DictionaryPtr secrets = words.secrets(options.length);
    GameRecord record = dealChosen(GameKind::Practice, {secrets->spelling(place), words.language().tag,
                                                        options.attempts, options.rule, options.checked});
    record.meaning = secrets->meaning(place);
    record.entry = secrets->entry(place);
    record.listPath = words.path();
    return record;
}

GameRecord dealDaily(const WordSource &builtin, QDate date, Rule rule)
{
    GameRecord record = dealFrom(builtin, dailyIndex(date, builtin.secrets(classicLength)->size()), {.rule = rule});
    record.id = dailyId(builtin.language().tag, date);
    record.kind = GameKind::Daily;
    record.dailyDate = date;
    return record;
}

GameRecord dealChosen(GameKind kind, const Puzzle &puzzle)
{
    return {.id = QUuid::createUuid().toString(QUuid::WithoutBraces), .kind = kind, .puzzle = puzzle};
}

} // namespace wordle
