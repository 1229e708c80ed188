<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Caption</name>
    <message numerus="yes">
        <source>%Ln word(s) in play</source>
        <translation>
            <numerusform>%Ln word in play</numerusform>
            <numerusform>%Ln words in play</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) in play</source>
        <translation>
            <numerusform>%L1 of %Ln word in play</numerusform>
            <numerusform>%L1 of %Ln words in play</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachWording</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>%Ln word still possible</numerusform>
            <numerusform>%Ln words still possible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %1: it could win, and leaves at most %Ln word(s).</source>
        <translation>
            <numerusform>Try %1: it could win, and leaves at most %Ln word.</numerusform>
            <numerusform>Try %1: it could win, and leaves at most %Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %1: it cannot win, but leaves at most %Ln word(s).</source>
        <translation>
            <numerusform>Try %1: it cannot win, but leaves at most %Ln word.</numerusform>
            <numerusform>Try %1: it cannot win, but leaves at most %Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It sorts the possible words into %Ln group(s).</source>
        <translation>
            <numerusform>It sorts the possible words into %Ln group.</numerusform>
            <numerusform>It sorts the possible words into %Ln groups.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too short: the word has %n letter(s).</source>
        <translation>
            <numerusform>Too short: the word has %n letter.</numerusform>
            <numerusform>Too short: the word has %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The guess needs %1 %n time(s).</source>
        <translation>
            <numerusform>The guess needs %n %1.</numerusform>
            <numerusform>The guess needs %n %1s.</numerusform>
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
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Well done! Solved in %n try.</numerusform>
            <numerusform>Well done! Solved in %n tries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 occurs at least %n time(s).</source>
        <translation>
            <numerusform>%1 is in the word.</numerusform>
            <numerusform>%1 occurs at least %n times.</numerusform>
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
    <name>wordle::HistoryCommands</name>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>Exported %Ln game.</numerusform>
            <numerusform>Exported %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>Imported %Ln game.</numerusform>
            <numerusform>Imported %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The latest moves of %Ln game(s) will be lost if you quit now. You can export them to a file, and import that later.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::HistoryDialog</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message numerus="yes">
        <source>Read %Ln word(s)</source>
        <translation>
            <numerusform>Read %Ln word</numerusform>
            <numerusform>Read %Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>skipped %Ln entry(s)</source>
        <translation>
            <numerusform>skipped %Ln entry</numerusform>
            <numerusform>skipped %Ln entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message numerus="yes">
        <source>%Ln word(s): %1</source>
        <translation>
            <numerusform>%Ln word: %1</numerusform>
            <numerusform>%Ln words: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message numerus="yes">
        <source>Type any word of %n letter(s), then press Enter.</source>
        <translation>
            <numerusform>Type any word of %n letter, then press Enter.</numerusform>
            <numerusform>Type any word of %n letters, then press Enter.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::ReviewDialog</name>
    <message numerus="yes">
        <source>Found among %Ln possible word(s).</source>
        <translation>
            <numerusform>It was the only possible word.</numerusform>
            <numerusform>Found among %Ln possible words.</numerusform>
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
    <name>wordle::StatisticsDialog</name>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n try: %L1</numerusform>
            <numerusform>%n tries: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Games of %n try(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) brought in from another Wordle.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Tally</name>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>wins in %n try: %L1</numerusform>
            <numerusform>wins in %n tries: %L1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::TotalsDialog</name>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
</TS>
