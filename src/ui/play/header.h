#pragma once

#include "ui/widgets/components.h"
#include "ui/widgets/fitted_label.h"

namespace wordle {

/// Its own class, so that Appearance can give it the font of a title.
class TitleButton : public QToolButton
{
    Q_OBJECT

public:
    using QToolButton::QToolButton;

    [[nodiscard]] QSize sizeHint() const override
    {
        return QToolButton::sizeHint() + QSize(fontMetrics().height() / 2, 0);
    }
    /// It is shortened where it does not fit.
    [[nodiscard]] QSize minimumSizeHint() const override { return {1, sizeHint().height()}; }
};

/// Says what is being played. Its title opens the other games, and the commands most used stand beside it.
class Header : public QWidget
{
    Q_OBJECT

public:
    Header(QMenu *games, const QList<std::pair<Glyph, QAction *>> &commands, const Look &look, QWidget *parent);

    void setText(const QString &title, const QString &subtitle);

private:
    TitleButton *m_title;
    FittedLabel *m_subtitle;
};

} // namespace wordle
