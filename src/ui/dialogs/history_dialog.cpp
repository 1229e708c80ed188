#include "ui/dialogs/history_dialog.h"

#include "ui/parts/widgets.h"
#include "ui/wording.h"

#include <QHeaderView>
#include <QScrollBar>

namespace wordle {

HistoryDialog::HistoryDialog(const History &history, QWidget *parent)
    : QDialog(parent), m_history(history), m_table(new QTreeWidget(this))
{
    setWindowTitle(tr("History"));
    m_table->setAccessibleName(tr("Games"));
    m_table->setHeaderLabels({tr("Date"), tr("Word"), tr("Result"), tr("Game")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAlternatingRowColors(true);
    m_table->setAllColumnsShowFocus(true);
    showMore();
    m_table->header()->resizeSections(QHeaderView::ResizeToContents);
    for (int column = 0; column < m_table->columnCount() - 1; ++column)
        m_table->setColumnWidth(column, m_table->columnWidth(column) + fontMetrics().height());
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (value == m_table->verticalScrollBar()->maximum())
            showMore();
    });

    auto *open = new QPushButton(tr("&Open"), this);
    auto *review = new QPushButton(tr("&Review"), this);
    auto *page = new QVBoxLayout(this);
    page->addWidget(plainLabel(tr("%Ln game(s)", nullptr, history.count()), this));
    page->addWidget(m_table);
    addCloseButton(this, page, {open, review});
    open->setDefault(true);

    const auto closeWith = [this](void (HistoryDialog::*signal)(const GameRecord &)) {
        return [this, signal] {
            if (!isVisible() || !m_table->currentItem())
                return;
            accept();
            emit(this->*signal)(m_records[m_table->currentIndex().row()]);
        };
    };
    connect(open, &QPushButton::clicked, this, closeWith(&HistoryDialog::chosen));
    connect(m_table, &QTreeWidget::itemActivated, this, closeWith(&HistoryDialog::chosen));
    connect(review, &QPushButton::clicked, this, closeWith(&HistoryDialog::reviewWanted));
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this, open, review](QTreeWidgetItem *item) {
        const bool over = item && m_records[m_table->indexOfTopLevelItem(item)].replay()->isOver();
        open->setText(over ? tr("&Open") : tr("Res&ume"));
        review->setEnabled(over);
    });
    open->setEnabled(!m_records.isEmpty());
    review->setEnabled(false);
    m_table->setCurrentItem(m_table->topLevelItem(0));
    resize(fontMetrics().averageCharWidth() * 104, fontMetrics().height() * 26);
}

void HistoryDialog::showMore()
{
    constexpr int pageSize = 200;
    for (const GameRecord &record : m_history.latest(pageSize, m_asked)) {
        m_records += record;
        new QTreeWidgetItem(m_table, cellsOf(record));
    }
    m_asked += pageSize;
}

QStringList HistoryDialog::cellsOf(const GameRecord &record)
{
    const Game game = *record.replay();
    const QString tries = QString("%1/%2").arg(record.guesses.size()).arg(record.puzzle.attempts);
    QString result = game.isOver() ? tr("Lost") : tr("Unfinished, %1").arg(tries);
    if (game.outcome() == Outcome::Won)
        result = tr("Won, %1").arg(tries);
    if (record.hinted)
        result = tr("%1, with hints").arg(result);
    const QString word =
        game.isOver() ? toCapitals(record.puzzle.secret, game.language()) : QString(game.length(), u'·');
    return {QLocale().toString(record.lastPlayedOn, QLocale::ShortFormat), word, result, Wording::origin(record)};
}

} // namespace wordle
