#include "model/options.h"

namespace wordle {

namespace {

bool canTakeOptions(const GameRecord &record)
{
    return record.terms().takesOptions && !record.isBegun();
}

} // namespace

bool restartsDealing(const OptionsChange &change, const OptionsChange &inForce, const GameRecord &shown)
{
    if (!change.language.isEmpty() || change.options.seed != inForce.options.seed)
        return true;
    return !shown.terms().isRun &&
           (change.seedEntered || change.options.length != inForce.options.length ||
            change.options.boards != inForce.options.boards || change.options.aids != inForce.options.aids);
}

Effect effectOf(const OptionsChange &change, const OptionsChange &inForce, const GameRecord &shown)
{
    const PlayOptions &next = change.options;
    const PlayOptions &now = inForce.options;
    if (restartsDealing(change, inForce, shown))
        return Effect::NewGame;
    if (shown.terms().isRun && !shown.terms().isPlayersRun())
        return Effect::NextGame; // Its rules are its own.
    if (next.aids != now.aids)
        return Effect::NextGame;
    if (next.attempts != now.attempts || next.checked != now.checked || change.lenient != inForce.lenient) {
        if (canTakeOptions(shown))
            return Effect::ThisGame;
        return shown.terms().isRun ? Effect::NextGame : Effect::NewGame;
    }
    const bool tightens = next.rule != now.rule && isStricter(next.rule, shown.puzzle().rule);
    return tightens && !shown.game.guesses().isEmpty() ? Effect::NextGame : Effect::ThisGame;
}

GameRecord withOptions(GameRecord record, const PlayOptions &options, std::optional<Rule> rule)
{
    const bool hasOneBoard = record.game.boardCount() == 1;
    if (canTakeOptions(record)) {
        Puzzle puzzle = record.puzzle();
        puzzle.attempts = hasOneBoard ? options.attempts : puzzle.attempts;
        puzzle.checked = options.checked;
        record.game = Game(puzzle);
    }
    if (rule && hasOneBoard)
        record.game.setRule(*rule);
    return record;
}

PlayOptions savedOptions(const Settings &settings, const KnownList &list)
{
    return {
        settings.get(setting::attempts),
        settings.get(lengthSetting(list)),
        noSeed,
        *parseRule(settings.get(setting::rule)),
        settings.get(setting::checked),
        settings.get(setting::boards).toInt(),
        {settings.get(setting::meaningFirst), settings.get(setting::firstLetter), settings.get(setting::familiarOnly)}};
}

void saveOptions(Settings &settings, const PlayOptions &options, const PlayOptions &before, const KnownList &list)
{
    if (options.attempts != before.attempts)
        settings.set(setting::attempts, options.attempts);
    if (options.length != before.length)
        settings.set(lengthSetting(list), options.length);
    if (options.rule != before.rule)
        settings.set(setting::rule, ruleName(options.rule));
    if (options.checked != before.checked)
        settings.set(setting::checked, options.checked);
    if (options.boards != before.boards)
        settings.set(setting::boards, options.boards);
    if (options.aids != before.aids) {
        settings.set(setting::meaningFirst, options.aids.meaning);
        settings.set(setting::firstLetter, options.aids.firstLetter);
        settings.set(setting::familiarOnly, options.aids.familiar);
    }
}

setting::Number lengthSetting(const KnownList &list)
{
    return list.path.isEmpty() ? setting::length : setting::listLength;
}

} // namespace wordle
