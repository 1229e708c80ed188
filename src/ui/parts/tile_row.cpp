#include "ui/parts/tile_row.h"

#include "ui/parts/accessibility.h"
#include "ui/parts/tile.h"
#include "ui/wording.h"

#include <QHBoxLayout>

namespace wordle {

QWidget *tileRow(const MarkedGuess &guess, const Language &language, const Look &look, QWidget *parent)
{
    auto *row = new QWidget(parent);
    setAccessibleRole(row, QAccessible::Graphic);
    row->setAccessibleName(Wording::row(guess, language));
    row->setLayoutDirection(guess.word.join(QString()).isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    const int side = row->fontMetrics().height() * (guess.word.size() > 8 ? 3 : 5) / 2;
    for (int place = 0; place < guess.word.size(); ++place) {
        auto *tile = new Tile(look, row);
        tile->setFixedSize(side, side);
        tile->setContent(toCapitals(guess.word[place], language), guess.marks[place]);
        tile->setAccessibleName(tile->letter() + ", " + Wording::mark(guess.marks[place]));
        layout->addWidget(tile);
    }
    layout->addStretch();
    return row;
}

} // namespace wordle
