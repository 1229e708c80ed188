#include "model/recorder.h"

#include <tuple>

namespace wordle {

constexpr std::chrono::milliseconds retryInterval(1500);

Recorder::Recorder(WordleModel &model, History &history, const Clock &clock)
    : m_model(model), m_history(history), m_clock(clock)
{
    connect(&model, &WordleModel::moved, this, &Recorder::save);
    m_retry.setSingleShot(true);
    m_retry.setInterval(retryInterval);
    connect(&m_retry, &QTimer::timeout, this, &Recorder::retry);
}

void Recorder::save()
{
    GameRecord record = m_model.record();
    if (!record.isBegun() && record.series.id.isEmpty())
        return;
    if (record.isBegun() && !record.begunOn.isValid())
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

bool Recorder::retry()
{
    m_retryFailed = !m_history.flush();
    checkHistory();
    return !m_retryFailed;
}

void Recorder::checkHistory()
{
    if (!m_history.hasPending())
        m_retryFailed = false;
    else if (!m_retry.isActive())
        m_retry.start();

    const Fault fault = m_history.fault() == Fault::Locked && !m_retryFailed ? Fault::None : m_history.fault();
    const std::tuple health(fault, m_history.pending().size(), m_history.setAsidePath());
    if (auto known = std::tie(m_fault, m_unsaved, m_setAsidePath); known != health) {
        known = health;
        emit healthChanged();
    }
}

} // namespace wordle
