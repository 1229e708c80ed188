#pragma once

#include "homework/class_results.h"

#include <QUuid>

namespace wordle::test {

inline Assignment spellingWeek()
{
    return Assignment{.language = "en"}.withWords({{"february", "the second month", "February"},
                                                   {"believe", "to think that it is true"},
                                                   {"island", "land in water"}},
                                                  "Week 7");
}

/// Each attempt is its guesses with spaces between them, and a final "!" for giving up.
inline Submission resultOf(const Assignment &assignment, const QString &pupil, const QStringList &attempts)
{
    Submission result{assignment, pupil, QUuid::createUuid().toString(QUuid::WithoutBraces),
                      QDateTime(QDate(2027, 1, 8), QTime(9, 0)), QList<Attempt>(assignment.words.size())};
    for (int word = 0; word < attempts.size(); ++word)
        result.attempts[word] = {QString(attempts[word]).remove('!').split(' ', Qt::SkipEmptyParts),
                                 attempts[word].endsWith('!'), 0, QDate(2027, 1, 7)};
    return result;
}

} // namespace wordle::test
