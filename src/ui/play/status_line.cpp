#include "ui/play/status_line.h"

#include "ui/wording.h"

namespace wordle {

StatusLine::StatusLine(Session &session, QWidget *parent) : QLabel(parent), m_session(session)
{
    setObjectName("status");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1);
    setAlignment(Qt::AlignCenter);
    setForegroundRole(QPalette::PlaceholderText);
    for (const auto signal : {&WordleModel::gameStarted, &WordleModel::restated, &WordleModel::gameEnded})
        connect(&session.model(), signal, this, &StatusLine::refresh);
    refresh();
}

QString StatusLine::wordsInPlay() const
{
    const WordleModel &model = m_session.model();
    const WordSource &words = model.words();
    const bool anyIsDealt = m_session.options().length == anyLength && m_session.words().path() == words.path();
    const int length = anyIsDealt ? anyLength : model.game().length();
    const DictionaryPtr secrets = words.secrets(length);
    const int inPlay = anyIsDealt ? secrets->size() : secrets->countsByLength().value(length);
    if (words.isBuiltin())
        return tr("%Ln word(s) in play", nullptr, inPlay);
    if (inPlay == secrets->size())
        return tr("%Ln word(s)", nullptr, inPlay);
    return tr("%L1 of %Ln word(s) in play", nullptr, secrets->size()).arg(inPlay);
}

QString StatusLine::score() const
{
    const Match &match = m_session.match();
    const QString points = tr("Player 1: %1, Player 2: %2").arg(match.scores[0]).arg(match.scores[1]);
    return match.roundOver ? points : tr("Player %1 guesses").arg(match.guesser + 1) + " · " + points;
}

void StatusLine::refresh()
{
    const WordleModel &model = m_session.model();
    if (!model.hasGame())
        return;
    const GameRecord &record = model.record();
    QStringList parts{record.id == m_session.match().roundId ? score() : Wording::origin(record)};
    if (record.kind == GameKind::Practice && record.listPath == model.words().path())
        parts += wordsInPlay();
    if (record.seed != noSeed)
        parts += tr("Seed %1, game %2").arg(record.seed).arg(record.seededGame);
    if (record.puzzle.rule != Rule::Free)
        parts += Wording::rule(record.puzzle.rule);
    if (!record.puzzle.checked && record.kind != GameKind::TwoPlayer)
        parts += tr("No dictionary check");
    setText(parts.join(" · "));
}

} // namespace wordle
