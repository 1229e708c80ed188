<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation type="unfinished">
            <numerusform>Noch %Ln Wort möglich</numerusform>
            <numerusform>Noch %Ln Wörter möglich</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation type="unfinished">%1 (%L2 angezeigt)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation type="unfinished">Der Coach hat keinen Vorschlag.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation type="unfinished">Nimm %1: Kein anderes Wort passt mehr.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation type="unfinished">
            <numerusform>Probier es mit %1. Für diesen letzten Versuch bleibt %Ln Wort.</numerusform>
            <numerusform>Probier es mit %1. Bei diesem letzten Versuch sind alle %Ln Wörter gleich wahrscheinlich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation type="unfinished">Probier es mit %1. Die Chancen stehen fünfzig zu fünfzig. Stimmt es nicht, nimm das andere Wort.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation type="unfinished">Probier es mit %1.</translation>
    </message>
    <message>
        <source>Best word that can win: %1.</source>
        <translation type="unfinished">Bester Kandidat für die Lösung: %1.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation type="unfinished">Ein Sieg ist nicht sicher.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation type="unfinished">Kein Alltagswort ist so sicher.</translation>
    </message>
    <message>
        <source>It could win. If not, testing %1 tells you the word.</source>
        <translation type="unfinished">Das könnte die Lösung sein. Falls nicht, testest du damit %1 und kennst sie danach.</translation>
    </message>
    <message numerus="yes">
        <source>It could win, and it tests %1, leaving at most %Ln words.</source>
        <translation type="unfinished">
            <numerusform>Das könnte die Lösung sein. Du testest damit %1, danach bleibt höchstens %Ln Wort.</numerusform>
            <numerusform>Das könnte die Lösung sein. Du testest damit %1, danach bleiben höchstens %Ln Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot win, but testing %1 tells you the word.</source>
        <translation type="unfinished">Die Lösung ist es nicht, aber du testest damit %1 und kennst sie danach.</translation>
    </message>
    <message numerus="yes">
        <source>It cannot win, but it tests %1, leaving at most %Ln words.</source>
        <translation type="unfinished">
            <numerusform>Die Lösung ist es nicht, aber du testest damit %1. Danach bleibt höchstens %Ln Wort.</numerusform>
            <numerusform>Die Lösung ist es nicht, aber du testest damit %1. Danach bleiben höchstens %Ln Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list of letters</comment>
        <translation type="unfinished">%1 und %2</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation type="unfinished">die Stelle von %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation type="unfinished">Der Coach kennt keine Wörter dieser Länge und Sprache.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation type="unfinished">Die Liste nennt für dieses Wort keine Bedeutung.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no guesses to review.</source>
        <translation type="unfinished">Es gibt keine Versuche zum Auswerten.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation type="unfinished">Es beginnt mit %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation type="unfinished">Buchstabe %1 ist %2.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ElsewhereForm</name>
    <message>
        <source>&amp;Guesses:</source>
        <translation>&amp;Versuche:</translation>
    </message>
    <message>
        <source>&amp;Answer:</source>
        <translation>&amp;Lösung:</translation>
    </message>
    <message>
        <source>A Game Played Elsewhere</source>
        <translation>Ein anderswo gespieltes Spiel</translation>
    </message>
    <message>
        <source>If known, and not the last guess</source>
        <translation>Falls bekannt und nicht der letzte Versuch</translation>
    </message>
    <message>
        <source>R&amp;ule:</source>
        <translation>&amp;Regel:</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Auswertung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>In order, with spaces</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>For a hint, type the guesses, then click each tile until it has its colour. Or Tab to the tiles and type 1 for not in word, 2 for wrong spot, 3 for correct.</source>
        <translation>Tippe die Versuche ein. Für einen Tipp klicke jedes Feld, bis es seine Farbe hat. Oder gehe mit Tab dorthin und tippe 1 (nicht im Wort), 2 (falsche Stelle) oder 3 (richtig).</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation type="unfinished">nicht im Wort</translation>
    </message>
    <message>
        <source>correct</source>
        <translation type="unfinished">richtig</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation type="unfinished">falsche Stelle</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any length</source>
        <translation type="unfinished">Jede Länge</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation type="unfinished">
            <numerusform>%n Buchstabe</numerusform>
            <numerusform>%n Buchstaben</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation type="unfinished">d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished">Spieler %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date of this year: d is the day, MMM the month&apos;s short name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry · %1</source>
        <extracomment>%1 is &quot;Word 2 of 5&quot;, in a second go at the words that were missed.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation type="unfinished">Startwert %1, Spiel %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished">Startwert %1</translation>
    </message>
    <message>
        <source>Any letters allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation type="unfinished">Fülle zuerst die Lücken.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation type="unfinished">Steht nicht im Wörterbuch.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation type="unfinished">Der erste Buchstabe muss %1 sein.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation type="unfinished">Buchstabe %1 muss %2 sein.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation type="unfinished">Buchstabe %1 kann nicht %2 sein.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation type="unfinished">Das Wort hat kein %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation type="unfinished">
            <numerusform>Das Wort hat %1 nur %n-mal.</numerusform>
            <numerusform>Das Wort hat %1 nur %n-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation type="unfinished">%1 ist Buchstabe %2.</translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation type="unfinished">%1 ist im Wort, aber nicht Buchstabe %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First try!</source>
        <translation type="unfinished">Auf Anhieb!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation type="unfinished">Glänzend!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation type="unfinished">Ausgezeichnet!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation type="unfinished">Sehr gut!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation type="unfinished">Gerade noch!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation type="unfinished">Geschafft!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation type="unfinished">Das Wort war %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation type="unfinished">
            <numerusform>Gut gemacht! Mit %n Versuch gelöst.</numerusform>
            <numerusform>Gut gemacht! Mit %n Versuchen gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation type="unfinished">kein weiteres %1</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation type="unfinished">Nicht im Wort: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation type="unfinished">
            <numerusform>Noch %n Versuch.</numerusform>
            <numerusform>Noch %n Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation type="unfinished">Dieser Rätselcode ist beschädigt oder unvollständig. Lass ihn dir noch einmal schicken.</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history was damaged. Games kept: %L1. Lost: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history was damaged. Games kept: %L1. Others may be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation type="unfinished">Die alte Datei heißt jetzt %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation type="unfinished">
            <numerusform>%Ln Spiel importiert.</numerusform>
            <numerusform>%Ln Spiele importiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation type="unfinished">
            <numerusform>%Ln Spiel exportiert.</numerusform>
            <numerusform>%Ln Spiele exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation type="unfinished">Die Datei wurde in Windows-1252 (ANSI) oder ähnlich neu gespeichert. Speichere sie als UTF-8 und importiere sie dann.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation type="unfinished">Für einen so großen Verlauf reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Details zur Liste</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Übersprungene Einträge</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Kodierung:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>&amp;Die erste Zeile ist eine Kopfzeile</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>Bl&amp;att:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>&amp;Trennzeichen:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>Wö&amp;rter:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>&amp;Bedeutungen:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>&amp;Weitere Ratewörter:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>&amp;Letzte Listen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation type="unfinished">Drücke Tab für: %1</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation type="unfinished">Tagesrätsel</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished">Übung</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{guesser} guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players</source>
        <translation type="unfinished">Zu zweit</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation type="unfinished">Rätsel von Freunden</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>The turning point was guess %1, where %2 was a better choice than %3.</source>
        <translation type="unfinished">Der Wendepunkt war Versuch %1: %2 wäre besser gewesen als %3.</translation>
    </message>
    <message numerus="yes">
        <source>The turning point was a lucky guess %1: %2 was the right one of %Ln words.</source>
        <translation type="unfinished">
            <numerusform>Der Wendepunkt war Glück bei Versuch %1: %2 war das richtige von %Ln Wort.</numerusform>
            <numerusform>Der Wendepunkt war Glück bei Versuch %1: %2 war das richtige von %Ln Wörtern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The turning point was a lucky guess %1: %2 left %Ln word(s), where %3 is usual.</source>
        <translation type="unfinished">
            <numerusform>Der Wendepunkt war Glück bei Versuch %1: %2 ließ %Ln Wort übrig statt der üblichen %3.</numerusform>
            <numerusform>Der Wendepunkt war Glück bei Versuch %1: %2 ließ %Ln Wörter übrig statt der üblichen %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The turning point was an unlucky guess %1: %2 left %Ln word(s), where %3 is usual.</source>
        <translation type="unfinished">
            <numerusform>Der Wendepunkt war Pech bei Versuch %1: %2 ließ %Ln Wort übrig, üblich sind %3.</numerusform>
            <numerusform>Der Wendepunkt war Pech bei Versuch %1: %2 ließ %Ln Wörter übrig, üblich sind %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The turning point was guess %1: %2 cut the possible words from %L3 to %L4.</source>
        <translation type="unfinished">Der Wendepunkt war Versuch %1: %2 senkte die Zahl der möglichen Wörter von %L3 auf %L4.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation type="unfinished">Du hast das einzige übrige Wort gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Found among %Ln possible word(s).</source>
        <translation type="unfinished">
            <numerusform>Es war das einzige mögliche Wort.</numerusform>
            <numerusform>Unter %Ln möglichen Wörtern gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one word was still possible.</source>
        <translation type="unfinished">Nur ein Wort war noch möglich.</translation>
    </message>
    <message numerus="yes">
        <source>It ruled out none of the %Ln possible words.</source>
        <translation type="unfinished">
            <numerusform>Es schloss nichts aus: %Ln Wort bleibt möglich.</numerusform>
            <numerusform>Es schloss keines der %Ln möglichen Wörter aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A good probe: it could not win, but it tested %1.</source>
        <translation type="unfinished">Ein gutes Testwort: Die Lösung konnte es nicht sein, aber du hast damit %1 getestet.</translation>
    </message>
    <message>
        <source>A probe, which tested %1.</source>
        <translation type="unfinished">Ein Testwort, das %1 prüfte.</translation>
    </message>
    <message>
        <source>A gamble that paid off.</source>
        <translation type="unfinished">Ein Wagnis, das sich gelohnt hat.</translation>
    </message>
    <message>
        <source>It ignored what the colours had shown. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fitted the colours, but it is never the answer in this list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach agrees.</source>
        <translation type="unfinished">Der Coach stimmt zu.</translation>
    </message>
    <message>
        <source>Just as good as the coach’s %1.</source>
        <translation type="unfinished">Genauso gut wie %1, die Wahl des Coachs.</translation>
    </message>
    <message>
        <source>Nearly as good as the coach’s %1.</source>
        <translation type="unfinished">Fast so gut wie %1, die Wahl des Coachs.</translation>
    </message>
    <message>
        <source>%1 would have won.</source>
        <translation type="unfinished">%1 hätte gewonnen.</translation>
    </message>
    <message>
        <source>The last try needs a word that can win, such as %1.</source>
        <translation type="unfinished">Nimm im letzten Versuch ein Wort, das die Lösung sein kann, etwa %1.</translation>
    </message>
    <message>
        <source>It risked losing the game, while the coach’s %1 makes a win certain.</source>
        <translation type="unfinished">Es riskierte das Spiel, während %1, die Wahl des Coachs, den Sieg sichert.</translation>
    </message>
    <message>
        <source>The coach would play %1, which tells them all apart.</source>
        <translation type="unfinished">Der Coach würde %1 spielen, das sie alle unterscheidet.</translation>
    </message>
    <message>
        <source>The coach would play %1, which tells as much and could win.</source>
        <translation type="unfinished">Der Coach würde %1 spielen, das ebenso viel verrät und die Lösung sein kann.</translation>
    </message>
    <message>
        <source>%1 usually leaves %2; %3 would usually leave %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach would play %1, which is quicker on average.</source>
        <translation type="unfinished">Der Coach würde %1 spielen, das im Schnitt schneller ist.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s), at most %L1 in each</source>
        <translation type="unfinished">
            <numerusform>%Ln Gruppe mit %L1</numerusform>
            <numerusform>%Ln Gruppen mit höchstens je %L1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation type="unfinished">&amp;Wort:</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation type="unfinished">&amp;Hinweis:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished">Freiwillig</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation type="unfinished">&amp;Versuche:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type with the &amp;mouse</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeriesText</name>
    <message>
        <source>%1 %2 – %3 %4</source>
        <extracomment>A name and its points, then the other player&apos;s points and name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished">%1 gewinnt</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation type="unfinished">
            <numerusform>%L1 von %Ln Wort gefunden</numerusform>
            <numerusform>%L1 von %Ln Wörtern gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished">Runde</translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word</source>
        <translation type="unfinished">Wort</translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished">Ergebnis</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished">Nicht gefunden</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished">Offen</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation type="unfinished">
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished">Bedeutung</translation>
    </message>
    <message>
        <source>Found</source>
        <translation type="unfinished">Gefunden</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation type="unfinished">Versuche</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation type="unfinished">Tipps</translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished">ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished">nein</translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished">Name</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Versuche:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>&amp;Wortlänge:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Startwert:</translation>
    </message>
    <message>
        <source>None, or 1000 to 9999</source>
        <translation>Keiner oder 1000 bis 9999</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>Wö&amp;rter:</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished">&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message>
        <source>Row %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message>
        <source>Can you guess my word? Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation type="unfinished">&amp;Gespielt:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation type="unfinished">Aktuelle &amp;Serie:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation type="unfinished">&amp;Beste Serie:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished">&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Die Datei existiert nicht. Vielleicht wurde sie verschoben oder umbenannt.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>Die Datei ist nicht lesbar. Prüfe deine Rechte und schließe sie in anderen Programmen.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Das ist ein Ordner. Wähle eine Datei darin.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>Das ist eine Pipe oder ein Gerät. Speichere die Wörter zuerst in einer Datei.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>Die Liste ist leer. Schreibe ein Wort in jede Zeile.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Keine spielbaren Wörter gefunden. Ein Wort hat 2 bis 15 Buchstaben und sonst nichts. Schreibe eines in jede Zeile.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>Die Wörter hängen ohne Trennzeichen aneinander. Setze jedes in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Eine Zeile hat über 65.536 Bytes ohne Trennzeichen. Setze jedes Wort in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>Das JSON ist beschädigt, abgeschnitten oder über 64 Ebenen tief. Speichere es als Array von Wörtern, etwa [&quot;crane&quot;, &quot;slate&quot;].</translation>
    </message>
    <message>
        <source>This is a formatted document. Save it as plain text, or copy the words and paste them into the game.</source>
        <translation>Das ist ein formatiertes Dokument. Speichere es als reinen Text oder kopiere die Wörter und füge sie ins Spiel ein.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>Das ist ein Bild. Tippe die Wörter in eine Textdatei, eines je Zeile.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>Das ist keine Textdatei. Entpacke sie, falls es ein Archiv ist; sonst speichere die Wörter als Text oder CSV.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>Nicht nur Buchstaben</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Zu kurz</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Zu lang</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Titel oder Kopfzeile</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>Die Liste ist zu groß für das Spiel oder den freien Speicher. Eine Datei darf 256 MiB haben, eine Arbeitsmappe etwa 100.000 Zeilen. Teile sie auf.</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Diese Arbeitsmappe ist beschädigt, hat ein Passwort oder ein anderes Format. Speichere sie als .xlsx, .ods oder CSV, oder füge ihre Zellen ins Spiel ein.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>Die Arbeitsmappe hat dieses Blatt nicht. Wähle ein anderes.</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Kein eigenständiges Wort</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The translations and many meanings are model-made: written by an AI model. A model also chose the words to guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation type="unfinished">Lizenztext</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation type="unfinished">Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation type="unfinished">Nächster Monat</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation type="unfinished">noch nicht offen</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won</source>
        <translation type="unfinished">gewonnen</translation>
    </message>
    <message>
        <source>lost</source>
        <translation type="unfinished">verloren</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished">Spielfeld</translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished">leer</translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished">Lücke</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation type="unfinished">Zeile %1, Buchstabe %2: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Ergebnis als &amp;Text kopieren</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Kopiert. Füge es in eine Nachricht ein.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Beginne zuerst ein neues Spiel.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Dieses Wort ist zu lang für das Spielfeld.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished">Teilen</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation type="unfinished">Eingefügte Liste</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation type="unfinished">Die eingefügten Wörter als Liste spielen?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation type="unfinished">Damit spielen</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Der Coach überlegt…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Wird ausgewertet…</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation type="unfinished">&amp;Auswertung</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation type="unfinished">Weiterspielen</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation type="unfinished">Aufgeben</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation type="unfinished">Tipp zeigen</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished">Abbrechen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished">%1 %</translation>
    </message>
