#include "ui/pages/statistics_page.h"

#include "ui/pages/skill_card.h"
#include "ui/pages/totals_page.h"
#include "ui/text/boards_text.h"
#include "ui/text/game_text.h"
#include "ui/text/history_text.h"
#include "ui/widgets/bar.h"

#include <set>

namespace wordle {
namespace {

Category groupOf(Category category)
{
    category.length = anyLength;
    category.attempts = 0;
    return category;
}

QString suffixOf(const Variant &variant)
{
    QStringList parts{QString()};
    if (variant.boards > 1)
        parts += BoardsText::count(variant.boards);
    if (variant.aids.meaning)
        parts += StatisticsPage::tr("meaning first");
    if (variant.aids.firstLetter)
        parts += StatisticsPage::tr("first letter");
    if (variant.aids.familiar)
        parts += StatisticsPage::tr("familiar words");
    return parts.join(" · ");
}

std::set<int> triesAllowedIn(const QList<GameScore> &games)
{
    std::set<int> tries;
    for (const GameScore &game : games)
        tries.insert(game.attempts);
    return tries;
}

/// Fills the drop-down without a signal, and leaves it alone if it has those entries already.
void offer(QComboBox *box, const QList<std::pair<QString, int>> &entries, int wanted)
{
    const QSignalBlocker blocker(box);
    QList<std::pair<QString, int>> before;
    for (int index = 0; index < box->count(); ++index)
        before.append({box->itemText(index), box->itemData(index).toInt()});
    if (before != entries) {
        box->clear();
        for (const auto &[text, value] : entries)
            box->addItem(text, value);
    }
    box->setCurrentIndex(std::max(0, box->findData(wanted)));
}

} // namespace

StatisticsPage::StatisticsPage(Session &session)
    : Page(tr("Statistics"), Scope::Lasting), m_session(session), m_skill(new SkillCard(session, this))
{
    m_group->setAccessibleName(tr("Games to count"));
    m_length->setAccessibleName(tr("Word length"));
    m_tries->setAccessibleName(tr("Tries allowed"));
    for (QComboBox *box : {m_group, m_length, m_tries})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_remark->setObjectName("remark");
    m_totals->setObjectName("totals");
    m_totals->setToolTip(tr("Carry on from your totals and streak in another Wordle"));
    (new QVBoxLayout(m_cards))->setContentsMargins({});

    auto *narrowing = new QHBoxLayout;
    narrowing->addWidget(m_length);
    narrowing->addWidget(m_tries);
    column()->addWidget(m_group);
    column()->addLayout(narrowing);
    column()->addWidget(m_cards);
    column()->addWidget(m_remark);
    column()->addWidget(m_skill);
    column()->addWidget(m_totals);
    column()->addStretch();

    connect(m_group, &QComboBox::currentIndexChanged, this, [this] { offerLengths(groupOf(chosen())); });
    connect(m_length, &QComboBox::currentIndexChanged, this, [this] { offerTries(0); });
    connect(m_tries, &QComboBox::currentIndexChanged, this, &StatisticsPage::showCards);
    connect(m_totals, &QPushButton::clicked, this, &StatisticsPage::editTotals);
    const auto shownCategory = [this] {
        return Category::of(m_session.model().record()).value_or(Category{true, m_session.lists().builtinLanguage()});
    };
    connect(&session.history(), &History::changed, this, [this] { offerGroups(Category(m_wanted)); });
    connect(&session.model(), &WordleModel::gameEnded, this, [this, shownCategory] { offerGroups(shownCategory()); });
    offerGroups(shownCategory());
}

void StatisticsPage::offerGroups(const Category &wanted)
{
    m_wanted = wanted;
    const auto categories = m_session.history().categories();
    if (categories.failed()) {
        showFault(categories.fault());
        return;
    }
    m_categories = categories.value();

    // Dailies are offered before the first is finished, since a newcomer may have totals for them.
    m_groups.clear();
    for (const Category &category :
         m_categories + QList{groupOf(wanted), Category{true, m_session.lists().builtinLanguage()}})
        if (!m_groups.contains(groupOf(category)))
            m_groups.insert(category.daily ? std::ranges::count_if(m_groups, &Category::daily) : m_groups.size(),
                            groupOf(category));

    QList<std::pair<QString, int>> entries;
    for (const Category &group : std::as_const(m_groups))
        entries.append({(group.daily ? tr("Daily puzzles: %1") : tr("Practice: %1"))
                                .arg(GameText::listName(group.listPath, group.language)) +
                            suffixOf(group.variant),
                        int(entries.size())});
    offer(m_group, entries, int(m_groups.indexOf(groupOf(wanted))));
    m_group->show();
    offerLengths(wanted);
}

void StatisticsPage::offerLengths(const Category &wanted)
{
    QList<std::pair<QString, int>> entries{{tr("All lengths"), anyLength}};
    for (const Category &category : std::as_const(m_categories))
        if (!category.daily && groupOf(category) == groupOf(wanted))
            entries.append({GameText::length(category.length), category.length});
    offer(m_length, entries, wanted.length);
    m_length->setVisible(entries.size() > 2);
    offerTries(wanted.attempts);
}

void StatisticsPage::offerTries(int wanted)
{
    Category anyTries = chosen();
    anyTries.attempts = 0;
    const auto games = m_session.history().scores(anyTries);
    QList<std::pair<QString, int>> entries{{tr("Any number of tries"), 0}};
    if (!anyTries.daily && !games.failed())
        for (const int tries : triesAllowedIn(games.value()))
            entries.append({tr("%n try(s)", nullptr, tries), tries});
    offer(m_tries, entries, wanted);
    m_tries->setVisible(entries.size() > 2);
    showCards();
}

Category StatisticsPage::chosen() const
{
    Category category = m_groups[m_group->currentIndex()];
    category.length = m_length->currentData().toInt();
    category.attempts = m_tries->currentData().toInt();
    return category;
}

void StatisticsPage::showFault(Fault fault)
{
    for (QWidget *part : QList<QWidget *>{m_group, m_length, m_tries, m_cards, m_skill, m_totals})
        part->hide();
    m_remark->setText(HistoryText::unreadable(fault));
    m_remark->show();
    setAccessibleDescription(m_remark->text());
}

void StatisticsPage::showCards()
{
    m_wanted = chosen();
    const auto statistics = m_session.history().statistics(m_wanted, m_session.clock().today());
    const auto games = m_session.history().scores(m_wanted);
    const auto totals = m_session.history().totals(m_wanted.language);
    if (const Fault fault = std::max({statistics.fault(), games.fault(), totals.fault()}); fault != Fault::None) {
        showFault(fault);
        return;
    }

    // Cards that would say the same stay, since one of them may have the focus.
    const QList<Card *> before = m_cards->findChildren<Card *>();
    const QList<Card *> now{figures(statistics.value()), chart(statistics.value(), games.value())};
    if (std::ranges::equal(before, now, {}, &Card::accessibleName, &Card::accessibleName)) {
        qDeleteAll(now);
    } else {
        qDeleteAll(before);
        for (Card *card : now)
            m_cards->layout()->addWidget(card);
        chainTabOrder({m_group, m_length, m_tries, m_cards, m_skill, m_totals});
    }
    m_cards->show();
    m_skill->setVisible(m_wanted.variant == Variant());
    setAccessibleDescription({});
    m_remark->setText(remark(statistics.value(), games.value()));
    m_remark->setVisible(!m_remark->text().isEmpty());
    m_totals->setText(totals.value() ? tr("Edit My Imported Streak") : tr("Import My Streak"));
    m_totals->setVisible(m_wanted.daily && m_wanted.variant == Variant());
}

Card *StatisticsPage::figures(const Statistics &statistics)
{
    const QLocale locale;
    auto *card = new Card(m_cards);
    QWidget *row = figureRow({{tr("Played"), locale.toString(statistics.played)},
                              {tr("Won"), tr("%1%").arg(statistics.percentWon())},
                              {tr("Streak"), locale.toString(statistics.streak)},
                              {tr("Best streak"), locale.toString(statistics.bestStreak)}},
                             card);
    card->column()->addWidget(row);
    card->addToName(row->accessibleName());
    return card;
}

Card *StatisticsPage::chart(const Statistics &statistics, const QList<GameScore> &games)
{
    const std::set<int> allowed = triesAllowedIn(games);
    QList<int> wins = statistics.winsByGuesses;
    wins.resize(
        std::max<qsizetype>(wins.size(), allowed.empty() ? attemptsFor(m_wanted.variant.boards) : *allowed.rbegin()));
    // Losses from another Wordle are charted only beside their wins.
    const bool hasAllWins = std::reduce(wins.begin(), wins.end()) == statistics.won;
    const int losses =
        hasAllWins ? statistics.played - statistics.won : int(std::ranges::count(games, 0, &GameScore::guesses));

    QList<BarChart::Bar> bars;
    QStringList spoken;
    const auto addBar = [&](int score, const QString &label, int value, const QString &name) {
        const bool isLatest = !games.isEmpty() && games.last().guesses == score;
        bars += {label, value, isLatest && score > 0 ? QPalette::Highlight : QPalette::Dark, isLatest};
        spoken += isLatest ? tr("%1, including your latest game").arg(name) : name;
    };
    for (int tries = m_wanted.variant.boards; tries <= wins.size(); ++tries)
        addBar(tries, QString::number(tries), wins[tries - 1],
               tr("%n try(s): %L1", nullptr, tries).arg(wins[tries - 1]));
    addBar(0, tr("Lost"), losses, tr("Lost: %L1").arg(losses));

    auto *card = new Card(m_cards, QAccessible::Chart);
    card->addLabel<Heading>(tr("Guess distribution"));
    card->column()->addWidget(new BarChart(bars, std::ranges::max(wins + QList{losses}), card));
    card->addToName(spoken.join("; "));
    if (const double average = statistics.averageGuesses(); average > 0)
        card->addLabel<Text>(tr("Your wins take %1 tries on average.").arg(QLocale().toString(average, 'f', 1)))
            ->quiet();
    return card;
}

QString StatisticsPage::remark(const Statistics &statistics, const QList<GameScore> &games) const
{
    if (const int imported = statistics.played - int(games.size()); imported > 0)
        return tr("Includes %Ln game(s) from another Wordle.", nullptr, imported);
    if (const std::set<int> allowed = triesAllowedIn(games); allowed.size() > 1)
        return tr("Games of %1 to %2 tries are counted together.").arg(*allowed.begin()).arg(*allowed.rbegin());
    const WordleModel &model = m_session.model();
    return model.isOver() && !Category::of(model.record()) ? tr("Only daily puzzles and practice games are counted.")
                                                           : QString();
}

void StatisticsPage::editTotals()
{
    if (const auto totals = m_session.history().totals(m_wanted.language); totals.failed())
        showFault(totals.fault());
    else
        emit pageWanted(new TotalsPage(m_session, m_wanted.language, totals.value()));
}

} // namespace wordle
