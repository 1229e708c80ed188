#pragma once

#include "coach/meaning_clue.h"
#include "model/confirmation.h"
#include "model/list_choice.h"

namespace wordle {

/// Asks the coach for hints and reviews, off the UI thread, and keeps a hint for as long as it holds.
class CoachModel : public QObject
{
    Q_OBJECT
public:
    /// A hint tells more each time that it is asked for.
    enum class Step : std::uint8_t { Count, Advice, Words };
    /// Why the coach cannot help.
    enum class Obstacle : std::uint8_t { NoWords, ListGone, NoMeaning, NoGuesses, ClueTooPlain };

    CoachModel(WordleModel &model, Confirmation &confirmation, ListChoice &lists, QObject *parent);

    void hint();
    void clue();
    void reviewBoard();
    void reviewRecord(const GameRecord &record);
    void review(const Game &game, const WordSource &words);

    [[nodiscard]] Job &hinting() { return m_hinting; }
    [[nodiscard]] Job &reviewing() { return m_reviewing; }

signals:
    void hinted(const wordle::Hint &hint, wordle::CoachModel::Step step);
    void clued(const wordle::MeaningClue &clue);
    void reviewed(const wordle::Game &game, const wordle::Review &review);
    void declined(wordle::CoachModel::Obstacle obstacle);

private:
    /// Signals the obstacle if `isThere`, which it returns.
    bool declineIf(bool isThere, Obstacle obstacle);
    [[nodiscard]] bool boardHasLostItsList() const;
    void giveNextStep();
    void forgetHint();

    WordleModel &m_model;
    Confirmation &m_confirmation;
    ListChoice &m_lists;
    std::optional<Hint> m_hint;
    Rule m_hintRule = Rule::Free; ///< The rule that it was worked out under.
    Step m_step = Step::Count;
    Job m_hinting;
    Job m_reviewing;
};

} // namespace wordle
