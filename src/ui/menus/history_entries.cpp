#include "ui/menus/history_entries.h"

#include "ui/parts/widgets.h"

#include <QFileDialog>
#include <QMessageBox>

namespace wordle {

HistoryEntries::HistoryEntries(const Stage &stage, QMenu *menu) : QObject(menu), m_stage(stage)
{
    addCommand(menu, tr("&Export History…"), {}, [this] { chooseFile(Transfers::Direction::Export); });
    addCommand(menu, tr("&Import History…"), {}, [this] { chooseFile(Transfers::Direction::Import); });
    addCommand(menu, tr("&Clear History…"), {}, [this] { clear(); });
    stage.message.follow(stage.session.transfers().job(), tr("Copying the history…"));
    connect(&stage.session.transfers(), &Transfers::finished, this, &HistoryEntries::report);
}

void HistoryEntries::chooseFile(Transfers::Direction direction)
{
    auto *dialog =
        new QFileDialog(m_stage.window, tr("Import History"), QDir::homePath(), tr("History files (*.json)"));
    if (direction == Transfers::Direction::Export) {
        dialog->setWindowTitle(tr("Export History"));
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("json");
        dialog->selectFile("wordle-history.json");
    } else {
        dialog->setFileMode(QFileDialog::ExistingFile);
    }
    connect(dialog, &QFileDialog::fileSelected, this, [this, direction](const QString &file) {
        if (!m_stage.session.transfers().start(direction, file))
            m_stage.message.say(tr("The history is still being copied. Try again when that is done."));
    });
    present(dialog);
}

void HistoryEntries::report(Transfers::Direction direction, const TransferResult &result)
{
    if (const auto *problem = std::get_if<TransferProblem>(&result))
        m_stage.message.say(failure(*problem));
    else if (direction == Transfers::Direction::Export)
        m_stage.message.say(tr("Exported %Ln game(s).", nullptr, std::get<int>(result)));
    else
        m_stage.message.say(tr("Imported %Ln game(s).", nullptr, std::get<int>(result)));
}

void HistoryEntries::clear()
{
    auto *box = new QMessageBox(QMessageBox::Warning, tr("Clear History"),
                                tr("Delete all games and statistics? This cannot be undone."), QMessageBox::Cancel,
                                m_stage.window);

    connect(box->addButton(tr("Delete All"), QMessageBox::DestructiveRole), &QPushButton::clicked, this, [this] {
        m_stage.session.transfers().job().cancel();
        const bool cleared = m_stage.session.history().clear();
        if (cleared && m_stage.model().record().isBegun())
            m_stage.session.newGame();
        m_stage.message.say(cleared ? tr("The history is empty now.") : failure(TransferProblem::CannotWrite));
    });
    box->setDefaultButton(QMessageBox::Cancel);
    present(box);
}

QString HistoryEntries::failure(TransferProblem problem)
{
    switch (problem) {
    case TransferProblem::CannotRead:
        return tr("The file cannot be read. Nothing was changed.");
    case TransferProblem::CannotWrite:
        return tr("Cannot write: the disk is full, or the folder cannot be written to.");
    case TransferProblem::TooLarge:
        return tr("The file is too large to be a history. Nothing was changed.");
    case TransferProblem::NotAnExport:
        return tr("The file is not an exported history. Nothing was changed.");
    case TransferProblem::Damaged:
        return tr("A game in the file is damaged. Nothing was changed.");
    case TransferProblem::Newer:
        return tr("The history comes from a newer version. Nothing was changed.");
    case TransferProblem::Cancelled:
        break;
    }
    return {};
}

} // namespace wordle
