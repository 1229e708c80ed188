// The part of Session that plays runs: through a list, of a lesson, and of an assignment.
#include "model/hand_in.h"
#include "model/run.h"
#include "model/session.h"

#include <QFileInfo>

namespace wordle {

// What every run does

void Session::startRunWord(const std::optional<GameRecord> &record, WordSource words)
{
    if (!record)
        return;
    keepWordsOfRun(m_history, *words.own());
    words.setLenient(true);
    start(*record, words);
}

void Session::continueRun(const GameRecord &record)
{
    const auto run = m_series.rounds(record.series.id);
    if (run.failed()) {
        waitForHistory([this, record] { continueRun(record); });
        return;
    }
    const GameRecord last = run.value().isEmpty() ? record : run.value().last();
    if (!last.game.isOver() || finishesRun(last))
        resume(last);
    else
        dealRunWord(last.series, last);
}

/// Deals the next word of `series`, from the words that `last` was played with.
void Session::dealRunWord(const Series &series, const GameRecord &last)
{
    m_library.wordsFor(last, m_loading, [this, series, last](const WordSource &words) {
        const auto run = m_series.rounds(series.id);
        const auto retried = m_series.rounds(series.retryOf);
        const auto recalls = last.terms().isScheduled ? m_history.recalls(last.puzzle().language) : QList<Recall>();
        if (run.failed() || retried.failed() || recalls.failed() ||
            (words.problem() && m_history.status().reading != Fault::None)) {
            waitForHistory([this, series, last] { dealRunWord(series, last); });
        } else if (words.isBuiltin() || !isRunOf(series.id.isEmpty() ? retried.value() : run.value(), *words.own())) {
            if (!m_model.hasGame())
                playPractice();
            reportMissingList(ListReport::RunCannotGoOn, last, words.problem().value_or(ReadProblem::Missing));
        } else if (!last.terms().isScheduled) {
            PlayOptions rules = options();
            rules.seed = last.seed;
            if (last.terms().isAssigned)
                rules = {.attempts = last.puzzle().attempts, .checked = false, .aids = last.aids};
            startRunWord(dealNextOfRun(last.mode, series, run.value(), retried.value(), words, rules), words);
        } else {
            const Schedule due(*words.secrets(anyLength), recalls.value(), m_clock.today());
            startRunWord(dealNextOfLesson(series, run.value(), due, words), words);
        }
    });
}

void Session::retryMissed(const GameRecord &record)
{
    dealRunWord(retryOf(record.series), record);
}

bool Session::canStartOver() const
{
    const GameRecord &shown = m_model.record();
    if (!shown.terms().isAssigned)
        return shown.terms().isRun || shown.terms().takesColours;
    const auto first = firstRunOf(shown, m_series);
    return !first.failed() && finishesRun(first.value().last());
}

void Session::startOver()
{
    const GameRecord shown = m_model.record();
    const WordSource words = m_model.words();
    if (shown.terms().takesColours) {
        start(dealSolver(words, options()), words);
    } else if (words.isBuiltin() || !canStartOver()) {
        return;
    } else if (shown.terms().isScheduled) {
        startLesson(words);
    } else if (shown.terms().isAssigned) {
        Series again = retryOf(shown.series);
        again.size = words.secrets(anyLength)->size();
        dealRunWord(again, shown);
    } else {
        startRun(words);
    }
}

// Through a list

void Session::playThrough()
{
    m_lists.withWords([this](const WordSource &words) {
        if (words.isBuiltin()) {
            fillBoard();
            return;
        }
        auto latest = m_history.latestSeries(Mode::Run, words.own()->fingerprint, words.path());
        // After a retry, the run that it interrupted goes on.
        if (!latest.failed() && !latest.value().isEmpty() && finishesRun(toRounds(latest.value()).last()))
            latest = firstRunOf(latest.value().last(), m_series);
        if (latest.failed()) {
            waitForHistory([this] { playThrough(); });
            return;
        }
        const Rounds run = toRounds(latest.value());
        const int seed = options().seed;
        if (!isRunOf(run, *words.own()) || finishesRun(run.last()) || (seed != noSeed && seed != run.last().seed)) {
            startRun(words);
            return;
        }
        continueRun(run.last());
        emit resumed();
    });
}

void Session::startRun(const WordSource &words)
{
    const int shuffle = options().seed == noSeed ? m_dealer.anySeed() : options().seed;
    startRunWord(dealNextOfRun(Mode::Run, {.shuffle = shuffle}, {}, {}, words, options()), words);
}

// Lessons

Result<Schedule> Session::scheduleOf(const WordSource &words) const
{
    const auto recalls = m_history.recalls(words.language().tag);
    if (recalls.failed())
        return recalls.fault();
    return Schedule(*words.secrets(anyLength), recalls.value(), m_clock.today());
}

void Session::learn()
{
    m_lists.withWords([this](const WordSource &words) {
        if (words.isBuiltin()) {
            fillBoard();
            return;
        }
        const auto latest = m_history.latestSeries(Mode::Lesson, words.own()->fingerprint, words.path());
        const auto due = scheduleOf(words);
        if (latest.failed() || due.failed()) {
            waitForHistory([this] { learn(); });
            return;
        }
        const Rounds lesson = toRounds(latest.value());
        if (lesson.isEmpty() || lesson.last().lastPlayedOn != m_clock.today()) {
            startLesson(words);
            return;
        }
        continueRun(lesson.last());
        emit lessonReported(due.value(), finishesRun(lesson.last()));
    });
}

void Session::startLesson(const WordSource &words)
{
    const auto due = scheduleOf(words);
    if (due.failed()) {
        waitForHistory([this, words] { startLesson(words); });
        return;
    }
    const int planned = std::min(due.value().waiting(), m_settings.get(setting::lessonSize));
    if (planned > 0)
        startRunWord(dealNextOfLesson({.planned = planned}, {}, due.value(), words), words);
    fillBoard();
    emit lessonReported(due.value(), planned == 0);
}

// Assignments

void Session::openFiles(const QStringList &paths)
{
    if (std::ranges::none_of(paths, isHomeworkFile)) {
        openList(paths.first());
        return;
    }
    // The table is made on the reading thread too, since a whole school's takes a moment.
    const auto read = [paths](Progress &progress) {
        const QList<OpenedFile> files = readHomework(paths, progress);
        return std::pair(files.value(0).content, ClassResults(files));
    };
    m_loading.start(read, [this, paths](const std::pair<HomeworkFile, ClassResults> &opened) {
        const auto &[first, results] = opened;
        const QFileInfo file(paths.first());
        const auto *assignment = std::get_if<Assignment>(&first);
        if (assignment && results.pupilCount() == 0) {
            playAssignment(*assignment, file.absoluteFilePath());
            return;
        }
        fillBoard();
        if (results.pupilCount() > 0)
            emit resultsOpened(results, file.absolutePath());
        else
            emit homeworkFailed(file.filePath(), std::get<HomeworkProblem>(first));
    });
}

void Session::playAssignment(const Assignment &assignment, const QString &path)
{
    const WordSource words = m_library.wordsOf(assignment, path);
    const auto latest = m_history.latestSeries(Mode::Assignment, assignment.id);
    const auto first =
        latest.failed() || latest.value().isEmpty() ? latest : firstRunOf(latest.value().last(), m_series);
    if (first.failed()) {
        waitForHistory([=, this] { playAssignment(assignment, path); });
    } else if (!first.value().isEmpty()) {
        // What is to be handed in comes before any retry.
        continueRun(finishesRun(first.value().last()) ? latest.value().last() : first.value().last());
    } else {
        const Series series{.shuffle = assignment.shuffles ? m_dealer.anySeed() : 0,
                            .title = assignment.title,
                            .allowsHints = assignment.allowsHints};
        const PlayOptions rules{.attempts = assignment.attempts,
                                .checked = false,
                                .aids = {.meaning = true, .firstLetter = assignment.givesFirstLetter}};
        startRunWord(dealNextOfRun(Mode::Assignment, series, {}, {}, words, rules), words);
    }
}

std::optional<Submission> Session::submission(const GameRecord &record) const
{
    const auto first = firstRunOf(record, m_series);
    const auto list = m_library.findWordsOfRun(record);
    if (first.failed() || !list)
        return std::nullopt;
    return submissionOf(first.value(), *list->words.dictionary);
}

} // namespace wordle
