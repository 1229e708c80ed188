#pragma once

#include "model/coach_model.h"

#include <QCoreApplication>

namespace wordle {

/// Puts the coach's answers into the player's language.
class CoachWording
{
    Q_DECLARE_TR_FUNCTIONS(CoachWording)
public:
    [[nodiscard]] static QString possible(const Hint &hint);
    [[nodiscard]] static QString advice(const Hint &hint, const Language &language);
    [[nodiscard]] static QString obstacle(CoachModel::Obstacle obstacle);
    /// The secret's meaning, with the secret and the words made from it left out.
    [[nodiscard]] static QString clue(const QString &meaning, const Game &game);
};

} // namespace wordle
