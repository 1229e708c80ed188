#pragma once

#include "model/session.h"
#include "ui/appearance.h"

#include <QMainWindow>

namespace wordle {

class HistoryCommands;

/// Builds the commands and the views from the session's parts, and remembers where it was on the screen.
class MainWindow : public QMainWindow
{
    Q_OBJECT
public:
    MainWindow(Session &session, Appearance &appearance);
    ~MainWindow() override;

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void trigger(const QKeySequence &keys);

    Session &m_session;
    Appearance &m_appearance;
    HistoryCommands *m_historyCommands;
};

} // namespace wordle
