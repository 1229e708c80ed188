#pragma once

#include "core/word.h"

#include <QHash>
#include <QMap>

#include <memory>
#include <optional>

namespace wordle {

/// Words in the order of their list. Words with the same tiles count once, with the first one's spelling and place.
class Dictionary
{
public:
    enum class Added : std::uint8_t { Yes, Repeat, NotLetters, TooShort, TooLong };

    explicit Dictionary(const Language &language) : m_language(&language) {}

    /// Takes text in any case and normal form.
    Added add(QStringView text, QStringView meaning = {});

    [[nodiscard]] const Language &language() const { return *m_language; }
    [[nodiscard]] int size() const { return int(m_spellings.size()); }
    [[nodiscard]] QString spelling(int place) const { return m_spellings[place]; }
    [[nodiscard]] Word word(int place) const { return toWord(spelling(place), language()); }
    [[nodiscard]] QString meaning(int place) const { return m_meanings.value(place); }

    [[nodiscard]] std::optional<int> find(const Word &word) const;

    /// The places of the words of a length, or of all words for `anyLength`.
    [[nodiscard]] QList<int> places(int length) const;
    [[nodiscard]] QMap<int, int> countsByLength() const { return m_counts; }

    /// Every letter that occurs, sorted.
    [[nodiscard]] QList<Letter> letters() const { return m_letters.keys(); }

private:
    const Language *m_language;
    QStringList m_spellings;
    QList<int> m_lengths;
    QHash<int, QString> m_meanings;
    QHash<QString, int> m_places;
    QMap<int, int> m_counts;
    QMap<Letter, bool> m_letters;
};

/// Shared between threads, so never changed once it is built.
using DictionaryPtr = std::shared_ptr<const Dictionary>;

} // namespace wordle
