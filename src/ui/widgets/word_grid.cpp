#include "ui/widgets/word_grid.h"

#include "core/word.h"

#include <QCollator>
#include <QKeyEvent>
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
    setGridSize({fontMetrics().height(), fontMetrics().height()});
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
    const QSize cell(widest + fontMetrics().height(), fontMetrics().height() * 7 / 5);
    clear();
    addItems(shown);
    for (int index = 0; index < count(); ++index)
        item(index)->setSizeHint(cell);
    setGridSize(cell);
    setCurrentRow(0, QItemSelectionModel::NoUpdate);
    updateGeometry();
}

int WordGrid::margin() const
{
    return 2 * frameWidth() + verticalScrollBar()->sizeHint().width() + 1;
}

QSize WordGrid::sizeHint() const
{
    const int usualWidth = std::max(gridSize().width(), fontMetrics().height() * 20) + margin();
    const int columns = std::max(1, ((isVisible() ? width() : usualWidth) - margin()) / gridSize().width());
    const int rows = std::clamp((count() + columns - 1) / columns, 1, m_maxRows);
    return {usualWidth, rows * gridSize().height() + 2 * frameWidth() + 1};
}

QSize WordGrid::minimumSizeHint() const
{
    return {gridSize().width() + margin(), std::min(sizeHint().height(), 4 * gridSize().height() + 2 * frameWidth())};
}

void WordGrid::resizeEvent(QResizeEvent *event)
{
    QListWidget::resizeEvent(event);
    updateGeometry(); // Another width may need another number of rows.
}

void WordGrid::keyPressEvent(QKeyEvent *event)
{
    if (isLetters(event->text())) // A letter is the start of a guess, and not of a search.
        event->ignore();
    else
        QListWidget::keyPressEvent(event);
}

/// Down and Up go word by word, as in any list, so that someone who listens skips none.
QModelIndex WordGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (action != MoveDown && action != MoveUp)
        return QListWidget::moveCursor(action, modifiers);
    return model()->index(std::clamp(currentRow() + (action == MoveDown ? 1 : -1), 0, std::max(count() - 1, 0)), 0);
}

} // namespace wordle
