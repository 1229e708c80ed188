#include "ui/dialogs/guess_card.h"

#include "ui/parts/bar.h"
#include "ui/parts/split_bar.h"
#include "ui/parts/tile_row.h"
#include "ui/parts/widgets.h"
#include "ui/parts/word_grid.h"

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
    QLabel *label = plainLabel(title, part);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    column->addWidget(label);
    return part;
}

} // namespace

GuessCard::GuessCard(const Game &game, const Review &review, int guess, const Look &look, QWidget *parent)
    : Card(QAccessible::Chart, parent)
{
    const ReviewWording wording(game, review);
    const ReviewedGuess &row = review.guesses[guess];
    const QString name = tr("Guess %1: %2.").arg(guess + 1).arg(wording.played(guess));
    const int labelWidth =
        std::max(fontMetrics().horizontalAdvance(tr("Skill")), fontMetrics().horizontalAdvance(tr("Luck")));
    auto *skill = new Bar({tr("Skill"), labelWidth, row.skill, 100}, look.colours.of(Mark::Exact), this);
    auto *luck = new Bar({tr("Luck"), labelWidth, row.luck, 100}, look.colours.of(Mark::Misplaced), this);
    setAccessibleName(name + ' ' + wording.comment(guess) + ' ' + skill->accessibleName() + ", " +
                      luck->accessibleName());

    auto *grid = new QGridLayout(this);
    grid->setVerticalSpacing(fontMetrics().height() / 6);
    grid->setColumnStretch(1, 1);
    grid->addWidget(tileRow(game.guesses()[guess], game.language(), look, this), 0, 0, 2, 1);
    grid->addWidget(skill, 0, 1);
    grid->addWidget(luck, 1, 1);
    auto *comment = new QHBoxLayout;
    comment->setSpacing(fontMetrics().height() / 2);
    comment->addWidget(plainLabel(wording.comment(guess), this), 1);
    grid->addLayout(comment, 2, 0, 1, 2);
    if (row.before == 1)
        return; // There was nothing to split, and no other word to play.

    auto *toggle = new QPushButton(tr("Details"), this);
    toggle->setAccessibleName(tr("Details of guess %1").arg(guess + 1));
    toggle->setCheckable(true);
    toggle->setAutoDefault(false);
    comment->addWidget(toggle, 0, Qt::AlignBottom);
    for (QWidget *part :
         {splits(row, wording.played(guess), wording.coachChoice(guess), look),
          alternatives(row, game.language(), look), words(row, wording.hasWon(guess), game.language())}) {
        if (!part)
            continue;
        part->hide();
        grid->addWidget(part, grid->rowCount(), 0, 1, 2);
        connect(toggle, &QPushButton::toggled, part, &QWidget::setVisible);
    }
    connect(toggle, &QPushButton::toggled, this, [this, toggle](bool isOpen) {
        toggle->setText(isOpen ? tr("Less") : tr("Details"));
        if (isOpen)
            emit opened();
    });
}

QWidget *GuessCard::splits(const ReviewedGuess &row, const QString &played, const QString &choice, const Look &look)
{
    QWidget *part = titledPart(tr("How it splits the %Ln words", nullptr, row.before), this);
    const auto add = [&](const QString &caption, const WordSplit &split) {
        auto *bar = new SplitBar(split, row.before, look, part);
        bar->setAccessibleName(caption);
        part->layout()->addWidget(plainLabel(caption, part));
        part->layout()->addWidget(bar);
    };
    add(tr("Your %1: %2").arg(played, ReviewWording::split(row.split)), row.split);
    if (!choice.isEmpty() && choice != played)
        add(tr("The coach’s %1: %2").arg(choice, ReviewWording::split(row.coachSplit)), row.coachSplit);
    QLabel *key = plainLabel(tr("Each block is a group of words that would get the same colours. Smaller is better. "
                                "The tall one held the secret."),
                             part);
    key->setForegroundRole(QPalette::PlaceholderText);
    part->layout()->addWidget(key);
    return part;
}

QWidget *GuessCard::alternatives(const ReviewedGuess &row, const Language &language, const Look &look)
{
    if (row.alternatives.isEmpty())
        return nullptr;
    QStringList labels;
    int labelWidth = 0;
    for (const Alternative &other : row.alternatives) {
        const QString word = toCapitals(other.word, language);
        labels += other.couldWin ? word : tr("%1 (cannot win)").arg(word);
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(labels.last()));
    }
    QWidget *part = titledPart(tr("The best other guesses, by skill"), this);
    for (int index = 0; index < labels.size(); ++index)
        part->layout()->addWidget(
            new Bar({labels[index], labelWidth, row.alternatives[index].skill, 100}, look.colours.key, part));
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
