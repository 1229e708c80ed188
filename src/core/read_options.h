#pragma once

#include <QStringList>

#include <optional>

namespace wordle {

constexpr int everyColumn = -1;
constexpr int noColumn = -1;

/// How to read a word list. What is left unset is worked out from the text.
struct ReadOptions {
    QString encoding;         ///< One of encodingNames().
    QString language;         ///< A tag for languageFor().
    std::optional<int> sheet; ///< From 0.
    QString separator;        ///< One of separatorNames(), or else the very text that stands between the cells.
    std::optional<bool> header;
    std::optional<int> column;        ///< The words' column, from 0, or `everyColumn`.
    std::optional<int> meaningColumn; ///< From 0, or `noColumn`.
    bool noNames = false;             ///< Names and abbreviations are guesses only.
    bool phrases = false;             ///< "ice cream", "x-ray" and "couldn't" are played by their letters.
    QStringList leftOut;              ///< Words that the player has unticked.
    QStringList broughtBack; ///< Words whose entries are played, though they were taken for a title or the like.

    bool operator==(const ReadOptions &) const = default;
};

} // namespace wordle
