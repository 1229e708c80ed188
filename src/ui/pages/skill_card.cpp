#include "ui/pages/skill_card.h"

#include "ui/text/history_text.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/bar.h"

namespace wordle {

SkillCard::SkillCard(Session &session, QWidget *parent) : Card(parent), m_trend(session.trend())
{
    addLabel<Heading>(tr("Skill and luck"));
    m_text = addLabel<Text>({})->quiet();
    m_text->setObjectName("trend");
    m_opener = addLabel<Text>({});
    m_opener->setObjectName("opener");

    connect(&m_trend, &SkillTrend::advanced, this, &SkillCard::refresh);
    connect(&session.model(), &WordleModel::gameEnded, this, [&session] { session.trend().start(); });
    connect(&session.history(), &History::changed, this, [&session] { session.trend().start(); });
    session.trend().start();
}

void SkillCard::refresh()
{
    delete std::exchange(m_bars, nullptr);
    const QList<ReviewScore> &scores = m_trend.scores();
    QString figures;
    if (m_trend.fault() != Fault::None) {
        m_text->setText(HistoryText::unreadable(m_trend.fault()));
    } else if (!m_trend.isDone()) {
        m_text->setText(tr("The coach is reviewing your games…"));
    } else if (scores.isEmpty()) {
        m_text->setText(tr("Finish a game without help to see them."));
    } else {
        const ReviewScore average = averageOf(scores);
        m_bars =
            new BarChart({{tr("Skill"), average.skill, skillRole}, {tr("Luck"), average.luck, luckRole}}, 100, this);
        column()->insertWidget(1, m_bars);
        figures = tr("Skill %1, luck %2").arg(average.skill).arg(average.luck);
        m_text->setText(
            (tr("Over your last %n game(s) without help.", nullptr, int(scores.size())) + ' ' + direction()).trimmed());
    }
    m_opener->setText(opener());
    m_opener->setVisible(m_trend.opener().has_value());
    updateAccessibleName(this, joinSentences({figures, m_text->text(), opener()}));
}

QString SkillCard::opener() const
{
    const auto &usual = m_trend.opener();
    if (!usual)
        return {};
    constexpr double negligible = 0.02;
    if (usual->extraTries < negligible)
        return tr("You usually open with %1, which is about as good as any word.").arg(usual->word);
    return tr("You usually open with %1. Opening with %2 would save you a try about once in %n game(s).", nullptr,
              std::max(1, qRound(1 / usual->extraTries)))
        .arg(usual->word, usual->best);
}

/// Compares the later half of the games with the earlier. Fewer games would show only noise.
QString SkillCard::direction() const
{
    constexpr int noticeable = 5;
    const QList<ReviewScore> &scores = m_trend.scores();
    if (scores.size() < SkillTrend::maxGames)
        return {};
    const int half = int(scores.size()) / 2;
    const int change = averageOf(scores.last(half)).skill - averageOf(scores.first(half)).skill;
    if (std::abs(change) < noticeable)
        return tr("Your skill is steady.");
    return change > 0 ? tr("Your skill is up %n point(s) over the last %1 games.", nullptr, change).arg(half)
                      : tr("Your skill is down %n point(s) over the last %1 games.", nullptr, -change).arg(half);
}

} // namespace wordle
