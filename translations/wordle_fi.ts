<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>Ot&amp;sikko:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>&amp;Arvauksia:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>S&amp;ekoita sanat</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>Anna ensimmäinen &amp;kirjain</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>Salli vi&amp;hjeet kirjain kerrallaan</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Tehtävän sanat</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>Ta&amp;llenna tehtävä…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>Myös &amp;ilmaukset (välit poistetaan)</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n ruudukko</numerusform>
            <numerusform>%n ruudukkoa</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>%1 on kohdassa %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>Ruudukko %1 ratkesi!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>Ruudukko %1: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>Ei uusia kirjaimia missään ruudukossa.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>Mitään ei vielä tiedetä.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Ratkaistu: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>Ruudukko %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>Ruudukoita ratkaistu: %1/%n</numerusform>
            <numerusform>Ruudukoita ratkaistu: %1/%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Hyvin tehty! Kaikki ratkesivat %n arvauksella.</numerusform>
            <numerusform>Hyvin tehty! Kaikki ratkesivat %n arvauksella.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>Sanat olivat %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>”%1” jätettiin pois.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>”%1” jätettiin pois: se on tehtävä eikä tulos.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>”%1” jätettiin pois: se kuuluu toiseen tehtävään (”%2”).</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1 palautti tehtävän useammin kuin kerran. Uusin tulos jää voimaan.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Oppilas %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>Usean oppilaan nimi on %1. Heidät on numeroitu palautusjärjestyksessä.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>%1 ei ole vielä valmis. Sanoja tehty: %2/%3.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>ei löytynyt</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>kesken</translation>
    </message>
    <message>
        <source>right</source>
        <translation>oikein</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>oikein %1. arvauksella</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>vihjeitä: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>Piilotettuja sanoja, joita kukaan ei ole pelannut loppuun: %1.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Sana</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Heti</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Lopulta</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Väärin</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Virheet</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Heti oikein</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Palautettu</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1 teki tehtävästä eri version.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>%Ln mahdollinen sana jäljellä</numerusform>
            <numerusform>%Ln mahdollista sanaa jäljellä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>%Ln mahdollinen sana jäljellä ruudukossa %1</numerusform>
            <numerusform>%Ln mahdollista sanaa jäljellä ruudukossa %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (näkyvissä %L2)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>Mikään valmentajan tuntema sana ei sovi näihin väreihin.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Mikään niistä ei ole tavallinen ratkaisu.</translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>Ruudukon %1 voi jo ratkaista: vain yksi sana sopii.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>Ruudukot %1 voi jo ratkaista.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>Jokaisessa ratkaisemattomassa ruudukossa on vielä %Ln mahdollinen sana.</numerusform>
            <numerusform>Jokaisessa ratkaisemattomassa ruudukossa on vielä %Ln mahdollista sanaa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Ruudukko %1 on lähimpänä ratkaisua: jäljellä %Ln sana.</numerusform>
            <numerusform>Ruudukko %1 on lähimpänä ratkaisua: jäljellä %Ln sanaa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Ruudukot %1 ovat lähimpänä ratkaisua: kussakin %Ln sana.</numerusform>
            <numerusform>Ruudukot %1 ovat lähimpänä ratkaisua: kussakin %Ln sanaa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>Valmentajalla ei ole sanaa ehdotettavaksi.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>Kokeile sanaa %1: muita ei ole jäljellä.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Kokeile sanaa %1. Viimeisellä arvauksella jäljellä on %Ln sana.</numerusform>
            <numerusform>Kokeile sanaa %1. Viimeisellä arvauksella kaikki %Ln sanaa ovat yhtä todennäköisiä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>Kokeile sanaa %1. Jos se ei osu, pelaa jäljelle jäävä sana.</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>Testaa %2 sanalla %1.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Sitten tiedät sanan.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>Sanoja jää enintään %Ln.</numerusform>
            <numerusform>Sanoja jää enintään %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>%1 voi olla oikein.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>Voitto ei ole varma.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Arkisanat eivät ole yhtä varmoja.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>Kokeile sanaa %1: muita ei ole jäljellä ruudukossa %2.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>Pelaa %1. Ruudukoihin %2 sopivat samat sanat, joten yksi ratkeaa varmasti.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>Se voi ratkaista ruudukon %1, johon sopii %Ln sana.</numerusform>
            <numerusform>Se voi ratkaista ruudukon %1, johon sopii %Ln sanaa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Sitten tiedät kaikki sanat.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>Sanoja jää enintään %Ln per ruudukko.</numerusform>
            <numerusform>Sanoja jää enintään %Ln per ruudukko.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>Arvaukset eivät enää riitä kaikkien ruudukoiden ratkaisemiseen.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>Kaikki värit eivät voi olla oikein. Tarkista kirjain %1 arvauksessa %2.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>%1 eri paikassa</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>Valmentajalla ei ole tämän pituisia sanoja tällä kielellä.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>Valmentaja tarvitsee tämän pelin sanalistan, mutta sitä ei löydy.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>Listassa ei ole merkitystä tälle sanalle.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>Merkitys paljastaisi tämän sanan.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Ensimmäinen kirjain on %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>%1. kirjain on %2.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>Merkitys ruudukossa %1: %2</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Merkitys: %1</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Voit myös osua heti oikeaan.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>ei sanassa</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>oikein</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>väärä paikka</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Tuntematon</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Mikä tahansa pituus</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n kirjain</numerusform>
            <numerusform>%n kirjainta</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>d.M.yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Pelaaja %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date of this year: d is the day, MMM the month&apos;s short name.</extracomment>
        <translation>d.M.</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d.M.yyyy</translation>
    </message>
    <message>
        <source>Retry · %1</source>
        <extracomment>%1 is &quot;Word 2 of 5&quot;, in a second go at the words that were missed.</extracomment>
        <translation>Kertaus · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Koodi %1, peli %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Koodi %1</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Tutut sanat</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Kaikki arvaukset sallittu</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>Liian vähän kirjaimia.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Täytä ensin aukot.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>Sanaa ei ole sanakirjassa.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>Sanaa ei ole listassasi.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>Näissä sanoissa ei ole kirjainta %1. Tarkista näppäimistöasettelu.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>Ensimmäisen kirjaimen on oltava %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>%1. kirjaimen on oltava %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>%1. kirjain ei voi olla %2.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>Arvauksessa on oltava kirjain %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>Arvauksessa on oltava kirjain %1 ainakin kerran.</numerusform>
            <numerusform>Arvauksessa on oltava kirjain %1 ainakin %n kertaa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>Sanassa ei ole kirjainta %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>Kirjain %1 on sanassa vain kerran.</numerusform>
            <numerusform>Kirjain %1 on sanassa vain %n kertaa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>Ensi kerralla paremmin</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>Ensi arvauksella!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Loistavaa!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Erinomaista!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Hyvin tehty!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Hienoa!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>Viime hetkellä!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>Löytyihän se!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Sana oli %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Hyvin tehty! Ratkesi %n arvauksella.</numerusform>
            <numerusform>Hyvin tehty! Ratkesi %n arvauksella.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>%1 ei esiinny useammin</translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>%1 on kohdassa %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>Kirjain %1 on sanassa ainakin kerran.</numerusform>
            <numerusform>Kirjain %1 on sanassa ainakin %n kertaa.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>%1 on sanassa, mutta ei kohdassa %2.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Ei sanassa: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>%n arvaus jäljellä.</numerusform>
            <numerusform>%n arvausta jäljellä.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>Tekstissä on useita pulmakoodeja. Liitä yksi kerrallaan.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Pulmakoodi vaatii pelin uudemman version.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Pulmakoodi on vioittunut tai vajaa. Pyydä se uudelleen.</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>Liian monta kirjainta.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>Palauta tehtävä</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Nimesi:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Tallenna kansioon:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Toinen ohjelma on lukinnut sen.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Levy on täynnä.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Tiedosto tai sen kansio on kirjoitussuojattu.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>Sen kansioon ei saada yhteyttä, tai se on suojattu.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>Levykiintiö on täynnä, tai levy on irrotettu tai viallinen.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>Sen tiedosto puuttuu tai on tyhjennetty.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>Qt:n SQLite-ajuria ei ole asennettu.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>Se on vioittunut, eikä sitä voi vielä korjata.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>Se on peräisin pelin uudemmasta versiosta.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>Tämä versio ei tunne sen muotoa.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>Historiaasi ei voi lukea.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>Historiaasi ei voitu muuttaa.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>Historiaasi ei voi lukea, eivätkä pelit tallennu.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Pelit eivät tallennu historiaasi.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Historiasi oli vioittunut. Pelejä pelastettu: %L1. Menetetty: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>Historiasi oli vioittunut. Pelejä pelastettu: %L1. Muita saattaa puuttua.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>Vanha tiedosto on nyt %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>Tuotiin %Ln peli.</numerusform>
            <numerusform>Tuotiin %Ln peliä.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>Vietiin %Ln peli.</numerusform>
            <numerusform>Vietiin %Ln peliä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Tuo tiedosto myöhemmin uudelleen.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Mitään ei viety.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>Tiedostoa ei voi lukea. Mitään ei tuotu.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>Tiedostoa ei voi tallentaa. Levy voi olla täynnä tai kansio kirjoitussuojattu.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>Tiedosto on liian suuri ollakseen historia. Mitään ei tuotu.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>Tiedosto ei ole pelistä viety historia. Mitään ei tuotu.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>Tiedosto on vioittunut. Mitään ei tuotu.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>Tiedosto on peräisin pelin uudemmasta versiosta. Mitään ei tuotu.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>Tiedosto on tallennettu uudelleen Windows-1252-merkistöllä (ANSI) tai vastaavalla. Tallenna se UTF-8-muodossa ja tuo se sitten.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>Muisti ei riitä näin suurelle historialle.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>Tiedostossa voi olla pelejä, jotka puuttuvat historiastasi, joten sitä ei korvattu. Tuo se ensin tai vie toisella nimellä.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Tiedostoa ei ole. Se on ehkä siirretty tai nimetty uudelleen.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>Tiedostoa ei voi lukea. Tarkista, että sinulla on oikeus avata se.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>Tiedosto on liian suuri ollakseen tehtävä tai tulos.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>Tämä ei ole tehtävä eikä tulos. Jos se on sanalista, vaihda sen päätteeksi .txt.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>Tiedosto on vioittunut tai vajaa. Pyydä se uudelleen.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>Tiedosto vaatii pelin uudemman version.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Listan tiedot</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Esikatselu</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Sanat</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Ohitetut merkinnät</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Taulukko:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>Me&amp;rkistö:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>&amp;Erotin:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Sanat:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>&amp;Merkitykset:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>Ensimmäinen rivi on &amp;otsikkorivi</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Kieli:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>&amp;Lisäsanasto:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Poista</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ohitetut</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Valitse erotin tai kirjoita se, mikä on sanan ja merkityksen välissä</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>Merkistö valittiin automaattisesti. Jos kirjaimet näyttävät vääriltä, valitse toinen.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>Asiakirjassa on sekä taulukoita että kappaleita. Kummissa sanat ovat?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>Työkirjassa on useita taulukoita. Missä niistä sanat ovat?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>Erotin valittiin automaattisesti. Jos rivit jakautuvat väärin, valitse tai kirjoita toinen.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Jokainen solu tulkittiin sanaksi. Jos kyseessä on taulukko, valitse sarake.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>Ensimmäinen rivi, ”%1”, tulkittiin otsikkoriviksi.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>Ensimmäinen rivi, ”%1”, tulkittiin sanaksi eikä otsikkoriviksi.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>”%1” tulkittiin otsikoksi. Jos haluat sen mukaan peliin, valitse se Ohitetut-välilehdeltä.</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>”%1” saattaa olla otsikko. Jos on, poista sen valinta.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Tarkista, missä sarakkeissa sanat ja merkitykset ovat.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>Toinen sarake tulkittiin merkityksiksi. Jos haluat pelata molemmat sarakkeet, valitse ”Kaikki solut”.</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>Kieltä ei tunnistettu, joten esimerkiksi é ja e ovat eri kirjaimia.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>Kieli on luultavasti %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Sisältää välejä, numeroita tai välimerkkejä</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>Tiedostoa ”%1” ei voi käyttää.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tiedosto</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>Vii&amp;meisimmät listat</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Muokkaa</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Näytä</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Teema</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Peli</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>Ruu&amp;dukot</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation>Arvauks&amp;et</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Valmentaja</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ohje</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Ki&amp;eli</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Päivän pulma · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Päivän pulmat</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Harjoittelu</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Sana {round}/{size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Kokonaiset listat</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Kierros {round}</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>Vuorossa {guesser}</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Kaksinpeli</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>Ystävän pulma</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Ystävien pulmat</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Ratkoja</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>Jumissa toisessa Wordlessa? Kirjoita ensimmäinen arvauksesi tähän ja paina Enteriä.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Treeni</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>Ratkaisu on uusi, mutta se sopii samoihin väreihin. Jatka tästä.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Tehtävät</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>Oppitunti · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Oppitunnit</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>Valmentajan treenit</translation>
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
        <translation>%1 ja %2</translation>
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
        <translation>Voitit: valmentaja ei ratkaissut kaikkia ruudukoita</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Tasapeli: valmentajakaan ei ratkaissut kaikkia ruudukoita</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>Valmentaja voitti: se ratkaisi kaikki ruudukot %n arvauksella</numerusform>
            <numerusform>Valmentaja voitti: se ratkaisi kaikki ruudukot %n arvauksella</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>Valmentaja voitti: se löysi sanan %n arvauksella</numerusform>
            <numerusform>Valmentaja voitti: se löysi sanan %n arvauksella</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Tasapeli: valmentajakaan ei löytänyt sanaa</translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Voitit: valmentaja ei löytänyt sanaa</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Tasapeli: kumpikin tarvitsi %n arvauksen</numerusform>
            <numerusform>Tasapeli: kumpikin tarvitsi %n arvausta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Voitit: sinulla %n arvaus, valmentajalla %1</numerusform>
            <numerusform>Voitit: sinulla %n arvausta, valmentajalla %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>Valmentaja voitti: %n arvaus, sinulla %1</numerusform>
            <numerusform>Valmentaja voitti: %n arvausta, sinulla %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Ei arvioitavaa</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Hyvin pelattu</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>Onnekas arvaus</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>Ansa: %1</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Jätä harmaat kirjaimet pois</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Kokeile uutta paikkaa</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Käytä löytämiäsi kirjaimia</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>Säästä tuplakirjaimet myöhemmäksi</translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Yleiset kirjaimet ensin</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Karsi ensin vaihtoehtoja</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Yritä voittoa</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Valitse todennäköisempi sana</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Testaa hyödyllisempiä kirjaimia</translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Pelaa sana, jonka jo tiedät</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>Omat valintasi eivät tällä kertaa vaikuttaneet tulokseen. Valmentaja arvioi vain arvaukset, jotka teet ilman apua, kun sopivia sanoja on vielä useita.</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Sait apua, joten arvausta ei pisteytetä.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>Valmentaja olisi pelannut samoin.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Hyvä yritys, mutta sana ei kuulu tämän pelin ratkaisuihin.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>Hyvä valinta.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Sillä ei voinut voittaa, mutta se oli hyvä testi.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation>Löysit ainoan jäljellä olleen sanan.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>Valitsit oikean %Ln sanan joukosta.</numerusform>
            <numerusform>Valitsit oikean %Ln sanan joukosta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>Yhä %Ln sana jäljellä.</numerusform>
            <numerusform>Yhä %Ln sanaa jäljellä.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>%Ln sana jäljellä.</numerusform>
            <numerusform>%Ln sanaa jäljellä.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>%1 kannatti: jäljelle jäi %Ln sana, vaikka olisi voinut jäädä jopa %L2.</numerusform>
            <numerusform>%1 kannatti: jäljelle jäi %Ln sanaa, vaikka olisi voinut jäädä jopa %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>Sanan %1 osumatodennäköisyys oli vain 1/%L2, mutta se osui.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>%1 testasi vain yhden samankaltaisista sanoista, jotka sopivat malliin %2.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>Sanan %1 jälkeen jouduit arvailemaan samankaltaisia sanoja, jotka sopivat malliin %2.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>Sanassa %1 oli kirjain %2, joka oli jo harmaa.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>Sanassa %1 kirjain %2 oli taas paikassa, jonka olit jo sulkenut pois.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>Sanasta %1 puuttui kirjain %2, jonka olit jo löytänyt.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>%1 siirsi kirjaimen %2 pois paikasta, jossa se oli vihreä.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>Sanassa %1 toistui kirjain %2, joten se testasi vähemmän kirjaimia.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 testasi kirjaimen %2, jota ei ollut yhdessäkään jäljellä olleista %Ln sanasta.</numerusform>
            <numerusform>%1 testasi kirjaimen %2, jota ei ollut yhdessäkään jäljellä olleista %Ln sanasta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 testasi kirjaimen %2, joka oli jäljellä olleista %Ln sanasta vain %L3 sanassa.</numerusform>
            <numerusform>%1 testasi kirjaimen %2, joka oli jäljellä olleista %Ln sanasta vain %L3 sanassa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>%1 oli uhkapeliä, sillä jäljellä oli vielä %Ln sana.</numerusform>
            <numerusform>%1 oli uhkapeliä, sillä jäljellä oli vielä %Ln sanaa.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>%1 ei sopinut väreihin, joten sillä ei voinut voittaa.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>%1 sopi väreihin, mutta se ei ole koskaan tämän pelin ratkaisu.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>Sanalla %1 olisi tullut kerralla testattua %2.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>%1 oli ainoa jäljellä ollut sana.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>%1 oli yksi %Ln sanasta, joilla olisi voinut voittaa.</numerusform>
            <numerusform>%1 oli yksi %Ln sanasta, joilla olisi voinut voittaa.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Riski oli kohtuullinen, mutta ensin olisi kannattanut testata %2 sanalla %1.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>Ensin olisi kannattanut testata %2 sanalla %1.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>%1 vie ratkaisuun keskimäärin nopeammin.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>%1 olisi testannut kirjaimen %2, joka oli niistä %L3 sanassa.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>Sanalla %1 olisi tullut kerralla testattua %2, ja ratkaisu olisi selvinnyt.</translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>%1 olisi joko tuonut voiton tai paljastanut ratkaisun.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>%1 olisi varmasti paljastanut ratkaisun.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>%1 olisi jättänyt %L2 sanasta enintään %Ln.</numerusform>
            <numerusform>%1 olisi jättänyt %L2 sanasta enintään %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>Tällä kertaa onnistui, mutta %1 kertoo yleensä enemmän, koska sillä tulee testattua %2.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>%1 kertoo yleensä enemmän, koska sillä tulee testattua %2.</translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>Nyt kävi tuuri! Yleensä kannattaa valita sana, joka karsii eniten vaihtoehtoja.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Kun vihreät on pidettävä paikoillaan, testaa viimeiseen aukkoon sopivat kirjaimet ennen kuin lukitset muut.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Kun sanat ovat samankaltaisia, käytä yksi arvaus sanaan, joka testaa monta puuttuvaa kirjainta.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Vilkaise näppäimistöä ennen kuin painat Enteriä: harmaa kirjain ei kerro mitään uutta.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>Väärässä paikassa oleva kirjain kuuluu muualle, joten siirrä sitä joka arvauksella.</translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Ennen kuin yrität voittoa, tarkista, että sanassasi on kaikki löytämäsi kirjaimet.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Joko pidä löytämäsi kirjaimet tai käytä koko arvaus uusiin.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Kun sopivia sanoja on paljon, saat enemmän tietoa, jos mikään kirjain ei toistu.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Kun sopivia sanoja on paljon, testaa niille yhteisiä kirjaimia ja jätä harvinaiset myöhemmäksi.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>Sanaa, jolla ei voi voittaa, kannattaa kokeilla, jos se karsii enemmän muita.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>Pelaa viimeisellä arvauksella aina sana, joka sopii kaikkiin väreihin.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>Kun jäljellä on enää sana tai kaksi, lopeta kirjainten testaaminen ja pelaa yksi niistä.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>Kun sanoja on jäljellä vain muutama, etsi ensin sellaista, joka sopii ja testaa samalla muut.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Kun yrität voittoa, valitse perusmuotoinen arkisana.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Aloita sanalla, jossa on yleisiä kirjaimia, niin konsonantteja kuin vokaalejakin.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Mieti muutamaa sanaa, jotka vielä sopivat, ja testaa kirjaimet, jotka erottavat ne toisistaan.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>%1 oli yksi %Ln sopivasta sanasta ja hyvä valinta. Kun sana voi olla ratkaisu ja testaa samalla muut, pelaa se.</numerusform>
            <numerusform>%1 oli yksi %Ln sopivasta sanasta ja hyvä valinta. Kun sana voi olla ratkaisu ja testaa samalla muut, pelaa se.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>Sanalla %1 tuli testattua %2, ja vaihtoehdot vähenivät %L3 sanasta %L4 sanaan.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>Valmentajalla ei ole siitä huomautettavaa.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>Valmentajan valinta on keskimäärin vain hieman parempi.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>Loppu oli huonoa tuuria, ei huonoa peliä.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>Valitse jatkossakin sanoja, jotka sopivat väreihin ja sisältävät yleisiä kirjaimia.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Jatka samaan malliin: sana, jolla ei voi voittaa, on usein nopein tie voittosanaan.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>%Ln muu</numerusform>
            <numerusform>%Ln muuta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>Kun pelasit sanan %1, väreihin sopi %Ln samankaltainen sana: %2.</numerusform>
            <numerusform>Kun pelasit sanan %1, väreihin sopi %Ln samankaltaista sanaa: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>Kaikki eivät ole tämän pelin ratkaisuja, mutta sitä et voinut tietää.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 jättää tässä yleensä %Ln sanan; %2 jättäisi noin %L3.</numerusform>
            <numerusform>%1 jättää tässä yleensä %Ln sanaa; %2 jättäisi noin %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>%1 ei erottanut yhtäkään %Ln sanasta muista.</numerusform>
            <numerusform>%1 ei erottanut yhtäkään %Ln sanasta muista.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>Sanan %1 jälkeen olisit voinut joutua valitsemaan %Ln sanan väliltä.</numerusform>
            <numerusform>Sanan %1 jälkeen olisit voinut joutua valitsemaan %Ln sanan väliltä.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>%1 ei ollut paras testi jäljellä olleille sanoille.</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>%1 ratkaisi ruudukon %2, jossa se oli yksi %Ln sopivasta sanasta. Paras arvaus on sana, joka voi ratkaista yhden ruudukon ja testaa samalla muita.</numerusform>
            <numerusform>%1 ratkaisi ruudukon %2, jossa se oli yksi %Ln sopivasta sanasta. Paras arvaus on sana, joka voi ratkaista yhden ruudukon ja testaa samalla muita.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>%1 karsi ruudukon %2 vaihtoehdot %Ln sanasta %L3 sanaan.</numerusform>
            <numerusform>%1 karsi ruudukon %2 vaihtoehdot %Ln sanasta %L3 sanaan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Kaikkiaan ruudukoiden %Ln sanasta karsiutui %L1.</numerusform>
            <numerusform>Kaikkiaan ruudukoiden %Ln sanasta karsiutui %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>Etsi jatkossakin arvauksia, joista on apua monessa ruudukossa kerralla.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>Ruudukko %1 ratkesi.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>Ruudukoissa on jäljellä yhteensä %Ln sana.</numerusform>
            <numerusform>Ruudukoissa on jäljellä yhteensä %Ln sanaa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>%1 oli yksi %Ln sanasta, jotka sopivat ruudukkoon %2, ja se sattui olemaan oikea.</numerusform>
            <numerusform>%1 oli yksi %Ln sanasta, jotka sopivat ruudukkoon %2, ja se sattui olemaan oikea.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>Kun pelasit sanan %1, ruudukossa %2 oli jäljellä vain yksi ratkaisu: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>Sanassa %1 oli kirjain %2, joka oli jo harmaa kaikissa ratkaisemattomissa ruudukoissa.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>%1 oli uhkapeliä ruudukossa %2, johon sopi vielä %Ln sana.</numerusform>
            <numerusform>%1 oli uhkapeliä ruudukossa %2, johon sopi vielä %Ln sanaa.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>%1 ei voinut ratkaista yhtään ruudukkoa.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 jättää ruudukoihin yleensä yhteensä %Ln sanan; %2 jättäisi noin %L3.</numerusform>
            <numerusform>%1 jättää ruudukoihin yleensä yhteensä %Ln sanaa; %2 jättäisi noin %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>%1 olisi varmasti ratkaissut ruudukon %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>Ruudukossa %2 oli jäljellä vain %Ln sana: %1.</numerusform>
            <numerusform>Ruudukossa %2 oli jäljellä vain %Ln sanaa, ja %1 oli yksi niistä.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>%1 vie pelin loppuun keskimäärin nopeammin.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Pelaa sana heti, kun tiedät sen. Tarvitset sen joka tapauksessa, ja muiden ruudukoiden värit saat kaupan päälle.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Ennen kuin otat riskin yhdessä ruudukossa, etsi sanaa, joka kertoo jotakin kaikista.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Kun ruudukossa on jäljellä vain muutama sana, kokeile yhtä niistä: vääräkin testaa muita ruudukoita.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Katso kaikki ruudukot ennen arvausta ja valitse kirjaimia, joista on apua useassa.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Normal</source>
        <translation>Tavallinen</translation>
    </message>
    <message>
        <source>Hard Mode</source>
        <translation>Vaikea tila</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Mestari</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>Tiedostoa ei voi tallentaa: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Tallenna taulukko</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-tiedostot</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Tallennettu.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Tallenna tehtävä</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Tehtävät</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>”%1” on käytössä. Valitse toinen nimi.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Tallennettu. Lähetä tiedosto ”%1” oppilaillesi.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopioi</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Kopioitu. Liitä viestiin tai laskentataulukkoon.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Tallenna CSV…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Sana:</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>2–15 kirjainta</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>&amp;Näytä sana</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>&amp;Vinkki:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Valinnainen</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Arvauksia:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Pelaaja &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nimi (valinnainen)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Pelaaja &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Arvausten on oltava &amp;oikeita sanoja</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>Näyttönä&amp;ppäimistö</translation>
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
        <translation>Sinun vuorosi, %1.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>Seuraavaksi %1 valitsee sanan ja %2 arvaa.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>Ottelun tilanne</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Tasapeli</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 voitti</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>%1 voitti vähemmillä arvauksilla</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>Löydetyt sanat: %L1/%Ln</numerusform>
            <numerusform>Löydetyt sanat: %L1/%Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Uusia: %L1. Kesken: %L2. Opittuja: %L3.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Ei löytynyt</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Kesken</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n arvaus</numerusform>
            <numerusform>%n arvausta</numerusform>
        </translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>%1,
avustettu</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Kierros</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pelaaja</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Sana</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Tulos</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Merkitys</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Löytyi</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Arvaukset</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Vihjeet</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>kyllä</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ei</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Asetukset</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Peli</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>A&amp;rvauksia:</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>Ruu&amp;dukoita:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>Sana&amp;n pituus:</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Tila:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Sanakoodi:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>Valinnainen, 4 numeroa</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Samalla koodilla ystävät saavat samat sanat.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Arvausten on oltava &amp;oikeita sanoja</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Sa&amp;lli sanakirjan sanat tällä listalla</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>&amp;Apu</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>Näytä &amp;merkitys alusta asti</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>Anna &amp;ensimmäinen kirjain</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>&amp;Vain tutuimmat sanat</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>Nämä koskevat harjoittelua yhdellä ruudukolla, ja niillä on omat tilastonsa.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>&amp;Sanoja oppitunnilla:</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Ulkoasu</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>&amp;Teema:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>&amp;Suuri kontrasti</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>Sy&amp;mbolit ruuduissa</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>A&amp;nimaatiot</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>&amp;Värien selitykset</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>Löydetyt kir&amp;jaimet seuraavalle riville</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>&amp;Kieli</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Sanat:</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>Kä&amp;yttöliittymä:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>&amp;Näppäimistö:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Ruudukko %1: ratkesi %n arvauksella.</numerusform>
            <numerusform>Ruudukko %1: ratkesi %n arvauksella.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>Ruudukko %1: ei ratkennut.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Rivi %1: %2.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Kopioi tämä viesti, avaa tietokonepeli %1 ja valitse Muokkaa &gt; Liitä.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>Arvaatko sanani?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>Arvaatko sanani?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>P&amp;elattu:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>Vo&amp;itto-%:</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>N&amp;ykyinen putki:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>P&amp;aras putki:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Voitot arvausmäärittäin (valinnainen)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Ta&amp;llenna</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Poi&amp;sta</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Tiedostoa ei ole. Se on ehkä siirretty tai nimetty uudelleen.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>Tiedostoa ei voi lukea. Tarkista, että sinulla on oikeus avata se, ja sulje se muista ohjelmista.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Tämä on kansio. Valitse sieltä tiedosto.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>Tämä on putki tai laite. Tallenna sanat ensin tiedostoon.</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>Lista on liian suuri pelille tai vapaalle muistille. Tiedoston koko voi olla 256 MiB, ja työkirjassa voi olla noin 100 000 riviä. Jaa lista osiin.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>Lista on tyhjä. Kirjoita yksi sana kullekin riville.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Pelattavia sanoja ei löytynyt. Sanassa on 2–15 kirjainta eikä mitään muuta. Kirjoita yksi sana kullekin riville.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>Sanat on kirjoitettu yhteen ilman erotinta. Kirjoita jokainen sana omalle rivilleen.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Rivi on liian pitkä: siinä on yli 65 536 tavua ilman erotinta. Kirjoita jokainen sana omalle rivilleen.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>JSON on vioittunut, katkennut tai yli 64 tasoa syvä. Tallenna se sanojen taulukkona, esimerkiksi [&quot;kurki&quot;, &quot;laiva&quot;].</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Työkirja on vioittunut, suojattu salasanalla tai eri muotoa. Tallenna se .xlsx-, .ods- tai CSV-muodossa tai liitä sen solut peliin.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>Tämä on kuva. Kirjoita sanat tekstitiedostoon, yksi kullekin riville.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>Tämä ei ole tekstitiedosto. Jos se on pakattu, pura se. Muussa tapauksessa tallenna sanat pelkkänä tekstinä tai CSV-muodossa.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Lukeminen peruttiin.</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>Tekstin merkistöä ei tunnistettu. Valitse merkistö tai tallenna tiedosto UTF-8-muodossa.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>Työkirjassa ei ole tätä taulukkoa. Valitse toinen.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Toistuu</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>Muutakin kuin kirjaimia</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Liian lyhyt</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Liian pitkä</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentti</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Otsikko</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Ei itsenäinen sana</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Kappaleet</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Taulukot</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Asiakirja on vioittunut, suojattu salasanalla tai eri muotoa. Tallenna se .docx- tai .odt-muodossa tai pelkkänä tekstinä, tai liitä sen sanat peliin.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Piilotettu rivi</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Jätit sen pois</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>Tietoja</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>Wordle on The New York Timesin tavaramerkki. Tämä peli ei ole sidoksissa yhtiöön.</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>Käännökset, monet merkitykset ja ratkaisujen valinta on tehty tekoälyllä.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Toteutuksessa on käytetty Qt-versiota %1, jonka lisenssi on GNU LGPL, versio 3.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>Lähdekoodin saa samasta paikasta kuin tämän pelin.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>Lähdekoodi on osoitteessa %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisenssit</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Lisenssin teksti</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Arkisto</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Edellinen kuukausi</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Seuraava kuukausi</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>ei vielä auki</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Vanhat pulmat lasketaan tilastoihin mutta ei putkeen.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Aloitit eilisen pulman ajoissa, joten se voi vielä jatkaa putkea.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>pelaamatta</translation>
    </message>
    <message>
        <source>started</source>
        <translation>aloitettu</translation>
    </message>
    <message>
        <source>won</source>
        <translation>voitto</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>tappio</translation>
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
        <translation>Anna läksyksi</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Otsikko</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Ohitettu: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Tehtävään mahtuu vain ensimmäinen sana.</numerusform>
            <numerusform>Tehtävään mahtuvat vain ensimmäiset %Ln sanaa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>%Ln sanalta puuttuu merkitys.</numerusform>
            <numerusform>%Ln sanalta puuttuu merkitys.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>Tehtävässä on oltava otsikko ja ainakin yksi sana.</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Ruudukko</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Vieritä ruudukoita</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>tyhjä</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>aukko</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>Ruudukko %1, rivi %2, kirjain %3: %4</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>Rivi %1, kirjain %2: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Luokan tulokset</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln oppilas</numerusform>
            <numerusform>%Ln oppilasta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>Katso huomautus taulukon alta.</numerusform>
            <numerusform>Katso %Ln huomautusta taulukon alta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Sanat oppilaittain</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>Anna vaikeimmat sanat läksyksi…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>%1 – tulokset</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, vaikeimmat sanat</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Kopioi tulos</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Kopioi tulos ja &amp;sanamäärät</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Kopioi tulos &amp;tekstinä</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Kopioi tämä pulma &amp;ystävälle</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>Lähetä pulma &amp;ystävälle…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Liitä</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Kopioitu. Liitä viestiin.</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>Tekstiä on liikaa liitettäväksi. Tallenna se tiedostoon ja avaa tiedosto.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>Liitettävää tekstiä ei ole.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>Tuloksessa ei ole pulmakoodia, joten pelattavaa ei ole.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Aloita ensin uusi peli.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Sana on liian pitkä tähän ruudukkoon.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Liitetty lista</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>Listaa ei voi tallentaa. Levy voi olla täynnä, tai pelin kansioon ei saada yhteyttä.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>Pelataanko liitetyt sanat listana?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Pelaa</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Vihje</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>Näytä &amp;merkitys</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>&amp;Hae sana</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyysi</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>Ra&amp;tkoja</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Mietitään…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analysoidaan…</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Jatka peliä</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>Tämä näyttää päivän pulmalta. Sen tuloksessa näkyy, että sait apua.</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>Tuloksessasi näkyy, että sait apua.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>Luovutatko? Et voi pelata tätä pulmaa uudelleen.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Luovuta</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Näytä vihje</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Näytä ratkaisu</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Ehdota arvausta</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Näytä sanat</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>Peru</translation>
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
        <translation>Lisää</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Uusi peli</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>Päivän pul&amp;ma</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>Har&amp;joittelu</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>A&amp;rkisto</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>&amp;Kaksinpeli…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>Pelaa lista läp&amp;i</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>Luo&amp;vuta</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>&amp;Päätä ottelu</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>Yhtee&amp;nveto</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>&amp;Aloita alusta</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Perinteinen (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>&amp;Helppo (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;Vaikea (4)</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n ruudukko</numerusform>
            <numerusform>%n ruudukkoa</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>Vaikea ti&amp;la</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Peli jatkuu.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>Kesken jäänyt pelisi on tallessa historiassa.</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Palaa siihen</translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>Listassa on liian vähän samanpituisia sanoja %n ruudukolle.</numerusform>
            <numerusform>Listassa on liian vähän samanpituisia sanoja %n ruudukolle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Seuraava sana</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Uusi kierros</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Pelaa taas</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Vaikea tila: kaikkia löytämiäsi kirjaimia on käytettävä seuraavissa arvauksissa.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Tämä tulee voimaan seuraavassa pelissä.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Voita eilinen pulma, niin putkesi jatkuu.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Luovutettu</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Tappio</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Voitto, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Kesken, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, avustettu</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Vastauksiasi ei voi juuri nyt lukea. Yritä uudelleen, kun historiasi taas toimii.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Palauta tehtävä</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Valitse kansio</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Tallenna kansioon: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Kirjoita nimesi, jotta opettaja tietää, kenen työ tämä on.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>Tallennettu nimellä ”%1” kansioon %2. Lähetä tiedosto nyt opettajallesi.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>Sanoja tehty: %1/%n. Opettaja näkee vain ensimmäisen suorituksesi, ei uusintoja.</numerusform>
            <numerusform>Sanoja tehty: %1/%n. Opettaja näkee kustakin sanasta vain ensimmäisen suorituksesi, ei uusintoja.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>Valitse, mitä pelaat</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>Stat&amp;istics</source>
        <translation>&amp;Tilastot</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>&amp;Export History…</source>
        <translation>&amp;Vie historia…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>T&amp;uo historia…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>T&amp;yhjennä historia…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Tyhjennä historia</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>Poistetaanko kaikki pelit, tilastot ja liitetyt listat? Tätä ei voi perua.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Poista kaikki</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>Aloita uusi &amp;historia…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Jos historiasi on asemalla, jota ei ole kytketty, kytke asema, niin pelisi tallentuvat sinne.

Jos poistit historian tarkoituksella, voit aloittaa uuden.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Aloita uusi historia</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>L&amp;opeta</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Kopioidaan historiaasi…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>Odotetaan, että historia on luettavissa…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Tämä peli on pelattu myös toisilla arvauksilla, joten molemmat säilytetään.</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Tuo historia</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>Historiatiedostot</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Vie historia</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>Historiaasi kopioidaan vielä. Yritä uudelleen, kun kopiointi on valmis.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>Historia tyhjennetty.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Pelisi on poistettu, mutta näitä tiedostoja ei voitu poistaa: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Jos lopetat nyt, menetät %Ln pelin uusimmat siirrot. Voit viedä ne tiedostoon ja tuoda ne myöhemmin takaisin.</numerusform>
            <numerusform>Jos lopetat nyt, menetät %Ln pelin uusimmat siirrot. Voit viedä ne tiedostoon ja tuoda ne myöhemmin takaisin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Tallentamattomia pelejä</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Lopeta silti</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>&amp;Vie ja lopeta…</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>Historiasi toimii taas.</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Pelit</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Etsi sana</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Pelityyppi</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Kaikki pelit</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Tulos</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Kaikki tulokset</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Voitot</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Tappiot</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Kesken</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Pelisi tulevat näkyviin tähän.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln peli</numerusform>
            <numerusform>%Ln peliä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1/%Ln peliä</numerusform>
            <numerusform>%L1/%Ln peliä</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Avaa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Jatka</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyysi</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Yhteenveto</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Peliohjeet</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Arvaa sana kuudella yrityksellä</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Kirjoita sana ja paina Enteriä. Ruutujen värit kertovat, kuinka lähellä olet.</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>%1 on sanassa ja oikeassa paikassa.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>%1 on sanassa, mutta väärässä paikassa.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>%1 ei ole sanassa.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Sana oli %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Hyvä tietää</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>Sama kirjain voi toistua sanassa. Jos arvauksessasi on kaksi samaa kirjainta ja ratkaisussa vain yksi, toinen jää harmaaksi.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Välilyönnillä voit jättää ruudun tyhjäksi ja täyttää sen myöhemmin. Esc tyhjentää rivin.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>Lampusta saat vihjeitä. Otsikkoa napsauttamalla löydät muut pelit, muut kielet ja omat sanalistasi.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>Päivän pulma vaihtuu keskiyöllä. Sana ei ole sama kuin New York Timesissa.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n ruudukko</numerusform>
            <numerusform>%n ruudukkoa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n arvaus</numerusform>
            <numerusform>%n arvausta</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Sama arvaus pätee kaikissa ruudukoissa. Napsauta ruudukkoa tai paina F6, niin näet sen värit näppäimissä.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Värien selitykset</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>&amp;Avaa sanalista…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>Listan &amp;tiedot…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Luetaan sanalistaa…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Avaa sanalista</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>Sen sanat eivät kelpaa arvauksiksi.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>Lista on muuttunut.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>%Ln sana ladattu.</numerusform>
            <numerusform>%Ln sanaa ladattu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>%Ln merkintä ohitettu.</numerusform>
            <numerusform>%Ln merkintää ohitettu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Luettu merkistöllä %1.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>Peli ei tunne kieltä ”%1”, joten esimerkiksi é ja e ovat eri kirjaimia.</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Kieli: %1.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Pelaa lista läpi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>%Ln nimi tai lyhenne.</numerusform>
            <numerusform>%Ln nimeä tai lyhennettä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Jätä nimet pois</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Tiedot…</translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>Pelaat sen sijaan pelin omilla sanoilla.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>Pelaat yhä sen vanhoilla sanoilla.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Kaikki arvaukset sallitaan, kunnes se on taas saatavilla.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>”%1” puuttuu tai sen sanat ovat vaihtuneet, joten et voi jatkaa sitä.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>Ilmaukset saat mukaan Tiedot-painikkeesta.</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Sanalistat</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Kaikki tiedostot</translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation>Ei mitään (yksi sana rivillä)</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Pilkku</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Puolipiste</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Sarkain</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Pystyviiva</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Välilyönti</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Viiva, kaksoispiste tai =</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Numerointi: 1. yksi 2. kaksi</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Käytä</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Lisäsanasto</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Luetaan sanalistaa…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln sana.</numerusform>
            <numerusform>%Ln sanaa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>Lisäksi %Ln sana kelpaa arvaukseksi.</numerusform>
            <numerusform>Lisäksi %Ln sanaa kelpaa arvaukseksi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Kaikki solut</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ei mitään</translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>Ei &amp;nimiä tai lyhenteitä ratkaisuiksi (%L1)</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Valitse tiedosto…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Sana</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Kirjoitusasu</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Merkitys</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Esimerkkisanoja</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Sanat</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Rivi</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Syy</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Merkintä</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Valitse %1</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>Lä&amp;hde:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Taulukko:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Ohitetut (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>Monta merkintää ohitettiin.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Sana ja määrä (talo 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>Myös &amp;ilmaukset, välit poistetaan (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Sanahaku</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Sana</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Kirjoita sana</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Katso, kelpaako sana arvaukseksi ja mitä se tarkoittaa.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>”%1” on sanakirjassa.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Näet merkityksen, kun arvaat sanan tai pelaat pelin loppuun.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>Sanaa ”%1” ei ole sanakirjassa.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>Sen sanoissa on 4–8 kirjainta.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Sarkaimella pääset painikkeisiin: %1</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Väritä ruudut napsauttamalla tai näppäile 1 (ei sanassa), 2 (väärä paikka) tai 3 (oikein). Paina sitten Enteriä, niin saat vihjeen.</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>Vinkki: %1</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Sama arvaus pätee kaikissa ruudukoissa. Napsauta ruudukkoa tai paina F6, niin näet sen värit näppäimissä.</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>Kirjoita jokin %n kirjaimen sana ja paina Enteriä.</numerusform>
            <numerusform>Kirjoita jokin %n kirjaimen sana ja paina Enteriä.</numerusform>
        </translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Ensimmäinen kirjain on %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>%1. kirjain on %2.</translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>Olet jo kokeillut tätä sanaa.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>aukko</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 poistettu</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Rivi tyhjennetty</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Salli sanakirjan sanat</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Salli kaikki</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Näppäile nyt sen värit.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Kaikki ruudukot.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Merkitys: %1</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Kirjoita pelkkä sana ilman artikkelia.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Takaisin</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>%Ln jäljellä</numerusform>
            <numerusform>%Ln jäljellä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln sana</numerusform>
            <numerusform>%Ln sanaa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1/%Ln sanaa</numerusform>
            <numerusform>%L1/%Ln sanaa</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Arvaus %1/%2</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Peli on päättynyt.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Kirjoita arvaus ja paina Enteriä.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>Nuolinäppäimillä liikut ruudusta toiseen.</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>F6 vaihtaa ruudukkoa.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Uusia</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>Kesken</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Opittuja</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Löytyi</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Ei löytynyt</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Jäljellä</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Pelattu</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Voitot</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Putki</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>voittoja %n arvauksella: %L1</numerusform>
            <numerusform>voittoja %n arvauksella: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Valmentaja tarvitsi %n arvauksen</numerusform>
            <numerusform>Valmentaja tarvitsi %n arvausta</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>Valmentaja ei löytänyt sanaa</translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>Päivän pulma odottaa.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Voita eilinen pulma, niin putkesi jatkuu.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Seuraavaan pulmaan %1 h %2 min</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Seuraavaan pulmaan %1 min</translation>
    </message>
</context>
<context>
    <name>wordle::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Analyysi</translation>
    </message>
    <message>
        <source>The game never picks some of these words itself, so the coach counted them in specially.</source>
        <translation>Osaa näistä sanoista peli ei itse koskaan valitse, joten valmentaja otti ne erikseen mukaan.</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>Peli ei itse koskaan valitse tätä sanaa, joten valmentaja otti sen erikseen mukaan.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Sinä, ruudukko %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sinä</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Valmentaja</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Arvaus %1: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>Mahdolliset ennen arvausta %1</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Yritä tästä uudelleen</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Taito %1, tuuri %2</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Taito</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Tuuri</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Valmentaja, ruudukko %1</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>Arvaus %1, ruudukko %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Vaihtoehdot ennen arvausta</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Anna &amp;läksyksi…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>&amp;Palauta tehtävä…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>Tämän päivän oppitunti on tehty.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>Uusi oppitunti</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>Opeteltavaa on seuraavan kerran %1.</translation>
    </message>
    <message>
        <source>Learn This List</source>
        <translation>Opettele tämä lista</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>Kaksinpeli · Kierros %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Lähetä pulma</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Aloita</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Kopioi pulma</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1 valitsee sanan, %2 arvaa.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Valitse sana ystäväsi arvattavaksi. Saat viestin, jonka voit lähettää hänelle.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Käytä 2–15 kirjainta ilman välejä tai numeroita.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>Tällaisille sanoille ei ole sanakirjaa, joten kaikki arvaukset sallitaan.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>Sanaa ei ole sanakirjassa, mutta voit silti käyttää sitä.</translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message>
        <source>System</source>
        <translation>Järjestelmä</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Vaalea</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tumma</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automaattinen</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Aakkosjärjestys</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>Sall&amp;i kaikki arvaukset tällä listalla</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>Sinulla on %n arvaus, eikä vaikea tila ole käytössä.</numerusform>
            <numerusform>Sinulla on %n arvausta, eikä vaikea tila ole käytössä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Jokaisen arvauksen on oltava sana, joka voisi olla ratkaisu.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Kaikkia löytämiäsi kirjaimia on käytettävä seuraavissa arvauksissa.</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>Sinun ei tarvitse käyttää löytämiäsi kirjaimia.</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Aloita uusi peli</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>Sanakoodi on luku väliltä 1000–9999.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Tämä tulee voimaan seuraavassa pelissä.</translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Skill and luck</source>
        <translation>Taito ja tuuri</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>Valmentaja analysoi pelejäsi…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Näet ne pelattuasi koko pelin ilman apua.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Taito</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Tuuri</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Taito %1, tuuri %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>Laskettu viimeisimmästä ilman apua pelatusta pelistä.</numerusform>
            <numerusform>Laskettu %n viimeisimmästä ilman apua pelatusta pelistä.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Aloitat yleensä sanalla %1, eikä juuri parempaa olekaan.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Aloitat yleensä sanalla %1. Sanalla %2 säästäisit arvauksen noin kerran %n pelissä.</numerusform>
            <numerusform>Aloitat yleensä sanalla %1. Sanalla %2 säästäisit arvauksen noin kerran %n pelissä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>Taitosi on pysynyt ennallaan.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Taitosi on noussut %n pisteen viimeisten %1 pelin aikana.</numerusform>
            <numerusform>Taitosi on noussut %n pistettä viimeisten %1 pelin aikana.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Taitosi on laskenut %n pisteen viimeisten %1 pelin aikana.</numerusform>
            <numerusform>Taitosi on laskenut %n pistettä viimeisten %1 pelin aikana.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>meaning first</source>
        <translation>merkitys ensin</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>ensimmäinen kirjain</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>tutut sanat</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Tilastot</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Laskettavat pelit</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Sanan pituus</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Sallitut arvaukset</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Tuo tilastosi ja putkesi toisesta Wordlesta</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Päivän pulmat: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Harjoittelu: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Kaikki pituudet</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Kaikki arvausmäärät</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n arvaus</numerusform>
            <numerusform>%n arvausta</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Muokkaa tuotua putkea</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Tuo putkeni</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Pelattu</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Voitot</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Putki</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Paras putki</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, mukana viimeisin pelisi</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n arvaus: %L1</numerusform>
            <numerusform>%n arvausta: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Tappiot</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>Tappiot: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>Arvausten jakauma</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>Voitat keskimäärin %1 arvauksella.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Mukana on %Ln peli toisesta Wordlesta.</numerusform>
            <numerusform>Mukana on %Ln peliä toisesta Wordlesta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Pelit, joissa on %1–%2 arvausta, lasketaan yhdessä.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Vain päivän pulmat ja harjoittelupelit lasketaan.</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Yhteenveto</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Kertauksen yhteenveto</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Kierrokset</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Uusi ottelu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>%Ln jäljellä</numerusform>
            <numerusform>%Ln jäljellä</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Sanat</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>%1 – yhteenveto</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>%1 – kertauksen yhteenveto</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Kertaa väärin menneet</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Palauta tehtävä…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>Koko teksti</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>Tuo putkeni</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Syötä tilastosi toisesta Wordlesta, niin putkesi jatkuu päivän pulmassa (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Voitot %n arvauksella</numerusform>
            <numerusform>Voitot %n arvauksella</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Kirjoita, montako peliä olet pelannut.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>Voittoja on yhteensä %L1 eli enemmän kuin pelattuja pelejä.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>Putki ei voi olla pidempi kuin voittojen määrä, joka on %L1.</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;setukset…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Järjestelmä</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Vaalea</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Tumma</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>Suuri k&amp;ontrasti</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>Sy&amp;mbolit ruuduissa</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Seuraava ruudukko</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>&amp;Edellinen ruudukko</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Koko näyttö</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Peliohjeet</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>&amp;Lue ruudukko ääneen</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>&amp;Tietoja pelistä %1</translation>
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
        <translation>Askelpalautin</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Näppäimistö</translation>
    </message>
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%1 ruudukossa %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Mahdolliset sanat</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Sanat</translation>
    </message>
</context>
</TS>
