#include "cli/lists.h"

#include "wordlist/builtin.h"

#include <QRegularExpression>

namespace wordle::cli {

WordList loadList(const QString &path, const ReadOptions &options)
{
    Progress progress;
    ReadResult result = readListFile(path, options, progress);
    if (const auto *problem = std::get_if<ReadProblem>(&result))
        throw Failure{ExitCode::BadInput, path + ": " + describe(*problem)};
    return std::get<WordList>(std::move(result));
}

QString builtinTag(const Call &call)
{
    const QString tag = languageFor(call.text("builtin")).tag;
    return builtinLanguages().contains(tag) ? tag : call.choice("builtin", builtinLanguages());
}

QString languageTag(const Call &call)
{
    static const QRegularExpression form("^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$");
    QString tag = call.text("language");
    if (call.has("language") && !form.match(tag).hasMatch())
        wrongCall(QString("--language takes a tag such as en or pt-BR, not '%1'.").arg(tag));
    return tag;
}

} // namespace wordle::cli
