#include "model/dealer.h"

#include <QUuid>

namespace wordle {
namespace {

/// The index of the secret that a seed deals in its game of this number, counted from 1.
int seededIndex(const WordSource &words, int length, int seed, int game)
{
    SeededPicker picker(seed);
    for (int earlier = 1; earlier < game; ++earlier)
        picker.next();
    const QList<int> indices = words.secrets(length)->indices(length);
    return indices[picker.pick(int(indices.size()))];
}

} // namespace

void Dealer::restart()
{
    m_seededGame = 0;
    m_deck.clear();
    m_knowsPlayed = false;
}

void Dealer::useWords(const WordSource &words)
{
    if (!words.hasSecrets(m_options.length)) {
        const QMap<int, int> counts = words.countsByLength();
        m_options.length = words.isBuiltin() ? classicLength : std::ranges::max_element(counts).key();
    }
    const DictionaryPtr secrets = words.secrets(m_options.length);
    if (std::exchange(m_secrets, secrets).lock() != secrets)
        restart();
}

bool Dealer::continueSeed(const GameRecord &record, const WordSource &words)
{
    constexpr int mostSeededGames = 1'000'000; // An imported game may claim any number.
    if (record.seed < minSeed || record.seed > maxSeed || record.seededGame < 1 || record.seededGame > mostSeededGames)
        return false;

    // A game does not say whether it was dealt among the words of its length or among all, so both are tried.
    const QList<int> lengths{m_options.length, record.game.length(), anyLength};
    const auto dealt = std::ranges::find_if(lengths, [&](int length) {
        return words.hasSecrets(length) && words.secrets(length)->size() > 0 &&
               words.secrets(length)->spelling(seededIndex(words, length, record.seed, record.seededGame)) ==
                   record.puzzle().secret;
    });
    if (dealt == lengths.end())
        return false;
    m_options.seed = record.seed;
    m_options.length = *dealt;
    useWords(words);
    restart();
    m_seededGame = record.seededGame;
    return true;
}

int Dealer::draw(const WordSource &words)
{
    const DictionaryPtr secrets = words.secrets(m_options.length);
    const QList<int> all = secrets->indices(m_options.length);
    if (m_deck.isEmpty())
        m_deck = all;
    if (!m_knowsPlayed) {
        // While the history cannot be read, a word may come again. That does less harm than having no game.
        const Category category{false, words.language().tag, words.path(), m_options.length};
        if (const auto recent = m_history.recentSecrets(category, int(all.size())); !recent.failed()) {
            const QSet<int> played = indicesOf(recent.value(), *secrets);
            m_deck.removeIf([&](int index) { return played.contains(index); });
            m_knowsPlayed = true;
        }
    }
    if (m_deck.isEmpty())
        m_deck = all;
    std::swap(m_deck[m_random.bounded(int(m_deck.size()))], m_deck.last());
    return m_deck.takeLast();
}

GameRecord Dealer::deal(const WordSource &words)
{
    useWords(words);
    if (m_options.seed == noSeed)
        return dealFrom(Mode::Practice, words, draw(words), m_options);

    const int index = seededIndex(words, m_options.length, m_options.seed, ++m_seededGame);
    GameRecord record = dealFrom(Mode::Practice, words, index, m_options);
    record.seed = m_options.seed;
    record.seededGame = m_seededGame;
    return record;
}

int openingLength(const WordSource &words, int current)
{
    constexpr int classList = 500;
    constexpr int dictionary = 10'000;
    constexpr int enoughToPlay = 100;
    const QMap<int, int> counts = words.countsByLength();
    const int size = words.secrets(anyLength)->size();
    const int length = current == anyLength ? classicLength : current;
    // "Any" suits a class's list; in a whole dictionary it would mostly draw very long words.
    const bool isThin = size < classList || (size < dictionary && counts.value(length) < enoughToPlay);
    if (counts.size() > 1 && isThin)
        return anyLength;
    return counts.contains(length) ? length : std::ranges::max_element(counts).key();
}

QSet<int> indicesOf(const QStringList &secrets, const Dictionary &list)
{
    QSet<int> indices;
    for (const QString &secret : secrets)
        if (const auto index = list.find(toWord(secret, list.language())))
            indices += *index;
    return indices;
}

GameRecord dealChosen(Mode mode, const Puzzle &puzzle)
{
    return {.id = QUuid::createUuid().toString(QUuid::WithoutBraces), .mode = mode, .game = Game(puzzle)};
}

GameRecord dealSolver(const WordSource &words, const PlayOptions &options)
{
    const QMap<int, int> counts = words.countsByLength();
    int length = counts.contains(options.length) ? options.length : classicLength;
    if (!counts.contains(length) && !counts.isEmpty())
        length = counts.firstKey();
    GameRecord record =
        dealChosen(Mode::Solver, {{}, words.language().tag, classicAttempts, options.rule, false, length});
    record.listPath = words.path();
    return record;
}

GameRecord dealDrill(const GameRecord &original, int guesses, const WordSource &words, const QString &secret)
{
    const Puzzle &before = original.puzzle();
    GameRecord record =
        dealChosen(Mode::Drill, {secret, before.language, original.game.attempts(), before.rule, before.checked});
    for (const MarkedGuess &guess : original.game.guesses().mid(0, guesses))
        record.game.play(guess.word);
    record.listPath = original.listPath;
    record.meaning = words.meaning(record.game.secret());
    return record;
}

GameRecord dealFrom(Mode mode, const WordSource &words, int index, const PlayOptions &options)
{
    const DictionaryPtr secrets = words.secrets(options.length);
    GameRecord record = dealChosen(
        mode, {secrets->spelling(index), words.language().tag, options.attempts, options.rule, options.checked});
    record.meaning = secrets->meaning(index);
    record.entry = secrets->entry(index);
    record.listPath = words.path();
    return record;
}

} // namespace wordle
