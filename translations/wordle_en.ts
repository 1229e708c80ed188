<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>%Ln word still possible</numerusform>
            <numerusform>%Ln words still possible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Try %1. On this last try, %Ln word is left.</numerusform>
            <numerusform>Try %1. On this last try, each of the %Ln words has the same chance.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could win, and it tests %1, leaving at most %Ln words.</source>
        <translation>
            <numerusform>It could win, and it tests %1, leaving at most %Ln word.</numerusform>
            <numerusform>It could win, and it tests %1, leaving at most %Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cannot win, but it tests %1, leaving at most %Ln words.</source>
        <translation>
            <numerusform>It cannot win, but it tests %1, leaving at most %Ln word.</numerusform>
            <numerusform>It cannot win, but it tests %1, leaving at most %Ln words.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>Your guess must contain %1 %n time.</numerusform>
            <numerusform>Your guess must contain %1 %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>The word has only %n %1.</numerusform>
            <numerusform>The word has only %n %1s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>The word has at least %n %1.</numerusform>
            <numerusform>The word has at least %n %1s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Well done! Solved in %n try.</numerusform>
            <numerusform>Well done! Solved in %n tries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>%n try left.</numerusform>
            <numerusform>%n tries left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>Imported %Ln game.</numerusform>
            <numerusform>Imported %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>Exported %Ln game.</numerusform>
            <numerusform>Exported %Ln games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message numerus="yes">
        <source>The turning point was a lucky guess %1: %2 was the right one of %Ln words.</source>
        <translation>
            <numerusform>The turning point was a lucky guess %1: %2 was the right one of %Ln word.</numerusform>
            <numerusform>The turning point was a lucky guess %1: %2 was the right one of %Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The turning point was a lucky guess %1: %2 left %Ln word(s), where %3 is usual.</source>
        <translation>
            <numerusform>The turning point was a lucky guess %1: %2 left %Ln word, where %3 is usual.</numerusform>
            <numerusform>The turning point was a lucky guess %1: %2 left %Ln words, where %3 is usual.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The turning point was an unlucky guess %1: %2 left %Ln word(s), where %3 is usual.</source>
        <translation>
            <numerusform>The turning point was an unlucky guess %1: %2 left %Ln word, where %3 is usual.</numerusform>
            <numerusform>The turning point was an unlucky guess %1: %2 left %Ln words, where %3 is usual.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found among %Ln possible word(s).</source>
        <translation>
            <numerusform>It was the only possible word.</numerusform>
            <numerusform>Found among %Ln possible words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ruled out none of the %Ln possible words.</source>
        <translation>
            <numerusform>It ruled out nothing: %Ln word stays possible.</numerusform>
            <numerusform>It ruled out none of the %Ln possible words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>%Ln word left.</numerusform>
            <numerusform>%Ln words left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s), at most %L1 in each</source>
        <translation>
            <numerusform>%Ln group of %L1</numerusform>
            <numerusform>%Ln groups, at most %L1 in each</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeriesText</name>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>%L1 of %Ln word found</numerusform>
            <numerusform>%L1 of %Ln words found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::GuessCard</name>
    <message numerus="yes">
        <source>How it splits the %Ln words</source>
        <translation>
            <numerusform>How it splits %Ln word</numerusform>
            <numerusform>How it splits the %Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln words that were possible</source>
        <translation>
            <numerusform>%Ln word was possible</numerusform>
            <numerusform>The %Ln words that were possible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left afterwards</source>
        <translation>
            <numerusform>%Ln word left afterwards</numerusform>
            <numerusform>%Ln words left afterwards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>If you quit now, you’ll lose the latest moves of %Ln game. You can export them to a file, and import it later.</numerusform>
            <numerusform>If you quit now, you’ll lose the latest moves of %Ln games. You can export them to a file, and import it later.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 of %Ln game</numerusform>
            <numerusform>%L1 of %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>%Ln word loaded.</numerusform>
            <numerusform>%Ln words loaded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>%Ln entry skipped.</numerusform>
            <numerusform>%Ln entries skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>%Ln name or abbreviation.</numerusform>
            <numerusform>%Ln names or abbreviations.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln word.</numerusform>
            <numerusform>%Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>%Ln more can be used as guesses.</numerusform>
            <numerusform>%Ln more can be used as guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln skipped.</source>
        <translation>
            <numerusform>%1: %Ln skipped.</numerusform>
            <numerusform>%1: %Ln skipped.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>Type any %n-letter word, then press Enter.</numerusform>
            <numerusform>Type any %n-letter word, then press Enter.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 of %Ln word</numerusform>
            <numerusform>%L1 of %Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>wins in %n try: %L1</numerusform>
            <numerusform>wins in %n tries: %L1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message numerus="yes">
        <source>%1 (%Ln word(s))</source>
        <translation>
            <numerusform>%1 (%Ln word)</numerusform>
            <numerusform>%1 (%Ln words)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>From your last game without help.</numerusform>
            <numerusform>Over your last %n games without help.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) in the last %1.</source>
        <translation>
            <numerusform>Your skill is up %n point in the last %1.</numerusform>
            <numerusform>Your skill is up %n points in the last %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) in the last %1.</source>
        <translation>
            <numerusform>Your skill is down %n point in the last %1.</numerusform>
            <numerusform>Your skill is down %n points in the last %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n try: %L1</numerusform>
            <numerusform>%n tries: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Includes %Ln game from another Wordle.</numerusform>
            <numerusform>Includes %Ln games from another Wordle.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>%Ln to go</numerusform>
            <numerusform>%Ln to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Wins in %n try</numerusform>
            <numerusform>Wins in %n tries</numerusform>
        </translation>
    </message>
</context>
</TS>
