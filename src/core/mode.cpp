#include "core/mode.h"

#include <optional>

namespace wordle {
namespace {

/// The table of modes. It is a switch so that the compiler names a mode that has no row.
std::optional<ModeTerms> rowOf(Mode mode)
{
    switch (mode) {
    case Mode::Daily:
        return ModeTerms{.kind = "daily",
                         .title = QT_TRANSLATE_NOOP("Mode", "Daily · {date}"),
                         .subtitle = "{list}",
                         .group = QT_TRANSLATE_NOOP("Mode", "Daily puzzles"),
                         .countsFor = Tally::Dailies,
                         .next = Next::TodaysPuzzle,
                         .playedOnce = true};
    case Mode::Practice:
        return ModeTerms{.kind = "practice",
                         .title = QT_TRANSLATE_NOOP("Mode", "Practice"),
                         .subtitle = "{list}",
                         .group = QT_TRANSLATE_NOOP("Mode", "Practice"),
                         .countsFor = Tally::Practice,
                         .takesOptions = true};
    case Mode::Run:
        return ModeTerms{.kind = "practice",
                         .title = QT_TRANSLATE_NOOP("Mode", "Word {round} of {size}"),
                         .subtitle = "{list}",
                         .group = QT_TRANSLATE_NOOP("Mode", "Whole lists"),
                         .countsFor = Tally::Practice,
                         .next = Next::NextWord,
                         .inSeries = true,
                         .takesOptions = true,
                         .isRun = true};
    case Mode::Match:
        return ModeTerms{.kind = "two-player",
                         .title = QT_TRANSLATE_NOOP("Mode", "Round {round}"),
                         .subtitle = QT_TRANSLATE_NOOP("Mode", "{guesser}’s turn"),
                         .group = QT_TRANSLATE_NOOP("Mode", "Two players"),
                         .next = Next::NextRound,
                         .duplicate = Mode::TwoPlayer,
                         .inSeries = true,
                         .takesTurns = true};
    case Mode::TwoPlayer:
        return ModeTerms{.kind = "two-player",
                         .title = QT_TRANSLATE_NOOP("Mode", "Two players"),
                         .subtitle = "{list}",
                         .group = QT_TRANSLATE_NOOP("Mode", "Two players"),
                         .duplicate = Mode::TwoPlayer};
    case Mode::Code:
        return ModeTerms{.kind = "code",
                         .title = QT_TRANSLATE_NOOP("Mode", "A friend’s puzzle"),
                         .subtitle = "{list}",
                         .group = QT_TRANSLATE_NOOP("Mode", "Friends’ puzzles"),
                         .duplicate = Mode::Code};
    case Mode::Solver:
        return ModeTerms{
            .kind = "solver",
            .title = QT_TRANSLATE_NOOP("Mode", "Solver"),
            .subtitle = "{list}",
            .group = QT_TRANSLATE_NOOP("Mode", "Solver"),
            .intro = QT_TRANSLATE_NOOP("Mode", "Stuck in another Wordle? Type your first guess here, and press Enter."),
            .next = Next::Solver,
            .duplicate = Mode::Solver,
            .takesColours = true,
            .countsForSkill = false};
    case Mode::Drill:
        return ModeTerms{.kind = "drill",
                         .title = QT_TRANSLATE_NOOP("Mode", "Drill"),
                         .subtitle = "{list}",
                         .group = QT_TRANSLATE_NOOP("Mode", "Coach’s drills"),
                         .intro = QT_TRANSLATE_NOOP(
                             "Mode", "There’s a new answer, and it fits the same colours. Take it from here."),
                         .duplicate = Mode::Drill,
                         .countsForSkill = false};
    case Mode::Assignment:
        return ModeTerms{.kind = "assignment",
                         .title = QT_TRANSLATE_NOOP("Mode", "Word {round} of {size}"),
                         .subtitle = "{title}",
                         .group = QT_TRANSLATE_NOOP("Mode", "Assignments"),
                         .next = Next::NextWord,
                         .duplicate = Mode::Code,
                         .inSeries = true,
                         .isRun = true,
                         .testsRecall = true,
                         .isAssigned = true,
                         .countsForSkill = false};
    case Mode::Lesson:
        return ModeTerms{.kind = "lesson",
                         .title = QT_TRANSLATE_NOOP("Mode", "Word {round} of {size}"),
                         .subtitle = QT_TRANSLATE_NOOP("Mode", "Lesson · {list}"),
                         .group = QT_TRANSLATE_NOOP("Mode", "Lessons"),
                         .next = Next::NextWord,
                         .inSeries = true,
                         .isRun = true,
                         .testsRecall = true,
                         .isScheduled = true,
                         .countsForSkill = false};
    }
    return std::nullopt;
}

} // namespace

const QList<Mode> &allModes()
{
    static const QList<Mode> all = [] {
        QList<Mode> modes;
        while (rowOf(Mode(modes.size())))
            modes += Mode(modes.size());
        return modes;
    }();
    return all;
}

ModeTerms termsOf(Mode mode)
{
    return rowOf(mode).value();
}

} // namespace wordle
