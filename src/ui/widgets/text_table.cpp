#include "ui/widgets/text_table.h"

#include <QHeaderView>

#include <algorithm>

namespace wordle {
namespace {

/// Gives one column the spare room. Where there is too little, the table scrolls sideways and the column stays legible.
class RoomyTable : public QTreeWidget
{
public:
    RoomyTable(int widest, QWidget *parent) : QTreeWidget(parent), m_widest(widest) {}

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        QTreeWidget::resizeEvent(event);
        const int spare = viewport()->width() - header()->length() + columnWidth(m_widest);
        const int legible = std::min(sizeHintForColumn(m_widest), fontMetrics().height() * 10);
        setColumnWidth(m_widest, std::max({spare, legible, header()->sectionSizeHint(m_widest)}));
    }

private:
    int m_widest;
};

} // namespace

QTreeWidget *textTable(const QString &name, const QList<QStringList> &rows, int widest, QWidget *parent)
{
    auto *table = new RoomyTable(widest, parent);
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
    table->header()->setSectionResizeMode(widest, QHeaderView::Fixed);
    return table;
}

} // namespace wordle
