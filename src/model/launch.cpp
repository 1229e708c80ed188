#include "model/launch.h"

#include "model/dailies.h"
#include "model/run.h"

#include <QFileInfo>

namespace wordle {
namespace {

/// A list that is read within this many milliseconds is on the board when the window first shows.
constexpr int launchPatience = 100;

bool isUnderWay(const GameRecord &record)
{
    if (isInMatch(record))
        return !record.series.ended;
    return !record.guesses.isEmpty() && !record.replay()->isOver();
}

void openExpectedGame(Session &session)
{
    const QDate today = session.clock().today();
    const QList<GameRecord> last = session.history().latest(1);
    if (!last.isEmpty() && isInRun(last[0]) && !finishesRun(last[0])) {
        session.runs().goOnFrom(last[0]);
        return;
    }
    if (!last.isEmpty() && isUnderWay(last[0]) && last[0].lastPlayedOn == today) {
        session.resume(last[0]);
        return;
    }
    if (session.words().isBuiltin() && dailyAwaits(session.history(), session.lists().builtinLanguage(), today))
        session.playDaily(today);
    else
        session.newGame();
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
        session.lists().borrow(list, request.length, [&session, run = request.run] {
            run ? session.runs().playThrough() : session.newGame();
        });
}

void startRequestedGame(Session &session, const LaunchRequest &request)
{
    if (request.code)
        session.playCode(request.code->puzzle, request.code->notes);
    else if (request.daily)
        session.playDaily(session.clock().today());
    else if (request == LaunchRequest())
        session.lists().whenReady([&session] { openExpectedGame(session); });
    else
        session.newGame();
}

} // namespace

void launch(Session &session, const LaunchRequest &request)
{
    const PlayOptions saved = session.options();
    session.dealer().setOptions({request.attempts.value_or(saved.attempts), request.length.value_or(saved.length),
                                 request.seed.value_or(noSeed), request.rule.value_or(saved.rule), saved.checked});
    if (!request.file.isEmpty()) {
        openNamedList(session, request);
    } else {
        if (request.language.isEmpty())
            session.lists().restore(request.length);
        else
            session.lists().borrow(KnownList::builtin(request.language), request.length, {});
        startRequestedGame(session, request);
    }
    if (!session.model().hasGame())
        session.library().reading().finishWithin(launchPatience);
}

} // namespace wordle
