#pragma once

#include "core/spelled_out.h"

#include <optional>

namespace wordle {

/// The row that is being typed, as a board shows it. A blank is an empty letter.
struct TypedRow {
    enum State : std::uint8_t {
        None, ///< Nothing can be typed.
        Open,
        Repeat,  ///< It has been guessed already. Enter would still take it, and use up a try.
        Refused, ///< It is full, and Enter would refuse it.
    };
    State state = None;
    Word letters;
    std::optional<int> cursor; ///< Where the next letter goes, if the player has chosen a tile.
};

/// Edits the row that is being typed.
class Draft
{
public:
    Draft() = default;
    Draft(const Language &language, int length) : m_language(&language), m_length(length) {}

    /// Takes one code point. A mark, or the J of Dutch IJ, joins the letter before it. In a full row a letter fills
    /// the first blank, or else makes room by turning ae into ä and the like. `isWord` settles which pair is meant.
    void type(const QString &character, const WordTest &isWord);
    void addBlank();
    /// Takes the last letter away, or empties the position at the cursor.
    void erase();
    void clear() { *this = Draft(*m_language, m_length); }

    /// Sends the next letter to this position, counted from 0.
    void moveCursor(int position) { m_cursor = position; }
    /// Lets the next letter replace the one that was typed last.
    void moveCursorToLatest();
    [[nodiscard]] std::optional<int> cursor() const { return m_cursor; }

    [[nodiscard]] const Word &letters() const { return m_letters; }
    /// All that was typed, if a letter found no room and the row has not been edited since. Otherwise it is empty.
    [[nodiscard]] const Word &overflow() const { return m_overflow; }
    [[nodiscard]] bool hasBlank() const { return m_letters.contains(Letter()); }

private:
    void put(const Letter &letter);
    void squeezeIn(const Letter &letter, const WordTest &isWord);
    /// A letter that is put into a gap may make a digraph with its neighbour, and the two then share a tile.
    void joinDigraphAt(qsizetype second);

    const Language *m_language = &unknownLanguage();
    int m_length = 0;
    Word m_letters;
    Word m_spelledOut; ///< The letters as they were typed, while they are more than the row holds.
    Word m_overflow;
    std::optional<int> m_cursor;
    qsizetype m_latest = -1; ///< The position of the letter that a combining mark would join.
};

} // namespace wordle
