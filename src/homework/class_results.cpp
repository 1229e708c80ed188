#include "homework/class_results.h"

#include "core/sort_by.h"

#include <QFileInfo>
#include <QHash>
#include <QMap>
#include <QSet>

namespace wordle {
namespace {

constexpr int mostHardestWords = 10;
constexpr int mostMisspellings = 3;

/// How far a pupil has got. It never falls, whatever the pupil's clock says.
qsizetype movesIn(const Submission &result)
{
    qsizetype moves = 0;
    for (const Attempt &attempt : result.attempts)
        moves += attempt.guesses.size() + attempt.misfits.size() + attempt.hints + int(attempt.gaveUp);
    return moves;
}

/// An easier version, with other rules, belongs in the same table.
bool hasSameWords(const Assignment &a, const Assignment &b)
{
    return a.words == b.words && a.language == b.language;
}

Assignment commonestAssignment(const QList<Submission> &results)
{
    // By pupils, so that copies of one result do not count. A tie goes to the one that was handed in last.
    QHash<QString, QSet<QString>> pupils;
    for (const Submission &result : results)
        pupils[result.assignment.id] += result.pupilId;
    return std::ranges::max_element(results, {},
                                    [&](const Submission &result) {
                                        return std::pair(pupils[result.assignment.id].size(), result.handedIn);
                                    })
        ->assignment;
}

QStringList wrongGuesses(const Game &game, const Attempt &attempt)
{
    return attempt.misfits + game.guessTexts().mid(0, game.guesses().size() - int(game.outcome() == Outcome::Won));
}

QString commonest(const QMap<QString, int> &pupilsByGuess)
{
    QStringList guesses = pupilsByGuess.keys();
    sortBy(guesses, [&](const QString &guess) { return -pupilsByGuess[guess]; });
    guesses = guesses.mid(0, mostMisspellings);
    for (QString &guess : guesses)
        guess += QString(" (%1)").arg(pupilsByGuess[guess]);
    return guesses.join(", ");
}

} // namespace

QList<OpenedFile> readHomework(const QStringList &paths, Progress &progress)
{
    QList<OpenedFile> files;
    while (files.size() < paths.size() && !progress.cancelled) {
        const QString &path = paths[files.size()];
        files += OpenedFile{QFileInfo(path).fileName(), readHomework(path)};
        progress.percent = int(100 * files.size() / paths.size());
    }
    return files;
}

struct ClassResults::WordRow {
    int word = 0;
    QList<int> rightAtOnce; ///< The pupils who needed one try, and no hint.
    int rightLater = 0;
    int missed = 0;
    int tries = 0; ///< A hint counts as one, and a miss as one more than are allowed.
    QMap<QString, int> misspellings;
    QStringList cells;

