#include "ui/text/list_text.h"

#include "ui/text/game_text.h"

namespace wordle {

QString ListText::assumption(Assumption assumption, const ReadReport &report)
{
    switch (assumption) {
    case Assumption::Encoding:
        return tr("The encoding is a guess. If letters look wrong, choose another.");
    case Assumption::Sheet:
        return report.isDocument ? tr("The document has both tables and paragraphs. Which hold the words?")
                                 : tr("The workbook has several sheets. Which one holds the words?");
    case Assumption::Separator:
        return tr("The separator is a guess. If the lines are split wrongly, choose or type another.");
    case Assumption::EveryCell:
        return tr("Every cell was taken as a word. If it is a table, choose a column.");
    case Assumption::Header:
        return (*report.used.header ? tr("The first row, “%1”, was taken as a header.")
                                    : tr("The first row, “%1”, was taken as an entry, not a header."))
            .arg(report.firstRow);
    case Assumption::Title:
        return tr("“%1” was taken as a title. To play it, tick it under Skipped.").arg(report.title);
    case Assumption::HeadingPlayed:
        return tr("“%1” may be a heading. If it is, untick it.").arg(report.heading);
    case Assumption::Columns:
        return tr("Check which columns hold the words and the meanings.");
    case Assumption::Pairs:
        return tr("The second column was taken as meanings. To play both columns, choose “Every cell”.");
    case Assumption::Language:
        return report.used.language == unknownLanguage().tag
                   ? tr("The language wasn’t recognised, so accents count.")
                   : tr("The language is a guess: %1.").arg(GameText::language(report.used.language));
    }
    return {};
}

/// wordle-cli keeps its own words for one reason, since scripts may read them.
QString ListText::reason(SkipReason reason)
{
    return reason == SkipReason::NotLetters ? tr("Has spaces, digits or punctuation") : describe(reason);
}

QString ListText::cannotUse(const QString &path, const QString &why)
{
    return tr("Can’t use “%1”.").arg(GameText::listName(path)) + ' ' + why;
}

} // namespace wordle
