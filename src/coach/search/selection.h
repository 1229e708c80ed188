#pragma once

#include "coach/search/alphabet.h"
#include "core/progress.h"

#include <functional>

namespace wordle::coach {

/// A reference to a word in a dictionary.
struct ListedWord {
    const Dictionary *list;
    int index;

    [[nodiscard]] QString spelling() const { return list->spelling(index); }
    [[nodiscard]] Word word() const { return list->word(index); }
};

/// Words of one length from several dictionaries. Only their indices are stored, so millions take little memory.
class Selection
{
public:
    using Visitor = std::function<void(ListedWord, const Letters &)>;
    using Test = std::function<bool(ListedWord, const Letters &)>;

    /// Null lists are skipped. Once the work is cancelled, no more words are visited.
    Selection(const QList<DictionaryPtr> &lists, int length, Alphabet &alphabet, const Progress &progress);

    [[nodiscard]] qsizetype size() const;

    void keepIf(const Test &test);
    void forEach(const Visitor &visit) const { forSample(size(), visit); }
    /// Visits every word if there are no more than `count`, and else that many, evenly spread.
    void forSample(qsizetype count, const Visitor &visit) const;
    [[nodiscard]] std::vector<ListedWord> first(qsizetype count) const;

private:
    struct Part {
        DictionaryPtr list;
        QList<int> indices;
    };

    std::vector<Part> m_parts;
    int m_length;
    Alphabet *m_alphabet;
    const Progress *m_progress;
};

} // namespace wordle::coach
