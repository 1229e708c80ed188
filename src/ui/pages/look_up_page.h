#pragma once

#include "model/wordle_model.h"
#include "ui/pages/page_view.h"

namespace wordle {

/// Says whether a text is in the dictionary of the game on the board, and what it means.
class LookUpPage : public Page
{
    Q_OBJECT

public:
    explicit LookUpPage(const WordleModel &model);

private:
    [[nodiscard]] QString verdict(const QString &typed) const;
    [[nodiscard]] bool mightBeTheSecret(const Word &word) const;

    const WordleModel &m_model;
};

} // namespace wordle
