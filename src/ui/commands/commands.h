#pragma once

#include "model/wordle_model.h"

#include <QAction>
#include <QWidget>

#include <functional>

namespace wordle {

/// A family of commands. Each is one action, which menus and buttons share, and is enabled from the model's state.
class Commands : public QObject
{
public:
    explicit Commands(QWidget *window) : QObject(window), m_window(window) {}

protected:
    /// What dialogs open over.
    [[nodiscard]] QWidget *window() const { return m_window; }

    /// An action that runs `command`, and never by a key's auto-repeat.
    QAction *add(const QString &text, const QKeySequence &keys, const std::function<void()> &command);

    /// Draws the actions as a choice of one. The model may also tick none.
    void makeChoice(const QList<QAction *> &actions);

    /// Keeps the actions enabled for just as long as the model's answer to `question` is yes.
    void enableWhile(const WordleModel &model, bool (WordleModel::*question)() const, const QList<QAction *> &actions);

private:
    QWidget *m_window;
};

} // namespace wordle
