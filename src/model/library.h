#pragma once

#include "model/job.h"
#include "model/word_source.h"
#include "storage/settings.h"

namespace wordle {

/// Finds word lists: the built-in ones at once, a player's own off the UI thread.
class Library
{
public:
    using Loaded = std::variant<WordSource, ReadProblem>;

    Library(Settings &settings, QString folder) : m_settings(settings), m_folder(std::move(folder)) {}

    [[nodiscard]] WordSource builtin(const QString &language);

    /// Reads a list as `known` says. A later call cancels this one.
    void load(const KnownList &known, const std::function<void(const Loaded &)> &done);

    /// Keeps pasted text as a file, so that it is a list like any other. Empty if it cannot be written.
    [[nodiscard]] QString keepPasted(const QString &text, const QString &name) const;

    void rememberLenient(const WordSource &words);

    [[nodiscard]] Job &reading() { return m_reading; }

private:
    Settings &m_settings;
    QString m_folder;
    QMap<QString, WordSource> m_builtins;
    Job m_reading;
};

/// The length at which a list opens, given the one that was being played.
[[nodiscard]] int openingLength(const WordSource &words, int current);

/// The wanted length if the list has it, or else the list's commonest.
[[nodiscard]] int lengthWithin(const WordSource &words, int wanted);

} // namespace wordle
