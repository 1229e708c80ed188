#pragma once

#include "ui/look.h"

#include <QDialog>

namespace wordle {

/// The rules on one page, with examples marked by the real checker.
class HowToPlayDialog : public QDialog
{
    Q_OBJECT
public:
    HowToPlayDialog(const Look &look, QWidget *parent);
};

} // namespace wordle
