#pragma once

#include "coach/coach.h"
#include "wordlist/word_list.h"

namespace wordle {

/// The words behind a game: a language's built-in list, or a player's own. Cheap to copy.
class WordSource
{
public:
    /// The built-in list. It has no words in a language that we ship none for.
    explicit WordSource(const QString &language = {});
    WordSource(QString path, WordList list);

    [[nodiscard]] bool isBuiltin() const { return m_path.isEmpty(); }
    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] const ReadReport &report() const { return m_own.report; }
    [[nodiscard]] const Language &language() const { return *m_language; }

    /// Holds the secrets of this length, and perhaps others.
    [[nodiscard]] DictionaryPtr secrets(int length) const;
    [[nodiscard]] QMap<int, int> countsByLength() const;
    [[nodiscard]] bool hasSecrets(int length) const;

    /// The letters that a keyboard needs beyond the language's alphabet.
    [[nodiscard]] QList<Letter> letters() const;

    /// A lenient list also takes the built-in words as guesses, or any guess where there are none.
    [[nodiscard]] bool isLenient() const { return m_lenient; }
    void setLenient(bool lenient) { m_lenient = lenient; }
    [[nodiscard]] bool hasBuiltinWords(int length) const;

    [[nodiscard]] bool contains(const Word &word) const;
    [[nodiscard]] bool accepts(const Word &guess) const;
    [[nodiscard]] QString meaning(const Word &word) const;

    [[nodiscard]] CoachBrief briefFor(const Game &game) const;

private:
    [[nodiscard]] QList<DictionaryPtr> guesses(int length) const;

    /// Built-in lists are read when first needed, one length at a time, and shared between copies.
    struct Builtins {
        QMap<int, DictionaryPtr> secrets;
        QMap<int, DictionaryPtr> guesses;
    };

    const Language *m_language;
    QString m_path;
    WordList m_own;
    bool m_lenient = false;
    std::shared_ptr<Builtins> m_builtins = std::make_shared<Builtins>();
};

} // namespace wordle
