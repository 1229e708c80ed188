#pragma once

#include "core/puzzle_code.h"
#include "homework/class_results.h"
#include "model/backups.h"
#include "model/coach_model.h"
#include "model/dailies.h"
#include "model/dealer.h"
#include "model/list_choice.h"
#include "model/match.h"
#include "model/recorder.h"
#include "model/schedule.h"
#include "model/skill_trend.h"

namespace wordle {

/// What a session takes from the computer that it runs on. Tests bring their own.
struct Environment {
    DataFolder folder;
    Clock::Source now;
    quint32 randomSeed;
    QString systemLanguage;
};

/// Decides which game is on the board. Views tell it what the player wants, and read the result from its parts.
/// A request may have to wait for a list to be read, or for the history to be readable; a later one replaces it.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(const Environment &environment);

    /// What a launch with no arguments opens.
    void playExpectedGame();
    void playPractice();
    /// The next word of a run, or else practice.
    void newGame();
    /// A run's word must be finished or given up first.
    [[nodiscard]] bool canStartNewGame() const { return !m_model.record().terms().isRun || m_model.isOver(); }
    void playDaily(QDate date);
    void playCode(const PuzzleCode &code);
    void resume(const GameRecord &record);
    void giveUp();
    /// Goes back to the solver's unfinished game, if it has one for the words in use.
    void playSolver();
    /// Plays the position before that guess again. `others` are the other words that were possible then.
    void playDrill(const GameRecord &record, int guess, const QStringList &others);
    /// Empties the solver's board, or starts another run of the words of the run on the board.
    void startOver();
    /// An assignment must be finished first, so that each of its words has one first attempt.
    [[nodiscard]] bool canStartOver() const;

    /// What follows the game on the board.
    [[nodiscard]] Next next() const;
    void playNext();

    /// Goes back to the open match's unfinished round, or else asks for a secret.
    void playTwoPlayer();
    /// The next round of the open match, or the first of a new one.
    void startRound(const Puzzle &puzzle, const QString &clue, const QStringList &players);
    void endMatch();
    /// Whether the game on the board belongs to the match that has not been ended.
    [[nodiscard]] bool isInOpenMatch() const;

    /// Goes on with the latest run of the words in use if it is unfinished, and otherwise starts one.
    void playThrough();

    /// Starts a run of the words that were missed in this game's run.
    void retryMissed(const GameRecord &record);

    /// Goes on with today's lesson from the words in use, or starts it.
    void learn();
    /// Of the words on the board.
    Result<Schedule> schedule() const { return scheduleOf(m_model.words()); }

    /// Opens a list, an assignment at its first unfinished word, or the results of a class.
    void openFiles(const QStringList &paths);
    /// The first attempts at the assignment that this game belongs to. Nullopt if they cannot be read.
    [[nodiscard]] std::optional<Submission> submission(const GameRecord &record) const;

    // Each of these makes a list the one in use, and starts a game from it: after a daily, another daily.
    void openList(const KnownList &list);
    void openList(const QString &path) { openList(m_lists.describe(path)); }
    void useBuiltin(const QString &language);
    /// False if the text cannot be kept as a file called `name` and a number.
    bool openPasted(const QString &text, const QString &name);
    /// For this launch only. Without a length, it takes the one that suits the list.
    void borrowList(const KnownList &list, std::optional<int> length, const std::function<void()> &then);
    /// Gives the words of the list in use, for a view that needs them.
    void withWords(const ListChoice::UseWords &use) { m_lists.withWords(use); }
    /// The player is looking at the words of this list.
    void noteListShown(const KnownList &list);
    /// Makes the request once the player has seen how the list in use is read, if that was not sure.
    void afterPreview(const std::function<void()> &request);
    /// The player has seen how the list is read, and perhaps corrected that.
    void confirmList(KnownList list);
    /// The player has closed that view, and left the reading as it was.
    void dismissPreview();
    /// Lets the list of the game on the board take the built-in words too, and submits the waiting guess.
    void acceptMoreWords();

    /// The options of the next practice game.
    [[nodiscard]] const PlayOptions &options() const { return m_dealer.options(); }
    /// Sets the options for this launch, without saving them.
    void borrowOptions(const PlayOptions &options) { m_dealer.setOptions(options); }
    /// The options as the player sees them: with the seed of the run, and any stricter rule, of the game on the board.
    [[nodiscard]] OptionsChange optionsInForce() const;
    [[nodiscard]] Effect effectOf(const OptionsChange &change) const;
    Effect apply(const OptionsChange &change);
    /// Starts a practice game with this many tries. A run takes them as it goes on.
    Effect chooseTries(int attempts);

