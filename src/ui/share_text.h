#pragma once

#include "model/wordle_model.h"

#include <QCoreApplication>

namespace wordle {

/// A finished game as text for others. It shows no letters.
class ShareText
{
    Q_DECLARE_TR_FUNCTIONS(ShareText)
public:
    /// The format is fixed, and the same in every language.
    [[nodiscard]] static QString grid(const WordleModel &model, bool highContrast);
    /// The same in words, for those who listen.
    [[nodiscard]] static QString plain(const WordleModel &model);
};

} // namespace wordle
