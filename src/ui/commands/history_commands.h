#pragma once

#include "ui/commands/commands.h"

#include <QMessageBox>
#include <QPointer>

namespace wordle {

/// Looking back on games; exporting, importing and clearing them; and quitting without losing any.
class HistoryCommands : public Commands
{
    Q_OBJECT

public:
    explicit HistoryCommands(const CommandContext &context);

    QAction *statistics;
    QAction *browse;
    QAction *exportAll;
    QAction *importAll;
    QAction *clearAll;
    QAction *startAfresh; ///< Shown only while the history is missing.
    QAction *quit;

    /// Whether the window may close now. An export or import is finished first, and the player is asked about
    /// games that cannot be saved.
    [[nodiscard]] bool mayClose();

private:
    /// Cancel is the default answer.
    QMessageBox *ask(const QString &title, const QString &question, const QString &yes,
                     const std::function<void()> &act);
    void chooseFile(Backups::Task task);
    void report(Backups::Task task, const TransferResult &result);
    void clear();
    void askBeforeQuitting(const QString &reason);
    void quitAnyway();

    QPointer<QMessageBox> m_quitQuestion;
    bool m_quitConfirmed = false;
    bool m_quitsAfterCopying = false;
};

} // namespace wordle
