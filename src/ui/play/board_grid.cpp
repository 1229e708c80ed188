#include "ui/play/board_grid.h"

#include "ui/play/board_layout.h"
#include "ui/widgets/accessibility.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyle>
#include <QTimer>

namespace wordle {

BoardGrid::BoardGrid(const Look &look, QWidget *parent) : QWidget(parent), m_look(look)
{
    setAccessibleRole(this, QAccessible::Canvas); // Of a group, Orca would read out every tile.
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
}

void BoardGrid::display(const State &state)
{
    const State before = std::exchange(m_state, state);
    const bool hasMoved = state.current != before.current;
    const bool haveRowsChanged = state.boards != before.boards;
    const Board &first = state.boards.first();
    const Board &firstBefore = before.boards.value(0);
    const bool isReshaped = state.boards.size() != before.boards.size() || first.length != firstBefore.length ||
                            first.attempts != firstBefore.attempts;
    // The tile that has the focus may be about to go, or to be folded away.
    const bool mayFold = haveRowsChanged && state.boards.size() > 1;
    if ((hasMoved || isReshaped || mayFold) && isAncestorOf(window()->focusWidget()))
        setFocus();

    while (m_views.size() > state.boards.size())
        delete m_views.takeLast();
    while (m_views.size() < state.boards.size())
        m_views.emplace_back(new BoardView(m_look, this))->show();
    if (m_views.size() > 1 && !m_scrollBar) {
        m_scrollBar = new QScrollBar(this);
        m_scrollBar->setAccessibleName(tr("Scroll the boards"));
        connect(m_scrollBar, &QScrollBar::valueChanged, this, &BoardGrid::placeBoards);
    }
    // The words decide the direction, not the language of the interface.
    setLayoutDirection(first.isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    showBoards();
    if (haveRowsChanged)
        placeBoards();
    if (state.isChosen != before.isChosen || hasMoved)
        update();
    if (haveRowsChanged || (state.isChosen && (hasMoved || !before.isChosen))) {
        scrollTo(current());
        if (first.length > 0)
            scrollTo(current()->nearestTile({0, int(current()->board().rows.size())}));
    }
}

void BoardGrid::showBoards()
{
    const bool areSeveral = m_views.size() > 1;
    for (int index = 0; index < m_views.size(); ++index) {
        const Board &board = m_state.boards[index];
        m_views[index]->display(
            board, areSeveral && board.isSolved() ? TypedRow() : m_state.typed,
            {areSeveral ? index + 1 : 0, hasFocus(), areSeveral || m_state.showsKnownLetters, m_state.givenLetters});
    }
}

void BoardGrid::setQuietDescription(const QString &text)
{
    m_description = text;
    if (!hasFocus())
        setAccessibleDescription(text);
}

void BoardGrid::placeBoards()
{
    if (m_views.isEmpty())
        return;
    // The scroll bar's room is always kept, on both sides, so that the boards stay where they are when it appears.
    const int bar = m_views.size() > 1 ? m_scrollBar->sizeHint().width() : 0;
    const BoardLayout layout = layOutBoards(m_state.boards, size() - QSize(2 * bar, 0), lineHeight(font()));
    int scrolled = 0;
    if (m_scrollBar) {
        const QSignalBlocker blocker(m_scrollBar);
        m_scrollBar->setRange(0, std::max(0, layout.height - height()));
        m_scrollBar->setPageStep(height());
        m_scrollBar->setSingleStep(lineHeight(font()));
        m_scrollBar->setGeometry(QStyle::visualRect(layoutDirection(), rect(), {width() - bar, 0, bar, height()}));
        m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
        scrolled = m_scrollBar->value();
    }
    for (int index = 0; index < m_views.size(); ++index) {
        const auto &[box, firstRow, rows] = layout.places[index];
        m_views[index]->setGeometry(QStyle::visualRect(layoutDirection(), rect(), box.translated(bar, -scrolled)));
        m_views[index]->showRows(firstRow, rows);
    }
    update();
    if (std::exchange(m_columns, layout.columns) != layout.columns)
        emit columnsChanged();
}

void BoardGrid::scrollTo(const QWidget *part)
{
    if (!m_scrollBar)
        return;
    const int margin = lineHeight(font());
    const int top = part->mapTo(this, QPoint()).y();
    const int below = std::max(0, top + part->height() + margin / 2 - height());
    m_scrollBar->setValue(m_scrollBar->value() + std::min(top - margin, below));
}

/// Numbers the boards, and frames the chosen one.
void BoardGrid::paintEvent(QPaintEvent * /*event*/)
{
    if (m_views.size() < 2)
        return;
    const int line = lineHeight(font());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < m_views.size(); ++index) {
        const QRect box = m_views[index]->geometry().adjusted(1, 1 - line, -1, -1);
        const bool isChosen = m_state.isChosen && index == m_state.current;
        if (isChosen) {
            painter.setPen(QPen(m_look.colours.focus, 2));
            painter.drawRoundedRect(box, line / 3.0, line / 3.0);
        }
        painter.setPen(isChosen ? m_look.colours.page.text : m_look.colours.quiet);
        painter.drawText(box, Qt::AlignHCenter | Qt::AlignTop, QLocale().toString(index + 1));
    }
}

void BoardGrid::resizeEvent(QResizeEvent * /*event*/)
{
    placeBoards();
}

void BoardGrid::mousePressEvent(QMouseEvent *event)
{
    const QPoint point = event->position().toPoint();
    for (int index = 0; index < m_views.size(); ++index) {
        if (m_views[index]->geometry().adjusted(0, -lineHeight(font()), 0, 0).contains(point)) {
            const QPoint place = m_views[index]->placeOf(childAt(point)).value_or(QPoint(-1, -1));
            emit tileClicked(index, place.y(), place.x());
            return;
        }
    }
}

void BoardGrid::wheelEvent(QWheelEvent *event)
{
    if (m_scrollBar)
        m_scrollBar->event(event);
}

void BoardGrid::keyPressEvent(QKeyEvent *event)
{
    const int forward = isRightToLeft() ? -1 : 1;
    const QMap<int, QPoint> steps{
        {Qt::Key_Left, {-forward, 0}}, {Qt::Key_Right, {forward, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (!steps.contains(event->key()) || current()->board().length == 0) {
        QWidget::keyPressEvent(event);
        return;
    }
    const auto focused = focusedTile();
    const int typedRow = int(current()->board().rows.size());
    Tile *next = current()->nearestTile(focused ? *focused + steps[event->key()]
                                                : QPoint(0, event->key() == Qt::Key_Up ? typedRow - 1 : typedRow));
    next->setFocus();
    scrollTo(next);
}

bool BoardGrid::focusNextPrevChild(bool next)
{
    // Tiles are not stops of their own, so Tab leaves from the board.
    setFocus();
    return QWidget::focusNextPrevChild(next);
}

void BoardGrid::focusInEvent(QFocusEvent * /*event*/)
{
    showBoards();
}

void BoardGrid::focusOutEvent(QFocusEvent * /*event*/)
{
    // Queued, so that the reader has left the board by then.
    QTimer::singleShot(0, this, [this] { setQuietDescription(m_description); });
    showBoards();
}

} // namespace wordle
