<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>&amp;Versuche:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>Wörter &amp;mischen</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>An&amp;fangsbuchstaben vorgeben</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>T&amp;ipps erlauben (je ein Buchstabe)</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Wörter der Hausaufgabe</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>Hausaufgabe s&amp;peichern…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>A&amp;uch Wortgruppen (Leerzeichen entfallen)</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n Spielfeld</numerusform>
            <numerusform>%n Spielfelder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>%1 steht an Stelle %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>Spielfeld %1 gelöst!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>Spielfeld %1: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>Auf keinem Spielfeld gibt es neue Buchstaben.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>Noch ist nichts bekannt.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Gelöst: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>Spielfeld %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>%1 von %n Spielfeld gelöst</numerusform>
            <numerusform>%1 von %n Spielfeldern gelöst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Gut gemacht! Alle in %n Versuch gelöst.</numerusform>
            <numerusform>Gut gemacht! Alle in %n Versuchen gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>Die Wörter waren %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>„%1“ wird nicht berücksichtigt.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>„%1“ wird nicht berücksichtigt: Das ist eine Hausaufgabe, kein Ergebnis.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>„%1“ wird nicht berücksichtigt: Die Datei gehört zu einer anderen Hausaufgabe („%2“).</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1 hat mehrmals abgegeben. Es zählt die letzte Abgabe.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Schüler %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>Mehrere Schüler heißen %1. Sie sind in der Reihenfolge der Abgabe nummeriert.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>%1 ist noch nicht fertig (%2 von %3 Wörtern).</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>ungelöst</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>richtig im %1. Versuch</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>Tipps: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>Ausgeblendete Wörter, die noch niemand zu Ende gespielt hat: %1.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Auf Anhieb</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Ungelöst</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Fehlversuche</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Auf Anhieb richtig</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1 hatte eine andere Fassung dieser Hausaufgabe.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>Noch %Ln Wort möglich</numerusform>
            <numerusform>Noch %Ln Wörter möglich</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (%L2 angezeigt)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>Der Coach kennt kein Wort, das zu diesen Farben passt.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Eine übliche Lösung ist nicht dabei.</translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>Der Coach hat keinen Vorschlag.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>Probier %1: Nur dieses Wort passt noch.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Probier %1. Es bleibt %Ln Wort.</numerusform>
            <numerusform>Probier %1. Alle %Ln Wörter sind gleich wahrscheinlich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>Probier %1. Wenn es nicht stimmt, ist es das andere Wort.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>Der Sieg ist nicht sicher.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Kein Alltagswort ist so sicher.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>die Stelle von %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>Der Coach kennt in dieser Sprache keine Wörter dieser Länge.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>Der Coach braucht die Wortliste dieses Spiels, findet sie aber nicht.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>Die Liste nennt für dieses Wort keine Bedeutung.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>Die Bedeutung würde das Wort verraten.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Es beginnt mit %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>An Stelle %1 steht %2.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Bedeutung: %1</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>Probier %1: Damit prüfst du %2.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Danach kennst du das Wort.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>Es bleibt höchstens %Ln Wort.</numerusform>
            <numerusform>Es bleiben höchstens %Ln Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>Die Lösung könnte %1 sein.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>Diese Farben können nicht alle stimmen. Prüfe das %1 in Versuch %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>Noch %Ln Wort auf Spielfeld %1 möglich</numerusform>
            <numerusform>Noch %Ln Wörter auf Spielfeld %1 möglich</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>Spielfeld %1 kannst du lösen: Nur ein Wort passt noch.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>Die Spielfelder %1 kannst du jetzt lösen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>Auf jedem ungelösten Spielfeld ist noch %Ln Wort möglich.</numerusform>
            <numerusform>Auf jedem ungelösten Spielfeld sind noch %Ln Wörter möglich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Auf Spielfeld %1 bist du am nächsten dran: noch %Ln mögliches Wort.</numerusform>
            <numerusform>Auf Spielfeld %1 bist du am nächsten dran: noch %Ln mögliche Wörter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Auf den Spielfeldern %1 bist du am nächsten dran: noch je %Ln Wort.</numerusform>
            <numerusform>Auf den Spielfeldern %1 bist du am nächsten dran: noch je %Ln Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>Probier %1: Auf Spielfeld %2 passt nur noch dieses Wort.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>Probier %1: Das löst sicher eins der Spielfelder %2.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>Es könnte Spielfeld %1 lösen, wo %Ln Wort passt.</numerusform>
            <numerusform>Es könnte Spielfeld %1 lösen, wo %Ln Wörter passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Danach kennst du alle Wörter.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>Pro Spielfeld bleibt höchstens %Ln Wort.</numerusform>
            <numerusform>Pro Spielfeld bleiben höchstens %Ln Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>Die Versuche reichen nicht mehr für alle Spielfelder.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>Bedeutung auf Spielfeld %1: %2</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Vielleicht ist es schon die Lösung.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>nicht im Wort</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>falsche Stelle</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Beliebige Länge</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n Buchstabe</numerusform>
            <numerusform>%n Buchstaben</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler&#xa0;%1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date of this year: d is the day, MMM the month&apos;s short name.</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Retry · %1</source>
        <extracomment>%1 is &quot;Word 2 of 5&quot;, in a second go at the words that were missed.</extracomment>
        <translation>Wiederholung · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Wortcode %1, Spiel %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Wortcode %1</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>Zu wenige Buchstaben.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Fülle zuerst die Lücken.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>Nicht im Wörterbuch.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>Nicht in deiner Liste.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>In diesen Wörtern gibt es kein %1. Prüfe dein Tastaturlayout.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>Der erste Buchstabe muss %1 sein.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>An Stelle %1 muss %2 stehen.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>An Stelle %1 kann kein %2 stehen.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>Dein Versuch muss ein %1 enthalten.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>Dein Versuch muss das %1 %n-mal enthalten.</numerusform>
            <numerusform>Dein Versuch muss das %1 %n-mal enthalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>Das Wort enthält kein %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>Das Wort enthält %1 nur %n-mal.</numerusform>
            <numerusform>Das Wort enthält %1 nur %n-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>%1 steht an Stelle %2.</translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>%1 ist im Wort, aber nicht an Stelle %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>Das Wort enthält %1 mindestens %n-mal.</numerusform>
            <numerusform>Das Wort enthält %1 mindestens %n-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>Nächstes Mal klappt’s</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>Auf Anhieb!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Genial!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Ausgezeichnet!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Nicht schlecht!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>Gerade noch!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Das Wort war %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Gut gemacht! In %n Versuch gelöst.</numerusform>
            <numerusform>Gut gemacht! In %n Versuchen gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>kein weiteres %1</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Nicht im Wort: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Noch %n Versuch.</numerusform>
            <numerusform>Noch %n Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>Das sind mehrere Rätselcodes. Füge sie einzeln ein.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Dieser Rätselcode braucht eine neuere Version des Spiels.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Dieser Rätselcode ist beschädigt oder unvollständig. Lass ihn dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Alle Eingaben erlaubt</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Geläufige Wörter</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>Zu viele Buchstaben.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Dein &amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Speichern in:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Ein anderes Programm hat ihn gesperrt.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Das Laufwerk ist voll.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Die Datei oder ihr Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>Der Ordner ist nicht erreichbar oder geschützt.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>Das Laufwerk ist getrennt oder defekt, oder dein Speicherkontingent ist erschöpft.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>Die Verlaufsdatei fehlt oder wurde geleert.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>Der SQLite-Treiber von Qt ist nicht installiert.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>Er ist beschädigt und lässt sich noch nicht reparieren.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>Er stammt aus einer neueren Version des Spiels.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>Diese Version kennt sein Format nicht.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>Dein Verlauf lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>Dein Verlauf ließ sich nicht ändern.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>Dein Verlauf lässt sich nicht lesen, und Spiele werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Spiele werden gerade nicht in deinem Verlauf gespeichert.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>Die alte Datei heißt jetzt %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln Spiel importiert.</numerusform>
            <numerusform>%Ln Spiele importiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln Spiel exportiert.</numerusform>
            <numerusform>%Ln Spiele exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Importiere die Datei später noch einmal.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>Die Datei lässt sich nicht lesen. Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>Die Datei lässt sich nicht speichern. Vielleicht ist das Laufwerk voll oder der Ordner schreibgeschützt.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>Die Datei ist zu groß für einen Verlauf. Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>Die Datei ist kein exportierter Verlauf. Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>Die Datei ist beschädigt. Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>Die Datei stammt aus einer neueren Version des Spiels. Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>Die Datei wurde in Windows-1252 (ANSI) oder einer ähnlichen Kodierung neu gespeichert. Speichere sie als UTF-8 und importiere sie dann.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>Für einen so großen Verlauf reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>Die Datei wurde nicht ersetzt, denn sie enthält vielleicht Spiele, die in deinem Verlauf fehlen. Importiere sie zuerst oder exportiere unter anderem Namen.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Dein Verlauf war beschädigt. Gerettete Spiele: %L1. Nicht gerettet: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>Dein Verlauf war beschädigt. Gerettete Spiele: %L1. Andere fehlen vielleicht.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Die Datei existiert nicht. Vielleicht wurde sie verschoben oder umbenannt.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>Die Datei lässt sich nicht lesen. Prüfe deine Zugriffsrechte.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>Die Datei ist zu groß für eine Hausaufgabe oder ein Ergebnis.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>Das ist weder eine Hausaufgabe noch ein Ergebnis. Falls es eine Wortliste ist, ändere die Endung in .txt.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>Die Datei ist beschädigt oder unvollständig. Lass sie dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>Die Datei braucht eine neuere Version des Spiels.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Listendetails</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Übersprungen</translation>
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
        <translation>Erste Zeile ist Kopf&amp;zeile</translation>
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
        <translation>B&amp;latt:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>&amp;Trennzeichen:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Wörter:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>&amp;Bedeutungen:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>Zus&amp;atzwörterbuch:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Wähle eines aus oder gib ein, was zwischen Wort und Bedeutung steht</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>Die Kodierung wurde nicht sicher erkannt. Wenn Buchstaben falsch aussehen, wähle eine andere.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>Das Dokument hat Tabellen und Absätze. Wo stehen die Wörter?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>Die Arbeitsmappe hat mehrere Blätter. Auf welchem stehen die Wörter?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>Das Trennzeichen wurde nicht sicher erkannt. Wenn die Zeilen falsch geteilt sind, wähle ein anderes oder gib es ein.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Jede Zelle wurde als Wort gelesen. Wenn es eine Tabelle ist, wähle eine Spalte.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>Die erste Zeile, „%1“, wurde als Kopfzeile gelesen.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>Die erste Zeile, „%1“, wurde als Eintrag gelesen, nicht als Kopfzeile.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>„%1“ wurde als Titel gelesen. Um es zu spielen, setze unter „Übersprungen“ das Häkchen.</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>„%1“ ist vielleicht eine Überschrift. Wenn ja, entferne das Häkchen.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Prüfe, in welchen Spalten die Wörter und die Bedeutungen stehen.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>Die zweite Spalte wurde für die Bedeutungen verwendet. Um beide Spalten zu spielen, wähle „Jede Zelle“.</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>Die Sprache wurde nicht erkannt, daher zählen Akzente.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>Die Sprache ist vermutlich %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Enthält Leerzeichen, Ziffern oder Satzzeichen</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>„%1“ lässt sich nicht verwenden.</translation>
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
        <translation>Vers&amp;uche</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>S&amp;pielfelder</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Rätsel · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Wort {round} von {size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Durchgespielte Listen</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Runde {round}</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>Rätsel von Freunden</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Rätsel von Freunden</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Lösungshilfe</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>{guesser} ist dran</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>Du hängst in einem anderen Wordle fest? Gib hier deinen ersten Versuch ein und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>Es gibt eine neue Lösung, die zu denselben Farben passt. Spiel von hier aus weiter.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Hausaufgaben</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>Lektion · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>Training mit dem Coach</translation>
    </message>
</context>
<context>
    <name>Punctuation</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name, and what is said of it</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>You found the only word left.</source>
        <translation>Du hast das letzte mögliche Wort gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>Noch %Ln Wort übrig.</numerusform>
            <numerusform>Noch %Ln Wörter übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Unentschieden: Auch der Coach hat es nicht gefunden</translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Nichts zu bewerten</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Gut gespielt</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>Ein Glückstreffer</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>Die %1-Falle</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Lass graue Buchstaben weg</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Probier eine neue Stelle</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Nutze, was du weißt</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>Doppelte Buchstaben erst später</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Erst eingrenzen</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Spiel auf Sieg</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Nimm ein gängigeres Wort</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Teste nützlichere Buchstaben</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Du hattest Hilfe, daher keine Wertung.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>Das hätte der Coach auch gespielt.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>Eine gute Wahl.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Es konnte nicht die Lösung sein, war aber ein guter Test.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>Du hast aus %Ln Wort das richtige gewählt.</numerusform>
            <numerusform>Du hast aus %Ln Wörtern das richtige gewählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>Immer noch %Ln Wort übrig.</numerusform>
            <numerusform>Immer noch %Ln Wörter übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>Die Chance für %1 stand nur 1 zu %L2, aber es hat geklappt.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>Nach %1 blieben nur noch ähnliche Wörter mit dem Muster %2.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>%1 enthielt den Buchstaben %2, der schon grau war.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>In %1 stand das %2 wieder an einer Stelle, die du schon ausgeschlossen hattest.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>In %1 fehlte das %2, das du schon gefunden hattest.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>In %1 stand das %2 nicht mehr dort, wo es grün war.</translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>%1 passte nicht zu den Farben und konnte daher nicht die Lösung sein.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>%1 passte zu den Farben, ist in diesem Spiel aber nie die Lösung.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>%1 war das letzte mögliche Wort.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>%Ln Wort kam als Lösung infrage: %1.</numerusform>
            <numerusform>%1 war eines von %Ln Wörtern, die als Lösung infrage kamen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>Mit %1 hättest du gewonnen oder danach die Lösung gewusst.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>%1 hätte %2 auf einmal getestet und dir die Lösung verraten.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Ähneln sich die Wörter, opfere einen Versuch, um mehrere der fehlenden Buchstaben zu testen.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Schau vor dem Bestätigen auf die Tastatur: Ein grauer Buchstabe verrät nichts Neues.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>Steht ein Buchstabe an der falschen Stelle, probier ihn jedes Mal woanders.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Solange viele Wörter passen, erfährst du mit lauter verschiedenen Buchstaben mehr.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>Auch ein Wort, das nicht die Lösung sein kann, lohnt sich, wenn es mehr Wörter ausschließt.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>Spiel im letzten Versuch immer ein Wort, das zu allen Farben passt.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>Bleiben nur ein oder zwei Wörter, hör auf zu testen und spiel eins davon.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>Bleiben nur wenige Wörter, such zuerst eins, das passt und zugleich die übrigen testet.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Wenn du auf Sieg spielst, nimm ein Alltagswort in der Grundform.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Beginne mit einem Wort mit häufigen Konsonanten und Vokalen.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Überleg dir ein paar Wörter, die noch passen, und spiel die Buchstaben, die sie unterscheiden.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>%1 war %Ln passendes Wort und eine gute Wahl. Ideal ist ein Wort, das stimmen kann und zugleich andere ausschließt.</numerusform>
            <numerusform>%1 war eines von %Ln passenden Wörtern und eine gute Wahl. Ideal ist ein Wort, das stimmen kann und zugleich andere ausschließt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>%1 hat %2 getestet und die Auswahl von %L3 Wörtern auf %L4 verkleinert.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Weiter so: Ein reines Testwort führt oft am schnellsten zur Lösung.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>%Ln weiteres</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>Der Coach gewinnt: Er fand das Wort in %n Versuch</numerusform>
            <numerusform>Der Coach gewinnt: Er fand das Wort in %n Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Du gewinnst: Der Coach hat das Wort nicht gefunden</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Unentschieden: je %n Versuch für dich und den Coach</numerusform>
            <numerusform>Unentschieden: je %n Versuche für dich und den Coach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Du gewinnst: %n Versuch für dich, %1 für den Coach</numerusform>
            <numerusform>Du gewinnst: %n Versuche für dich, %1 für den Coach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>Der Coach gewinnt: %n Versuch für ihn, %1 für dich</numerusform>
            <numerusform>Der Coach gewinnt: %n Versuche für ihn, %1 für dich</numerusform>
        </translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Häufige Buchstaben zuerst</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>Diesmal haben deine eigenen Entscheidungen keine Rolle gespielt. Der Coach bewertet nur Versuche ohne Hilfe, solange noch mehr als ein Wort passt.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Gute Idee, aber das Wort gehört nicht zu den Lösungen dieses Spiels.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>%1 hat nur eines der ähnlichen Wörter mit dem Muster %2 getestet.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>%1 enthielt das %2 mehrfach und hat so weniger Buchstaben getestet.</translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Das Risiko war vertretbar, aber mit %1 hättest du vorher %2 getestet.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>Mit %1 hättest du vorher %2 getestet.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>Im Schnitt führt %1 schneller zur Lösung.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>%1 hätte das %2 getestet, das in %L3 davon vorkam.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>%1 hätte %2 auf einmal getestet.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>%1 hätte dir die Lösung sicher verraten.</translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>Diesmal ging es gut, aber %1 testet %2 und verrät so meist mehr.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>%1 testet %2 und verrät so meist mehr.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Musst du grüne Buchstaben behalten, teste erst die Kandidaten für die letzte Lücke, bevor du den Rest festlegst.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Solange viele Wörter passen, teste Buchstaben, die oft darin vorkommen, und heb dir die seltenen auf.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>Was danach kam, war Pech und kein Fehler.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>Wähle weiter Wörter, die zu den Farben passen und häufige Buchstaben ins Spiel bringen.</translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>Als du %1 gespielt hast, passte %Ln ähnliches Wort: %2.</numerusform>
            <numerusform>Als du %1 gespielt hast, passten %Ln ähnliche Wörter: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 lässt hier meist %Ln Wort übrig, %2 etwa %L3.</numerusform>
            <numerusform>%1 lässt hier meist %Ln Wörter übrig, %2 etwa %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>Nach %1 hätte noch %Ln Wort zur Wahl stehen können.</numerusform>
            <numerusform>Nach %1 hätten noch %Ln Wörter zur Wahl stehen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>%1 war nicht der beste Test für die übrigen Wörter.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Mit %1 hast du das %2 getestet, das in keinem der %Ln zuvor möglichen Wörter vorkam.</numerusform>
            <numerusform>Mit %1 hast du das %2 getestet, das in keinem der %Ln zuvor möglichen Wörter vorkam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Mit %1 hast du das %2 getestet, das nur in %L3 von %Ln zuvor möglichen Wörtern vorkam.</numerusform>
            <numerusform>Mit %1 hast du das %2 getestet, das nur in %L3 von %Ln zuvor möglichen Wörtern vorkam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>%1 war gewagt, denn noch war %Ln Wort möglich.</numerusform>
            <numerusform>%1 war gewagt, denn noch waren %Ln Wörter möglich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>%1 hätte höchstens %Ln Wort übrig gelassen statt %L2.</numerusform>
            <numerusform>%1 hätte höchstens %Ln Wörter übrig gelassen statt %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>Glück gehabt! Meist lohnt sich aber das Wort, das am meisten ausschließt.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>Der Coach hat daran nichts auszusetzen.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>Im Schnitt ist die Wahl des Coachs nur wenig besser.</translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>%1 hat sich gelohnt: Es blieb %Ln Wort übrig, es hätten aber bis zu %L2 sein können.</numerusform>
            <numerusform>%1 hat sich gelohnt: Es blieben %Ln Wörter übrig, es hätten aber bis zu %L2 sein können.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Bevor du auf Sieg spielst, prüfe, ob dein Wort alle gefundenen Buchstaben enthält.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Behalte entweder die gefundenen Buchstaben oder nutze den ganzen Versuch für neue.</translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>Nicht alle sind in diesem Spiel Lösungen, aber das konntest du nicht wissen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>%1 verriet nichts über %Ln übriges Wort.</numerusform>
            <numerusform>%1 half nicht, die %Ln Wörter zu unterscheiden.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win: the coach did not solve every board</source>
        <translation>Du gewinnst: Der Coach hat nicht alle Spielfelder gelöst</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Unentschieden: Auch der Coach hat nicht alle Spielfelder gelöst</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>Der Coach gewinnt: Er löste alle Spielfelder in %n Versuch</numerusform>
            <numerusform>Der Coach gewinnt: Er löste alle Spielfelder in %n Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Spiel das Wort, das du schon kennst</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>%1 hat Spielfeld %2 gelöst, wo %Ln Wort passte. Am besten ist ein Wort, das ein Spielfeld lösen kann und zugleich die anderen testet.</numerusform>
            <numerusform>%1 hat Spielfeld %2 gelöst, wo %Ln Wörter passten. Am besten ist ein Wort, das ein Spielfeld lösen kann und zugleich die anderen testet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>%1 hat die Auswahl auf Spielfeld %2 von %Ln Wort auf %L3 verkleinert.</numerusform>
            <numerusform>%1 hat die Auswahl auf Spielfeld %2 von %Ln Wörtern auf %L3 verkleinert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Auf allen Spielfeldern zusammen hat es %L1 von %Ln Wort ausgeschlossen.</numerusform>
            <numerusform>Auf allen Spielfeldern zusammen hat es %L1 von %Ln Wörtern ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>Such weiter nach Wörtern, die auf mehreren Spielfeldern zugleich helfen.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>Spielfeld %1 gelöst.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>Insgesamt noch %Ln Wort übrig.</numerusform>
            <numerusform>Insgesamt noch %Ln Wörter übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>Auf Spielfeld %2 passte %Ln Wort, und %1 war das richtige.</numerusform>
            <numerusform>Auf Spielfeld %2 passten %Ln Wörter, und %1 war zufällig das richtige.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>Als du %1 gespielt hast, war auf Spielfeld %2 nur noch eine Lösung möglich: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>%1 enthielt den Buchstaben %2, der schon auf allen ungelösten Spielfeldern grau war.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>%1 war gewagt, denn auf Spielfeld %2 passte noch %Ln Wort.</numerusform>
            <numerusform>%1 war gewagt, denn auf Spielfeld %2 passten noch %Ln Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>%1 konnte kein Spielfeld lösen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 lässt meist insgesamt %Ln Wort übrig, %2 etwa %L3.</numerusform>
            <numerusform>%1 lässt meist insgesamt %Ln Wörter übrig, %2 etwa %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>%1 hätte Spielfeld %2 sicher gelöst.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>Auf Spielfeld %2 blieb nur %Ln Wort: %1.</numerusform>
            <numerusform>%1 war eines von nur %Ln übrigen Wörtern auf Spielfeld %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>Im Schnitt bist du mit %1 schneller fertig.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Spiel ein Wort, sobald du es kennst. Du brauchst es ohnehin, und seine Farben auf den anderen Spielfeldern gibt es gratis dazu.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Bevor du auf einem Spielfeld dein Glück versuchst, such ein Wort, das dir auf allen etwas verrät.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Bleiben auf einem Spielfeld nur wenige Wörter, probier eins davon: Auch ein falsches testet die anderen Spielfelder.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Schau vor jedem Versuch auf alle Spielfelder und wähle Buchstaben, die auf mehreren helfen.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard Mode</source>
        <translation>Schwerer Modus</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>Die Datei lässt sich nicht speichern: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-Dateien</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Hausaufgabe speichern</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Hausaufgaben</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>„%1“ wird schon verwendet. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Gespeichert. Schicke „%1“ an deine Schüler.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Kopiert. Füge es in eine Nachricht oder Tabelle ein.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Wort:</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>Wort &amp;zeigen</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>&amp;Hinweis:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Versuche:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Spieler &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Name (optional)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Spieler &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Nur &amp;echte Wörter erlauben</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>2 bis 15 Buchstaben</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>&amp;Bildschirmtastatur</translation>
    </message>
</context>
<context>
    <name>SeriesText</name>
    <message>
        <source>Your turn, %1.</source>
        <translation>Du bist dran, %1.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>Jetzt wählt %1 ein Wort für %2.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>Zwischenstand</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>%1 gewinnt mit weniger Versuchen</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>Gelöst: %L1 von %Ln</numerusform>
            <numerusform>Gelöst: %L1 von %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Ungelöst</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Offen</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1: %2, %3: %4</source>
        <extracomment>Each player&apos;s name and points.</extracomment>
        <translation>%1: %2, %3: %4</translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>%1,
mit Hilfe</translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Neu: %L1. In Arbeit: %L2. Gelernt: %L3.</translation>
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
        <translation>&amp;Länge:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>Wor&amp;tcode:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Wörter:</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Modus:</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Wer denselben Wortcode eingibt, bekommt dieselben Wörter.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Nur &amp;echte Wörter erlauben</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Auch Wörter aus dem Wörter&amp;buch</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Darstellung</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>Desi&amp;gn:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>S&amp;ymbole auf den Feldern</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>&amp;Farblegende</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>&amp;Oberfläche:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>Tastat&amp;ur:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>Optional, 4 Ziffern</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>Sp&amp;ielfelder:</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>Grüne Buchstaben in der Eingabe&amp;zeile</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>Bedeutung von A&amp;nfang an zeigen</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>&amp;Anfangsbuchstaben vorgeben</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>Nu&amp;r die geläufigsten Wörter</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>Gilt für Übungsspiele mit einem Spielfeld. Dafür gibt es eine eigene Statistik.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>&amp;Wörter pro Lektion:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message>
        <source>Row %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Spielfeld %1: in %n Versuch gelöst.</numerusform>
            <numerusform>Spielfeld %1: in %n Versuchen gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>Spielfeld %1: ungelöst.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Kopiere diese Nachricht, öffne das Spiel %1 am Computer und wähle Bearbeiten &gt; Einfügen.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>Errätst du meine Wörter?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>Errätst du mein Wort?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>&amp;Gespielt:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>Ge&amp;wonnen (%):</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>A&amp;ktuelle Serie:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>Beste Se&amp;rie:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Siege nach Anzahl der Versuche (optional)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>S&amp;peichern</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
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
        <translation>Die Datei lässt sich nicht lesen. Prüfe deine Zugriffsrechte und schließe sie in anderen Programmen.</translation>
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
        <translation>Die Wörter hängen ohne Trennzeichen aneinander. Schreibe jedes in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Eine Zeile ist zu lang: über 65.536 Bytes ohne Trennzeichen. Schreibe jedes Wort in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>Die JSON-Datei ist beschädigt, unvollständig oder mehr als 64 Ebenen tief verschachtelt. Speichere sie als Array von Wörtern, etwa [&quot;blume&quot;, &quot;tisch&quot;].</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>Das ist ein Bild. Schreibe die Wörter in eine Textdatei, eines pro Zeile.</translation>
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
        <translation>Die Liste ist zu groß für das Spiel oder den freien Arbeitsspeicher. Möglich sind 256 MiB pro Datei und etwa 100.000 Zeilen pro Arbeitsmappe. Teile die Liste auf.</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Diese Arbeitsmappe ist beschädigt, passwortgeschützt oder in einem anderen Format. Speichere sie als .xlsx, .ods oder CSV oder füge die Zellen ins Spiel ein.</translation>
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
        <translation>Die Kodierung des Textes ist unbekannt. Wähle eine aus oder speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Absätze</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Dieses Dokument ist beschädigt, passwortgeschützt oder in einem anderen Format. Speichere es als .docx, .odt oder reinen Text oder füge die Wörter ins Spiel ein.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Ausgeblendete Zeile</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Von dir weggelassen</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>Über das Spiel</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>Wordle ist eine Marke der New York Times. Dieses Spiel steht in keiner Verbindung zu ihr.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Erstellt mit Qt %1, unter der GNU LGPL Version 3.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Lizenztext</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>Die Übersetzungen, viele Bedeutungen und die Auswahl der Lösungen stammen von einem KI-Modell.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>Den Quellcode gibt es dort, wo du auch dieses Spiel bekommen hast.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>Den Quellcode gibt es unter %1</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>noch nicht verfügbar</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Frühere Rätsel zählen für deine Statistik, aber nicht für deine Serie.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Das von gestern hast du rechtzeitig begonnen, es kann also noch zählen.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>nicht gespielt</translation>
    </message>
    <message>
        <source>started</source>
        <translation>begonnen</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>wordle::AssignmentPage</name>
    <message>
        <source>Set as Homework</source>
        <translation>Als Hausaufgabe stellen</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Übersprungen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Eine Hausaufgabe kann nur %Ln Wort enthalten: das erste.</numerusform>
            <numerusform>Nur die ersten %Ln Wörter passen in die Hausaufgabe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>Bei %Ln Wort fehlt die Bedeutung.</numerusform>
            <numerusform>Bei %Ln Wörtern fehlt die Bedeutung.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>Eine Hausaufgabe braucht einen Titel und mindestens ein Wort.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Durch die Spielfelder scrollen</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>Zeile %1, Buchstabe %2: %3</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>Spielfeld %1, Zeile %2, Buchstabe %3: %4</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Ergebnisse der Klasse</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln Schüler</numerusform>
            <numerusform>%Ln Schüler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>Beachte %Ln Anmerkung unter der Tabelle.</numerusform>
            <numerusform>Beachte die %Ln Anmerkungen unter der Tabelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Ergebnisse nach Wort und Schüler</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>Schwerste Wörter als Hausaufgabe…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>%1 - Ergebnisse</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, schwerste Wörter</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>Ergebnis &amp;kopieren</translation>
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
        <translation>Starte zuerst ein neues Spiel.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Dieses Wort ist zu lang für das Spielfeld.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Rätsel für &amp;Freunde kopieren</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>&amp;Rätsel an Freunde senden…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>Das ist zu viel Text zum Einfügen. Speichere ihn als Datei und öffne sie.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>Es gibt keinen Text zum Einfügen.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>Dieses Ergebnis enthält keinen Rätselcode, also gibt es nichts zu spielen.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Eingefügte Liste</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>Die Liste lässt sich nicht speichern. Vielleicht ist das Laufwerk voll oder der Ordner des Spiels nicht erreichbar.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>Die eingefügten Wörter als Liste spielen?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Ergebnis mit Zahl möglicher &amp;Wörter kopieren</translation>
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
        <translation>Analyse läuft…</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>&amp;Bedeutung zeigen</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>Wort &amp;nachschlagen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>Lösun&amp;gshilfe</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>Im Ergebnis steht dann, dass du Hilfe hattest.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>Aufgeben? Du kannst dieses Rätsel nicht noch einmal spielen.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Tipp zeigen</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Wort vorschlagen</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Wörter zeigen</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>Das sieht nach dem heutigen Tagesrätsel aus. Dort steht dann im Ergebnis, dass du Hilfe hattest.</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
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
        <translation>&amp;Tagesrätsel</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>Au&amp;fgeben</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>Ü&amp;bung</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>&amp;Archiv</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>&amp;Zu zweit…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>&amp;Liste durchspielen</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>&amp;Duell beenden</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>Übersi&amp;cht</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>V&amp;on vorn beginnen</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Klassisch (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>&amp;Leicht (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;Schwer (4)</translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>Schwerer &amp;Modus</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Weiter geht’s, wo du aufgehört hast.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>Dein offenes Spiel ist im Verlauf gespeichert.</translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Nächstes Wort</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Schwerer Modus: Jeden gefundenen Buchstaben musst du in den nächsten Versuchen verwenden.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Das gilt ab dem nächsten Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n Spielfeld</numerusform>
            <numerusform>%n Spielfelder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>Die Liste hat zu wenige gleich lange Wörter für %n Spielfeld.</numerusform>
            <numerusform>Die Liste hat zu wenige gleich lange Wörter für %n Spielfelder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Löse das Rätsel von gestern, um deine Serie zu halten.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Gewonnen, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Offen, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, mit Hilfe</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Deine Antworten lassen sich gerade nicht lesen. Versuch es noch einmal, wenn dein Verlauf wieder funktioniert.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Speichern in: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Gib deinen Namen ein, damit deine Lehrkraft weiß, von wem das Ergebnis ist.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>Als „%1“ in %2 gespeichert. Schicke die Datei jetzt an deine Lehrkraft.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>Du hast %1 von %n Wort abgeschlossen. Deine Lehrkraft sieht nur den ersten Durchgang, keine Wiederholungen.</numerusform>
            <numerusform>Du hast %1 von %n Wörtern abgeschlossen. Deine Lehrkraft sieht nur den ersten Durchgang, keine Wiederholungen.</numerusform>
        </translation>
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
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>Alle Spiele, Statistiken und eingefügten Listen löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>&amp;Neuen Verlauf anlegen…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Wenn dein Verlauf auf einem Laufwerk liegt, das nicht verbunden ist, verbinde es. Deine Spiele werden dann dort gespeichert.

Wenn du ihn absichtlich gelöscht hast, kannst du einen neuen anlegen.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Neuen Verlauf anlegen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Dein Verlauf wird kopiert…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>Warten, bis dein Verlauf lesbar ist…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Dieses Spiel wurde auch mit anderen Versuchen gespielt. Beide bleiben erhalten.</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>Verlaufsdateien</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>Dein Verlauf wird noch kopiert. Versuch es danach noch einmal.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>Verlauf gelöscht.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Deine Spiele sind gelöscht, aber diese Dateien ließen sich nicht entfernen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Wenn du jetzt beendest, gehen die letzten Züge aus %Ln Spiel verloren. Du kannst sie in eine Datei exportieren und später importieren.</numerusform>
            <numerusform>Wenn du jetzt beendest, gehen die letzten Züge aus %Ln Spielen verloren. Du kannst sie in eine Datei exportieren und später importieren.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>Dein Verlauf funktioniert wieder.</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Wort suchen</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Hier erscheinen deine Spiele.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Spiel</numerusform>
            <numerusform>%L1 von %Ln Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Gib ein Wort ein und drücke die Eingabetaste. Die Farben der Felder zeigen, wie nah du dran bist.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Das Wort war %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>Buchstaben können mehrfach vorkommen. Tippst du einen öfter, als er im Wort steht, bleiben die überzähligen grau.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>Jeden Tag um Mitternacht gibt es ein neues Tagesrätsel, mit einem anderen Wort als bei der New York Times.</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Errate das Wort in sechs Versuchen</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>Das %1 ist im Wort und an der richtigen Stelle.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>Das %1 ist im Wort, aber an der falschen Stelle.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>Das %1 ist nicht im Wort.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Mit der Leertaste lässt du ein Feld vorerst frei, mit Esc leerst du die Zeile.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>Tipps bekommst du über die Glühbirne. Klicke auf den Titel für weitere Spielarten, Sprachen und eigene Wortlisten.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n Spielfeld</numerusform>
            <numerusform>%n Spielfelder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Jeder Versuch gilt für alle Spielfelder. Klicke auf eins oder drücke F6, um seine Farben auf den Tasten zu sehen.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Farblegende</translation>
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
        <translation>Listen&amp;details…</translation>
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
        <translation>Ihre Wörter sind nicht als Versuche erlaubt.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>Die Liste hat sich geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>%Ln Wort geladen.</numerusform>
            <numerusform>%Ln Wörter geladen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>%Ln Eintrag übersprungen.</numerusform>
            <numerusform>%Ln Einträge übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Als %1 gelesen.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>Das Spiel kennt die Sprache „%1“ nicht, daher zählen Akzente.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Liste durchspielen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>%Ln Name oder Abkürzung.</numerusform>
            <numerusform>%Ln Namen oder Abkürzungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>Du spielst stattdessen mit den mitgelieferten Wörtern.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>Du spielst weiter mit ihren bisherigen Wörtern.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Bis sie wieder da ist, sind alle Eingaben erlaubt.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>„%1“ fehlt oder enthält jetzt andere Wörter. Du kannst die Liste nicht weiterspielen.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>Unter „Details“ kannst du auch Wortgruppen zulassen.</translation>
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
        <source>Numbers: 1. one 2. two</source>
        <translation>Nummern: 1. eins 2. zwei</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Weitere erlaubte Wörter</translation>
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
        <source>Every cell</source>
        <translation>Jede Zelle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Schreibweise</translation>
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
        <source>None (one word per line)</source>
        <translation>Keines (ein Wort pro Zeile)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>%Ln weiteres ist als Versuch erlaubt.</numerusform>
            <numerusform>%Ln weitere sind als Versuche erlaubt.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>&amp;Namen und Abkürzungen weglassen (%L1)</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Beispielwörter</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>&amp;Quelle:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>B&amp;latt:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Übersprungen (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>Viele Einträge wurden übersprungen.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Wort und Häufigkeit (Haus 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>Wortgr&amp;uppen zulassen (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Nachschlagen</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Wort eingeben</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Sieh nach, ob ein Wort als Versuch erlaubt ist und was es bedeutet.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>„%1“ steht im Wörterbuch.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Spiel das Wort oder beende das Spiel, um die Bedeutung zu sehen.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>„%1“ steht nicht im Wörterbuch.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>Es enthält Wörter mit 4 bis 8 Buchstaben.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Drücke Tab für: %1</translation>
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
        <translation>
            <numerusform>Gib ein Wort mit %n Buchstaben ein und drücke die Eingabetaste.</numerusform>
            <numerusform>Gib ein Wort mit %n Buchstaben ein und drücke die Eingabetaste.</numerusform>
        </translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>Dieses Wort hast du schon versucht.</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Wörter aus dem Wörterbuch erlauben</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Alle Eingaben erlauben</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Bedeutung: %1</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Gib jetzt die Farben ein.</translation>
    </message>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Färbe die Felder per Klick oder tippe 1 (nicht im Wort), 2 (falsche Stelle), 3 (richtig). Drücke dann die Eingabetaste für einen Tipp.</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Jeder Versuch gilt für alle Spielfelder. Klicke auf eins oder drücke F6, um seine Farben auf den Tasten zu sehen.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Alle Spielfelder.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Es beginnt mit %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>An Stelle %1 steht %2.</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Gib nur das Wort ohne Artikel ein.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Wort</numerusform>
            <numerusform>%L1 von %Ln Wörtern</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Gib ein Wort ein und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>Mit den Pfeiltasten gehst du durch die Felder.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Versuch %1/%2</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>Mit F6 wechselst du das Spielfeld.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>Found</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Ungelöst</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>Siege in %n Versuch: %L1</numerusform>
            <numerusform>Siege in %n Versuchen: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>Das Tagesrätsel wartet auf dich.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Löse das Rätsel von gestern, um deine Serie zu halten.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Nächstes Rätsel in %1 Std. %2 Min.</translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>Coach: ungelöst</translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Coach: %n Versuch</numerusform>
            <numerusform>Coach: %n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Nächstes Rätsel in %1 Min.</translation>
    </message>
</context>
<context>
    <name>wordle::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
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
        <source>Skill %1, luck %2</source>
        <translation>Können %1, Glück %2</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>Das Spiel wählt dieses Wort nie selbst. Der Coach hat es ausnahmsweise mitgezählt.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Versuch %1: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>Möglich vor Versuch %1</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Ab hier neu spielen</translation>
    </message>
    <message>
        <source>The game never picks some of these words itself, so the coach counted them in specially.</source>
        <translation>Einige dieser Wörter wählt das Spiel nie selbst. Der Coach hat sie ausnahmsweise mitgezählt.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Du, Spielfeld %1</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Coach, Spielfeld %1</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>Versuch %1, Spielfeld %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Vorher mögliche Wörter</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Als Ha&amp;usaufgabe stellen…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Abg&amp;eben…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>Die heutige Lektion ist geschafft.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>Noch eine Lektion</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>Bis zum %1 gibt es nichts zu lernen.</translation>
    </message>
    <message>
        <source>Learn This List</source>
        <translation>Diese Liste lernen</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>Zu zweit · Runde %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Rätsel senden</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Rätsel kopieren</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1, wähle ein Wort für %2.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Wähle ein Wort, das deine Freunde erraten sollen. Du bekommst eine Nachricht zum Verschicken.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Nimm 2 bis 15 Buchstaben, ohne Leerzeichen oder Ziffern.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>Für solche Wörter gibt es kein Wörterbuch, daher sind alle Eingaben erlaubt.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>Das steht nicht im Wörterbuch, du kannst es aber nehmen.</translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message>
        <source>Start New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>Ein Wortcode ist eine Zahl von 1000 bis 9999.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alphabetisch</translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Jeder Versuch muss ein Wort sein, das die Lösung sein könnte.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Jeden gefundenen Buchstaben musst du in den nächsten Versuchen verwenden.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Das gilt ab dem nächsten Spiel.</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>Alle Einga&amp;ben bei dieser Liste erlauben</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>Du darfst gefundene Buchstaben auch weglassen.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>Du hast %n Versuch, und der Schwere Modus gilt nicht.</numerusform>
            <numerusform>Du hast %n Versuche, und der Schwere Modus gilt nicht.</numerusform>
        </translation>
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
        <translation>Der Coach analysiert deine Spiele…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Beende ein Spiel ohne Hilfe, um deine Werte zu sehen.</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Können %1, Glück %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>Aus %n Spiel ohne Hilfe.</numerusform>
            <numerusform>Aus deinen letzten %n Spielen ohne Hilfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Du beginnst meist mit %1. Viel besser geht es nicht.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Du beginnst meist mit %1. Mit %2 würdest du etwa in %n Spiel einen Versuch sparen.</numerusform>
            <numerusform>Du beginnst meist mit %1. Mit %2 würdest du etwa alle %n Spiele einen Versuch sparen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Dein Können ist in den letzten %1 Spielen um %n Punkt gestiegen.</numerusform>
            <numerusform>Dein Können ist in den letzten %1 Spielen um %n Punkte gestiegen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Dein Können ist in den letzten %1 Spielen um %n Punkt gesunken.</numerusform>
            <numerusform>Dein Können ist in den letzten %1 Spielen um %n Punkte gesunken.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Gezählte Spiele</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Wortlänge</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Erlaubte Versuche</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Übernimm deine Zahlen und deine Serie aus einem anderen Wordle</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Tagesrätsel: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Übung: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Alle Längen</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Versuche: alle</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Importierte Serie ändern</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Serie importieren</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, darunter dein letztes Spiel</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n Versuch: %L1</numerusform>
            <numerusform>%n Versuche: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>Verloren: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>Verteilung der Versuche</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>Für einen Sieg brauchst du im Schnitt %1 Versuche.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Enthält %Ln Spiel aus einem anderen Wordle.</numerusform>
            <numerusform>Enthält %Ln Spiele aus einem anderen Wordle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Spiele mit %1 bis %2 Versuchen werden zusammen gezählt.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Nur Tagesrätsel und Übungsspiele zählen.</translation>
    </message>
    <message>
        <source>meaning first</source>
        <translation>Bedeutung vorab</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>Anfangsbuchstabe</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>geläufige Wörter</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Übersicht: Wiederholung</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>%Ln übrig</numerusform>
            <numerusform>%Ln übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Ungelöste Wörter wiederholen</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>%1 - Übersicht</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>%1 - Übersicht der Wiederholung</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Neues Duell</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Abgeben…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>Ganzer Text</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>Serie importieren</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Siege in %n Versuch</numerusform>
            <numerusform>Siege in %n Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Trage ein, wie viele Spiele du gespielt hast.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>Das sind zusammen %L1 Siege, also mehr, als du Spiele gespielt hast.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>Eine Serie kann nicht länger sein als die Zahl der Siege (%L1).</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Trage deine Statistik aus einem anderen Wordle ein, um deine Serie im Tagesrätsel (%1) fortzusetzen.</translation>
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
        <translation>&amp;Dunkel</translation>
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
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>Spielfeld &amp;vorlesen</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>Üb&amp;er %1</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Nächstes Spielfeld</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>V&amp;origes Spielfeld</translation>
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
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%1 auf Spielfeld %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Mögliche Wörter</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
</context>
</TS>
