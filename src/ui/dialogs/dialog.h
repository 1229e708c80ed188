#pragma once

#include "core/rule.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>

// What the dialogs have in common.
namespace wordle {

/// Shows a dialog over its window, in its colours and within the screen, without a nested event loop. It is deleted
/// when it closes.
void present(QDialog *dialog);

template <typename Dialog, typename... Arguments>
Dialog *openDialog(Arguments &&...arguments)
{
    auto *dialog = new Dialog(std::forward<Arguments>(arguments)...);
    present(dialog);
    return dialog;
}

/// Keeps room for a remark, so that the dialog does not jump when it comes.
void reserveLines(QLabel *note, int lines);
void fillWithRules(QComboBox *box, Rule current);
[[nodiscard]] Rule chosenRule(const QComboBox *box);

} // namespace wordle
