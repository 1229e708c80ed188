#pragma once

#include <QString>

namespace wordle::test {

/// `test_storage --other-window FOLDER NAME GAMES` plays as a second process would.
constexpr const char *otherWindowOption = "--other-window";

/// Wins that many practice games in three guesses, and a daily after each, in a way of its own.
/// After each guess that reached the disk, it prints the game's id and number of guesses.
int playAsOtherWindow(const QString &path, const QString &name, int games);

/// `test_storage --other-settings FOLDER NAME LISTS` opens and corrects that many lists, and chooses a theme.
constexpr const char *otherSettingsOption = "--other-settings";

int changeSettingsAsOtherWindow(const QString &path, const QString &name, int lists);

} // namespace wordle::test
