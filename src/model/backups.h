#pragma once

#include "model/job.h"
#include "storage/history.h"
#include "storage/transfer.h"

namespace wordle {

/// Exports and imports the history off the UI thread, one file at a time.
class Backups : public QObject
{
    Q_OBJECT

public:
    enum class Task : std::uint8_t { Export, ExportUnsaved, Import };

    explicit Backups(History &history);

    /// False if another is under way.
    bool start(Task task, const QString &file);
    [[nodiscard]] Job &job() { return m_job; }

signals:
    void finished(wordle::Backups::Task task, const wordle::TransferResult &result);

private:
    History &m_history;
    Job m_job;
};

} // namespace wordle
