#pragma once

#include "model/session.h"
#include "ui/theme/appearance.h"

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
    void resizeEvent(QResizeEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    Session &m_session;
    Appearance &m_appearance;
    HistoryCommands *m_historyCommands;
    bool m_wasActive = false;
};

} // namespace wordle
