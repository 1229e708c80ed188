#include "ui/dialogs/statistics_dialog.h"

#include "ui/parts/bar.h"
#include "ui/parts/card.h"
#include "ui/parts/widgets.h"
#include "ui/wording.h"

#include <algorithm>

namespace wordle {

StatisticsDialog::StatisticsDialog(const History &history, const GameRecord &current, QDate today, const Look &look,
                                   QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Statistics"));
    QList<Category> categories = history.categories();
    if (categories.isEmpty())
        categories += Category{true, current.puzzle.language, {}, classicLength};
    auto *choice = new QComboBox(this);
    choice->setAccessibleName(tr("Games to count"));
    const int length = int(toWord(current.puzzle.secret, languageFor(current.puzzle.language)).size());
    for (const Category &category : std::as_const(categories)) {
        choice->addItem(nameOf(category));
        if (category.daily == (current.kind == GameKind::Daily) && category.language == current.puzzle.language &&
            category.listPath == current.listPath && (category.daily || category.length == length))
            choice->setCurrentIndex(choice->count() - 1);
    }

    auto *page = new QVBoxLayout(this);
    page->setSizeConstraint(QLayout::SetFixedSize);
    page->addWidget(choice);
    addCloseButton(this, page);
    const auto count = [this, &history, &look, categories, today, page, choice] {
        qDeleteAll(findChildren<Card *>());
        const Statistics statistics = history.statistics(categories[choice->currentIndex()], today);
        QWidget *numbers = figures(statistics, this);
        QWidget *bars = chart(statistics, look, this);
        page->insertWidget(1, numbers);
        page->insertWidget(2, bars);
        setTabOrder(choice, numbers);
        setTabOrder(numbers, bars);
    };
    connect(choice, &QComboBox::currentIndexChanged, this, count);
    count();
}

QString StatisticsDialog::nameOf(const Category &category)
{
    const QString list = Wording::list(category.listPath, category.language);
    return category.daily ? tr("Daily puzzles: %1").arg(list)
                          : tr("Practice: %1, %2").arg(list, Wording::length(category.length));
}

QWidget *StatisticsDialog::figures(const Statistics &statistics, QWidget *parent)
{
    const QLocale locale;
    const int percent = statistics.played > 0 ? qRound(100.0 * statistics.won / statistics.played) : 0;
    const QList<std::pair<QString, QString>> figures{
        {tr("Played"), locale.toString(statistics.played)},
        {tr("Won"), tr("%1%").arg(percent)},
        {tr("Streak"), locale.toString(statistics.streak)},
        {tr("Best streak"), locale.toString(statistics.bestStreak)},
        {tr("Average"), statistics.won > 0 ? locale.toString(statistics.averageGuesses(), 'f', 2) : "–"}};

    auto *card = new Card(QAccessible::Grouping, parent);
    auto *grid = new QGridLayout(card);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(0);
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(fontInfo().pointSizeF() * 1.9);
    QStringList spoken;
    for (const auto &[name, value] : figures) {
        auto *number = new QLabel(value, card);
        number->setFont(large);
        grid->addWidget(number, 0, int(spoken.size()), Qt::AlignCenter);
        grid->addWidget(new QLabel(name, card), 1, int(spoken.size()), Qt::AlignCenter);
        spoken += name + ' ' + value;
    }
    card->setAccessibleName(spoken.join(", "));
    return card;
}

QWidget *StatisticsDialog::chart(const Statistics &statistics, const Look &look, QWidget *parent)
{
    QList<int> wins = statistics.winsByGuesses;
    wins.resize(std::max(wins.size(), qsizetype(classicAttempts)));
    const int most = *std::ranges::max_element(wins);

    auto *card = new Card(QAccessible::Chart, parent);
    auto *column = new QVBoxLayout(card);
    column->setSpacing(4);
    column->addWidget(new QLabel(tr("Wins by number of tries"), card));
    QStringList spoken;
    for (int tries = 1; tries <= wins.size(); ++tries) {
        auto *bar = new Bar({QString::number(tries), fontMetrics().horizontalAdvance("12"), wins[tries - 1], most},
                            look.colours.of(Mark::Exact), card);
        bar->setAccessibleName(tr("%n try(s): %L1", nullptr, tries).arg(wins[tries - 1]));
        column->addWidget(bar);
        spoken += bar->accessibleName();
    }
    card->setAccessibleName(tr("Wins by number of tries") + ". " + spoken.join("; "));
    return card;
}

} // namespace wordle
