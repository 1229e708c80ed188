#pragma once

#include "model/job.h"
#include "model/word_source.h"

namespace wordle {

/// Turns the description of a list into its words: a built-in one at once, a player's own off the UI thread.
class Library
{
public:
    using Loaded = std::variant<WordSource, ReadProblem>;

    explicit Library(QString folder) : m_folder(std::move(folder)) {}

    [[nodiscard]] WordSource builtin(const QString &language);

    /// A later call takes the place of this one.
    void load(const KnownList &list, const std::function<void(const Loaded &)> &done);

    /// Reads on the caller's thread. A preview may have no words.
    [[nodiscard]] static Loaded read(const KnownList &list, bool isPreview, Progress &progress);

    /// Whether a file has been saved again since these words were read from it.
    [[nodiscard]] static bool isEdited(const WordSource &words);

    /// Keeps pasted text as a file, so that it is a list like any other. Empty if it cannot be written.
    [[nodiscard]] QString keepPasted(const QString &text, const QString &name) const;

    [[nodiscard]] Job &reading() { return m_reading; }

private:
    QString m_folder;
    QMap<QString, WordSource> m_builtins;
    Job m_reading;
};

} // namespace wordle
