#pragma once

#include <QStringList>

#include <functional>
#include <optional>

namespace wordle {

/// Tells where a file is now, from where it was.
using PathChange = std::function<QString(const QString &)>;

/// The folder that holds a player's history, settings and pasted lists, and the names of the files in it.
class DataFolder
{
public:
    /// A note that this folder has had a history is kept in `noteFolder`. That must lie elsewhere, so that a folder
    /// which is unmounted or renamed can be told from a new player's.
    DataFolder(QString path, const QString &noteFolder);
    /// The portable folder: one named Data beside the program, if it can be written. It holds its own note, so that
    /// nothing is left on the computer.
    [[nodiscard]] static std::optional<DataFolder> beside(const QString &programFolder);

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] QString history() const { return m_path + "/history.sqlite"; }
    [[nodiscard]] QString settings() const { return m_path + "/settings.ini"; }

    [[nodiscard]] bool hadHistory() const;
    void noteHistory();
    /// Whether the whole folder seems to be gone. Anything written now would land beside the real one, or under it.
    [[nodiscard]] bool isAway() const;

    /// The copy of the history that is kept before an upgrade.
    [[nodiscard]] QString upgradeCopy(int version) const;
    /// Where a damaged history is while its games are being rescued.
    [[nodiscard]] QString rescueSource() const { return m_path + "/history-damaged.sqlite"; }
    /// The first of history-damaged-1.sqlite, history-damaged-2.sqlite… that is not taken.
    [[nodiscard]] QString nextDamagedCopy() const;
    /// Whether the file is the history, or one that SQLite keeps beside it.
    [[nodiscard]] bool isHistory(const QString &file) const;

    [[nodiscard]] QStringList pastedLists() const;
    /// Keeps text as a file, so that it is a list like any other. It is named `name` and a number, unless a file
    /// has that text already. Returns the path, which is empty if the file cannot be written.
    [[nodiscard]] QString keepPasted(const QByteArray &text, const QString &name) const;

    /// Deletes the copies of the history, and the pasted lists. Returns those that could not be deleted.
    [[nodiscard]] QStringList removeCopiesAndLists() const;

private:
    QString m_path;
    QString m_note;
    bool m_isPortable = false;
    bool m_hadHistory = false; ///< Remembered here too, in case the note on disk cannot be written.
};

// A database is up to four files: its own, and those that SQLite keeps beside it.

[[nodiscard]] bool anyPartExists(const QString &database);
/// Moves all of the files or none, and overwrites nothing.
[[nodiscard]] bool moveDatabase(const QString &database, const QString &target);

} // namespace wordle
