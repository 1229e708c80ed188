#include "storage/other_window.h"

#include "storage/fixtures.h"

#include <iostream>

namespace wordle::test {

int playAsOtherWindow(const QString &path, const QString &name, int games)
{
    History history(path);
    for (int number = 0; number < games; ++number) {
        GameRecord record = practice(name + '-' + QString::number(number), {});
        for (const char *guess : {"cloud", "react", "crane"}) {
            record.guesses += guess;
            history.save(record);
            while (!history.flush())
                if (history.trouble() != HistoryTrouble::None)
                    return 1;
            std::cout << qPrintable(record.id) << ' ' << record.guesses.size() << '\n' << std::flush;
        }
        history.save(daily(day(number), {name.left(5), "crane"}));
    }
    return history.trouble() == HistoryTrouble::None ? 0 : 1;
}

} // namespace wordle::test
