#pragma once

#include "coach/blanked_meaning.h"
#include "coach/contradiction.h"
#include "coach/review.h"
#include "model/clock.h"
#include "model/confirmation.h"
#include "model/library.h"

namespace wordle {

/// What the coach says of a finished game without being asked.
struct Recap {
    QList<int> wordsLeft; ///< After each guess, on a single board.
    Game coachGame;
};

/// Asks the coach for hints and reviews, off the UI thread, and keeps a hint for as long as it holds.
class CoachModel : public QObject
{
    Q_OBJECT

public:
    /// A hint tells more each time that it is asked for.
    enum class Step : std::uint8_t { Count, Advice, Words };
    /// Why the coach cannot help.
    enum class Obstacle : std::uint8_t { NoWords, ListGone, NoMeaning, MeaningTooPlain };

    CoachModel(WordleModel &model, Confirmation &confirmation, Library &library, History &history, const Clock &clock);

    void hint();
    /// False in an assignment whose teacher allows no hints.
    [[nodiscard]] bool mayHelp() const;
    /// The board that the meaning and the possible words are of: the current one, unless that is solved.
    [[nodiscard]] int boardInQuestion() const;
    void showMeaning();
    /// The meaning of the game on the board with the word blanked, if the rules give it or the player has asked.
    [[nodiscard]] std::optional<BlankedMeaning> shownMeaning() const;

    void review(const GameRecord &record);
    /// For the game on the board, from shortly after it is over.
    [[nodiscard]] const std::optional<Recap> &recap() const { return m_recap; }

    [[nodiscard]] Job &hinting() { return m_hinting; }
    [[nodiscard]] Job &reviewing() { return m_reviewing; }

signals:
    void hinted(const wordle::Hint &hint, wordle::CoachModel::Step step);
    /// The colours that the player gave cannot all be true.
    void contradicted(const wordle::Contradiction &found);
    /// The meaning or a letter is to be shown from now on.
    void clueGiven();
    void recapChanged();
    void reviewed(const wordle::GameRecord &record, const wordle::Review &review);
    void declined(wordle::CoachModel::Obstacle obstacle);

private:
    /// If not, it signals why.
    bool canCoach(const Game &game, const WordSource &words);
    /// Today's unfinished daily, if the game on the board is a copy of it.
    [[nodiscard]] std::optional<GameRecord> copiedDaily() const;
    void noteHint();
    void startRecap();
    void giveNextStep();
    void forgetHint();

    WordleModel &m_model;
    Confirmation &m_confirmation;
    Library &m_library;
    History &m_history;
    const Clock &m_clock;
    std::optional<Recap> m_recap;
    std::optional<Hint> m_hint;
    Rule m_hintRule = Rule::Free; ///< The rule that it was worked out under.

    Step m_step = Step::Count;
    Job m_hinting;
    Job m_reviewing;
    Job m_recapping;
};

} // namespace wordle
