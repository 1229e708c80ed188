#include "ui/play/tally.h"

#include "ui/parts/drawing.h"

#include <QLocale>

#include <algorithm>

namespace wordle {

void Tally::setStatistics(const Statistics &statistics, const Game &game)
{
    m_figures = {{tr("Played"), QLocale().toString(statistics.played)},
                 {tr("Won"), tr("%1%").arg(statistics.percentWon())},
                 {tr("Streak"), QLocale().toString(statistics.streak)}};
    m_wins = statistics.winsByGuesses;
    m_wins.resize(std::max(m_wins.size(), qsizetype(game.puzzle().attempts)));
    m_tries = game.outcome() == Outcome::Won ? int(game.guesses().size()) : 0;

    QStringList spoken;
    for (const auto &[name, value] : std::as_const(m_figures))
        spoken += name + ' ' + value;
    if (m_tries > 0)
        spoken += tr("wins in %n try(s): %L1", nullptr, m_tries).arg(m_wins[m_tries - 1]);
    setAccessibleName(spoken.join(", "));
    update();
}

void Tally::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal tall = std::min(height(), 4 * fontMetrics().height());
    const bool hasWins = std::ranges::any_of(m_wins, [](int count) { return count > 0; });
    QRectF column(0, (height() - tall) / 2, width() * (hasWins ? 0.21 : 1.0 / 3), tall);
    QFont small = font();
    small.setPixelSize(std::max(9, qRound(fontInfo().pixelSize() * 0.85)));
    const int label = QFontMetrics(small).height();
    for (const auto &[name, value] : std::as_const(m_figures)) {
        painter.setPen(palette().text().color());
        drawCaption(painter, value, column.adjusted(0, 0, 0, -label),
                    std::min((tall - label) * 0.72, column.width() * 0.27));
        painter.setFont(small);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(column, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, name);
        column.translate(column.width(), 0);
    }
    column.setRight(width());
    if (hasWins)
        drawChart(painter, column.adjusted(label / 2.0, 2, -label / 2.0, 0));
}

void Tally::drawChart(QPainter &painter, const QRectF &box) const
{
    const int most = std::max(1, *std::ranges::max_element(m_wins));
    const qreal pitch = box.width() / qreal(m_wins.size());
    const qreal floor = box.bottom() - painter.fontMetrics().height();
    QFont type = painter.font();
    for (int index = 0; index < m_wins.size(); ++index) {
        const bool isThisGame = index + 1 == m_tries;
        const QColor colour = (isThisGame ? palette().highlight() : palette().mid()).color();
        const QRectF slot(box.left() + index * pitch, box.top(), pitch, box.height());
        const qreal tall = std::max(2.0, (floor - box.top()) * m_wins[index] / most);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(slot.left() + pitch * 0.12, floor - tall, pitch * 0.76, tall), 2, 2);
        // Bold marks this game's bar for those who cannot tell its colour.
        type.setBold(isThisGame);
        painter.setFont(type);
        painter.setPen(isThisGame ? colour : palette().placeholderText().color());
        if (isThisGame || m_wins.size() <= 9)
            painter.drawText(slot, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, QString::number(index + 1));
    }
}

} // namespace wordle