    [[nodiscard]] int finished() const { return int(rightAtOnce.size()) + rightLater + missed; }
    [[nodiscard]] double difficulty() const { return double(tries) / finished(); }
};

ClassResults::ClassResults(const QList<OpenedFile> &files)
{
    gather(files);
    if (!m_pupils.isEmpty())
        fillTable(namePupils());
}

void ClassResults::gather(const QList<OpenedFile> &files)
{
    QList<Submission> results;
    for (const OpenedFile &file : files)
        if (const auto *result = std::get_if<Submission>(&file.content))
            results += *result;
    if (!results.isEmpty())
        m_assignment = commonestAssignment(results);

    QMap<QString, Submission> byPupil;
    QSet<QString> repeated;
    for (const auto &[name, content] : files) {
        const auto *result = std::get_if<Submission>(&content);
        if (const auto *problem = std::get_if<HomeworkProblem>(&content)) {
            m_notes += tr("“%1” is left out.").arg(name) + ' ' + describe(*problem);
        } else if (!result) {
            m_notes += tr("“%1” is left out: it is an assignment, not a result.").arg(name);
        } else if (!hasSameWords(result->assignment, m_assignment)) {
            m_notes += tr("“%1” is left out: it is for another assignment, “%2”.").arg(name, result->assignment.title);
        } else if (!byPupil.contains(result->pupilId)) {
            byPupil[result->pupilId] = *result;
        } else {
            repeated += result->pupilId;
            byPupil[result->pupilId] =
                std::ranges::max(byPupil[result->pupilId], *result, {},
                                 [](const Submission &each) { return std::pair(movesIn(each), each.handedIn); });
        }
    }
    m_pupils = byPupil.values();
    std::ranges::sort(m_pupils, [](const Submission &a, const Submission &b) {
        const int order = QString::localeAwareCompare(a.pupil.toCaseFolded(), b.pupil.toCaseFolded());
        return order != 0 ? order < 0 : std::tie(a.handedIn, a.pupilId) < std::tie(b.handedIn, b.pupilId);
    });
    for (const Submission &result : std::as_const(m_pupils)) {
        if (repeated.contains(result.pupilId))
            m_notes += tr("%1 handed in more than once. The latest result is used.").arg(result.pupil);
        if (result.assignment != m_assignment)
            m_notes += tr("%1 had another version of this assignment.").arg(result.pupil);
    }
}

QStringList ClassResults::namePupils()
{
    QHash<QString, int> bearers;
    for (const Submission &result : std::as_const(m_pupils))
        ++bearers[result.pupil.toCaseFolded()];
    QHash<QString, int> seen;
    QStringList names;
    for (const Submission &result : std::as_const(m_pupils)) {
        const QString key = result.pupil.toCaseFolded();
        const int number = ++seen[key];
        // A spreadsheet would turn 007 or 1/2 into a number or a date.
        const bool hasLetter = std::ranges::any_of(result.pupil, [](QChar each) { return each.isLetter(); });
        QString name = hasLetter ? result.pupil : tr("Pupil %1").arg(result.pupil);
        if (bearers[key] > 1) {
            if (number == 1)
                m_notes += tr("More than one pupil is called %1. They are numbered in the order that they handed in.")
                               .arg(name);
            name += QString(" (%1)").arg(number);
        }
        if (const int finished = result.finishedWords(); finished < m_assignment.words.size())
            m_notes += tr("%1 has not finished. Words done: %2 of %3.")
                           .arg(name, QString::number(finished), QString::number(m_assignment.words.size()));
        names += name;
    }
    return names;
}

QString ClassResults::cellOf(const Game &game, const Attempt &attempt)
{
    const int tries = attempt.tries();
    const int hints = attempt.hints;
    if (!game.isOver() && tries == 0 && hints == 0)
        return {};
    QString cell = game.isOver() ? tr("missed") : tr("unfinished");
    if (game.outcome() == Outcome::Won)
        cell = tries == 1 ? tr("right") : tr("right at try %1").arg(tries);
    if (hints > 0)
        cell += ", " + tr("hints: %1").arg(hints);
    const QStringList wrong = wrongGuesses(game, attempt);
    return wrong.isEmpty() ? cell : cell + " (" + wrong.join(", ") + ')';
}

ClassResults::WordRow ClassResults::rowOf(int word) const
{
    WordRow row{word};
    for (int pupil = 0; pupil < m_pupils.size(); ++pupil) {
        const Game game = m_pupils[pupil].game(word).value();
        const Attempt &attempt = m_pupils[pupil].attempts[word];
        row.cells += cellOf(game, attempt);
        QStringList wrong = wrongGuesses(game, attempt);
        wrong.removeDuplicates();
        for (const QString &guess : std::as_const(wrong))
            ++row.misspellings[guess];

        const int tries = attempt.tries() + attempt.hints;
        if (game.outcome() == Outcome::Won) {
            row.tries += std::min(tries, m_assignment.attempts + 1);
            if (tries == 1)
                row.rightAtOnce += pupil;
            else
                ++row.rightLater;
        } else if (game.isOver()) {
            row.tries += m_assignment.attempts + 1;
            ++row.missed;
        }
    }
    return row;
}

void ClassResults::fillTable(const QStringList &names)
{
    QList<WordRow> rows;
    for (int word = 0; word < m_assignment.words.size(); ++word)
        if (WordRow row = rowOf(word); row.finished() > 0)
            rows += std::move(row);
    if (const auto hidden = m_assignment.words.size() - rows.size(); hidden > 0)
        m_notes += tr("Words that nobody has finished are not shown: %1.").arg(hidden);
    sortBy(rows, [](const WordRow &row) { return -row.difficulty(); });

    const QStringList heading{tr("Word"), tr("First try"), tr("Later"), tr("Missed"), tr("Misspellings")};
    m_table = {heading + names};
    QList<int> marks(m_pupils.size());
    for (const WordRow &row : std::as_const(rows)) {
        const AssignedWord &word = m_assignment.words[row.word];
        m_table += QStringList{word.written(), QString::number(row.rightAtOnce.size()), QString::number(row.rightLater),
                               QString::number(row.missed), commonest(row.misspellings)} +
                   row.cells;
        for (const int pupil : row.rightAtOnce)
            ++marks[pupil];
        if (row.rightAtOnce.size() < row.finished() && m_hardest.size() < mostHardestWords)
            m_hardest += word;
    }

    QStringList totals = QStringList{tr("Right first time")} + QStringList(heading.size() - 1, QString());
    QStringList dates = QStringList{tr("Handed in")} + totals.mid(1);
    for (int pupil = 0; pupil < m_pupils.size(); ++pupil) {
        totals += QString::number(marks[pupil]);
        dates += m_pupils[pupil].handedIn.date().toString(Qt::ISODate);
    }
    m_table << totals << dates;
}

} // namespace wordle
