#include "model/recorder.h"

#include <utility>

namespace wordle {

Recorder::Recorder(WordleModel &model, History &history, const Clock &clock)
    : m_model(model), m_history(history), m_clock(clock)
{
    connect(&model, &WordleModel::moved, this, &Recorder::save);
    m_retry.setSingleShot(true);
    m_retry.setInterval(1000);
    connect(&m_retry, &QTimer::timeout, this, [this] {
        m_history.flush();
        checkHistory();
    });
}

void Recorder::save()
{
    GameRecord record = m_model.record();
    if (!record.isBegun())
        return;
    if (!record.begunOn.isValid())
        record.begunOn = m_clock.today();
    record.lastPlayedOn = m_clock.today();
    record.playedAt = m_clock.now().toMSecsSinceEpoch();
    m_model.restate(m_history.save(record));
    if (m_model.record().id != record.id)
        emit forked();
    checkHistory();
}

void Recorder::catchUp()
{
    const auto stored = m_history.find(m_model.record().id);
    const GameRecord &shown = m_model.record();
    if (stored && (stored->guesses != shown.guesses || stored->gaveUp != shown.gaveUp))
        m_model.restate(*stored);
    checkHistory();
}

void Recorder::checkHistory()
{
    const HistoryTrouble trouble = m_history.trouble();
    // Another window's lock passes in a moment. A full disk does not, and is tried again at the next move.
    if (m_history.hasPending() && trouble != HistoryTrouble::NotSaving && trouble != HistoryTrouble::Newer)
        m_retry.start();
    if (std::exchange(m_reported, trouble) != trouble && trouble != HistoryTrouble::None)
        emit troubled(trouble);
}

} // namespace wordle
