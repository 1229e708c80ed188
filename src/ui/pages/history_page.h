#pragma once

#include "model/session.h"
#include "ui/pages/game_list.h"
#include "ui/pages/page_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>

namespace wordle {

/// Every game that was begun, to look for, reopen or review.
class HistoryPage : public Page
{
    Q_OBJECT

public:
    HistoryPage(Session &session, const Look &look);

private:
    [[nodiscard]] QLayout *makeFilters();
    void reload();
    void offerButtons();
    /// Null if none is chosen.
    [[nodiscard]] const GameRecord *chosen() const;

    Session &m_session;
    GameList *m_games;
    QLineEdit *m_word = new QLineEdit(this);
    QComboBox *m_kind = new QComboBox(this);
    QComboBox *m_outcome = new QComboBox(this);
    QListView *m_view = new QListView(this);
    Text *m_count = (new Text(this))->quiet();
    QPushButton *m_open = new QPushButton(this);
    QPushButton *m_review = new QPushButton(tr("Review"), this);
    QPushButton *m_summary = new QPushButton(tr("Summary"), this);
};

} // namespace wordle
