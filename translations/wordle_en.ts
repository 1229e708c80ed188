<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n board</numerusform>
            <numerusform>%n boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>%1 of %n board solved</numerusform>
            <numerusform>%1 of %n boards solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Well done! All solved in %n try.</numerusform>
            <numerusform>Well done! All solved in %n tries.</numerusform>
        </translation>
    </message>
</context>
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
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>At most %Ln word will be left.</numerusform>
            <numerusform>At most %Ln words will be left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>%Ln word still possible on board %1</numerusform>
            <numerusform>%Ln words still possible on board %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>%Ln word still possible on each unsolved board.</numerusform>
            <numerusform>%Ln words still possible on each unsolved board.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Board %1 is closest, with %Ln word still possible.</numerusform>
            <numerusform>Board %1 is closest, with %Ln words still possible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Boards %1 are closest, with %Ln word each.</numerusform>
            <numerusform>Boards %1 are closest, with %Ln words each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>It could solve board %1, where %Ln word fits.</numerusform>
            <numerusform>It could solve board %1, where %Ln words fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>At most %Ln word will be left on any board.</numerusform>
            <numerusform>At most %Ln words will be left on any board.</numerusform>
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
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>%Ln word left.</numerusform>
            <numerusform>%Ln words left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>You picked the right one of %Ln word.</numerusform>
            <numerusform>You picked the right one of %Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>Still %Ln word left.</numerusform>
            <numerusform>Still %Ln words left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>%1 was one of the %Ln word that could have won.</numerusform>
            <numerusform>%1 was one of the %Ln words that could have won.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>%1 was one of %Ln word that fitted, and a good one to try. When a word can win and still test the others, play it.</numerusform>
            <numerusform>%1 was one of %Ln words that fitted, and a good one to try. When a word can win and still test the others, play it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>The coach wins: it found the word in %n try</numerusform>
            <numerusform>The coach wins: it found the word in %n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>A draw: you and the coach both took %n try</numerusform>
            <numerusform>A draw: you and the coach both took %n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>You win, with %n try to the coach’s %1</numerusform>
            <numerusform>You win, with %n tries to the coach’s %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>The coach wins, with %n try to your %1</numerusform>
            <numerusform>The coach wins, with %n tries to your %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>When you played %1, %Ln look-alike word fitted: %2.</numerusform>
            <numerusform>When you played %1, %Ln look-alike words fitted: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 usually leaves %Ln word here; %2 would leave about %L3.</numerusform>
            <numerusform>%1 usually leaves %Ln words here; %2 would leave about %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>%1 risked leaving you to choose between %Ln word.</numerusform>
            <numerusform>%1 risked leaving you to choose between %Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 tested the letter %2, which was in none of the %Ln word left.</numerusform>
            <numerusform>%1 tested the letter %2, which was in none of the %Ln words left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 tested the letter %2, which was in only %L3 of the %Ln word left.</numerusform>
            <numerusform>%1 tested the letter %2, which was in only %L3 of the %Ln words left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>%1 was a long shot, with %Ln word still possible.</numerusform>
            <numerusform>%1 was a long shot, with %Ln words still possible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>%1 would have left %Ln word at most, instead of %L2.</numerusform>
            <numerusform>%1 would have left %Ln words at most, instead of %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>%1 paid off: it left %Ln word, but could have left as many as %L2.</numerusform>
            <numerusform>%1 paid off: it left %Ln words, but could have left as many as %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>%1 could not tell any of the %Ln word apart.</numerusform>
            <numerusform>%1 could not tell any of the %Ln words apart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>The coach wins: it solved every board in %n try</numerusform>
            <numerusform>The coach wins: it solved every board in %n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>%1 solved board %2, where it was one of %Ln word that fitted. A word that can solve one board and test the others is the best kind of guess.</numerusform>
            <numerusform>%1 solved board %2, where it was one of %Ln words that fitted. A word that can solve one board and test the others is the best kind of guess.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>%1 took board %2 from %Ln word to %L3.</numerusform>
            <numerusform>%1 took board %2 from %Ln words to %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Across the boards, it ruled out %L1 of %Ln word.</numerusform>
            <numerusform>Across the boards, it ruled out %L1 of %Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>%Ln word left across the boards.</numerusform>
            <numerusform>%Ln words left across the boards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>%1 was one of %Ln word that fitted on board %2, and it happened to be right.</numerusform>
            <numerusform>%1 was one of %Ln words that fitted on board %2, and it happened to be right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>%1 was a gamble on board %2, where %Ln word still fitted.</numerusform>
            <numerusform>%1 was a gamble on board %2, where %Ln words still fitted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 usually leaves %Ln word across the boards; %2 would leave about %L3.</numerusform>
            <numerusform>%1 usually leaves %Ln words across the boards; %2 would leave about %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>%1 was one of only %Ln word left on board %2.</numerusform>
            <numerusform>%1 was one of only %Ln words left on board %2.</numerusform>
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
    <name>ShareText</name>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Board %1: solved in %n try.</numerusform>
            <numerusform>Board %1: solved in %n tries.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::AssignmentPage</name>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Only the first %Ln word can be set.</numerusform>
            <numerusform>Only the first %Ln words can be set.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>%Ln word without a meaning to start from.</numerusform>
            <numerusform>%Ln words without a meaning to start from.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln pupil</numerusform>
            <numerusform>%Ln pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>See the %Ln note under the table.</numerusform>
            <numerusform>See the %Ln notes under the table.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n Board</numerusform>
            <numerusform>%n Boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>The list has too few words of one length for %n board.</numerusform>
            <numerusform>The list has too few words of one length for %n boards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>You have done %1 of %n word. Your teacher will see the first time that you played each.</numerusform>
            <numerusform>You have done %1 of %n words. Your teacher will see the first time that you played each.</numerusform>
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
    <name>wordle::HowToPlayPage</name>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n Board</numerusform>
            <numerusform>%n Boards</numerusform>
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
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>%Ln left</numerusform>
            <numerusform>%Ln left</numerusform>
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
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>The coach took %n try</numerusform>
            <numerusform>The coach took %n tries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>You have %n try, and Hard Mode does not apply.</numerusform>
            <numerusform>You have %n tries, and Hard Mode does not apply.</numerusform>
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
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>You usually open with %1. Opening with %2 would save you a try about once in %n game.</numerusform>
            <numerusform>You usually open with %1. Opening with %2 would save you a try about once in %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Your skill is up %n point over the last %1 games.</numerusform>
            <numerusform>Your skill is up %n points over the last %1 games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Your skill is down %n point over the last %1 games.</numerusform>
            <numerusform>Your skill is down %n points over the last %1 games.</numerusform>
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
