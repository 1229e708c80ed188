#pragma once

#include "model/session.h"
#include "ui/appearance.h"

#include <QMainWindow>

namespace wordle {

/// Puts the play area and the menus together, and remembers where it was.
class MainWindow : public QMainWindow
{
    Q_OBJECT
public:
    MainWindow(Session &session, Appearance &appearance);
    ~MainWindow() override;

protected:
    bool event(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void trigger(const QKeySequence &keys);

    Session &m_session;
    Appearance &m_appearance;
};

} // namespace wordle
