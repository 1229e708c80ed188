#include "ui/play/play_area.h"

#include "ui/parts/legend.h"
#include "ui/play/board.h"
#include "ui/play/message_line.h"
#include "ui/play/result_panel.h"
#include "ui/play/saving_notice.h"
#include "ui/play/status_line.h"
#include "ui/play/typing.h"
#include "ui/play/virtual_keyboard.h"

#include <QApplication>
#include <QVBoxLayout>

#include <algorithm>

namespace wordle {

PlayArea::PlayArea(Session &session, Appearance &appearance, QWidget *parent)
    : QWidget(parent), m_session(session), m_look(appearance.look()), m_legend(new Legend(m_look, this)),
      m_board(new Board(session.model(), m_look, this)), m_message(new MessageLine(m_look, this)),
      m_lower(new QStackedWidget(this)), m_keyboard(new VirtualKeyboard(session.model(), m_look, m_lower))
{
    m_lower->addWidget(m_keyboard);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 6);
    column->setSpacing(4);
    column->addWidget(m_legend);
    column->addWidget(m_board, 1);
    column->addWidget(m_message);
    column->addWidget(m_lower);
    column->addWidget(new SavingNotice(session.recorder(), this));
    column->addWidget(new StatusLine(session, this));
    // The text grows with the window, so it must not hold the window at its size.
    column->setSizeConstraint(QLayout::SetNoConstraint);

    auto *typing = new Typing(session.model(), this, m_board);
    connect(typing, &Typing::shortcutMissed, this, &PlayArea::shortcutMissed);
    connect(typing, &Typing::enterAfterEnd, this, [this] {
        // A second Enter that was meant for the last guess must not sweep the result away.
        if (m_resultShown.isValid() && m_resultShown.hasExpired(1000))
            emit playAgain();
    });
    connect(m_message, &MessageLine::focusLost, m_board, qOverload<>(&QWidget::setFocus));
    connect(m_legend, &Legend::dismissed, this, [this, &appearance] {
        m_session.settings().set(setting::legend, false);
        appearance.refresh();
    });
    connect(&appearance, &Appearance::changed, this, &PlayArea::applyAppearance);
    connect(&session.model(), &WordleModel::gameStarted, this, &PlayArea::showKeyboardOrResult);
    connect(&session.model(), &WordleModel::gameEnded, this, &PlayArea::showKeyboardOrResult);
    applyAppearance();
    showKeyboardOrResult();
}

void PlayArea::applyAppearance()
{
    m_legend->setVisible(m_session.settings().get(setting::legend));
    m_board->setFocus(); // A key that has the focus may be about to go.
    m_keyboard->setLatinLayout(m_session.settings().get(setting::keyboard));
    fitToSize();
    update();
}

void PlayArea::showKeyboardOrResult()
{
    const WordleModel &model = m_session.model();
    const bool over = model.hasGame() && !model.isPlaying();
    if (over && !m_result) {
        m_result = new ResultPanel(m_session, m_look, m_lower);
        m_lower->addWidget(m_result);
        connect(m_result, &ResultPanel::playAgain, this, &PlayArea::playAgain);
        connect(m_result, &ResultPanel::copy, this, &PlayArea::copy);
        connect(m_result, &ResultPanel::review, this, &PlayArea::review);
    }
    if (m_result)
        m_result->refresh();
    m_board->setFocus();
    m_lower->setCurrentIndex(over ? 1 : 0);
    if (over)
        m_resultShown.start();
    fitToSize();
}

void PlayArea::fitToSize()
{
    if (!testAttribute(Qt::WA_Resized))
        return; // Fonts for a size that will never show would slow the launch.
    constexpr QSizeF plainSize(400, 560);
    const qreal scale = std::clamp(std::min(width() / plainSize.width(), height() / plainSize.height()), 1.0, 3.0);
    QFont scaled = QApplication::font();
    scaled.setPixelSize(qRound(QFontInfo(scaled).pixelSize() * scale));
    setFont(scaled);

    // Room for a message with its button, so that the board does not jump when one comes.
    m_message->setMinimumHeight(fontMetrics().height() * 3 + 4);
    const int rowHeight = std::min(height() * 2 / 25, width() / 7);
    m_lower->setFixedHeight(rowHeight * (m_keyboard->rowCount() > 3 ? 4 : 3));
}

void PlayArea::resizeEvent(QResizeEvent * /*event*/)
{
    fitToSize();
}

} // namespace wordle
