#include "ui/widgets/fitted_label.h"

#include <QMetaMethod>

#include <QPlainTextEdit>
#include <QResizeEvent>

#include <algorithm>
#include <utility>

namespace wordle {

FittedLabel::FittedLabel(const char *name, QWidget *parent) : QLabel(parent), m_more(new QToolButton(this))
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_more->hide();
    m_more->setText(tr("More"));
    m_more->setFocusPolicy(Qt::TabFocus);
    connect(m_more, &QToolButton::clicked, this, [this] { emit moreWanted(m_fullText); });
}

void FittedLabel::setFullText(const QString &text)
{
    if (std::exchange(m_fullText, text) != text)
        fit();
}

void FittedLabel::setType(qreal scale, bool bold)
{
    if (scale == m_scale && bold == m_bold)
        return;
    m_scale = scale;
    m_bold = bold;
    fit();
}

void FittedLabel::resizeEvent(QResizeEvent *event)
{
    if (event->size() != event->oldSize()) // A change of margins comes as a resize too.
        fit();
}

bool FittedLabel::fits(const QString &text, const QFont &font) const
{
    const QRect room(0, 0, contentsRect().width() - std::max(0, indent()), height());
    const QRect needed = QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, text);
    return needed.width() <= room.width() && needed.height() <= room.height();
}

void FittedLabel::fit()
{
    setContentsMargins({});
    bool whole = true;
    // Each size of a font takes a while to load, so none is tried before the room is known.
    if (!m_fullText.isEmpty() && testAttribute(Qt::WA_Resized)) {
        constexpr int leastLegible = 11;
        const int usual = parentWidget()->fontInfo().pixelSize();
        const int smallest = std::min(usual, std::max(leastLegible, usual * 3 / 4));
        QFont type = font();
        type.setBold(m_bold);
        type.setPixelSize(qRound(usual * m_scale));
        while (type.pixelSize() > smallest && !fits(m_fullText, type))
            type.setPixelSize(std::max(smallest, type.pixelSize() * 9 / 10));
        setFont(type);
        whole = fits(m_fullText, type);
    }
    m_more->setVisible(!whole && isSignalConnected(QMetaMethod::fromSignal(&FittedLabel::moreWanted)));
    if (whole)
        setText(m_fullText);
    else
        cutShort();
}

void FittedLabel::cutShort()
{
    const QSize button = m_more->sizeHint().boundedTo(size());
    m_more->setGeometry({QPoint(width() - button.width(), height() - button.height()), button});
    setContentsMargins(0, 0, m_more->isHidden() ? 0 : button.width() + 4, 0);
    qsizetype fitting = 0;
    for (qsizetype step = m_fullText.size() / 2; step > 0; step /= 2)
        if (fits(m_fullText.left(fitting + step) + u'…', font()))
            fitting += step;
    setText(m_fullText.left(fitting) + u'…');
}

} // namespace wordle
