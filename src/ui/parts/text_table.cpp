#include "ui/parts/text_table.h"

#include <QHeaderView>

namespace wordle {

QTreeWidget *textTable(const QString &name, const QList<QStringList> &rows, int widest, QWidget *parent)
{
    auto *table = new QTreeWidget(parent);
    table->setAccessibleName(name);
    table->setHeaderLabels(rows.first());
    table->setRootIsDecorated(false);
    table->setAllColumnsShowFocus(true);
    table->setAlternatingRowColors(true);
    table->setWordWrap(true);
    for (const QStringList &cells : rows.mid(1)) {
        auto *item = new QTreeWidgetItem(table, cells);
        // A screen reader speaks only the first cell of the row that it is on.
        QStringList spoken;
        for (int column = 0; column < cells.size(); ++column)
            spoken += rows.first()[column] + ' ' + cells[column];
        item->setData(0, Qt::AccessibleTextRole, spoken.join(", "));
    }
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(widest, QHeaderView::Stretch);
    return table;
}

} // namespace wordle
