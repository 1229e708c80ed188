#pragma once

#include "coach/blanked_meaning.h"
#include "coach/review.h"
#include "model/confirmation.h"
#include "model/library.h"

namespace wordle {

/// Asks the coach for hints and reviews, off the UI thread, and keeps a hint for as long as it holds.
class CoachModel : public QObject
{
    Q_OBJECT

public:
    /// A hint tells more each time that it is asked for.
    enum class Step : std::uint8_t { Count, Advice, Words };
    /// Why the coach cannot help.
    enum class Obstacle : std::uint8_t { NoWords, ListGone, NoMeaning, NoGuesses, MeaningTooPlain };

    CoachModel(WordleModel &model, Confirmation &confirmation, Library &library, History &history);

    void hint();
    void showMeaning();
    /// The meaning of the game on the board with the word blanked, once the player has asked for it.
    [[nodiscard]] std::optional<BlankedMeaning> shownMeaning() const;

    void review(const GameRecord &record);
    /// For a game that is not in the history.
    void review(const GameRecord &record, const WordSource &words);

    [[nodiscard]] Job &hinting() { return m_hinting; }
    [[nodiscard]] Job &reviewing() { return m_reviewing; }

signals:
    void hinted(const wordle::Hint &hint, wordle::CoachModel::Step step);
    void meaningShown();
    void reviewed(const wordle::GameRecord &record, const wordle::Review &review);
    void declined(wordle::CoachModel::Obstacle obstacle);

private:
    /// If not, it signals why.
    bool canCoach(const Game &game, const WordSource &words);
    void giveNextStep();
    void forgetHint();

    WordleModel &m_model;
    Confirmation &m_confirmation;
    Library &m_library;
    History &m_history;
    std::optional<Hint> m_hint;
    Rule m_hintRule = Rule::Free; ///< The rule that it was worked out under.
    Step m_step = Step::Count;
    Job m_hinting;
    Job m_reviewing;
};

} // namespace wordle
