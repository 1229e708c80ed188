#include "ui/play/board_layout.h"

#include <cmath>

namespace wordle {
namespace {

// The room round a board, in tiles.
constexpr qreal spareColumns = 0.7;
constexpr qreal spareRows = 0.35;

// The sizes of a tile, in lines of text.
constexpr qreal smallestTile = 1.25; ///< Below this, the boards fold and scroll.
constexpr qreal foldedTile = 1.7;    ///< The most, once they fold.

} // namespace

BoardLayout layOutBoards(const QList<Board> &boards, QSize room, int line)
{
    const int count = int(boards.size());
    if (count == 1)
        return {{{QRect({}, room)}}, 1, room.height()};

    const int attempts = boards.first().attempts;
    const qreal across = boards.first().length + spareColumns;
    const auto widestTile = [&](int columns) { return room.width() / (columns * across); };
    const auto heightOfBoard = [&](int columns) { return room.height() * columns / count - line; };
    const auto wholeTile = [&](int columns) {
        return std::min(widestTile(columns), heightOfBoard(columns) / (attempts + spareRows));
    };
    QList<int> choices(boardCounts.begin(), boardCounts.end());
    choices.removeIf([&](int columns) { return columns > count; });

    BoardLayout layout{.columns = std::ranges::max(choices, {}, wholeTile)};
    int tile = int(wholeTile(layout.columns));
    const bool isTight = tile < smallestTile * line;
    if (isTight) {
        choices.removeIf([&](int columns) { return columns > 1 && widestTile(columns) < smallestTile * line; });
        layout.columns = choices.last();
        // The tiles shrink as the rows fill, so that the boards scroll as late as possible.
        const auto played =
            std::ranges::max(boards, {}, [](const Board &board) { return board.rows.size(); }).rows.size();
        const qreal fitting = heightOfBoard(layout.columns) / (qreal(played) + 1 + spareRows);
        tile = std::max(
            1, int(std::min(widestTile(layout.columns), std::clamp(fitting, smallestTile * line, foldedTile * line))));
    }

    // In a tight room a solved board shows only its word, and the others only the empty rows that fit.
    const int rowsThatFit = int(qreal(heightOfBoard(layout.columns)) / tile - spareRows);
    const int width = int(tile * across);
    const int left = (room.width() - width * layout.columns) / 2;
    int top = 0;
    for (int index = 0; index < count; ++index) {
        const int played = int(boards[index].rows.size());
        BoardLayout::Place place;
        if (isTight) {
            place.firstRow = boards[index].isSolved() ? played - 1 : 0;
            place.rows = boards[index].isSolved() ? 1 : std::min(attempts, std::max(played + 1, rowsThatFit));
        }
        if (index % layout.columns == 0)
            top = layout.height + line;
        const int height = int(std::ceil(tile * ((isTight ? place.rows : attempts) + spareRows)));
        place.box = {left + index % layout.columns * width, top, width, height};
        layout.places += place;
        layout.height = std::max(layout.height, top + height);
    }

    const int spare = room.height() - layout.height;
    if (!isTight) {
        for (BoardLayout::Place &place : layout.places)
            place.box.translate(0, std::max(spare, 0) / 2);
        layout.height = room.height();
    }
    return layout;
}

} // namespace wordle
