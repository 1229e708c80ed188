#include "model/launch.h"

#include <QFileInfo>

namespace wordle {
namespace {

/// A list that is read within this many milliseconds is on the board when the window first shows.
constexpr int launchTimeout = 100;

void startFromList(Session &session, const LaunchRequest &request)
{
    if (request.learn)
        session.afterPreview([&session] { session.learn(); });
    else if (request.run)
        session.afterPreview([&session] { session.playThrough(); });
    else
        session.playPractice();
}

void openNamedList(Session &session, const LaunchRequest &request)
{
    KnownList list = session.lists().describe(request.file);
    if (!request.language.isEmpty())
        list.options.language = request.language;
    if (!request.guesses.isEmpty())
        list.guessesPath = QFileInfo(request.guesses).absoluteFilePath();

    if (request == LaunchRequest{.file = request.file, .guesses = request.guesses})
        session.openList(list); // Remembered, like File > Open. With options, it is for this launch only.
    else
        session.borrowList(list, request.length, [&session, request] { startFromList(session, request); });
}

void startRequestedGame(Session &session, const LaunchRequest &request)
{
    if (request.code)
        session.playCode(*request.code);
    else if (request.daily)
        session.playDaily(session.clock().today());
    else if (request == LaunchRequest())
        session.playExpectedGame();
    else
        session.playPractice();
}

} // namespace

void launch(Session &session, const LaunchRequest &request)
{
    const PlayOptions saved = session.options();
    // A command line that does not name the boards has always meant one.
    const int boards = request == LaunchRequest() ? saved.boards : request.boards.value_or(1);
    session.borrowOptions({request.attempts.value_or(saved.attempts), request.length.value_or(saved.length),
                           request.seed.value_or(noSeed), request.rule.value_or(saved.rule), saved.checked, boards,
                           saved.aids});
    if (!request.homework.isEmpty())
        session.openFiles(request.homework);
    else if (!request.file.isEmpty())
        openNamedList(session, request);
    else if (!request.language.isEmpty())
        session.borrowList(KnownList::builtin(request.language), request.length,
                           [&] { startRequestedGame(session, request); });
    else
        startRequestedGame(session, request);
    session.loading().finishWithin(launchTimeout);
}

} // namespace wordle
