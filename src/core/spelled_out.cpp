#include "core/spelled_out.h"

namespace wordle {

QList<Word> contractions(const Word &typed, int length, const Language &language)
{
    if (typed.size() <= length || typed.size() > 2 * qsizetype(length))
        return typed.size() == length ? QList<Word>{typed} : QList<Word>();
    QList<Word> rows;
    const auto startWith = [&](const Letter &tile, int letters) {
        for (const Word &rest : contractions(typed.mid(letters), length - 1, language))
            rows += Word{tile} + rest;
    };
    for (const QString &spelling : language.spelledOut)
        if (spelling.mid(1) == typed[0] + typed[1])
            startWith(spelling.left(1), 2);
    startWith(typed[0], 1);
    return rows;
}

std::optional<Word> onlyCandidate(QList<Word> rows, const WordTest &isWord)
{
    if (rows.size() > 1)
        rows.removeIf(std::not_fn(isWord));
    return rows.size() == 1 ? std::optional(rows.first()) : std::nullopt;
}

} // namespace wordle
