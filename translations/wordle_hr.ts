<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hr">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Naslov:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>Po&amp;kušaji:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>Izmiješaj &amp;riječi</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>Otkrij prvo s&amp;lovo</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>Dopusti &amp;savjete, slovo po slovo</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Riječi za zadaću</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>Spr&amp;emi zadaću…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>Uključi i&amp;zraze (pišu se spojeno)</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n ploča</numerusform>
            <numerusform>%n ploče</numerusform>
            <numerusform>%n ploča</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>%1 na mjestu %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>Ploča %1 je riješena!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>Ploča %1: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>Ni na jednoj ploči nema novih slova.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>Još se ništa ne zna.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Riješeno: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>Ploča %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>Riješeno: %1 od %n ploče</numerusform>
            <numerusform>Riješeno: %1 od %n ploče</numerusform>
            <numerusform>Riješeno: %1 od %n ploča</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Bravo! Sve je riješeno u %n pokušaju.</numerusform>
            <numerusform>Bravo! Sve je riješeno u %n pokušaja.</numerusform>
            <numerusform>Bravo! Sve je riješeno u %n pokušaja.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>Rješenja su %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>Izostavljena je datoteka „%1”.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>Izostavljena je datoteka „%1”: to je zadaća, a ne rezultat.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>Izostavljena je datoteka „%1”: pripada drugoj zadaći, „%2”.</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1: zadaća je predana više puta. Vrijedi najnoviji rezultat.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Učenik %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>Više učenika zove se %1. Označeni su brojevima po redoslijedu predaje.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>%1: zadaća nije dovršena. Odigrano riječi: %2 od %3.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>promašeno</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>nedovršeno</translation>
    </message>
    <message>
        <source>right</source>
        <translation>točno</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>točno iz %1. pokušaja</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>savjeti: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>Riječi koje nitko nije dovršio nisu prikazane (%1).</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Riječ</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Iz prve</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Iz više pokušaja</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Promašeno</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Pogreške</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Točno iz prve</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Predano</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1 ima drugu verziju ove zadaće.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>Još je moguća %Ln riječ</numerusform>
            <numerusform>Još su moguće %Ln riječi</numerusform>
            <numerusform>Još je moguće %Ln riječi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>Na ploči %1 još je moguća %Ln riječ</numerusform>
            <numerusform>Na ploči %1 još su moguće %Ln riječi</numerusform>
            <numerusform>Na ploči %1 još je moguće %Ln riječi</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (prikazano: %L2)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>Trener ne zna nijednu riječ koja odgovara ovim bojama.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Nijedna nije uobičajeno rješenje.</translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>Ploču %1 već možeš riješiti: odgovara samo jedna riječ.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>Ploče %1 već možeš riješiti.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>Na svakoj neriješenoj ploči još je moguća %Ln riječ.</numerusform>
            <numerusform>Na svakoj neriješenoj ploči još su moguće %Ln riječi.</numerusform>
            <numerusform>Na svakoj neriješenoj ploči još je moguće %Ln riječi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Ploča %1 najbliža je rješenju: još je moguća %Ln riječ.</numerusform>
            <numerusform>Ploča %1 najbliža je rješenju: još su moguće %Ln riječi.</numerusform>
            <numerusform>Ploča %1 najbliža je rješenju: još je moguće %Ln riječi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Ploče %1 najbliže su rješenju: na svakoj još %Ln riječ.</numerusform>
            <numerusform>Ploče %1 najbliže su rješenju: na svakoj još %Ln riječi.</numerusform>
            <numerusform>Ploče %1 najbliže su rješenju: na svakoj još %Ln riječi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>Trener nema što predložiti.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>Probaj riječ %1: ostala je samo ta riječ.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Probaj riječ %1. U zadnjem pokušaju svaka od %Ln riječi ima jednake izglede.</numerusform>
            <numerusform>Probaj riječ %1. U zadnjem pokušaju svaka od %Ln riječi ima jednake izglede.</numerusform>
            <numerusform>Probaj riječ %1. U zadnjem pokušaju svaka od %Ln riječi ima jednake izglede.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>Probaj riječ %1. Izgledi su pola-pola: ako ne pogodiš, odigraj drugu riječ.</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>Probaj riječ %1 i provjeri %2.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Tada ćeš znati rješenje.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>Ostat će najviše %Ln riječ.</numerusform>
            <numerusform>Ostat će najviše %Ln riječi.</numerusform>
            <numerusform>Ostat će najviše %Ln riječi.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>Ili riskiraj s %1.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>Pobjeda nije sigurna.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Nijedna svakodnevna riječ nije tako sigurna.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>Probaj riječ %1: na ploči %2 ostala je samo ta riječ.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>Probaj riječ %1. Pločama %2 odgovaraju iste riječi, pa ćeš jednu sigurno riješiti.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>Tako možeš riješiti ploču %1, kojoj odgovara %Ln riječ.</numerusform>
            <numerusform>Tako možeš riješiti ploču %1, kojoj odgovaraju %Ln riječi.</numerusform>
            <numerusform>Tako možeš riješiti ploču %1, kojoj odgovara %Ln riječi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Tada ćeš znati sva rješenja.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>Na svakoj će ploči ostati najviše %Ln riječ.</numerusform>
            <numerusform>Na svakoj će ploči ostati najviše %Ln riječi.</numerusform>
            <numerusform>Na svakoj će ploči ostati najviše %Ln riječi.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>Ostalo je premalo pokušaja da se riješe sve ploče.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>Ove boje ne mogu sve biti točne. Provjeri slovo %1 u %2. pokušaju.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>položaj slova %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>Trener nema riječi ove duljine na ovom jeziku.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>Treneru treba popis riječi ove igre, ali ga nije moguće pronaći.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>Na popisu nema značenja ove riječi.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>Značenje bi odalo ovu riječ.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Počinje slovom %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>Na %1. mjestu je %2.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>Značenje na ploči %1: %2</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Značenje: %1</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Možda odmah i pogodiš.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>nije u riječi</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>na mjestu</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>krivo mjesto</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Nepoznat</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Bilo koja duljina</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n slovo</numerusform>
            <numerusform>%n slova</numerusform>
            <numerusform>%n slova</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>d. MMMM yyyy.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Igrač %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date of this year: d is the day, MMM the month&apos;s short name.</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy.</translation>
    </message>
    <message>
        <source>Retry · %1</source>
        <extracomment>%1 is &quot;Word 2 of 5&quot;, in a second go at the words that were missed.</extracomment>
        <translation>Ponavljanje · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Šifra igre %1, igra %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Šifra igre %1</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Poznate riječi</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Sve riječi dopuštene</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>Premalo slova.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Najprije popuni praznine.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>Nema u rječniku.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>Nema na tvom popisu.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>U ovim riječima nema slova %1. Provjeri raspored tipkovnice.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>Prvo slovo mora biti %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>Na %1. mjestu mora biti %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>Na %1. mjestu ne može biti %2.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>Riječ mora sadržavati slovo %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>Riječ mora %n put sadržavati slovo %1.</numerusform>
            <numerusform>Riječ mora %n puta sadržavati slovo %1.</numerusform>
            <numerusform>Riječ mora %n puta sadržavati slovo %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>U rješenju nema slova %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>Slovo %1 u rješenju se javlja samo %n put.</numerusform>
            <numerusform>Slovo %1 u rješenju se javlja samo %n puta.</numerusform>
            <numerusform>Slovo %1 u rješenju se javlja samo %n puta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>Više sreće drugi put</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>Iz prve!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Genijalno!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Izvrsno!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Vrlo dobro!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>U zadnji čas!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>Uspjelo je!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Rješenje je %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Bravo! Riješeno u %n pokušaju.</numerusform>
            <numerusform>Bravo! Riješeno u %n pokušaja.</numerusform>
            <numerusform>Bravo! Riješeno u %n pokušaja.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>nema više slova %1</translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>%1 je na mjestu %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>Slovo %1 u rješenju se javlja najmanje %n put.</numerusform>
            <numerusform>Slovo %1 u rješenju se javlja najmanje %n puta.</numerusform>
            <numerusform>Slovo %1 u rješenju se javlja najmanje %n puta.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>%1 je u riječi, ali ne na mjestu %2.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Nije u riječi: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Još %n pokušaj.</numerusform>
            <numerusform>Još %n pokušaja.</numerusform>
            <numerusform>Još %n pokušaja.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>Tu ima više kodova zagonetki. Zalijepi ih jedan po jedan.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Za taj kod zagonetke treba novija verzija igre.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Taj je kod zagonetke oštećen ili nepotpun. Zatraži ga ponovno.</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>Previše slova.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>Predaj zadaću</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Ime i prezime:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Spremi u:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Zaključao ju je drugi program.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disk je pun.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Datoteka ili njezina mapa samo je za čitanje.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>Njezina je mapa nedostupna ili zaštićena.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>Disk je odspojen, neispravan ili mu je prekoračena kvota.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>Njezina datoteka nedostaje ili je ispražnjena.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>Qt-ov upravljački program za SQLite nije instaliran.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>Oštećena je i zasad se ne može popraviti.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>Potječe iz novije verzije igre.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>U formatu je koji ova verzija ne poznaje.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>Povijest nije moguće pročitati.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>Povijest nije bilo moguće promijeniti.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>Povijest nije moguće pročitati, a igre se ne spremaju.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Igre se ne spremaju u povijest.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Povijest je bila oštećena. Vraćeno igara: %L1. Nije vraćeno: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>Povijest je bila oštećena. Vraćeno igara: %L1. Neke možda nedostaju.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>Stara datoteka sada se zove %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>Uvezena je %Ln igra.</numerusform>
            <numerusform>Uvezene su %Ln igre.</numerusform>
            <numerusform>Uvezeno je %Ln igara.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>Izvezena je %Ln igra.</numerusform>
            <numerusform>Izvezene su %Ln igre.</numerusform>
            <numerusform>Izvezeno je %Ln igara.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Poslije ponovno uvezi datoteku.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Ništa nije izvezeno.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>Datoteku nije moguće pročitati. Ništa nije uvezeno.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>Datoteku nije moguće spremiti. Možda je disk pun ili je mapa samo za čitanje.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>Datoteka je prevelika da bi bila povijest. Ništa nije uvezeno.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>Datoteka ne sadrži izvezenu povijest. Ništa nije uvezeno.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>Datoteka je oštećena. Ništa nije uvezeno.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>Datoteka potječe iz novije verzije igre. Ništa nije uvezeno.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>Datoteka je ponovno spremljena u kodiranju Windows-1252 (ANSI) ili sličnom. Spremi je kao UTF-8, pa je uvezi.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>Nema dovoljno memorije za ovako veliku povijest.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>U toj datoteci možda ima igara kojih nema u tvojoj povijesti, pa nije zamijenjena. Najprije je uvezi ili za izvoz odaberi drugi naziv.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Datoteka ne postoji. Možda je premještena ili preimenovana.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>Datoteku nije moguće pročitati. Provjeri imaš li joj pravo pristupa.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>Datoteka je prevelika da bi bila zadaća ili rezultat.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>Ovo nije ni zadaća ni rezultat. Ako je popis riječi, promijeni mu nastavak u .txt.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>Datoteka je oštećena ili nepotpuna. Zatraži je ponovno.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>Za ovu datoteku treba novija verzija igre.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Detalji popisa</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Pregled</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Riječi</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Preskočene stavke</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;List:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Kodiranje:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>R&amp;azdjelnik:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Riječi:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>&amp;Značenja:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>&amp;Prvi redak je zaglavlje</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Jezik:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>&amp;Dodatni rječnik:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Ukloni</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Preskočeno</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Odaberi razdjelnik ili upiši ono što stoji između riječi i značenja</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>Kodiranje je odabrano automatski. Ako slova izgledaju pogrešno, odaberi drugo.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>Dokument ima i tablice i odlomke. Gdje su riječi?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>Radna knjiga ima više listova. Na kojem su riječi?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>Razdjelnik je odabran automatski. Ako su redci pogrešno podijeljeni, odaberi ili upiši drugi.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Svaka je ćelija učitana kao riječ. Ako je ovo tablica, odaberi stupac.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>Prvi redak („%1”) prepoznat je kao zaglavlje.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>Prvi redak („%1”) učitan je kao stavka, a ne kao zaglavlje.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>Stavka „%1” prepoznata je kao naslov. Ako je želiš u igri, označi je na kartici „Preskočeno”.</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>Možda je „%1” naslov. Ako jest, ukloni kvačicu.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Provjeri u kojim su stupcima riječi i značenja.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>Značenja su učitana iz drugog stupca. Za igru s oba stupca odaberi „Sve ćelije”.</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>Jezik nije prepoznat, pa su dijakritički znakovi važni.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>Jezik je vjerojatno %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Sadrži razmake, znamenke ili interpunkciju</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>Nije moguće upotrijebiti „%1”.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datoteka</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>&amp;Nedavni popisi</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Uredi</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Prikaz</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Igra</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>P&amp;loče</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation>Po&amp;kušaji</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trener</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Po&amp;moć</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Jezik</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Riječ dana · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Zagonetke dana</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Vježba</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Riječ {round} od {size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Cijeli popisi</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Runda {round}</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>Pogađa {guesser}</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dva igrača</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>Od prijatelja</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Zagonetke od prijatelja</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Pomoćnik</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>Ne ide ti u drugom Wordleu? Ovdje upiši svoj prvi pokušaj i pritisni Enter.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>Rješenje je novo, ali odgovara istim bojama. Nastavi odavde.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Zadaće</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>Lekcija · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcije</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>Treninzi s trenerom</translation>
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
        <translation>%1 i %2</translation>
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
        <translation>Pobjeđuješ: trener nije riješio sve ploče</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Neriješeno: ni trener nije riješio sve ploče</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>Pobjeđuje trener: riješio je sve ploče u %n pokušaju</numerusform>
            <numerusform>Pobjeđuje trener: riješio je sve ploče u %n pokušaja</numerusform>
            <numerusform>Pobjeđuje trener: riješio je sve ploče u %n pokušaja</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>Pobjeđuje trener: pogodio je riječ u %n pokušaju</numerusform>
            <numerusform>Pobjeđuje trener: pogodio je riječ u %n pokušaja</numerusform>
            <numerusform>Pobjeđuje trener: pogodio je riječ u %n pokušaja</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Neriješeno: ni trener nije pogodio</translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Pobjeđuješ: trener nije pogodio riječ</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Neriješeno: i trener je pogodio u %n pokušaju</numerusform>
            <numerusform>Neriješeno: i trener je pogodio u %n pokušaja</numerusform>
            <numerusform>Neriješeno: i trener je pogodio u %n pokušaja</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Pobjeđuješ: ti imaš %n pokušaj, a trener %1</numerusform>
            <numerusform>Pobjeđuješ: ti imaš %n pokušaja, a trener %1</numerusform>
            <numerusform>Pobjeđuješ: ti imaš %n pokušaja, a trener %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>Pobjeđuje trener: on ima %n pokušaj, a ti %1</numerusform>
            <numerusform>Pobjeđuje trener: on ima %n pokušaja, a ti %1</numerusform>
            <numerusform>Pobjeđuje trener: on ima %n pokušaja, a ti %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Nema se što ocijeniti</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Dobro odigrano</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>Sretan pogodak</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>Zamka %1</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Izostavi siva slova</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Probaj novo mjesto</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Iskoristi ono što znaš</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>Ponovljena slova ostavi za poslije</translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Najprije česta slova</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Najprije suzi izbor</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Igraj na pobjedu</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Odaberi vjerojatniju riječ</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Provjeravaj korisnija slova</translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Odigraj riječ koju znaš</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>Ovaj put nijedan tvoj izbor nije utjecao na ishod. Trener ocjenjuje samo pokušaje bez pomoći, dok odgovara više od jedne riječi.</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Odigrano je uz pomoć, pa se ne ocjenjuje.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>I trener bi tako odigrao.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Razuman pokušaj, ali ta riječ nije među rješenjima ove igre.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>Dobar izbor.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Ta riječ nije mogla biti rješenje, ali je mnogo otkrila.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation>Pogođena je jedina preostala riječ.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>Od %Ln riječi odabrana je prava.</numerusform>
            <numerusform>Od %Ln riječi odabrana je prava.</numerusform>
            <numerusform>Od %Ln riječi odabrana je prava.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>I dalje ostaje %Ln riječ.</numerusform>
            <numerusform>I dalje ostaju %Ln riječi.</numerusform>
            <numerusform>I dalje ostaje %Ln riječi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>Ostala je %Ln riječ.</numerusform>
            <numerusform>Ostale su %Ln riječi.</numerusform>
            <numerusform>Ostalo je %Ln riječi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>Pokušaj %1 isplatio se: ostala je %Ln riječ, a moglo ih je biti čak %L2.</numerusform>
            <numerusform>Pokušaj %1 isplatio se: ostale su %Ln riječi, a moglo ih je biti čak %L2.</numerusform>
            <numerusform>Pokušaj %1 isplatio se: ostalo je %Ln riječi, a moglo ih je biti čak %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>Izgledi za riječ %1 bili su samo 1 od %L2, a ipak je bila prava.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>Pokušaj %1 provjerio je samo jednu od sličnih riječi oblika %2.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>Pokušaj %1 ograničio te na slične riječi oblika %2.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>Riječ %1 sadrži slovo %2, koje je već bilo sivo.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>U riječi %1 slovo %2 opet je na već isključenom mjestu.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>U riječi %1 nedostaje već pronađeno slovo %2.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>U riječi %1 slovo %2 pomaknuto je s mjesta na kojem je bilo zeleno.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>U riječi %1 ponavlja se slovo %2, pa je provjereno manje slova.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Riječ %1 provjerila je slovo %2, kojeg nije bilo ni u jednoj od %Ln preostale riječi.</numerusform>
            <numerusform>Riječ %1 provjerila je slovo %2, kojeg nije bilo ni u jednoj od %Ln preostale riječi.</numerusform>
            <numerusform>Riječ %1 provjerila je slovo %2, kojeg nije bilo ni u jednoj od %Ln preostalih riječi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Riječ %1 provjerila je slovo %2, koje je bilo u samo %L3 od %Ln preostale riječi.</numerusform>
            <numerusform>Riječ %1 provjerila je slovo %2, koje je bilo u samo %L3 od %Ln preostale riječi.</numerusform>
            <numerusform>Riječ %1 provjerila je slovo %2, koje je bilo u samo %L3 od %Ln preostalih riječi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Pokušaj %1 imao je slabe izglede: još je bila moguća %Ln riječ.</numerusform>
            <numerusform>Pokušaj %1 imao je slabe izglede: još su bile moguće %Ln riječi.</numerusform>
            <numerusform>Pokušaj %1 imao je slabe izglede: još je bilo moguće %Ln riječi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>Riječ %1 nije odgovarala bojama, pa nije mogla biti rješenje.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>Riječ %1 odgovarala je bojama, ali u ovoj igri nikad nije rješenje.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>Riječ %1 odjednom bi provjerila %2.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>Preostajala je samo riječ %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>%1 je jedna od %Ln riječi koje su mogle biti rješenje.</numerusform>
            <numerusform>%1 je jedna od %Ln riječi koje su mogle biti rješenje.</numerusform>
            <numerusform>%1 je jedna od %Ln riječi koje su mogle biti rješenje.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Rizik je bio razuman, ali bolje je bilo najprije odigrati %1 i provjeriti %2.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>Bolje je bilo najprije odigrati %1 i provjeriti %2.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>Riječ %1 u prosjeku brže vodi do rješenja.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>Riječ %1 provjerila bi slovo %2, koje je bilo u njih %L3.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>Riječ %1 odjednom bi provjerila %2 i otkrila ti rješenje.</translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>Riječ %1 donijela bi pobjedu ili otkrila rješenje.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>Riječ %1 sigurno bi ti otkrila rješenje.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>Pokušaj %1 ostavio bi najviše %Ln riječ umjesto %L2.</numerusform>
            <numerusform>Pokušaj %1 ostavio bi najviše %Ln riječi umjesto %L2.</numerusform>
            <numerusform>Pokušaj %1 ostavio bi najviše %Ln riječi umjesto %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>Ovaj je put uspjelo, ali riječ %1 obično otkriva više jer provjerava %2.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>Riječ %1 obično otkriva više jer provjerava %2.</translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>Posrećilo ti se! Ipak, obično se isplati riječ koja isključuje najviše drugih.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Kad moraš zadržati zelena slova, provjeri ona koja bi mogla popuniti zadnju prazninu prije nego što potvrdiš ostala.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Kad su riječi slične, potroši pokušaj na riječ kojom ćeš provjeriti više mogućih slova odjednom.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Pogledaj tipkovnicu prije nego što pritisneš Enter: sivo slovo neće ti reći ništa novo.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>Slovo na krivom mjestu pripada drugamo, pa ga u svakom pokušaju premjesti.</translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Prije nego što zaigraš na pobjedu, provjeri ima li tvoja riječ sva pronađena slova.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Ili zadrži pronađena slova ili cijeli pokušaj potroši na nova.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Dok odgovara mnogo riječi, više ćeš saznati ako su sva slova različita.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Dok odgovara mnogo riječi, provjeravaj slova koja su u njima česta, a rijetka ostavi za poslije.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>I riječ koja ne može biti rješenje vrijedi odigrati ako isključuje više mogućnosti.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>U zadnjem pokušaju uvijek odigraj riječ koja odgovara svim bojama.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>Kad ostane samo riječ ili dvije, prestani provjeravati slova i odigraj jednu od njih.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>Kad ostane samo nekoliko riječi, najprije potraži onu koja odgovara i usput provjerava ostale.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Kad igraš na pobjedu, odaberi svakodnevnu riječ u osnovnom obliku.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Počni riječju s čestim suglasnicima i samoglasnicima.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Smisli nekoliko riječi koje još odgovaraju i odigraj slova po kojima se razlikuju.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>Riječ %1 bila je dobar izbor, jedna od %Ln moguće. Kad riječ može biti rješenje, a usput provjerava ostale, odigraj je.</numerusform>
            <numerusform>Riječ %1 bila je dobar izbor, jedna od %Ln moguće. Kad riječ može biti rješenje, a usput provjerava ostale, odigraj je.</numerusform>
            <numerusform>Riječ %1 bila je dobar izbor, jedna od %Ln mogućih. Kad riječ može biti rješenje, a usput provjerava ostale, odigraj je.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>Pokušaj %1 provjerio je %2 i smanjio broj riječi: %L4 umjesto %L3.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>Trener nema zamjerki.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>Trenerov je izbor u prosjeku tek malo bolji.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>Ono što je uslijedilo bio je peh, a ne loša igra.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>I dalje biraj riječi koje odgovaraju bojama i sadrže česta slova.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Samo tako: riječ koja ne može biti rješenje često je najkraći put do njega.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>još %Ln</numerusform>
            <numerusform>još %Ln</numerusform>
            <numerusform>još %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>Prije pokušaja %1 odgovarala je %Ln slična riječ: %2.</numerusform>
            <numerusform>Prije pokušaja %1 odgovarale su %Ln slične riječi: %2.</numerusform>
            <numerusform>Prije pokušaja %1 odgovaralo je %Ln sličnih riječi: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>Nisu sve među rješenjima ove igre, ali to se nije moglo znati.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 ovdje obično ostavlja %Ln riječ, a %2 oko %L3.</numerusform>
            <numerusform>%1 ovdje obično ostavlja %Ln riječi, a %2 oko %L3.</numerusform>
            <numerusform>%1 ovdje obično ostavlja %Ln riječi, a %2 oko %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>Pokušaj %1 nije pomogao suziti izbor od %Ln riječi.</numerusform>
            <numerusform>Pokušaj %1 nije pomogao suziti izbor od %Ln riječi.</numerusform>
            <numerusform>Pokušaj %1 nije pomogao suziti izbor od %Ln riječi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>Nakon pokušaja %1 mogao ti je ostati izbor između %Ln riječi.</numerusform>
            <numerusform>Nakon pokušaja %1 mogao ti je ostati izbor između %Ln riječi.</numerusform>
            <numerusform>Nakon pokušaja %1 mogao ti je ostati izbor između %Ln riječi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>Pokušaj %1 nije bio najbolja provjera preostalih riječi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>Riječ %1 riješila je ploču %2, gdje je bila jedna od %Ln moguće. Najbolji je pokušaj onaj koji može riješiti jednu ploču i provjeriti ostale.</numerusform>
            <numerusform>Riječ %1 riješila je ploču %2, gdje je bila jedna od %Ln moguće. Najbolji je pokušaj onaj koji može riješiti jednu ploču i provjeriti ostale.</numerusform>
            <numerusform>Riječ %1 riješila je ploču %2, gdje je bila jedna od %Ln mogućih. Najbolji je pokušaj onaj koji može riješiti jednu ploču i provjeriti ostale.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>Pokušaj %1 suzio je izbor na ploči %2: %L3 umjesto %Ln riječi.</numerusform>
            <numerusform>Pokušaj %1 suzio je izbor na ploči %2: %L3 umjesto %Ln riječi.</numerusform>
            <numerusform>Pokušaj %1 suzio je izbor na ploči %2: %L3 umjesto %Ln riječi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Ukupno isključeno na svim pločama: %L1 od %Ln riječi.</numerusform>
            <numerusform>Ukupno isključeno na svim pločama: %L1 od %Ln riječi.</numerusform>
            <numerusform>Ukupno isključeno na svim pločama: %L1 od %Ln riječi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>I dalje traži riječi koje pomažu na više ploča odjednom.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>Ploča %1 je riješena.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>Na svim pločama ostala je ukupno %Ln riječ.</numerusform>
            <numerusform>Na svim pločama ostale su ukupno %Ln riječi.</numerusform>
            <numerusform>Na svim pločama ostalo je ukupno %Ln riječi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>%1 je jedna od %Ln riječi koje su odgovarale ploči %2 i slučajno je bila prava.</numerusform>
            <numerusform>%1 je jedna od %Ln riječi koje su odgovarale ploči %2 i slučajno je bila prava.</numerusform>
            <numerusform>%1 je jedna od %Ln riječi koje su odgovarale ploči %2 i slučajno je bila prava.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>Prije pokušaja %1 ploča %2 imala je još samo jedno moguće rješenje: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>Riječ %1 sadrži slovo %2, koje je već bilo sivo na svim neriješenim pločama.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>Pokušaj %1 bio je kockanje na ploči %2, kojoj je odgovarala još %Ln riječ.</numerusform>
            <numerusform>Pokušaj %1 bio je kockanje na ploči %2, kojoj su odgovarale još %Ln riječi.</numerusform>
            <numerusform>Pokušaj %1 bio je kockanje na ploči %2, kojoj je odgovaralo još %Ln riječi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>Riječ %1 nije mogla riješiti nijednu ploču.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 na svim pločama obično ostavlja ukupno %Ln riječ, a %2 oko %L3.</numerusform>
            <numerusform>%1 na svim pločama obično ostavlja ukupno %Ln riječi, a %2 oko %L3.</numerusform>
            <numerusform>%1 na svim pločama obično ostavlja ukupno %Ln riječi, a %2 oko %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>Riječ %1 sigurno bi riješila ploču %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>%1 je jedna od samo %Ln preostale riječi na ploči %2.</numerusform>
            <numerusform>%1 je jedna od samo %Ln preostale riječi na ploči %2.</numerusform>
            <numerusform>%1 je jedna od samo %Ln preostalih riječi na ploči %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>Uz riječ %1 igra u prosjeku brže završava.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Odigraj riječ čim je saznaš. Ionako je moraš upisati, a usput otkrivaš boje na ostalim pločama.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Prije nego što riskiraš na jednoj ploči, potraži riječ koja nešto otkriva na svakoj.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Kad na ploči ostane nekoliko riječi, probaj jednu od njih: i pogrešna provjerava ostale ploče.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Prije pokušaja pogledaj sve ploče i odaberi slova koja pomažu na više njih.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Normal</source>
        <translation>Običan</translation>
    </message>
    <message>
        <source>Hard Mode</source>
        <translation>Teški način</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Stručnjak</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>Datoteku nije moguće spremiti: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Spremi tablicu</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV datoteke</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Spremljeno.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Spremi zadaću</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Zadaće</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>Naziv „%1” već je zauzet. Odaberi drugi.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Spremljeno. Pošalji „%1” učenicima.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiraj</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Kopirano. Zalijepi u poruku ili tablicu.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Spremi kao CSV…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Riječ:</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>Od 2 do 15 slova</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>&amp;Prikaži riječ</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>&amp;Trag:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Neobavezno</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>Po&amp;kušaji:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Igrač &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Ime (neobavezno)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Igrač &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Dopusti &amp;samo postojeće riječi</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>&amp;Zaslonska tipkovnica</translation>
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
        <translation>Na redu je %1.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>Sada %1 bira riječ, a %2 pogađa.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>Stanje dvoboja</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Neriješeno</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Pobjeđuje %1</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>Pobjeđuje %1 s manje pokušaja</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>Pogođeno: %L1 od %Ln riječi</numerusform>
            <numerusform>Pogođeno: %L1 od %Ln riječi</numerusform>
            <numerusform>Pogođeno: %L1 od %Ln riječi</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Nove: %L1. Uče se: %L2. Naučene: %L3.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Promašeno</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nedovršeno</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n pokušaj</numerusform>
            <numerusform>%n pokušaja</numerusform>
            <numerusform>%n pokušaja</numerusform>
        </translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>%1,
uz pomoć</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Igrač</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Riječ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Rezultat</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Značenje</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Pogođeno</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Pokušaji</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Savjeti</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>da</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ne</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Postavke</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Igra</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>Po&amp;kušaji:</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>P&amp;loče:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>&amp;Duljina riječi:</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Način:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>Ši&amp;fra igre:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>Neobavezno, 4 znamenke</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Prijatelji koji upišu istu šifru dobivaju iste riječi.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Dopusti &amp;samo postojeće riječi</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Uz ovaj popis dopusti &amp;riječi iz rječnika</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>&amp;Pomoć</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>&amp;Odmah prikaži značenje</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>Otkrij prvo s&amp;lovo</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>&amp;Samo najčešće riječi</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>Ove opcije vrijede za vježbu na jednoj ploči. Za takve se igre vodi zasebna statistika.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>&amp;Riječi u lekciji:</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>I&amp;zgled</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>Visoki &amp;kontrast</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>&amp;Simboli na poljima</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>&amp;Animacije</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>&amp;Legenda boja</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>Prikaži poznata slova u &amp;novom retku</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>&amp;Jezik</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Riječi:</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>&amp;Sučelje:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>&amp;Tipkovnica:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Ploča %1: riješena u %n pokušaju.</numerusform>
            <numerusform>Ploča %1: riješena u %n pokušaja.</numerusform>
            <numerusform>Ploča %1: riješena u %n pokušaja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>Ploča %1: nije riješena.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Redak %1: %2.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Kopiraj ovu poruku, otvori igru %1 na računalu i odaberi Uredi &gt; Zalijepi.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>Možeš li pogoditi moje riječi?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>Možeš li pogoditi moju riječ?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>&amp;Odigrano:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>% po&amp;bjeda:</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>Trenutačni &amp;niz:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>Na&amp;jbolji niz:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Pobjede po broju pokušaja (neobavezno)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Spremi</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>U&amp;kloni</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Datoteka ne postoji. Možda je premještena ili preimenovana.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>Datoteku nije moguće pročitati. Provjeri imaš li joj pravo pristupa i zatvori je u drugim programima.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Ovo je mapa. Odaberi datoteku u njoj.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>Ovo je cjevovod ili uređaj. Najprije spremi riječi u datoteku.</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>Popis je prevelik za igru ili za slobodnu memoriju. Datoteka smije imati 256 MiB, a radna knjiga oko 100.000 redaka. Podijeli ga.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>Popis je prazan. Napiši po jednu riječ u svaki redak.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Nema riječi za igru. Riječ ima od 2 do 15 slova i ništa drugo. Napiši po jednu u svaki redak.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>Riječi su spojene, bez razdjelnika. Stavi svaku u zaseban redak.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Jedan je redak predug: ima više od 65.536 bajtova bez razdjelnika. Stavi svaku riječ u zaseban redak.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>JSON je oštećen, nepotpun ili ugniježđen dublje od 64 razine. Spremi ga kao niz riječi, npr. [&quot;karta&quot;, &quot;sunce&quot;].</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Ova je radna knjiga oštećena, ima lozinku ili je u drugom formatu. Spremi je kao .xlsx, .ods ili CSV ili zalijepi njezine ćelije u igru.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>Ovo je slika. Upiši riječi u tekstnu datoteku, po jednu u svaki redak.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>Ovo nije tekstna datoteka. Ako je arhiva, raspakiraj je; inače spremi riječi kao običan tekst ili CSV.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Učitavanje je prekinuto.</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>Kodiranje teksta nije poznato. Odaberi ga ili spremi datoteku kao UTF-8.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>U radnoj knjizi nema tog lista. Odaberi drugi.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Ponavlja se</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>Nisu samo slova</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Prekratko</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Predugo</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komentar</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Naslov ili zaglavlje</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Nije samostalna riječ</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Odlomci</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablice</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Ovaj je dokument oštećen, ima lozinku ili je u drugom formatu. Spremi ga kao .docx, .odt ili običan tekst ili zalijepi njegove riječi u igru.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Skriveni redak</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Izostavljeno po tvom izboru</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>O programu</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>Wordle je zaštitni znak tvrtke The New York Times. Ova igra nije povezana s njom.</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>Prijevode, mnoga značenja i izbor rješenja izradila je umjetna inteligencija.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Izrađeno s pomoću Qt-a %1, pod licencijom GNU LGPL, verzija 3.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>Izvorni kod dostupan je na istom mjestu kao i ova igra.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>Izvorni kod: %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencije</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Tekst licencije</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Arhiva</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Prethodni mjesec</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Sljedeći mjesec</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>još nije otvorena</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Prošle zagonetke ulaze u statistiku, ali ne i u niz.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Jučerašnja je započeta na vrijeme, pa još može ući u niz.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>nije igrana</translation>
    </message>
    <message>
        <source>started</source>
        <translation>u tijeku</translation>
    </message>
    <message>
        <source>won</source>
        <translation>pobjeda</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>poraz</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2.</translation>
    </message>
</context>
<context>
    <name>wordle::AssignmentPage</name>
    <message>
        <source>Set as Homework</source>
        <translation>Izradi zadaću</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Naslov</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Preskočeno: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Možeš zadati samo %Ln riječ s početka popisa.</numerusform>
            <numerusform>Možeš zadati samo %Ln riječi s početka popisa.</numerusform>
            <numerusform>Možeš zadati samo %Ln riječi s početka popisa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>%Ln riječ nema upisano značenje.</numerusform>
            <numerusform>%Ln riječi nemaju upisano značenje.</numerusform>
            <numerusform>%Ln riječi nema upisano značenje.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>Zadaća mora imati naslov i barem jednu riječ.</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Ploča</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Pomicanje ploča</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>prazno</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>praznina</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>Ploča %1, redak %2, slovo %3: %4</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>Redak %1, slovo %2: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Rezultati razreda</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln učenik</numerusform>
            <numerusform>%Ln učenika</numerusform>
            <numerusform>%Ln učenika</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>Pogledaj %Ln napomenu ispod tablice.</numerusform>
            <numerusform>Pogledaj %Ln napomene ispod tablice.</numerusform>
            <numerusform>Pogledaj %Ln napomena ispod tablice.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Riječi po učenicima</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>Izradi zadaću od najtežih riječi…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>%1 – rezultati</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, najteže riječi</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Kopiraj rezultat</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Podijeli</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Kopiraj rezultat s &amp;brojem preostalih riječi</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Kopiraj rezultat kao &amp;tekst</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Kopiraj ovu zagonetku za &amp;prijatelja</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>Pošalji &amp;zagonetku prijatelju…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Zalijepi</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Kopirano. Zalijepi u poruku.</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>To je previše teksta za lijepljenje. Spremi ga u datoteku, pa je otvori.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>Nema teksta za lijepljenje.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>U tom rezultatu nema koda zagonetke, pa se nema što igrati.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Najprije započni novu igru.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Ta je riječ preduga za ovu ploču.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Zalijepljeni popis</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>Popis nije moguće spremiti. Možda je disk pun ili je mapa igre nedostupna.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>Želiš li igrati sa zalijepljenim riječima?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Igraj</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Savjet</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>Prikaži &amp;značenje</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>&amp;Potraži riječ</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analiza</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>Po&amp;moćnik</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analiziram…</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Igraj dalje</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>Čini se da je ovo zagonetka dana. U rezultatu će pisati da je igrana uz pomoć.</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>U rezultatu će pisati da je igra odigrana uz pomoć.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>Odustaješ? Ovu zagonetku nećeš moći igrati ponovno.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Odustani</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Prikaži savjet</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Prikaži rješenje</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Predloži riječ</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Prikaži riječi</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>Prekini</translation>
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
        <translation>Više</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nova igra</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>Zagonetka &amp;dana</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Vježba</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>&amp;Arhiva</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>Dva i&amp;grača…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>Odigraj &amp;cijeli popis</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>&amp;Odustani</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>Završi dvo&amp;boj</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>&amp;Sažetak</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>Počni &amp;ispočetka</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Klasično (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>&amp;Lako (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;Teško (4)</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n ploča</numerusform>
            <numerusform>%n ploče</numerusform>
            <numerusform>%n ploča</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>T&amp;eški način</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Igra se nastavlja.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>Nedovršena igra spremljena je u povijest.</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Vrati se na nju</translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>Na popisu je premalo riječi iste duljine za %n ploču.</numerusform>
            <numerusform>Na popisu je premalo riječi iste duljine za %n ploče.</numerusform>
            <numerusform>Na popisu je premalo riječi iste duljine za %n ploča.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Sljedeća riječ</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Sljedeća runda</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Igraj ponovno</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Teški način: svako pronađeno slovo moraš upotrijebiti u sljedećim pokušajima.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Ovo vrijedi od sljedeće igre.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Riješi jučerašnju zagonetku da zadržiš niz.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Odustajanje</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Poraz</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Pobjeda, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Nedovršeno, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, uz pomoć</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Tvoje odgovore trenutačno nije moguće pročitati. Pokušaj ponovno kad povijest opet bude dostupna.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Predaj zadaću</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Odaberi mapu</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Spremi u: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Upiši ime i prezime da učitelj zna čija je ovo zadaća.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>Spremljeno kao „%1” u mapu %2. Sada tu datoteku pošalji učitelju.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>Odigrano: %1 od %n riječi. Učitelj će vidjeti samo prvi rezultat za svaku riječ, bez ponavljanja.</numerusform>
            <numerusform>Odigrano: %1 od %n riječi. Učitelj će vidjeti samo prvi rezultat za svaku riječ, bez ponavljanja.</numerusform>
            <numerusform>Odigrano: %1 od %n riječi. Učitelj će vidjeti samo prvi rezultat za svaku riječ, bez ponavljanja.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>Odaberi što ćeš igrati</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>Stat&amp;istics</source>
        <translation>S&amp;tatistika</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>Povi&amp;jest</translation>
    </message>
    <message>
        <source>&amp;Export History…</source>
        <translation>&amp;Izvezi povijest…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>&amp;Uvezi povijest…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>Iz&amp;briši povijest…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Izbriši povijest</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>Želiš li izbrisati sve igre, statistiku i zalijepljene popise? To se ne može poništiti.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Izbriši sve</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>Započni no&amp;vu povijest…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Ako je povijest na disku koji nije spojen, spoji ga i igre će se spremiti na njega.

Ako je izbrisana namjerno, možeš započeti novu.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Započni novu povijest</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Iz&amp;laz</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Kopiranje povijesti…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>Čeka se pristup povijesti…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Ova je igra odigrana i s drukčijim pokušajima, pa su sačuvane obje verzije.</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Uvezi povijest</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>Datoteke povijesti</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Izvezi povijest</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>Povijest se još kopira. Pokušaj ponovno kad to završi.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>Povijest je izbrisana.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Igre su izbrisane, ali ove datoteke nije bilo moguće izbrisati: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Ako sada izađeš, izgubit ćeš zadnje poteze u %Ln igri. Možeš ih izvesti u datoteku i poslije je uvesti.</numerusform>
            <numerusform>Ako sada izađeš, izgubit ćeš zadnje poteze u %Ln igre. Možeš ih izvesti u datoteku i poslije je uvesti.</numerusform>
            <numerusform>Ako sada izađeš, izgubit ćeš zadnje poteze u %Ln igara. Možeš ih izvesti u datoteku i poslije je uvesti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Nespremljene igre</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Ipak izađi</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>Iz&amp;vezi i izađi…</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>Povijest opet radi.</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Povijest</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Igre</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Pronađi riječ</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Vrsta igre</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Sve igre</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Rezultat</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Svi rezultati</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Pobjede</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Porazi</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nedovršene</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Ovdje će se pojaviti tvoje igre.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln igra</numerusform>
            <numerusform>%Ln igre</numerusform>
            <numerusform>%Ln igara</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 od %Ln igre</numerusform>
            <numerusform>%L1 od %Ln igre</numerusform>
            <numerusform>%L1 od %Ln igara</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otvori</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Nastavi</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Sažetak</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Kako igrati</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Pogodi riječ u šest pokušaja</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Upiši riječ i pritisni Enter. Boje polja pokazat će koliko si blizu.</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>Slovo %1 nalazi se u riječi i na pravom je mjestu.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>Slovo %1 nalazi se u riječi, ali na drugom mjestu.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>Slova %1 nema u riječi.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Rješenje je %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Dobro je znati</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>Slova se u riječi mogu ponavljati. Ako upišeš dva ista, a u rješenju je samo jedno, drugo će biti sivo.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Razmaknicom ostavljaš prazno polje za poslije, a tipkom Esc brišeš redak.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>Za savjet klikni žarulju. Klikom na naslov biraš druge igre, jezike i vlastite popise riječi.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>Nova zagonetka dana stiže u ponoć. Riječ nije ista kao u New York Timesu.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n ploča</numerusform>
            <numerusform>%n ploče</numerusform>
            <numerusform>%n ploča</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n pokušaj</numerusform>
            <numerusform>%n pokušaja</numerusform>
            <numerusform>%n pokušaja</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Svaka se riječ upisuje na sve ploče. Klikni ploču ili pritisni F6 da vidiš njezine boje na tipkama.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Legenda boja</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>&amp;Otvori popis riječi…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>&amp;Detalji popisa…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Učitavanje popisa riječi…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Otvori popis riječi</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>Riječi iz te datoteke nisu dopuštene kao pokušaji.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>Popis se promijenio.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>Učitana je %Ln riječ.</numerusform>
            <numerusform>Učitane su %Ln riječi.</numerusform>
            <numerusform>Učitano je %Ln riječi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>Preskočena je %Ln stavka.</numerusform>
            <numerusform>Preskočene su %Ln stavke.</numerusform>
            <numerusform>Preskočeno je %Ln stavki.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Učitano kao %1.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>Igra ne poznaje jezik „%1”, pa su dijakritički znakovi važni.</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Jezik: %1.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Odigraj cijeli popis</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>Imena i kratica: %Ln.</numerusform>
            <numerusform>Imena i kratica: %Ln.</numerusform>
            <numerusform>Imena i kratica: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Izostavi imena</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Detalji…</translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>Umjesto toga igraš s ugrađenim riječima.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>I dalje igraš sa starim riječima tog popisa.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Dok popis opet ne bude dostupan, dopuštena je svaka riječ.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>Popis „%1” nedostaje ili sada ima druge riječi, pa ga ne možeš nastaviti.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>Izraze možeš uključiti u detaljima popisa.</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Popisi riječi</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Sve datoteke</translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation>Nema (jedna riječ po retku)</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Zarez</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Točka sa zarezom</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Okomita crta</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Razmak</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Crtica, dvotočka ili =</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Redni brojevi: 1. jedan 2. dva</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Primijeni</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Dodatni rječnik</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Učitavanje popisa riječi…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln riječ.</numerusform>
            <numerusform>%Ln riječi.</numerusform>
            <numerusform>%Ln riječi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>Prihvaća se još %Ln riječ.</numerusform>
            <numerusform>Prihvaćaju se još %Ln riječi.</numerusform>
            <numerusform>Prihvaća se još %Ln riječi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Sve ćelije</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nema</translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>&amp;Nikad ne biraj imena ni kratice (%L1)</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Odaberi…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Riječ</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Izvorni zapis</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Značenje</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Primjeri riječi</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Riječi</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Redak</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Razlog</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Stavka</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Odaberi: %1</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>Iz&amp;vor:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;List:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Preskočeno (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>Preskočeno je mnogo stavki.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Riječ i učestalost (kuća 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>Uključi &amp;izraze, pisane spojeno (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Potraži riječ</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Riječ</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Upiši riječ</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Provjeri prihvaća li igra neku riječ i što ona znači.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>Riječ „%1” postoji u rječniku.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Odigraj je ili završi igru da vidiš njezino značenje.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>Riječi „%1” nema u rječniku.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>U njemu su riječi od 4 do 8 slova.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Pritisni Tab za: %1</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Klikni polja da ih obojiš ili upiši 1 (nije u riječi), 2 (krivo mjesto) ili 3 (na mjestu). Zatim pritisni Enter za savjet.</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>Trag: %1</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Svaka se riječ upisuje na sve ploče. Klikni ploču ili pritisni F6 da vidiš njezine boje na tipkama.</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>Upiši bilo koju riječ od %n slova i pritisni Enter.</numerusform>
            <numerusform>Upiši bilo koju riječ od %n slova i pritisni Enter.</numerusform>
            <numerusform>Upiši bilo koju riječ od %n slova i pritisni Enter.</numerusform>
        </translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Počinje slovom %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>Na %1. mjestu je %2.</translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>Ta je riječ već odigrana.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>praznina</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>Izbrisano: %1</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Redak je izbrisan</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Dopusti riječi iz rječnika</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Dopusti svaku riječ</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Sada upiši boje.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Sve ploče.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Značenje: %1</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Upiši samo riječ, bez člana.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Natrag</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zatvori</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>%Ln riječ</numerusform>
            <numerusform>%Ln riječi</numerusform>
            <numerusform>%Ln riječi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln riječ</numerusform>
            <numerusform>%Ln riječi</numerusform>
            <numerusform>%Ln riječi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 od %Ln riječi</numerusform>
            <numerusform>%L1 od %Ln riječi</numerusform>
            <numerusform>%L1 od %Ln riječi</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Pokušaj %1 od %2</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Igra je završena.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Upiši riječ i pritisni Enter.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>Strelicama se krećeš po poljima.</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>Tipkom F6 prelaziš s ploče na ploču.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Nove</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>Uče se</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Naučene</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Pogođeno</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Promašeno</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Preostalo</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Odigrano</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Pobjede</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Niz</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>pobjede u %n pokušaju: %L1</numerusform>
            <numerusform>pobjede u %n pokušaja: %L1</numerusform>
            <numerusform>pobjede u %n pokušaja: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Trener je uspio u %n pokušaju</numerusform>
            <numerusform>Trener je uspio u %n pokušaja</numerusform>
            <numerusform>Trener je uspio u %n pokušaja</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>Trener nije pogodio</translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>Čeka te zagonetka dana.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Riješi jučerašnju zagonetku da zadržiš niz.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Sljedeća zagonetka za %1 h %2 min</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Sljedeća zagonetka za %1 min</translation>
    </message>
</context>
<context>
    <name>wordle::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>The game never picks some of these words itself, so the coach counted them in specially.</source>
        <translation>Neke od ovih riječi igra sama nikad ne bira, pa ih je trener posebno uračunao.</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>Ovu riječ igra sama nikad ne bira, pa ju je trener posebno uračunao.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Ti, na ploči %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ti</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trener</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Pokušaj %1: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>Moguće prije %1. pokušaja</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Pokušaj ponovno odavde</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Vještina %1, sreća %2</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Vještina</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sreća</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Trener, na ploči %1</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>%1. pokušaj, ploča %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Dotad moguće riječi</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Izradi &amp;zadaću…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>&amp;Predaj zadaću…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>Današnja je lekcija gotova.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>Još jedna lekcija</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>Do %1 nema ništa za učenje.</translation>
    </message>
    <message>
        <source>Learn This List</source>
        <translation>Uči ove riječi</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>Dva igrača · Runda %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Pošalji zagonetku</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Počni</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Kopiraj zagonetku</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1 bira riječ, a %2 će je pogađati.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Odaberi riječ koju će prijatelj pogađati. Dobit ćeš poruku za slanje.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Upiši od 2 do 15 slova, bez razmaka i znamenki.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>Za takve riječi nema rječnika, pa će svaki pokušaj biti dopušten.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>Te riječi nema u rječniku, ali možeš je upotrijebiti.</translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message>
        <source>System</source>
        <translation>Prema sustavu</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Svijetla</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tamna</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatski</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Abecedno</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>Uz ovaj popis d&amp;opusti svaku riječ</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>Imaš %n pokušaj, a teški način ne vrijedi.</numerusform>
            <numerusform>Imaš %n pokušaja, a teški način ne vrijedi.</numerusform>
            <numerusform>Imaš %n pokušaja, a teški način ne vrijedi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Svaki pokušaj mora biti riječ koja bi mogla biti rješenje.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Svako pronađeno slovo moraš upotrijebiti u sljedećim pokušajima.</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>Ne moraš upotrijebiti pronađena slova.</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Započni novu igru</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>Šifra igre mora biti od 1000 do 9999.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Ovo vrijedi od sljedeće igre.</translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Skill and luck</source>
        <translation>Vještina i sreća</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>Trener analizira tvoje igre…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Prvo završi igru bez pomoći.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Vještina</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sreća</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Vještina %1, sreća %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>Na temelju zadnje %n igre bez pomoći.</numerusform>
            <numerusform>Na temelju zadnje %n igre bez pomoći.</numerusform>
            <numerusform>Na temelju zadnjih %n igara bez pomoći.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Obično počinješ riječju %1 i teško ćeš naći bolju.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Obično počinješ riječju %1. Riječ %2 uštedjela bi ti pokušaj otprilike jednom u %n igri.</numerusform>
            <numerusform>Obično počinješ riječju %1. Riječ %2 uštedjela bi ti pokušaj otprilike jednom u %n igre.</numerusform>
            <numerusform>Obično počinješ riječju %1. Riječ %2 uštedjela bi ti pokušaj otprilike jednom u %n igara.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>Vještina ti se ne mijenja.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>U zadnjim igrama (%1) tvoja je vještina porasla za %n bod.</numerusform>
            <numerusform>U zadnjim igrama (%1) tvoja je vještina porasla za %n boda.</numerusform>
            <numerusform>U zadnjim igrama (%1) tvoja je vještina porasla za %n bodova.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>U zadnjim igrama (%1) tvoja je vještina pala za %n bod.</numerusform>
            <numerusform>U zadnjim igrama (%1) tvoja je vještina pala za %n boda.</numerusform>
            <numerusform>U zadnjim igrama (%1) tvoja je vještina pala za %n bodova.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>meaning first</source>
        <translation>značenje odmah</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>prvo slovo</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>poznate riječi</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistika</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Igre koje se broje</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Duljina riječi</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Broj pokušaja</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Prenesi svoju statistiku i niz iz drugog Wordlea</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Zagonetke dana: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Vježba: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Sve duljine</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Bilo koji broj pokušaja</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n pokušaj</numerusform>
            <numerusform>%n pokušaja</numerusform>
            <numerusform>%n pokušaja</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Uredi uvezeni niz</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Uvezi moj niz</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Odigrano</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Pobjede</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Niz</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Najbolji niz</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, uključujući tvoju zadnju igru</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n pokušaj: %L1</numerusform>
            <numerusform>%n pokušaja: %L1</numerusform>
            <numerusform>%n pokušaja: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Porazi</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>Porazi: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>Raspodjela pokušaja</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>Prosječan broj pokušaja do pobjede: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Uključuje %Ln igru iz drugog Wordlea.</numerusform>
            <numerusform>Uključuje %Ln igre iz drugog Wordlea.</numerusform>
            <numerusform>Uključuje %Ln igara iz drugog Wordlea.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Igre od %1 do %2 pokušaja broje se zajedno.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Broje se samo zagonetke dana i vježbe.</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Sažetak</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Sažetak ponavljanja</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Novi dvoboj</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>još %Ln</numerusform>
            <numerusform>još %Ln</numerusform>
            <numerusform>još %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Riječi</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>%1 – sažetak</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>%1 – sažetak ponavljanja</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Ponovi promašene riječi</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Predaj zadaću…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>Cijeli tekst</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>Uvezi moj niz</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Upiši svoju statistiku iz drugog Wordlea da nastaviš niz u zagonetki dana (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Pobjede u %n pokušaju</numerusform>
            <numerusform>Pobjede u %n pokušaja</numerusform>
            <numerusform>Pobjede u %n pokušaja</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Upiši broj odigranih igara.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>Zbroj pobjeda je %L1, što je više od broja odigranih igara.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>Niz ne može biti dulji od broja pobjeda (%L1).</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Postavke…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Prema sustavu</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Svijetla</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Tamna</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>Visoki &amp;kontrast</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Simboli na poljima</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>S&amp;ljedeća ploča</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>&amp;Prethodna ploča</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Cijeli zaslon</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Kako igrati</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>&amp;Pročitaj ploču naglas</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>&amp;O programu %1</translation>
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
        <translation>Izbriši</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tipkovnica</translation>
    </message>
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%1 na ploči %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Moguće riječi</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Riječi</translation>
    </message>
</context>
</TS>
