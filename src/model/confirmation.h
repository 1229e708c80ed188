#pragma once

#include "model/wordle_model.h"

namespace wordle {

/// In a game that is played only once, whatever would spoil it must be asked for twice, with no move in between.
class Confirmation : public QObject
{
    Q_OBJECT

public:
    enum class Spoiler : std::uint8_t { GiveUp, Hint, Meaning };

    explicit Confirmation(const WordleModel &model);

    /// Whether to go ahead and spoil that game. If not, the player is asked, and the same call is allowed next time.
    [[nodiscard]] bool allows(Spoiler spoiler, const GameRecord &record);
    /// Forgets the open question, if there is one.
    void withdraw();

signals:
    void asked(wordle::Confirmation::Spoiler spoiler);
    void withdrawn();

private:
    std::optional<Spoiler> m_asked;
};

} // namespace wordle
