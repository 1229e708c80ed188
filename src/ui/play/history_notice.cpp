#include "ui/play/history_notice.h"

#include "ui/text/history_text.h"
#include "ui/widgets/accessibility.h"

#include <QAction>
#include <QDir>
#include <QPainter>
#include <QTextDocument>

namespace wordle {

HistoryNotice::HistoryNotice(const History &history, QAction *startAfresh, const Look &look, QWidget *parent)
    : QWidget(parent), m_history(history), m_look(look), m_text(new Text(this)),
      m_startAfresh(actionButton(startAfresh, this))
{
    m_text->setObjectName("saving");
    m_text->setAlignment(Qt::AlignCenter);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_text);
    column->addWidget(m_startAfresh, 0, Qt::AlignHCenter);
    hide();

    connect(&history, &History::statusChanged, this, &HistoryNotice::refresh);
    // Queued, so that there is a window to speak from.
    QMetaObject::invokeMethod(this, &HistoryNotice::refresh, Qt::QueuedConnection);
}

void HistoryNotice::refresh()
{
    const HistoryStatus status = m_history.status();
    const QString text = HistoryText::status(status);
    if (text == m_text->text())
        return;
    m_text->setText(text);
    m_startAfresh->setVisible(status.reading == Fault::Missing);
    setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(m_history.folder().path()), Qt::WhiteSpaceNormal));
    setVisible(!text.isEmpty());
    announce(window(), text.isEmpty() ? tr("Your history is working again.") : text);
}

void HistoryNotice::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(QRect(0, 0, width(), 2), m_look.colours.warning.fill);
}

} // namespace wordle
