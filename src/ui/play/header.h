#pragma once

#include "ui/parts/fitted_label.h"
#include "ui/parts/key_button.h"

#include <QMenu>

namespace wordle {

/// Says what is being played. Its title opens the other games, and the commands most used stand beside it.
class Header : public QWidget
{
    Q_OBJECT
public:
    Header(QMenu *games, const QList<std::pair<Glyph, QAction *>> &commands, const Look &look, QWidget *parent);

    /// `terms` is the smaller line below the title.
    void setCaption(const QString &title, const QString &terms);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeParts();

    KeyButton *m_title;
    QList<KeyButton *> m_buttons;
    FittedLabel *m_terms = nullptr;
};

} // namespace wordle