    /// Starts a game on this many boards: after a daily, that size's daily.
    void chooseBoards(int boards);

    /// Call it when the player comes back to the window: the date, the history or a list may have changed.
    void refresh();
    /// True if no game is left unsaved.
    bool saveNow() { return m_history.retry(); }
    [[nodiscard]] Fault startAfresh() { return m_history.startAfresh(); }
    /// Returns the files that could not be deleted.
    Result<QStringList> clearHistory();
    /// Passing nullopt removes the language's totals.
    [[nodiscard]] Fault setTotals(const QString &language, const std::optional<Statistics> &figures);

    // Components that views use directly.
    [[nodiscard]] WordleModel &model() { return m_model; }
    [[nodiscard]] CoachModel &coach() { return m_coach; }
    [[nodiscard]] Confirmation &confirmation() { return m_confirmation; }
    [[nodiscard]] SkillTrend &trend() { return m_trend; }
    [[nodiscard]] Backups &backups() { return m_backups; }
    [[nodiscard]] Settings &settings() { return m_settings; }
    /// The reading of a list, to follow or cancel.
    [[nodiscard]] Job &loading() { return m_loading; }

    [[nodiscard]] const WordleModel &model() const { return m_model; }
    [[nodiscard]] const CoachModel &coach() const { return m_coach; }
    [[nodiscard]] const History &history() const { return m_history; }
    [[nodiscard]] const SeriesCache &series() const { return m_series; }
    [[nodiscard]] const ListChoice &lists() const { return m_lists; }
    [[nodiscard]] const Clock &clock() const { return m_clock; }
    Result<DailyStanding> dailies() const
    {
        return dailyStanding(m_history, m_lists.builtinLanguage(), options().boards, m_clock.today());
    }

signals:
    void listReported(const wordle::ListReport &report);
    void optionsChanged();
    /// The game that was asked for is on the board. Catching up with the history does not count.
    void gameChosen();
    /// The request will be carried out when the history can be read again.
    void waitingForHistory();
    /// The answer is startRound().
    void secretWanted(const wordle::Match &match, const wordle::WordSource &words);
    void summaryWanted(const wordle::GameRecord &record);
    /// playThrough() or playSolver() went on with an earlier game. The alternative is startOver().
    void resumed();
    /// A practice game has taken the place of this unfinished one.
    void gameLeft(const wordle::GameRecord &record);
    void gameDuplicated();
    /// The launch has found yesterday's daily unfinished. Winning it today keeps the streak.
    void streakAtStake();
    /// learn() has done what it could. It starts no lesson if no word is due or new.
    void lessonReported(const wordle::Schedule &schedule, bool isFinished);
    void homeworkFailed(const QString &path, wordle::HomeworkProblem problem);
    void resultsOpened(const wordle::ClassResults &results, const QString &folder);
    /// The list in use has too few words of one length for so many boards, so the game has one.
    void tooFewWords(int boards);

private:
    void start(const GameRecord &record, const WordSource &words);
    bool resumeLatest();
    void startPractice(const WordSource &words) { start(m_dealer.deal(words), words); }

    void waitForHistory(const std::function<void()> &request);
    void turnDay();
    /// After a daily, today's puzzle; and otherwise practice.
    void playAlike();
    void resumeWith(const GameRecord &record, const WordSource &words);
    void reportMissingList(ListReport::Kind kind, const GameRecord &record, ReadProblem problem);
    void continueRun(const GameRecord &record);
    void dealRunWord(const Series &series, const GameRecord &last);
    void startRunWord(const std::optional<GameRecord> &record, WordSource words);
    void startRun(const WordSource &words);
    Result<Schedule> scheduleOf(const WordSource &words) const;
    void startLesson(const WordSource &words);
    void playAssignment(const Assignment &assignment, const QString &path);
    /// Puts practice on the board if there is no game at all, as at a launch that could start no other.
    void fillBoard();
    void changeList(const KnownList &list, ListChoice::Duration duration, std::optional<int> length,
                    const std::function<void()> &then);
    void setLenient(const QString &path, bool lenient);

    Settings m_settings;
    History m_history;
    SeriesCache m_series{m_history};
    Clock m_clock;
    WordleModel m_model;
    Recorder m_recorder{m_model, m_history, m_clock};
    Library m_library{m_settings, m_history};
    Job m_loading;
    ListChoice m_lists;
    Dealer m_dealer;
    Confirmation m_confirmation{m_model};
    CoachModel m_coach{m_model, m_confirmation, m_library, m_history, m_clock};
    SkillTrend m_trend{m_history, m_library};
    Backups m_backups{m_history};
    std::function<void()> m_waitingForHistory;
    std::function<void()> m_waitingForPreview;
};

} // namespace wordle
