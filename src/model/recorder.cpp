#include "model/recorder.h"

namespace wordle {

Recorder::Recorder(WordleModel &model, History &history, const Clock &clock)
    : m_model(model), m_history(history), m_clock(clock)
{
    connect(&model, &WordleModel::moved, this, &Recorder::save);
    connect(&history, &History::changed, this, &Recorder::catchUp);
}

void Recorder::save()
{
    GameRecord record = m_model.record();
    if (!record.isBegun() && !record.terms().inSeries && record.playedAt == 0)
        return;
    if (record.isBegun() && !record.begunOn.isValid())
        record.begunOn = m_clock.today();
    record.lastPlayedOn = m_clock.today();
    record.playedAt = m_clock.now().toMSecsSinceEpoch();
    m_model.update(m_history.save(record));
    if (m_model.record().id != record.id) {
        m_history.refresh(); // Someone else has written to it.
        emit duplicated();
    }
}

void Recorder::catchUp()
{
    const GameRecord &shown = m_model.record();
    const auto found = m_history.find(shown.id);
    if (found.failed() || !found.value())
        return;
    const GameRecord &stored = *found.value();
    if (!shown.isBegun() || shown.terms().takesColours || continues(stored.game, shown.game)) {
        if (stored.game != shown.game || stored.help != shown.help || stored.misfits != shown.misfits)
            m_model.update(stored);
    } else {
        save();
    }
}

} // namespace wordle
