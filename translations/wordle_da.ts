<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="da">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>F&amp;orsøg:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>&amp;Bland ordene</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>Vis &amp;det første bogstav</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>Tillad t&amp;ip, ét bogstav ad gangen</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Ord i opgaven</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>&amp;Gem opgave…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>Medtag &amp;udtryk (mellemrum fjernes)</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n plade</numerusform>
            <numerusform>%n plader</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>%1 står på plads %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>Plade %1 er løst!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>Plade %1: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>Ingen nye bogstaver på nogen plade.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>Du ved ikke noget endnu.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Løst: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>Plade %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>%1 af %n plade løst</numerusform>
            <numerusform>%1 af %n plader løst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Flot! Alle løst på %n forsøg.</numerusform>
            <numerusform>Flot! Alle løst på %n forsøg.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>Ordene var %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>”%1” er udeladt.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>”%1” er udeladt: Det er en opgave, ikke et resultat.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>”%1” er udeladt: Det hører til en anden opgave, ”%2”.</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1 har afleveret mere end én gang. Det seneste resultat bruges.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Elev %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>Flere elever hedder %1. De er nummereret i den rækkefølge, de afleverede i.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>%1 er ikke færdig. Færdige ord: %2 af %3.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>ikke gættet</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>uafsluttet</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rigtigt</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>rigtigt i %1. forsøg</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>tip: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>Ord, som ingen er færdig med, vises ikke: %1.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Straks</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Senere</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Forkert</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Stavefejl</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Rigtige i første forsøg</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Afleveret</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1 havde en anden udgave af opgaven.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>%Ln muligt ord tilbage</numerusform>
            <numerusform>%Ln mulige ord tilbage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>%Ln muligt ord tilbage på plade %1</numerusform>
            <numerusform>%Ln mulige ord tilbage på plade %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (%L2 vises)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>Coachen kender ingen ord, der passer til de farver.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Ingen af dem plejer at være svaret.</translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>Plade %1 kan løses nu: Kun ét ord passer.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>Pladerne %1 kan løses nu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>%Ln muligt ord tilbage på hver uløst plade.</numerusform>
            <numerusform>%Ln mulige ord tilbage på hver uløst plade.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Plade %1 er nærmest en løsning med %Ln muligt ord.</numerusform>
            <numerusform>Plade %1 er nærmest en løsning med %Ln mulige ord.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Pladerne %1 er nærmest en løsning med %Ln ord hver.</numerusform>
            <numerusform>Pladerne %1 er nærmest en løsning med %Ln ord hver.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>Coachen har ingen ord at foreslå.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>Prøv %1: Det er det eneste ord, der er tilbage.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Prøv %1. I dette sidste forsøg er der %Ln ord at vælge.</numerusform>
            <numerusform>Prøv %1. I dette sidste forsøg har alle %Ln ord samme chance.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>Prøv %1. Det er fifty-fifty: Er det forkert, så tag det andet ord.</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>Prøv %1 for at teste %2.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Så kender du ordet.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>Så er der højst %Ln ord tilbage.</numerusform>
            <numerusform>Så er der højst %Ln ord tilbage.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>Vil du vinde nu, så prøv %1.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>Sejren er ikke sikker.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Intet hverdagsord er lige så sikkert.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>Prøv %1: Det er det eneste ord, der er tilbage på plade %2.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>Prøv %1: Det løser helt sikkert en af pladerne %2, for de har de samme mulige ord.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>Det kan løse plade %1, hvor %Ln ord passer.</numerusform>
            <numerusform>Det kan løse plade %1, hvor %Ln ord passer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Så kender du alle ordene.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>Så er der højst %Ln ord tilbage på hver plade.</numerusform>
            <numerusform>Så er der højst %Ln ord tilbage på hver plade.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>Der er for få forsøg tilbage til at løse alle plader.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>Farverne kan ikke alle være rigtige. Tjek bogstavet %1 i forsøg %2.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>placeringen af %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>Coachen har ingen ord af denne længde på dette sprog.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>Coachen skal bruge dette spils ordliste, men kan ikke finde den.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>Listen angiver ikke, hvad ordet betyder.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>Betydningen ville afsløre ordet.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Det begynder med %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>Bogstav %1 er %2.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>Betydning på plade %1: %2</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Betydning: %1</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Det kan også være svaret.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>ikke i ordet</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>rigtigt</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>forkert plads</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Ukendt</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Alle længder</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n bogstav</numerusform>
            <numerusform>%n bogstaver</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spiller %1</translation>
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
        <translation>Repetition · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Startværdi %1, spil %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Startværdi %1</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Almindelige ord</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Alle gæt tilladt</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>For få bogstaver.</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>For mange bogstaver.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Udfyld de tomme felter først.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>Står ikke i ordbogen.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>Står ikke på din liste.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>Der er intet %1 i disse ord. Tjek dit tastaturlayout.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>Første bogstav skal være %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>Bogstav %1 skal være %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>Bogstav %1 kan ikke være %2.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>Dit gæt skal indeholde %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>Dit gæt skal have %1 med %n gang.</numerusform>
            <numerusform>Dit gæt skal have %1 med %n gange.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>Der er intet %1 i ordet.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>%1 optræder kun %n gang i ordet.</numerusform>
            <numerusform>%1 optræder kun %n gange i ordet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>Bedre held næste gang</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>I første forsøg!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Genialt!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Fremragende!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Flot!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Sådan!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>I sidste øjeblik!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>Du klarede det!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Ordet var %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Flot! Løst på %n forsøg.</numerusform>
            <numerusform>Flot! Løst på %n forsøg.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>ikke flere %1</translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>%1 står på plads %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>%1 optræder mindst %n gang i ordet.</numerusform>
            <numerusform>%1 optræder mindst %n gange i ordet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>%1 er i ordet, men ikke på plads %2.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Ikke i ordet: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>%n forsøg tilbage.</numerusform>
            <numerusform>%n forsøg tilbage.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>Teksten har mere end én gådekode. Indsæt én ad gangen.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Gådekoden kræver en nyere version af spillet.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Gådekoden er beskadiget eller ufuldstændig. Bed om at få den igen.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>Aflever</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Dit &amp;navn:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Gem i:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Et andet program har låst den.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disken er fuld.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Filen eller mappen er skrivebeskyttet.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>Mappen er utilgængelig eller beskyttet.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>Disken har overskredet sin kvote, er frakoblet eller er defekt.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>Filen mangler eller er blevet tømt.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>SQLite-driveren til Qt er ikke installeret.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>Den er beskadiget og kan ikke repareres endnu.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>Den stammer fra en nyere version af spillet.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>Den er i et format, som denne version ikke kender.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>Din historik kan ikke læses.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>Din historik kunne ikke ændres.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>Din historik kan ikke læses, og dine spil bliver ikke gemt.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Dine spil bliver ikke gemt i historikken.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Din historik var beskadiget. Gendannede spil: %L1. Ikke gendannet: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>Din historik var beskadiget. Gendannede spil: %L1. Der kan mangle nogle.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>Den gamle fil hedder nu %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln spil er importeret.</numerusform>
            <numerusform>%Ln spil er importeret.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln spil er eksporteret.</numerusform>
            <numerusform>%Ln spil er eksporteret.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Importér filen igen senere.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Intet blev eksporteret.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>Filen kan ikke læses. Intet blev importeret.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>Filen kan ikke gemmes. Måske er disken fuld eller mappen skrivebeskyttet.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>Filen er for stor til at være en historik. Intet blev importeret.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>Filen er ikke en eksporteret historik. Intet blev importeret.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>Filen er beskadiget. Intet blev importeret.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>Filen stammer fra en nyere version af spillet. Intet blev importeret.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>Filen er gemt igen i Windows-1252 (ANSI) eller et lignende tegnsæt. Gem den som UTF-8, og importér den så.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>Der er ikke hukommelse nok til så stor en historik.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>Filen kan indeholde spil, som mangler i din historik, så den blev ikke erstattet. Importér den først, eller eksportér under et andet navn.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Filen findes ikke. Den kan være flyttet eller omdøbt.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>Filen kan ikke læses. Tjek, at du har adgang til den.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>Filen er for stor til at være en opgave eller et resultat.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>Dette er hverken en opgave eller et resultat. Er det en ordliste, så skift endelsen til .txt.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>Filen er beskadiget eller ufuldstændig. Bed om at få den igen.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>Filen kræver en nyere version af spillet.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Listedetaljer</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Forhåndsvisning</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Udeladte poster</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Udeladt</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Ark:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Tegnsæt:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>S&amp;killetegn:</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Vælg et, eller skriv det, der står mellem et ord og dets betydning</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Ord:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>&amp;Betydninger:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>Første &amp;række er overskrift</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprog:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>&amp;Flere tilladte ord:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>F&amp;jern</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>Tegnsættet er valgt automatisk. Ser bogstaverne forkerte ud, så vælg et andet.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>Dokumentet har både tabeller og afsnit. Hvor står ordene?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>Regnearket har flere ark. Hvilket af dem indeholder ordene?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>Skilletegnet er valgt automatisk. Deles linjerne forkert, så vælg eller skriv et andet.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Hver celle er læst som et ord. Er det en tabel, så vælg en kolonne.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>Første række, ”%1”, er læst som en overskrift.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>Første række, ”%1”, er læst som en post, ikke en overskrift.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>”%1” er læst som en titel. Sæt flueben ved den under Udeladt for at tage den med.</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>”%1” er måske en overskrift. Fjern i så fald fluebenet.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Tjek, hvilke kolonner ordene og betydningerne står i.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>Anden kolonne er læst som betydninger. Vælg ”Alle celler” for at bruge begge kolonner.</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>Sproget blev ikke genkendt, så accenter tæller.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>Sproget er formentlig %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Har mellemrum, cifre eller tegn</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>”%1” kan ikke bruges.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Filer</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>&amp;Seneste lister</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Rediger</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vis</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spil</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>&amp;Plader</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation>Fo&amp;rsøg</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjælp</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprog</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Daglig · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Daglige gåder</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Øvelse</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Ord {round} af {size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Hele lister</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Runde {round}</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>{guesser} gætter</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>To spillere</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>Gåde fra en ven</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Gåder fra venner</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Ordfinder</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>Sidder du fast i et andet Wordle? Skriv dit første gæt her, og tryk på Enter.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Træning</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>Der er et nyt svar, som passer til de samme farver. Fortsæt herfra.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Opgaver</translation>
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
        <translation>Træning med coachen</translation>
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
        <translation>%1 og %2</translation>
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
        <translation>Du vinder: Coachen løste ikke alle plader</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Uafgjort: Coachen løste heller ikke alle plader</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>Coachen vinder: Den løste alle plader på %n forsøg</numerusform>
            <numerusform>Coachen vinder: Den løste alle plader på %n forsøg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>Coachen vinder med %n forsøg</numerusform>
            <numerusform>Coachen vinder med %n forsøg</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Uafgjort: Coachen gættede det heller ikke</translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Du vinder: Coachen gættede ikke ordet</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Uafgjort: Både du og coachen brugte %n forsøg</numerusform>
            <numerusform>Uafgjort: Både du og coachen brugte %n forsøg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Du vinder med %n forsøg mod coachens %1</numerusform>
            <numerusform>Du vinder med %n forsøg mod coachens %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>Coachen vinder med %n forsøg mod dine %1</numerusform>
            <numerusform>Coachen vinder med %n forsøg mod dine %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Intet at bedømme</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Godt spillet</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>Et heldigt gæt</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>%1-fælden</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Undgå grå bogstaver</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Prøv en ny plads</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Brug det, du har fundet</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>Vent med at gentage bogstaver</translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Hyppige bogstaver først</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Indkreds ordet først</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Gå efter sejren</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Vælg et mere sandsynligt ord</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Test nyttigere bogstaver</translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Kender du ordet, så skriv det</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>Ingen af dine egne valg gjorde en forskel denne gang. Coachen bedømmer kun gæt uden hjælp, og kun så længe mere end ét ord passer.</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Du fik hjælp, så det bedømmes ikke.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>Det ville coachen også have spillet.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Et fint gæt, men det er ikke blandt svarene i dette spil.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>Et godt valg.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Det kunne ikke være svaret, men det var en god test.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation>Du fandt det eneste ord, der var tilbage.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>Du valgte det rigtige af %Ln ord.</numerusform>
            <numerusform>Du valgte det rigtige af %Ln ord.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>Stadig %Ln ord tilbage.</numerusform>
            <numerusform>Stadig %Ln ord tilbage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>%Ln ord tilbage.</numerusform>
            <numerusform>%Ln ord tilbage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>%1 gav pote: Der var %Ln ord tilbage, men der kunne have været hele %L2.</numerusform>
            <numerusform>%1 gav pote: Der var %Ln ord tilbage, men der kunne have været hele %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>Chancen med %1 var kun 1 ud af %L2, men det lykkedes.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>Med %1 prøvede du kun ét af de næsten ens ord, der passer til %2.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>%1 låste dig fast på de næsten ens ord, der passer til %2.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>%1 indeholdt bogstavet %2, som allerede var gråt.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>Med %1 satte du igen %2 på en plads, du allerede havde udelukket.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>%1 manglede det %2, du allerede havde fundet.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>Med %1 flyttede du %2 væk fra den plads, hvor det var grønt.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>%1 gentog bogstavet %2 og testede derfor færre bogstaver.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 testede bogstavet %2, som ikke var i det %Ln ord, der var tilbage.</numerusform>
            <numerusform>%1 testede bogstavet %2, som ikke var i nogen af de %Ln ord, der var tilbage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 testede bogstavet %2, som kun var i %L3 af %Ln muligt ord.</numerusform>
            <numerusform>%1 testede bogstavet %2, som kun var i %L3 af de %Ln ord, der var tilbage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>%1 var et skud i tågen med %Ln muligt ord tilbage.</numerusform>
            <numerusform>%1 var et skud i tågen med %Ln mulige ord tilbage.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>%1 passede ikke til farverne og kunne derfor ikke være svaret.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>%1 passede til farverne, men er aldrig svaret i dette spil.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>%1 ville have testet %2 på én gang.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>%1 var det eneste ord, der var tilbage.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>%1 var det %Ln ord, der kunne have været svaret.</numerusform>
            <numerusform>%1 var et af de %Ln ord, der kunne have været svaret.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Det var en rimelig satsning, men med %1 først havde du testet %2.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>Med %1 først havde du testet %2.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>I gennemsnit fører %1 hurtigere til svaret.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>%1 ville have testet bogstavet %2, som var i %L3 af dem.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>%1 ville have testet %2 på én gang og vist dig svaret.</translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>Med %1 havde du enten vundet eller fundet frem til svaret.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>%1 ville med sikkerhed have vist dig svaret.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>Med %1 havde der højst været %Ln ord tilbage i stedet for %L2.</numerusform>
            <numerusform>Med %1 havde der højst været %Ln ord tilbage i stedet for %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>Det gik denne gang, men %1 fortæller dig som regel mere ved at teste %2.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>%1 fortæller dig som regel mere ved at teste %2.</translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>Det var heldigt! Som regel betaler det sig at vælge det ord, der udelukker flest.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Når du skal beholde de grønne, så test de bogstaver, der kan udfylde det sidste hul, før du låser resten fast.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Når ordene er næsten ens, så brug et forsøg på et ord, der tester flere af de manglende bogstaver.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Se på tastaturet, før du trykker på Enter: Et gråt bogstav fortæller dig intet nyt.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>Står et bogstav forkert, så prøv det på en ny plads hver gang.</translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Før du går efter sejren, så tjek, at dit ord har alle de bogstaver, du har fundet.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Behold enten de bogstaver, du har fundet, eller brug hele forsøget på nye.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Så længe mange ord passer, får du mere at vide, når alle bogstaver er forskellige.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Så længe mange ord passer, bør du teste de bogstaver, mange af dem har, og gemme de sjældne til senere.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>Et ord, der ikke kan være svaret, er et forsøg værd, hvis det udelukker flere muligheder.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>I sidste forsøg bør du altid spille et ord, der passer til alle farverne.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>Når du er nede på et eller to ord, så hold op med at teste bogstaver, og spil et af dem.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>Når der kun er få ord tilbage, så led først efter et, der både passer og kan udelukke de andre.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Når du går efter sejren, så vælg et hverdagsord i grundform.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Start med et ord med hyppige bogstaver, både konsonanter og vokaler.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Tænk på nogle ord, der stadig passer, og spil de bogstaver, der adskiller dem.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>%1 var et af %Ln ord, der passede, og et godt bud. Når et ord både kan være svaret og teste de andre, så spil det.</numerusform>
            <numerusform>%1 var et af %Ln ord, der passede, og et godt bud. Når et ord både kan være svaret og teste de andre, så spil det.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>%1 testede %2 og skar antallet af ord ned fra %L3 til %L4.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>Coachen har intet at udsætte på det.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>I gennemsnit er coachens valg kun en smule bedre.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>Resten skyldtes uheld, ikke dårligt spil.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>Bliv ved med at vælge ord, der passer til farverne og får hyppige bogstaver i spil.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Bliv ved sådan: Et ord, der ikke selv kan være rigtigt, er ofte den hurtigste vej til svaret.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>%Ln mere</numerusform>
            <numerusform>%Ln mere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>Da du spillede %1, passede %Ln ord: %2.</numerusform>
            <numerusform>Da du spillede %1, passede %Ln næsten ens ord: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>Ikke alle er svar i dette spil, men det kunne du ikke vide.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 efterlader som regel %Ln ord her; %2 ville efterlade cirka %L3.</numerusform>
            <numerusform>%1 efterlader som regel %Ln ord her; %2 ville efterlade cirka %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>%1 kunne ikke udskille %Ln ord.</numerusform>
            <numerusform>%1 kunne ikke skelne mellem nogen af de %Ln ord.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>Med %1 risikerede du at skulle vælge mellem %Ln ord.</numerusform>
            <numerusform>Med %1 risikerede du at skulle vælge mellem %Ln ord.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>%1 var ikke den bedste test af de ord, der var tilbage.</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>%1 løste plade %2, hvor %Ln ord passede. De bedste gæt kan løse én plade og samtidig teste de andre.</numerusform>
            <numerusform>%1 løste plade %2, hvor det var et af %Ln ord, der passede. De bedste gæt kan løse én plade og samtidig teste de andre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>%1 skar antallet af ord på plade %2 ned fra %Ln til %L3.</numerusform>
            <numerusform>%1 skar antallet af ord på plade %2 ned fra %Ln til %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>På alle plader tilsammen udelukkede det %L1 af %Ln ord.</numerusform>
            <numerusform>På alle plader tilsammen udelukkede det %L1 af %Ln ord.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>Bliv ved med at lede efter ord, der hjælper på flere plader på én gang.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>Plade %1 er løst.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>%Ln ord tilbage på alle plader tilsammen.</numerusform>
            <numerusform>%Ln ord tilbage på alle plader tilsammen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>%1 var et af %Ln ord, der passede på plade %2, og det var tilfældigvis det rigtige.</numerusform>
            <numerusform>%1 var et af %Ln ord, der passede på plade %2, og det var tilfældigvis det rigtige.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>Da du spillede %1, havde plade %2 kun ét svar tilbage: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>%1 indeholdt bogstavet %2, som allerede var gråt på alle uløste plader.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>%1 var en satsning på plade %2, hvor %Ln ord stadig passede.</numerusform>
            <numerusform>%1 var en satsning på plade %2, hvor %Ln ord stadig passede.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>%1 kunne ikke løse nogen plade.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 efterlader som regel %Ln ord på alle plader tilsammen; %2 ville efterlade cirka %L3.</numerusform>
            <numerusform>%1 efterlader som regel %Ln ord på alle plader tilsammen; %2 ville efterlade cirka %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>%1 ville med sikkerhed have løst plade %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>%1 var et af kun %Ln ord, der var tilbage på plade %2.</numerusform>
            <numerusform>%1 var et af kun %Ln ord, der var tilbage på plade %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>I gennemsnit bliver du hurtigere færdig med %1.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Spil et ord, så snart du kender det. Du skal alligevel bruge det, og farverne på de andre plader får du gratis.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Før du satser på én plade, så led efter et ord, der fortæller dig noget på dem alle.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Når der kun er få ord tilbage på en plade, så prøv et af dem: Selv et forkert ord tester de andre plader.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Se på alle plader, før du gætter, og vælg bogstaver, der hjælper på flere af dem.</translation>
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
        <translation>Svær tilstand</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>Filen kan ikke gemmes: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Gem tabellen</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-filer</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gemt.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Gem opgaven</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Opgaver</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>”%1” er i brug. Vælg et andet navn.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Gemt. Send ”%1” til dine elever.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiér</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Kopieret. Indsæt det i en besked eller et regneark.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Gem som CSV…</translation>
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
        <translation>2 til 15 bogstaver</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>&amp;Vis ordet</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>&amp;Ledetråd:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Valgfrit</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Forsøg:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Spiller &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Navn (valgfrit)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Spiller &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Gæt skal være &amp;rigtige ord</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>&amp;Skærmtastatur</translation>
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
        <translation>Nu vælger %1 et ord til %2.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>Kampen indtil nu</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Uafgjort</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 vinder</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>%1 vinder med færre forsøg</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>%L1 af %Ln ord gættet</numerusform>
            <numerusform>%L1 af %Ln ord gættet</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Nye: %L1. I gang: %L2. Lært: %L3.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Ikke gættet</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Uafsluttet</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n forsøg</numerusform>
            <numerusform>%n forsøg</numerusform>
        </translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>%1,
med hjælp</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spiller</translation>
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
        <translation>Betydning</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gættet</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Forsøg</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tip</translation>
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
        <translation>Indstillinger</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spil</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Forsøg:</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>P&amp;lader:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>&amp;Ordlængde:</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Tilstand:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>Start&amp;værdi:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>Valgfrit, 4 cifre</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Venner, der skriver samme startværdi, får de samme ord.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Gæt skal være &amp;rigtige ord</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Tillad ord fra ord&amp;bogen med denne liste</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>&amp;Hjælp</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>Vis &amp;betydningen fra start</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>Vis det &amp;første bogstav</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>&amp;Kun de mest almindelige ord</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>Valgene gælder øvelse på én plade og har deres egen statistik.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>&amp;Ord i en lektion:</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Udseende</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>Høj &amp;kontrast</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>S&amp;ymboler på felterne</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>&amp;Animationer</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>&amp;Farveforklaring</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>Vis kendte &amp;bogstaver i næste række</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>S&amp;prog</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Ord:</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>&amp;Brugerflade:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>&amp;Tastatur:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Plade %1: løst på %n forsøg.</numerusform>
            <numerusform>Plade %1: løst på %n forsøg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>Plade %1: ikke løst.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Række %1: %2.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Kopiér denne besked, åbn %1 på computeren, og vælg Rediger &gt; Indsæt.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>Kan du gætte mine ord?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>Kan du gætte mit ord?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>S&amp;pillet:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>V&amp;undet i %:</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>&amp;Nuværende stime:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>&amp;Bedste stime:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Sejre efter antal forsøg (valgfrit)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Gem</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>F&amp;jern</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>Paragraphs</source>
        <translation>Afsnit</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabeller</translation>
    </message>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Filen findes ikke. Den kan være flyttet eller omdøbt.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>Filen kan ikke læses. Tjek, at du har adgang til den, og luk den i andre programmer.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Dette er en mappe. Vælg en fil i den.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>Dette er en datakanal eller en enhed. Gem først ordene i en fil.</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>Listen er for stor til spillet eller til den ledige hukommelse. En fil må fylde 256 MiB, og et regneark må have cirka 100.000 rækker. Del den op.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>Listen er tom. Skriv ét ord på hver linje.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Der blev ikke fundet nogen brugbare ord. Et ord består af 2 til 15 bogstaver og intet andet. Skriv ét på hver linje.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>Ordene står ud i ét uden skilletegn. Skriv hvert ord på sin egen linje.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>En linje er for lang: Den har over 65.536 byte uden skilletegn. Skriv hvert ord på sin egen linje.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>JSON-teksten er beskadiget, afkortet eller indlejret i over 64 niveauer. Gem den som et array af ord, f.eks. [&quot;trane&quot;, &quot;skole&quot;].</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Regnearket er beskadiget, har en adgangskode eller er i et andet format. Gem det som .xlsx, .ods eller CSV, eller indsæt cellerne i spillet.</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Dokumentet er beskadiget, har en adgangskode eller er i et andet format. Gem det som .docx, .odt eller ren tekst, eller indsæt ordene i spillet.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>Dette er et billede. Skriv ordene i en tekstfil, ét på hver linje.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>Dette er ikke en tekstfil. Er det et arkiv, så pak det ud; ellers skal du gemme ordene som ren tekst eller CSV.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Indlæsningen blev annulleret.</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>Tekstens tegnsæt er ukendt. Vælg et, eller gem filen som UTF-8.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>Det ark findes ikke i regnearket. Vælg et andet.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Gentaget</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>Ikke kun bogstaver</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>For kort</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>For langt</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Titel eller overskrift</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Ikke et selvstændigt ord</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Skjult række</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Udeladt af dig</translation>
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
        <translation>Wordle er et varemærke tilhørende The New York Times. Dette spil har ingen tilknytning til avisen.</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>Oversættelserne, mange af betydningerne og udvalget af svar er lavet med AI.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Bygget med Qt %1 under GNU LGPL version 3.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>Kildekoden fås samme sted som dette spil.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>Kildekoden findes på %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenser</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Licenstekst</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Arkiv</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Forrige måned</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Næste måned</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>ikke åben endnu</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Tidligere gåder tæller med i din statistik, men ikke i din stime.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Du begyndte på gårsdagens gåde i tide, så den kan stadig tælle med.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>ikke spillet</translation>
    </message>
    <message>
        <source>started</source>
        <translation>påbegyndt</translation>
    </message>
    <message>
        <source>won</source>
        <translation>vundet</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>tabt</translation>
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
        <translation>Opret lektie</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Udeladt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Der er kun plads til %Ln ord i opgaven.</numerusform>
            <numerusform>Der er kun plads til de første %Ln ord i opgaven.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>%Ln ord mangler en betydning.</numerusform>
            <numerusform>%Ln ord mangler en betydning.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>En opgave skal have en titel og mindst ét ord.</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Plade</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Rul gennem pladerne</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>tomt</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>oversprunget</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>Plade %1, række %2, bogstav %3: %4</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>Række %1, bogstav %2: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Klassens resultater</translation>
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
            <numerusform>Se %Ln note under tabellen.</numerusform>
            <numerusform>Se de %Ln noter under tabellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Ord og elever</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>Opret lektie med de sværeste ord…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>%1, resultater</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, de sværeste ord</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Kopiér resultat</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Kopiér resultat med antal &amp;mulige ord</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Kopiér resultat som &amp;tekst</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Kopiér denne gåde til en &amp;ven</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>Send en gåde til en &amp;ven…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Indsæt</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Kopieret. Indsæt det i en besked.</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>Det er for meget tekst at indsætte. Gem den som en fil, og åbn filen.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>Der er ingen tekst at indsætte.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>Resultatet har ingen gådekode, så der er intet at spille.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Start et nyt spil først.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Ordet er for langt til denne plade.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Indsat liste</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>Listen kan ikke gemmes. Måske er disken fuld eller spillets mappe utilgængelig.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>Vil du spille de indsatte ord som en liste?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Spil dem</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tip</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>Vis &amp;betydningen</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>&amp;Slå et ord op</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>O&amp;rdfinder</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Tænker…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analyserer…</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Spil videre</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>Det ligner dagens gåde. Resultatet vil vise, at du fik hjælp.</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>Dit resultat vil vise, at du fik hjælp.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>Giver du op? Du kan ikke spille denne gåde igen.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Giv op</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Vis tippet</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Vis svaret</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Foreslå et ord</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Vis ordene</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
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
        <translation>Mere</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nyt spil</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>&amp;Dagens gåde</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>Øv&amp;else</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>&amp;Arkiv</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>&amp;To spillere…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>Spil listen igenne&amp;m</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>&amp;Giv op</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>Afslut &amp;kamp</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>&amp;Oversigt</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>Start &amp;forfra</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Klassisk (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>&amp;Let (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;Svær (4)</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n plade</numerusform>
            <numerusform>%n plader</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>Svær ti&amp;lstand</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Genoptaget.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>Dit uafsluttede spil er gemt i Historik.</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Genoptag det</translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>Listen har for få ord af samme længde til %n plade.</numerusform>
            <numerusform>Listen har for få ord af samme længde til %n plader.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Næste ord</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Næste runde</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Spil igen</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Svær tilstand: Alle bogstaver, du finder, skal bruges i dine næste gæt.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Det gælder fra næste spil.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Løs gårsdagens gåde for at bevare din stime.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Opgivet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Tabt</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Vundet, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Uafsluttet, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, med hjælp</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Dine svar kan ikke læses lige nu. Prøv igen, når din historik er tilbage.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>Du har lavet %1 af %n ord. Din lærer ser kun dit første resultat, ikke gentagelserne.</numerusform>
            <numerusform>Du har lavet %1 af %n ord. Din lærer ser kun dit første resultat for hvert ord, ikke gentagelserne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Aflever</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Vælg en mappe</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Gem i: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Skriv dit navn, så din lærer ved, hvem der har afleveret.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>Gemt som ”%1” i %2. Send nu filen til din lærer.</translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>Vælg, hvad du vil spille</translation>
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
        <translation>&amp;Eksportér historik…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>&amp;Importér historik…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>&amp;Ryd historik…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Ryd historik</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>Vil du slette alle spil, al statistik og alle indsatte lister? Det kan ikke fortrydes.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Slet alt</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>Start en &amp;ny historik…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Hvis din historik ligger på et drev, der ikke er tilsluttet, så tilslut det. Så gemmes dine spil der.

Har du slettet den med vilje, kan du starte en ny.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Start en ny historik</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afslut</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Kopierer din historik…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>Venter på, at din historik kan læses…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Dette spil er også spillet med andre gæt, så begge udgaver gemmes.</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Importér historik</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>Historikfiler</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Eksportér historik</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>Din historik er stadig ved at blive kopieret. Prøv igen bagefter.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>Historikken er ryddet.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Dine spil er ryddet, men disse filer kunne ikke slettes: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Afslutter du nu, mister du de seneste træk i %Ln spil. Du kan eksportere dem til en fil og importere den senere.</numerusform>
            <numerusform>Afslutter du nu, mister du de seneste træk i %Ln spil. Du kan eksportere dem til en fil og importere den senere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Spil, der ikke er gemt</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Afslut alligevel</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>&amp;Eksportér og afslut…</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>Din historik virker igen.</translation>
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
        <translation>Spil</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Find et ord</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Spiltype</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle spil</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle resultater</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vundet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Tabt</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Uafsluttet</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Dine spil vises her.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln spil</numerusform>
            <numerusform>%Ln spil</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 af %Ln spil</numerusform>
            <numerusform>%L1 af %Ln spil</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åbn</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Genoptag</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Oversigt</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Sådan spiller du</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Gæt ordet på seks forsøg</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Skriv et ord, og tryk på Enter. Felterne skifter farve og viser, hvor tæt på du er.</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>%1 er i ordet og står på den rigtige plads.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>%1 er i ordet, men står på en forkert plads.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>%1 er ikke i ordet.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Ordet var %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Godt at vide</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>Et bogstav kan optræde flere gange. Skriver du to ens, og er der kun ét i ordet, bliver det ene gråt.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Tryk på mellemrum for at lade et felt stå tomt indtil videre. Esc rydder rækken.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>Klik på pæren for at få et tip. Klik på titlen for at finde andre spil, andre sprog og dine egne ordlister.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>Dagens gåde skifter ved midnat. Ordet er ikke det samme som hos New York Times.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n plade</numerusform>
            <numerusform>%n plader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n forsøg</numerusform>
            <numerusform>%n forsøg</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Hvert gæt gælder alle plader. Klik på en plade, eller tryk på F6 for at se dens farver på tasterne.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Farveforklaring</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>Åbn &amp;ordliste…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>Liste&amp;detaljer…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Indlæser ordlisten…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Åbn ordliste</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>Ordene i filen er ikke tilladt som gæt.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>Listen er ændret.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>%Ln ord indlæst.</numerusform>
            <numerusform>%Ln ord indlæst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>%Ln post udeladt.</numerusform>
            <numerusform>%Ln poster udeladt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Læst som %1.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>Spillet kender ikke sproget ”%1”, så accenter tæller.</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Sprog: %1.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Spil listen igennem</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>Du kan medtage udtryk under Detaljer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>%Ln navn eller forkortelse.</numerusform>
            <numerusform>%Ln navne eller forkortelser.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Udelad navne</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Detaljer…</translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>Du spiller med de indbyggede ord i stedet.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>Du spiller stadig med listens gamle ord.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Alle gæt er tilladt, indtil listen er tilgængelig igen.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>”%1” mangler eller indeholder nu andre ord, så du kan ikke fortsætte med den.</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Ordlister</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle filer</translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation>Intet (ét ord pr. linje)</translation>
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
        <translation>Lodret streg</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellemrum</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Tankestreg, kolon eller =</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Numre: 1. en 2. to</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Flere tilladte ord</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anvend</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Indlæser ordlisten…</translation>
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
            <numerusform>Yderligere %Ln ord er tilladt som gæt.</numerusform>
            <numerusform>Yderligere %Ln ord er tilladt som gæt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>Mange poster blev udeladt.</translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Alle celler</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Brug %1</translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>Vælg aldrig &amp;navne eller forkortelser (%L1)</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Vælg en fil…</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>&amp;Læs fra:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Ark:</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Som skrevet</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Betydning</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Eksempler på ord</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Post</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Årsag</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linje</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Udeladt (%L1)</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Ord og antal (hus 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>Medtag &amp;udtryk, mellemrum fjernes (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Slå op</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Skriv et ord</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Se, om et ord er tilladt som gæt, og hvad det betyder.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>”%1” står i ordbogen.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Brug det som gæt, eller spil færdigt for at se betydningen.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>”%1” står ikke i ordbogen.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>Den har ord på 4 til 8 bogstaver.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Tryk på Tab for: %1</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Klik på felterne for at farve dem, eller skriv 1 for ikke i ordet, 2 for forkert plads og 3 for rigtigt. Tryk så på Enter for at få et tip.</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>Ledetråd: %1</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Hvert gæt gælder alle plader. Klik på en plade, eller tryk på F6 for at se dens farver på tasterne.</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>Skriv et ord på %n bogstav, og tryk på Enter.</numerusform>
            <numerusform>Skriv et ord på %n bogstaver, og tryk på Enter.</numerusform>
        </translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Det begynder med %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>Bogstav %1 er %2.</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Skriv kun selve ordet.</translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>Du har allerede prøvet dette ord.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>oversprunget</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 slettet</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Rækken er ryddet</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Tillad ordbogens ord</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Tillad alle gæt</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Skriv nu farverne.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Alle plader.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Betydning: %1</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Tilbage</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Luk</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>%Ln tilbage</numerusform>
            <numerusform>%Ln tilbage</numerusform>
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
            <numerusform>%L1 af %Ln ord</numerusform>
            <numerusform>%L1 af %Ln ord</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Forsøg %1 af %2</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spillet er slut.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Skriv et ord, og tryk på Enter.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>Brug piletasterne til at gå fra felt til felt.</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>F6 skifter mellem pladerne.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Nye</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>I gang</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Lært</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gættet</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Ikke gættet</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Tilbage</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Spillet</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vundet</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Stime</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>sejre på %n forsøg: %L1</numerusform>
            <numerusform>sejre på %n forsøg: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Coachen brugte %n forsøg</numerusform>
            <numerusform>Coachen brugte %n forsøg</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>Coachen gættede det ikke</translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>Dagens gåde venter.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Løs gårsdagens gåde for at bevare din stime.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Næste gåde om %1 t. %2 min.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Næste gåde om %1 min.</translation>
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
        <translation>Nogle af disse ord vælger spillet aldrig selv, så coachen har undtagelsesvis talt dem med.</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>Dette ord vælger spillet aldrig selv, så coachen har undtagelsesvis talt det med.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Dig, plade %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Dig</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Coach, plade %1</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Forsøg %1: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>Mulige før forsøg %1</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Prøv igen herfra</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Evner %1, held %2</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Evner</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>Forsøg %1, plade %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Mulige ord før forsøget</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Learn This List</source>
        <translation>Lær denne liste</translation>
    </message>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Opret &amp;lektie…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Afle&amp;ver…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>Dagens lektion er færdig.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>En lektion mere</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>Der er intet at lære før %1.</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>To spillere · Runde %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Send en gåde</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Kopiér gåden</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1, vælg et ord, som %2 skal gætte.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Vælg et ord, som en ven skal gætte. Du får en besked, du kan sende.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Brug 2 til 15 bogstaver uden mellemrum eller cifre.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>Der er ingen ordbog til den slags ord, så alle gæt bliver tilladt.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>Det står ikke i ordbogen, men du kan godt bruge det.</translation>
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
        <translation>Lyst</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mørkt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisk</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alfabetisk</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>Tillad &amp;alle gæt med denne liste</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>Du har %n forsøg, og Svær tilstand gælder ikke.</numerusform>
            <numerusform>Du har %n forsøg, og Svær tilstand gælder ikke.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Hvert gæt skal være et ord, der kan være svaret.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Alle bogstaver, du finder, skal bruges i dine næste gæt.</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>Du behøver ikke bruge de bogstaver, du finder.</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Start nyt spil</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>En startværdi er et tal fra 1000 til 9999.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Det gælder fra næste spil.</translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Skill and luck</source>
        <translation>Evner og held</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>Coachen analyserer dine spil…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Gennemfør et spil uden hjælp for at se dine tal.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Evner</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Evner %1, held %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>I dit seneste spil uden hjælp (%n).</numerusform>
            <numerusform>I dine seneste %n spil uden hjælp.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Du plejer at starte med %1, og det fås ikke meget bedre.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Du plejer at starte med %1. Med %2 ville du spare cirka ét forsøg pr. %n spil.</numerusform>
            <numerusform>Du plejer at starte med %1. Med %2 ville du spare cirka ét forsøg pr. %n spil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>Dine evner er stabile.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Dine evner er steget med %n point i de seneste %1 spil.</numerusform>
            <numerusform>Dine evner er steget med %n point i de seneste %1 spil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Dine evner er faldet med %n point i de seneste %1 spil.</numerusform>
            <numerusform>Dine evner er faldet med %n point i de seneste %1 spil.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>meaning first</source>
        <translation>betydning først</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>første bogstav</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>almindelige ord</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Spil, der tælles med</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Ordlængde</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Antal forsøg</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Fortsæt med dine tal og din stime fra et andet Wordle</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Daglige gåder: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Øvelse: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Alle længder</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Uanset antal forsøg</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n forsøg</numerusform>
            <numerusform>%n forsøg</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Rediger min importerede stime</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Importér min stime</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Spillet</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vundet</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Stime</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Bedste stime</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, inklusive dit seneste spil</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n forsøg: %L1</numerusform>
            <numerusform>%n forsøg: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Tabt</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>Tabt: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>Fordeling af forsøg</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>Du vinder i gennemsnit på %1 forsøg.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Inklusive %Ln spil fra et andet Wordle.</numerusform>
            <numerusform>Inklusive %Ln spil fra et andet Wordle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Spil med %1 til %2 forsøg tælles sammen.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Kun daglige gåder og øvelsesspil tælles med.</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Oversigt</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Oversigt over repetition</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runder</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Ny kamp</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>%Ln tilbage</numerusform>
            <numerusform>%Ln tilbage</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Ord</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>%1, oversigt</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>%1, oversigt over repetition</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Prøv de forkerte ord igen</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Aflever…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>Hele teksten</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>Importér min stime</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Skriv din statistik fra et andet Wordle for at fortsætte din stime i den daglige gåde (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Sejre på %n forsøg</numerusform>
            <numerusform>Sejre på %n forsøg</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Skriv, hvor mange spil du har spillet.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>Sejrene giver i alt %L1, og det er flere end antallet af spil.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>En stime kan ikke være længere end antallet af sejre, som er %L1.</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Indstillinger…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Lyst</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Mørkt</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>Høj &amp;kontrast</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Symboler på felterne</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Næste plade</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>Forrige &amp;plade</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Fuld skærm</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Sådan spiller du</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>&amp;Læs pladen op</translation>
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
        <translation>Slet</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%1 på plade %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Mulige ord</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Ord</translation>
    </message>
</context>
</TS>
