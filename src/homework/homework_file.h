#pragma once

#include "homework/assignment.h"

#include <QCoreApplication>

#include <variant>

// A `.wordle` file, which holds an assignment or a pupil's result.
namespace wordle {

constexpr qint64 maxHomeworkBytes = qint64(8) * 1024 * 1024;

enum class HomeworkProblem : std::uint8_t { Missing, Unreadable, TooLarge, NotHomework, Damaged, Newer };

using HomeworkFile = std::variant<Assignment, Submission, HomeworkProblem>;

/// By its name alone. A mail program may have added to the ending, as in "week.wordle.txt".
[[nodiscard]] bool isHomeworkFile(const QString &path);

[[nodiscard]] QByteArray toFile(const Assignment &assignment);
[[nodiscard]] QByteArray toFile(const Submission &submission);

[[nodiscard]] HomeworkFile parseHomework(const QByteArray &bytes);
[[nodiscard]] HomeworkFile readHomework(const QString &path);

/// The cause, and what to do. It does not name the file.
[[nodiscard]] QString describe(HomeworkProblem problem);

} // namespace wordle
