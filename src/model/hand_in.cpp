#include "model/hand_in.h"

#include "homework/homework_file.h"

#include <QDir>
#include <QRegularExpression>

namespace wordle {

Result<Rounds> firstRunOf(const GameRecord &record, const SeriesCache &series)
{
    Rounds run{record};
    QStringList visited; // An imported history could have retries of each other.
    for (QString id = record.series.id; !id.isEmpty() && !visited.contains(id); id = run.first().series.retryOf) {
        visited += id;
        const auto earlier = series.rounds(id);
        if (earlier.failed())
            return earlier.fault();
        if (!earlier.value().isEmpty())
            run = earlier.value();
    }
    return run;
}

Submission submissionOf(const Rounds &firstRun, const Dictionary &words)
{
    const GameRecord &first = firstRun.first();
    Assignment assignment = Assignment::of(words, words.indices(anyLength), first.series.title);
    assignment.id = first.series.listId;
    assignment.attempts = first.puzzle().attempts;
    assignment.shuffles = first.series.shuffle != 0;
    assignment.givesFirstLetter = first.aids.firstLetter;
    assignment.allowsHints = first.series.allowsHints;

    QList<Attempt> attempts(words.size());
    for (const GameRecord &round : firstRun)
        if (const auto index = words.find(round.game.secret()); index && round.isBegun())
            attempts[*index] = {round.game.guessTexts(), round.game.gaveUp(), int(round.help.size()),
                                round.lastPlayedOn, round.misfits};
    return {.assignment = assignment, .pupilId = first.series.id, .attempts = attempts};
}

QString pathForResult(const Submission &submission, const QString &folder)
{
    const QString name = fileNameFor(submission.assignment.title) + " - " + fileNameFor(submission.pupil);
    for (int number = 1;; ++number) {
        const QString path =
            QDir(folder).filePath(name + (number > 1 ? ' ' + QString::number(number) : QString()) + ".wordle");
        const HomeworkFile there = readHomework(path);
        const auto *earlier = std::get_if<Submission>(&there);
        if (!QFileInfo::exists(path) || (earlier && earlier->pupilId == submission.pupilId))
            return path;
    }
}

QString fileNameFor(QString text)
{
    constexpr int longest = 40; // Two of these fit in 255 bytes, in any script.
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\p{C}]|^[. ]+)");
    return text.replace(unsafe, " ").simplified().left(longest).trimmed();
}

} // namespace wordle
