#include "model/dealer.h"

#include "core/daily.h"

#include <QUuid>

namespace wordle {

void Dealer::reset()
{
    m_picker.reset();
    m_seededGame = 0;
    m_deck.reset();
}

QList<int> Dealer::unplayed(const WordSource &words, int length) const
{
    const DictionaryPtr secrets = words.secrets(length);
    QList<int> places = secrets->places(length);
    const Category category{false, words.language().tag, words.path(), length};
    QSet<int> played;
    for (const QString &secret : m_history.recentSecrets(category, int(places.size())))
        if (const auto place = secrets->find(toWord(secret, words.language())))
            played += *place;
    places.removeIf([&](int place) { return played.contains(place); });
    return places;
}

int Dealer::draw(const WordSource &words, int length)
{
    if (!m_deck)
        m_deck = unplayed(words, length);
    if (m_deck->isEmpty())
        m_deck = words.secrets(length)->places(length);
    std::swap((*m_deck)[m_chance.bounded(int(m_deck->size()))], m_deck->last());
    return m_deck->takeLast();
}

GameRecord Dealer::deal(const WordSource &words, const PlayOptions &options)
{
    const DictionaryPtr secrets = words.secrets(options.length);
    int place = 0;
    if (options.seed == noSeed) {
        place = draw(words, options.length);
    } else {
        if (!m_picker)
            m_picker.emplace(options.seed);
        const QList<int> places = secrets->places(options.length);
        place = places[m_picker->pick(int(places.size()))];
        ++m_seededGame;
    }
    GameRecord record = dealChosen(GameKind::Practice, {secrets->spelling(place), words.language().tag,
                                                        options.attempts, options.rule, options.checked});
    record.meaning = secrets->meaning(place);
    record.listPath = words.path();
    record.seed = options.seed;
    record.seededGame = m_seededGame;
    return record;
}

GameRecord dealDaily(const WordSource &builtin, QDate date, Rule rule)
{
    const DictionaryPtr secrets = builtin.secrets(classicLength);
    const int place = dailyPlace(date, secrets->size());
    const QString &language = builtin.language().tag;
    return {.id = dailyId(language, date),
            .kind = GameKind::Daily,
            .puzzle = {secrets->spelling(place), language, classicAttempts, rule},
            .meaning = secrets->meaning(place),
            .dailyDate = date};
}

GameRecord dealChosen(GameKind kind, const Puzzle &puzzle)
{
    return {.id = QUuid::createUuid().toString(QUuid::WithoutBraces), .kind = kind, .puzzle = puzzle};
}

} // namespace wordle
