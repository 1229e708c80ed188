#include "ui/workspace.h"

#include "ui/pages/about_page.h"
#include "ui/play/history_notice.h"
#include "ui/play/play_area.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScreen>

namespace wordle {
namespace {

// Widths, in lines of text.
constexpr int pageLines = 28;
constexpr int bothLines = 48; ///< The least for the game and a page side by side.

} // namespace

Workspace::Workspace(const CommandContext &context, const AllCommands &commands, const Appearance &appearance)
    : QWidget(context.window), m_pages(context.pages), m_play(new PlayArea(context, commands, appearance, this)),
      m_row(new QHBoxLayout)
{
    auto *notice = new HistoryNotice(context.session.history(), commands.history->startAfresh, context.look, this);
    m_row->addStretch();
    m_row->addWidget(m_play, 1);
    m_row->addWidget(&m_pages, 1);
    m_row->addStretch();
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_row, 1);
    column->addWidget(notice);
    chainTabOrder({m_play->findChildren<QToolButton *>().last(), notice, &m_pages});

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget * /*before*/, QWidget *now) {
        if (!m_pages.isAncestorOf(now))
            return;
        now->installEventFilter(this);
        // A page that draws itself anew deletes its parts, and Qt then gives the focus to nothing.
        disconnect(now, &QObject::destroyed, &m_pages, &PageView::regainFocus);
        connect(now, &QObject::destroyed, &m_pages, &PageView::regainFocus, Qt::QueuedConnection);
    });
    connect(&m_pages, &PageView::opened, this, [this] {
        if (m_pages.current()->needsWholeWindow())
            widenWindow(2 * window()->height());
        arrange();
    });
    connect(&appearance, &Appearance::changed, &m_pages, qOverload<>(&QWidget::update));
    connect(&m_pages, &PageView::closed, this, [this] {
        arrange();
        m_play->setFocus();
    });
    connect(m_play, &PlayArea::moreWanted, this, [this](const QString &text) { m_pages.open(new TextPage(text)); });
    connect(m_play, &PlayArea::escaped, this, [this] {
        if (m_pages.isOpen())
            m_pages.closeAll();
        else
            window()->setWindowState(window()->windowState() & ~Qt::WindowFullScreen);
    });

    const WordleModel &model = context.session.model();
    connect(&model, &WordleModel::guessMarked, this, [this] { m_pages.closeOutdated(Page::Scope::Move); });
    connect(&model, &WordleModel::gameEnded, this, [this] {
        m_pages.closeOutdated(Page::Scope::Move);
        uncoverGame();
    });
    connect(&model, &WordleModel::gameStarted, this, [this, &model] {
        // Only when the player asks for more boards. At launch, the size is the one that they left.
        const int boardsBefore = std::exchange(m_boards, model.game().boardCount());
        if (m_boards > std::max(boardsBefore, 2) && isVisible())
            widenWindow(m_play->widthForHeight(height()));
        m_pages.closeOutdated(Page::Scope::Game);
        arrange();
    });
    connect(&context.session, &Session::gameChosen, this, &Workspace::uncoverGame);
    connect(&context.session.coach(), &CoachModel::clueGiven, this, &Workspace::uncoverGame);
    connect(&context.line, &MessageLine::changed, this, [this, &line = context.line] {
        const auto &message = line.message();
        if (!message || message->kind == Message::Progress || !m_play->isHidden())
            return;
        if (m_pages.current()->scope() == Page::Scope::Form && message->kind != Message::Question)
            m_pages.current()->findChild<QLabel *>("note")->setText(message->text);
        else
            uncoverGame();
    });
}

void Workspace::uncoverGame()
{
    if (m_play->isHidden())
        m_pages.closeAll();
}

void Workspace::widenWindow(int wanted)
{
    const QRect room = screen()->availableGeometry();
    QRect box = window()->geometry();
    const int more = std::min(wanted, room.width() - 2 * lineHeight(font())) - box.width();
    if (more <= 0 || window()->windowState() != Qt::WindowNoState)
        return;
    box.adjust(-more / 2, 0, more - more / 2, 0);
    box.moveLeft(std::clamp(box.left(), room.left(), room.left() + room.width() - box.width()));
    if (isVisible())
        window()->setGeometry(box);
    else
        window()->resize(box.size());
}

void Workspace::arrange()
{
    if (!testAttribute(Qt::WA_Resized))
        return;
    const int line = lineHeight(font());
    const bool isWhole = m_pages.isOpen() && m_pages.current()->needsWholeWindow();
    const bool isBeside = width() >= bothLines * line && !isWhole;
    m_row->setContentsMargins(line / 2, line / 4, line / 2, line / 2);
    m_row->setSpacing(line);
    m_play->setMaximumWidth(m_play->widthForHeight(height()));
    m_pages.setMaximumWidth(isWhole ? QWIDGETSIZE_MAX : pageLines * line);
    m_pages.setBeside(isBeside);
    m_play->setVisible(isBeside || !m_pages.isOpen());
}

bool Workspace::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        arrange();
    return QWidget::event(event);
}

/// A letter that is typed on a page, but not in a field, goes to the board beside it.
bool Workspace::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !m_play->isVisible() || watched->inherits("QLineEdit") ||
        watched->inherits("QAbstractSpinBox"))
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (!isLetters(key->text()) || key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    m_play->setFocus();
    QCoreApplication::sendEvent(m_play->focusProxy(), event);
    return true;
}

} // namespace wordle
