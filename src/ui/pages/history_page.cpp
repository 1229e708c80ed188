#include "ui/pages/history_page.h"

#include "ui/pages/game_row.h"
#include "ui/pages/summary_page.h"
#include "ui/text/game_text.h"
#include "ui/text/history_text.h"

namespace wordle {

HistoryPage::HistoryPage(Session &session, const Look &look)
    : Page(tr("History"), Scope::Lasting), m_session(session),
      m_games(new GameList(session.history(), session.clock().today(), this))
{
    m_view->setAccessibleName(tr("Games"));
    m_view->setModel(m_games);
    m_view->setItemDelegate(new GameRow(*m_games, look, m_view));
    m_view->setUniformItemSizes(true);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_count->setObjectName("count");
    setPrimary(m_open);

    column()->addLayout(makeFilters());
    column()->addWidget(m_view, 1);
    column()->addWidget(m_count);
    column()->addLayout(buttonRow({m_open, m_review, m_summary}));

    connect(m_view, &QListView::activated, m_open, &QPushButton::click);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &HistoryPage::offerButtons);
    connect(m_open, &QPushButton::clicked, this, [this] { m_session.resume(GameRecord(*chosen())); });
    connect(m_review, &QPushButton::clicked, this, [this] { m_session.coach().review(*chosen()); });
    connect(m_summary, &QPushButton::clicked, this, [this] { emit pageWanted(new SummaryPage(m_session, *chosen())); });
    connect(&session.history(), &History::changed, this, &HistoryPage::reload);
    connect(&session.history(), &History::saved, this, &HistoryPage::reload, Qt::QueuedConnection);
    reload();
    m_view->setFocus();
}

QLayout *HistoryPage::makeFilters()
{
    m_word->setAccessibleName(tr("Find a word"));
    m_word->setPlaceholderText(tr("Find a word"));
    m_word->setMaxLength(maxStoredGuess);
    m_kind->setAccessibleName(tr("Kind of game"));
    m_kind->addItem(tr("All games"));
    for (const Mode mode : allModes())
        if (m_kind->findText(GameText::group(mode)) < 0)
            m_kind->addItem(GameText::group(mode));
    m_outcome->setAccessibleName(tr("Result"));
    m_outcome->addItem(tr("All results"));
    m_outcome->addItem(tr("Won"), int(Outcome::Won));
    m_outcome->addItem(tr("Lost"), int(Outcome::Lost));
    m_outcome->addItem(tr("Unfinished"), int(Outcome::Unfinished));

    // A search reads every game, so it waits for a pause in the typing.
    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(200);
    connect(m_word, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, &HistoryPage::reload);
    connect(m_word, &QLineEdit::returnPressed, this, &HistoryPage::reload);
    for (QComboBox *box : {m_kind, m_outcome}) {
        box->setMinimumContentsLength(6);
        connect(box, &QComboBox::currentIndexChanged, this, &HistoryPage::reload);
    }

    auto *grid = new QGridLayout;
    grid->addWidget(m_word, 0, 0, 1, 2);
    grid->addWidget(m_kind, 1, 0);
    grid->addWidget(m_outcome, 1, 1);
    return grid;
}

void HistoryPage::reload()
{
    GameFilter filter{.wordStart = m_word->text().trimmed()};
    for (const Mode mode : allModes())
        if (GameText::group(mode) == m_kind->currentText())
            filter.modes += mode;
    if (m_outcome->currentData().isValid())
        filter.outcome = Outcome(m_outcome->currentData().toInt());

    const Fault fault = m_games->reload(filter);
    if (!m_view->currentIndex().isValid())
        m_view->setCurrentIndex(m_games->index(0));
    offerButtons();

    const auto all = m_session.history().count();
    const auto shown = m_session.history().count(filter);
    QString note;
    if (const Fault any = std::max({fault, all.fault(), shown.fault()}); any != Fault::None)
        note = HistoryText::unreadable(any);
    else if (all.value() == 0)
        note = tr("Your games will appear here.");
    else if (shown.value() == all.value())
        note = tr("%Ln game(s)", nullptr, all.value());
    else
        note = tr("%L1 of %Ln game(s)", nullptr, all.value()).arg(shown.value());
    // While the player is at the board, the page changes without a word.
    if (isAncestorOf(window()->focusWidget()))
        setNote(m_count, note);
    else
        m_count->setText(note);
}

const GameRecord *HistoryPage::chosen() const
{
    return m_view->currentIndex().isValid() ? &m_games->at(m_view->currentIndex().row()) : nullptr;
}

void HistoryPage::offerButtons()
{
    const GameRecord *record = chosen();
    const bool isOver = record != nullptr && record->game.isOver();
    m_open->setText(isOver || record == nullptr ? tr("Open") : tr("Resume"));
    m_open->setEnabled(record != nullptr);
    m_review->setEnabled(isOver && record->isReviewable());
    m_summary->setEnabled(record != nullptr && record->terms().inSeries);
}

} // namespace wordle
