#include "model/coach_model.h"

namespace wordle {
namespace {

/// Any meaning but our own comes from a list or a code, and so from a player or teacher.
BlankedMeaning blanked(const GameRecord &record, int board, qsizetype afterGuesses)
{
    Puzzle puzzle = record.puzzle();
    puzzle.secret = puzzle.secrets().value(board);
    Game game(puzzle);
    for (const MarkedGuess &guess : record.game.guesses().mid(0, afterGuesses))
        game.play(guess.word);

    const QString meaning = record.meaningOf(board);
    const bool isBuiltin = meaning == WordSource(puzzle.language).meaning(game.secret());
    BlankedMeaning result = isBuiltin ? blankRelatives(meaning, game) : blankSecret(meaning, game);
    result.board = board;
    return result;
}

/// A finished game with its answer as the secret. So a game played elsewhere needs colours only for its last guess.
Game withKnownAnswer(const Game &game)
{
    Game known({game.answer(), game.puzzle().language, game.attempts(), game.puzzle().rule, game.puzzle().checked});
    for (const MarkedGuess &guess : game.guesses())
        known.play(guess.word);
    if (game.gaveUp())
        known.giveUp();
    return known;
}

} // namespace

CoachModel::CoachModel(WordleModel &model, Confirmation &confirmation, Library &library, History &history,
                       const Clock &clock)
    : m_model(model), m_confirmation(confirmation), m_library(library), m_history(history), m_clock(clock)
{
    for (const auto signal : {&WordleModel::gameStarted, &WordleModel::guessMarked, &WordleModel::gameEnded})
        connect(&model, signal, this, &CoachModel::forgetHint);
    connect(&model, &WordleModel::hintWanted, this, &CoachModel::hint);
    connect(&model, &WordleModel::recoloured, this, &CoachModel::forgetHint);
    for (const auto signal : {&WordleModel::gameStarted, &WordleModel::gameEnded})
        connect(&model, signal, this, &CoachModel::startRecap);
    connect(&model, &WordleModel::gameStarted, &m_reviewing, &Job::cancel);

    connect(&model, &WordleModel::updated, this, [this] {
        if (m_model.game().puzzle().rule != m_hintRule)
            forgetHint();
    });
}

bool CoachModel::canCoach(const Game &game, const WordSource &words)
{
    const bool can = words.suitsCoach(game.length());
    if (!can)
        emit declined(words.problem() ? Obstacle::ListGone : Obstacle::NoWords);
    return can;
}

void CoachModel::forgetHint()
{
    m_hinting.cancel();
    m_hint.reset();
    m_step = Step::Count;
}

bool CoachModel::mayHelp() const
{
    return !m_model.record().terms().isAssigned || m_model.record().series.allowsHints;
}

void CoachModel::hint()
{
    const Game &game = m_model.game();
    if (m_model.record().terms().testsRecall) {
        if (mayHelp()) {
            m_model.noteHelp(Help::Hint);
            emit clueGiven();
        }
        return;
    }
    if (!m_model.isPlaying() || m_hinting.isRunning() || !canCoach(game, m_model.words()))
        return;
    if (const auto found = findContradiction(game.guesses())) {
        emit contradicted(*found);
        return;
    }
    if (!m_confirmation.allows(Confirmation::Spoiler::Hint, copiedDaily().value_or(m_model.record())))
        return;
    if (m_hint) {
        giveNextStep();
        return;
    }

    m_hintRule = game.puzzle().rule;
    const auto think = [brief = m_model.words().briefFor(game), boards = game.boards()](Progress &progress) {
        return hintOnBoards(brief, boards, progress);
    };
    m_hinting.start(think, [this](const Hint &hint) {
        if (hint.possible > 0)
            noteHint();
        m_hint = hint;
        giveNextStep();
    });
}

std::optional<GameRecord> CoachModel::copiedDaily() const
{
    const Game &game = m_model.game();
    if (!m_model.record().terms().takesColours || game.guesses().isEmpty())
        return std::nullopt;
    const auto found = m_history.find(dailyId(game.puzzle().language, m_clock.today()));
    std::optional<GameRecord> daily = found.failed() ? std::nullopt : found.value();
    if (!daily || daily->game.isOver() || daily->game.guesses().isEmpty())
        return std::nullopt;
    // Only the rows are compared. Testing them against the daily's secret would give something away.
    const auto isPartOf = [](const Game &part, const Game &whole) {
        return std::ranges::all_of(part.guesses(),
                                   [&](const MarkedGuess &row) { return whole.guesses().contains(row); });
    };
    return isPartOf(game, daily->game) || isPartOf(daily->game, game) ? daily : std::nullopt;
}

void CoachModel::noteHint()
{
    if (auto daily = copiedDaily()) {
        const Help help{Help::Hint, int(daily->game.guesses().size())};
        if (!daily->help.contains(help)) {
            daily->help += help;
            m_history.save(*daily);
        }
    }
    m_model.noteHelp(Help::Hint);
}

void CoachModel::startRecap()
{
    m_recapping.abandon();
    if (std::exchange(m_recap, std::nullopt))
        emit recapChanged();
    const Game &game = m_model.game();
    const WordSource &words = m_model.words();
    if (!game.isOver() || game.answer().isEmpty() || m_model.record().terms().testsRecall ||
        !words.suitsCoach(game.length()))
        return;
    const auto work = [brief = words.briefFor(game), known = withKnownAnswer(game)](Progress &progress) {
        return Recap{wordsLeft(brief, known), coachGame(brief, known.puzzle(), progress)};
    };
    m_recapping.start(work, [this](const Recap &recap) {
        m_recap = recap;
        emit recapChanged();
    });
}

void CoachModel::giveNextStep()
{
    const Step step = m_step;
    m_step = step == Step::Words ? Step::Count : Step(int(step) + 1);
    emit hinted(*m_hint, step);
}

int CoachModel::boardInQuestion() const
{
    const QList<Board> &boards = m_model.game().boards();
    if (!m_model.isPlaying() || !boards[m_model.currentBoard()].isSolved())
        return m_model.currentBoard();
    return int(std::ranges::find(boards, false, &Board::isSolved) - boards.begin());
}

void CoachModel::showMeaning()
{
    const GameRecord &record = m_model.record();
    if (!m_model.isPlaying())
        return;
    const int board = boardInQuestion();
    if (record.meaningOf(board).isEmpty()) {
        emit declined(Obstacle::NoMeaning);
    } else if (blanked(record, board, record.game.guesses().size()).isEmpty()) {
        emit declined(Obstacle::MeaningTooPlain);
    } else if (record.aids.meaning) {
        emit clueGiven();
    } else if (m_confirmation.allows(Confirmation::Spoiler::Meaning, record)) {
        m_model.noteHelp(Help::Meaning, board);
        emit clueGiven();
    }
}

std::optional<BlankedMeaning> CoachModel::shownMeaning() const
{
    const GameRecord &record = m_model.record();
    if (record.aids.meaning)
        return record.meaning.isEmpty() ? std::nullopt : std::optional(blanked(record, 0, 0));
    std::optional<Help> latest;
    for (const Help &help : record.help)
        if (help.kind == Help::Meaning && help.board == boardInQuestion())
            latest = help;
    if (!latest)
        return std::nullopt;
    // It may name a letter that was unknown then. Later guesses must not bring out further ones.
    return blanked(record, latest->board, std::max(latest->afterGuesses, 0));
}

void CoachModel::review(const GameRecord &record)
{
    if (!record.isReviewable())
        return;
    m_library.wordsFor(record, m_reviewing, [this, record](const WordSource &words) {
        if (!canCoach(record.game, words))
            return;
        GameRecord known = record;
        known.game = withKnownAnswer(record.game);
        const auto work = [brief = words.briefFor(record.game), known](Progress &progress) {
            return wordle::review(brief, known.game, known.helpedGuesses(), progress);
        };
        m_reviewing.start(work, [this, known](const Review &review) {
            if (review.score)
                m_history.keepReview(known.id, *review.score);
            emit reviewed(known, review);
        });
    });
}

} // namespace wordle
