#pragma once

#include "ui/menus/stage.h"

#include <QMenu>

namespace wordle {

/// Help with the words: hints, clues, reviews and the dictionary.
class CoachMenu : public QMenu
{
    Q_OBJECT
public:
    explicit CoachMenu(const Stage &stage);

    void reviewBoard();
    void reviewRecord(const GameRecord &record);

private:
    [[nodiscard]] bool knowsWords(const WordSource &words, const Game &game);
    [[nodiscard]] bool mayHelp();
    void hint();
    void showHintStep();
    void forgetHint();
    [[nodiscard]] QString advice() const;
    void clue();
    void reviewElsewhere();
    void review(const Game &game, const WordSource &words);

    Stage m_stage;
    Job m_hinting;
    Job m_reviewing;
    std::optional<Hint> m_hint;
    Rule m_hintRule = Rule::Free; ///< The rule that it was worked out under.
    int m_step = 0;
};

} // namespace wordle
