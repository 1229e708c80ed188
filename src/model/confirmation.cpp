#include "model/confirmation.h"

#include <utility>

namespace wordle {

Confirmation::Confirmation(const WordleModel &model)
{
    connect(&model, &WordleModel::draftChanged, this, &Confirmation::withdraw);
    connect(&model, &WordleModel::changed, this, &Confirmation::withdraw);
}

bool Confirmation::allows(Spoiler spoiler, const GameRecord &record)
{
    const bool spoils = record.terms().playedOnce && (spoiler == Spoiler::GiveUp || !record.wasHelped());
    const bool allowed = !spoils || m_asked == spoiler;
    withdraw();
    if (!allowed) {
        m_asked = spoiler;
        emit asked(spoiler);
    }
    return allowed;
}

void Confirmation::withdraw()
{
    if (std::exchange(m_asked, std::nullopt))
        emit withdrawn();
}

} // namespace wordle
