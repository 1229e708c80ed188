// The part of Session that plays matches.
#include "model/session.h"

namespace wordle {

bool Session::isInOpenMatch() const
{
    if (!m_model.record().terms().takesTurns)
        return false;
    const auto open = openMatch(m_series);
    return open.failed() ? !m_model.record().series.ended : open.value().series().id == m_model.record().series.id;
}

void Session::playTwoPlayer()
{
    const auto open = openMatch(m_series);
    if (open.failed())
        waitForHistory([this] { playTwoPlayer(); });
    else if (open.value().hasUnfinishedRound() && open.value().rounds.last().id != m_model.record().id)
        resume(open.value().rounds.last());
    else
        m_lists.withWords([this, match = open.value()](const WordSource &words) { emit secretWanted(match, words); });
}

void Session::startRound(const Puzzle &puzzle, const QString &clue, const QStringList &players)
{
    const auto open = openMatch(m_series);
    if (open.failed()) {
        waitForHistory([=, this] { startRound(puzzle, clue, players); });
        return;
    }
    m_lists.withWords([=, this](const WordSource &inUse) {
        GameRecord record = open.value().dealRound(puzzle, players);
        record.clue = clue;
        const WordSource builtin(puzzle.language);
        if (inUse.language().tag == puzzle.language)
            record.meaning = inUse.meaning(record.game.secret());
        if (record.meaning.isEmpty())
            record.meaning = builtin.meaning(record.game.secret());
        start(record, builtin);
    });
}

void Session::endMatch()
{
    const auto open = openMatch(m_series);
    if (open.failed()) {
        waitForHistory([this] { endMatch(); });
        return;
    }
    if (open.value().rounds.isEmpty())
        return;
    GameRecord last = open.value().rounds.last();
    last.series.ended = true;
    last = m_history.save(last);
    if (m_model.record().series.id == last.series.id)
        m_lists.withWords([this](const WordSource &words) { startPractice(words); });
    emit summaryWanted(last);
}

} // namespace wordle
