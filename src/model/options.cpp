#include "model/options.h"

namespace wordle {

bool OptionsChange::restartsDealing(const PlayOptions &before) const
{
    return seedEntered || !language.isEmpty() || options.seed != before.seed || options.length != before.length;
}

bool isUntouchedPractice(const GameRecord &record)
{
    return !record.isBegun() && record.kind == GameKind::Practice;
}

PlayOptions savedOptions(const Settings &settings)
{
    return {settings.get(setting::attempts), settings.get(setting::length), noSeed,
            *parseRule(settings.get(setting::rule)), settings.get(setting::checked)};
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
}

setting::Number lengthSetting(const KnownList &list)
{
    return list.path.isEmpty() ? setting::length : setting::listLength;
}

} // namespace wordle
