#include "ui/play/narrator.h"

#include "ui/parts/accessibility.h"
#include "ui/wording.h"

#include <QDir>

#include <algorithm>
#include <utility>

namespace wordle {

Narrator::Narrator(Session &session, MessageLine &message)
    : QObject(&message), m_session(session), m_model(session.model()), m_message(message)
{
    connect(&m_model, &WordleModel::gameStarted, this, &Narrator::gameStarted);
    connect(&m_model, &WordleModel::draftChanged, this, &Narrator::draftChanged);
    connect(&m_model, &WordleModel::refused, this, &Narrator::refused);
    connect(&m_model, &WordleModel::guessMarked, this, &Narrator::guessMarked);
    connect(&m_model, &WordleModel::gameEnded, this, &Narrator::gameEnded);
    connect(&session, &Session::resumedWithoutList, this,
            [this] { m_message.add(tr("This game’s word list is gone, so guesses are not checked.")); });
    // Queued, so that they follow the words about the move that brought them on.
    connect(&session.recorder(), &Recorder::troubled, this, &Narrator::troubled, Qt::QueuedConnection);
    connect(
        &session.recorder(), &Recorder::forked, this,
        [this] { m_message.add(tr("Another window played this game too, so it goes on here as a separate game.")); },
        Qt::QueuedConnection);
    if (m_model.hasGame())
        gameStarted();
}

void Narrator::gameStarted()
{
    const Game &game = m_model.game();
    m_message.setResult(game.isOver() ? Wording::result(game) : QString());
    announce(&m_message, Wording::origin(m_model.record()) + ". " + Wording::knowledge(game));
}

void Narrator::draftChanged(const Word &before)
{
    if (std::exchange(m_refusal, {}) == m_message.text())
        m_message.clear();
    const auto spoken = [this](const Letter &letter) {
        return letter.isEmpty() ? tr("blank") : toCapitals(letter, m_model.game().language());
    };
    const Word &now = m_model.draft();
    if (now.size() >= before.size())
        announce(&m_message, spoken(*std::ranges::mismatch(now, before).in1));
    else
        announce(&m_message,
                 now.size() + 1 == before.size() ? tr("%1 deleted").arg(spoken(before.last())) : tr("Row cleared"));
}

void Narrator::refused(const Refusal &refusal)
{
    m_refusal = Wording::refusal(refusal, m_model.game());
    const WordSource &words = m_model.words();
    if (refusal.reason != Refusal::NotInDictionary || words.isBuiltin() || words.isLenient()) {
        m_message.say(m_refusal);
        return;
    }
    const bool hasBuiltin = words.hasBuiltinWords(m_model.game().length());
    m_message.say(m_refusal, hasBuiltin ? tr("Also accept built-in words") : tr("Accept any guess"),
                  [this] { m_session.acceptMoreWords(); });
}

QString Narrator::lastRow() const
{
    return Wording::row(m_model.game().guesses().last(), m_model.game().language());
}

void Narrator::guessMarked()
{
    m_message.clear();
    if (m_model.isPlaying())
        announce(&m_message, lastRow());
}

void Narrator::gameEnded()
{
    // One announcement, since a second would cut the first short.
    const QString result = Wording::result(m_model.game());
    m_message.setResult(result);
    const QString row = m_model.record().gaveUp ? QString() : lastRow();
    announce(&m_message, (row + ' ' + result + ' ' + m_model.record().meaning).trimmed());
}

void Narrator::troubled(HistoryTrouble trouble)
{
    const History &history = m_session.history();
    if (trouble == HistoryTrouble::SetAside)
        m_message.add(tr("The history was damaged, so a new one was started. The old one is kept as %1")
                          .arg(QDir::toNativeSeparators(history.setAsidePath())));
    else if (trouble == HistoryTrouble::Newer)
        m_message.add(tr("Games are not being saved: the history belongs to a newer version, and is left untouched."));
    else
        m_message.add(tr("Games are not being saved: the disk is full, or the folder cannot be written to."));
}

} // namespace wordle
