#include "ui/dialogs/match_dialog.h"

#include "ui/parts/text_table.h"
#include "ui/parts/widgets.h"
#include "ui/series_wording.h"

namespace wordle {

MatchDialog::MatchDialog(const Match &match, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Match Over"));
    QList<QStringList> rows{{tr("Round"), tr("Guessed by"), tr("Word"), tr("Result")}};
    for (const GameRecord &round : match.rounds)
        rows.append({QString::number(round.series.round),
                     SeriesWording::player(match.series(), Match::guesserOf(round.series.round)),
                     toCapitals(round.puzzle.secret, languageFor(round.puzzle.language)),
                     SeriesWording::outcome(round)});

    setAccessibleDescription(SeriesWording::verdict(match) + ". " + SeriesWording::score(match));
    auto *page = new QVBoxLayout(this);
    page->addWidget(headingLabel(SeriesWording::verdict(match), this));
    page->addWidget(plainLabel(SeriesWording::score(match), this));
    page->addWidget(textTable(tr("Rounds"), rows, 2, this));
    addCloseButton(this, page);
    resize(fontMetrics().averageCharWidth() * 66, fontMetrics().height() * 22);
}

} // namespace wordle
