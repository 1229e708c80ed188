#pragma once

#include "core/plain_letters.h"

#include <QHash>
#include <QMap>

#include <array>
#include <bitset>
#include <memory>
#include <optional>
#include <set>

namespace wordle {

/// Words in the order of their list. Words with the same tiles count once, with the first one's spelling and index.
class Dictionary
{
public:
    enum class Added : std::uint8_t { Yes, Repeat, NotLetters, TooShort, TooLong };

    explicit Dictionary(const Language &language) : m_language(&language) {}

    /// Takes text in any case and normal form. The meaning and the entry must each be one line.
    Added add(QStringView text, QStringView meaning = {}, QStringView entry = {});
    /// Joins another entry with the same tiles to a word: "der See / die See", "lake; sea". Returns whether it added
    /// anything.
    bool addHomograph(int index, const QString &meaning, const QString &entry);

    [[nodiscard]] const Language &language() const { return *m_language; }
    [[nodiscard]] int size() const { return int(m_lengths.size()); }
    [[nodiscard]] QString spelling(int index) const { return line(index, 0); }
    /// Points into the dictionary, for writing out a whole list.
    [[nodiscard]] QByteArrayView utf8Spelling(int index) const { return utf8Line(index, 0); }
    [[nodiscard]] Word word(int index) const;
    [[nodiscard]] QString meaning(int index) const;
    /// The word as its list wrote it, such as "der Hund" or "February". Empty if that is only the word.
    [[nodiscard]] QString entry(int index) const;

    [[nodiscard]] std::optional<int> find(const Word &word) const;

    /// The indices of the words of a length, or of all words for `anyLength`.
    [[nodiscard]] QList<int> indices(int length) const;
    [[nodiscard]] QMap<int, int> countsByLength() const;

    /// Every letter that occurs, sorted.
    [[nodiscard]] QList<Letter> letters() const;

private:
    Added addWord(QStringView text);
    Added addByFullRules(QStringView text);
    /// `tiles` is the word's `length` tiles, joined.
    Added insert(QStringView spelling, QStringView tiles, int length);
    void appendSpelling(QStringView spelling);
    void growIndex();
    /// The slot that holds this word, or the free one in which it belongs.
    [[nodiscard]] std::size_t slotOf(QStringView tiles, quint32 hash) const;
    /// A word's spelling is its line 0, its meaning line 1 and its entry line 2.
    [[nodiscard]] QByteArrayView utf8Line(int index, int number) const;
    [[nodiscard]] QString line(int index, int number) const { return QString::fromUtf8(utf8Line(index, number)); }

    const Language *m_language;
    PlainLetters m_plain;

    // A list may have millions of words, so none of them is an object of its own.
    QByteArray m_text;             ///< Each word's lines in UTF-8, without empty ones at the end.
    std::vector<quint32> m_ends;   ///< Where each word ends in the text.
    std::vector<quint8> m_lengths; ///< In tiles.
    std::vector<quint32> m_hashes; ///< Of the tiles.

    struct Homographs {
        QStringList meanings;
        QStringList entries;
    };
    QHash<int, Homographs> m_homographs; ///< By index. They are few, and take the place of the word's lines 1 and 2.

    // An open hash table, whose size is a power of two. A search reads only the tags until one matches, and they are
    // small enough to stay in the processor's cache.
    std::vector<quint8> m_slotTags = std::vector<quint8>(16); ///< A few bits of the hash; 0 in a free slot.
    std::vector<int> m_slotIndices = std::vector<int>(16);

    std::array<int, maxLength + 1> m_counts{};
    std::bitset<0x10000> m_plainTiles; ///< Bit N is set if UTF-16 unit N is a tile of a word that PlainLetters read.
    std::set<Letter> m_otherTiles;
};

/// Shared between threads, so never changed once it is built.
using DictionaryPtr = std::shared_ptr<const Dictionary>;

} // namespace wordle
