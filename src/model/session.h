#pragma once

#include "model/dealer.h"
#include "model/library.h"
#include "model/match.h"
#include "model/transfers.h"

namespace wordle {

/// What a session takes from the world around it. Tests bring their own.
struct Surroundings {
    QString folder; ///< Where the history and the settings live.
    Clock::Source now;
    quint32 chance;
    QString systemLanguage;
};

/// What applying new options would do to the game on the board.
enum class Effect : std::uint8_t { ThisGame, NextGame, NewGame };

/// All that the settings dialog shows and returns.
struct OptionsChange {
    PlayOptions options;
    bool lenient = false;
    bool seedEntered = false; ///< Even the same seed starts again at game 1.
};

/// Decides which game is on the board, and which list and options the next one will have.
class Session : public QObject
{
    Q_OBJECT
public:
    explicit Session(const Surroundings &surroundings);

    [[nodiscard]] WordleModel &model() { return m_model; }
    [[nodiscard]] Settings &settings() { return m_settings; }
    [[nodiscard]] History &history() { return m_history; }
    [[nodiscard]] Clock &clock() { return m_clock; }
    [[nodiscard]] Library &library() { return m_library; }
    [[nodiscard]] Recorder &recorder() { return m_recorder; }
    [[nodiscard]] Transfers &transfers() { return m_transfers; }

    /// The list in use, which need not be that of the game on the board.
    [[nodiscard]] const WordSource &words() const { return m_words; }
    [[nodiscard]] const PlayOptions &options() const { return m_options; }
    [[nodiscard]] const Match &match() const { return m_match; }
    [[nodiscard]] const QString &builtinLanguage() const { return m_builtinLanguage; }

    void newGame();
    void newGame(int attempts);
    void playDaily(QDate date);
    void playCode(const Puzzle &puzzle);
    void playTwoPlayer(const Puzzle &puzzle);
    void resume(const GameRecord &record);

    void openList(const KnownList &known);
    void openList(const QString &path);
    /// Makes a list that has been read the one in use, for later launches too.
    void useList(const WordSource &words, const KnownList &known);
    void useBuiltin(const QString &language);
    /// Widens the dictionary of the game on the board, for good, and submits the waiting guess.
    void acceptMoreWords();

    /// The options as the settings dialog shows them: with the rule of the game in play, if that is stricter.
    [[nodiscard]] PlayOptions optionsInForce() const;
    [[nodiscard]] Effect effectOf(const OptionsChange &change) const;
    void apply(const OptionsChange &change);

    /// Sets what new games are made of, without starting one or saving anything.
    void prepare(const WordSource &words, const PlayOptions &options);

    /// Finds the list that a game was played with, which may take a while. It is nothing if its file has gone.
    void withWordsOf(const GameRecord &record, const std::function<void(const std::optional<WordSource> &)> &use);

signals:
    void listOpened();
    void listFailed(const QString &path, wordle::ReadProblem problem);
    /// The remembered list could not be read at launch, so the built-in one is in use.
    void listLost(const QString &path, wordle::ReadProblem problem);
    void resumedWithoutList();

private:
    void start(const GameRecord &record, const WordSource &words);
    void setLenient(WordSource words, bool lenient);
    void saveOptions(const PlayOptions &options);
    void turnDay();

    Settings m_settings;
    History m_history;
    Clock m_clock;
    WordleModel m_model;
    Recorder m_recorder;
    Transfers m_transfers{m_history, m_recorder};
    Dealer m_dealer;
    Library m_library;
    QString m_builtinLanguage;
    WordSource m_words;
    PlayOptions m_options;
    Match m_match;
};

} // namespace wordle
