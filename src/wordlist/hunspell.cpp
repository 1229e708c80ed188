#include "wordlist/steps.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <hunspell.h>

#include <algorithm>

namespace wordle {
std::optional<Table> readHunspell(const QByteArray &bytes, const QString &path, const ReadOptions &options,
                                  ReadReport &report)
{
    // A dictionary starts with its number of stems. Under another name, it must also have flags.
    static const QRegularExpression count(R"(^\x{FEFF}?\h*\d+\h*(?:#.*|\t\d+)?[\r\n])");
    const bool isNamed = path.endsWith(".dic", Qt::CaseInsensitive);
    if (!count.match(bytes.left(maxMeaning)).hasMatch() || !(isNamed || bytes.contains('/')))
        return std::nullopt;
    std::unique_ptr<Hunhandle, decltype(&Hunspell_destroy)> checker(nullptr, Hunspell_destroy);
    const QFileInfo affixes(path.left(path.size() - 3) + "aff");
    if (isNamed && affixes.isFile())
        checker.reset(Hunspell_create(QFile::encodeName(affixes.filePath()), QFile::encodeName(path)));

    // The stems stay bytes for now: Hunspell wants them so, and flags would mislead a guess at the encoding.
    static const QRegularExpression afterStem(R"(/|\t| [a-z]{2}:|$)"); // "crane/SM po:noun"
    QByteArray stems;
    QSet<int> linesWithoutWord;
    for (qsizetype at = 0, line = 1; at < bytes.size(); ++line) {
        const qsizetype end = std::find(bytes.begin() + at, bytes.end(), '\n') - bytes.begin();
        const QByteArray text = bytes.sliced(at, end - at);
        const bool isComment = text.startsWith('\t');
        const QByteArray stem =
            isComment ? '#' + text : text.left(QString::fromLatin1(text).indexOf(afterStem)).trimmed();
        if (checker && Hunspell_spell(checker.get(), stem) == 0)
            linesWithoutWord += int(line);
        stems += stem + '\n';
        at = end + 1;
    }
    const bool isDeclared = checker && options.encoding.isEmpty();
    const QString text =
        decode(stems, isDeclared ? Hunspell_get_dic_encoding(checker.get()) : options.encoding, report);

    return editEntries(splitLines(text), [linesWithoutWord](Row &row) {
        if (row.line == 1 || linesWithoutWord.contains(row.line))
            row.kind = row.line == 1 ? Row::Kind::Heading : Row::Kind::NotAWord;
    });
}

} // namespace wordle
