#pragma once

#include "ui/commands/commands.h"

#include <QActionGroup>

namespace wordle {

/// Opening word lists, and saying what came of it.
class ListCommands : public Commands
{
    Q_OBJECT

public:
    explicit ListCommands(const CommandContext &context);

    QAction *open;
    QAction *details;

    // Each of these makes its actions anew, and deletes the earlier ones.
    [[nodiscard]] QList<QAction *> recent();
    /// One for each built-in list.
    [[nodiscard]] QList<QAction *> languages();

private:
    void chooseFile();
    void showDetails(const KnownList &list, const std::optional<WordSource> &words);
    void report(const ListReport &report);
    void reportRead(const ListReport &report, const OwnList &list);
    void reportFailure(const ListReport &report, ReadProblem problem);

    QList<QAction *> m_recent;
    QList<QAction *> m_languages;
    QActionGroup *m_languageChoice = new QActionGroup(this);
};

} // namespace wordle
