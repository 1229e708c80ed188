#include "ui/play/header.h"

#include "ui/widgets/accessibility.h"

namespace wordle {

Header::Header(QMenu *games, const QList<std::pair<Glyph, QAction *>> &commands, const Look &look, QWidget *parent)
    : QWidget(parent), m_title(new TitleButton(this)), m_subtitle(new FittedLabel("status", this))
{
    m_title->setObjectName("title");
    m_title->setAutoRaise(true);
    m_title->setMenu(games);
    m_title->setPopupMode(QToolButton::InstantPopup);
    m_title->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    m_title->setToolTip(tr("Choose what to play"));
    m_subtitle->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    m_subtitle->setForegroundRole(QPalette::PlaceholderText);
    m_subtitle->setIndent(lineHeight(font()) * 2 / 3);

    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(m_title, 1);
    row->addStretch();
    for (const auto &[glyph, action] : commands)
        row->addWidget(glyphButton(glyph, action, look, this));

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(m_subtitle);
}

void Header::setText(const QString &title, const QString &subtitle)
{
    m_title->setText(withoutMnemonics(title));
    updateAccessibleName(m_title, title);
    m_subtitle->setFullText(inOurDirection(subtitle));
    updateAccessibleName(m_subtitle, subtitle);
}

} // namespace wordle
