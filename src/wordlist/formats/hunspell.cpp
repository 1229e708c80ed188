#include "wordlist/steps.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <hunspell.h>

namespace wordle {

std::optional<Table> readHunspell(const QByteArray &bytes, const QString &path, const ReadOptions &options,
                                  ReadReport &report)
{
    // Most lists start with a letter, and are spared the compiling of the patterns below.
    if (bytes.isEmpty() || (bytes.front() >= 'A' && bytes.front() <= 'z'))
        return std::nullopt;
    // A dictionary starts with its number of stems. Unless it is named .dic, it must also have a stem with flags.
    static const QRegularExpression count(R"(^\x{FEFF}?\h*\d+\h*(?:#.*|\t\d+)?[\r\n])");
    static const QRegularExpression flags(R"([\r\n][^\s,;|/]++/)");
    const bool isNamed = path.endsWith(".dic", Qt::CaseInsensitive);
    if (!count.match(bytes.left(maxMeaning)).hasMatch() || !(isNamed || flags.match(bytes).hasMatch()))
        return std::nullopt;
    std::unique_ptr<Hunhandle, decltype(&Hunspell_destroy)> checker(nullptr, Hunspell_destroy);
    const QFileInfo affixes(path.left(path.size() - 3) + "aff");
    if (isNamed && affixes.isFile())
        checker.reset(Hunspell_create(QFile::encodeName(affixes.filePath()), QFile::encodeName(path)));

    // A line is a stem, then flags or notes: "crane/SM po:noun". The stems stay bytes for now, because Hunspell
    // takes bytes, and the encoding is guessed better without the flags.
    static const QRegularExpression entry(R"((*ANYCRLF)(.*?)(?:(?:/|\t| [a-z]{2}:).*)?(?:\r\n?|\n|\z))");
    QByteArray stems;
    QSet<int> linesWithoutWord;
    for (int line = 1; const auto &match : entry.globalMatch(QString::fromLatin1(bytes))) {
        const bool isComment = match.capturedView().startsWith(u'\t');
        const QByteArray stem = (isComment ? '#' + match.captured() : match.captured(1)).toLatin1().trimmed();
        if (checker && Hunspell_spell(checker.get(), stem) == 0)
            linesWithoutWord += line;
        stems += stem + '\n';
        ++line;
    }
    const bool isDeclared = checker && options.encoding.isEmpty();
    const QString text =
        decode(stems, isDeclared ? Hunspell_get_dic_encoding(checker.get()) : options.encoding, report);

    Table table = editEntries(splitLines(text), [linesWithoutWord](Row &row) {
        if (row.line == 1)
            row.skipped = SkipReason::Heading;
        else if (linesWithoutWord.contains(row.line))
            row.skipped = SkipReason::NotAWord;
    });
    table.isDeclared = true;
    return table;
}

} // namespace wordle
