#pragma once

#include "core/game_record.h"
#include "model/draft.h"
#include "model/word_source.h"

#include <QObject>
#include <QSet>

namespace wordle {

/// The game on the board: takes the player's moves, checks them against the dictionary and the rule, and
/// signals what came of them. It does not choose games or store them.
class WordleModel : public QObject
{
    Q_OBJECT
public:
    WordleModel();

    /// Puts a game on the board, new or resumed.
    void start(const GameRecord &record, const WordSource &words);

    /// Replaces the game's record, after a change of rule or a move in another window.
    void update(const GameRecord &record);
    void setWords(const WordSource &words);

    void type(const QString &text);
    /// Types `settled`, and shows `pending`, which an input method is still composing, until the next move.
    void compose(const QString &settled, const QString &pending);
    void typeBlank();
    /// Sends the next letter to this position of the row.
    void moveCursor(int position);
    void moveCursorToLatest();
    /// On an empty row of a game played elsewhere, it takes the last guess back.
    void erase();
    void clearRow();
    void submit();
    void giveUp();
    void noteHelp(Help::Kind kind, int board = 0);

    /// Singles out one of several boards, or none.
    void chooseBoard(std::optional<int> board);
    /// Moves the choice to the next or the previous board that is still in play, and to none after the last.
    void stepBoard(int step);

    // Only for a game played elsewhere.
    void setColour(int row, int position, Mark mark);
    /// Gives the tile the next of the three colours.
    void cycleColour(int row, int position);
    /// Colours the tiles of the last guess, one after the other.
    void typeColour(Mark mark);

    /// False until the first list has been read.
    [[nodiscard]] bool hasGame() const { return game().length() > 0; }
    [[nodiscard]] bool isPlaying() const { return hasGame() && !game().isOver(); }
    [[nodiscard]] bool isOver() const { return hasGame() && game().isOver(); }

    [[nodiscard]] const Game &game() const { return m_record.game; }
    [[nodiscard]] const GameRecord &record() const { return m_record; }
    [[nodiscard]] const WordSource &words() const { return m_words; }
    [[nodiscard]] const Word &draft() const { return m_draft.letters(); }
    [[nodiscard]] TypedRow typedRow() const;
    [[nodiscard]] std::optional<int> chosenBoard() const { return m_chosenBoard; }
    /// The chosen board, or else the first that is unsolved.
    [[nodiscard]] int currentBoard() const;

signals:
    /// Another game is on the board, or this one must be drawn anew.
    void gameStarted();
    void draftChanged(const wordle::Word &before);
    void cursorMoved();
    void boardChosen();
    void refused(const wordle::Refusal &refusal);
    /// There is something to store. It comes before the move is shown.
    void moved();
    /// The record has changed in a way that leaves the board as it is.
    void updated();
    /// A guess has been accepted, and nothing has changed yet.
    void aboutToMark();
    void guessMarked();
    void recoloured(int row, int position);
    /// An empty row of a game played elsewhere was submitted.
    void hintWanted();
    void gameEnded();
    /// Comes with gameStarted(), updated(), guessMarked() and gameEnded(), for views that just show the state.
    void changed();

private:
    /// Whether a game is in play. While the first list is still being read, `later` is kept for when it is.
    [[nodiscard]] bool canPlay(const std::function<void()> &later);
    void edit(const std::function<void()> &change);
    void typeInDraft(const QString &character);
    void takeBack();
    void noteMisfit();
    [[nodiscard]] bool isForeign(char32_t point) const;
    [[nodiscard]] std::optional<Refusal> refusalOfDraft() const;

    GameRecord m_record;

    WordSource m_words;
    Draft m_draft;
    std::optional<Draft> m_settled; ///< The row without its pending text, while it has some.
    std::optional<int> m_chosenBoard;
    int m_nextToColour = 0;
    QSet<QChar::Script> m_scripts;
    QList<std::function<void()>> m_typedAhead;
};

} // namespace wordle
