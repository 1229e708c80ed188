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

void prepareList(Session &session, const WordSource &words, int length)
{
    PlayOptions options = session.options();
    options.length = length;
    session.prepare(words, options);
}

/// Reads the list that was in use last time, if there was one, and then calls `next`.
void restoreList(Session &session, const LaunchRequest &request, const std::function<void()> &next)
{
    const QString path = session.settings().get(setting::list);
    if (path.isEmpty() || (request.file.isEmpty() && !request.language.isEmpty())) {
        next();
        return;
    }
    session.library().load(
        session.settings().knownList(path), [&session, request, path, next](const Library::Loaded &loaded) {
            if (const auto *words = std::get_if<WordSource>(&loaded)) {
                prepareList(session, *words, request.length.value_or(session.settings().get(setting::listLength)));
                next();
                return;
            }
            if (request == LaunchRequest())
                session.settings().set(setting::list, QString());
            next();
            emit session.listLost(path, std::get<ReadProblem>(loaded));
        });
}

void openNamedList(Session &session, const LaunchRequest &request)
{
    KnownList known = session.settings().knownList(QFileInfo(request.file).absoluteFilePath());
    if (!request.language.isEmpty())
        known.language = request.language;
    session.library().load(known, [&session, request, known](const Library::Loaded &loaded) {
        const auto *words = std::get_if<WordSource>(&loaded);
        if (!words) {
            restoreList(session, request, [&session, known, problem = std::get<ReadProblem>(loaded)] {
                session.newGame();
                emit session.listFailed(known.path, problem);
            });
        } else if (request == LaunchRequest{.file = request.file}) {
            session.useList(*words, known); // A file alone is File > Open; options change no setting.
        } else {
            prepareList(session, *words, request.length.value_or(openingLength(*words, session.options().length)));
            session.newGame();
            emit session.listOpened();
        }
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

    if (request.code || request.daily) {
        if (request.code)
            session.playCode(*request.code);
        else
            session.playDaily(session.clock().today());
        restoreList(session, request, [] {});
        return;
    }
    if (!request.file.isEmpty())
        openNamedList(session, request);
    else if (request == LaunchRequest())
        restoreList(session, request, [&session] { openExpectedGame(session); });
    else
        restoreList(session, request, [&session] { session.newGame(); });
    session.library().reading().finishWithin(launchPatience);
}

} // namespace wordle
