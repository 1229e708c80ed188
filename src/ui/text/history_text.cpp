#include "ui/text/history_text.h"

#include <QFileInfo>

namespace wordle {

QString HistoryText::cause(Fault fault)
{
    switch (fault) {
    case Fault::Locked:
        return tr("Another program has locked it.");
    case Fault::DiskFull:
        return tr("The disk is full.");
    case Fault::ReadOnly:
        return tr("The file or its folder is read-only.");
    case Fault::CannotOpen:
        return tr("Its folder is out of reach or protected.");
    case Fault::DiskError:
        return tr("The disk is over its quota, disconnected or failing.");
    case Fault::Missing:
        return tr("Its file is missing or has been emptied.");
    case Fault::NoDriver:
        return tr("Qt’s SQLite driver is not installed.");
    case Fault::Damaged:
        return tr("It is damaged, and cannot be repaired yet.");
    case Fault::Newer:
        return tr("It comes from a newer version of the game.");
    case Fault::Unexpected:
    case Fault::None:
        break;
    }
    return tr("It is in a format that this version does not know.");
}

QString HistoryText::unreadable(Fault fault)
{
    return tr("Your history cannot be read.") + ' ' + cause(fault);
}

QString HistoryText::unchanged(Fault fault)
{
    return tr("Your history could not be changed.") + ' ' + cause(fault);
}

QString HistoryText::status(const HistoryStatus &status)
{
    const auto &[reading, writing, rescue] = status;
    if (reading != Fault::None && writing != Fault::None)
        return tr("Your history cannot be read, and games are not being saved.") + ' ' + cause(reading);
    if (reading != Fault::None)
        return unreadable(reading);
    if (writing != Fault::None)
        return tr("Games are not being saved to your history.") + ' ' + cause(writing);
    if (!rescue)
        return {};
    const QString counts =
        rescue->lost ? tr("Your history was damaged. Games recovered: %L1. Not recovered: %L2.")
                           .arg(rescue->kept)
                           .arg(*rescue->lost)
                     : tr("Your history was damaged. Games recovered: %L1. Others may be missing.").arg(rescue->kept);
    return counts + ' ' + tr("The old file is now %1.").arg(QFileInfo(rescue->asidePath).fileName());
}

QString HistoryText::transfer(Backups::Task task, const TransferResult &result)
{
    const bool isImport = task == Backups::Task::Import;
    if (const auto *games = std::get_if<int>(&result))
        return isImport ? tr("Imported %Ln game(s).", nullptr, *games) : tr("Exported %Ln game(s).", nullptr, *games);
    if (const auto *fault = std::get_if<Fault>(&result))
        return isImport ? unchanged(*fault) + ' ' + tr("Import the file again later.")
                        : tr("Nothing was exported.") + ' ' + unreadable(*fault);
    return problem(std::get<TransferProblem>(result));
}

QString HistoryText::problem(TransferProblem problem)
{
    switch (problem) {
    case TransferProblem::CannotRead:
        return tr("The file cannot be read. Nothing was imported.");
    case TransferProblem::CannotWrite:
        return tr("The file cannot be saved. The disk may be full, or the folder read-only.");
    case TransferProblem::TooLarge:
        return tr("The file is too large to be a history. Nothing was imported.");
    case TransferProblem::NotAnExport:
        return tr("The file is not an exported history. Nothing was imported.");
    case TransferProblem::Damaged:
        return tr("The file is damaged. Nothing was imported.");
    case TransferProblem::Newer:
        return tr("The file comes from a newer version of the game. Nothing was imported.");
    case TransferProblem::NotUnicode:
        return tr("The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import "
                  "that.");
    case TransferProblem::OutOfMemory:
        return tr("There is not enough memory for a history of this size.");
    case TransferProblem::WouldLoseGames:
        return tr("That file may have games that your history lacks, so it was not replaced. Import it first, or "
                  "export under another name.");
    case TransferProblem::Cancelled:
        break;
    }
    return {};
}

} // namespace wordle
