#include "ui/parts/legend.h"

#include "ui/parts/accessibility.h"
#include "ui/parts/key_button.h"
#include "ui/parts/tile.h"
#include "ui/wording.h"

#include <QEvent>
#include <QLabel>

namespace wordle {

void addSwatch(QHBoxLayout *row, Mark mark, const QString &text, const Look &look)
{
    auto *swatch = new Tile(look, nullptr);
    swatch->setContent({}, mark);
    swatch->setAccessibleName(text);
    swatch->setFixedSize(QSize(1, 1) * (swatch->fontMetrics().height() + 2));
    row->addWidget(swatch);
    row->addWidget(new QLabel(text));
    row->addSpacing(6);
}

Legend::Legend(const Look &look, QWidget *parent) : QWidget(parent)
{
    setAccessibleRole(this, QAccessible::Grouping);
    setAccessibleName(tr("Legend"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addStretch();
    for (const Mark mark : {Mark::Exact, Mark::Misplaced, Mark::Absent})
        addSwatch(row, mark, Wording::mark(mark), look);
    auto *dismiss = new KeyButton(Glyph::Cross, tr("Hide the legend"), look, this);
    dismiss->setFlat(true);
    dismiss->setFocusPolicy(Qt::NoFocus); // The View menu does the same by keys.
    connect(dismiss, &KeyButton::clicked, this, &Legend::dismissed);
    row->addWidget(dismiss);
    row->addStretch();
    fitToFont();
}

void Legend::fitToFont()
{
    layout()->setSpacing(fontMetrics().height() / 3);
    for (QWidget *child : findChildren<QWidget *>())
        if (!qobject_cast<QLabel *>(child))
            child->setFixedSize(QSize(1, 1) * (fontMetrics().height() + 2));
}

void Legend::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        fitToFont();
}

} // namespace wordle
