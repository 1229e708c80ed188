#include "ui/pages/guess_card.h"

#include "ui/widgets/bar.h"
#include "ui/widgets/board_view.h"
#include "ui/widgets/components.h"
#include "ui/widgets/split_bar.h"
#include "ui/widgets/word_grid.h"

#include <algorithm>

namespace wordle {
namespace {

/// A part of the details, under a bold title.
QWidget *titledPart(const QString &title, QWidget *parent)
{
    auto *part = new QWidget(parent);
    auto *column = new QVBoxLayout(part);
    column->setContentsMargins(0, part->fontMetrics().height() / 3, 0, 0);
    column->setSpacing(part->fontMetrics().height() / 6);
    column->addWidget(new Heading(title, part));
    return part;
}

} // namespace

GuessCard::GuessCard(const Game &game, const Review &review, int guess, const Look &look, QWidget *parent)
    : Card(parent)
{
    const ReviewText wording(game, review);
    const ReviewedGuess &row = review.guesses[guess];
    addToName(tr("Guess %1: %2.").arg(guess + 1).arg(wording.played(guess)));
    auto *top = new QHBoxLayout;
    top->addWidget(new BoardPicture({game.guesses()[guess]}, game.language(), 1.8, look, this));
    top->addWidget(new BarChart({{tr("Skill"), row.skill, skillRole}, {tr("Luck"), row.luck, luckRole}}, 100, this));
    column()->addLayout(top);
    say<Text>(wording.comment(guess));
    addToName(tr("Skill %1, luck %2").arg(row.skill).arg(row.luck));
    if (row.before == 1)
        return; // There was nothing to split, and no other word to play.

    auto *toggle = new QPushButton(tr("Details"), this);
    toggle->setAccessibleName(tr("Details of guess %1").arg(guess + 1));
    toggle->setCheckable(true);
    toggle->setProperty("compact", true);
    column()->addWidget(toggle, 0, Qt::AlignTrailing);
    for (QWidget *part : {splits(row, wording.played(guess), wording.coachChoice(guess), look),
                          alternatives(row, game.language()), words(row, wording.hasWon(guess), game.language())}) {
        if (!part)
            continue;
        part->hide();
        column()->addWidget(part);
        connect(toggle, &QPushButton::toggled, part, &QWidget::setVisible);
    }
    connect(toggle, &QPushButton::toggled, this,
            [toggle](bool isOpen) { toggle->setText(isOpen ? tr("Less") : tr("Details")); });
}

QWidget *GuessCard::splits(const ReviewedGuess &row, const QString &played, const QString &choice, const Look &look)
{
    QWidget *part = titledPart(tr("How it splits the %Ln words", nullptr, row.before), this);
    const auto add = [&](const QString &caption, const WordSplit &split) {
        auto *bar = new SplitBar(split, row.before, look, part);
        bar->setAccessibleName(caption);
        part->layout()->addWidget(new Text(caption, part));
        part->layout()->addWidget(bar);
    };
    add(tr("Your %1: %2").arg(played, ReviewText::split(row.split)), row.split);
    if (!choice.isEmpty() && choice != played)
        add(tr("The coach’s %1: %2").arg(choice, ReviewText::split(row.coachSplit)), row.coachSplit);
    QLabel *key = new Text(tr("Each block is a group of words that would get the same colours. Smaller is better. "
                              "The tall one held the secret."),
                           part);
    key->setForegroundRole(QPalette::PlaceholderText);
    part->layout()->addWidget(key);
    return part;
}

QWidget *GuessCard::alternatives(const ReviewedGuess &row, const Language &language)
{
    if (row.alternatives.isEmpty())
        return nullptr;
    QList<BarChart::Bar> bars;
    for (const Alternative &other : row.alternatives)
        bars += {toCapitals(other.word, language), other.skill, skillRole};
    QWidget *part = titledPart(tr("Other good guesses"), this);
    part->layout()->addWidget(new BarChart(bars, 100, part));
    return part;
}

QWidget *GuessCard::words(const ReviewedGuess &row, bool hasWon, const Language &language)
{
    if (row.words.isEmpty())
        return nullptr;
    const int count = hasWon ? row.before : row.after;
    QString title = hasWon ? tr("The %Ln words that were possible", nullptr, count)
                           : tr("%Ln word(s) left afterwards", nullptr, count);
    if (row.words.size() < count)
        title = tr("%1 (%L2 shown)").arg(title).arg(row.words.size());
    QWidget *part = titledPart(title, this);
    constexpr int maxRows = 4;
    auto *list = new WordGrid(maxRows, part);
    list->setAccessibleName(title);
    list->setWords(row.words, language);
    part->layout()->addWidget(list);
    return part;
}

} // namespace wordle
