#pragma once

#include "core/progress.h"
#include "homework/homework_file.h"

namespace wordle {

/// One of the files that a teacher has opened.
struct OpenedFile {
    QString name;
    HomeworkFile content;
};

/// The results of one assignment, side by side. Both the window and the command line show it, so its words are here.
class ClassResults
{
    Q_DECLARE_TR_FUNCTIONS(ClassResults)

public:
    /// Takes the assignment that most of the results are for, and the furthest result of each pupil.
    explicit ClassResults(const QList<OpenedFile> &files);

    [[nodiscard]] int pupilCount() const { return int(m_pupils.size()); }
    [[nodiscard]] const Assignment &assignment() const { return m_assignment; }
    /// A heading, a row for each word with the hardest first, and two rows that sum each pupil up. A word that nobody
    /// has finished is left out, so that pupils cannot read it in their own results.
    [[nodiscard]] const QList<QStringList> &table() const { return m_table; }
    /// What was left out, merged or renamed, a sentence each.
    [[nodiscard]] const QStringList &notes() const { return m_notes; }
    /// The words that gave most trouble, for the next assignment. Empty if none gave any.
    [[nodiscard]] const QList<AssignedWord> &hardestWords() const { return m_hardest; }

private:
    struct WordRow;

    void gather(const QList<OpenedFile> &files);
    [[nodiscard]] QStringList namePupils();
    [[nodiscard]] WordRow rowOf(int word) const;
    [[nodiscard]] static QString cellOf(const Game &game, const Attempt &attempt);
    void fillTable(const QStringList &names);

    Assignment m_assignment;
    QList<Submission> m_pupils;
    QList<QStringList> m_table;
    QStringList m_notes;
    QList<AssignedWord> m_hardest;
};

/// Stops early if it is cancelled.
[[nodiscard]] QList<OpenedFile> readHomework(const QStringList &paths, Progress &progress);

} // namespace wordle
