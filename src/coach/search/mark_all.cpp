#include "coach/search/mark_all.h"

namespace wordle::coach {
namespace {

void findPiecesIn(const WordSet &words, LetterId letter, std::vector<PieceId> &pieces)
{
    pieces.clear();
    for (const PieceId piece : words.table().piecesWith(letter))
        if (!words.wordsWith(piece).empty())
            pieces.push_back(piece);
}

/// Works out what a row's letter at these positions adds to the marks of each column that has the letter too.
template <typename Cell>
void markLetter(Positions inRow, const WordSet &columns, const std::vector<PieceId> &pieces, RowsAre role, Cell *added)
{
    for (const PieceId piece : pieces) {
        const Positions inColumn = columns.table().piece(piece).positions;
        const auto marks =
            Cell(role == RowsAre::Guesses ? marksOfLetter(inRow, inColumn) : marksOfLetter(inColumn, inRow));
        for (const std::uint32_t column : columns.wordsWith(piece))
            added[column] = marks;
    }
}

template <typename Cell>
void addRow(const Cell *added, std::size_t width, Cell *row)
{
    for (std::size_t column = 0; column < width; ++column)
        row[column] += added[column];
}

template <typename Cell>
void markRows(const WordSet &rows, const WordSet &columns, RowsAre role, std::size_t stride, Cells &storage)
{
    if (!std::holds_alternative<std::vector<Cell>>(storage))
        storage = std::vector<Cell>();
    auto &cells = std::get<std::vector<Cell>>(storage);
    cells.assign(rows.size() * stride, 0);

    const WordTable &table = rows.table();
    std::vector<Cell> added(columns.size());
    std::vector<PieceId> inRows;
    std::vector<PieceId> inColumns;
    for (LetterId letter = 1; letter < table.letterCount(); ++letter) {
        findPiecesIn(rows, letter, inRows);
        if (inRows.empty())
            continue;
        findPiecesIn(columns, letter, inColumns);
        for (const PieceId piece : inRows) {
            markLetter(table.piece(piece).positions, columns, inColumns, role, added.data());
            for (const std::uint32_t row : rows.wordsWith(piece))
                addRow(added.data(), added.size(), &cells[row * stride]);
        }
        std::fill(added.begin(), added.end(), Cell(0));
    }
}

} // namespace

std::size_t bytesPerCell(int length)
{
    if (allExact(length) <= UINT8_MAX)
        return 1;
    return allExact(length) <= UINT16_MAX ? 2 : 4;
}

void markAll(const WordSet &rows, const WordSet &columns, RowsAre role, std::size_t stride, Cells &cells)
{
    const std::size_t bytes = bytesPerCell(rows.table().length());
    if (bytes == 1)
        markRows<std::uint8_t>(rows, columns, role, stride, cells);
    else if (bytes == 2)
        markRows<std::uint16_t>(rows, columns, role, stride, cells);
    else
        markRows<std::uint32_t>(rows, columns, role, stride, cells);
}

} // namespace wordle::coach
