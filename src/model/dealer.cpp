#include "model/dealer.h"

#include <QUuid>

namespace wordle {
namespace {

Aids aidsFor(const WordSource &words, const PlayOptions &options, qsizetype boards)
{
    Aids aids = boards == 1 ? options.aids : Aids();
    aids.familiar &= words.isBuiltin();
    return aids;
}

/// The secrets that games with these options are dealt from.
DictionaryPtr secretsFor(const WordSource &words, const PlayOptions &options)
{
    return options.aids.familiar && options.boards == 1 ? words.familiarSecrets(options.length)
                                                        : words.secrets(options.length);
}

/// The words that several boards are dealt from. With `anyLength`, `choice` picks a length that has enough of them,
/// each as often as it has words.
QList<int> poolFor(const Dictionary &secrets, int length, int boards, int choice)
{
    QMap<int, int> counts = secrets.countsByLength();
    counts.removeIf(
        [&](const auto &each) { return each.value() < boards || (length != anyLength && each.key() != length); });
    choice %= std::max(1, std::accumulate(counts.cbegin(), counts.cend(), 0));
    for (const auto &[each, count] : counts.asKeyValueRange()) {
        if (choice < count)
            return secrets.indices(each);
        choice -= count;
    }
    return {};
}

/// The indices of the secrets that a seed deals in its game of this number, counted from 1.
QList<int> seededIndices(const Dictionary &secrets, int length, int boards, int seed, int game)
{
    SeededPicker picker(seed);
    for (int earlier = 1; earlier < game; ++earlier)
        picker.next();
    if (boards == 1) {
        const QList<int> indices = secrets.indices(length);
        return indices.isEmpty() ? indices : QList{indices[picker.pick(int(indices.size()))]};
    }

    // Each size has an order of its own, so that it gives away no other game of the seed, and no daily.
    const QList<int> pool = poolFor(secrets, length, boards, picker.next());
    const std::vector<int> order = shuffledIndices(seed * 100 + boards * 10 + 1, int(pool.size()));
    QList<int> indices;
    for (int board = 0; board < boards && !pool.isEmpty(); ++board)
        indices += pool[order[((game - 1) * boards + board) % order.size()]];
    return indices;
}

QStringList spellingsAt(const Dictionary &secrets, const QList<int> &indices)
{
    QStringList spellings;
    for (const int index : indices)
        spellings += secrets.spelling(index);
    return spellings;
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
    const DictionaryPtr secrets = secretsFor(words, m_options);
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
        if (!words.hasSecrets(length))
            return false;
        const Dictionary &secrets = *secretsFor(words, {.length = length, .aids = record.aids});
        const auto indices = seededIndices(secrets, length, record.game.boardCount(), record.seed, record.seededGame);
        return spellingsAt(secrets, indices) == record.puzzle().secrets();
    });
    if (dealt == lengths.end())
        return false;
    m_options.seed = record.seed;
    m_options.length = *dealt;
    m_options.aids.familiar = record.aids.familiar;
    useWords(words);
    restart();
    m_seededGame = record.seededGame;
    return true;
}

QList<int> Dealer::draw(const WordSource &words, int boards)
{
    const DictionaryPtr secrets = secretsFor(words, m_options);
    const QList<int> all = secrets->indices(m_options.length);
    if (m_deck.isEmpty())
        m_deck = all;
    if (!m_knowsPlayed) {
        // While the history cannot be read, a word may come again. That does less harm than having no game.
        const Category category{false,
                                words.language().tag,
                                words.path(),
                                m_options.length,
                                0,
                                {boards, aidsFor(words, m_options, boards)}};
        if (const auto recent = m_history.recentSecrets(category, int(all.size()) / boards); !recent.failed()) {
            const QSet<int> played = indicesOf(recent.value(), *secrets);
            m_deck.removeIf([&](int index) { return played.contains(index); });
            m_knowsPlayed = true;
        }
    }
    if (m_deck.isEmpty())
        m_deck = all;
    const QList<int> pool =
        boards == 1 ? all : poolFor(*secrets, m_options.length, boards, m_random.bounded(int(all.size())));
    QList<int> drawn;
    while (drawn.size() < boards) {
        // The deck may have too few left of that length, and words that were played then fill the boards.
        QList<int> fresh;
        std::ranges::set_intersection(m_deck, pool, std::back_inserter(fresh));
        const QList<int> &from = fresh.isEmpty() ? pool : fresh;
        if (const int index = from[m_random.bounded(int(from.size()))]; !drawn.contains(index)) {
            drawn += index;
            m_deck.removeOne(index);
        }
    }
    return drawn;
}

GameRecord Dealer::deal(const WordSource &words)
{
    useWords(words);
    const int boards = hasWordsForBoards(words, m_options) ? m_options.boards : 1;
    if (m_options.seed == noSeed)
        return dealFrom(Mode::Practice, words, draw(words, boards), m_options);

    const QList<int> indices =
        seededIndices(*secretsFor(words, m_options), m_options.length, boards, m_options.seed, ++m_seededGame);
    GameRecord record = dealFrom(Mode::Practice, words, indices, m_options);
    record.seed = m_options.seed;
    record.seededGame = m_seededGame;
    return record;
}

bool hasWordsForBoards(const WordSource &words, const PlayOptions &options)
{
    return words.isBuiltin() || !poolFor(*words.secrets(anyLength), options.length, options.boards, 0).isEmpty();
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

GameRecord dealFrom(Mode mode, const WordSource &words, const QList<int> &indices, const PlayOptions &options)
{
    const DictionaryPtr secrets = secretsFor(words, options);
    Puzzle puzzle{spellingsAt(*secrets, indices).join(' '), words.language().tag, options.attempts, options.rule,
                  options.checked};
    if (indices.size() > 1) {
        puzzle.attempts = attemptsFor(int(indices.size()));
        puzzle.rule = Rule::Free;
    }
    QStringList meanings;
    QStringList entries;
    for (const int index : indices) {
        meanings += secrets->meaning(index);
        entries += secrets->entry(index);
    }
    GameRecord record = dealChosen(mode, puzzle);
    record.meaning = meanings.join('\n');
    record.entry = entries.join('\n');
    record.aids = aidsFor(words, options, indices.size());
    record.listPath = words.path();
    return record;
}

} // namespace wordle
