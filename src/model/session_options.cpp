// The part of Session that changes the options.
#include "model/session.h"

namespace wordle {

OptionsChange Session::optionsInForce() const
{
    OptionsChange inForce{options(), m_lists.list().lenient};
    const GameRecord &shown = m_model.record();
    if (m_model.isPlaying() && isStricter(shown.puzzle().rule, inForce.options.rule))
        inForce.options.rule = shown.puzzle().rule;
    if (shown.terms().isPlayersRun())
        inForce.options.seed = shown.seed;
    return inForce;
}

Effect Session::effectOf(const OptionsChange &change) const
{
    return wordle::effectOf(change, optionsInForce(), m_model.record());
}

Effect Session::apply(const OptionsChange &change)
{
    const OptionsChange inForce = optionsInForce();
    const Effect effect = effectOf(change);
    const bool restarts = restartsDealing(change, inForce, m_model.record());
    const bool ruleChanged = change.options.rule != inForce.options.rule;
    if (!change.language.isEmpty())
        changeList(KnownList::builtin(change.language), ListChoice::Duration::Always, std::nullopt, [] {});
    else if (change.lenient != inForce.lenient && !m_lists.list().path.isEmpty())
        setLenient(m_lists.list().path, change.lenient);

    // The rule and the seed that the player saw may be those of the game on the board alone.
    PlayOptions next = change.options;
    if (!ruleChanged)
        next.rule = options().rule;
    if (!restarts)
        next.seed = options().seed;
    saveOptions(m_settings, next, options(), m_lists.list());
    if (restarts || next.length != options().length)
        m_dealer.restart();
    m_dealer.setOptions(next);

    if (effect == Effect::NewGame && m_model.record().terms().isPlayersRun() && change.language.isEmpty()) {
        startOver();
    } else if (effect == Effect::NewGame && next.boards != inForce.options.boards && next.seed == noSeed) {
        playAlike();
    } else if (effect == Effect::NewGame) {
        playPractice();
    } else if (effect == Effect::ThisGame && m_model.isPlaying()) {
        const GameRecord record =
            withOptions(m_model.record(), next, ruleChanged ? std::optional(next.rule) : std::nullopt);
        if (record != m_model.record()) {
            m_model.update(record);
            m_recorder.save();
        }
    }
    emit optionsChanged();
    return effect;
}

Effect Session::chooseTries(int attempts)
{
    OptionsChange change = optionsInForce();
    change.options.attempts = attempts;
    if (m_model.record().terms().isPlayersRun())
        return apply(change);

    PlayOptions next = options();
    next.attempts = attempts;
    next.boards = 1; // Several boards have no choice of tries.
    saveOptions(m_settings, next, options(), m_lists.list());
    m_dealer.setOptions(next);
    m_settings.set(setting::attempts, attempts);
    playPractice();
    return Effect::NewGame;
}

void Session::chooseBoards(int boards)
{
    PlayOptions next = options();
    next.boards = boards;
    m_dealer.setOptions(next);
    m_dealer.restart();
    m_settings.set(setting::boards, boards);
    playAlike();
}

} // namespace wordle
