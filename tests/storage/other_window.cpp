#include "storage/other_window.h"

#include "storage/fixtures.h"
#include "storage/settings.h"

#include <iostream>

namespace wordle::test {

namespace {

/// Another window's lock is no trouble.
bool hasTrouble(const History &history)
{
    const auto isTrouble = [](Fault fault) { return fault != Fault::None && fault != Fault::Locked; };
    return isTrouble(history.status().reading) || isTrouble(history.status().writing) || history.status().rescue;
}

} // namespace

int playAsOtherWindow(const QString &path, const QString &name, int games)
{
    History history({path, path + "/notes"});
    for (int number = 0; number < games; ++number) {
        GameRecord record = practice(name + '-' + QString::number(number), {});
        for (const char *guess : {"cloud", "react", "crane"}) {
            record.game.play(toWord(guess, record.game.language()));
            history.save(record);
            while (!history.retry())
                if (hasTrouble(history))
                    return 1;
            std::cout << qPrintable(record.id) << ' ' << record.game.guesses().size() << '\n' << std::flush;
        }
        history.save(daily(day(number), {name.left(5), "crane"}));
    }
    return hasTrouble(history) ? 1 : 0;
}

int changeSettingsAsOtherWindow(const QString &path, const QString &name, int lists)
{
    Settings settings({path, path + "/notes"});
    for (int number = 0; number < lists; ++number)
        settings.remember({'/' + name + QString::number(number) + ".csv", {.column = number}});
    settings.set(setting::theme, "dark");
    return 0;
}

} // namespace wordle::test
