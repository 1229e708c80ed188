#pragma once

#include "model/job.h"
#include "model/recorder.h"
#include "storage/transfer.h"

namespace wordle {

/// Exports and imports the history off the UI thread, one at a time.
class Transfers : public QObject
{
    Q_OBJECT
public:
    enum class Direction : std::uint8_t { Export, Import };

    Transfers(History &history, Recorder &recorder) : m_history(history), m_recorder(recorder) {}

    /// False if another is under way.
    bool start(Direction direction, const QString &file);

    [[nodiscard]] Job &job() { return m_job; }

signals:
    void finished(wordle::Transfers::Direction direction, const wordle::TransferResult &result);

private:
    History &m_history;
    Recorder &m_recorder;
    Job m_job;
};

} // namespace wordle
