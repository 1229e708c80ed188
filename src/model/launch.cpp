#include "model/launch.h"

#include <QFileInfo>

namespace wordle {
namespace {

/// A list that is read this fast is on the board when the window first shows.
constexpr int launchPatience = 100;

bool isUnfinished(const GameRecord &record)
{
    return !record.replay()->isOver();
}

void openExpectedGame(Session &session)
{
    const QDate today = session.clock().today();
    const QList<GameRecord> last = session.history().latest(1);
    if (!last.isEmpty() && isUnfinished(last[0]) && !last[0].guesses.isEmpty() && last[0].lastPlayedOn == today) {
        session.resume(last[0]);
        return;
    }
    const auto daily = session.history().find(dailyId(session.builtinLanguage(), today));
    if (session.words().isBuiltin() && (!daily || isUnfinished(*daily)))
        session.playDaily(today);
    else
        session.newGame();
}

void openFirstGame(Session &session, const LaunchRequest &request)
{
    if (request.code)
        session.playCode(*request.code);
    else if (request.daily)
        session.playDaily(session.clock().today());
    else if (request == LaunchRequest())
        openExpectedGame(session);
    else
        session.newGame();
}

/// Reads the list that was named, or else the remembered one, and then opens the first game.
void launchWithList(Session &session, const LaunchRequest &request, const QString &path)
{
    const bool named = !request.file.isEmpty();
    KnownList known = session.settings().knownList(path);
    if (named && !request.language.isEmpty())
        known.language = request.language;
    session.library().load(known, [&session, request, path, named](const Library::Loaded &loaded) {
        const auto *words = std::get_if<WordSource>(&loaded);
        if (words) {
            PlayOptions options = session.options();
            options.length = request.length.value_or(named ? openingLength(*words, options.length)
                                                           : session.settings().get(setting::listLength));
            session.prepare(*words, options);
        } else if (!named) {
            session.settings().set(setting::list, QString());
        }
        openFirstGame(session, request);
        if (!words)
            emit session.listLost(path, std::get<ReadProblem>(loaded));
        else if (named)
            emit session.listOpened();
    });
}

} // namespace

void launch(Session &session, const LaunchRequest &request)
{
    PlayOptions options = session.options();
    options.attempts = request.attempts.value_or(options.attempts);
    options.length = request.length.value_or(options.length);
    options.seed = request.seed.value_or(noSeed);
    options.rule = request.rule.value_or(options.rule);
    const bool picksBuiltin = request.file.isEmpty() && !request.language.isEmpty();
    session.prepare(picksBuiltin ? session.library().builtin(request.language) : session.words(), options);

    const QString remembered = picksBuiltin ? QString() : session.settings().get(setting::list);
    if (!request.file.isEmpty() && request == LaunchRequest{.file = request.file})
        session.openList(request.file); // A file alone is File > Open, and is remembered.
    else if (!request.file.isEmpty())
        launchWithList(session, request, QFileInfo(request.file).absoluteFilePath());
    else if (!remembered.isEmpty())
        launchWithList(session, request, remembered);
    else
        openFirstGame(session, request);

    session.library().reading().finishWithin(launchPatience);
}

} // namespace wordle
