#include "model/transfers.h"

namespace wordle {

bool Transfers::start(Direction direction, const QString &file)
{
    if (m_job.isRunning())
        return false;
    m_recorder.retry();
    m_job.start(
        [direction, file, history = m_history.path(), unsaved = m_history.pending()](Progress &progress) {
            return direction == Direction::Export ? exportHistory(history, file, progress, unsaved)
                                                  : importHistory(history, file, progress);
        },
        [this, direction](const TransferResult &result) {
            m_recorder.catchUp();
            emit finished(direction, result);
        });
    return true;
}

} // namespace wordle
