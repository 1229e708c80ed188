#pragma once

#include "model/library.h"

namespace wordle {

/// What came of reading a list, for the player to be told.
struct ListReport {
    enum Kind : std::uint8_t {
        Opened,
        Reloaded,       ///< The list in use, read for the first time in this launch.
        Edited,         ///< The list in use had been saved again.
        Failed,         ///< Nothing has changed.
        BuiltinInstead, ///< The list in use failed. It stays remembered, as its disk may come back.
        FormerWords,    ///< The list in use was saved again, and fails now.
        RunCannotGoOn,  ///< Neither its file nor the history has the words of a run.
        Unchecked,      ///< The list of the game on the board failed, so any guess is accepted.
    };
    Kind kind;
    KnownList list;
    Library::Loaded result;
};

/// Which list practice is dealt from, and what the player has decided about each list.
class ListChoice : public QObject
{
    Q_OBJECT

public:
    enum class Duration : std::uint8_t { ThisLaunch, Always };
    using UseWords = std::function<void(const WordSource &)>;

    /// A newcomer starts in the system's language. Whoever has played stays in the one that they had.
    ListChoice(Settings &settings, Library &library, Job &loading, const History &history,
               const QString &systemLanguage);

    [[nodiscard]] const KnownList &list() const { return m_list; }
    /// The language of dailies, which stays while a player's own list is in use.
    [[nodiscard]] const QString &builtinLanguage() const { return m_builtinLanguage; }
    /// The file, with all that the player has decided about it.
    [[nodiscard]] KnownList describe(const QString &path) const;
    [[nodiscard]] QList<KnownList> recent() const;

    /// Those of the list in use, if they have been read.
    [[nodiscard]] const std::optional<WordSource> &loadedWords() const { return m_words; }
    /// Gives the words of the list in use, or else those that stand in for it.
    void withWords(const UseWords &use);
    /// Makes this the list in use and gives its words. If it cannot be read, nothing changes and `otherwise` is called.
    void open(const KnownList &list, Duration duration, const UseWords &use, const std::function<void()> &otherwise);
    /// Uses these words for the rest of this launch.
    void adopt(const WordSource &words);
    /// Changes what is remembered about a list.
    void amend(const QString &path, const std::function<void(KnownList &)> &change);
    void forget(const QStringList &paths);

signals:
    /// It comes after the words have been used, and so after any game that they start.
    void reported(const wordle::ListReport &report);

private:
    void take(const KnownList &list, const WordSource &words);

    Settings &m_settings;
    Library &m_library;
    Job &m_loading;
    const DataFolder &m_folder;
    QString m_builtinLanguage;
    KnownList m_list;
    std::optional<WordSource> m_words; ///< Nothing until they are first needed.
};

} // namespace wordle
