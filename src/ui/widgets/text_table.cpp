#include "ui/widgets/text_table.h"

#include "ui/widgets/accessibility.h"
#include "ui/widgets/components.h"

#include <QHeaderView>
#include <QTableWidget>
#include <QTextDocument>

namespace wordle {

QWidget *textTable(const QString &name, const QList<QStringList> &rows, std::optional<int> widest, QWidget *parent)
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
        // A screen reader speaks only the cell that it is on, so the first one reads out its row, unless that is long.
        if (widest)
            table->item(row, 0)->setData(Qt::AccessibleTextRole, joinSentences(cells));
        for (int column = 1; column < cells.size() && !widest; ++column)
            table->item(row, column)
                ->setData(Qt::AccessibleTextRole, joinSentences({cells[0], heading[column], cells[column]}));
    }
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(table->fontMetrics().height() * 7 / 4);

    QHeaderView *header = table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    header->setSectionsClickable(false);
    header->setFixedHeight(table->verticalHeader()->minimumSectionSize());
    if (widest) {
        table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        header->setSectionResizeMode(QHeaderView::ResizeToContents);
        header->setSectionResizeMode(*widest, QHeaderView::Stretch);
    } else {
        // Measured once, since it may have hundreds of columns.
        table->setWordWrap(false);
        table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        constexpr int widestLines = 12;
        header->setMaximumSectionSize(widestLines * table->fontMetrics().height());
        table->resizeColumnsToContents();
        for (int row = 0; row < table->rowCount(); ++row)
            for (int column = 0; column < table->columnCount(); ++column)
                if (QTableWidgetItem *item = table->item(row, column); item->text().size() > widestLines)
                    item->setToolTip(Qt::convertFromPlainText(item->text(), Qt::WhiteSpaceNormal));
    }
    return card;
}

} // namespace wordle
