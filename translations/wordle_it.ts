<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titolo:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>T&amp;entativi:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>Mescola le &amp;parole</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>Rivela la prima &amp;lettera</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>S&amp;uggerimenti, una lettera alla volta</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Parole da assegnare</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>&amp;Salva il compito…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>&amp;Includi le espressioni togliendo gli spazi</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n griglia</numerusform>
            <numerusform>%n griglie</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>La %1 è in posizione %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>Griglia %1 risolta!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>Griglia %1: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>Nessuna lettera nuova nelle griglie.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>Non si sa ancora nulla.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Risolta: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>Griglia %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>Griglie risolte: %1 su %n</numerusform>
            <numerusform>Griglie risolte: %1 su %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Ben fatto! Tutte risolte in %n tentativo.</numerusform>
            <numerusform>Ben fatto! Tutte risolte in %n tentativi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>Le parole erano %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>Il file «%1» è stato escluso.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>Il file «%1» è stato escluso: è un compito, non un risultato.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>Il file «%1» è stato escluso: riguarda un altro compito, «%2».</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1 ha consegnato più di una volta. Vale l’ultimo risultato.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Alunno %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>Più alunni si chiamano %1. Sono numerati in ordine di consegna.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>%1 non ha ancora finito. Parole completate: %2 su %3.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>mancata</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>in corso</translation>
    </message>
    <message>
        <source>right</source>
        <translation>indovinata</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>indovinata al tentativo %1</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>suggerimenti: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>Parole non mostrate perché nessuno le ha completate: %1.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Subito</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Errori di ortografia</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Indovinate al primo colpo</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Data di consegna</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1 aveva un’altra versione di questo compito.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>Ancora %Ln parola possibile</numerusform>
            <numerusform>Ancora %Ln parole possibili</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>Ancora %Ln parola possibile nella griglia %1</numerusform>
            <numerusform>Ancora %Ln parole possibili nella griglia %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (ne vedi %L2)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>Il coach non conosce parole compatibili con questi colori.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Nessuna è tra le soluzioni abituali.</translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>Puoi risolvere la griglia %1: resta una sola parola.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>Puoi risolvere le griglie %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>Ancora %Ln parola possibile in ogni griglia non risolta.</numerusform>
            <numerusform>Ancora %Ln parole possibili in ogni griglia non risolta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>La griglia %1 è la più vicina alla soluzione, con %Ln parola possibile.</numerusform>
            <numerusform>La griglia %1 è la più vicina alla soluzione, con %Ln parole possibili.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Le griglie %1 sono le più vicine alla soluzione, con %Ln parola ciascuna.</numerusform>
            <numerusform>Le griglie %1 sono le più vicine alla soluzione, con %Ln parole ciascuna.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>Il coach non ha parole da suggerire.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>Prova %1: è l’unica parola rimasta.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Prova %1. Resta %Ln parola.</numerusform>
            <numerusform>Prova %1. Le %Ln parole sono ugualmente probabili.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>Prova %1. Se non è questa, è l’altra.</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>Con %1 provi %2.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Così saprai la parola.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>Resterà al massimo %Ln parola.</numerusform>
            <numerusform>Resteranno al massimo %Ln parole.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>Oppure rischia con %1.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>La vittoria non è certa.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Nessuna parola comune è altrettanto sicura.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>Prova %1: è l’unica parola rimasta nella griglia %2.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>Prova %1: risolve di sicuro una delle griglie %2.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>Potrebbe risolvere la griglia %1, dove resta %Ln parola.</numerusform>
            <numerusform>Potrebbe risolvere la griglia %1, dove restano %Ln parole.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Così saprai tutte le parole.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>Resterà al massimo %Ln parola per griglia.</numerusform>
            <numerusform>Resteranno al massimo %Ln parole per griglia.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>I tentativi rimasti non bastano per risolvere tutte le griglie.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>Questi colori non tornano. Controlla la %1 nel tentativo %2.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>la posizione di %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>Il coach non ha parole di questa lunghezza in questa lingua.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>Al coach serve la lista di questa partita, ma non la trova.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>La lista non riporta il significato di questa parola.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>Il significato svelerebbe la parola.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Inizia per %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>In posizione %1 c’è la %2.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>Significato per la griglia %1: %2</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Significato: %1</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Potresti anche indovinare subito.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>assente</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>corretta</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>fuori posto</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Sconosciuta</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Qualsiasi lunghezza</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n lettera</numerusform>
            <numerusform>%n lettere</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Giocatore %1</translation>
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
        <translation>Ripasso · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Codice %1, partita %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Codice %1</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Parole comuni</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Qualsiasi tentativo accettato</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>Mancano delle lettere.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Riempi prima gli spazi vuoti.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>Non è nel dizionario.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>Non è nella tua lista.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>In queste parole non c’è la %1. Controlla il layout della tastiera.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>La prima lettera deve essere %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>In posizione %1 deve esserci la %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>In posizione %1 non può esserci la %2.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>Il tentativo deve contenere la %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>La %1 deve comparire %n volta nel tentativo.</numerusform>
            <numerusform>La %1 deve comparire %n volte nel tentativo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>La parola non contiene la %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>La %1 compare solo %n volta nella parola.</numerusform>
            <numerusform>La %1 compare solo %n volte nella parola.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>Sarà per la prossima volta</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>Al primo colpo!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Geniale!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Ottimo!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Ben fatto!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Niente male!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>Per un pelo!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>Ce l’hai fatta!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>La parola era %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Ben fatto! Indovinata in %n tentativo.</numerusform>
            <numerusform>Ben fatto! Indovinata in %n tentativi.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>nessun’altra %1</translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>La %1 è in posizione %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>La parola contiene la %1 almeno %n volta.</numerusform>
            <numerusform>La parola contiene la %1 almeno %n volte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>La %1 è nella parola, ma non in posizione %2.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Lettere assenti: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Resta %n tentativo.</numerusform>
            <numerusform>Restano %n tentativi.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>C’è più di un codice sfida. Incollane uno alla volta.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Questo codice sfida richiede una versione più recente del gioco.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Questo codice sfida è danneggiato o incompleto. Fattelo rimandare.</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>Troppe lettere.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>Consegna</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Il tuo &amp;nome:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Salva in:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Un altro programma l’ha bloccata.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Il disco è pieno.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Il file o la sua cartella sono di sola lettura.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>La cartella è inaccessibile o protetta.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>Il disco ha superato la quota, è scollegato o è guasto.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>Il file non c’è più o è stato svuotato.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>Il driver SQLite di Qt non è installato.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>È danneggiata e per ora non si può riparare.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>Proviene da una versione più recente del gioco.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>È in un formato che questa versione non conosce.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>Impossibile leggere la cronologia.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>Impossibile modificare la cronologia.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>Impossibile leggere la cronologia: le partite non vengono salvate.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Le partite non vengono salvate nella cronologia.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>La cronologia era danneggiata. Partite recuperate: %L1. Non recuperate: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>La cronologia era danneggiata. Partite recuperate: %L1. Potrebbero mancarne altre.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>Il vecchio file ora si chiama %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partita importata.</numerusform>
            <numerusform>%Ln partite importate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partita esportata.</numerusform>
            <numerusform>%Ln partite esportate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Importa di nuovo il file più tardi.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Non è stato esportato nulla.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>Impossibile leggere il file. Non è stato importato nulla.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>Impossibile salvare il file. Forse il disco è pieno o la cartella è di sola lettura.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>Il file è troppo grande per essere una cronologia. Non è stato importato nulla.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>Il file non è una cronologia esportata. Non è stato importato nulla.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>Il file è danneggiato. Non è stato importato nulla.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>Il file proviene da una versione più recente del gioco. Non è stato importato nulla.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>Il file è stato risalvato in Windows-1252 (ANSI) o in una codifica simile. Salvalo in UTF-8 e poi importalo.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>Memoria insufficiente per una cronologia così grande.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>Il file non è stato sostituito: potrebbe contenere partite che mancano nella tua cronologia. Importalo prima, oppure esporta con un altro nome.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Il file non esiste. Forse è stato spostato o rinominato.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>Impossibile leggere il file. Controlla di avere il permesso di aprirlo.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>Il file è troppo grande per essere un compito o un risultato.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>Non è né un compito né un risultato. Se è una lista di parole, cambia l’estensione in .txt.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>Il file è danneggiato o incompleto. Fattelo rimandare.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>Il file richiede una versione più recente del gioco.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Dettagli della lista</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Voci ignorate</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Foglio:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codifica:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>S&amp;eparatore:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Parole:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>&amp;Significati:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>La prima riga è un’&amp;intestazione</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Lingua:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>P&amp;arole extra:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Rimuovi</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorate</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Scegline uno o scrivi ciò che separa una parola dal suo significato</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>La codifica non è stata riconosciuta con certezza. Se le lettere sembrano sbagliate, scegline un’altra.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>Il documento ha sia tabelle sia paragrafi. Dove sono le parole?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>La cartella di lavoro ha più fogli. Quale contiene le parole?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>Il separatore non è stato riconosciuto con certezza. Se le righe sono divise male, indicane un altro.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Ogni cella è stata letta come una parola. Se è una tabella, scegli una colonna.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>La prima riga, «%1», è stata letta come intestazione.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>La prima riga, «%1», è stata letta come voce, non come intestazione.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>La voce «%1» è stata letta come titolo. Per giocarla, spuntala in «Ignorate».</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>«%1» potrebbe essere un titolo. Se lo è, togli la spunta.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Controlla quali colonne contengono le parole e i significati.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>La seconda colonna è stata usata per i significati. Per giocare con entrambe le colonne, scegli «Tutte le celle».</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>La lingua non è stata riconosciuta, quindi gli accenti contano.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>Lingua probabile: %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Contiene spazi, cifre o punteggiatura</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>Impossibile usare «%1».</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>Liste &amp;recenti</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>&amp;Griglie</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation>&amp;Tentativi</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Li&amp;ngua</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Sfida · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Sfide del giorno</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Parola {round} di {size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Liste intere</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Round {round}</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>Tocca a {guesser}</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Due giocatori</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>Sfida di un amico</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Sfide degli amici</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Risolutore</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>Non riesci a finire un altro Wordle? Scrivi qui il tuo primo tentativo e premi Invio.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Esercizio</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>C’è una nuova soluzione, compatibile con gli stessi colori. Continua da qui.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Compiti</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>Lezione · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lezioni</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>Esercizi del coach</translation>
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
        <translation>%1 e %2</translation>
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
        <translation>Vinci tu: il coach non ha risolto tutte le griglie</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Pareggio: neanche il coach ha risolto tutte le griglie</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>Vince il coach: ha risolto tutte le griglie in %n tentativo</numerusform>
            <numerusform>Vince il coach: ha risolto tutte le griglie in %n tentativi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>Vince il coach: ha indovinato in %n tentativo</numerusform>
            <numerusform>Vince il coach: ha indovinato in %n tentativi</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Pareggio: neanche il coach ha indovinato</translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Vinci tu: il coach non ha indovinato</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Pareggio: %n tentativo sia per te sia per il coach</numerusform>
            <numerusform>Pareggio: %n tentativi sia per te sia per il coach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Vinci tu, con %n tentativo (il coach: %1)</numerusform>
            <numerusform>Vinci tu, con %n tentativi (il coach: %1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>Vince il coach, con %n tentativo contro i tuoi %1</numerusform>
            <numerusform>Vince il coach, con %n tentativi contro i tuoi %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Niente da valutare</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bella partita</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>Un colpo di fortuna</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>La trappola %1</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Evita le lettere grigie</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Prova un’altra posizione</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Usa quello che sai</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>Lascia le lettere ripetute per dopo</translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Prima le lettere frequenti</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Prima restringi il campo</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Punta alla vittoria</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Scegli una parola più probabile</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Prova lettere più utili</translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Gioca la parola che sai già</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>Stavolta nessuna tua scelta ha fatto la differenza. Il coach valuta solo i tentativi fatti senza aiuto, quando è possibile più di una parola.</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Hai avuto un aiuto, quindi niente punteggio.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>L’avrebbe giocata anche il coach.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Buona idea, ma non è tra le soluzioni di questo gioco.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>Buona scelta.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Non poteva essere la soluzione, ma è servita a escluderne altre.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation>Hai indovinato l’unica parola rimasta.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>Hai scelto quella giusta su %Ln parola.</numerusform>
            <numerusform>Hai scelto quella giusta tra %Ln parole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>Resta ancora %Ln parola.</numerusform>
            <numerusform>Restano ancora %Ln parole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>Resta %Ln parola.</numerusform>
            <numerusform>Restano %Ln parole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>Con %1 è andata bene: ha lasciato %Ln parola, ma poteva lasciarne fino a %L2.</numerusform>
            <numerusform>Con %1 è andata bene: ha lasciato %Ln parole, ma poteva lasciarne fino a %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>Con %1 avevi solo una probabilità su %L2, ed è andata bene.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>Con %1 hai provato solo una delle parole simili del tipo %2.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>%1 ti ha lasciato solo le parole simili del tipo %2.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>%1 conteneva la %2, che era già grigia.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>Con %1 hai rimesso la %2 in una posizione che avevi già escluso.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>In %1 mancava la %2, che avevi già trovato.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>Con %1 hai tolto la %2 dalla posizione in cui era verde.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>In %1 la %2 si ripete, quindi hai provato meno lettere.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Con %1 hai provato la lettera %2, assente in %Ln parola rimasta.</numerusform>
            <numerusform>Con %1 hai provato la lettera %2, che non era in nessuna delle %Ln parole rimaste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Con %1 hai provato la lettera %2, presente solo in %L3 su %Ln parola rimasta.</numerusform>
            <numerusform>Con %1 hai provato la lettera %2, presente solo in %L3 delle %Ln parole rimaste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>%1 era un azzardo, con %Ln parola ancora possibile.</numerusform>
            <numerusform>%1 era un azzardo, con %Ln parole ancora possibili.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>%1 non era compatibile con i colori, quindi non poteva essere la soluzione.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>%1 era compatibile con i colori, ma in questo gioco non è mai la soluzione.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>Con %1 avresti provato %2 in un colpo solo.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>%1 era l’unica parola rimasta.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>Restava %Ln soluzione possibile: %1.</numerusform>
            <numerusform>%1 era una delle %Ln soluzioni possibili.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Il rischio era ragionevole, ma giocando prima %1 avresti provato %2.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>Giocando prima %1 avresti provato %2.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>In media, %1 porta prima alla soluzione.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>Con %1 avresti provato la lettera %2, presente in %L3 di queste parole.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>Con %1 avresti provato %2 in un colpo solo e scoperto la soluzione.</translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>Con %1 avresti vinto o scoperto la soluzione.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>%1 ti avrebbe svelato di sicuro la soluzione.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>%1 avrebbe lasciato al massimo %Ln parola, invece di %L2.</numerusform>
            <numerusform>%1 avrebbe lasciato al massimo %Ln parole, invece di %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>Stavolta è andata bene, ma di solito con %1 scopri di più, perché provi %2.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>Di solito con %1 scopri di più, perché provi %2.</translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>Che fortuna! Di solito, però, conviene la parola che ne esclude di più.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Se devi tenere le lettere verdi, prova quelle che potrebbero riempire l’ultimo spazio prima di fissare le altre.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Quando le parole si somigliano, usa un tentativo per provare insieme diverse lettere mancanti.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Guarda la tastiera prima di premere Invio: una lettera grigia non ti dice niente di nuovo.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>Una lettera fuori posto va da un’altra parte, quindi spostala ogni volta che la giochi.</translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Prima di puntare alla vittoria, controlla che la parola contenga tutte le lettere trovate.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Tieni le lettere che hai trovato, oppure dedica tutto il tentativo a lettere nuove.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Finché restano molte parole, scopri di più con lettere tutte diverse.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Finché restano molte parole, prova le lettere che vi compaiono più spesso e lascia quelle rare per dopo.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>Conviene giocare anche una parola che non può essere la soluzione, se ne esclude di più.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>All’ultimo tentativo, gioca sempre una parola compatibile con tutti i colori.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>Quando restano una o due parole, gioca una di quelle invece di provare altre lettere.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>Se restano poche parole, cerca prima tra queste una che aiuti a distinguere le altre.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Quando punti alla vittoria, scegli una parola comune nella sua forma base.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Inizia con una parola fatta di lettere frequenti, sia consonanti sia vocali.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Pensa ad alcune parole ancora possibili e gioca le lettere che le distinguono.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>Restava %Ln parola, e %1 era una buona scelta. L’ideale è una parola che può essere la soluzione e intanto ne esclude altre.</numerusform>
            <numerusform>%1 era una delle %Ln parole possibili, e una buona scelta. L’ideale è una parola che può essere la soluzione e intanto ne esclude altre.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>Con %1 hai provato %2, passando da %L3 parole a %L4.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>Il coach non ha nulla da ridire.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>In media, la scelta del coach è solo di poco migliore.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>Poi hai solo avuto sfortuna: non hai giocato male.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>Continua a scegliere parole compatibili con i colori e ricche di lettere frequenti.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Continua così: una parola giocata solo per escluderne altre è spesso la via più breve per la soluzione.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>%Ln altra</numerusform>
            <numerusform>altre %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>Quando hai giocato %1, restava %Ln parola simile: %2.</numerusform>
            <numerusform>Quando hai giocato %1, restavano %Ln parole simili: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>Non tutte sono soluzioni in questo gioco, ma non potevi saperlo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>Qui %1 di solito lascia %Ln parola; %2 ne lascerebbe circa %L3.</numerusform>
            <numerusform>Qui %1 di solito lascia %Ln parole; %2 ne lascerebbe circa %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>%1 non diceva nulla su %Ln parola.</numerusform>
            <numerusform>%1 non aiutava a distinguere tra le %Ln parole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>Con %1 rischiavi di restare con %Ln parola.</numerusform>
            <numerusform>Con %1 rischiavi di dover scegliere tra %Ln parole.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>%1 non era la scelta migliore per distinguere le parole rimaste.</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>%1 ha risolto la griglia %2, dove restava %Ln parola. Il tentativo migliore è quello che può risolvere una griglia e dà informazioni sulle altre.</numerusform>
            <numerusform>%1 ha risolto la griglia %2, dove restavano %Ln parole. Il tentativo migliore è quello che può risolvere una griglia e dà informazioni sulle altre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>Con %1 la griglia %2 è passata da %Ln parola a %L3.</numerusform>
            <numerusform>Con %1 la griglia %2 è passata da %Ln parole a %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Parole escluse in tutte le griglie: %L1 su %Ln.</numerusform>
            <numerusform>Parole escluse in tutte le griglie: %L1 su %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>Continua a cercare parole utili in più griglie insieme.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>Griglia %1 risolta.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>Resta %Ln parola in tutto.</numerusform>
            <numerusform>Restano %Ln parole in tutto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>Nella griglia %2 restava %Ln parola, e %1 era quella giusta.</numerusform>
            <numerusform>Nella griglia %2 restavano %Ln parole, e per fortuna %1 era quella giusta.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>Quando hai giocato %1, nella griglia %2 restava una sola soluzione: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>%1 conteneva la %2, che era già grigia in tutte le griglie non risolte.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>%1 era un azzardo nella griglia %2, dove restava ancora %Ln parola.</numerusform>
            <numerusform>%1 era un azzardo nella griglia %2, dove restavano ancora %Ln parole.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>%1 non poteva risolvere nessuna griglia.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 di solito lascia %Ln parola in tutto; %2 ne lascerebbe circa %L3.</numerusform>
            <numerusform>%1 di solito lascia %Ln parole in tutto; %2 ne lascerebbe circa %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>%1 avrebbe risolto di sicuro la griglia %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>Nella griglia %2 restava solo %Ln parola: %1.</numerusform>
            <numerusform>Nella griglia %2 restavano solo %Ln parole, tra cui %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>In media, con %1 la partita finisce prima.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Gioca una parola appena la sai: dovrai farlo comunque, e intanto scopri gratis qualcosa sulle altre griglie.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Prima di rischiare su una griglia, cerca una parola che ti dica qualcosa su tutte.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Quando in una griglia restano poche parole, provane una: anche se è sbagliata, ti aiuta nelle altre.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Guarda tutte le griglie prima di ogni tentativo e scegli lettere utili in più di una.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Hard Mode</source>
        <translation>Modalità difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Esperto</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>Impossibile salvare il file: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Salva la tabella</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>File CSV</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Salvato.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Salva il compito</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Compiti</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>«%1» è già in uso. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Salvato. Invia «%1» ai tuoi alunni.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Copiato. Incollalo in un messaggio o in un foglio di calcolo.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Salva come CSV…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Parola:</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>Da 2 a 15 lettere</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>&amp;Mostra la parola</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>&amp;Indizio:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facoltativo</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Tentativi:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Giocatore &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nome (facoltativo)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Giocatore &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Accetta solo parole &amp;esistenti</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>Tastiera su &amp;schermo</translation>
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
        <translation>Tocca a te, %1.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>Ora %1 sceglie una parola per %2.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>Il duello finora</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Vince %1</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>Vince %1 con meno tentativi</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>Parole indovinate: %L1 su %Ln</numerusform>
            <numerusform>Parole indovinate: %L1 su %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Nuove: %L1. In corso: %L2. Imparate: %L3.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Mancata</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>In corso</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tentativo</numerusform>
            <numerusform>%n tentativi</numerusform>
        </translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>%1,
con aiuto</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significato</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Indovinata</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Tentativi</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Suggerimenti</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sì</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Tentativi:</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>G&amp;riglie:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>Lung&amp;hezza:</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Modalità:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Codice:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>Facoltativo, 4 cifre</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Con lo stesso codice, tu e i tuoi amici avrete le stesse parole.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Accetta solo parole &amp;esistenti</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Accetta anche quelle del &amp;dizionario</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>Ai&amp;uto</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>&amp;Mostra subito il significato</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>Rivela la &amp;prima lettera</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>&amp;Solo le parole più comuni</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>Valgono per l’allenamento con una griglia e hanno statistiche a parte.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>Parole per le&amp;zione:</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Aspetto</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>&amp;Contrasto elevato</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>Sim&amp;boli sulle caselle</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>A&amp;nimazioni</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>Legenda dei c&amp;olori</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>Lettere note nella &amp;riga successiva</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Parole:</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>&amp;Interfaccia:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>&amp;Tastiera:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Griglia %1: risolta in %n tentativo.</numerusform>
            <numerusform>Griglia %1: risolta in %n tentativi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>Griglia %1: non risolta.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Riga %1: %2.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Copia questo messaggio, apri il gioco %1 sul computer e scegli Modifica &gt; Incolla.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>Riesci a indovinare le mie parole?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>Riesci a indovinare la mia parola?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>G&amp;iocate:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>Vi&amp;nte (%):</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>Serie a&amp;ttuale:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>Serie miglio&amp;re:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Vittorie per numero di tentativi (facoltativo)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Rim&amp;uovi</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Il file non esiste. Forse è stato spostato o rinominato.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>Impossibile leggere il file. Controlla di avere il permesso di aprirlo e chiudilo negli altri programmi.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Questa è una cartella. Scegli un file al suo interno.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>Questa è una pipe o un dispositivo. Salva prima le parole in un file.</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>La lista è troppo grande per il gioco o per la memoria libera. Un file può arrivare a 256 MiB, una cartella di lavoro a circa 100.000 righe. Dividila.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>La lista è vuota. Scrivi una parola per riga.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Nessuna parola giocabile. Una parola ha da 2 a 15 lettere e nient’altro. Scrivine una per riga.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>Le parole sono attaccate, senza separatore. Metti una parola per riga.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Una riga è troppo lunga: oltre 65.536 byte senza separatore. Metti una parola per riga.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>Il JSON è danneggiato, troncato o annidato per più di 64 livelli. Salvalo come array di parole, ad esempio [&quot;fiore&quot;, &quot;campo&quot;].</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Questa cartella di lavoro è danneggiata, protetta da password o in un altro formato. Salvala come .xlsx, .ods o CSV, oppure incolla le celle nel gioco.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>Questa è un’immagine. Scrivi le parole in un file di testo, una per riga.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>Questo non è un file di testo. Se è compresso, estrailo; altrimenti salva le parole come testo semplice o CSV.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Lettura annullata.</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>La codifica del testo è sconosciuta. Scegline una, oppure salva il file in UTF-8.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>Nella cartella di lavoro non c’è questo foglio. Scegline un altro.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Ripetuta</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>Non solo lettere</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Troppo corta</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Troppo lunga</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commento</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Titolo o intestazione</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Non è una parola a sé</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Paragrafi</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Questo documento è danneggiato, protetto da password o in un altro formato. Salvalo come .docx, .odt o testo semplice, oppure incolla le parole nel gioco.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Riga nascosta</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Esclusa da te</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>Informazioni</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>Wordle è un marchio del New York Times, con cui questo gioco non ha alcun legame.</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>Le traduzioni, molti significati e la scelta delle soluzioni sono opera di un modello di IA.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Realizzato con Qt %1, sotto licenza GNU LGPL versione 3.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>Il codice sorgente si trova dove hai scaricato il gioco.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>Il codice sorgente si trova su %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenze</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Testo della licenza</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Archivio</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mese successivo</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>non ancora disponibile</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Le sfide passate contano per le statistiche, ma non per la serie.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Hai iniziato in tempo quella di ieri, quindi può ancora contare.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>non giocata</translation>
    </message>
    <message>
        <source>started</source>
        <translation>iniziata</translation>
    </message>
    <message>
        <source>won</source>
        <translation>vinta</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>persa</translation>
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
        <translation>Assegna come compito</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Voci ignorate: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Si può assegnare solo %Ln parola: la prima.</numerusform>
            <numerusform>Si possono assegnare solo le prime %Ln parole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>Manca il significato di %Ln parola.</numerusform>
            <numerusform>Manca il significato di %Ln parole.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>Un compito deve avere un titolo e almeno una parola.</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Griglia</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Scorri le griglie</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>vuota</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>spazio vuoto</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>Griglia %1, riga %2, lettera %3: %4</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>Riga %1, lettera %2: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Risultati della classe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln alunno</numerusform>
            <numerusform>%Ln alunni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>C’è %Ln nota sotto la tabella.</numerusform>
            <numerusform>Ci sono %Ln note sotto la tabella.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Risultati per parola e alunno</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>Assegna le più difficili come compito…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>%1 - risultati</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, parole più difficili</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Copia il risultato</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Condividi</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Copia il risultato con il numero di &amp;parole rimaste</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Copia il risultato come &amp;testo</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Copia questa sfida per un &amp;amico</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>In&amp;via una sfida a un amico…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Incolla</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copiato. Incollalo in un messaggio.</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>Il testo da incollare è troppo lungo. Salvalo in un file e apri quello.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>Non c’è testo da incollare.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>Questo risultato non contiene un codice sfida, quindi non c’è niente da giocare.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Inizia prima una nuova partita.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>La parola è troppo lunga per questa griglia.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Lista incollata</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>Impossibile salvare la lista. Forse il disco è pieno o la cartella del gioco è inaccessibile.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>Usare le parole incollate come lista?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Gioca</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Suggerimento</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>&amp;Mostra il significato</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>&amp;Cerca una parola</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analisi</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>Risol&amp;utore</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Il coach ci pensa…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analisi in corso…</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>Sembra la sfida di oggi. Il risultato indicherà che hai avuto un aiuto.</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>Il risultato indicherà che hai avuto un aiuto.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>Vuoi abbandonare? Non potrai rigiocare questa sfida.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Abbandona</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Mostra suggerimento</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Mostra soluzione</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Suggerisci parola</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Mostra parole</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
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
        <translation>Altro</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nuova partita</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>Sfida del gi&amp;orno</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Allenamento</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>A&amp;rchivio</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>&amp;Due giocatori…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>Gioca tutta la &amp;lista</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>A&amp;bbandona</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>Termina il d&amp;uello</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>Ri&amp;epilogo</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>Ri&amp;comincia</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Classico (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>&amp;Facile (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;Difficile (4)</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n griglia</numerusform>
            <numerusform>%n griglie</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>Modalità di&amp;fficile</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Partita ripresa.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>La partita in corso è salvata nella cronologia.</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Riprendila</translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>La lista non ha abbastanza parole della stessa lunghezza per %n griglia.</numerusform>
            <numerusform>La lista non ha abbastanza parole della stessa lunghezza per %n griglie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Prossima</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Nuovo round</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Modalità difficile: ogni lettera trovata va usata nei tentativi successivi.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Vale dalla prossima partita.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Vinci la sfida di ieri per mantenere la serie.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Abbandonata</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Persa</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Vinta, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>In corso, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, con aiuto</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Al momento è impossibile leggere le tue risposte. Riprova quando la cronologia tornerà a funzionare.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Consegna</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Scegli una cartella</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Salva in: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Scrivi il tuo nome, così l’insegnante saprà di chi è il compito.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>Salvato come «%1» in %2. Ora invia il file all’insegnante.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>Parole completate: %1 su %n. L’insegnante vedrà solo la prima partita, non i ripassi.</numerusform>
            <numerusform>Parole completate: %1 su %n. Per ogni parola l’insegnante vedrà solo la prima partita, non i ripassi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>Scegli a cosa giocare</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>Stat&amp;istics</source>
        <translation>&amp;Statistiche</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>Cronolog&amp;ia</translation>
    </message>
    <message>
        <source>&amp;Export History…</source>
        <translation>Es&amp;porta cronologia…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>I&amp;mporta cronologia…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>Cance&amp;lla cronologia…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Cancella cronologia</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>Cancellare tutte le partite, le statistiche e le liste incollate? L’operazione non si può annullare.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Cancella tutto</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>Crea &amp;nuova cronologia…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Se la cronologia è su un disco scollegato, collegalo e le partite verranno salvate lì.

Se l’hai eliminata di proposito, puoi crearne una nuova.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Crea nuova cronologia</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Copia della cronologia in corso…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>In attesa di poter leggere la cronologia…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Questa partita è stata giocata anche con altri tentativi, quindi restano entrambe le versioni.</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Importa cronologia</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>File di cronologia</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Esporta cronologia</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>La copia della cronologia è ancora in corso. Riprova quando sarà finita.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>Cronologia cancellata.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Le partite sono state cancellate, ma non è stato possibile eliminare questi file: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Se esci ora, perderai le ultime mosse di %Ln partita. Puoi esportarle in un file da importare più tardi.</numerusform>
            <numerusform>Se esci ora, perderai le ultime mosse di %Ln partite. Puoi esportarle in un file da importare più tardi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Partite non salvate</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Esci comunque</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>Es&amp;porta ed esci…</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>La cronologia funziona di nuovo.</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Cerca una parola</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Tipo di partita</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tutte le partite</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Tutti i risultati</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinte</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perse</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Le tue partite appariranno qui.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 su %Ln partita</numerusform>
            <numerusform>%L1 su %Ln partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Riepilogo</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Indovina la parola in sei tentativi</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Scrivi una parola e premi Invio. Il colore delle caselle ti dice se sei sulla strada giusta.</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>La %1 è nella parola, nella posizione corretta.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>La %1 è nella parola, ma fuori posto.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>La %1 non è nella parola.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>La parola era %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Da sapere</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>Le lettere possono ripetersi. Se scrivi una lettera più volte di quante ne servono, quelle in più restano grigie.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Premi Spazio per lasciare vuota una casella ed Esc per cancellare la riga.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>Fai clic sulla lampadina per un suggerimento, e sul titolo per cambiare modalità, lingua o lista di parole.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>La sfida del giorno cambia a mezzanotte. La parola non è la stessa del New York Times.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n griglia</numerusform>
            <numerusform>%n griglie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tentativo</numerusform>
            <numerusform>%n tentativi</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Ogni tentativo vale per tutte le griglie. Fai clic su una griglia o premi F6 per vederne i colori sui tasti.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Legenda dei colori</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>Apr&amp;i lista di parole…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>&amp;Dettagli della lista…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Lettura della lista…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Apri lista di parole</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>Le sue parole non sono accettate come tentativi.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>La lista è cambiata.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>%Ln parola caricata.</numerusform>
            <numerusform>%Ln parole caricate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>%Ln voce ignorata.</numerusform>
            <numerusform>%Ln voci ignorate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Letta come %1.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>Il gioco non conosce la lingua «%1», quindi gli accenti contano.</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Lingua: %1.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Gioca tutta la lista</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>%Ln nome proprio o abbreviazione.</numerusform>
            <numerusform>%Ln nomi propri o abbreviazioni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Escludi nomi propri</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Dettagli…</translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>Per ora usi le parole incluse nel gioco.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>Stai ancora giocando con le parole di prima.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Finché non torna disponibile, è accettato qualsiasi tentativo.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>La lista «%1» non c’è più o è cambiata, quindi non puoi continuare.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>Puoi includere le espressioni nei dettagli della lista.</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Liste di parole</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation>Nessuno (una per riga)</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgola</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto e virgola</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulazione</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barra verticale</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Trattino, due punti o =</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Numeri: 1. uno 2. due</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Applica</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Altre parole accettate</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Lettura della lista…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln parola.</numerusform>
            <numerusform>%Ln parole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>%Ln altra è accettata come tentativo.</numerusform>
            <numerusform>Altre %Ln sono accettate come tentativi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Tutte le celle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>Escludi &amp;nomi propri e abbreviazioni (%L1)</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Scegli file…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Grafia</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significato</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Esempi</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Riga</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Voce</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usa %1</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>Leggi &amp;da:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Foglio:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Ignorate (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>Molte voci sono state ignorate.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Parola e frequenza (casa 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>A&amp;ggiungi le espressioni, spazi tolti (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Cerca una parola</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Scrivi una parola</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Scopri se una parola è accettata come tentativo e che cosa significa.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>«%1» è nel dizionario.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Giocala o finisci la partita per vederne il significato.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>«%1» non è nel dizionario.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>Contiene parole da 4 a 8 lettere.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Premi Tab per: %1</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Colora le caselle con un clic o con 1 (assente), 2 (fuori posto) e 3 (corretta). Poi premi Invio per un suggerimento.</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>Indizio: %1</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Ogni tentativo vale per tutte le griglie. Fai clic su una griglia o premi F6 per vederne i colori sui tasti.</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>Scrivi una parola di %n lettera e premi Invio.</numerusform>
            <numerusform>Scrivi una parola di %n lettere e premi Invio.</numerusform>
        </translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Inizia per %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>In posizione %1 c’è la %2.</translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>Hai già provato questa parola.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>spazio vuoto</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 cancellata</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Riga cancellata</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Accetta le parole del dizionario</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Accetta qualsiasi tentativo</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Ora inserisci i colori.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Tutte le griglie.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Significato: %1</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Scrivi solo la parola, senza articolo.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>ne resta %Ln</numerusform>
            <numerusform>ancora %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln parola</numerusform>
            <numerusform>%Ln parole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 su %Ln parola</numerusform>
            <numerusform>%L1 su %Ln parole</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Tentativo %1/%2</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partita è finita.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Scrivi una parola e premi Invio.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>Usa le frecce per spostarti tra le caselle.</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>F6 passa da una griglia all’altra.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Nuove</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Imparate</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Indovinate</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Mancate</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Da giocare</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Giocate</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinte</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>vittorie in %n tentativo: %L1</numerusform>
            <numerusform>vittorie in %n tentativi: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Coach: %n tentativo</numerusform>
            <numerusform>Coach: %n tentativi</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>Il coach l’ha mancata</translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>La sfida di oggi ti aspetta.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Vinci la sfida di ieri per mantenere la serie.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Prossima sfida tra %1 h %2 min</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Prossima sfida tra %1 min</translation>
    </message>
</context>
<context>
    <name>wordle::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>The game never picks some of these words itself, so the coach counted them in specially.</source>
        <translation>Alcune di queste parole non escono mai nel gioco, quindi il coach le ha aggiunte apposta.</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>Questa parola non esce mai nel gioco, quindi il coach l’ha aggiunta apposta.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Tu, griglia %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Tentativo %1: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>Possibili prima del tentativo %1</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Riprova da qui</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Abilità %1, fortuna %2</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Abilità</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Fortuna</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Coach, griglia %1</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>Tentativo %1, griglia %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Parole che erano possibili</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Assegna come &amp;compito…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Conse&amp;gna…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>La lezione di oggi è finita.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>Un’altra lezione</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>Niente da imparare fino al giorno %1.</translation>
    </message>
    <message>
        <source>Learn This List</source>
        <translation>Impara questa lista</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>Due giocatori · Round %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Invia una sfida</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Copia la sfida</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1, scegli una parola per %2.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Scegli una parola da far indovinare a un amico. Avrai un messaggio pronto da inviargli.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Usa da 2 a 15 lettere, senza spazi né cifre.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>Non c’è un dizionario per parole come questa, quindi sarà accettato qualsiasi tentativo.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>Non è nel dizionario, ma puoi usarla.</translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatica</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alfabetica</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>Accetta &amp;qualsiasi tentativo con la lista</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>Hai %n tentativo e la modalità difficile non si applica.</numerusform>
            <numerusform>Hai %n tentativi e la modalità difficile non si applica.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Ogni tentativo deve essere una soluzione possibile.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Ogni lettera trovata va usata nei tentativi successivi.</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>Non è obbligatorio usare le lettere trovate.</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>Il codice è un numero da 1000 a 9999.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Vale dalla prossima partita.</translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Skill and luck</source>
        <translation>Abilità e fortuna</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>Il coach sta analizzando le tue partite…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Finisci una partita senza aiuti per vedere i tuoi punteggi.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Abilità</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Fortuna</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Abilità %1, fortuna %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>In %n partita senza aiuto.</numerusform>
            <numerusform>Nelle tue ultime %n partite senza aiuto.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Di solito inizi con %1: difficile fare di meglio.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Di solito inizi con %1. Con %2 risparmieresti un tentativo circa ogni %n partita.</numerusform>
            <numerusform>Di solito inizi con %1. Con %2 risparmieresti un tentativo circa ogni %n partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>La tua abilità è stabile.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>La tua abilità è salita di %n punto nelle ultime %1 partite.</numerusform>
            <numerusform>La tua abilità è salita di %n punti nelle ultime %1 partite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>La tua abilità è scesa di %n punto nelle ultime %1 partite.</numerusform>
            <numerusform>La tua abilità è scesa di %n punti nelle ultime %1 partite.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>meaning first</source>
        <translation>con significato</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>prima lettera</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>parole comuni</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Partite da contare</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Lunghezza della parola</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Tentativi a disposizione</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Riparti dai totali e dalla serie di un altro Wordle</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Sfide del giorno: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Allenamento: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Tutte le lunghezze</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Tentativi: tutti</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tentativo</numerusform>
            <numerusform>%n tentativi</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Modifica la serie importata</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Importa la mia serie</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Giocate</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinte</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Serie migliore</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, compresa la tua ultima partita</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n tentativo: %L1</numerusform>
            <numerusform>%n tentativi: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perse</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>Perse: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>Distribuzione dei tentativi</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>In media vinci in %1 tentativi.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Include %Ln partita di un altro Wordle.</numerusform>
            <numerusform>Include %Ln partite di un altro Wordle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Le partite con un limite tra %1 e %2 tentativi sono contate insieme.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Contano solo le sfide del giorno e le partite di allenamento.</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Riepilogo del ripasso</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nuovo duello</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>%Ln da giocare</numerusform>
            <numerusform>%Ln da giocare</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>%1 - riepilogo</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>%1 - riepilogo del ripasso</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Ripassa le parole mancate</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Consegna…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>Testo completo</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>Importa la mia serie</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Inserisci le statistiche di un altro Wordle per continuare la tua serie nella sfida del giorno (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Vittorie in %n tentativo</numerusform>
            <numerusform>Vittorie in %n tentativi</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Indica quante partite hai giocato.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>Le vittorie sono in tutto %L1, più delle partite giocate.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>Una serie non può superare il numero di vittorie (%L1).</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Settings…</source>
        <translation>I&amp;mpostazioni…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Chiaro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>Sc&amp;uro</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>&amp;Contrasto elevato</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Simboli sulle caselle</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>Griglia s&amp;uccessiva</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>Griglia &amp;precedente</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Schermo &amp;intero</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>&amp;Leggi la griglia ad alta voce</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>&amp;Informazioni su %1</translation>
    </message>
</context>
<context>
    <name>wordle::VirtualKeyboard</name>
    <message>
        <source>Enter</source>
        <translation>Invio</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastiera</translation>
    </message>
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%1 nella griglia %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Parole possibili</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
</context>
</TS>
