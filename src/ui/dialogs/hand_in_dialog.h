#pragma once

#include "model/session.h"
#include "ui/dialogs/saving.h"

#include <QDialog>

namespace Ui {
class HandInForm;
} // namespace Ui

namespace wordle {

/// Saves a pupil's result. It remembers the name and the folder, so that the next time takes only Enter.
class HandInDialog : public QDialog
{
    Q_OBJECT

public:
    HandInDialog(Session &session, Submission submission, Saving::Report report, QWidget *parent);
    ~HandInDialog() override;

    /// Opens it for the assignment that the game belongs to.
    static void offer(Session &session, const GameRecord &record, QWidget *window, const Saving::Report &report);

    void accept() override;

private:
    void setFolder(const QString &folder);

    std::unique_ptr<Ui::HandInForm> m_form;
    Session &m_session;
    Submission m_submission;
    Saving::Report m_report;
    QString m_folder;
};

} // namespace wordle