</context>
<context>
    <name>wordle::ElsewhereDialog</name>
    <message>
        <source>Type from 1 to 12 guesses.</source>
        <translation>Gib 1 bis 12 Versuche ein.</translation>
    </message>
    <message>
        <source>“%1” is not a word of 2 to 15 letters.</source>
        <translation>„%1“ ist kein Wort mit 2 bis 15 Buchstaben.</translation>
    </message>
    <message>
        <source>“%1” comes after the answer was found.</source>
        <translation>„%1“ kommt erst nach der Lösung.</translation>
    </message>
    <message>
        <source>“%1” is not as long as the answer.</source>
        <translation>„%1“ ist nicht so lang wie die Lösung.</translation>
    </message>
    <message>
        <source>Solved. Review shows how you played.</source>
        <translation>Gelöst. Die Auswertung zeigt, wie du gespielt hast.</translation>
    </message>
    <message>
        <source>“%1” is not as long as the first guess.</source>
        <translation>„%1“ ist nicht so lang wie der erste Versuch.</translation>
    </message>
    <message>
        <source>These colours contradict each other. Check the %1 in guess %2 against the other tiles.</source>
        <translation>Diese Farben widersprechen sich. Vergleiche das %1 in Versuch %2 mit den anderen Feldern.</translation>
    </message>
    <message>
        <source>No tries are left. Type the answer for a review.</source>
        <translation>Es bleibt kein Versuch. Gib für eine Auswertung die Lösung ein.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Der Coach überlegt…</translation>
    </message>
    <message>
        <source>Check the colours.</source>
        <translation>Prüfe die Farben.</translation>
    </message>
    <message>
        <source>Not among our secrets, but these fit too: %1</source>
        <translation>Nicht unter unseren Geheimwörtern, aber auch passend: %1</translation>
    </message>
    <message>
        <source>A review needs the answer. Type it, or add the winning guess.</source>
        <translation>Die Auswertung braucht die Lösung. Gib sie ein oder ergänze den letzten Versuch.</translation>
    </message>
    <message>
        <source>If the answer is %1, then %2 has other colours than those set here.</source>
        <translation>Wenn die Lösung %1 ist, hat %2 andere Farben als hier gesetzt.</translation>
    </message>
