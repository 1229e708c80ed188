#pragma once

#include <QDialog>

namespace wordle {

/// The version, and the licences of all that the game is made of.
class AboutDialog : public QDialog
{
    Q_OBJECT
public:
    explicit AboutDialog(QWidget *parent);
};

} // namespace wordle
