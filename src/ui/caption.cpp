#include "ui/caption.h"

#include "model/run.h"
#include "ui/series_wording.h"
#include "ui/wording.h"

#include <QLocale>

namespace wordle {

QString Caption::title(const WordleModel &model, QDate today)
{
    const GameRecord &record = model.record();
    const Series &series = record.series;
    switch (record.kind) {
    case GameKind::Daily: {
        //: A date of this year: d is the day, MMMM the month's name.
        const QString shortDate = QLocale().toString(record.dailyDate, tr("d MMMM"));
        return tr("Daily · %1")
            .arg(record.dailyDate.year() == today.year() ? shortDate : Wording::date(record.dailyDate));
    }
    case GameKind::TwoPlayer:
        if (series.id.isEmpty())
            return tr("Two players");
        if (model.isOver())
            return tr("Round %1").arg(series.round);
        return tr("Round %1 · %2 guesses")
            .arg(QString::number(series.round), SeriesWording::player(series, Match::guesserOf(series.round)));
    case GameKind::Code:
        return tr("A friend’s puzzle");
    case GameKind::Practice:
        break;
    }
    if (isInRun(record))
        return tr("Word %L1 of %L2").arg(series.round).arg(series.size);
    return record.listPath.isEmpty() ? tr("Practice") : Wording::list(record.listPath, {});
}

QString Caption::wordsInPlay(const WordleModel &model, const Dealer &dealer)
{
    const WordSource &words = model.words();
    const bool anyIsDealt = dealer.options().length == anyLength && dealer.words().path() == words.path();
    const int length = anyIsDealt ? anyLength : model.game().length();
    const DictionaryPtr secrets = words.secrets(length);
    const int inPlay = anyIsDealt ? secrets->size() : secrets->countsByLength().value(length);
    if (words.isBuiltin())
        return tr("%Ln word(s) in play", nullptr, inPlay);
    if (inPlay == secrets->size())
        return tr("%Ln word(s)", nullptr, inPlay);
    return tr("%L1 of %Ln word(s) in play", nullptr, secrets->size()).arg(inPlay);
}

QString Caption::terms(const WordleModel &model, const Dealer &dealer, const Match &match)
{
    const GameRecord &record = model.record();
    QStringList parts{match.rounds.isEmpty() ? Wording::list(record.listPath, record.puzzle.language)
                                             : SeriesWording::score(match)};
    if (record.kind == GameKind::Practice && !isInRun(record) && record.listPath == model.words().path())
        parts += wordsInPlay(model, dealer);
    if (record.seed != noSeed && isInRun(record))
        parts += tr("Seed %1").arg(record.seed);
    else if (record.seed != noSeed)
        parts += tr("Seed %1, game %2").arg(record.seed).arg(record.seededGame);
    if (record.puzzle.rule != Rule::Free)
        parts += Wording::rule(record.puzzle.rule);
    if (!record.puzzle.checked && record.kind != GameKind::TwoPlayer)
        parts += tr("No dictionary check");
    return parts.join(" · ");
}

} // namespace wordle
