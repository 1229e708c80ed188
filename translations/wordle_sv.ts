<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>&amp;Försök:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>&amp;Blanda orden</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>&amp;Ge första bokstaven</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>Tillåt ti&amp;ps, en bokstav i taget</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Ord i uppgiften</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>Spara läxa&amp;n…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>Ta med &amp;uttryck (mellanslag tas bort)</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n bräde</numerusform>
            <numerusform>%n bräden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>%1 på plats %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>Bräde %1 är löst!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>Bräde %1: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>Inga nya bokstäver på något bräde.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>Inget är känt än.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Löst: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>Bräde %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>%1 av %n bräde löst</numerusform>
            <numerusform>%1 av %n bräden lösta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Bra jobbat! Alla lösta på %n försök.</numerusform>
            <numerusform>Bra jobbat! Alla lösta på %n försök.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>Orden var %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>”%1” tas inte med.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>”%1” tas inte med: det är en uppgift, inte ett resultat.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>”%1” tas inte med: filen hör till en annan uppgift, ”%2”.</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1 har lämnat in mer än en gång. Det senaste resultatet gäller.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Elev %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>Flera elever heter %1. De numreras i den ordning de lämnade in.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>%1 är inte klar än (%2 av %3 ord).</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>missat</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>oavslutat</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rätt</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>rätt på försök %1</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>tips: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>Ord som ingen har gjort klart visas inte: %1.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Senare</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Missat</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Felstavningar</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Rätt på första försöket</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Inlämnad</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1 hade en annan version av läxan.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>%Ln möjligt ord kvar</numerusform>
            <numerusform>%Ln möjliga ord kvar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>%Ln möjligt ord kvar på bräde %1</numerusform>
            <numerusform>%Ln möjliga ord kvar på bräde %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (%L2 visas)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>Coachen kan inget ord som stämmer med färgerna.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Inget av dem brukar vara svaret.</translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>Bräde %1 går att lösa nu: bara ett ord passar.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>Bräde %1 går att lösa nu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>%Ln möjligt ord kvar på varje olöst bräde.</numerusform>
            <numerusform>%Ln möjliga ord kvar på varje olöst bräde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Bräde %1 är närmast en lösning, med %Ln möjligt ord kvar.</numerusform>
            <numerusform>Bräde %1 är närmast en lösning, med %Ln möjliga ord kvar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Bräde %1 är närmast en lösning, med %Ln ord var.</numerusform>
            <numerusform>Bräde %1 är närmast en lösning, med %Ln ord var.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>Coachen har inget ord att föreslå.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>Prova %1: det är enda ordet kvar.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Prova %1. Det finns %Ln ord kvar.</numerusform>
            <numerusform>Prova %1. Alla %Ln ord är lika troliga.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>Prova %1. Blir det fel tar du det andra ordet.</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>Testa %2 med %1.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Sedan vet du svaret.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>Högst %Ln ord blir kvar.</numerusform>
            <numerusform>Högst %Ln ord blir kvar.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>Eller chansa på %1.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>Vinsten är inte säker.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Inget vardagligt ord är lika säkert.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>Prova %1: det är enda ordet kvar på bräde %2.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>Prova %1: det löser säkert ett av brädena %2.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>Det kan lösa bräde %1, där %Ln ord passar.</numerusform>
            <numerusform>Det kan lösa bräde %1, där %Ln ord passar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Sedan vet du alla orden.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>Högst %Ln ord blir kvar per bräde.</numerusform>
            <numerusform>Högst %Ln ord blir kvar per bräde.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>Det är för få försök kvar för att lösa alla bräden.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>De här färgerna går inte ihop. Kontrollera %1 i försök %2.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>placeringen av %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>Coachen har inga ord av den här längden på det här språket.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>Coachen behöver spelets ordlista, men den går inte att hitta.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>Listan anger inte vad ordet betyder.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>Betydelsen skulle avslöja ordet.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Det börjar på %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>Bokstav %1 är %2.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>Betydelse på bräde %1: %2</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Betydelse: %1</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Det kan till och med vara svaret.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>inte i ordet</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>rätt</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>fel plats</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Okänt</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Valfri längd</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n bokstav</numerusform>
            <numerusform>%n bokstäver</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spelare %1</translation>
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
        <translation>Repetition · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Startvärde %1, spel %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Startvärde %1</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Vanliga ord</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Alla försök tillåts</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>För få bokstäver.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Fyll i luckorna först.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>Finns inte i ordboken.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>Finns inte i din lista.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>%1 finns inte i de här orden. Kontrollera tangentbordslayouten.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>Första bokstaven måste vara %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>Bokstav %1 måste vara %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>Bokstav %1 kan inte vara %2.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>Försöket måste innehålla %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>Försöket måste innehålla %1 %n gång.</numerusform>
            <numerusform>Försöket måste innehålla %1 %n gånger.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>Ordet har inget %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>%1 finns bara %n gång i ordet.</numerusform>
            <numerusform>%1 finns bara %n gånger i ordet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>Bättre lycka nästa gång</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>På första försöket!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Lysande!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Utmärkt!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bra jobbat!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Snyggt!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>I sista stund!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>Du klarade det!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Ordet var %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Bra jobbat! Löst på %n försök.</numerusform>
            <numerusform>Bra jobbat! Löst på %n försök.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>inga fler %1</translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>%1 står på plats %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>%1 finns minst %n gång i ordet.</numerusform>
            <numerusform>%1 finns minst %n gånger i ordet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>%1 finns i ordet, men inte på plats %2.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Inte i ordet: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>%n försök kvar.</numerusform>
            <numerusform>%n försök kvar.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>Texten innehåller flera pusselkoder. Klistra in en i taget.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Pusselkoden kräver en nyare version av spelet.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Pusselkoden är skadad eller ofullständig. Be att få den igen.</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>För många bokstäver.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>Lämna in</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Ditt &amp;namn:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Spara i:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Ett annat program har låst filen.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disken är full.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Filen eller dess mapp är skrivskyddad.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>Mappen är skyddad eller går inte att nå.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>Disken är frånkopplad eller trasig, eller så är diskkvoten full.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>Filen saknas eller har tömts.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>Qt:s SQLite-drivrutin är inte installerad.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>Filen är skadad och kan inte repareras än.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>Filen kommer från en nyare version av spelet.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>Filen har ett format som den här versionen inte känner till.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>Din historik går inte att läsa.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>Din historik gick inte att ändra.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>Din historik går inte att läsa, och inga spel sparas.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Inga spel sparas i din historik.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Din historik var skadad. Räddade spel: %L1. Gick inte att rädda: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>Din historik var skadad. Räddade spel: %L1. Andra kan saknas.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>Den gamla filen heter nu %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln spel har importerats.</numerusform>
            <numerusform>%Ln spel har importerats.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln spel har exporterats.</numerusform>
            <numerusform>%Ln spel har exporterats.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Importera filen igen senare.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Inget exporterades.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>Filen går inte att läsa. Inget importerades.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>Filen går inte att spara. Disken kan vara full eller mappen skrivskyddad.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>Filen är för stor för att vara en historik. Inget importerades.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>Filen är inte en exporterad historik. Inget importerades.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>Filen är skadad. Inget importerades.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>Filen kommer från en nyare version av spelet. Inget importerades.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>Filen har sparats om i Windows-1252 (ANSI) eller en liknande teckenkodning. Spara den som UTF-8 och importera den igen.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>Minnet räcker inte till en så stor historik.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>Filen kan innehålla spel som saknas i din historik, så den ersattes inte. Importera den först, eller exportera med ett annat namn.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Filen finns inte. Den kan ha flyttats eller bytt namn.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>Filen går inte att läsa. Kontrollera att du har behörighet att öppna den.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>Filen är för stor för att vara en uppgift eller ett resultat.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>Det här är varken en uppgift eller ett resultat. Om det är en ordlista ändrar du filändelsen till .txt.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>Filen är skadad eller ofullständig. Be att få den igen.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>Filen kräver en nyare version av spelet.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Listdetaljer</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Förhandsvisning</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Överhoppade poster</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Blad:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Teckenkodning:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>&amp;Avgränsare:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Ord:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>Bet&amp;ydelser:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>Första raden är en &amp;rubrik</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Språk:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>&amp;Fler giltiga ord:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ta bort fi&amp;len</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Överhoppade</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Välj en, eller skriv det som står mellan ett ord och dess betydelse</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>Teckenkodningen är osäker. Välj en annan om bokstäverna ser fel ut.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>Dokumentet har både tabeller och stycken. Var finns orden?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>Arbetsboken har flera blad. På vilket finns orden?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>Avgränsaren är osäker. Välj eller skriv en annan om raderna delas fel.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Varje cell tolkades som ett ord. Välj en kolumn om det är en tabell.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>Första raden, ”%1”, tolkades som en rubrik.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>Första raden, ”%1”, tolkades som en post, inte som en rubrik.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>”%1” tolkades som en titel. Markera posten under ”Överhoppade” om du vill spela den.</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>”%1” kan vara en rubrik. Avmarkera den i så fall.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Kontrollera vilka kolumner som innehåller orden och betydelserna.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>Andra kolumnen används för betydelserna. Välj ”Alla celler” för att spela båda kolumnerna.</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>Språket kändes inte igen, så accenter räknas.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>Språket är troligen %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Har mellanslag, siffror eller skiljetecken</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>Det går inte att använda ”%1”.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arkiv</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>&amp;Senaste listor</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Redigera</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visa</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>&amp;Bräden</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation>&amp;Försök</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjälp</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Språk</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Pussel · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Dagens pussel</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Övning</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Ord {round} av {size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Hela listor</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Omgång {round}</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>{guesser} gissar</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Två spelare</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>Pussel från en vän</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Pussel från vänner</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Lösningshjälp</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>Har du kört fast i ett annat Wordle? Skriv ditt första försök här och tryck på Enter.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Träning</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>Svaret är nytt, men stämmer med samma färger. Fortsätt härifrån.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Uppgifter</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>Lektion · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektioner</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>Träning med coachen</translation>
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
        <translation>%1 och %2</translation>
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
        <translation>Du vinner: coachen löste inte alla bräden</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Oavgjort: coachen löste inte heller alla bräden</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>Coachen vinner: alla bräden lösta på %n försök</numerusform>
            <numerusform>Coachen vinner: alla bräden lösta på %n försök</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>Coachen vinner: löste det på %n försök</numerusform>
            <numerusform>Coachen vinner: löste det på %n försök</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Oavgjort: coachen missade också</translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Du vinner: coachen missade ordet</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Oavgjort: både du och coachen behövde %n försök</numerusform>
            <numerusform>Oavgjort: både du och coachen behövde %n försök</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Du vinner, med %n försök mot coachens %1</numerusform>
            <numerusform>Du vinner, med %n försök mot coachens %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>Coachen vinner, med %n försök mot dina %1</numerusform>
            <numerusform>Coachen vinner, med %n försök mot dina %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Inget att bedöma</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bra spelat</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>En lyckoträff</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>Fällan %1</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Undvik grå bokstäver</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Prova en ny plats</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Använd det du har hittat</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>Vänta med dubbla bokstäver</translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Vanliga bokstäver först</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Ringa in ordet först</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Satsa på vinst</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Välj ett troligare ord</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Testa bokstäver som ger mer</translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Spela ordet när du vet det</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>Inget av dina egna val spelade någon roll den här gången. Coachen bedömer bara försök som du gör utan hjälp, så länge mer än ett ord passar.</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Du fick hjälp, så det blir inga poäng.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>Coachen hade spelat samma ord.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Ett rimligt försök, men ordet hör inte till spelets svar.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>Ett bra val.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Det kunde inte vara svaret, men var ett bra test.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation>Du hittade det enda ordet som var kvar.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>Du valde rätt bland %Ln ord.</numerusform>
            <numerusform>Du valde rätt bland %Ln ord.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>Fortfarande %Ln ord kvar.</numerusform>
            <numerusform>Fortfarande %Ln ord kvar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>%Ln ord kvar.</numerusform>
            <numerusform>%Ln ord kvar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>%1 lönade sig: %Ln ord blev kvar, men det kunde ha blivit hela %L2.</numerusform>
            <numerusform>%1 lönade sig: %Ln ord blev kvar, men det kunde ha blivit hela %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>Chansen för %1 var bara 1 på %L2, men det gick vägen.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>%1 testade bara ett av de snarlika ord som passar i %2.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>Efter %1 återstod bara snarlika ord av typen %2.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>%1 innehöll bokstaven %2, som redan var grå.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>I %1 stod %2 på en plats som du redan hade uteslutit.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>%1 saknade bokstaven %2, som du redan hade hittat.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>I %1 stod bokstaven %2 inte kvar på platsen där den var grön.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>%1 innehöll flera %2, så du testade färre bokstäver.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 testade bokstaven %2, som inte fanns i det %Ln ord som var kvar.</numerusform>
            <numerusform>%1 testade bokstaven %2, som inte fanns i något av de %Ln ord som var kvar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 testade bokstaven %2, som bara fanns i %L3 av %Ln ord som var kvar.</numerusform>
            <numerusform>%1 testade bokstaven %2, som bara fanns i %L3 av de %Ln ord som var kvar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>%1 var en vild chansning, med %Ln möjligt ord kvar.</numerusform>
            <numerusform>%1 var en vild chansning, med %Ln möjliga ord kvar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>%1 stämde inte med färgerna och kunde därför inte vara svaret.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>%1 stämde med färgerna, men är aldrig svaret i det här spelet.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>Med %1 hade du testat %2 på en gång.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>%1 var det enda ordet som var kvar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>Det fanns %Ln möjligt svar: %1.</numerusform>
            <numerusform>%1 var ett av %Ln möjliga svar.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Risken var rimlig, men genom att spela %1 först hade du testat %2.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>Genom att spela %1 först hade du testat %2.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>I snitt leder %1 snabbare till svaret.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>Med %1 hade du testat bokstaven %2, som fanns i %L3 av dem.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>Med %1 hade du testat %2 på en gång och fått veta svaret.</translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>Med %1 hade du antingen vunnit eller fått veta svaret.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>%1 hade garanterat avslöjat svaret.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>Efter %1 hade högst %Ln ord varit kvar, i stället för %L2.</numerusform>
            <numerusform>Efter %1 hade högst %Ln ord varit kvar, i stället för %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>Det gick bra den här gången, men %1 brukar ge mer, eftersom det testar %2.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>%1 brukar ge mer, eftersom det testar %2.</translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>Vilken tur! Men oftast lönar det sig att välja det ord som utesluter flest.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Om du måste behålla de gröna bör du testa bokstäverna som kan fylla sista luckan innan du låser resten.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Är orden snarlika lönar det sig att lägga ett försök på att testa flera av bokstäverna som saknas.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Titta på tangentbordet innan du trycker på Enter: en grå bokstav säger inget nytt.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>En bokstav på fel plats ska stå någon annanstans, så prova en ny plats varje gång.</translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Kolla att ordet har alla bokstäver du har hittat innan du satsar på vinst.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Behåll bokstäverna du har hittat, eller lägg hela försöket på nya.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Så länge många ord passar får du veta mer om alla bokstäver är olika.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Så länge många ord passar bör du testa bokstäver som finns i många av dem och vänta med de ovanliga.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>Även ett ord som inte kan vara svaret är värt ett försök om det utesluter fler ord.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>På sista försöket ska du alltid spela ett ord som stämmer med alla färger.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>När bara ett eller två ord är kvar är det dags att sluta testa bokstäver och spela ett av orden.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>När bara några få ord är kvar bör du först leta efter ett som både passar och testar resten.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Välj ett vardagligt ord i grundform när du satsar på vinst.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Börja med ett ord med vanliga bokstäver, både konsonanter och vokaler.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Tänk ut några ord som fortfarande passar, och spela bokstäverna som skiljer dem åt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>%1 var ett av %Ln ord som passade, och ett bra val. Bäst är ett ord som både kan vara rätt och utesluter andra.</numerusform>
            <numerusform>%1 var ett av %Ln ord som passade, och ett bra val. Bäst är ett ord som både kan vara rätt och utesluter andra.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>Med %1 testade du %2 och gick från %L3 ord till %L4.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>Coachen har inget att anmärka på.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>I snitt är coachens val bara aningen bättre.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>Det som hände sedan var otur, inte dåligt spel.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>Fortsätt välja ord som stämmer med färgerna och testar vanliga bokstäver.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Fortsätt så: ett rent testord är ofta snabbaste vägen till svaret.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>%Ln till</numerusform>
            <numerusform>%Ln till</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>När du spelade %1 passade %Ln snarlikt ord: %2.</numerusform>
            <numerusform>När du spelade %1 passade %Ln snarlika ord: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>En del av dem är aldrig svar i det här spelet, men det kunde du inte veta.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>Efter %1 brukar %Ln ord vara kvar här, efter %2 ungefär %L3.</numerusform>
            <numerusform>Efter %1 brukar %Ln ord vara kvar här, efter %2 ungefär %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>%1 sa inget om %Ln återstående ord.</numerusform>
            <numerusform>%1 hjälpte dig inte att skilja de %Ln orden åt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>Med %1 riskerade du att behöva välja mellan %Ln ord.</numerusform>
            <numerusform>Med %1 riskerade du att behöva välja mellan %Ln ord.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>%1 var inte det bästa testet av orden som var kvar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>%1 löste bräde %2, där det var ett av %Ln ord som passade. Det bästa försöket är ett ord som kan lösa ett bräde och testa de andra.</numerusform>
            <numerusform>%1 löste bräde %2, där det var ett av %Ln ord som passade. Det bästa försöket är ett ord som kan lösa ett bräde och testa de andra.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>Med %1 gick du från %Ln ord till %L3 på bräde %2.</numerusform>
            <numerusform>Med %1 gick du från %Ln ord till %L3 på bräde %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Sammanlagt uteslöt det %L1 av %Ln ord på brädena.</numerusform>
            <numerusform>Sammanlagt uteslöt det %L1 av %Ln ord på brädena.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>Fortsätt leta efter ord som hjälper på flera bräden samtidigt.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>Bräde %1 är löst.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>Sammanlagt %Ln ord kvar på brädena.</numerusform>
            <numerusform>Sammanlagt %Ln ord kvar på brädena.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>%1 var ett av %Ln ord som passade på bräde %2, och det råkade vara rätt.</numerusform>
            <numerusform>%1 var ett av %Ln ord som passade på bräde %2, och det råkade vara rätt.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>När du spelade %1 fanns bara ett svar kvar på bräde %2: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>%1 innehöll bokstaven %2, som redan var grå på alla olösta bräden.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>%1 var en chansning på bräde %2, där %Ln ord fortfarande passade.</numerusform>
            <numerusform>%1 var en chansning på bräde %2, där %Ln ord fortfarande passade.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>%1 kunde inte lösa något bräde.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>Efter %1 brukar sammanlagt %Ln ord vara kvar på brädena, efter %2 ungefär %L3.</numerusform>
            <numerusform>Efter %1 brukar sammanlagt %Ln ord vara kvar på brädena, efter %2 ungefär %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>%1 hade garanterat löst bräde %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>%1 var ett av bara %Ln ord som var kvar på bräde %2.</numerusform>
            <numerusform>%1 var ett av bara %Ln ord som var kvar på bräde %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>I snitt blir du klar snabbare med %1.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Spela ett ord så fort du vet det. Du behöver det ändå, och färgerna på de andra brädena får du på köpet.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Leta efter ett ord som ger dig något på alla bräden innan du chansar på ett av dem.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Har ett bräde bara några få ord kvar kan du prova ett av dem. Även fel ord testar de andra brädena.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Titta på alla bräden innan du gissar, och välj bokstäver som hjälper på flera.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Normal</source>
        <translation>Normalt</translation>
    </message>
    <message>
        <source>Hard Mode</source>
        <translation>Svårt läge</translation>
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
        <translation>Filen går inte att spara: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Spara tabellen</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-filer</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Sparat.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Spara läxan</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Uppgifter</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>”%1” används redan. Välj ett annat namn.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Sparat. Skicka ”%1” till dina elever.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiera</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Kopierat. Klistra in det i ett meddelande eller ett kalkylblad.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Spara som CSV…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Ord:</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>2–15 bokstäver</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>&amp;Visa ordet</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>&amp;Ledtråd:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Valfritt</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Försök:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Spelare &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Namn (valfritt)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Spelare &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Tillåt bara &amp;riktiga ord</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>&amp;Skärmtangentbord</translation>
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
        <translation>Din tur, %1.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>Nu väljer %1 ett ord åt %2.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>Matchen hittills</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Oavgjort</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 vinner</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>%1 vinner med färre försök</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>%L1 av %Ln ord hittat</numerusform>
            <numerusform>%L1 av %Ln ord hittade</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Nya: %L1. Övas: %L2. Inlärda: %L3.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Missat</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Oavslutat</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n försök</numerusform>
            <numerusform>%n försök</numerusform>
        </translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>%1,
med hjälp</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Omgång</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Betydelse</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hittat</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Försök</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tips</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nej</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Försök:</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>&amp;Bräden:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>&amp;Ordlängd:</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Läge:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>Start&amp;värde:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>Valfritt, 4 siffror</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Vänner som anger samma startvärde får samma ord.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Tillåt bara &amp;riktiga ord</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Tillåt or&amp;dbokens ord med den här listan</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>&amp;Hjälp</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>Visa &amp;betydelsen från början</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>Ge &amp;första bokstaven</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>Bara de &amp;vanligaste orden</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>De här valen gäller övning på ett bräde och har egen statistik.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>&amp;Ord per lektion:</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Utseende</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>Hög &amp;kontrast</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>S&amp;ymboler på rutorna</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>&amp;Animeringar</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>&amp;Färgförklaring</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>Visa kända bokstäver på &amp;nästa rad</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>S&amp;pråk</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Ord:</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>&amp;Gränssnitt:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>&amp;Tangentbord:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Bräde %1: löst på %n försök.</numerusform>
            <numerusform>Bräde %1: löst på %n försök.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>Bräde %1: inte löst.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Rad %1: %2.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Kopiera det här meddelandet, öppna spelet %1 på datorn och välj Redigera &gt; Klistra in.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>Kan du gissa mina ord?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>Kan du gissa mitt ord?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>Sp&amp;elade:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>V&amp;instprocent:</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>&amp;Nuvarande svit:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>&amp;Längsta svit:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Vinster per antal försök (valfritt)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>S&amp;para</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Ta bort</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Filen finns inte. Den kan ha flyttats eller bytt namn.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>Filen går inte att läsa. Kontrollera att du har behörighet att öppna den, och stäng den i andra program.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Det här är en mapp. Välj en fil i den.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>Det här är en pipe eller en enhet. Spara orden i en fil först.</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>Listan är för stor för spelet eller för det lediga minnet. En fil får vara högst 256 MiB, och en arbetsbok får ha ungefär 100&#xa0;000 rader. Dela upp listan.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>Listan är tom. Skriv ett ord per rad.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Inga spelbara ord hittades. Ett ord har 2–15 bokstäver och inget annat. Skriv ett per rad.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>Orden sitter ihop, utan avgränsare. Skriv varje ord på en egen rad.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>En rad är för lång: över 65&#xa0;536 byte utan avgränsare. Skriv varje ord på en egen rad.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>JSON-filen är skadad, avkortad eller nästlad i mer än 64 nivåer. Spara den som en array med ord, till exempel [&quot;trana&quot;, &quot;skola&quot;].</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Arbetsboken är skadad, lösenordsskyddad eller i ett annat format. Spara den som .xlsx, .ods eller CSV, eller klistra in cellerna i spelet.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>Det här är en bild. Skriv orden i en textfil, ett per rad.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>Det här är ingen textfil. Packa upp den om den är komprimerad. Spara annars orden som oformaterad text eller CSV.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Läsningen avbröts.</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>Textens teckenkodning är okänd. Välj en, eller spara filen som UTF-8.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>Bladet finns inte i arbetsboken. Välj ett annat.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Dubblett</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>Inte bara bokstäver</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>För kort</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>För långt</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Titel eller rubrik</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Inte ett fristående ord</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Stycken</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabeller</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Dokumentet är skadat, lösenordsskyddat eller i ett annat format. Spara det som .docx, .odt eller oformaterad text, eller klistra in orden i spelet.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Dold rad</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Bortvald av dig</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>Om</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>Wordle är ett varumärke som tillhör The New York Times. Det här spelet har ingen koppling till tidningen.</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>Översättningarna, många betydelser och urvalet av svar är gjorda med AI.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Byggt med Qt %1, under GNU LGPL version 3.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>Källkoden finns på samma ställe som spelet.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>Källkoden finns på %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenser</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Licenstext</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Föregående månad</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nästa månad</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>inte öppet än</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Tidigare pussel räknas i din statistik, men inte i din svit.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Du började på gårdagens i tid, så det kan fortfarande räknas.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>inte spelat</translation>
    </message>
    <message>
        <source>started</source>
        <translation>påbörjat</translation>
    </message>
    <message>
        <source>won</source>
        <translation>vunnet</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>förlorat</translation>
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
        <translation>Ge som läxa</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Hoppades över: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Bara %Ln ord, det första, kan ges som läxa.</numerusform>
            <numerusform>Bara de första %Ln orden kan ges som läxa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>Betydelsen saknas för %Ln ord.</numerusform>
            <numerusform>Betydelsen saknas för %Ln ord.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>En uppgift måste ha en titel och minst ett ord.</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Bräde</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Rulla bland brädena</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>tom</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>lucka</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>Bräde %1, rad %2, bokstav %3: %4</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>Rad %1, bokstav %2: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Klassens resultat</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln elev</numerusform>
            <numerusform>%Ln elever</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>Se %Ln kommentar under tabellen.</numerusform>
            <numerusform>Se %Ln kommentarer under tabellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Ord per elev</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>Ge de svåraste orden som läxa…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>Resultat %1</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, de svåraste orden</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Kopiera resultatet</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Dela</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Kopiera resultatet med antal &amp;ord kvar</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Kopiera resultatet som &amp;text</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Kopiera pusslet åt en &amp;vän</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>Skicka ett &amp;pussel till en vän…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Klistra &amp;in</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Kopierat. Klistra in det i ett meddelande.</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>Det är för mycket text att klistra in. Spara den som en fil och öppna filen.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>Det finns ingen text att klistra in.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>Resultatet innehåller ingen pusselkod, så det finns inget att spela.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Starta ett nytt spel först.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Ordet är för långt för det här brädet.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Inklistrad lista</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>Listan går inte att spara. Disken kan vara full eller spelets mapp oåtkomlig.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>Vill du spela de inklistrade orden som en lista?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Spela dem</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tips</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>Visa &amp;betydelsen</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>&amp;Slå upp ett ord</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analys</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>Lösningsh&amp;jälp</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Tänker…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analyserar…</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Spela vidare</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>Det här ser ut som dagens pussel. Resultatet kommer att visa att du fick hjälp.</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>Resultatet kommer att visa att du fick hjälp.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>Vill du ge upp? Du kan inte spela det här pusslet igen.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Ge upp</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Visa tipset</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Visa svaret</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Föreslå ett ord</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Visa orden</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>wordle::FittedLabel</name>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nytt spel</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>&amp;Dagens pussel</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>Ö&amp;vning</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>&amp;Kalender</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>&amp;Två spelare…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>Spela igenom &amp;listan</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>Ge &amp;upp</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>&amp;Avsluta matchen</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>Sa&amp;mmanfattning</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>Börja &amp;om</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Klassiskt (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>&amp;Lätt (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;Svårt (4)</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n bräde</numerusform>
            <numerusform>%n bräden</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>Svårt läg&amp;e</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Spelet har återupptagits.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>Ditt oavslutade spel finns sparat i Historik.</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Gå tillbaka till det</translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>Listan har för få ord av samma längd för %n bräde.</numerusform>
            <numerusform>Listan har för få ord av samma längd för %n bräden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Nästa ord</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Nästa omgång</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Spela igen</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Svårt läge: varje bokstav du hittar måste vara med i resten av försöken.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Det här gäller från nästa spel.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Klara gårdagens pussel för att behålla sviten.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Gav upp</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Förlust</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Vinst, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Oavslutat, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, med hjälp</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Dina svar går inte att läsa just nu. Försök igen när historiken fungerar.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Lämna in</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Välj en mapp</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Spara i: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Skriv ditt namn, så att läraren vet vems arbete det är.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>Sparat som ”%1” i %2. Skicka nu filen till din lärare.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>Du är klar med %1 av %n ord. Läraren ser bara ditt första resultat, inte repetitionerna.</numerusform>
            <numerusform>Du är klar med %1 av %n ord. Läraren ser bara ditt första resultat på varje ord, inte repetitionerna.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>Välj vad du vill spela</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>Stat&amp;istics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>&amp;Historik</translation>
    </message>
    <message>
        <source>&amp;Export History…</source>
        <translation>&amp;Exportera historik…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>&amp;Importera historik…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>&amp;Rensa historik…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Rensa historik</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>Vill du ta bort alla spel, all statistik och alla inklistrade listor? Det går inte att ångra.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Ta bort allt</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>Starta en &amp;ny historik…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Om historiken ligger på en enhet som inte är ansluten kan du ansluta den, så sparas dina spel där.

Om du tog bort historiken med flit kan du starta en ny.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Starta en ny historik</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Avsluta</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Kopierar din historik…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>Väntar tills historiken går att läsa…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Det här spelet har också spelats med andra försök, så båda behålls.</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Importera historik</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>Historikfiler</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Exportera historik</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>Historiken kopieras fortfarande. Försök igen när det är klart.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>Historiken har rensats.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Dina spel har rensats, men de här filerna gick inte att ta bort: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Om du avslutar nu förlorar du de senaste dragen i %Ln spel. Du kan exportera dem till en fil och importera den senare.</numerusform>
            <numerusform>Om du avslutar nu förlorar du de senaste dragen i %Ln spel. Du kan exportera dem till en fil och importera den senare.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Osparade spel</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>Avsluta än&amp;då</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>&amp;Exportera och avsluta…</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>Historiken fungerar igen.</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historik</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Sök efter ett ord</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Typ av spel</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alla spel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alla resultat</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinster</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Förluster</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Oavslutade</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Här kommer dina spel att visas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln spel</numerusform>
            <numerusform>%Ln spel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 av %Ln spel</numerusform>
            <numerusform>%L1 av %Ln spel</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öppna</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analys</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Sammanfattning</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Så spelar du</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Gissa ordet på sex försök</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Skriv ett ord och tryck på Enter. Rutorna byter färg och visar hur nära du är.</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>%1 finns i ordet och står på rätt plats.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>%1 finns i ordet, men står på fel plats.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>%1 finns inte i ordet.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Ordet var %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Bra att veta</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>En bokstav kan finnas flera gånger i ordet. Skriver du den för många gånger blir de överflödiga grå.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Tryck på mellanslag för att lämna en ruta tom och på Esc för att rensa raden.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>Klicka på glödlampan för att få tips, och på rubriken för andra spel, andra språk och egna ordlistor.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>Dagens pussel byts vid midnatt. Ordet är inte detsamma som hos New York Times.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n bräde</numerusform>
            <numerusform>%n bräden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n försök</numerusform>
            <numerusform>%n försök</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Varje försök gäller alla bräden. Klicka på ett bräde eller tryck på F6 för att se dess färger på tangenterna.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Färgförklaring</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>Öppna &amp;ordlista…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>List&amp;detaljer…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Läser ordlistan…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Öppna ordlista</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>Orden i den tillåts inte som försök.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>Listan har ändrats.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>%Ln ord lästes in.</numerusform>
            <numerusform>%Ln ord lästes in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>%Ln post hoppades över.</numerusform>
            <numerusform>%Ln poster hoppades över.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Lästes som %1.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>Spelet känner inte till språket ”%1”, så accenter räknas.</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Språk: %1.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Spela igenom listan</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>%Ln namn eller förkortning.</numerusform>
            <numerusform>%Ln namn eller förkortningar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Uteslut egennamn</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Detaljer…</translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>Du spelar med de inbyggda orden i stället.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>Du spelar fortfarande med listans gamla ord.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Alla försök tillåts tills listan är tillbaka.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>”%1” saknas eller har andra ord nu, så du kan inte fortsätta med den.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>Du kan tillåta uttryck under Detaljer.</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Ordlistor</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alla filer</translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation>Ingen (ett ord per rad)</translation>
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
        <translation>Tabb</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Lodstreck</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellanslag</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Streck, kolon eller =</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Numrering: 1. ett 2. två</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Verkställ</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Fler giltiga ord</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Läser ordlistan…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln ord.</numerusform>
            <numerusform>%Ln ord.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>Ytterligare %Ln tillåts som försök.</numerusform>
            <numerusform>Ytterligare %Ln tillåts som försök.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Alla celler</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Inga</translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>Uteslut egen&amp;namn och förkortningar (%L1)</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Välj en fil…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Stavning</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Betydelse</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Exempelord</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Orsak</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Post</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Använd %1</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>&amp;Hämta från:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Blad:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Överhoppade (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>Många poster hoppades över.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Ord och antal (hus 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>Ta med &amp;uttryck, mellanslag tas bort (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Slå upp</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Skriv ett ord</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Se om ett ord tillåts som försök, och vad det betyder.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>”%1” finns i ordboken.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Gissa på ordet eller spela klart för att se betydelsen.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>”%1” finns inte i ordboken.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>Den har ord på 4–8 bokstäver.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Tryck på Tabb för: %1</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Klicka på rutorna för att färga dem, eller skriv 1 för inte i ordet, 2 för fel plats och 3 för rätt. Tryck sedan på Enter för att få ett tips.</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>Ledtråd: %1</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Varje försök gäller alla bräden. Klicka på ett bräde eller tryck på F6 för att se dess färger på tangenterna.</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>Skriv ett ord på %n bokstav och tryck på Enter.</numerusform>
            <numerusform>Skriv ett ord på %n bokstäver och tryck på Enter.</numerusform>
        </translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Det börjar på %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>Bokstav %1 är %2.</translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>Du har redan provat det här ordet.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>lucka</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 borttaget</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Raden rensad</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Tillåt ordbokens ord</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Tillåt alla försök</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Skriv nu färgerna.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Alla bräden.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Betydelse: %1</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Skriv bara ordet, utan artikel.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>%Ln kvar</numerusform>
            <numerusform>%Ln kvar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln ord</numerusform>
            <numerusform>%Ln ord</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 av %Ln ord</numerusform>
            <numerusform>%L1 av %Ln ord</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Försök %1/%2</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spelet är slut.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Skriv ett ord och tryck på Enter.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>Flytta mellan rutorna med piltangenterna.</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>Byt bräde med F6.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Nya</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>Övas</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Inlärda</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hittade</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Missade</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Kvar</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Spelade</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinster</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Svit</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>vinster på %n försök: %L1</numerusform>
            <numerusform>vinster på %n försök: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Coachen: %n försök</numerusform>
            <numerusform>Coachen: %n försök</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>Coachen missade ordet</translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>Dagens pussel väntar.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Klara gårdagens pussel för att behålla sviten.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Nästa pussel om %1 tim %2 min</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Nästa pussel om %1 min</translation>
    </message>
</context>
<context>
    <name>wordle::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Analys</translation>
    </message>
    <message>
        <source>The game never picks some of these words itself, so the coach counted them in specially.</source>
        <translation>Några av de här orden väljer spelet aldrig självt, så coachen tog med dem som ett undantag.</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>Det här ordet väljer spelet aldrig självt, så coachen tog med det som ett undantag.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Du, på bräde %1</translation>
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
        <translation>Försök %1: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>Möjliga före försök %1</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Försök igen härifrån</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Skicklighet %1, tur %2</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Skicklighet</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Coach, på bräde %1</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>Försök %1, bräde %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Möjliga ord före försöket</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Ge som lä&amp;xa…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Lä&amp;mna in…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>Dagens lektion är klar.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>En lektion till</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>Inget att lära sig förrän %1.</translation>
    </message>
    <message>
        <source>Learn This List</source>
        <translation>Lär dig listan</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>Två spelare · Omgång %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Skicka ett pussel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starta</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Kopiera pusslet</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1, välj ett ord som %2 ska gissa.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Välj ett ord som en vän ska gissa. Du får ett meddelande att skicka.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Använd 2–15 bokstäver, utan mellanslag eller siffror.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>Det finns ingen ordbok för sådana ord, så alla försök kommer att tillåtas.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>Ordet finns inte i ordboken, men du kan använda det.</translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Ljust</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mörkt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatiskt</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alfabetiskt</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>Tillåt &amp;alla försök med den här listan</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>Du har %n försök, och Svårt läge gäller inte.</numerusform>
            <numerusform>Du har %n försök, och Svårt läge gäller inte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Varje försök måste vara ett ord som kan vara svaret.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Varje bokstav du hittar måste vara med i resten av försöken.</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>Du behöver inte använda bokstäverna du hittar.</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Starta nytt spel</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>Ett startvärde är ett tal från 1000 till 9999.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Det här gäller från nästa spel.</translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Skill and luck</source>
        <translation>Skicklighet och tur</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>Coachen analyserar dina spel…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Spela klart ett spel utan hjälp för att se dina värden.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Skicklighet</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Skicklighet %1, tur %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>Gäller %n spel utan hjälp.</numerusform>
            <numerusform>Gäller dina senaste %n spel utan hjälp.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Du brukar börja med %1, och mycket bättre än så blir det inte.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Du brukar börja med %1. Med %2 skulle du spara ungefär ett försök på %n spel.</numerusform>
            <numerusform>Du brukar börja med %1. Med %2 skulle du spara ungefär ett försök på %n spel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>Din skicklighet är oförändrad.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Din skicklighet har ökat med %n poäng under de senaste %1 spelen.</numerusform>
            <numerusform>Din skicklighet har ökat med %n poäng under de senaste %1 spelen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Din skicklighet har minskat med %n poäng under de senaste %1 spelen.</numerusform>
            <numerusform>Din skicklighet har minskat med %n poäng under de senaste %1 spelen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>meaning first</source>
        <translation>betydelsen först</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>första bokstaven</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>vanliga ord</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Spel som räknas</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Ordlängd</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Antal försök</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Fortsätt med dina siffror och din svit från ett annat Wordle</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Dagens pussel: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Övning: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Alla längder</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Oavsett antal försök</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n försök</numerusform>
            <numerusform>%n försök</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Redigera min importerade svit</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Importera min svit</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Spelade</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinster</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Svit</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Längsta svit</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, inklusive ditt senaste spel</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n försök: %L1</numerusform>
            <numerusform>%n försök: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Förluster</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>Förluster: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>Fördelning av försök</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>Du vinner i snitt på %1 försök.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Inklusive %Ln spel från ett annat Wordle.</numerusform>
            <numerusform>Inklusive %Ln spel från ett annat Wordle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Spel med %1–%2 försök räknas ihop.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Bara övningsspel och dagens pussel räknas.</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Sammanfattning</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Sammanfattning av repetition</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Omgångar</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Ny match</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>%Ln kvar</numerusform>
            <numerusform>%Ln kvar</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>Sammanfattning %1</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>Sammanfattning av repetition %1</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Repetera missade ord</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Lämna in…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>Hela texten</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>Importera min svit</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Fyll i din statistik från ett annat Wordle för att fortsätta din svit i dagens pussel (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Vinster på %n försök</numerusform>
            <numerusform>Vinster på %n försök</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Skriv hur många spel du har spelat.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>Det blir sammanlagt %L1 vinster, men så många spel har du inte spelat.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>En svit kan inte vara längre än antalet vinster, som är %L1.</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Inställningar…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Ljust</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Mörkt</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>Hög &amp;kontrast</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Symboler på rutorna</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Nästa bräde</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>&amp;Föregående bräde</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Helskärm</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Så spelar du</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>&amp;Läs upp brädet</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>&amp;Om %1</translation>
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
        <translation>Backsteg</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tangentbord</translation>
    </message>
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%1 på bräde %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Möjliga ord</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Ord</translation>
    </message>
</context>
</TS>
