#include "model/transfers.h"

namespace wordle {

bool Transfers::start(Direction direction, const QString &file)
{
    if (m_job.isRunning())
        return false;
    m_history.flush();
    const auto transfer = direction == Direction::Export ? exportHistory : importHistory;
    m_job.start(
        [transfer, file, history = m_history.path()](Progress &progress) { return transfer(history, file, progress); },
        [this, direction](const TransferResult &result) {
            m_recorder.catchUp();
            emit finished(direction, result);
        });
    return true;
}

} // namespace wordle
