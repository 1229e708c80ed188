#pragma once

#include "model/session.h"
#include "ui/play/answer_list.h"
#include "ui/widgets/components.h"

namespace wordle {

/// Takes the keyboard's place after a game: the word and its meaning, how the player stands, and what comes next.
class ResultCard : public Card
{
    Q_OBJECT

public:
    /// The first three are always there, and always in the same places.
    struct Actions {
        QAction *next;
        QAction *share;
        QAction *review;
        QAction *endMatch;
        QAction *handIn; ///< It takes the place of the review, which an assignment does not have.
    };

    ResultCard(const Session &session, const Actions &actions, QWidget *parent);

    /// The height that it needs, at this width, for the words of several boards.
    [[nodiscard]] static int extraHeight(int boards, int width, int line);

signals:
    void moreWanted(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();
    /// The run's progress, the match's score or the statistics, as the game's mode has it. It may be null.
    [[nodiscard]] QWidget *standing();
    [[nodiscard]] QWidget *seriesStanding(const Rounds &rounds);
    [[nodiscard]] QWidget *tally(const Statistics &statistics);
    void showNote();
    [[nodiscard]] QString coachsResult() const;
    [[nodiscard]] QString noteOnDailies();

    const Session &m_session;

    QToolButton *m_next;
    QToolButton *m_share;
    QToolButton *m_review;
    QToolButton *m_handIn;
    QToolButton *m_endMatch;
    AnswerList *m_answers;
    QHBoxLayout *m_standingRow = new QHBoxLayout;
    QWidget *m_standing = nullptr;
    Text *m_note;
    QTimer m_minute;
};

} // namespace wordle
