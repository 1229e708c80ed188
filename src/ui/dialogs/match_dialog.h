#pragma once

#include "model/match.h"

#include <QDialog>

namespace wordle {

/// Who won a match, round by round.
class MatchDialog : public QDialog
{
    Q_OBJECT
public:
    MatchDialog(const Match &match, QWidget *parent);
};

} // namespace wordle
