#include "ui/parts/tile_row.h"

#include "ui/parts/accessibility.h"
#include "ui/parts/tile.h"
#include "ui/wording.h"

#include <QHBoxLayout>

namespace wordle {

int smallTileSide(const QWidget *widget, qsizetype length)
{
    return widget->fontMetrics().height() * (length > 8 ? 5 : 8) / 4;
}

QWidget *tileRow(const MarkedGuess &guess, const Language &language, const Look &look, QWidget *parent, int side)
{
    auto *row = new QWidget(parent);
    setAccessibleRole(row, QAccessible::Graphic);
    row->setAccessibleName(Wording::row(guess, language));
    row->setLayoutDirection(guess.word.join(QString()).isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    if (side == 0)
        side = smallTileSide(row, guess.word.size());
    layout->setSpacing(side / 10);
    for (int place = 0; place < guess.word.size(); ++place) {
        auto *tile = new Tile(look, row);
        tile->setFixedSize(side, side);
        tile->setContent(shownLetter(guess.word[place], place == guess.word.size() - 1, language), guess.marks[place]);
        tile->setAccessibleName(tile->letter() + ", " + Wording::mark(guess.marks[place]));
        layout->addWidget(tile);
    }
    layout->addStretch();
    return row;
}

} // namespace wordle
