#include "cli/lists.h"

#include "wordlist/builtin.h"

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
    QString tag = call.language();
    if (isUnknownTag(tag))
        report(QString("The language '%1' is not known, so it is taken as und: every letter is its own.").arg(tag));
    return tag;
}

} // namespace wordle::cli
