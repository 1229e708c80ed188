#pragma once

#include "ui/theme/look.h"
#include "ui/widgets/drawing.h"

#include <QWidget>

#include <functional>

namespace wordle {

/// One centred line that says what some colours stand for.
class Legend : public QWidget
{
    Q_OBJECT

public:
    struct Entry {
        QString text;
        std::function<Ink()> ink; ///< Asked at each paint, since the theme may change.
        Glyph glyph;
    };

    /// The glyphs show if `showsGlyphs` says so.
    Legend(QList<Entry> entries, std::function<bool()> showsGlyphs, QWidget *parent);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] int widthOf(const Entry &entry) const;

    QList<Entry> m_entries;
    std::function<bool()> m_showsGlyphs;
};

} // namespace wordle