</context>
<context>
    <name>wordle::FittedLabel</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>&amp;Heutiges Rätsel</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>A&amp;ufgeben</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>Ü&amp;bung</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Zurück dorthin</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation type="unfinished">Liste du&amp;rchspielen</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation type="unfinished">&amp;Duell beenden</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation type="unfinished">Er&amp;gebnis</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation type="unfinished">Nächstes Wort</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation type="unfinished">Aufgegeben</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished">Verloren</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation type="unfinished">Gewonnen, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation type="unfinished">Unbeendet, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::GuessCard</name>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Versuch %1: %2.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Können</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Details of guess %1</source>
        <translation>Details zu Versuch %1</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message numerus="yes">
        <source>How it splits the %Ln words</source>
        <translation>
            <numerusform>Wie es %Ln Wort aufteilt</numerusform>
            <numerusform>Wie es die %Ln Wörter aufteilt</numerusform>
        </translation>
    </message>
    <message>
        <source>Your %1: %2</source>
        <translation>Dein %1: %2</translation>
    </message>
    <message>
        <source>The coach’s %1: %2</source>
        <translation>%1 vom Coach: %2</translation>
    </message>
    <message>
        <source>Each block is a group of words that would get the same colours. Smaller is better. The tall one held the secret.</source>
        <translation>Jeder Block ist eine Gruppe von Wörtern, die dieselben Farben ergäben. Kleiner ist besser. Im hohen lag das Geheimwort.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln words that were possible</source>
        <translation>
            <numerusform>%Ln Wort war möglich</numerusform>
            <numerusform>Die %Ln Wörter, die möglich waren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left afterwards</source>
        <translation>
            <numerusform>Danach blieb %Ln Wort</numerusform>
            <numerusform>Danach blieben %Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (%L2 angezeigt)</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other good guesses</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>Spiel auswählen</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>&amp;Export History…</source>
        <translation>&amp;Verlauf exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>Verlauf &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>Ve&amp;rlauf löschen…</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Verlauf importieren</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Verlauf löschen</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Alles löschen</translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Ungespeicherte Spiele</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>&amp;Exportieren und beenden…</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Trotzdem beenden</translation>
    </message>
    <message>
        <source>Stat&amp;istics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished">&amp;Beenden</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation type="unfinished">Verlauf</translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished">Spiele</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation type="unfinished">Suchen</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation type="unfinished">Spielart</translation>
    </message>
    <message>
        <source>All games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished">Ergebnis</translation>
    </message>
    <message>
        <source>All results</source>
        <translation type="unfinished">Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished">Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished">Verloren</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished">Offen</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation type="unfinished">
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation type="unfinished">
            <numerusform>%L1 von %Ln Spiel</numerusform>
            <numerusform>%L1 von %Ln Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished">Auswertung</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation type="unfinished">Spielanleitung</translation>
    </message>
    <message>
        <source>Guess the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the word, in the right spot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the word, but in the wrong spot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in the word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation type="unfinished">Das Wort war %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space leaves a blank to think with, and Esc clears the row.</source>
        <translation type="unfinished">Die Leertaste lässt eine Lücke zum Nachdenken, Esc leert die Zeile.</translation>
    </message>
    <message>
        <source>The bulb gives hints. The title opens other games, other languages and your own word lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>&amp;Wortliste öffnen…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>&amp;Details zur Liste…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Wortliste wird gelesen…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Wortliste öffnen</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Sprache: %1.</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Namen weglassen</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation type="unfinished">Liste durchspielen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Wortlisten</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Strich, Doppelpunkt oder =</translation>
    </message>
    <message>
        <source>Counts: word 1520</source>
        <translation>Häufigkeiten: Wort 1520</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Nummern: 1. eins 2. zwei</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Weitere Ratewörter</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Wortliste wird gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln Wort.</numerusform>
            <numerusform>%Ln Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>Die Kodierung ist geraten. Wenn Buchstaben falsch aussehen, wähle eine andere.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Jede Zelle wurde als Wort gelesen. Wenn es eine Tabelle ist, wähle eine Spalte.</translation>
    </message>
    <message>
        <source>The workbook has other sheets.</source>
        <translation>Die Arbeitsmappe hat weitere Blätter.</translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Jede Zelle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wie geschrieben</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln skipped.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word</source>
        <translation type="unfinished">Wort</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation type="unfinished">„%1“ steht im Wörterbuch.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A word, and its meaning.</extracomment>
        <translation type="unfinished">%1: %2</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation type="unfinished">„%1“ steht nicht im Wörterbuch.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::MarkEditor</name>
    <message>
        <source>Colours of the guesses</source>
        <translation>Farben der Versuche</translation>
    </message>
    <message>
        <source>Guess %1, letter %2: %3, %4</source>
        <translation>Versuch %1, Buchstabe %2: %3, %4</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>blank</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 gelöscht</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Zeile geleert</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished">Schließen</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation type="unfinished">
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>Found</source>
        <translation type="unfinished">Gefunden</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished">Nicht gefunden</translation>
    </message>
    <message>
        <source>To go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished">Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished">Gewonnen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished">%1 %</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished">Serie</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation type="unfinished">
            <numerusform>Siege in %n Versuch: %L1</numerusform>
            <numerusform>Siege in %n Versuchen: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation type="unfinished">Das heutige Rätsel wartet.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation type="unfinished">Auswertung</translation>
    </message>
    <message>
        <source>This word is not one that the game picks, so the coach added it to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You %1, coach %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skill</source>
        <translation type="unfinished">Können</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation type="unfinished">Glück</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation type="unfinished">Zu zweit · Runde %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished">Los</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message numerus="yes">
        <source>%1 (%Ln word(s))</source>
        <translation>
            <numerusform>%1 (%Ln Wort)</numerusform>
            <numerusform>%1 (%Ln Wörter)</numerusform>
        </translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Neues Spiel beginnen</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>Ein Startwert ist eine Zahl von 1000 bis 9999.</translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow any gu&amp;ess with this list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can guess any word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Können</translation>
    </message>
    <message>
        <source>Skill and luck</source>
        <translation>Können und Glück</translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>Dein Können ist gleich geblieben.</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) in the last %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) in the last %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished">Statistik</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation type="unfinished">Gezählte Spiele</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation type="unfinished">Wortlänge</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation type="unfinished">Erlaubte Versuche</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation type="unfinished">Mit Zahlen und Serie aus einem anderen Wordle weitermachen</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation type="unfinished">Tagesrätsel: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation type="unfinished">Übung: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation type="unfinished">Alle Längen</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation type="unfinished">Beliebig viele Versuche</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation type="unfinished">
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished">Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished">Gewonnen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished">%1 %</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished">Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished">Beste Serie</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation type="unfinished">
            <numerusform>%n Versuch: %L1</numerusform>
            <numerusform>%n Versuche: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished">Verloren</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation type="unfinished">Verloren: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation type="unfinished">Spiele mit %1 bis %2 Versuchen werden zusammen gezählt.</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished">Runden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished">Wörter</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name, for the copy (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation type="unfinished">Kopiert. Füge es in eine Nachricht oder Tabelle ein.</translation>
    </message>
    <message>
        <source>Save the Summary</source>
        <translation type="unfinished">Ergebnis speichern</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation type="unfinished">%1 Ergebnis</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished">Gespeichert.</translation>
    </message>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation type="unfinished">
            <numerusform>Siege in %n Versuch</numerusform>
            <numerusform>Siege in %n Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in the figures from your other Wordle. Your daily puzzles here (%1) carry on from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation type="unfinished">Trage ein, wie viele Spiele du gespielt hast.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation type="unfinished">Die Siege ergeben %L1, also mehr als die gespielten Spiele.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>D&amp;unkel</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Symbole auf den Feldern</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished">&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation type="unfinished">&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation type="unfinished">Üb&amp;er %1</translation>
    </message>
</context>
<context>
    <name>wordle::VirtualKeyboard</name>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
