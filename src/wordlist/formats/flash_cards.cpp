#include "wordlist/cells.h"
#include "wordlist/steps.h"

#include <QHash>
#include <QRegularExpression>

namespace wordle {

/// Anki begins an export with lines such as "#separator:tab", "#html:true" and "#guid column:1".
std::optional<Table> readAnki(const QString &text)
{
    if (!text.startsWith(u'#'))
        return std::nullopt;
    static const QRegularExpression setting(R"(\G#(separator|html|columns|[a-z]+ column|tags|deck|notetype):(\V*)\R)");
    static const QHash<QString, char> separators = {{"tab", '\t'},  {"comma", ','}, {"semicolon", ';'},
                                                    {"space", ' '}, {"pipe", '|'},  {"colon", ':'}};
    QHash<QString, QString> settings;
    QList<int> metadataColumns;
    for (const auto &match : setting.globalMatch(text.left(maxUnbrokenBytes))) {
        settings[match.captured(1)] = match.captured(2);
        if (match.captured(1).endsWith(" column"))
            metadataColumns += match.captured(2).toInt() - 1;
    }
    if (!settings.contains("separator") && !settings.contains("html"))
        return std::nullopt;

    const QString name = settings.value("separator");
    const QChar separator = name.size() == 1 ? name[0] : QChar(separators.value(name.trimmed().toLower(), '\t'));
    const bool isHtml = settings.value("html").trimmed() != "false";
    Table table = editEntries(splitLines(text, separator), [=](Row &row) {
        for (int column = 0; column < row.cells.size(); ++column) {
            if (metadataColumns.contains(column))
                row.cells[column].clear();
            else if (isHtml)
                row.cells[column] = withoutMarkup(row.cells[column]);
        }
    });
    table.keys = settings.value("columns").split(separator);
    table.isDeclared = true;
    return table;
}

/// Quizlet can put all cards on one line, with semicolons between them: "crane,a bird;slate,a rock".
QString withCardsOnLines(QString text)
{
    static const QRegularExpression cards(R"(\A[^;,\t\v]{1,60}?(,|\t| - )[^;\v]*+(?=\V*;\S[^;,\t\v]{0,60}\1))");
    constexpr qsizetype sampleSize = 4 * maxMeaning;
    if (QStringView(text).trimmed().contains(u'\n'))
        return text;
    const auto match = cards.match(text.left(sampleSize));
    if (!match.hasMatch())
        return text;
    // A semicolon that no term follows is part of a meaning.
    return text.replace(QRegularExpression(R"(;(?=\S[^;,\t\v]{0,60})" + match.captured(1) + ')'), "\n");
}

} // namespace wordle
