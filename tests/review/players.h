#pragma once

#include "coach/review.h"
#include "wordlist/builtin.h"

#include <QRegularExpression>
#include <QSet>

#include <random>

namespace wordle::test {

inline const CoachBrief &englishBrief()
{
    static const CoachBrief brief{.answers = builtinSecrets("en", classicLength),
                                  .likely = builtinLikely("en", classicLength),
                                  .guesses = {builtinGuesses("en", classicLength)},
                                  .everyday = builtinEveryday("en", classicLength),
                                  .neverHinted = builtinNeverHinted("en"),
                                  .threads = 1};
    return brief;
}

inline QStringList wordsOf(const DictionaryPtr &list)
{
    QStringList words;
    for (int index = 0; index < list->size(); ++index)
        words += list->word(index).join(QString());
    return words;
}

/// Words that keep to a few letters after their first. They are quick to search, and many of them look alike.
inline CoachBrief smallBrief()
{
    const auto few = [](const DictionaryPtr &list) {
        auto kept = std::make_shared<Dictionary>(list->language());
        for (const QString &word : wordsOf(list).filter(QRegularExpression("^(.[aelst]{4}|.ight|.atch|.o.er)$")))
            kept->add(word);
        return kept;
    };
    const CoachBrief &all = englishBrief();
    return {.answers = few(all.answers),
            .likely = few(all.likely),
            .guesses = {few(all.everyday)},
            .everyday = few(all.everyday),
            .threads = 1};
}

/// The colours of a guess as G, Y and a dot. It shares no code with the game, so that it can check the coach.
inline QString coloursOf(QString answer, const QString &guess)
{
    QString colours(guess.size(), '.');
    for (int at = 0; at < guess.size(); ++at) {
        if (guess[at] == answer[at]) {
            colours[at] = 'G';
            answer[at] = ' ';
        }
    }
    for (int at = 0; at < guess.size(); ++at) {
        if (const qsizetype found = answer.indexOf(guess[at]); colours[at] != 'G' && found >= 0) {
            colours[at] = 'Y';
            answer[found] = ' ';
        }
    }
    return colours;
}

/// The words that would have coloured the guesses as the answer did.
inline QStringList fitting(QStringList words, const QString &answer, const QStringList &guesses)
{
    for (const QString &guess : guesses)
        words.removeIf([&, seen = coloursOf(answer, guess)](const QString &w) { return coloursOf(w, guess) != seen; });
    return words;
}

/// Plays as people do: mostly a word that fits, and sometimes a clever test or one that overlooks a colour.
class Player
{
public:
    /// The percentages of guesses that are the coach's own, and that overlook a colour.
    struct Habits {
        unsigned clever = 0;
        unsigned careless = 0;
    };

    explicit Player(const CoachBrief &brief)
        : m_brief(brief), m_answers(wordsOf(brief.answers)), m_likely(wordsOf(brief.likely)),
          m_everyday(wordsOf(brief.everyday))
    {
    }

    /// It opens with any everyday word unless it is given one.
    Game play(unsigned seed, Habits habits, Rule rule, const QString &opener = {})
    {
        m_chance.seed(seed);
        m_brief.rule = rule;
        Game game({anyOf(m_answers), "en", classicAttempts, rule});
        game.play(toWord(opener.isEmpty() ? anyOf(m_everyday) : opener, game.language()));
        while (!game.isOver())
            game.play(toWord(nextGuess(game, habits), game.language()));
        return game;
    }

private:
    QString nextGuess(const Game &game, Habits habits)
    {
        const auto roll = unsigned(m_chance() % 100);
        if (Progress progress; roll < habits.clever)
            return hint(m_brief, game.guesses(), progress).guess;
        if (roll < habits.clever + habits.careless) {
            QStringList words = m_everyday;
            words.removeIf([&](const QString &word) {
                return overlooked(game, word) > 1 || game.guessTexts().contains(word) ||
                       game.refusalOf(toWord(word, game.language()));
            });
            if (!words.isEmpty())
                return anyOf(words);
        }
        // Of two words that come to mind, people play the one with more different letters.
        const QStringList words = fitting(m_likely, game.puzzle().secret, game.guessTexts());
        const auto variety = [](const QString &word) { return QSet<QChar>(word.begin(), word.end()).size(); };
        return std::ranges::max({anyOf(words), anyOf(words)}, {}, variety);
    }

    /// How many tiles would have had another colour if the word were the answer.
    static int overlooked(const Game &game, const QString &word)
    {
        int tiles = 0;
        for (const QString &guess : game.guessTexts()) {
            const QString seen = coloursOf(game.puzzle().secret, guess);
            const QString supposed = coloursOf(word, guess);
            for (int at = 0; at < guess.size(); ++at)
                tiles += int(seen[at] != supposed[at]);
        }
        return tiles;
    }

    QString anyOf(const QStringList &words) { return words[qsizetype(m_chance() % words.size())]; }

    CoachBrief m_brief;
    QStringList m_answers;
    QStringList m_likely;
    QStringList m_everyday;
    std::mt19937 m_chance;
};

} // namespace wordle::test
