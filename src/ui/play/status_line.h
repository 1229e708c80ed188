#pragma once

#include "model/session.h"

#include <QLabel>

namespace wordle {

/// Says where the game on the board comes from, and on what terms it is played.
class StatusLine : public QLabel
{
    Q_OBJECT
public:
    StatusLine(Session &session, QWidget *parent);

private:
    void refresh();
    [[nodiscard]] QString wordsInPlay() const;
    [[nodiscard]] QString score() const;

    Session &m_session;
};

} // namespace wordle
