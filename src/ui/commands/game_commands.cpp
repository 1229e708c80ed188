#include "ui/commands/game_commands.h"

#include "ui/dialogs/dialog.h"
#include "ui/dialogs/secret_dialog.h"
#include "ui/pages/archive_page.h"
#include "ui/pages/summary_page.h"

namespace wordle {

GameCommands::GameCommands(const CommandContext &context) : Commands(context)
{
    newGame = add("newGame", tr("&New Game"), QKeySequence::New, [this] { session.newGame(); });
    next = add("next", {}, {}, [this] { session.playNext(); });
    daily = add("daily", tr("Today’s &Puzzle"), Qt::CTRL | Qt::Key_D,
                [this] { session.playDaily(session.clock().today()); });
    practice = add("practice", tr("P&ractice"), {}, [this] { session.playPractice(); });
    archive = add("archive", tr("&Archive"), {}, [this] { pages.open(new ArchivePage(session, look)); });
    twoPlayer = add("twoPlayer", tr("&Two Players…"), Qt::CTRL | Qt::Key_T, [this] { session.playTwoPlayer(); });
    playThrough = add("playThrough", tr("Play Through the &List"), {}, [this] { session.playThrough(); });
    giveUp = add("giveUp", tr("&Give Up"), Qt::CTRL | Qt::Key_G, [this] { session.giveUp(); });
    endMatch = add("endMatch", tr("En&d Match"), {}, [this] { session.endMatch(); });
    summary = add("summary", tr("S&ummary"), {}, [this] { showSummary(session.model().record()); });
    startOver = add("startOver", tr("Start O&ver"), {}, [this] { session.startOver(); });

    for (const auto &[name, text, tries] : {std::tuple{"classic", tr("&Classic (6)"), classicAttempts},
                                            {"easy", tr("&Easy (10)"), 10},
                                            {"hard", tr("&Hard (4)"), 4}}) {
        presets += add(name, text, {}, [this, tries = tries] { sayIfLater(session.chooseTries(tries)); });
        presets.last()->setData(tries);
    }
    makeChoice(presets);
    for (const int count : boardCounts) {
        boards += add(qPrintable("boards" + QString::number(count)), tr("%n Board(s)", nullptr, count),
                      Qt::CTRL | Qt::Key(Qt::Key_0 + count), [this, count] { session.chooseBoards(count); });
        boards.last()->setData(count);
    }
    makeChoice(boards);
    hardMode = add("hardMode", tr("Hard &Mode"), {}, [this] { toggleHardMode(); });
    hardMode->setCheckable(true);

    connect(&session, &Session::secretWanted, this, &GameCommands::askForSecret);
    connect(&session, &Session::summaryWanted, this, &GameCommands::showSummary);
    connect(&session, &Session::resumed, this, [this] {
        line.say({tr("Resumed."), {{startOver->iconText(), [this] { startOver->trigger(); }}}});
    });
    connect(&session, &Session::gameLeft, this, [this](const GameRecord &left) {
        line.say({tr("Your unfinished game is saved in History."),
                  {{tr("Go Back to It"), [this, left] { session.resume(left); }}}});
    });
    connect(&session, &Session::streakAtStake, this, [this] {
        const QDate yesterday = session.clock().today().addDays(-1);
        line.say({tr("Win yesterday’s puzzle to keep your streak."),
                  {{tr("Go Back to It"), [this, yesterday] { session.playDaily(yesterday); }}}});
    });
    // Queued, so that it adds to what is said of a list that has just been opened.
    connect(
        &session, &Session::tooFewWords, this,
        [this](int count) {
            line.add(tr("The list has too few words of one length for %n board(s).", nullptr, count));
        },
        Qt::QueuedConnection);
    follow([this] { refresh(); });
}

void GameCommands::refresh()
{
    const WordleModel &model = session.model();
    const ModeTerms terms = model.record().terms();
    newGame->setEnabled(session.canStartNewGame());
    next->setEnabled(model.isOver());
    if (model.isOver())
        next->setText(nextText());
    giveUp->setEnabled(model.isPlaying() && !terms.takesColours);

    playThrough->setVisible(!session.lists().list().path.isEmpty());
    endMatch->setVisible(session.isInOpenMatch());
    summary->setVisible(terms.inSeries);
    startOver->setVisible(!terms.isScheduled && session.canStartOver());

    for (QAction *preset : std::as_const(presets))
        preset->setChecked(session.options().boards == 1 && preset->data() == session.options().attempts);
    for (QAction *size : std::as_const(boards))
        size->setChecked(size->data() == session.options().boards);
    hardMode->setEnabled(model.game().boardCount() == 1 && (!terms.isRun || terms.isPlayersRun()));
    hardMode->setChecked(hardMode->isEnabled() && termsOf(session.optionsInForce().options.rule).keepsRevealed);
}

QString GameCommands::nextText() const
{
    switch (session.next()) {
    case Next::TodaysPuzzle:
        return daily->iconText();
    case Next::NextWord:
        return tr("Next Word");
    case Next::Summary:
        return summary->iconText();
    case Next::NextRound:
        return tr("Next Round");
    case Next::Solver:
        return startOver->iconText();
    case Next::Practice:
        break;
    }
    return session.model().record().terms().playedOnce ? practice->iconText() : tr("Play Again");
}

void GameCommands::toggleHardMode()
{
    OptionsChange change = session.optionsInForce();
    change.options.rule = termsOf(change.options.rule).keepsRevealed ? Rule::Free : Rule::Reuse;
    const Effect effect = session.apply(change);
    if (effect == Effect::ThisGame && change.options.rule != Rule::Free)
        line.say({tr("Hard Mode: every letter you find must be used in your next guesses.")});
    sayIfLater(effect);
}

void GameCommands::sayIfLater(Effect effect)
{
    if (effect == Effect::NextGame && session.model().isPlaying())
        line.say({tr("This starts with the next game.")});
}

void GameCommands::askForSecret(const Match &match, const WordSource &words)
{
    Puzzle terms = match.rounds.isEmpty() ? Puzzle{.attempts = session.options().attempts, .checked = false}
                                          : match.rounds.last().puzzle();
    terms.rule = session.options().rule;
    auto *dialog = openDialog<SecretDialog>(words, match, terms, session.settings(), look, window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { session.startRound(dialog->puzzle(), dialog->clue(), dialog->players()); });
}

void GameCommands::showSummary(const GameRecord &record)
{
    pages.open(new SummaryPage(session, record));
}

} // namespace wordle
