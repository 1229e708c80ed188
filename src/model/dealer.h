#pragma once

#include "model/options.h"
#include "model/word_source.h"
#include "storage/history.h"

#include <QRandomGenerator>

namespace wordle {

/// Chooses the words of practice games: by a seed's sequence, or at random without repeats.
class Dealer
{
public:
    Dealer(const History &history, quint32 randomSeed) : m_history(history), m_random(randomSeed) {}

    [[nodiscard]] const PlayOptions &options() const { return m_options; }
    void setOptions(const PlayOptions &options) { m_options = options; }
    /// A seed starts again at game 1. So it does by itself when the words differ from those dealt from last.
    void restart();
    /// Takes up a stored game's seed, so that the next game is the one after it. False if that seed does not deal
    /// that game from these words, as when the list has been edited.
    bool continueSeed(const GameRecord &record, const WordSource &words);

    /// A length that the list lacks becomes one that it has. With too few words for the boards, it deals one board.
    [[nodiscard]] GameRecord deal(const WordSource &words);
    [[nodiscard]] QString anyOf(const QStringList &words) { return words.at(m_random.bounded(words.size())); }
    [[nodiscard]] int anySeed() { return m_random.bounded(minSeed, maxSeed + 1); }

private:
    void useWords(const WordSource &words);
    [[nodiscard]] QList<int> draw(const WordSource &words, int boards);

    const History &m_history;
    QRandomGenerator m_random;
    PlayOptions m_options;
    std::weak_ptr<const Dictionary> m_secrets; ///< Those dealt from last.
    int m_seededGame = 0;
    QList<int> m_deck;          ///< The indices of the secrets that are yet to be drawn, in rising order.
    bool m_knowsPlayed = false; ///< Whether the words played in earlier launches have been taken out of the deck.
};

/// Whether the list has a word for each board, all of one length that the options allow.
[[nodiscard]] bool hasWordsForBoards(const WordSource &words, const PlayOptions &options);

/// The length at which a player's own list opens, given the one that was being played.
[[nodiscard]] int openingLength(const WordSource &words, int current);
[[nodiscard]] QSet<int> indicesOf(const QStringList &secrets, const Dictionary &list);

/// An unplayed game with a secret that a person chose.
[[nodiscard]] GameRecord dealChosen(Mode mode, const Puzzle &puzzle);
/// An empty board for a game that is played elsewhere.
[[nodiscard]] GameRecord dealSolver(const WordSource &words, const PlayOptions &options);

/// The first `guesses` of a game, with another secret that gives them the same colours.
[[nodiscard]] GameRecord dealDrill(const GameRecord &original, int guesses, const WordSource &words,
                                   const QString &secret);

/// An unplayed game with a board for each of these indices in the list's secrets for the options' length.
[[nodiscard]] GameRecord dealFrom(Mode mode, const WordSource &words, const QList<int> &indices,
                                  const PlayOptions &options);

} // namespace wordle
