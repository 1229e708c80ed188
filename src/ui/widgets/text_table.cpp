#include "ui/widgets/text_table.h"

#include "ui/widgets/accessibility.h"
#include "ui/widgets/components.h"

#include <QHeaderView>
#include <QTableWidget>

namespace wordle {

QWidget *textTable(const QString &name, const QList<QStringList> &rows, int widest, QWidget *parent)
{
    const QStringList &heading = rows.first();
    auto *card = new Card(parent);
    card->setFocusPolicy(Qt::NoFocus);
    auto *table = new QTableWidget(int(rows.size()) - 1, int(heading.size()), card);
    card->column()->addWidget(table);
    table->setAccessibleName(name);
    table->setHorizontalHeaderLabels(heading);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setFrameShape(QFrame::NoFrame);
    table->setAlternatingRowColors(true);
    for (int row = 0; row < table->rowCount(); ++row) {
        const QStringList &cells = rows[row + 1];
        for (int column = 0; column < cells.size(); ++column)
            table->setItem(row, column, new QTableWidgetItem(cells[column]));
        // A screen reader speaks only the cell that it is on, so the first one reads out its row.
        table->item(row, 0)->setData(Qt::AccessibleTextRole, joinSentences(cells));
    }
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(table->fontMetrics().height() * 7 / 4);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QHeaderView *header = table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    header->setSectionsClickable(false);
    header->setFixedHeight(table->verticalHeader()->minimumSectionSize());
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(widest, QHeaderView::Stretch);
    return card;
}

} // namespace wordle
