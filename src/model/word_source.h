#pragma once

#include "coach/coach.h"
#include "storage/settings.h"
#include "wordlist/word_list.h"

namespace wordle {

/// A player's own list as it was read. It never changes afterwards.
struct OwnList {
    KnownList description;
    WordList words;
    QString fingerprint;                       ///< The same for the same words, in any order and with any meanings.
    QString version;                           ///< The sizes and times of its files.
    std::optional<ReadProblem> guessesProblem; ///< The list then does without its file of further guesses.
    QString assumedEncoding;                   ///< Of either file, if it is not Unicode and none was chosen.
    bool isAssigned = false;                   ///< Its words must not show through the coach.
};

/// The words that a game is played with: its possible secrets, and what else may be guessed. It is cheap to copy.
class WordSource
{
public:
    /// The built-in list. It has no words in a language that we ship none for.
    explicit WordSource(const QString &language = {}) : m_language(&languageFor(language)) {}
    WordSource(std::shared_ptr<const OwnList> own, bool lenient);
    /// Stands in for a list that cannot be read. It accepts any guess.
    WordSource(const QString &language, ReadProblem problem) : m_language(&languageFor(language)), m_problem(problem) {}

    [[nodiscard]] bool isBuiltin() const { return !m_own; }
    /// Null for a built-in list.
    [[nodiscard]] const OwnList *own() const { return m_own.get(); }
    [[nodiscard]] QString path() const { return m_own ? m_own->description.path : QString(); }
    [[nodiscard]] std::optional<ReadProblem> problem() const { return m_problem; }
    [[nodiscard]] const Language &language() const { return *m_language; }

    /// Holds the secrets of this length, and perhaps others.
    [[nodiscard]] DictionaryPtr secrets(int length) const;
    /// The third of the built-in secrets that a child is likeliest to know. Of a player's own list, all of them.
    [[nodiscard]] DictionaryPtr familiarSecrets(int length) const;
    [[nodiscard]] QMap<int, int> countsByLength() const { return secrets(anyLength)->countsByLength(); }
    [[nodiscard]] bool hasSecrets(int length) const;
    /// Whether the coach has answers of this length to work with.
    [[nodiscard]] bool suitsCoach(int length) const { return !m_problem && !isAssigned() && hasSecrets(length); }
    /// The letters that a keyboard needs beyond the language's alphabet.
    [[nodiscard]] QList<Letter> letters() const;

    /// A lenient list also takes the built-in words as guesses, or any guess where there are none.
    [[nodiscard]] bool isLenient() const { return m_lenient; }
    void setLenient(bool lenient) { m_lenient = lenient || isBuiltin(); }
    [[nodiscard]] bool hasBuiltinWords(int length) const;
    [[nodiscard]] bool contains(const Word &word) const;
    [[nodiscard]] bool accepts(const Word &guess) const;

    [[nodiscard]] QString meaning(const Word &word) const;
    /// The spelling that the meaning belongs to. It is empty where the meaning names its own word.
    [[nodiscard]] QString headword(const Word &word) const;
    [[nodiscard]] CoachBrief briefFor(int length, int attempts, Rule rule) const;
    /// A game played elsewhere has secrets of its own, so every likely word is one of its answers.
    [[nodiscard]] CoachBrief briefFor(const Game &game) const;

private:
    [[nodiscard]] bool isAssigned() const { return m_own && m_own->isAssigned; }

    [[nodiscard]] QList<DictionaryPtr> ownGuesses() const;
    [[nodiscard]] QList<DictionaryPtr> guesses(int length) const;

    const Language *m_language;
    std::shared_ptr<const OwnList> m_own;
    bool m_lenient = true;
    std::optional<ReadProblem> m_problem;
};

} // namespace wordle
