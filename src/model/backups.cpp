#include "model/backups.h"

namespace wordle {

Backups::Backups(History &history) : m_history(history)
{
    connect(&m_job, &Job::stopped, &history, &History::refresh); // A cancelled import keeps what it has written.
}

bool Backups::start(Task task, const QString &file)
{
    if (m_job.isRunning())
        return false;
    m_job.start(
        [task, file, folder = m_history.folder(), unsaved = m_history.unsaved()](Progress &progress) {
            if (task == Task::Import)
                return importHistory(folder, file, progress);
            return (task == Task::Export ? exportHistory : exportUnsaved)(folder, unsaved, file, progress);
        },
        [this, task](const TransferResult &result) { emit finished(task, result); });
    return true;
}

} // namespace wordle
