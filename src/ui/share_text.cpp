#include "ui/share_text.h"

#include "core/puzzle_code.h"
#include "ui/wording.h"

namespace wordle {
namespace {

QString framed(const WordleModel &model, const QStringList &rows)
{
    const GameRecord &record = model.record();
    const bool daily = record.kind == GameKind::Daily;
    QStringList heading{WORDLE_DISPLAY_NAME};
    if (daily)
        heading += record.dailyDate.toString(Qt::ISODate);
    if (daily && record.puzzle.language != "en")
        heading += record.puzzle.language;
    const QString tries = model.game().outcome() == Outcome::Won ? QString::number(rows.size()) : "X";
    heading += tries + '/' + QString::number(record.puzzle.attempts) + (record.puzzle.rule == Rule::Free ? "" : "*");
    if (record.hinted)
        heading += "(hints)";

    QStringList blocks{heading.join(' ')};
    if (!rows.isEmpty())
        blocks += rows.join('\n');
    if (!daily)
        blocks += "Code: " + toCode(model.sharedPuzzle());
    return blocks.join("\n\n");
}

} // namespace

QString ShareText::grid(const WordleModel &model, bool highContrast)
{
    const QStringList squares{"⬛", highContrast ? "🟦" : "🟨", highContrast ? "🟧" : "🟩"};
    // Squares have no direction of their own. Between two right-to-left marks they run as the board does, in any text.
    const QString edge = model.game().secret().join(QString()).isRightToLeft() ? "\u200F" : "";
    QStringList rows;
    for (const MarkedGuess &guess : model.game().guesses()) {
        QString row;
        for (const Mark mark : guess.marks)
            row += squares[int(mark)];
        rows += edge + row + edge;
    }
    return framed(model, rows);
}

QString ShareText::plain(const WordleModel &model)
{
    QStringList rows;
    for (const MarkedGuess &guess : model.game().guesses()) {
        QStringList marks;
        for (const Mark mark : guess.marks)
            marks += Wording::mark(mark);
        rows += tr("Row %1: %2.").arg(rows.size() + 1).arg(marks.join(", "));
    }
    return framed(model, rows);
}

} // namespace wordle
