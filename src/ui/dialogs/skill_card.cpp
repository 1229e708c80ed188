#include "ui/dialogs/skill_card.h"

#include "ui/parts/accessibility.h"
#include "ui/parts/widgets.h"

#include <QPainter>

namespace wordle {
namespace {

/// A line of skill and a dashed line of luck from 0 to 100, with the latest game at the right.
class TrendChart : public QWidget
{
public:
    TrendChart(const SkillTrend &trend, const Look &look, QWidget *parent)
        : QWidget(parent), m_trend(trend), m_look(look)
    {
        setAccessibleRole(this, QAccessible::Chart);
        setAccessibleName(SkillCard::tr("Skill and luck, game by game"));
        setFixedHeight(fontMetrics().height() * 5);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const qreal line = fontMetrics().height();
        const qreal labels = fontMetrics().horizontalAdvance("100") + line / 2;
        const QRectF plot = QRectF(rect()).adjusted(labels, line / 2, -line / 4, -line * 3 / 2);
        const auto heightOf = [&](int score) { return plot.bottom() - plot.height() * score / 100; };
        QPainter painter(this);
        for (const int score : {0, 50, 100}) {
            painter.setPen(m_look.colours.outline);
            painter.drawLine(QLineF(plot.left(), heightOf(score), plot.right(), heightOf(score)));
            painter.setPen(m_look.colours.quiet);
            painter.drawText(QRectF(0, heightOf(score) - line / 2, labels - line / 2, line), Qt::AlignRight,
                             QLocale().toString(score));
        }

        painter.setRenderHint(QPainter::Antialiasing);
        const qreal step = plot.width() / std::max(1, m_trend.games() - 1);
        const auto draw = [&](int ReviewScore::*score, Mark mark, Qt::PenStyle style, const QString &name,
                              qreal keyAt) {
            QPolygonF points;
            for (const ReviewScore &game : m_trend.scores())
                points += QPointF(plot.left() + step * qreal(points.size()), heightOf(game.*score));
            const QColor colour = m_look.colours.of(mark).fill;
            painter.setPen(QPen(colour, line / 8, style));
            painter.drawPolyline(points);
            painter.drawLine(QLineF(keyAt, height() - line / 2, keyAt + line * 3 / 2, height() - line / 2));
            painter.setPen(QPen(colour, line / 3, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoints(points);
            painter.setPen(m_look.colours.page.text);
            painter.drawText(QRectF(keyAt + 2 * line, height() - line, width(), line), name);
        };
        draw(&ReviewScore::luck, Mark::Misplaced, Qt::DashLine, SkillCard::tr("Luck"), plot.center().x());
        draw(&ReviewScore::skill, Mark::Exact, Qt::SolidLine, SkillCard::tr("Skill"), plot.left());
    }

private:
    const SkillTrend &m_trend;
    const Look &m_look;
};

} // namespace

SkillCard::SkillCard(History &history, const WordSource &inUse, const Look &look, QWidget *parent)
    : Card(QAccessible::Grouping, parent), m_trend(history, inUse),
      m_ask(new QPushButton(tr("Show &Skill and Luck"), this)), m_text(plainLabel({}, this)),
      m_chart(new TrendChart(m_trend, look, this))
{
    setAccessibleName(tr("Skill and luck"));
    setFocusPolicy(Qt::NoFocus);
    m_ask->setAutoDefault(false);
    m_text->setObjectName("trend");
    m_text->hide();
    m_chart->hide();
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_ask);
    column->addWidget(m_text);
    column->addWidget(m_chart);

    connect(&m_trend, &SkillTrend::advanced, this, &SkillCard::showTrend);
    connect(m_ask, &QPushButton::clicked, this, [this] {
        setFocusPolicy(Qt::TabFocus);
        setFocus();
        m_ask->hide();
        m_text->show();
        m_trend.start();
    });
}

void SkillCard::showTrend()
{
    m_chart->setVisible(m_trend.games() > 1);
    m_chart->update();
    if (m_trend.isDone()) {
        setNote(m_text, summary());
        setAccessibleName(m_text->text());
    } else {
        m_text->setText(tr("Reviewing game %1 of %2…").arg(m_trend.scores().size() + 1).arg(m_trend.games()));
    }
}

QString SkillCard::summary() const
{
    if (m_trend.scores().isEmpty())
        return tr("Finish a game without hints, and its skill and luck show here.");
    const ReviewScore average = averageOf(m_trend.scores());
    const QString text =
        tr("Skill %1 and luck %2 over your latest %n game(s) without hints, of any kind.", nullptr, m_trend.games())
            .arg(average.skill)
            .arg(average.luck);
    return (text + ' ' + direction()).trimmed();
}

/// Compares the later half of the games with the earlier.
QString SkillCard::direction() const
{
    constexpr qsizetype fewestInHalf = 3;
    constexpr int noticeable = 3;
    const qsizetype half = m_trend.scores().size() / 2;
    if (half < fewestInHalf)
        return {};
    const int earlier = averageOf(m_trend.scores().first(half)).skill;
    const int later = averageOf(m_trend.scores().last(half)).skill;
    if (std::abs(later - earlier) < noticeable)
        return tr("Your skill is steady.");
    return (later > earlier ? tr("Your skill has risen from %1 to %2.") : tr("Your skill has fallen from %1 to %2."))
        .arg(earlier)
        .arg(later);
}

} // namespace wordle
