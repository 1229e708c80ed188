#include "ui/play/arrangement.h"

#include <algorithm>

namespace wordle {
namespace {

// Heights, in lines of text.
constexpr qreal headerLines = 3.4;
constexpr qreal messageLines = 4;
constexpr qreal legendLines = 1.4;
constexpr qreal endingLines = 12.5;
constexpr qreal headingLines = 2.5;

/// A script with more rows of keys gets smaller keys instead.
constexpr int mostKeyRows = 4;

QRect takeTop(QRect &room, qreal height)
{
    const QRect taken(room.topLeft(), QSize(room.width(), int(height)));
    room.setTop(taken.bottom() + 1);
    return taken;
}

QRect takeBottom(QRect &room, qreal height)
{
    room.setHeight(room.height() - int(height));
    return {room.left(), room.bottom() + 1, room.width(), int(height)};
}

void arrangeStacked(const Contents &contents, QRect room, Arrangement &places)
{
    const int bottom = room.bottom();
    places.legend = takeBottom(room, contents.legend ? legendLines * contents.line : 0);
    const int keyRows = std::clamp(contents.keyRows, 3, mostKeyRows);
    // The board comes first: with many tries the keys shrink, so that they are never taller than the tiles.
    const qreal shared = (room.height() - messageLines * contents.line) / (contents.rows + keyRows + 0.5);
    const qreal keyHeight = std::min({contents.area.height() * 0.08, contents.area.width() / 7.0, shared});
    places.keyboard = takeBottom(room, keyRows * int(keyHeight));
    places.message = takeBottom(room, messageLines * contents.line);
    if (contents.over)
        room.setBottom(std::min(room.bottom(), bottom - int(endingLines * contents.line)));
    places.board = room;
    places.ending = QRect(QPoint(room.left(), room.bottom() + 1), QPoint(room.right(), bottom));
}

void arrangeSideBySide(const Contents &contents, QRect room, Arrangement &places)
{
    const int gap = contents.line;
    const int cell = room.height() / std::max(contents.rows, 5);
    const int boardWidth = std::min(cell * contents.columns + gap, room.width() * 11 / 20);
    const int sideWidth = std::min(room.width() - boardWidth - gap, 32 * contents.line);
    const int left = room.left() + (room.width() - boardWidth - gap - sideWidth) / 2;
    places.board = QRect(left, room.top(), boardWidth, room.height());

    QRect side(left + boardWidth + gap, room.top(), sideWidth, room.height());
    const int spare = std::max(0, side.height() - int(1.35 * endingLines * contents.line));
    places.ending = side.adjusted(0, spare / 2, 0, -spare / 2);
    side.adjust(0, spare / 4, 0, -spare / 4);
    places.legend = takeBottom(side, contents.legend ? 1.5 * legendLines * contents.line : 0);
    const int keyRows = std::clamp(contents.keyRows, 3, mostKeyRows);
    places.keyboard = takeBottom(side, std::min(keyRows * sideWidth / 8, side.height() / 2));
    places.message = side.adjusted(0, 0, 0, -gap / 2);
}

} // namespace

bool isWide(QSize area)
{
    return area.width() > area.height() * 1.3;
}

qreal textScale(QSize window)
{
    const QSizeF plain = isWide(window) ? QSizeF(860, 500) : QSizeF(400, 580);
    return std::clamp(std::min(window.width() / plain.width(), window.height() / plain.height()), 1.0, 3.0);
}

Arrangement arrange(const Contents &contents)
{
    const int margin = contents.line / 2;
    QRect room = QRect({}, contents.area).adjusted(margin, margin / 2, -margin, -margin);
    Arrangement places;
    places.header = takeTop(room, headerLines * contents.line);
    if (isWide(contents.area))
        arrangeSideBySide(contents, room, places);
    else
        arrangeStacked(contents, room, places);
    if (contents.over) {
        QRect card = places.ending.adjusted(margin, margin / 2, -margin, 0);
        places.message = takeTop(card, headingLines * contents.line);
    }
    return places;
}

} // namespace wordle
