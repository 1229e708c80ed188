<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Nazwa:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>P&amp;róby:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>Wymie&amp;szaj słowa</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>Podaj pierwszą &amp;literę</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>Pozwól na p&amp;odpowiedzi, po jednej literze</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Słowa w pracy domowej</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>&amp;Zapisz pracę domową…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>&amp;Dołącz wyrażenia (pisane bez spacji)</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n plansza</numerusform>
            <numerusform>%n plansze</numerusform>
            <numerusform>%n plansz</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>%1 na pozycji %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>Plansza %1 rozwiązana!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>Plansza %1: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>Brak nowych liter na planszach.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>Jeszcze nic nie wiadomo.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Rozwiązana: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>Plansza %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>Rozwiązano %1 z %n planszy</numerusform>
            <numerusform>Rozwiązano %1 z %n plansz</numerusform>
            <numerusform>Rozwiązano %1 z %n plansz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Brawo! Wszystko rozwiązane w %n próbie.</numerusform>
            <numerusform>Brawo! Wszystko rozwiązane w %n próbach.</numerusform>
            <numerusform>Brawo! Wszystko rozwiązane w %n próbach.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>Hasła to %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>Pominięto „%1”.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>Pominięto „%1”: to praca domowa, a nie wynik.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>Pominięto „%1”: dotyczy innej pracy domowej, „%2”.</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1: pracę oddano więcej niż raz. Liczy się najnowszy wynik.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Uczeń %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>Więcej niż jedna osoba podpisała się jako %1. Numery nadano w kolejności oddania prac.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>%1: praca niedokończona. Ukończone słowa: %2 z %3.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>nieodgadnięte</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>niedokończone</translation>
    </message>
    <message>
        <source>right</source>
        <translation>dobrze</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>dobrze w %1. próbie</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>podpowiedzi: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>Ukryto słowa, których nikt nie dokończył (%1).</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Słowo</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Od razu</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Później</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Wcale</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Błędy</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Dobrze od razu</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Oddano</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1 ma inną wersję tej pracy domowej.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>Pasuje już tylko %Ln słowo</numerusform>
            <numerusform>Pasują jeszcze %Ln słowa</numerusform>
            <numerusform>Pasuje jeszcze %Ln słów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>Na planszy %1 pasuje jeszcze %Ln słowo</numerusform>
            <numerusform>Na planszy %1 pasują jeszcze %Ln słowa</numerusform>
            <numerusform>Na planszy %1 pasuje jeszcze %Ln słów</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (pokazano %L2)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>Żadne słowo znane trenerowi nie pasuje do tych kolorów.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Żadne z nich nie jest typowym hasłem.</translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>Planszę %1 można już rozwiązać: pasuje tylko jedno słowo.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>Plansze %1 można już rozwiązać.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>Na każdej nierozwiązanej planszy pasuje jeszcze %Ln słowo.</numerusform>
            <numerusform>Na każdej nierozwiązanej planszy pasują jeszcze %Ln słowa.</numerusform>
            <numerusform>Na każdej nierozwiązanej planszy pasuje jeszcze %Ln słów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Najbliżej rozwiązania jest plansza %1: pasuje jeszcze %Ln słowo.</numerusform>
            <numerusform>Najbliżej rozwiązania jest plansza %1: pasują jeszcze %Ln słowa.</numerusform>
            <numerusform>Najbliżej rozwiązania jest plansza %1: pasuje jeszcze %Ln słów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Najbliżej rozwiązania są plansze %1: na każdej pasuje %Ln słowo.</numerusform>
            <numerusform>Najbliżej rozwiązania są plansze %1: na każdej pasują %Ln słowa.</numerusform>
            <numerusform>Najbliżej rozwiązania są plansze %1: na każdej pasuje %Ln słów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>Trener nie ma żadnej propozycji.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>Wpisz %1: zostało tylko to słowo.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Wpisz %1. W ostatniej próbie każde z %Ln słowa ma równe szanse.</numerusform>
            <numerusform>Wpisz %1. W ostatniej próbie każde z %Ln słów ma równe szanse.</numerusform>
            <numerusform>Wpisz %1. W ostatniej próbie każde z %Ln słów ma równe szanse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>Wpisz %1. Szanse są pół na pół: jeśli nie trafisz, wpisz drugie słowo.</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>Wpisz %1, aby sprawdzić %2.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Wtedy poznasz hasło.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>Zostanie najwyżej %Ln słowo.</numerusform>
            <numerusform>Zostaną najwyżej %Ln słowa.</numerusform>
            <numerusform>Zostanie najwyżej %Ln słów.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>Chcesz trafić od razu? Spróbuj: %1.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>Wygrana nie jest pewna.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Żadne częste słowo nie jest równie pewne.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>Wpisz %1: na planszy %2 zostało tylko to słowo.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>Wpisz %1. Na planszach %2 pasują te same słowa, więc jedną na pewno rozwiążesz.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>Tak możesz rozwiązać planszę %1, gdzie pasuje %Ln słowo.</numerusform>
            <numerusform>Tak możesz rozwiązać planszę %1, gdzie pasują %Ln słowa.</numerusform>
            <numerusform>Tak możesz rozwiązać planszę %1, gdzie pasuje %Ln słów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Wtedy poznasz wszystkie hasła.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>Na każdej planszy zostanie najwyżej %Ln słowo.</numerusform>
            <numerusform>Na każdej planszy zostaną najwyżej %Ln słowa.</numerusform>
            <numerusform>Na każdej planszy zostanie najwyżej %Ln słów.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>Zostało za mało prób, by rozwiązać wszystkie plansze.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>Te kolory sobie przeczą. Sprawdź literę %1 w próbie %2.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>położenie %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>Trener nie zna słów tej długości w tym języku.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>Trener potrzebuje listy słów z tej gry, ale nie można jej znaleźć.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>Lista nie podaje znaczenia tego słowa.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>Znaczenie zdradziłoby hasło.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Zaczyna się na %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>Na pozycji %1 jest %2.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>Znaczenie na planszy %1: %2</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Znaczenie: %1</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Możesz też od razu trafić.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>brak w słowie</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>na miejscu</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>złe miejsce</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Nieznany</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Dowolna długość</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n litera</numerusform>
            <numerusform>%n litery</numerusform>
            <numerusform>%n liter</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Gracz %1</translation>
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
        <translation>Powtórka · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Kod %1, gra %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Kod %1</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Znane słowa</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Dowolne słowa</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>Za mało liter.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Najpierw uzupełnij luki.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>Brak słowa w słowniku.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>Brak słowa na twojej liście.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>W tych słowach nie ma znaku %1. Sprawdź układ klawiatury.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>Pierwszą literą musi być %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>Na pozycji %1 musi być %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>Na pozycji %1 nie może być %2.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>Słowo musi zawierać literę %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>Litera %1 musi wystąpić w słowie %n raz.</numerusform>
            <numerusform>Litera %1 musi wystąpić w słowie %n razy.</numerusform>
            <numerusform>Litera %1 musi wystąpić w słowie %n razy.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>W haśle nie ma litery %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>Litera %1 występuje w haśle tylko %n raz.</numerusform>
            <numerusform>Litera %1 występuje w haśle tylko %n razy.</numerusform>
            <numerusform>Litera %1 występuje w haśle tylko %n razy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>Następnym razem się uda</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>Za pierwszym razem!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Genialnie!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Znakomicie!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Nieźle!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>W ostatniej chwili!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>Udało się!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Hasło to %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Brawo! Odgadnięte w %n próbie.</numerusform>
            <numerusform>Brawo! Odgadnięte w %n próbach.</numerusform>
            <numerusform>Brawo! Odgadnięte w %n próbach.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>nie ma więcej %1</translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>%1 jest na pozycji %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>Litera %1 występuje w haśle co najmniej %n raz.</numerusform>
            <numerusform>Litera %1 występuje w haśle co najmniej %n razy.</numerusform>
            <numerusform>Litera %1 występuje w haśle co najmniej %n razy.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>%1 jest w słowie, ale nie na pozycji %2.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Brak w słowie: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Została %n próba.</numerusform>
            <numerusform>Zostały %n próby.</numerusform>
            <numerusform>Zostało %n prób.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>Tu jest więcej niż jeden kod zagadki. Wklejaj je pojedynczo.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Ten kod zagadki wymaga nowszej wersji gry.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Ten kod zagadki jest uszkodzony lub niepełny. Poproś o niego jeszcze raz.</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>Za dużo liter.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>Oddaj pracę</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Imię i nazwisko:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Zapisz w:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Zablokował ją inny program.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Dysk jest pełny.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Plik lub jego folder jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>Jej folder jest niedostępny lub chroniony.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>Dysk jest odłączony lub uszkodzony albo przekroczono limit miejsca.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>Jej plik zniknął lub jest pusty.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>Nie zainstalowano sterownika SQLite dla Qt.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>Jest uszkodzona i na razie nie da się jej naprawić.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>Pochodzi z nowszej wersji gry.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>Ma format, którego ta wersja nie zna.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>Nie można odczytać historii.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>Nie udało się zmienić historii.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>Nie można odczytać historii, a gry nie są zapisywane.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Gry nie są zapisywane w historii.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Historia była uszkodzona. Odzyskane gry: %L1. Nieodzyskane: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>Historia była uszkodzona. Odzyskane gry: %L1. Innych może brakować.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>Stary plik to teraz %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>Zaimportowano %Ln grę.</numerusform>
            <numerusform>Zaimportowano %Ln gry.</numerusform>
            <numerusform>Zaimportowano %Ln gier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>Wyeksportowano %Ln grę.</numerusform>
            <numerusform>Wyeksportowano %Ln gry.</numerusform>
            <numerusform>Wyeksportowano %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Zaimportuj plik ponownie później.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Niczego nie wyeksportowano.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>Nie można odczytać pliku. Niczego nie zaimportowano.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>Nie można zapisać pliku. Być może dysk jest pełny albo folder jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>Plik jest za duży jak na historię. Niczego nie zaimportowano.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>Ten plik nie jest wyeksportowaną historią. Niczego nie zaimportowano.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>Plik jest uszkodzony. Niczego nie zaimportowano.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>Plik pochodzi z nowszej wersji gry. Niczego nie zaimportowano.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>Plik zapisano ponownie w kodowaniu Windows-1252 (ANSI) lub podobnym. Zapisz go jako UTF-8 i wtedy zaimportuj.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>Za mało pamięci na tak dużą historię.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>Ten plik może zawierać gry, których nie ma w twojej historii, więc nie został zastąpiony. Najpierw go zaimportuj albo wyeksportuj historię pod inną nazwą.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Plik nie istnieje. Być może przeniesiono go lub zmieniono mu nazwę.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>Nie można odczytać pliku. Sprawdź, czy masz do niego dostęp.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>Plik jest za duży jak na pracę domową lub wynik.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>To nie jest praca domowa ani wynik. Jeśli to lista słów, zmień rozszerzenie pliku na .txt.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>Plik jest uszkodzony lub niepełny. Poproś o niego jeszcze raz.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>Plik wymaga nowszej wersji gry.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Szczegóły listy</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Słowa</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Pominięte wpisy</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Arkusz:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Kodowanie:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>S&amp;eparator:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Słowa:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>&amp;Znaczenia:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>&amp;Pierwszy wiersz to nagłówek</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Język:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>&amp;Dodatkowy słownik:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Usuń</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Pominięte</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Wybierz z listy lub wpisz to, co oddziela słowo od znaczenia</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>Kodowanie wykryto automatycznie. Jeśli litery wyglądają źle, wybierz inne.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>Dokument ma i tabele, i akapity. Gdzie są słowa?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>Skoroszyt ma kilka arkuszy. W którym są słowa?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>Separator wykryto automatycznie. Jeśli wiersze są źle podzielone, wybierz lub wpisz inny.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Każdą komórkę uznano za słowo. Jeśli to tabela, wybierz kolumnę.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>Pierwszy wiersz, „%1”, uznano za nagłówek.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>Pierwszy wiersz, „%1”, uznano za wpis, a nie nagłówek.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>Wpis „%1” uznano za tytuł. Aby dodać go do gry, zaznacz go na karcie „Pominięte”.</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>Wpis „%1” może być nagłówkiem. Jeśli tak, odznacz go.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Sprawdź, w których kolumnach są słowa i znaczenia.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>Drugą kolumnę uznano za znaczenia. Aby grać słowami z obu kolumn, wybierz „Każda komórka”.</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>Nie rozpoznano języka, więc litery ze znakami diakrytycznymi liczą się jako osobne.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>Prawdopodobny język: %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Zawiera spacje, cyfry lub interpunkcję</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>Nie można użyć „%1”.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>Ostat&amp;nie listy</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Motyw</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>&amp;Plansze</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation>Pró&amp;by</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trener</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Po&amp;moc</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Jęz&amp;yk</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Zagadka · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Zagadki dnia</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Słowo {round} z {size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Całe listy</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Runda {round}</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>Zgaduje {guesser}</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dwóch graczy</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>Od znajomych</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Zagadki od znajomych</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Pomocnik</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>Nie idzie ci w innym Wordle? Wpisz tu swoją pierwszą próbę i naciśnij Enter.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ćwiczenie</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>Hasło jest nowe, ale pasuje do tych samych kolorów. Graj dalej od tego miejsca.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Prace domowe</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>Lekcja · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>Ćwiczenia od trenera</translation>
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
        <translation>Wygrywasz: trener nie rozwiązał wszystkich plansz</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Remis: trener też nie rozwiązał wszystkich plansz</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>Wygrywa trener: rozwiązał wszystkie plansze w %n próbie</numerusform>
            <numerusform>Wygrywa trener: rozwiązał wszystkie plansze w %n próbach</numerusform>
            <numerusform>Wygrywa trener: rozwiązał wszystkie plansze w %n próbach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>Wygrywa trener: odgadł hasło w %n próbie</numerusform>
            <numerusform>Wygrywa trener: odgadł hasło w %n próbach</numerusform>
            <numerusform>Wygrywa trener: odgadł hasło w %n próbach</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Remis: trener też nie odgadł</translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Wygrywasz: trener nie odgadł hasła</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Remis: po %n próbie</numerusform>
            <numerusform>Remis: po %n próby</numerusform>
            <numerusform>Remis: po %n prób</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Wygrywasz w %n próbie, trener potrzebował %1</numerusform>
            <numerusform>Wygrywasz w %n próbach, trener potrzebował %1</numerusform>
            <numerusform>Wygrywasz w %n próbach, trener potrzebował %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>Trener wygrywa w %n próbie, ty potrzebujesz %1</numerusform>
            <numerusform>Trener wygrywa w %n próbach, ty potrzebujesz %1</numerusform>
            <numerusform>Trener wygrywa w %n próbach, ty potrzebujesz %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Nie ma czego oceniać</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Dobra gra</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>Szczęśliwy strzał</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>Pułapka %1</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Omijaj szare litery</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Spróbuj w innym miejscu</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Korzystaj z tego, co już wiesz</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>Powtórzone litery zostaw na później</translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Najpierw częste litery</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Najpierw zawęź wybór</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Graj o wygraną</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Wybierz bardziej prawdopodobne słowo</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Sprawdzaj przydatniejsze litery</translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Znasz hasło? Wpisz je</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>Tym razem żaden z twoich wyborów nie miał znaczenia. Trener ocenia tylko próby bez pomocy, gdy pasuje więcej niż jedno słowo.</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Próba z podpowiedzią nie jest oceniana.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>Trener zagrałby tak samo.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Rozsądna próba, ale tego słowa nie ma wśród haseł tej gry.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>Dobry wybór.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>To nie mogło być hasło, ale próba dużo wyjaśniła.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation>Udało ci się znaleźć jedyne pozostałe słowo.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>Trafny wybór spośród %Ln słowa.</numerusform>
            <numerusform>Trafny wybór spośród %Ln słów.</numerusform>
            <numerusform>Trafny wybór spośród %Ln słów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>Nadal pasuje %Ln słowo.</numerusform>
            <numerusform>Nadal pasują %Ln słowa.</numerusform>
            <numerusform>Nadal pasuje %Ln słów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>Zostało %Ln słowo.</numerusform>
            <numerusform>Zostały %Ln słowa.</numerusform>
            <numerusform>Zostało %Ln słów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>Próba %1 się opłaciła: zostało %Ln słowo, a mogło zostać aż %L2.</numerusform>
            <numerusform>Próba %1 się opłaciła: zostały %Ln słowa, a mogło zostać aż %L2.</numerusform>
            <numerusform>Próba %1 się opłaciła: zostało %Ln słów, a mogło zostać aż %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>Słowo %1 miało tylko 1 szansę na %L2, a jednak się udało.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>Próba %1 sprawdziła tylko jedno z podobnych słów pasujących do %2.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>Po próbie %1 pozostało już tylko zgadywanie wśród podobnych słów typu %2.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>Słowo %1 zawierało literę %2, która była już szara.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>W słowie %1 litera %2 wróciła na już wykluczone miejsce.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>W słowie %1 zabrakło znalezionej już litery %2.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>W słowie %1 zielona litera %2 zmieniła miejsce.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>W słowie %1 powtarza się litera %2, więc udało się sprawdzić mniej liter.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Słowo %1 sprawdziło literę %2, której nie było w żadnym z %Ln pozostałego słowa.</numerusform>
            <numerusform>Słowo %1 sprawdziło literę %2, której nie było w żadnym z %Ln pozostałych słów.</numerusform>
            <numerusform>Słowo %1 sprawdziło literę %2, której nie było w żadnym z %Ln pozostałych słów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Słowo %1 sprawdziło literę %2, która była tylko w %L3 z %Ln pozostałego słowa.</numerusform>
            <numerusform>Słowo %1 sprawdziło literę %2, która była tylko w %L3 z %Ln pozostałych słów.</numerusform>
            <numerusform>Słowo %1 sprawdziło literę %2, która była tylko w %L3 z %Ln pozostałych słów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Słowo %1 było strzałem w ciemno: pasowało jeszcze %Ln słowo.</numerusform>
            <numerusform>Słowo %1 było strzałem w ciemno: pasowały jeszcze %Ln słowa.</numerusform>
            <numerusform>Słowo %1 było strzałem w ciemno: pasowało jeszcze %Ln słów.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>Słowo %1 nie pasowało do kolorów, więc nie mogło być hasłem.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>Słowo %1 pasowało do kolorów, ale w tej grze nigdy nie jest hasłem.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>Słowo %1 pozwoliłoby sprawdzić naraz %2.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>Zostało już tylko słowo %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>%1 było jednym z %Ln słowa, które mogło być hasłem.</numerusform>
            <numerusform>%1 było jednym z %Ln słów, które mogły być hasłem.</numerusform>
            <numerusform>%1 było jednym z %Ln słów, które mogły być hasłem.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Ryzyko było rozsądne, ale lepiej było najpierw wpisać %1 i sprawdzić %2.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>Lepiej było najpierw wpisać %1 i sprawdzić %2.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>Słowo %1 zwykle szybciej prowadzi do hasła.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>Słowo %1 pozwoliłoby sprawdzić literę %2, która była w %L3 z nich.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>Słowo %1 pozwoliłoby sprawdzić naraz %2 i ustalić hasło.</translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>Słowo %1 dałoby wygraną albo wskazało hasło.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>Słowo %1 na pewno wskazałoby hasło.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>Po próbie %1 zostałoby najwyżej %Ln słowo zamiast %L2.</numerusform>
            <numerusform>Po próbie %1 zostałyby najwyżej %Ln słowa zamiast %L2.</numerusform>
            <numerusform>Po próbie %1 zostałoby najwyżej %Ln słów zamiast %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>Tym razem się udało, ale słowo %1 daje zwykle więcej informacji, bo sprawdza %2.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>Słowo %1 daje zwykle więcej informacji, bo sprawdza %2.</translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>Tym razem dopisało szczęście! Zwykle lepiej wybrać słowo, które wyklucza najwięcej możliwości.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Gdy zielonych liter nie wolno ruszać, najpierw sprawdź, co może wypełnić ostatnią lukę, a dopiero potem ustaw resztę.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Gdy słowa są podobne, poświęć próbę na takie, które sprawdzi kilka brakujących liter.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Zanim naciśniesz Enter, spójrz na klawiaturę: szara litera nie powie ci nic nowego.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>Litera w złym miejscu musi stać gdzie indziej, więc przestawiaj ją w każdej próbie.</translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Zanim zagrasz o wygraną, sprawdź, czy słowo ma wszystkie znalezione litery.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Albo zachowaj znalezione litery, albo przeznacz całą próbę na nowe.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Dopóki pasuje wiele słów, dowiesz się więcej, gdy każda litera jest inna.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Dopóki pasuje wiele słów, sprawdzaj litery, które są w nich częste, a rzadkie zostaw na później.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>Warto wpisać słowo, które nie może być hasłem, jeśli wykluczy więcej możliwości.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>W ostatniej próbie zawsze wpisuj słowo, które pasuje do wszystkich kolorów.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>Gdy zostanie już tylko jedno słowo lub dwa, przestań sprawdzać litery i wpisz któreś z tych słów.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>Gdy zostało tylko kilka słów, szukaj najpierw takiego, które pasuje i sprawdza resztę.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Gdy grasz o wygraną, wybieraj często używane słowo w podstawowej formie.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Zaczynaj od słowa złożonego z częstych liter, zarówno spółgłosek, jak i samogłosek.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Pomyśl o kilku słowach, które jeszcze pasują, i sprawdź litery, którymi się różnią.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>%1 to dobry wybór: jedno z %Ln pasującego słowa. Gdy słowo może być hasłem, a przy tym sprawdza inne, wpisz je.</numerusform>
            <numerusform>%1 to dobry wybór: jedno z %Ln pasujących słów. Gdy słowo może być hasłem, a przy tym sprawdza inne, wpisz je.</numerusform>
            <numerusform>%1 to dobry wybór: jedno z %Ln pasujących słów. Gdy słowo może być hasłem, a przy tym sprawdza inne, wpisz je.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>Próba %1 sprawdziła %2 i zmniejszyła liczbę słów z %L3 do %L4.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>Trener nie ma zastrzeżeń.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>Wybór trenera wypada średnio tylko odrobinę lepiej.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>Reszta to pech, a nie zła gra.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>Dalej wybieraj słowa, które pasują do kolorów i zawierają częste litery.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Tak trzymaj: słowo, które nie może być hasłem, często najszybciej do niego prowadzi.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>jeszcze %Ln</numerusform>
            <numerusform>jeszcze %Ln</numerusform>
            <numerusform>jeszcze %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>Przed próbą %1 pasowało %Ln podobne słowo: %2.</numerusform>
            <numerusform>Przed próbą %1 pasowały %Ln podobne słowa: %2.</numerusform>
            <numerusform>Przed próbą %1 pasowało %Ln podobnych słów: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>Nie wszystkie są hasłami w tej grze, ale tego nie dało się wiedzieć.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>Po słowie %1 zwykle zostaje %Ln słowo, a po słowie %2 zostałoby około %L3.</numerusform>
            <numerusform>Po słowie %1 zwykle zostają %Ln słowa, a po słowie %2 zostałoby około %L3.</numerusform>
            <numerusform>Po słowie %1 zwykle zostaje %Ln słów, a po słowie %2 zostałoby około %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>Próba %1 nie pomagała w wyborze spośród %Ln słowa.</numerusform>
            <numerusform>Próba %1 nie pomagała w wyborze spośród %Ln słów.</numerusform>
            <numerusform>Próba %1 nie pomagała w wyborze spośród %Ln słów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>Po próbie %1 mogło zostać do wyboru %Ln słowo.</numerusform>
            <numerusform>Po próbie %1 mogły zostać do wyboru %Ln słowa.</numerusform>
            <numerusform>Po próbie %1 mogło zostać do wyboru %Ln słów.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>Pozostałe słowa dało się sprawdzić lepiej niż próbą %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>Słowo %1 rozwiązało planszę %2, gdzie było jednym z %Ln pasującego. Najlepsza próba to taka, która może rozwiązać jedną planszę i sprawdza pozostałe.</numerusform>
            <numerusform>Słowo %1 rozwiązało planszę %2, gdzie było jednym z %Ln pasujących. Najlepsza próba to taka, która może rozwiązać jedną planszę i sprawdza pozostałe.</numerusform>
            <numerusform>Słowo %1 rozwiązało planszę %2, gdzie było jednym z %Ln pasujących. Najlepsza próba to taka, która może rozwiązać jedną planszę i sprawdza pozostałe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>Próba %1 zawęziła wybór na planszy %2 z %Ln słowa do %L3.</numerusform>
            <numerusform>Próba %1 zawęziła wybór na planszy %2 z %Ln słów do %L3.</numerusform>
            <numerusform>Próba %1 zawęziła wybór na planszy %2 z %Ln słów do %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Na wszystkich planszach wykluczyła łącznie %L1 z %Ln słowa.</numerusform>
            <numerusform>Na wszystkich planszach wykluczyła łącznie %L1 z %Ln słów.</numerusform>
            <numerusform>Na wszystkich planszach wykluczyła łącznie %L1 z %Ln słów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>Dalej szukaj słów, które pomagają na kilku planszach naraz.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>Plansza %1 rozwiązana.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>Na wszystkich planszach zostało łącznie %Ln słowo.</numerusform>
            <numerusform>Na wszystkich planszach zostały łącznie %Ln słowa.</numerusform>
            <numerusform>Na wszystkich planszach zostało łącznie %Ln słów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>%1 było jednym z %Ln słowa pasującego na planszy %2 i akurat okazało się trafne.</numerusform>
            <numerusform>%1 było jednym z %Ln słów pasujących na planszy %2 i akurat okazało się trafne.</numerusform>
            <numerusform>%1 było jednym z %Ln słów pasujących na planszy %2 i akurat okazało się trafne.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>Przed próbą %1 na planszy %2 pasowało już tylko jedno hasło: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>Słowo %1 zawierało literę %2, która była już szara na każdej nierozwiązanej planszy.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>Słowo %1 było ryzykownym strzałem na planszy %2, gdzie pasowało jeszcze %Ln słowo.</numerusform>
            <numerusform>Słowo %1 było ryzykownym strzałem na planszy %2, gdzie pasowały jeszcze %Ln słowa.</numerusform>
            <numerusform>Słowo %1 było ryzykownym strzałem na planszy %2, gdzie pasowało jeszcze %Ln słów.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>Słowo %1 nie mogło rozwiązać żadnej planszy.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>Po słowie %1 na wszystkich planszach zwykle zostaje łącznie %Ln słowo, a po słowie %2 zostałoby około %L3.</numerusform>
            <numerusform>Po słowie %1 na wszystkich planszach zwykle zostają łącznie %Ln słowa, a po słowie %2 zostałoby około %L3.</numerusform>
            <numerusform>Po słowie %1 na wszystkich planszach zwykle zostaje łącznie %Ln słów, a po słowie %2 zostałoby około %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>Słowo %1 na pewno rozwiązałoby planszę %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>%1 było jednym z zaledwie %Ln słowa pozostałego na planszy %2.</numerusform>
            <numerusform>%1 było jednym z zaledwie %Ln słów pozostałych na planszy %2.</numerusform>
            <numerusform>%1 było jednym z zaledwie %Ln słów pozostałych na planszy %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>Słowo %1 zwykle szybciej kończy grę.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Znasz hasło? Wpisz je od razu. I tak trzeba to zrobić, a przy okazji odkryjesz kolory na innych planszach.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Zanim zaryzykujesz na jednej planszy, poszukaj słowa, które powie coś o wszystkich.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Gdy na planszy zostało kilka słów, spróbuj jednego z nich: nawet błędne sprawdzi inne plansze.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Przed próbą spójrz na każdą planszę i wybierz litery, które pomogą na kilku.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Normal</source>
        <translation>Zwykły</translation>
    </message>
    <message>
        <source>Hard Mode</source>
        <translation>Tryb trudny</translation>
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
        <translation>Nie można zapisać pliku: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Zapisz tabelę</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Pliki CSV</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Zapisano.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Zapisz pracę domową</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Prace domowe</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>Nazwa „%1” jest zajęta. Wybierz inną.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Zapisano. Wyślij „%1” uczniom.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Skopiowano. Wklej do wiadomości lub arkusza.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Zapisz jako CSV…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Słowo:</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>Od 2 do 15 liter</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>&amp;Pokaż słowo</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>&amp;Wskazówka:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcjonalnie</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>P&amp;róby:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Gracz &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Imię (opcjonalnie)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Gracz &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Dopuszczaj tylko &amp;istniejące słowa</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>&amp;Klawiatura ekranowa</translation>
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
        <translation>%1, twoja kolej.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>Teraz %1 wybiera słowo, a %2 zgaduje.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>Stan pojedynku</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Wygrywa %1</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>Wygrywa %1 dzięki mniejszej liczbie prób</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>Odgadnięto %L1 z %Ln słowa</numerusform>
            <numerusform>Odgadnięto %L1 z %Ln słów</numerusform>
            <numerusform>Odgadnięto %L1 z %Ln słów</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Nowe: %L1. W toku: %L2. Opanowane: %L3.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Nieodgadnięte</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niedokończone</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n próba</numerusform>
            <numerusform>%n próby</numerusform>
            <numerusform>%n prób</numerusform>
        </translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>%1,
z pomocą</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Słowo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Znaczenie</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Odgadnięte</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Próby</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Podpowiedzi</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>tak</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nie</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>P&amp;róby:</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>P&amp;lansze:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>&amp;Długość słowa:</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Tryb:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>Kod &amp;zestawu:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>Opcjonalnie, 4 cyfry</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Znajomi, którzy wpiszą ten sam kod, dostaną te same słowa.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Dopuszczaj tylko &amp;istniejące słowa</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Przy tej liście dopuszczaj &amp;słowa ze słownika</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>Uła&amp;twienia</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>Pokazuj &amp;znaczenie od początku</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>Podawaj pierwszą &amp;literę</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>&amp;Tylko najbardziej znane słowa</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>Te ułatwienia dotyczą treningu na jednej planszy i mają osobne statystyki.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>&amp;Słów w lekcji:</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Wygląd</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>&amp;Motyw:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>Wysoki &amp;kontrast</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>&amp;Symbole na polach</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>&amp;Animacje</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>&amp;Legenda kolorów</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>Pokazuj &amp;znane litery w następnym wierszu</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>&amp;Język</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Słowa:</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>&amp;Interfejs:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>&amp;Klawiatura:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Plansza %1: rozwiązana w %n próbie.</numerusform>
            <numerusform>Plansza %1: rozwiązana w %n próbach.</numerusform>
            <numerusform>Plansza %1: rozwiązana w %n próbach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>Plansza %1: nierozwiązana.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Wiersz %1: %2.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Skopiuj tę wiadomość, otwórz na komputerze grę %1 i wybierz Edycja &gt; Wklej.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>Odgadniesz moje słowa?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>Odgadniesz moje słowo?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>&amp;Rozegrane:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>% wygrany&amp;ch:</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>&amp;Obecna seria:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>&amp;Najlepsza seria:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Wygrane według liczby prób (opcjonalnie)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Usuń</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Plik nie istnieje. Być może przeniesiono go lub zmieniono mu nazwę.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>Nie można odczytać pliku. Sprawdź, czy masz do niego dostęp, i zamknij go w innych programach.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>To jest folder. Wybierz z niego plik.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>To jest potok lub urządzenie. Najpierw zapisz słowa w pliku.</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>Lista jest za duża dla gry lub nie mieści się w wolnej pamięci. Plik może mieć 256 MiB, a skoroszyt około 100 000 wierszy. Podziel ją.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>Lista jest pusta. Wpisz po jednym słowie w wierszu.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Nie znaleziono słów do gry. Słowo musi mieć od 2 do 15 liter i żadnych innych znaków. Wpisz po jednym w wierszu.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>Słowa się zlewają, bo nie ma między nimi separatora. Umieść każde w osobnym wierszu.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Jeden z wierszy jest za długi: ma ponad 65 536 bajtów bez separatora. Umieść każde słowo w osobnym wierszu.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>JSON jest uszkodzony, ucięty lub ma ponad 64 poziomy zagnieżdżenia. Zapisz go jako tablicę słów, np. [&quot;karta&quot;, &quot;sosna&quot;].</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Ten skoroszyt jest uszkodzony, chroniony hasłem lub ma inny format. Zapisz go jako .xlsx, .ods lub CSV albo wklej jego komórki do gry.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>To jest obraz. Wpisz słowa do pliku tekstowego, po jednym w wierszu.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>To nie jest plik tekstowy. Jeśli to archiwum, rozpakuj je; jeśli nie, zapisz słowa jako zwykły tekst lub CSV.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Anulowano wczytywanie.</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>Kodowanie tekstu jest nieznane. Wybierz je albo zapisz plik jako UTF-8.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>W skoroszycie nie ma takiego arkusza. Wybierz inny.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Powtórzenie</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>Nie tylko litery</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Za krótkie</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Za długie</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komentarz</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Tytuł lub nagłówek</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Nie jest samodzielnym słowem</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Akapity</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabele</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Ten dokument jest uszkodzony, chroniony hasłem lub ma inny format. Zapisz go jako .docx, .odt lub zwykły tekst albo wklej słowa z niego do gry.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Ukryty wiersz</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Pominięty przez ciebie</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>O programie</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>Wordle jest znakiem towarowym The New York Times. Ta gra nie jest powiązana z tą firmą.</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>Tłumaczenia, wiele znaczeń i dobór haseł przygotowano z użyciem sztucznej inteligencji.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Zbudowano z użyciem Qt %1 na licencji GNU LGPL w wersji 3.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>Kod źródłowy znajdziesz tam, skąd pochodzi ta gra.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>Kod źródłowy: %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencje</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Treść licencji</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Archiwum</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Następny miesiąc</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>jeszcze niedostępna</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Stare zagadki liczą się do statystyk, ale nie do serii.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Wczorajszą zagadkę rozpoczęto na czas, więc może jeszcze przedłużyć serię.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>nierozegrana</translation>
    </message>
    <message>
        <source>started</source>
        <translation>rozpoczęta</translation>
    </message>
    <message>
        <source>won</source>
        <translation>wygrana</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>przegrana</translation>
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
        <translation>Zadaj pracę domową</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Pominięto: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Można zadać tylko %Ln pierwsze słowo.</numerusform>
            <numerusform>Można zadać tylko %Ln pierwsze słowa.</numerusform>
            <numerusform>Można zadać tylko %Ln pierwszych słów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>Brak znaczenia przy %Ln słowie.</numerusform>
            <numerusform>Brak znaczenia przy %Ln słowach.</numerusform>
            <numerusform>Brak znaczenia przy %Ln słowach.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>Praca domowa musi mieć nazwę i co najmniej jedno słowo.</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Przewiń plansze</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>puste</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>luka</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>Plansza %1, wiersz %2, litera %3: %4</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>Wiersz %1, litera %2: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Wyniki klasy</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln uczeń</numerusform>
            <numerusform>%Ln uczniów</numerusform>
            <numerusform>%Ln uczniów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>Zobacz %Ln uwagę pod tabelą.</numerusform>
            <numerusform>Zobacz %Ln uwagi pod tabelą.</numerusform>
            <numerusform>Zobacz %Ln uwag pod tabelą.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Słowa według uczniów</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>Zadaj najtrudniejsze słowa…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>%1 – wyniki</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, najtrudniejsze słowa</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Kopiuj wynik</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Kopiuj wynik z &amp;liczbą pozostałych słów</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Kopiuj wynik jako &amp;tekst</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Kopiuj tę &amp;zagadkę dla znajomych</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>&amp;Wyślij zagadkę znajomym…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Wklej</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Skopiowano. Wklej do wiadomości.</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>Za dużo tekstu do wklejenia. Zapisz go w pliku i otwórz ten plik.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>Nie ma tekstu do wklejenia.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>W tym wyniku nie ma kodu zagadki, więc nie ma w co zagrać.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Najpierw zacznij nową grę.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>To słowo jest za długie na tę planszę.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Wklejona lista</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>Nie można zapisać listy. Być może dysk jest pełny albo folder gry jest niedostępny.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>Użyć wklejonych słów jako listy do gry?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Zagraj</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>Podpo&amp;wiedź</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>Pokaż &amp;znaczenie</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>&amp;Sprawdź słowo</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analiza</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Pomocnik</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analizuję…</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>To chyba zagadka dnia. Przy jej wyniku będzie widać, że użyto podpowiedzi.</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>Przy wyniku będzie widać, że użyto podpowiedzi.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>Poddajesz się? W tę zagadkę nie da się zagrać ponownie.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Poddaj się</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Pokaż podpowiedź</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Pokaż hasło</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Zaproponuj słowo</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Pokaż słowa</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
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
        <translation>Więcej</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>Zagadka &amp;dnia</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Trening</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>&amp;Archiwum</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>Dwóch &amp;graczy…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>Przejdź całą &amp;listę</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>Podda&amp;j się</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>&amp;Zakończ pojedynek</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>Podsu&amp;mowanie</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>Zacznij &amp;od nowa</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Klasycznie (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>Ł&amp;atwo (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;Trudno (4)</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n plansza</numerusform>
            <numerusform>%n plansze</numerusform>
            <numerusform>%n plansz</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>T&amp;ryb trudny</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Wznowiono.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>Niedokończona gra jest zapisana w historii.</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Wróć do niej</translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>Lista ma za mało słów tej samej długości na %n planszę.</numerusform>
            <numerusform>Lista ma za mało słów tej samej długości na %n plansze.</numerusform>
            <numerusform>Lista ma za mało słów tej samej długości na %n plansz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Następne słowo</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Następna runda</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Tryb trudny: każdej znalezionej litery trzeba używać w kolejnych próbach.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Zmiana zadziała od następnej gry.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Rozwiąż wczorajszą zagadkę, aby utrzymać serię.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Rezygnacja</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Wygrana, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Niedokończona, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, z pomocą</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Nie można teraz odczytać twoich odpowiedzi. Spróbuj ponownie, gdy historia znów będzie dostępna.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Oddaj pracę</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Wybierz folder</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Zapisz w: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Wpisz imię i nazwisko, żeby nauczyciel wiedział, czyja to praca.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>Zapisano jako „%1” w folderze %2. Teraz wyślij ten plik nauczycielowi.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>Ukończono %1 z %n słowa. Nauczyciel zobaczy tylko pierwsze podejście, bez powtórek.</numerusform>
            <numerusform>Ukończono %1 z %n słów. Nauczyciel zobaczy tylko pierwsze podejście do każdego słowa, bez powtórek.</numerusform>
            <numerusform>Ukończono %1 z %n słów. Nauczyciel zobaczy tylko pierwsze podejście do każdego słowa, bez powtórek.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>Wybierz, w co zagrać</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>Stat&amp;istics</source>
        <translation>&amp;Statystyki</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>&amp;Export History…</source>
        <translation>&amp;Eksportuj historię…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>&amp;Importuj historię…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>&amp;Wyczyść historię…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Wyczyść historię</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>Usunąć wszystkie gry, statystyki i wklejone listy? Tego nie można cofnąć.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Usuń wszystko</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>Zacznij nową &amp;historię…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Jeśli historia jest na odłączonym dysku, podłącz go, a gry zostaną tam zapisane.

Jeśli usunięto ją celowo, możesz zacząć nową.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Zacznij nową historię</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Za&amp;kończ</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Kopiowanie historii…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>Oczekiwanie na dostęp do historii…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Tę grę rozegrano też z innymi próbami, więc zachowano obie wersje.</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Importuj historię</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>Pliki historii</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Eksportuj historię</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>Kopiowanie historii jeszcze trwa. Spróbuj ponownie, gdy się skończy.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>Wyczyszczono historię.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Gry usunięto, ale nie udało się usunąć tych plików: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Jeśli teraz wyjdziesz, stracisz ostatnie ruchy w %Ln grze. Możesz je wyeksportować do pliku i później zaimportować.</numerusform>
            <numerusform>Jeśli teraz wyjdziesz, stracisz ostatnie ruchy w %Ln grach. Możesz je wyeksportować do pliku i później zaimportować.</numerusform>
            <numerusform>Jeśli teraz wyjdziesz, stracisz ostatnie ruchy w %Ln grach. Możesz je wyeksportować do pliku i później zaimportować.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Niezapisane gry</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Zakończ mimo to</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>&amp;Eksportuj i zakończ…</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>Historia znów działa.</translation>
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
        <translation>Gry</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Znajdź słowo</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Rodzaj gry</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Wszystkie gry</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Wszystkie wyniki</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrane</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niedokończone</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Tu pojawią się twoje gry.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln gra</numerusform>
            <numerusform>%Ln gry</numerusform>
            <numerusform>%Ln gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 z %Ln gry</numerusform>
            <numerusform>%L1 z %Ln gier</numerusform>
            <numerusform>%L1 z %Ln gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Podsumowanie</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Odgadnij hasło w sześciu próbach</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Wpisz słowo i naciśnij Enter. Kolory pól pokażą, jak blisko hasła jesteś.</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>Litera %1 jest w słowie i stoi na swoim miejscu.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>Litera %1 jest w słowie, ale stoi w złym miejscu.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>Litery %1 nie ma w słowie.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Hasło to %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Warto wiedzieć</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>Litery w haśle mogą się powtarzać. Jeśli wpiszesz dwie takie same, a w haśle jest jedna, druga będzie szara.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Spacja zostawia puste pole do uzupełnienia, a Esc czyści wiersz.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>Podpowiedź jest pod żarówką. Inne tryby gry, języki i własne listy słów znajdziesz po kliknięciu tytułu.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>Nowa zagadka dnia pojawia się o północy. Hasło jest inne niż w „New York Timesie”.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n plansza</numerusform>
            <numerusform>%n plansze</numerusform>
            <numerusform>%n plansz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n próba</numerusform>
            <numerusform>%n próby</numerusform>
            <numerusform>%n prób</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Wpisane słowo pojawia się na wszystkich planszach. Kliknij planszę lub naciśnij F6, aby zobaczyć jej kolory na klawiszach.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Legenda kolorów</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>&amp;Otwórz listę słów…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>&amp;Szczegóły listy…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Wczytywanie listy słów…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Otwórz listę słów</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>Gra nie będzie przyjmować słów z tego pliku.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>Lista się zmieniła.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>Wczytano %Ln słowo.</numerusform>
            <numerusform>Wczytano %Ln słowa.</numerusform>
            <numerusform>Wczytano %Ln słów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>Pominięto %Ln wpis.</numerusform>
            <numerusform>Pominięto %Ln wpisy.</numerusform>
            <numerusform>Pominięto %Ln wpisów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Odczytano w kodowaniu %1.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>Gra nie zna języka „%1”, więc litery ze znakami diakrytycznymi liczą się jako osobne.</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Język: %1.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Przejdź całą listę</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>%Ln nazwa własna lub skrót.</numerusform>
            <numerusform>%Ln nazwy własne lub skróty.</numerusform>
            <numerusform>%Ln nazw własnych lub skrótów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Pomiń nazwy</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Szczegóły…</translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>Zamiast niej gra używa wbudowanych słów.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>Gra nadal używa poprzednich słów z tej listy.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Dopóki lista jest niedostępna, gra przyjmuje każde słowo.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>Lista „%1” zniknęła lub ma teraz inne słowa, więc nie można jej kontynuować.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>Hasła wielowyrazowe włączysz w szczegółach listy.</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Listy słów</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation>Brak (jedno słowo w wierszu)</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Przecinek</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Średnik</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Kreska pionowa</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Myślnik, dwukropek lub =</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Numeracja: 1. jeden 2. dwa</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Zastosuj</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Dodatkowy słownik</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Wczytywanie listy słów…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln słowo.</numerusform>
            <numerusform>%Ln słowa.</numerusform>
            <numerusform>%Ln słów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>Gra przyjmie też %Ln inne słowo.</numerusform>
            <numerusform>Gra przyjmie też %Ln inne słowa.</numerusform>
            <numerusform>Gra przyjmie też %Ln innych słów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Każda komórka</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>&amp;Nie losuj nazw własnych ani skrótów (%L1)</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Wybierz plik…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Słowo</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Zapis w pliku</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Znaczenie</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Przykładowe słowa</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Słowa</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Wiersz</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Powód</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Wpis</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Użyj: %1</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>Źródł&amp;o:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Arkusz:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Pominięte (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>Pominięto wiele wpisów.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Słowo i częstość (dom 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>Dołącz &amp;wyrażenia, pisane bez spacji (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Sprawdź słowo</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Słowo</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Wpisz słowo</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Sprawdź, czy gra przyjmuje dane słowo i co ono znaczy.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>Słowo „%1” jest w słowniku.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Użyj go w próbie lub dokończ grę, aby zobaczyć znaczenie.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>Słowa „%1” nie ma w słowniku.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>Są w nim słowa mające od 4 do 8 liter.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Naciśnij Tab, aby wybrać: %1</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Klikaj pola, aby nadać im kolory, albo wpisz 1 (brak w słowie), 2 (złe miejsce) lub 3 (na miejscu). Potem naciśnij Enter, aby dostać podpowiedź.</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>Wskazówka: %1</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Wpisane słowo pojawia się na wszystkich planszach. Kliknij planszę lub naciśnij F6, aby zobaczyć jej kolory na klawiszach.</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>Wpisz dowolne %n-literowe słowo i naciśnij Enter.</numerusform>
            <numerusform>Wpisz dowolne %n-literowe słowo i naciśnij Enter.</numerusform>
            <numerusform>Wpisz dowolne %n-literowe słowo i naciśnij Enter.</numerusform>
        </translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Zaczyna się na %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>Na pozycji %1 jest %2.</translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>To słowo już było.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>luka</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>Usunięto %1</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Wyczyszczono wiersz</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Dopuść słowa ze słownika</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Dopuść każde słowo</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Teraz wpisz jego kolory.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Wszystkie plansze.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Znaczenie: %1</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Wpisz samo słowo, bez rodzajnika.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>%Ln słowo</numerusform>
            <numerusform>%Ln słowa</numerusform>
            <numerusform>%Ln słów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln słowo</numerusform>
            <numerusform>%Ln słowa</numerusform>
            <numerusform>%Ln słów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 z %Ln słowa</numerusform>
            <numerusform>%L1 z %Ln słów</numerusform>
            <numerusform>%L1 z %Ln słów</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Próba %1 z %2</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Koniec gry.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Wpisz słowo i naciśnij Enter.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>Strzałkami poruszasz się po polach.</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>F6 przełącza plansze.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Nowe</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>W toku</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Opanowane</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Odgadnięte</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Nieodgadnięte</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Zostało</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Rozegrane</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seria</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>wygrane w %n próbie: %L1</numerusform>
            <numerusform>wygrane w %n próbach: %L1</numerusform>
            <numerusform>wygrane w %n próbach: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Trener potrzebował %n próby</numerusform>
            <numerusform>Trener potrzebował %n prób</numerusform>
            <numerusform>Trener potrzebował %n prób</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>Trener nie odgadł</translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>Czeka nowa zagadka dnia.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Rozwiąż wczorajszą zagadkę, aby utrzymać serię.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Następna zagadka za %1 godz. %2 min</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Następna zagadka za %1 min</translation>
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
        <translation>Niektórych z tych słów gra sama nigdy nie losuje, więc trener uwzględnił je wyjątkowo.</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>Tego słowa gra sama nigdy nie losuje, więc trener uwzględnił je wyjątkowo.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Ty, na planszy %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trener</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Próba %1: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>Możliwe przed próbą %1</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Zagraj ponownie od tego miejsca</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Umiejętności %1, szczęście %2</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Umiejętności</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Szczęście</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Trener, na planszy %1</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>Próba %1, plansza %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Co pasowało przed tą próbą</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>&amp;Zadaj pracę domową…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Odda&amp;j pracę…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>Dzisiejsza lekcja zaliczona.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>Kolejna lekcja</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>Do %1 nie ma nic do nauki.</translation>
    </message>
    <message>
        <source>Learn This List</source>
        <translation>Ucz się tej listy</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>Dwóch graczy · Runda %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Wyślij zagadkę</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Zacznij</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Kopiuj zagadkę</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1 wybiera słowo, a %2 będzie zgadywać.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Wybierz słowo, które mają odgadnąć znajomi. Dostaniesz gotową wiadomość do wysłania.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Użyj od 2 do 15 liter, bez spacji i cyfr.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>Dla takich słów nie ma słownika, więc gra przyjmie każde słowo.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>Tego słowa nie ma w słowniku, ale możesz go użyć.</translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message>
        <source>System</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatycznie</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alfabetycznie</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>Przy tej liście d&amp;opuszczaj każde słowo</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>Masz %n próbę, a tryb trudny nie obowiązuje.</numerusform>
            <numerusform>Masz %n próby, a tryb trudny nie obowiązuje.</numerusform>
            <numerusform>Masz %n prób, a tryb trudny nie obowiązuje.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Każde wpisane słowo musi pasować do wszystkich dotychczasowych kolorów.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Każdej znalezionej litery trzeba używać w kolejnych próbach.</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>Nie musisz używać znalezionych liter.</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Zacznij nową grę</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>Kod zestawu to liczba od 1000 do 9999.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Zmiana zadziała od następnej gry.</translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Skill and luck</source>
        <translation>Umiejętności i szczęście</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>Trener analizuje twoje gry…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Ukończ grę bez pomocy, aby je zobaczyć.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Umiejętności</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Szczęście</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Umiejętności %1, szczęście %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>Na podstawie %n ostatniej gry bez pomocy.</numerusform>
            <numerusform>Na podstawie %n ostatnich gier bez pomocy.</numerusform>
            <numerusform>Na podstawie %n ostatnich gier bez pomocy.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Zwykle zaczynasz od %1 i trudno o wyraźnie lepsze słowo.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Zwykle zaczynasz od %1. Słowo %2 na początek oszczędzałoby ci próbę mniej więcej raz na %n grę.</numerusform>
            <numerusform>Zwykle zaczynasz od %1. Słowo %2 na początek oszczędzałoby ci próbę mniej więcej raz na %n gry.</numerusform>
            <numerusform>Zwykle zaczynasz od %1. Słowo %2 na początek oszczędzałoby ci próbę mniej więcej raz na %n gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>Twoje umiejętności są na stałym poziomie.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>W ostatnich %1 grach twoje umiejętności wzrosły o %n punkt.</numerusform>
            <numerusform>W ostatnich %1 grach twoje umiejętności wzrosły o %n punkty.</numerusform>
            <numerusform>W ostatnich %1 grach twoje umiejętności wzrosły o %n punktów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>W ostatnich %1 grach twoje umiejętności spadły o %n punkt.</numerusform>
            <numerusform>W ostatnich %1 grach twoje umiejętności spadły o %n punkty.</numerusform>
            <numerusform>W ostatnich %1 grach twoje umiejętności spadły o %n punktów.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>meaning first</source>
        <translation>najpierw znaczenie</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>pierwsza litera</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>znane słowa</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Uwzględniane gry</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Długość słowa</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Limit prób</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Przenieś swoje wyniki i serię z innego Wordle</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Zagadki dnia: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Trening: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Każda długość</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Dowolna liczba prób</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n próba</numerusform>
            <numerusform>%n próby</numerusform>
            <numerusform>%n prób</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Edytuj zaimportowaną serię</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Importuj serię</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Rozegrane</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seria</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Najlepsza seria</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, w tym twoja ostatnia gra</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n próba: %L1</numerusform>
            <numerusform>%n próby: %L1</numerusform>
            <numerusform>%n prób: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrane</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>Przegrane: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>Rozkład prób</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>Średnia liczba prób do wygranej: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>W tym %Ln gra z innego Wordle.</numerusform>
            <numerusform>W tym %Ln gry z innego Wordle.</numerusform>
            <numerusform>W tym %Ln gier z innego Wordle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Gry z limitem od %1 do %2 prób są liczone razem.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Liczone są tylko zagadki dnia i gry treningowe.</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Podsumowanie</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Podsumowanie powtórki</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nowy pojedynek</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>jeszcze %Ln</numerusform>
            <numerusform>jeszcze %Ln</numerusform>
            <numerusform>jeszcze %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Słowa</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>%1 – podsumowanie</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>%1 – podsumowanie powtórki</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Powtórz nieodgadnięte słowa</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Oddaj pracę…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>Pełny tekst</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>Importuj serię</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Wpisz swoje statystyki z innego Wordle, aby kontynuować serię w zagadce dnia (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Wygrane w %n próbie</numerusform>
            <numerusform>Wygrane w %n próbach</numerusform>
            <numerusform>Wygrane w %n próbach</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Wpisz liczbę rozegranych gier.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>Suma wygranych to %L1, czyli więcej niż rozegranych gier.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>Seria nie może być dłuższa niż liczba wygranych, czyli %L1.</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Settings…</source>
        <translation>Ustawi&amp;enia…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>Jak w &amp;systemie</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Jasny</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Ciemny</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>Wysoki &amp;kontrast</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Symbole na polach</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Następna plansza</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>&amp;Poprzednia plansza</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pełny &amp;ekran</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Jak grać</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>&amp;Przeczytaj planszę na głos</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>&amp;O programie %1</translation>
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
        <translation>Klawiatura</translation>
    </message>
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%1 na planszy %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Możliwe słowa</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Słowa</translation>
    </message>
</context>
</TS>
