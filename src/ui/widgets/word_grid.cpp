#include "ui/widgets/word_grid.h"

#include "core/word.h"

#include <QCollator>

#include <QScrollBar>

#include <algorithm>

namespace wordle {

WordGrid::WordGrid(int maxRows, QWidget *parent) : QListWidget(parent), m_maxRows(maxRows)
{
    setFlow(QListView::LeftToRight);
    setWrapping(true);
    setResizeMode(QListView::Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setFrameShape(QFrame::NoFrame);
}

void WordGrid::setWords(const QStringList &words, const Language &language)
{
    QStringList shown;
    int widest = 0;
    for (const QString &word : words) {
        shown += toCapitals(word, language);
        widest = std::max(widest, fontMetrics().horizontalAdvance(shown.last()));
    }
    std::ranges::sort(shown, QCollator(QLocale(language.tag)));
    m_cell = {widest + fontMetrics().height(), fontMetrics().height() * 7 / 4};
    clear();
    addItems(shown);
    for (int index = 0; index < count(); ++index) {
        item(index)->setSizeHint(m_cell);
        item(index)->setTextAlignment(Qt::AlignCenter);
    }
    setGridSize(m_cell);
    setCurrentRow(0, QItemSelectionModel::NoUpdate);
    updateGeometry();
}

int WordGrid::margin() const
{
    return 2 * frameWidth() + verticalScrollBar()->sizeHint().width() + 1;
}

QSize WordGrid::sizeHint() const
{
    const int usualWidth = std::max(m_cell.width(), fontMetrics().height() * 20) + margin();
    const int columns = std::max(1, ((isVisible() ? width() : usualWidth) - margin()) / m_cell.width());
    const int rows = std::clamp((count() + columns - 1) / columns, 1, m_maxRows);
    return {usualWidth, rows * m_cell.height() + 2 * frameWidth() + 1};
}

QSize WordGrid::minimumSizeHint() const
{
    return {m_cell.width() + margin(), std::min(sizeHint().height(), 4 * m_cell.height() + 2 * frameWidth())};
}

/// The current word must not be green, which would say that it is the answer.
void WordGrid::initViewItemOption(QStyleOptionViewItem *option) const
{
    QListWidget::initViewItemOption(option);
    option->palette.setBrush(QPalette::Highlight, palette().button());
    option->palette.setBrush(QPalette::HighlightedText, palette().buttonText());
}

void WordGrid::resizeEvent(QResizeEvent *event)
{
    const int room = std::max(width() - margin(), m_cell.width());
    setGridSize({room / (room / m_cell.width()), m_cell.height()}); // The columns share the spare width.
    QListWidget::resizeEvent(event);
    updateGeometry(); // Another width may need another number of rows.
}

/// Down and Up go word by word, as in any list, so that someone who listens skips none.
QModelIndex WordGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (action != MoveDown && action != MoveUp)
        return QListWidget::moveCursor(action, modifiers);
    return model()->index(std::clamp(currentRow() + (action == MoveDown ? 1 : -1), 0, std::max(count() - 1, 0)), 0);
}

} // namespace wordle
