#include "ui/pages/class_page.h"

#include "core/csv.h"
#include "model/hand_in.h"
#include "ui/dialogs/saving.h"
#include "ui/widgets/text_table.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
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
    auto *copy = new QPushButton(tr("Copy"), this);
    auto *saveAs = new QPushButton(tr("Save as CSV…"), this);
    auto *next = new QPushButton(tr("Set the Hardest Words as Homework…"), this);
    next->setObjectName("next");
    next->setVisible(!results.hardestWords().isEmpty());
    setPrimary(next);
    auto *note = new Text(this);
    note->setObjectName("note");
    column()->addWidget(table, 1);
    column()->addLayout(buttonRow({copy, saveAs}));
    column()->addWidget(next);
    column()->addWidget(note);
    if (notes != card)
        column()->addWidget(notes);

    const auto tell = [note](const QString &outcome) { setNote(note, outcome); };
    connect(copy, &QPushButton::clicked, this, [tell, rows = results.table()] {
        QGuiApplication::clipboard()->setText(toCsv(rows, '\t'));
        tell(tr("Copied. Paste it into a message or a spreadsheet."));
    });
    connect(saveAs, &QPushButton::clicked, this, [=, this] {
        //: A file's name. %1 is the title of an assignment.
        Saving::table(this, results.table(), QDir(folder).filePath(tr("%1 results").arg(fileNameFor(assignment.title))),
                      tell);
    });
    connect(next, &QPushButton::clicked, this, [=, this] {
        Saving::assignment(this,
                           assignment.withWords(results.hardestWords(), tr("%1, hardest words").arg(assignment.title)),
                           folder, tell);
    });
}

} // namespace wordle
