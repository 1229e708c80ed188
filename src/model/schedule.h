#pragma once

#include "core/dictionary.h"
#include "storage/statistics.h"

namespace wordle {

/// When each word of a list is next to be asked. It is worked out from the history, and never stored. A word keeps
/// its place in it when the list is edited, or moved to another list.
class Schedule
{
public:
    struct Counts {
        int fresh = 0;
        int learning = 0;
        int known = 0;

        bool operator==(const Counts &) const = default;
    };

    Schedule(const Dictionary &list, const QList<Recall> &recalls, QDate today);

    /// The index of every word in the list: those that are due, then the new ones, then the rest by their dates.
    [[nodiscard]] std::vector<int> order() const;
    /// How many words are due or new.
    [[nodiscard]] int waiting() const;
    [[nodiscard]] Counts counts() const;
    /// The first date on which a word is due. Invalid if none has been asked.
    [[nodiscard]] QDate nextDue() const;

private:
    struct Memory {
        int recalls = 0; ///< On different days, since it was last missed.
        QDate due;
        QDate missedOn;

        void note(const Recall &recall);
    };

    int m_size;
    QDate m_today;
    QMap<int, Memory> m_memories; ///< Of the words that have been asked, by index.
};

} // namespace wordle
