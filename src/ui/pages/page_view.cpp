#include "ui/pages/page_view.h"

#include "ui/widgets/accessibility.h"
#include "ui/widgets/spoken_controls.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QScrollArea>

namespace wordle {

Page::Page(const QString &title, Scope scope) : m_scope(scope)
{
    setAccessibleRole(this, QAccessible::Grouping);
    setAccessibleName(title);
    (new QVBoxLayout(this))->setContentsMargins({});
}

PageView::PageView(const Look &look, QWidget *parent) : QWidget(parent), m_look(look)
{
    hide();
}

void PageView::build()
{
    auto *back = new QAction(tr("Back"), this);
    auto *close = new QAction(tr("Close"), this);
    back->setObjectName("back");
    close->setObjectName("close");
    connect(back, &QAction::triggered, this, &PageView::goBack);
    connect(close, &QAction::triggered, this, &PageView::closeAll);
    m_back = glyphButton(Glyph::Previous, back, m_look, this);

    m_title = new Title(this);
    m_title->setObjectName("pageTitle");
    m_close = glyphButton(Glyph::Cross, close, m_look, this);
    m_stack = new QStackedWidget(this);
    setAccessibleRole(m_stack, QAccessible::Grouping); // Orca would name a "layered pane".

    auto *header = new QHBoxLayout;
    header->addWidget(m_back);
    header->addWidget(m_title, 1);
    header->addWidget(m_close);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(header);
    column->addWidget(m_stack, 1);
}

void PageView::open(Page *page)
{
    if (!m_stack)
        build();
    const bool leadsBack = isOpen() && page->scope() != Page::Scope::Lasting &&
                           m_pages.first()->scope() == Page::Scope::Lasting && isAncestorOf(window()->focusWidget());
    const QList<Page *> replaced = m_pages.mid(leadsBack ? 1 : 0);

    QWidget *firstFocus = page->focusWidget(); // A new parent makes the page forget it.
    auto *scroll = new QScrollArea(m_stack);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(page);
    m_stack->addWidget(scroll);
    m_pages = m_pages.mid(0, leadsBack ? 1 : 0) << page;
    connect(page, &Page::closeWanted, this, &PageView::goBack);
    connect(page, &Page::pageWanted, this, &PageView::open);
    speakControlsOf(page);

    // The focus moves before anything is hidden, so that Qt does not pass it through other widgets on the way.
    scroll->show();
    show();
    if (firstFocus)
        firstFocus->setFocus();
    focusCurrent();
    m_stack->setCurrentWidget(scroll);
    for (Page *old : replaced)
        remove(old);
    showHeader();
    if (page->focusWidget() && page->focusWidget()->inherits("QLineEdit")) // Orca enters a new field without a word.
        announce(this, joinSentences({page->accessibleName(), page->focusWidget()->accessibleName()}));
    emit opened();
}

void PageView::focusCurrent()
{
    Page *page = current();
    const auto isStop = [page](const QWidget *widget) {
        return widget->focusPolicy() & Qt::TabFocus && widget->isVisibleTo(page) && widget->isEnabled();
    };
    const QList<QWidget *> parts = page->findChildren<QWidget *>();
    const auto firstStop = std::ranges::find_if(parts, isStop);
    if (page->focusWidget() && isStop(page->focusWidget()))
        page->focusWidget()->setFocus();
    else
        (firstStop == parts.end() ? m_back : *firstStop)->setFocus();
}

void PageView::regainFocus()
{
    if (isOpen() && !window()->focusWidget())
        focusCurrent();
}

/// It is deleted later, since one of its own buttons may have asked for this.
void PageView::remove(Page *page)
{
    QWidget *scroll = page->parentWidget()->parentWidget();
    m_stack->removeWidget(scroll);
    scroll->deleteLater();
}

void PageView::keepFirst(qsizetype count)
{
    if (count >= m_pages.size())
        return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const QList<Page *> closing = m_pages.mid(count);
    m_pages.resize(count);
    if (!isOpen()) {
        emit closed();
        hide();
    } else {
        m_stack->widget(0)->show();
        if (hadFocus)
            focusCurrent();
        showHeader();
    }
    for (Page *page : closing)
        remove(page);
}

void PageView::goBack()
{
    keepFirst(std::max<qsizetype>(m_pages.size() - 1, 0));
}

void PageView::closeOutdated(Page::Scope scope)
{
    keepFirst(std::ranges::count_if(m_pages, [scope](const Page *page) { return page->scope() > scope; }));
}

void PageView::setBeside(bool isBeside)
{
    m_isBeside = isBeside;
    if (isOpen())
        showHeader();
}

void PageView::showHeader()
{
    m_title->setText(current()->accessibleName());
    m_back->setVisible(!m_isBeside || m_pages.size() > 1);
    m_close->setVisible(m_isBeside);
}

void PageView::keyPressEvent(QKeyEvent *event)
{
    auto *button = qobject_cast<QAbstractButton *>(QApplication::focusWidget());
    if (event->key() == Qt::Key_Escape)
        goBack();
    else if (button != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
             !event->isAutoRepeat())
        button->click(); // Outside a dialog, Qt leaves Enter alone.
    else
        QWidget::keyPressEvent(event);
}

} // namespace wordle
