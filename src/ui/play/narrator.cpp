#include "ui/play/narrator.h"

#include "ui/parts/accessibility.h"
#include "ui/wording.h"

#include <algorithm>

namespace wordle {

Narrator::Narrator(const WordleModel &model, MessageLine &message)
    : QObject(&message), m_model(model), m_message(message)
{
    connect(&m_model, &WordleModel::gameStarted, this, &Narrator::gameStarted);
    connect(&m_model, &WordleModel::draftChanged, this, &Narrator::draftChanged);
    connect(&m_model, &WordleModel::refused, this, &Narrator::refused);
    connect(&m_model, &WordleModel::guessMarked, this, &Narrator::guessMarked);
    connect(&m_model, &WordleModel::gameEnded, this, &Narrator::gameEnded);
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
    m_message.withdraw(MessageLine::Topic::Refusal);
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
    const WordSource &words = m_model.words();
    Offer offer;
    if (refusal.reason == Refusal::NotInDictionary && !words.isLenient()) {
        const bool hasBuiltin = words.hasBuiltinWords(m_model.game().length());
        offer = {hasBuiltin ? tr("Also accept built-in words") : tr("Accept any guess"),
                 [this] { emit moreWordsWanted(); }};
    }
    m_message.say(Wording::refusal(refusal, m_model.game()), offer, MessageLine::Topic::Refusal);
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

void Narrator::listIsGone()
{
    m_message.add(tr("This game’s word list is gone, so guesses are not checked."));
}

} // namespace wordle
