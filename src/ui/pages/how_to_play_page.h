#pragma once

#include "model/word_source.h"
#include "ui/pages/page_view.h"

namespace wordle {

/// The rules, with an example from the words in play that the real checker marks.
class HowToPlayPage : public Page
{
    Q_OBJECT

public:
    HowToPlayPage(const WordSource &inPlay, int boards, const Look &look);
};

} // namespace wordle
