<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>&amp;Pogingen:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>Willekeurige &amp;volgorde</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>&amp;Eerste letter geven</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>H&amp;ints toestaan, letter voor letter</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Woorden in de opdracht</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>Huiswerk &amp;opslaan…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>Ook &amp;uitdrukkingen (spaties vervallen)</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n bord</numerusform>
            <numerusform>%n borden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>%1 op plek %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>Bord %1 opgelost!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>Bord %1: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>Op geen enkel bord nieuwe letters.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>Er is nog niets bekend.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Opgelost: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>Bord %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>%1 van %n bord opgelost</numerusform>
            <numerusform>%1 van %n borden opgelost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Goed gedaan! Alles opgelost in %n poging.</numerusform>
            <numerusform>Goed gedaan! Alles opgelost in %n pogingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>De woorden waren %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>‘%1’ is weggelaten.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>‘%1’ is weggelaten: het is een opdracht, geen resultaat.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>‘%1’ is weggelaten: het hoort bij een andere opdracht, ‘%2’.</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1 heeft meerdere keren ingeleverd. Het laatste resultaat telt.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Leerling %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>Meerdere leerlingen heten %1. Ze zijn genummerd op volgorde van inleveren.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>%1 is nog niet klaar: %2 van de %3 woorden afgerond.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>gemist</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>niet af</translation>
    </message>
    <message>
        <source>right</source>
        <translation>goed</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>goed bij poging %1</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>hints: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>Woorden die niemand heeft afgerond, worden niet getoond: %1.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Woord</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Meteen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Later</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Gemist</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Spelfouten</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>In één keer goed</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Ingeleverd</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1 had een andere versie van dit huiswerk.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>Nog %Ln woord mogelijk</numerusform>
            <numerusform>Nog %Ln woorden mogelijk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>Nog %Ln woord mogelijk op bord %1</numerusform>
            <numerusform>Nog %Ln woorden mogelijk op bord %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (%L2 getoond)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>De coach kent geen woord dat bij deze kleuren past.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Geen ervan is een gebruikelijke oplossing.</translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>Bord %1 kun je nu oplossen: er past maar één woord.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>De borden %1 kun je nu oplossen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>Nog %Ln woord mogelijk op elk onopgelost bord.</numerusform>
            <numerusform>Nog %Ln woorden mogelijk op elk onopgelost bord.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Op bord %1 ben je het verst: nog %Ln woord mogelijk.</numerusform>
            <numerusform>Op bord %1 ben je het verst: nog %Ln woorden mogelijk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Op de borden %1 ben je het verst: nog %Ln woord per bord.</numerusform>
            <numerusform>Op de borden %1 ben je het verst: nog %Ln woorden per bord.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>De coach heeft geen suggestie.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>Probeer %1: alleen dat woord past nog.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Probeer %1. Er is nog %Ln woord over.</numerusform>
            <numerusform>Probeer %1. Alle %Ln woorden maken evenveel kans.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>Probeer %1. Fout? Neem dan het andere woord.</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>Test %2 met %1.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Daarna weet je het woord.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>Hooguit %Ln woord over.</numerusform>
            <numerusform>Hooguit %Ln woorden over.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>Of gok op %1.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>Winst is niet zeker.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Geen alledaags woord is zo veilig.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>Probeer %1: alleen dat past nog op bord %2.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>Probeer %1: dat lost zeker een van de borden %2 op.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>Het kan bord %1 oplossen, waar %Ln woord past.</numerusform>
            <numerusform>Het kan bord %1 oplossen, waar %Ln woorden passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Daarna weet je alle woorden.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>Hooguit %Ln woord per bord over.</numerusform>
            <numerusform>Hooguit %Ln woorden per bord over.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>Er zijn te weinig pogingen over om alle borden op te lossen.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>Deze kleuren kunnen niet allemaal kloppen. Controleer de %1 in poging %2.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>de plek van %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>De coach heeft geen woorden van deze lengte in deze taal.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>De coach heeft de woordenlijst van dit spel nodig, maar die is niet te vinden.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>De lijst geeft geen betekenis voor dit woord.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>De betekenis zou dit woord verklappen.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Het begint met %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>Letter %1 is %2.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>Betekenis op bord %1: %2</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Betekenis: %1</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Misschien is het zelfs meteen raak.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>niet in het woord</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>goed</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>verkeerde plek</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Onbekend</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Elke lengte</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Speler %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date of this year: d is the day, MMM the month&apos;s short name.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Retry · %1</source>
        <extracomment>%1 is &quot;Word 2 of 5&quot;, in a second go at the words that were missed.</extracomment>
        <translation>Herkansing · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Startgetal %1, spel %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Startgetal %1</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Bekende woorden</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Elke poging toegestaan</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>Te weinig letters.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Vul eerst de open plekken in.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>Staat niet in het woordenboek.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>Staat niet in je lijst.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>In deze woorden komt geen %1 voor. Controleer je toetsenbordindeling.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>De eerste letter moet %1 zijn.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>Letter %1 moet %2 zijn.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>Letter %1 kan geen %2 zijn.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>Je poging moet een %1 bevatten.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>Je poging moet %n keer een %1 bevatten.</numerusform>
            <numerusform>Je poging moet %n keer een %1 bevatten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>Er zit geen %1 in het woord.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>De %1 zit maar %n keer in het woord.</numerusform>
            <numerusform>De %1 zit maar %n keer in het woord.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>Volgende keer beter</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>In één keer!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Briljant!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Uitstekend!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Goed gedaan!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Netjes!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>Op het nippertje!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>Gelukt!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Het woord was %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Goed gedaan! Opgelost in %n poging.</numerusform>
            <numerusform>Goed gedaan! Opgelost in %n pogingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>geen %1 meer</translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>%1 staat op plek %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>De %1 zit minstens %n keer in het woord.</numerusform>
            <numerusform>De %1 zit minstens %n keer in het woord.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>%1 zit in het woord, maar niet op plek %2.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Niet in het woord: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Nog %n poging.</numerusform>
            <numerusform>Nog %n pogingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>Daar staat meer dan één puzzelcode in. Plak ze één voor één.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Voor die puzzelcode is een nieuwere versie van het spel nodig.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Die puzzelcode is beschadigd of onvolledig. Vraag er opnieuw om.</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>Te veel letters.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>Inleveren</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Je &amp;naam:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Opslaan in:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Een ander programma heeft het bestand vergrendeld.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>De schijf is vol.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Het bestand of de map is alleen-lezen.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>De map is onbereikbaar of beveiligd.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>De schijf is losgekoppeld of defect, of je quotum is bereikt.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>Het bestand ontbreekt of is leeggemaakt.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>Het SQLite-stuurprogramma van Qt is niet geïnstalleerd.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>Het bestand is beschadigd en kan nog niet worden hersteld.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>Het bestand komt uit een nieuwere versie van het spel.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>Het bestand heeft een indeling die deze versie niet kent.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>Je geschiedenis kan niet worden gelezen.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>Je geschiedenis kon niet worden gewijzigd.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>Je geschiedenis kan niet worden gelezen en spellen worden niet opgeslagen.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Spellen worden niet in je geschiedenis opgeslagen.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Je geschiedenis was beschadigd. Herstelde spellen: %L1. Niet hersteld: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>Je geschiedenis was beschadigd. Herstelde spellen: %L1. Mogelijk ontbreken er andere.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>Het oude bestand heet nu %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln spel geïmporteerd.</numerusform>
            <numerusform>%Ln spellen geïmporteerd.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln spel geëxporteerd.</numerusform>
            <numerusform>%Ln spellen geëxporteerd.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Importeer het bestand later opnieuw.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Er is niets geëxporteerd.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>Het bestand kan niet worden gelezen. Er is niets geïmporteerd.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>Het bestand kan niet worden opgeslagen. Misschien is de schijf vol of de map alleen-lezen.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>Het bestand is te groot voor een geschiedenis. Er is niets geïmporteerd.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>Het bestand is geen geëxporteerde geschiedenis. Er is niets geïmporteerd.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>Het bestand is beschadigd. Er is niets geïmporteerd.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>Het bestand komt uit een nieuwere versie van het spel. Er is niets geïmporteerd.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>Het bestand is opnieuw opgeslagen in Windows-1252 (ANSI) of een soortgelijke codering. Sla het op als UTF-8 en importeer dat.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>Er is te weinig geheugen voor zo’n grote geschiedenis.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>Dat bestand bevat misschien spellen die niet in je geschiedenis staan en is daarom niet vervangen. Importeer het eerst, of exporteer onder een andere naam.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Het bestand bestaat niet. Misschien is het verplaatst of hernoemd.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>Het bestand kan niet worden gelezen. Controleer of je het mag openen.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>Het bestand is te groot voor een opdracht of een resultaat.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>Dit is geen opdracht of resultaat. Is het een woordenlijst, verander de extensie dan in .txt.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>Het bestand is beschadigd of onvolledig. Vraag er opnieuw om.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>Voor dit bestand is een nieuwere versie van het spel nodig.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Lijstdetails</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Voorbeeld</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Woorden</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Overgeslagen items</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>Werk&amp;blad:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codering:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>&amp;Scheidingsteken:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Woorden:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>Bete&amp;kenissen:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>De &amp;eerste rij is een kop</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Taal:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>E&amp;xtra woorden:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Verwijderen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Overgeslagen</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Kies er een, of typ wat er tussen een woord en de betekenis staat</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>De codering is niet met zekerheid herkend. Zien letters er vreemd uit, kies dan een andere.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>Het document heeft zowel tabellen als alinea’s. Waar staan de woorden?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>De werkmap heeft meerdere werkbladen. Op welk staan de woorden?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>Het scheidingsteken is niet met zekerheid herkend. Zijn de regels verkeerd gesplitst, kies of typ dan een ander.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Elke cel is als woord gelezen. Is het een tabel, kies dan een kolom.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>De eerste rij, ‘%1’, is als kop gelezen.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>De eerste rij, ‘%1’, is als item gelezen, niet als kop.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>‘%1’ is als titel gelezen. Wil je het spelen, vink het dan aan onder ‘Overgeslagen’.</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>‘%1’ is misschien een kopje. Zo ja, vink het dan uit.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Controleer in welke kolommen de woorden en de betekenissen staan.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>De tweede kolom is gebruikt voor de betekenissen. Kies ‘Alle cellen’ om beide kolommen te spelen.</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>De taal is niet herkend, dus accenten tellen mee.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>De taal is waarschijnlijk %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Bevat spaties, cijfers of leestekens</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>Kan ‘%1’ niet gebruiken.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Bestand</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>&amp;Recente lijsten</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Be&amp;werken</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Bee&amp;ld</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thema</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>&amp;Borden</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation>&amp;Pogingen</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Taa&amp;l</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Puzzel · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Dagpuzzels</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Woord {round} van {size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Hele lijsten</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Ronde {round}</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>{guesser} is aan de beurt</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Twee spelers</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>Van een vriend</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Puzzels van vrienden</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Oploshulp</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>Zit je vast in een andere Wordle? Typ hier je eerste poging en druk op Enter.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>Er is een nieuwe oplossing die bij dezelfde kleuren past. Speel vanaf hier verder.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Opdrachten</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>Les · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lessen</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>Trainingen van de coach</translation>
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
        <translation>%1 en %2</translation>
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
        <source>You win: the coach did not solve every board</source>
        <translation>Jij wint: de coach loste niet alle borden op</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Gelijkspel: ook de coach loste niet alle borden op</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>De coach wint: alle borden opgelost in %n poging</numerusform>
            <numerusform>De coach wint: alle borden opgelost in %n pogingen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>De coach wint met %n poging</numerusform>
            <numerusform>De coach wint met %n pogingen</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Gelijkspel: ook de coach raadde het niet</translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Jij wint: de coach raadde het niet</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Gelijkspel: jij en de coach hadden allebei %n poging nodig</numerusform>
            <numerusform>Gelijkspel: jij en de coach hadden allebei %n pogingen nodig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Jij wint, met %n poging tegen %1 van de coach</numerusform>
            <numerusform>Jij wint, met %n pogingen tegen %1 van de coach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>De coach wint, met %n poging tegen %1 van jou</numerusform>
            <numerusform>De coach wint, met %n pogingen tegen %1 van jou</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Niets te beoordelen</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Goed gespeeld</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>Een gelukstreffer</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>De %1-valkuil</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Laat grijze letters weg</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Probeer een andere plek</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Gebruik wat je hebt gevonden</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>Bewaar dubbele letters voor later</translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Veelgebruikte letters eerst</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Streep eerst woorden weg</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Ga voor de winst</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Kies een waarschijnlijker woord</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Test nuttigere letters</translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Speel het woord dat je al weet</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>Je eigen keuzes maakten deze keer geen verschil. De coach beoordeelt alleen pogingen die je zonder hulp doet, zolang er meer dan één woord past.</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Je had hulp, dus hier krijg je geen score voor.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>De coach had het ook gespeeld.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Aardig geprobeerd, maar het hoort niet bij de oplossingen van dit spel.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>Een goede keuze.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Je kon er niet mee winnen, maar het was een goede test.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation>Je vond het enige woord dat over was.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>Je koos het juiste uit %Ln woord.</numerusform>
            <numerusform>Je koos het juiste uit %Ln woorden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>Nog steeds %Ln woord over.</numerusform>
            <numerusform>Nog steeds %Ln woorden over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>Nog %Ln woord over.</numerusform>
            <numerusform>Nog %Ln woorden over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>%1 pakte goed uit: er bleef %Ln woord over, maar dat hadden er ook %L2 kunnen zijn.</numerusform>
            <numerusform>%1 pakte goed uit: er bleven %Ln woorden over, maar dat hadden er ook %L2 kunnen zijn.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>%1 had maar een kans van 1 op %L2, en het was raak.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>Met %1 probeerde je maar één van de woorden van de vorm %2.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>Na %1 bleven alleen woorden van de vorm %2 over.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>In %1 zat de letter %2, die al grijs was.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>Met %1 zette je de %2 weer op een plek die je al had uitgesloten.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>In %1 ontbrak de %2, die je al had gevonden.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>Met %1 haalde je de %2 van de plek waar die groen was.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>In %1 zat de %2 meer dan eens, dus je testte minder letters.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Met %1 testte je de %2, die niet in het %Ln overgebleven woord zat.</numerusform>
            <numerusform>Met %1 testte je de %2, die in geen van de %Ln overgebleven woorden zat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Met %1 testte je de %2, die maar in %L3 van %Ln overgebleven woord zat.</numerusform>
            <numerusform>Met %1 testte je de %2, die maar in %L3 van de %Ln overgebleven woorden zat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>%1 was een wilde gok: er was nog %Ln woord mogelijk.</numerusform>
            <numerusform>%1 was een wilde gok: er waren nog %Ln woorden mogelijk.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>%1 paste niet bij de kleuren, dus je kon er niet mee winnen.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>%1 paste bij de kleuren, maar is in dit spel nooit de oplossing.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>Met %1 had je %2 in één keer getest.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>%1 was als enige woord over.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>%1 was het %Ln woord waarmee je had kunnen winnen.</numerusform>
            <numerusform>%1 was een van de %Ln woorden waarmee je had kunnen winnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Het risico was redelijk, maar door eerst %1 te spelen had je %2 getest.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>Door eerst %1 te spelen had je %2 getest.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>Gemiddeld leidt %1 sneller naar de oplossing.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>Met %1 had je de %2 getest, die in %L3 van die woorden zat.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>Met %1 had je %2 in één keer getest en de oplossing geweten.</translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>Met %1 had je gewonnen of de oplossing geweten.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>Na %1 had je de oplossing zeker geweten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>Na %1 was er hooguit %Ln woord over geweest, in plaats van %L2.</numerusform>
            <numerusform>Na %1 waren er hooguit %Ln woorden over geweest, in plaats van %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>Deze keer ging het goed, maar %1 levert meestal meer op, omdat het %2 test.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>%1 levert meestal meer op, omdat het %2 test.</translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>Geluk gehad! Meestal kun je beter het woord kiezen dat het meeste uitsluit.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Moet je groene letters laten staan, test dan de letters voor de laatste open plek voordat je de rest vastlegt.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Lijken de woorden op elkaar, besteed dan een poging aan een woord dat meerdere ontbrekende letters test.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Kijk naar het toetsenbord voordat je op Enter drukt: een grijze letter vertelt je niets nieuws.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>Een letter op de verkeerde plek hoort ergens anders, dus verplaats hem elke keer dat je hem speelt.</translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Ga je voor de winst, kijk dan eerst of alle gevonden letters in je woord zitten.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Houd de letters die je hebt gevonden, of besteed de hele poging aan nieuwe.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Zolang er veel woorden passen, kom je meer te weten als alle letters verschillen.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Zolang er veel woorden passen, test je het best de letters die er vaak in zitten. Bewaar de zeldzame voor later.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>Ook een woord dat niet de oplossing kan zijn, is een poging waard als het meer woorden uitsluit.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>Speel bij je laatste poging altijd een woord dat bij alle kleuren past.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>Zijn er nog maar een of twee woorden over, stop dan met letters testen en speel er een.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>Zijn er nog maar een paar woorden over, zoek er dan eerst een dat past en ook de rest test.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Ga je voor de winst, kies dan een alledaags woord in de grondvorm.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Begin met een woord vol veelgebruikte letters, zowel klinkers als medeklinkers.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Bedenk een paar woorden die nog passen en speel de letters waarin ze verschillen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>%1 was %Ln woord dat paste, en een goede keuze. Ideaal is een woord dat goed kan zijn én andere uitsluit.</numerusform>
            <numerusform>%1 was een van de %Ln woorden die pasten, en een goede keuze. Ideaal is een woord dat goed kan zijn én andere uitsluit.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>Met %1 testte je %2 en ging je van %L3 woorden naar %L4.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>De coach heeft er niets op aan te merken.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>Gemiddeld doet de keuze van de coach het maar iets beter.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>Daarna had je gewoon pech: aan je spel lag het niet.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>Blijf woorden kiezen die bij de kleuren passen en veelgebruikte letters toevoegen.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Ga zo door: een woord dat alleen letters test, is vaak de snelste weg naar de oplossing.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>nog %Ln</numerusform>
            <numerusform>nog %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>Toen je %1 speelde, paste er nog %Ln woord: %2.</numerusform>
            <numerusform>Toen je %1 speelde, pasten er %Ln woorden die op elkaar lijken: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>Ze zijn niet allemaal oplossingen in dit spel, maar dat kon je niet weten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>Na %1 blijft hier meestal %Ln woord over, na %2 ongeveer %L3.</numerusform>
            <numerusform>Na %1 blijven hier meestal %Ln woorden over, na %2 ongeveer %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>%1 leverde niets op over %Ln overgebleven woord.</numerusform>
            <numerusform>%1 hielp niet om de %Ln woorden uit elkaar te houden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>Met %1 liep je het risico te moeten kiezen uit %Ln woord.</numerusform>
            <numerusform>Met %1 liep je het risico te moeten kiezen uit %Ln woorden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>%1 was niet de beste test voor de overgebleven woorden.</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>%1 loste bord %2 op, waar het %Ln woord was dat paste. De beste poging is een woord dat één bord kan oplossen en de andere test.</numerusform>
            <numerusform>%1 loste bord %2 op, waar het een van de %Ln passende woorden was. De beste poging is een woord dat één bord kan oplossen en de andere test.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>Met %1 ging je op bord %2 van %Ln woord naar %L3.</numerusform>
            <numerusform>Met %1 ging je op bord %2 van %Ln woorden naar %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Op alle borden samen sloot het %L1 van %Ln woord uit.</numerusform>
            <numerusform>Op alle borden samen sloot het %L1 van de %Ln woorden uit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>Blijf zoeken naar pogingen die op meerdere borden tegelijk helpen.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>Bord %1 opgelost.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>Nog %Ln woord over op alle borden samen.</numerusform>
            <numerusform>Nog %Ln woorden over op alle borden samen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>%1 was %Ln woord dat op bord %2 paste, en het was toevallig goed.</numerusform>
            <numerusform>%1 was een van de %Ln woorden die op bord %2 pasten, en het was toevallig goed.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>Toen je %1 speelde, was er op bord %2 nog maar één oplossing over: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>In %1 zat de letter %2, die op elk onopgelost bord al grijs was.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>%1 was een gok op bord %2, waar nog %Ln woord paste.</numerusform>
            <numerusform>%1 was een gok op bord %2, waar nog %Ln woorden pasten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>Met %1 kon je geen enkel bord oplossen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>Na %1 blijft op alle borden samen meestal %Ln woord over, na %2 ongeveer %L3.</numerusform>
            <numerusform>Na %1 blijven op alle borden samen meestal %Ln woorden over, na %2 ongeveer %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>Met %1 had je bord %2 zeker opgelost.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>%1 was het %Ln overgebleven woord op bord %2.</numerusform>
            <numerusform>%1 was een van slechts %Ln overgebleven woorden op bord %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>Gemiddeld ben je met %1 sneller klaar.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Speel een woord zodra je het weet. Je hebt het toch nodig, en de kleuren op de andere borden krijg je er gratis bij.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Zoek voordat je op één bord gokt een woord dat op alle borden iets oplevert.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Zijn er op een bord nog maar een paar woorden over, probeer er dan een: ook een fout woord test de andere borden.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Bekijk alle borden voordat je raadt en kies letters die op meerdere borden helpen.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Normal</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Hard Mode</source>
        <translation>Moeilijke modus</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>Het bestand kan niet worden opgeslagen: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Tabel opslaan</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-bestanden</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Opgeslagen.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Huiswerk opslaan</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Opdrachten</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>‘%1’ is in gebruik. Kies een andere naam.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Opgeslagen. Stuur ‘%1’ naar je leerlingen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiëren</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Gekopieerd. Plak het in een bericht of een spreadsheet.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Opslaan als CSV…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Woord:</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>2 tot 15 letters</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>Woord &amp;tonen</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>&amp;Aanwijzing:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optioneel</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Pogingen:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Speler &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Naam (optioneel)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Speler &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Alleen &amp;echte woorden toestaan</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>&amp;Schermtoetsenbord</translation>
    </message>
</context>
<context>
    <name>SeriesText</name>
    <message>
        <source>%1: %2, %3: %4</source>
        <extracomment>Each player&apos;s name and points.</extracomment>
        <translation>%1: %2, %3: %4</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Jouw beurt, %1.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>Nu kiest %1 een woord voor %2.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>De tussenstand</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Gelijkspel</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 wint</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>%1 wint met minder pogingen</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>%L1 van %Ln woord geraden</numerusform>
            <numerusform>%L1 van %Ln woorden geraden</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Nieuw: %L1. Bezig: %L2. Geleerd: %L3.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Gemist</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niet af</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n poging</numerusform>
            <numerusform>%n pogingen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>%1,
met hulp</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Speler</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Woord</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultaat</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Betekenis</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Geraden</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Pogingen</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Hints</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nee</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Pogingen:</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>&amp;Borden:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>Woord&amp;lengte:</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Modus:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>Start&amp;getal:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>Optioneel, 4 cijfers</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Vrienden met hetzelfde startgetal krijgen dezelfde woorden.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Alleen &amp;echte woorden toestaan</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Ook &amp;woorden uit het woordenboek</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>&amp;Hulp</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>&amp;Betekenis meteen tonen</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>&amp;Eerste letter geven</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>&amp;Alleen de bekendste woorden</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>Deze opties gelden voor oefenen op één bord en hebben hun eigen statistieken.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>&amp;Woorden per les:</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Uiterlijk</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>The&amp;ma:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>Hoog &amp;contrast</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>S&amp;ymbolen op vakjes</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>&amp;Animaties</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>Kleuren&amp;legenda</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>&amp;Goede letters in de volgende rij tonen</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>&amp;Taal</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Woorden:</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>&amp;Interface:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>T&amp;oetsenbord:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Bord %1: opgelost in %n poging.</numerusform>
            <numerusform>Bord %1: opgelost in %n pogingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>Bord %1: niet opgelost.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Rij %1: %2.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Kopieer dit bericht, open het spel %1 op je computer en kies Bewerken &gt; Plakken.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>Kun jij mijn woorden raden?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>Kun jij mijn woord raden?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>&amp;Gespeeld:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>Winst&amp;percentage:</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>Huidige &amp;reeks:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>L&amp;angste reeks:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Winst per aantal pogingen (optioneel)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Opslaan</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Verwijderen</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Het bestand bestaat niet. Misschien is het verplaatst of hernoemd.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>Het bestand kan niet worden gelezen. Controleer of je het mag openen en sluit het in andere programma’s.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Dit is een map. Kies een bestand in die map.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>Dit is een pipe of een apparaat. Sla de woorden eerst op in een bestand.</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>De lijst is te groot voor het spel of voor het vrije geheugen. Een bestand mag 256 MiB groot zijn en een werkmap mag zo’n 100.000 rijen hebben. Splits de lijst.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>De lijst is leeg. Zet op elke regel één woord.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Geen speelbare woorden gevonden. Een woord heeft 2 tot 15 letters en verder niets. Zet er op elke regel één.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>De woorden staan aan elkaar, zonder scheidingsteken. Zet elk woord op een eigen regel.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Een regel is te lang: meer dan 65.536 bytes zonder scheidingsteken. Zet elk woord op een eigen regel.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>De JSON is beschadigd, afgebroken of meer dan 64 niveaus diep genest. Sla hem op als een array van woorden, zoals [&quot;kraan&quot;, &quot;stoel&quot;].</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Deze werkmap is beschadigd, is met een wachtwoord beveiligd of heeft een andere indeling. Sla hem op als .xlsx, .ods of CSV, of plak de cellen in het spel.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>Dit is een afbeelding. Typ de woorden in een tekstbestand, één per regel.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>Dit is geen tekstbestand. Is het ingepakt, pak het dan uit; sla de woorden anders op als platte tekst of CSV.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Het lezen is geannuleerd.</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>De codering van de tekst is onbekend. Kies er een, of sla het bestand op als UTF-8.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>Dat werkblad staat niet in de werkmap. Kies een ander.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Dubbel</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>Niet alleen letters</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Te kort</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Te lang</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Opmerking</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Titel of kop</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Geen losstaand woord</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Alinea’s</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Dit document is beschadigd, is met een wachtwoord beveiligd of heeft een andere indeling. Sla het op als .docx, .odt of platte tekst, of plak de woorden in het spel.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Verborgen rij</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Door jou weggelaten</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>Over</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>Wordle is een handelsmerk van The New York Times. Dit spel staat daar los van.</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>De vertalingen, veel betekenissen en de keuze van de oplossingen zijn met AI gemaakt.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Gemaakt met Qt %1, onder de GNU LGPL versie 3.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>De broncode vind je op dezelfde plek als dit spel.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>De broncode staat op %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenties</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Licentietekst</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Archief</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Vorige maand</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Volgende maand</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>nog niet beschikbaar</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Oude puzzels tellen mee voor je statistieken, maar niet voor je reeks.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Aan die van gisteren ben je op tijd begonnen, dus die kan nog meetellen.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>niet gespeeld</translation>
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
        <translation>Als huiswerk opgeven</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Overgeslagen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Er past maar %Ln woord in de opdracht: het eerste.</numerusform>
            <numerusform>Alleen de eerste %Ln woorden passen in de opdracht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>Bij %Ln woord ontbreekt de betekenis.</numerusform>
            <numerusform>Bij %Ln woorden ontbreekt de betekenis.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>Een opdracht heeft een titel en minstens één woord nodig.</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Door de borden scrollen</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>leeg</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>open plek</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>Bord %1, rij %2, letter %3: %4</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>Rij %1, letter %2: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Resultaten van de klas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln leerling</numerusform>
            <numerusform>%Ln leerlingen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>Zie %Ln opmerking onder de tabel.</numerusform>
            <numerusform>Zie de %Ln opmerkingen onder de tabel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Woorden per leerling</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>Moeilijkste woorden als huiswerk…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>Resultaten %1</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, moeilijkste woorden</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>Resultaat &amp;kopiëren</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Delen</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Resultaat met aantal resterende &amp;woorden kopiëren</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Resultaat als &amp;tekst kopiëren</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Deze puzzel voor een &amp;vriend kopiëren</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>Puzzel naar een vriend st&amp;uren…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Plakken</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Gekopieerd. Plak het in een bericht.</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>Dat is te veel tekst om te plakken. Sla de tekst op als bestand en open dat.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>Er is geen tekst om te plakken.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>In dat resultaat staat geen puzzelcode, dus er valt niets te spelen.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Begin eerst een nieuw spel.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Dat woord is te lang voor dit bord.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Geplakte lijst</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>De lijst kan niet worden opgeslagen. Misschien is de schijf vol of de map van het spel onbereikbaar.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>De geplakte woorden als lijst spelen?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Spelen</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>&amp;Betekenis tonen</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>&amp;Woord opzoeken</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>O&amp;ploshulp</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Even denken…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analyseren…</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Verder spelen</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>Dit lijkt de puzzel van vandaag. In het resultaat daarvan komt te staan dat je hulp had.</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>In je resultaat komt te staan dat je hulp had.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>Opgeven? Je kunt deze puzzel niet opnieuw spelen.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Opgeven</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Hint tonen</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Oplossing tonen</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Woord voorstellen</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Woorden tonen</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>wordle::FittedLabel</name>
    <message>
        <source>More</source>
        <translation>Meer</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nieuw spel</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>Puzzel &amp;van de dag</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Oefenen</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>&amp;Archief</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>&amp;Twee spelers…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>Lijst &amp;doorspelen</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>Op&amp;geven</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>Du&amp;el beëindigen</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>Over&amp;zicht</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>Opnieu&amp;w beginnen</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Klassiek (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>&amp;Makkelijk (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>M&amp;oeilijk (4)</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n bord</numerusform>
            <numerusform>%n borden</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>&amp;Moeilijke modus</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Spel hervat.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>Je onafgemaakte spel staat in Geschiedenis.</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Terug naar dat spel</translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>De lijst heeft te weinig woorden van dezelfde lengte voor %n bord.</numerusform>
            <numerusform>De lijst heeft te weinig woorden van dezelfde lengte voor %n borden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Volgende</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Nieuwe ronde</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Nog een keer</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Moeilijke modus: elke letter die je vindt, moet je in je volgende pogingen gebruiken.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Dit geldt vanaf het volgende spel.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Los de puzzel van gisteren op en behoud je reeks.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Opgegeven</translation>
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
        <translation>Niet af, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, met hulp</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Je antwoorden kunnen nu niet worden gelezen. Probeer het opnieuw als je geschiedenis weer werkt.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Inleveren</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Map kiezen</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Opslaan in: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Typ je naam, zodat je leraar weet van wie dit werk is.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>Opgeslagen als ‘%1’ in %2. Stuur dat bestand nu naar je leraar.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>Je hebt %1 van %n woord afgerond. Je leraar ziet alleen je eerste spel, niet de herkansingen.</numerusform>
            <numerusform>Je hebt %1 van de %n woorden afgerond. Je leraar ziet per woord alleen je eerste spel, niet de herkansingen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>Kies wat je wilt spelen</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>Stat&amp;istics</source>
        <translation>&amp;Statistieken</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>Ges&amp;chiedenis</translation>
    </message>
    <message>
        <source>&amp;Export History…</source>
        <translation>Geschiedenis &amp;exporteren…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>Geschiedenis &amp;importeren…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>Geschiedenis wi&amp;ssen…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Geschiedenis wissen</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>Alle spellen, statistieken en geplakte lijsten verwijderen? Dit kun je niet ongedaan maken.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Alles verwijderen</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>Nieuwe &amp;geschiedenis beginnen…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Staat je geschiedenis op een schijf die niet is aangesloten, sluit die dan aan. Je spellen worden daar dan opgeslagen.

Heb je de geschiedenis bewust verwijderd, dan kun je een nieuwe beginnen.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Nieuwe geschiedenis beginnen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afsluiten</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Je geschiedenis wordt gekopieerd…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>Wachten tot je geschiedenis kan worden gelezen…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Dit spel is ook met andere pogingen gespeeld, dus beide versies blijven bewaard.</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Geschiedenis importeren</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>Geschiedenisbestanden</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Geschiedenis exporteren</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>Je geschiedenis wordt nog gekopieerd. Probeer het daarna opnieuw.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>Geschiedenis gewist.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Je spellen zijn gewist, maar deze bestanden konden niet worden verwijderd: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Als je nu afsluit, verlies je de laatste zetten van %Ln spel. Je kunt ze naar een bestand exporteren en dat later importeren.</numerusform>
            <numerusform>Als je nu afsluit, verlies je de laatste zetten van %Ln spellen. Je kunt ze naar een bestand exporteren en dat later importeren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Niet-opgeslagen spellen</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Toch afsluiten</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>&amp;Exporteren en afsluiten…</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>Je geschiedenis werkt weer.</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Geschiedenis</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spellen</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Zoek een woord</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Soort spel</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle spellen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultaat</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle resultaten</translation>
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
        <translation>Niet af</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Hier komen je spellen te staan.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln spel</numerusform>
            <numerusform>%Ln spellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 van %Ln spel</numerusform>
            <numerusform>%L1 van %Ln spellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Openen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Overzicht</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Speluitleg</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Raad het woord in zes pogingen</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Typ een woord en druk op Enter. Aan de kleur van de vakjes zie je hoe dichtbij je bent.</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>De %1 zit in het woord en staat op de goede plek.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>De %1 zit in het woord, maar staat op de verkeerde plek.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>De %1 zit niet in het woord.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Het woord was %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Goed om te weten</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>Een letter kan vaker voorkomen. Gebruik je hem vaker dan hij in het woord zit, dan blijft de rest grijs.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Met de spatiebalk laat je een vakje even open, en met Esc wis je de rij.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>Klik op het lampje voor een hint, en op de titel voor andere spellen, andere talen en je eigen woordenlijsten.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>Om middernacht is er een nieuwe puzzel van de dag, met een ander woord dan bij The New York Times.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n bord</numerusform>
            <numerusform>%n borden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n poging</numerusform>
            <numerusform>%n pogingen</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Elke poging geldt voor alle borden. Klik op een bord of druk op F6 om de kleuren ervan op de toetsen te zien.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Kleurenlegenda</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>&amp;Woordenlijst openen…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>Lijst&amp;details…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Woordenlijst lezen…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Woordenlijst openen</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>De woorden daaruit zijn niet toegestaan als poging.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>De lijst is gewijzigd.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>%Ln woord geladen.</numerusform>
            <numerusform>%Ln woorden geladen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>%Ln item overgeslagen.</numerusform>
            <numerusform>%Ln items overgeslagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Gelezen als %1.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>Het spel kent de taal ‘%1’ niet, dus accenten tellen mee.</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Taal: %1.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Lijst doorspelen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>%Ln naam of afkorting.</numerusform>
            <numerusform>%Ln namen of afkortingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Zonder eigennamen</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>Je speelt nu met de ingebouwde woorden.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>Je speelt nog met de oude woorden van de lijst.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Elke poging is toegestaan tot de lijst terug is.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>‘%1’ ontbreekt of bevat nu andere woorden, dus je kunt er niet mee verder.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>In de lijstdetails kun je ook uitdrukkingen toestaan.</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Woordenlijsten</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle bestanden</translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation>Geen (één woord per regel)</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Puntkomma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Verticale streep</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spatie</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Streepje, dubbele punt of =</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Nummers: 1. een 2. twee</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Toepassen</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Extra toegestane woorden</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Woordenlijst lezen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln woord.</numerusform>
            <numerusform>%Ln woorden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>Daarnaast is %Ln woord toegestaan als poging.</numerusform>
            <numerusform>Daarnaast zijn %Ln woorden toegestaan als poging.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Alle cellen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>Zonder eigen&amp;namen en afkortingen (%L1)</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Bestand kiezen…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Woord</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Schrijfwijze</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Betekenis</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Voorbeeldwoorden</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Woorden</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 gebruiken</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>&amp;Lezen uit:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>Werk&amp;blad:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Overgeslagen (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>Er zijn veel items overgeslagen.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Woord en aantal (huis 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>Ook &amp;uitdrukkingen, spaties vervallen (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Opzoeken</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Woord</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Typ een woord</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Kijk of een woord als poging is toegestaan en wat het betekent.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>‘%1’ staat in het woordenboek.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Speel het woord of maak het spel af om de betekenis te zien.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>‘%1’ staat niet in het woordenboek.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>Daarin staan woorden van 4 tot 8 letters.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Druk op Tab voor: %1</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Klik op de vakjes om ze te kleuren, of typ 1 voor niet in het woord, 2 voor verkeerde plek en 3 voor goed. Druk daarna op Enter voor een hint.</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>Aanwijzing: %1</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Elke poging geldt voor alle borden. Klik op een bord of druk op F6 om de kleuren ervan op de toetsen te zien.</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>Typ een woord van %n letter en druk op Enter.</numerusform>
            <numerusform>Typ een woord van %n letters en druk op Enter.</numerusform>
        </translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Het begint met %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>Letter %1 is %2.</translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>Dit woord heb je al geprobeerd.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>open plek</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 gewist</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Rij gewist</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Woordenboek toestaan</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Alles toestaan</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Typ nu de kleuren.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Alle borden.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Betekenis: %1</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Typ alleen het woord, zonder lidwoord.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>nog %Ln</numerusform>
            <numerusform>nog %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln woord</numerusform>
            <numerusform>%Ln woorden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 van %Ln woord</numerusform>
            <numerusform>%L1 van %Ln woorden</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Poging %1/%2</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Het spel is afgelopen.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Typ een woord en druk op Enter.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>Met de pijltoetsen ga je langs de vakjes.</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>Met F6 wissel je van bord.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Nieuw</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>Bezig</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Geleerd</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Geraden</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Gemist</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Te gaan</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespeeld</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Reeks</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>gewonnen in %n poging: %L1</numerusform>
            <numerusform>gewonnen in %n pogingen: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Coach: %n poging</numerusform>
            <numerusform>Coach: %n pogingen</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>Coach: niet geraden</translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>De puzzel van vandaag wacht op je.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Los de puzzel van gisteren op en behoud je reeks.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Volgende puzzel over %1 u %2 min</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Volgende puzzel over %1 min</translation>
    </message>
</context>
<context>
    <name>wordle::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>The game never picks some of these words itself, so the coach counted them in specially.</source>
        <translation>Sommige van deze woorden kiest het spel zelf nooit. De coach heeft ze bij uitzondering meegeteld.</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>Dit woord kiest het spel zelf nooit. De coach heeft het bij uitzondering meegeteld.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Jij, op bord %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Jij</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Poging %1: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>Mogelijk vóór poging %1</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Opnieuw vanaf hier</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Inzicht %1, geluk %2</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Inzicht</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Geluk</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Coach, op bord %1</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>Poging %1, op bord %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Wat er nog mogelijk was</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Als &amp;huiswerk opgeven…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>I&amp;nleveren…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>De les van vandaag zit erop.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>Nog een les</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>Tot %1 valt er niets te leren.</translation>
    </message>
    <message>
        <source>Learn This List</source>
        <translation>Deze lijst leren</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>Twee spelers · Ronde %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Puzzel sturen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Puzzel kopiëren</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1, kies een woord dat %2 moet raden.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Kies een woord dat een vriend moet raden. Je krijgt een bericht om door te sturen.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Gebruik 2 tot 15 letters, zonder spaties of cijfers.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>Voor zulke woorden is er geen woordenboek, dus elke poging is toegestaan.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>Dat staat niet in het woordenboek, maar je mag het gebruiken.</translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message>
        <source>System</source>
        <translation>Systeem</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Donker</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alfabetisch</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>Elke poging toest&amp;aan bij deze lijst</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>Je hebt %n poging en de Moeilijke modus geldt niet.</numerusform>
            <numerusform>Je hebt %n pogingen en de Moeilijke modus geldt niet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Elke poging moet een woord zijn dat de oplossing kan zijn.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Elke letter die je vindt, moet je in je volgende pogingen gebruiken.</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>Je hoeft de letters die je vindt niet te gebruiken.</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Nieuw spel starten</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>Een startgetal is een getal van 1000 tot en met 9999.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Dit geldt vanaf het volgende spel.</translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Skill and luck</source>
        <translation>Inzicht en geluk</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>De coach analyseert je spellen…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Maak een spel af zonder hulp om je scores te zien.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Inzicht</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Geluk</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Inzicht %1, geluk %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>Op basis van %n spel zonder hulp.</numerusform>
            <numerusform>Op basis van je laatste %n spellen zonder hulp.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Je opent meestal met %1, en veel beter kan het niet.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Je opent meestal met %1. Met %2 bespaar je ongeveer één poging per %n spel.</numerusform>
            <numerusform>Je opent meestal met %1. Met %2 bespaar je ongeveer één poging per %n spellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>Je inzicht blijft gelijk.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Je inzicht is in de laatste %1 spellen %n punt gestegen.</numerusform>
            <numerusform>Je inzicht is in de laatste %1 spellen %n punten gestegen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Je inzicht is in de laatste %1 spellen %n punt gedaald.</numerusform>
            <numerusform>Je inzicht is in de laatste %1 spellen %n punten gedaald.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>meaning first</source>
        <translation>betekenis vooraf</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>eerste letter</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>bekende woorden</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistieken</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Spellen die meetellen</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Woordlengte</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Aantal pogingen</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Ga verder met je totalen en je reeks uit een andere Wordle</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Dagpuzzels: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Oefenen: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Alle lengtes</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Elk aantal pogingen</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n poging</numerusform>
            <numerusform>%n pogingen</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Geïmporteerde reeks bewerken</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Mijn reeks importeren</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespeeld</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Reeks</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Langste reeks</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, inclusief je laatste spel</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n poging: %L1</numerusform>
            <numerusform>%n pogingen: %L1</numerusform>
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
        <translation>Verdeling van pogingen</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>Je wint gemiddeld in %1 pogingen.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Inclusief %Ln spel uit een andere Wordle.</numerusform>
            <numerusform>Inclusief %Ln spellen uit een andere Wordle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Spellen met %1 tot %2 pogingen zijn samengenomen.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Alleen dagpuzzels en oefenspellen tellen mee.</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Overzicht</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Overzicht van herkansing</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nieuw duel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>Nog %Ln te gaan</numerusform>
            <numerusform>Nog %Ln te gaan</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Woorden</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>Overzicht %1</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>Overzicht herkansing %1</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Gemiste woorden opnieuw</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Inleveren…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>Volledige tekst</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>Mijn reeks importeren</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Vul je statistieken uit een andere Wordle in om je reeks voort te zetten in de puzzel van de dag (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Gewonnen in %n poging</numerusform>
            <numerusform>Gewonnen in %n pogingen</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Vul in hoeveel spellen je hebt gespeeld.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>Dat zijn samen %L1 gewonnen spellen, meer dan je er hebt gespeeld.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>Een reeks kan niet langer zijn dan het aantal gewonnen spellen, en dat is %L1.</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Instellingen…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Systeem</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Licht</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Donker</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>Hoog &amp;contrast</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Symbolen op vakjes</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Volgend bord</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>Vo&amp;rig bord</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Vo&amp;lledig scherm</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Speluitleg</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>Bord &amp;voorlezen</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>&amp;Over %1</translation>
    </message>
</context>
<context>
    <name>wordle::VirtualKeyboard</name>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Toetsenbord</translation>
    </message>
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%1 op bord %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Mogelijke woorden</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Woorden</translation>
    </message>
</context>
</TS>
