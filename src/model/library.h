#pragma once

#include "homework/assignment.h"
#include "model/job.h"
#include "model/word_source.h"
#include "storage/history.h"

namespace wordle {

/// Gives lists and games their words. A file is read off the UI thread, by the caller's job, and only if no one still
/// holds it unchanged; otherwise the answer comes at once.
class Library
{
public:
    using Loaded = std::variant<WordSource, ReadProblem>;

    Library(const Settings &settings, const History &history) : m_settings(settings), m_history(history) {}

    void load(const KnownList &list, Job &job, const std::function<void(const Loaded &)> &done);
    /// The words that this game is played and reviewed with. If its list is gone, they have a problem().
    void wordsFor(const GameRecord &record, Job &job, const std::function<void(const WordSource &)> &done);

    [[nodiscard]] WordSource wordsOf(const Assignment &assignment, const QString &path);

    /// The words of a run without its file: those that are still held, or else the stored copy. Null if neither is.
    [[nodiscard]] std::shared_ptr<const OwnList> findWordsOfRun(const GameRecord &record) const;

    /// Reads on the caller's thread, and gives a list with no words too, so that its report can be shown.
    [[nodiscard]] static Loaded preview(const KnownList &list, Progress &progress);
    /// Whether a file has been saved again since these words were read from it.
    [[nodiscard]] static bool isEdited(const OwnList &list);

private:
    using OwnPtr = std::shared_ptr<const OwnList>;

    /// The latest read of those that are still held and that `isWanted`.
    [[nodiscard]] OwnPtr findHeld(const std::function<bool(const OwnList &)> &isWanted) const;

    const Settings &m_settings;
    const History &m_history;
    QList<std::weak_ptr<const OwnList>> m_held; ///< The latest first.
};

} // namespace wordle
