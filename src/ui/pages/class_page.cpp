#include "ui/pages/class_page.h"

#include "model/hand_in.h"
#include "ui/dialogs/saving.h"
#include "ui/widgets/text_table.h"

#include <QDir>
#include <QPushButton>

namespace wordle {

ClassPage::ClassPage(const ClassResults &results, const QString &folder) : Page(tr("Class Results"), Scope::Lasting)
{
    const Assignment &assignment = results.assignment();
    auto *card = new Card(this);
    card->addLabel<Heading>(inOurDirection(assignment.title) + " · " +
                            tr("%Ln pupil(s)", nullptr, results.pupilCount()));
    column()->addWidget(card);
    // Many notes would push the table out of sight, so they go under it.
    constexpr int mostNotesAbove = 4;
    auto *notes = results.notes().size() > mostNotesAbove ? new Card(this) : card;
    if (notes != card)
        card->addLabel<Text>(tr("See the %Ln note(s) under the table.", nullptr, int(results.notes().size())))->quiet();
    if (!results.notes().isEmpty())
        notes->addLabel<Text>(results.notes().join('\n'))->quiet();

    QWidget *table = textTable(tr("Words by pupils"), results.table(), std::nullopt, this);
    table->setMinimumHeight(fontMetrics().height() * 14);
    auto *note = new Text(this);
    note->setObjectName("note");
    const auto tell = [note](const QString &outcome) { setNote(note, outcome); };
    //: A file's name. %1 is the title of an assignment.
    const QString path = QDir(folder).filePath(tr("%1 results").arg(fileNameFor(assignment.title)));
    column()->addWidget(table, 1);
    column()->addLayout(Saving::tableButtons(this, results.table(), path, tell));

    auto *next = new QPushButton(tr("Set the Hardest Words as Homework…"), this);
    next->setObjectName("next");
    next->setVisible(!results.hardestWords().isEmpty());
    setPrimary(next);
    column()->addWidget(next);
    column()->addWidget(note);
    if (notes != card)
        column()->addWidget(notes);

    connect(next, &QPushButton::clicked, this, [=, this] {
        Saving::assignment(this,
                           assignment.withWords(results.hardestWords(), tr("%1, hardest words").arg(assignment.title)),
                           folder, tell);
    });
}

} // namespace wordle
