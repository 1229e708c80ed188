#include "ui/play/narrator.h"

#include "ui/text/boards_text.h"
#include "ui/text/coach_text.h"
#include "ui/text/game_text.h"
#include "ui/text/series_text.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/tile.h"

namespace wordle {

Narrator::Narrator(Session &session, MessageLine &line)
    : QObject(&line), m_session(session), m_model(session.model()), m_line(line),
      m_isNewcomer(!session.history().folder().hadHistory())
{
    connect(&m_model, &WordleModel::gameStarted, this, &Narrator::gameStarted);
    connect(&m_model, &WordleModel::draftChanged, this, &Narrator::draftChanged);
    connect(&m_model, &WordleModel::refused, this, &Narrator::refused);
    connect(&m_model, &WordleModel::guessMarked, this, &Narrator::guessMarked);
    connect(&m_model, &WordleModel::recoloured, this, &Narrator::recoloured);
    connect(&m_model, &WordleModel::boardChosen, this, &Narrator::boardChosen);
    connect(&m_model, &WordleModel::gameEnded, this, &Narrator::gameEnded);
    connect(&m_model, &WordleModel::updated, this, &Narrator::showRestingText);
    connect(&session.coach(), &CoachModel::clueGiven, this, [this] {
        showRestingText();
        m_line.clear();
        announce(&m_line, meaning());
    });
    if (m_model.hasGame())
        gameStarted();
}

void Narrator::showRestingText()
{
    const Game &game = m_model.game();
    if (game.isOver()) {
        const GameRecord &record = m_model.record();
        const bool wasWorkedOut = record.terms().testsRecall && (record.tries() > 1 || record.wasHelped());
        m_line.setResting(
            {GameText::endHeading(game, wasWorkedOut), GameText::result(game), MessageLine::Resting::Heading});
    } else {
        const QString text = restingText();
        const bool isClue = !m_model.record().clue.isEmpty() || !meaning().isEmpty();
        m_line.setResting({text, text, isClue ? MessageLine::Resting::Large : MessageLine::Resting::Plain});
    }
}

QString Narrator::restingText() const
{
    if (QString text = repeatWarning(); !text.isEmpty())
        return text;

    const GameRecord &record = m_model.record();
    if (record.terms().takesColours && !record.game.guesses().isEmpty())
        return tr("Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then "
                  "press Enter for a hint.");
    if (QString intro = GameText::intro(record.mode); !intro.isEmpty() && record.playedAt == 0)
        return intro;
    QStringList lines{record.terms().takesTurns && !record.isBegun() ? SeriesText::handOver(record) : QString(),
                      record.clue.isEmpty() ? QString() : tr("Clue: %1").arg(record.clue), meaning()};
    lines.removeAll(QString());
    if (lines.isEmpty() && record.game.boardCount() > 1 && !record.isBegun())
        return tr("Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.");
    if (lines.isEmpty() && m_isNewcomer && !record.isBegun())
        return tr("Type any %n-letter word, then press Enter.", nullptr, m_model.game().length());
    return lines.join(' ');
}

QString Narrator::meaning() const
{
    const auto shown = m_session.coach().shownMeaning();
    QStringList parts{shown && !shown->isEmpty() ? CoachText::meaning(*shown, m_model.game()) : QString()};
    const Word given = m_model.record().givenLetters();
    for (int position = 0; position < given.size(); ++position) {
        const QString letter = toCapitals(given[position], m_model.game().language());
        if (!letter.isEmpty() && !(shown && shown->position == position))
            parts += position == 0 ? tr("It begins with %1.").arg(letter)
                                   : tr("Letter %1 is %2.").arg(position + 1).arg(letter);
    }
    const GameRecord &record = m_model.record();
    const QString firstWord = record.entry.section(' ', 0, 0).toLower();
    if (record.aids.meaning && record.entry.contains(' ') && record.game.language().articles.contains(firstWord))
        parts += tr("Type just the main word.", "that is, without its article");
    parts.removeAll(QString());
    return parts.size() == 1 ? parts.first() : joinSentences(parts);
}

QString Narrator::repeatWarning() const
{
    return m_model.typedRow().state == TypedRow::Repeat ? tr("You’ve already tried this word.") : QString();
}

void Narrator::gameStarted()
{
    showRestingText();
    m_line.clear();
    const GameRecord &record = m_model.record();
    // At launch the board takes the focus, and its description says what is played.
    if (m_line.window()->isVisible())
        announce(&m_line, GameText::title(record, m_session.clock().today()) + ". " + GameText::subtitle(record) +
                              ". " + GameText::knowledge(record.game, m_model.currentBoard()) + ' ' + restingText());
}

void Narrator::draftChanged(const Word &before)
{
    showRestingText();
    m_line.withdraw(Message::Refusal);
    if (m_model.record().aids.meaning) // No news may hide it from a player who is typing.
        m_line.withdraw(Message::News);

    const auto spoken = [this](const Letter &letter) {
        return letter.isEmpty() ? tr("blank") : toCapitals(letter, m_model.game().language());
    };
    const Word &now = m_model.draft();
    if (now.size() < before.size()) {
        announce(&m_line,
                 now.size() + 1 == before.size() ? tr("%1 deleted").arg(spoken(before.last())) : tr("Row cleared"));
        return;
    }
    qsizetype typed = now.size() - 1;
    while (now.size() == before.size() && typed > 0 && now[typed] == before[typed])
        --typed;
    // A refusal costs nothing, and is spoken at Enter. A repeat would cost a try, so it is spoken now.
    announce(&m_line, repeatWarning().isEmpty() ? spoken(now[typed]) : spoken(now[typed]) + ". " + repeatWarning());
}

void Narrator::refused(const Refusal &refusal)
{
    Message message{GameText::refusal(refusal, m_model.game().boards().first()), {}, Message::Refusal};
    if (refusal.reason == Refusal::NotInList) {
        const bool hasBuiltin = m_model.words().hasBuiltinWords(m_model.game().length());
        message.offers += Offer{hasBuiltin ? tr("Allow Dictionary Words") : tr("Allow Any Guess"),
                                [this] { m_session.acceptMoreWords(); }};
    }
    m_line.say(message);
}

QString Narrator::lastRow() const
{
    const Game &game = m_model.game();
    return game.boardCount() > 1 ? BoardsText::news(game) : GameText::row(game.guesses().last(), game.language());
}

void Narrator::guessMarked()
{
    m_isNewcomer = false;
    showRestingText();
    m_line.clear();
    if (m_model.record().terms().takesColours)
        announce(&m_line, m_model.game().guesses().size() == 1 ? restingText() : tr("Now type its colours."));
    else if (m_model.isPlaying())
        announce(&m_line, lastRow());
}

void Narrator::recoloured(int row, int position)
{
    m_line.clear();
    // From Qt 6.8 on, screen readers speak the new name of a tile that has the focus.
    if (QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) && qobject_cast<Tile *>(m_line.window()->focusWidget()))
        return;
    const auto &[word, marks] = m_model.game().guesses()[row];
    announce(&m_line, toCapitals(word[position], m_model.game().language()) + ' ' + GameText::mark(marks[position]));
}

void Narrator::boardChosen()
{
    showRestingText();
    const auto board = m_model.chosenBoard();
    announce(&m_line, board ? BoardsText::knowledge(m_model.game(), *board)
                            : tr("All boards.") + ' ' + BoardsText::solved(m_model.game()));
}

void Narrator::gameEnded()
{
    showRestingText();
    m_line.clear();

    // One announcement, since a second would cut the first short.
    const GameRecord &record = m_model.record();
    QStringList parts{record.game.gaveUp() ? QString() : lastRow(), GameText::result(record.game)};
    if (record.game.boardCount() > 1)
        parts += BoardsText::meanings(record);
    else if (!record.meaning.isEmpty())
        parts += tr("Meaning: %1").arg(record.meaning) + '.';
    if (record.terms().takesTurns)
        parts += SeriesText::handOver(record);
    announce(&m_line, parts.join(' '));
}

} // namespace wordle
