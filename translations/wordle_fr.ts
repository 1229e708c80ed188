<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation type="unfinished">
            <numerusform>Encore %Ln mot possible</numerusform>
            <numerusform>Encore %Ln mots possibles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation type="unfinished">%1 (%L2 affichés)</translation>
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
        <translation type="unfinished">Le coach n’a aucun mot à proposer.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation type="unfinished">Essayez %1&#xa0;: c’est le seul mot restant.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation type="unfinished">
            <numerusform>Essayez %1. Pour ce dernier essai, il reste %Ln mot.</numerusform>
            <numerusform>Essayez %1. Pour ce dernier essai, les %Ln mots ont les mêmes chances.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation type="unfinished">Essayez %1. C’est pile ou face&#xa0;: si ce n’est pas lui, jouez l’autre mot.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation type="unfinished">Essayez %1.</translation>
    </message>
    <message>
        <source>Best word that can win: %1.</source>
        <translation type="unfinished">Meilleure solution possible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation type="unfinished">La victoire n’est pas certaine.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation type="unfinished">Aucun mot courant n’est aussi sûr.</translation>
    </message>
    <message>
        <source>It could win. If not, testing %1 tells you the word.</source>
        <translation type="unfinished">C’est peut-être la solution. Sinon, tester %1 vous la donnera.</translation>
    </message>
    <message numerus="yes">
        <source>It could win, and it tests %1, leaving at most %Ln words.</source>
        <translation type="unfinished">
            <numerusform>C’est peut-être la solution. Ce mot teste %1 et laisse au plus %Ln mot.</numerusform>
            <numerusform>C’est peut-être la solution. Ce mot teste %1 et laisse au plus %Ln mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot win, but testing %1 tells you the word.</source>
        <translation type="unfinished">Ce n’est pas la solution, mais tester %1 vous la donnera.</translation>
    </message>
    <message numerus="yes">
        <source>It cannot win, but it tests %1, leaving at most %Ln words.</source>
        <translation type="unfinished">
            <numerusform>Ce n’est pas la solution, mais ce mot teste %1 et laisse au plus %Ln mot.</numerusform>
            <numerusform>Ce n’est pas la solution, mais ce mot teste %1 et laisse au plus %Ln mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list of letters</comment>
        <translation type="unfinished">%1 et %2</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation type="unfinished">la place de %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation type="unfinished">Le coach n’a aucun mot de cette longueur dans cette langue.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation type="unfinished">La liste ne donne pas le sens de ce mot.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no guesses to review.</source>
        <translation type="unfinished">Il n’y a aucun essai à analyser.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation type="unfinished">Il commence par %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation type="unfinished">La lettre %1 est %2.</translation>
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
        <translation>&amp;Essais&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Answer:</source>
        <translation>&amp;Solution&#xa0;:</translation>
    </message>
    <message>
        <source>A Game Played Elsewhere</source>
        <translation>Une partie jouée ailleurs</translation>
    </message>
    <message>
        <source>If known, and not the last guess</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>R&amp;ule:</source>
        <translation>&amp;Règle&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Conseil</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>In order, with spaces</source>
        <translation>Dans l’ordre, avec espaces</translation>
    </message>
    <message>
        <source>For a hint, type the guesses, then click each tile until it has its colour. Or Tab to the tiles and type 1 for not in word, 2 for wrong spot, 3 for correct.</source>
        <translation>Saisissez les essais. Pour un conseil, cliquez sur chaque case pour changer sa couleur, ou utilisez Tab et tapez 1 (absente), 2 (mal placée) ou 3 (bien placée).</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation type="unfinished">absente</translation>
    </message>
    <message>
        <source>correct</source>
        <translation type="unfinished">bien placée</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation type="unfinished">mal placée</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any length</source>
        <translation type="unfinished">Toute longueur</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation type="unfinished">
            <numerusform>%n lettre</numerusform>
            <numerusform>%n lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation type="unfinished">d MMMM yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished">Joueur %1</translation>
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
        <translation type="unfinished">Tirage %1, partie %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished">Tirage %1</translation>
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
        <translation type="unfinished">Remplissez d’abord les cases vides.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation type="unfinished">Absent du dictionnaire.</translation>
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
        <translation type="unfinished">La première lettre doit être %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation type="unfinished">La lettre n° %1 doit être %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation type="unfinished">La lettre n° %1 ne peut pas être %2.</translation>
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
        <translation type="unfinished">Le mot n’a pas de %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation type="unfinished">
            <numerusform>Le mot n’a que %n fois %1.</numerusform>
            <numerusform>Le mot n’a que %n fois %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation type="unfinished">%1 est la lettre %2.</translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation type="unfinished">%1 est dans le mot, mais pas en position %2.</translation>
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
        <translation type="unfinished">Du premier coup !</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation type="unfinished">Génial !</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation type="unfinished">Excellent !</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation type="unfinished">Bravo !</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation type="unfinished">De justesse !</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation type="unfinished">Vous y êtes !</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation type="unfinished">Le mot était %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation type="unfinished">
            <numerusform>Bravo&#xa0;! Trouvé en %n essai.</numerusform>
            <numerusform>Bravo&#xa0;! Trouvé en %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation type="unfinished">plus d’autre %1</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation type="unfinished">Absentes du mot&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation type="unfinished">
            <numerusform>Il reste %n essai.</numerusform>
            <numerusform>Il reste %n essais.</numerusform>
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
        <translation type="unfinished">Ce code est abîmé ou incomplet. Redemandez-le.</translation>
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
        <translation type="unfinished">L’ancien fichier s’appelle désormais %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation type="unfinished">
            <numerusform>%Ln partie importée.</numerusform>
            <numerusform>%Ln parties importées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation type="unfinished">
            <numerusform>%Ln partie exportée.</numerusform>
            <numerusform>%Ln parties exportées.</numerusform>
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
        <translation type="unfinished">Le fichier a été réenregistré en Windows-1252 (ANSI) ou un codage voisin. Enregistrez-le en UTF-8, puis importez-le.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation type="unfinished">La mémoire ne suffit pas pour un historique de cette taille.</translation>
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
        <translation>Détails de la liste</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Entrées ignorées</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Encodage&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>La &amp;première ligne est un en-tête</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Feuille&#xa0;:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>Sépara&amp;teur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Mots :</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>&amp;Sens&#xa0;:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>&amp;Autres essais admis&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>&amp;Listes récentes</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Aff&amp;ichage</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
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
        <translation type="unfinished">Appuyez sur Tab pour&#xa0;: %1</translation>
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
        <translation type="unfinished">Grilles du jour</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished">Entraînement</translation>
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
        <translation type="unfinished">Deux joueurs</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation type="unfinished">Le mot d’un ami</translation>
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
        <translation type="unfinished">Tout s’est joué à l’essai %1&#xa0;: %2 valait mieux que %3.</translation>
    </message>
    <message numerus="yes">
        <source>The turning point was a lucky guess %1: %2 was the right one of %Ln words.</source>
        <translation type="unfinished">
            <numerusform>Coup de chance à l’essai %1&#xa0;: %2 était le bon parmi %Ln mot.</numerusform>
            <numerusform>Coup de chance à l’essai %1&#xa0;: %2 était le bon parmi %Ln mots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The turning point was a lucky guess %1: %2 left %Ln word(s), where %3 is usual.</source>
        <translation type="unfinished">
            <numerusform>Coup de chance à l’essai %1&#xa0;: %2 a laissé %Ln mot, contre %3 d’habitude.</numerusform>
            <numerusform>Coup de chance à l’essai %1&#xa0;: %2 a laissé %Ln mots, contre %3 d’habitude.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The turning point was an unlucky guess %1: %2 left %Ln word(s), where %3 is usual.</source>
        <translation type="unfinished">
            <numerusform>Coup de malchance à l’essai %1&#xa0;: %2 a laissé %Ln mot, contre %3 d’habitude.</numerusform>
            <numerusform>Coup de malchance à l’essai %1&#xa0;: %2 a laissé %Ln mots, contre %3 d’habitude.</numerusform>
        </translation>
    </message>
    <message>
        <source>The turning point was guess %1: %2 cut the possible words from %L3 to %L4.</source>
        <translation type="unfinished">Tout s’est joué à l’essai %1&#xa0;: %2 a réduit les mots possibles de %L3 à %L4.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation type="unfinished">Vous avez trouvé le seul mot restant.</translation>
    </message>
    <message numerus="yes">
        <source>Found among %Ln possible word(s).</source>
        <translation type="unfinished">
            <numerusform>C’était le seul mot possible.</numerusform>
            <numerusform>Trouvé parmi %Ln mots possibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one word was still possible.</source>
        <translation type="unfinished">Un seul mot était encore possible.</translation>
    </message>
    <message numerus="yes">
        <source>It ruled out none of the %Ln possible words.</source>
        <translation type="unfinished">
            <numerusform>Il n’a rien écarté&#xa0;: %Ln mot reste possible.</numerusform>
            <numerusform>Il n’a écarté aucun des %Ln mots possibles.</numerusform>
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
        <translation type="unfinished">Un bon coup de sonde&#xa0;: ce mot ne pouvait pas être la solution, mais il a testé %1.</translation>
    </message>
    <message>
        <source>A probe, which tested %1.</source>
        <translation type="unfinished">Un coup de sonde, qui a testé %1.</translation>
    </message>
    <message>
        <source>A gamble that paid off.</source>
        <translation type="unfinished">Un pari gagnant.</translation>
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
        <translation type="unfinished">Le coach est d’accord.</translation>
    </message>
    <message>
        <source>Just as good as the coach’s %1.</source>
        <translation type="unfinished">Aussi bon que %1, le choix du coach.</translation>
    </message>
    <message>
        <source>Nearly as good as the coach’s %1.</source>
        <translation type="unfinished">Presque aussi bon que %1, le choix du coach.</translation>
    </message>
    <message>
        <source>%1 would have won.</source>
        <translation type="unfinished">%1 aurait gagné.</translation>
    </message>
    <message>
        <source>The last try needs a word that can win, such as %1.</source>
        <translation type="unfinished">Le dernier essai demande un mot qui peut être la solution, comme %1.</translation>
    </message>
    <message>
        <source>It risked losing the game, while the coach’s %1 makes a win certain.</source>
        <translation type="unfinished">Il risquait de perdre la partie, alors que %1, le choix du coach, assure la victoire.</translation>
    </message>
    <message>
        <source>The coach would play %1, which tells them all apart.</source>
        <translation type="unfinished">Le coach aurait joué %1, qui les distingue tous.</translation>
    </message>
    <message>
        <source>The coach would play %1, which tells as much and could win.</source>
        <translation type="unfinished">Le coach aurait joué %1, qui en apprend autant et peut être la solution.</translation>
    </message>
    <message>
        <source>%1 usually leaves %2; %3 would usually leave %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach would play %1, which is quicker on average.</source>
        <translation type="unfinished">Le coach aurait joué %1, plus rapide en moyenne.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s), at most %L1 in each</source>
        <translation type="unfinished">
            <numerusform>%Ln groupe de %L1</numerusform>
            <numerusform>%Ln groupes, le plus grand de %L1</numerusform>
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
        <translation type="unfinished">&amp;Mot&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation type="unfinished">&amp;Indice :</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished">Facultatif</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation type="unfinished">&amp;Essais&#xa0;:</translation>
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
        <translation type="unfinished">%1 gagne</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation type="unfinished">
            <numerusform>Trouvés : %L1 sur %Ln mot</numerusform>
            <numerusform>Trouvés : %L1 sur %Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished">Manche</translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word</source>
        <translation type="unfinished">Mot</translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished">Résultat</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished">Manqué</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished">En cours</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation type="unfinished">
            <numerusform>%n essai</numerusform>
            <numerusform>%n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished">Sens</translation>
    </message>
    <message>
        <source>Found</source>
        <translation type="unfinished">Trouvé</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation type="unfinished">Essais</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation type="unfinished">Indices</translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished">oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished">non</translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished">Nom</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Essais&#xa0;:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>&amp;Longueur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>Tira&amp;ge&#xa0;:</translation>
    </message>
    <message>
        <source>None, or 1000 to 9999</source>
        <translation>Aucun, ou de 1000 à 9999</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Mots :</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished">&amp;Jeu</translation>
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
        <translation>Ligne %1&#xa0;: %2.</translation>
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
        <translation type="unfinished">&amp;Jouées :</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation type="unfinished">&amp;Série en cours :</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation type="unfinished">&amp;Meilleure série :</translation>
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
        <translation type="unfinished">&amp;Retirer</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Le fichier n’existe pas. Il a peut-être été déplacé ou renommé.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>Le fichier est illisible. Vérifiez vos droits et fermez-le dans les autres programmes.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>C’est un dossier. Choisissez un fichier à l’intérieur.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>C’est un tube ou un périphérique. Enregistrez d’abord les mots dans un fichier.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>La liste est vide. Écrivez un mot par ligne.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Aucun mot jouable. Un mot a de 2 à 15 lettres et rien d’autre. Écrivez-en un par ligne.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>Les mots sont collés, sans séparateur. Mettez chaque mot sur sa propre ligne.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Une ligne dépasse 65 536 octets sans séparateur. Mettez chaque mot sur sa propre ligne.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>Le JSON est abîmé, tronqué ou imbriqué sur plus de 64 niveaux. Enregistrez un tableau de mots, comme [&quot;crane&quot;, &quot;slate&quot;].</translation>
    </message>
    <message>
        <source>This is a formatted document. Save it as plain text, or copy the words and paste them into the game.</source>
        <translation>C’est un document mis en forme. Enregistrez-le en texte brut, ou copiez les mots et collez-les dans le jeu.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>C’est une image. Tapez les mots dans un fichier texte, un par ligne.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>Ce n’est pas un fichier texte. Si c’est une archive, décompressez-la&#xa0;; sinon, enregistrez les mots en texte brut ou en CSV.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>La lecture a été annulée.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Doublon</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>Pas seulement des lettres</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Trop court</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Trop long</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Titre ou en-tête</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>La liste est trop grande pour le jeu ou pour la mémoire libre. Un fichier peut faire 256 Mio, et un classeur environ 100&#xa0;000 lignes. Divisez-la.</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Ce classeur est endommagé, protégé par un mot de passe ou d’un autre format. Enregistrez-le en .xlsx, .ods ou CSV, ou collez ses cellules dans le jeu.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>Le classeur n’a pas cette feuille. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Pas un mot à lui seul</translation>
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
        <translation type="unfinished">Texte de la licence</translation>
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
        <translation type="unfinished">Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation type="unfinished">Mois suivant</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation type="unfinished">pas encore ouverte</translation>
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
        <translation type="unfinished">gagnée</translation>
    </message>
    <message>
        <source>lost</source>
        <translation type="unfinished">perdue</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished">Grille</translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished">vide</translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished">blanc</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation type="unfinished">Ligne %1, lettre %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Copier le résultat</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Copier le &amp;résultat en texte</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copié. Collez-le dans un message.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Commencez d’abord une nouvelle partie.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Ce mot est trop long pour cette grille.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished">Partager</translation>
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
        <translation type="unfinished">Liste collée</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation type="unfinished">Jouer les mots collés comme une liste&#xa0;?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation type="unfinished">Les jouer</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Conseil</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analyse…</translation>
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
        <translation type="unfinished">&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation type="unfinished">Continuer</translation>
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
        <translation type="unfinished">Abandonner</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation type="unfinished">Voir le conseil</translation>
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
        <translation type="unfinished">Annuler</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished">%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>wordle::ElsewhereDialog</name>
    <message>
        <source>Type from 1 to 12 guesses.</source>
        <translation>Tapez de 1 à 12 essais.</translation>
    </message>
    <message>
        <source>“%1” is not a word of 2 to 15 letters.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un mot de 2 à 15 lettres.</translation>
    </message>
    <message>
        <source>“%1” comes after the answer was found.</source>
        <translation>«&#xa0;%1&#xa0;» vient après la solution.</translation>
    </message>
    <message>
        <source>“%1” is not as long as the answer.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas la longueur de la solution.</translation>
    </message>
    <message>
        <source>Solved. Review shows how you played.</source>
        <translation>Résolu. L’analyse montre comment vous avez joué.</translation>
    </message>
    <message>
        <source>“%1” is not as long as the first guess.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas la longueur du premier essai.</translation>
    </message>
    <message>
        <source>These colours contradict each other. Check the %1 in guess %2 against the other tiles.</source>
        <translation>Ces couleurs se contredisent. Comparez le %1 de l’essai %2 aux autres cases.</translation>
    </message>
    <message>
        <source>No tries are left. Type the answer for a review.</source>
        <translation>Il ne reste aucun essai. Tapez la solution pour une analyse.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Check the colours.</source>
        <translation>Vérifiez les couleurs.</translation>
    </message>
    <message>
        <source>Not among our secrets, but these fit too: %1</source>
        <translation>Hors de nos mots secrets, ceux-ci conviennent aussi&#xa0;: %1</translation>
    </message>
    <message>
        <source>A review needs the answer. Type it, or add the winning guess.</source>
        <translation>L’analyse a besoin de la solution. Tapez-la, ou ajoutez l’essai gagnant.</translation>
    </message>
    <message>
        <source>If the answer is %1, then %2 has other colours than those set here.</source>
        <translation>Si la solution est %1, %2 a d’autres couleurs que celles indiquées ici.</translation>
    </message>
</context>
<context>
    <name>wordle::FittedLabel</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>&amp;Grille du jour</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Entraînement</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Y retourner</translation>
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
        <translation type="unfinished">Jouer toute la &amp;liste</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation type="unfinished">Fin du ma&amp;tch</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation type="unfinished">B&amp;ilan</translation>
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
        <translation type="unfinished">Mot suivant</translation>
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
        <translation type="unfinished">Abandon</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished">Perdue</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation type="unfinished">Gagnée, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation type="unfinished">Inachevée, %1</translation>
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
        <translation>Essai %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Details of guess %1</source>
        <translation>Détails de l’essai %1</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message numerus="yes">
        <source>How it splits the %Ln words</source>
        <translation>
            <numerusform>Comment il répartit %Ln mot</numerusform>
            <numerusform>Comment il répartit les %Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Your %1: %2</source>
        <translation>Votre %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The coach’s %1: %2</source>
        <translation>%1, du coach&#xa0;: %2</translation>
    </message>
    <message>
        <source>Each block is a group of words that would get the same colours. Smaller is better. The tall one held the secret.</source>
        <translation>Chaque bloc est un groupe de mots qui donneraient les mêmes couleurs. Plus il est petit, mieux c’est. Le plus haut contenait le mot secret.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln words that were possible</source>
        <translation>
            <numerusform>%Ln mot était possible</numerusform>
            <numerusform>Les %Ln mots qui étaient possibles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left afterwards</source>
        <translation>
            <numerusform>%Ln mot restait ensuite</numerusform>
            <numerusform>%Ln mots restaient ensuite</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (%L2 affichés)</translation>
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
        <translation>Choisir une partie</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>&amp;Export History…</source>
        <translation>&amp;Exporter l’historique…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>Importer un &amp;historique…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>E&amp;ffacer l’historique…</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Importer un historique</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Effacer l’historique</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Tout supprimer</translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Parties non enregistrées</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>&amp;Exporter et quitter…</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Quitter quand même</translation>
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
        <translation type="unfinished">&amp;Quitter</translation>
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
        <translation type="unfinished">Historique</translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished">Parties</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation type="unfinished">Chercher</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation type="unfinished">Type de partie</translation>
    </message>
    <message>
        <source>All games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished">Résultat</translation>
    </message>
    <message>
        <source>All results</source>
        <translation type="unfinished">Tous les résultats</translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished">Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished">Perdue</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished">En cours</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation type="unfinished">
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation type="unfinished">
            <numerusform>%L1 sur %Ln partie</numerusform>
            <numerusform>%L1 sur %Ln parties</numerusform>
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
        <translation type="unfinished">Analyse</translation>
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
        <translation type="unfinished">Comment jouer</translation>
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
        <translation type="unfinished">Le mot était %1.</translation>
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
        <translation type="unfinished">Espace laisse un blanc pour réfléchir, et Échap efface la ligne.</translation>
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
        <translation>&amp;Ouvrir une liste de mots…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>&amp;Détails de la liste…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Lecture de la liste…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Ouvrir une liste de mots</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Langue : %1.</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Détails…</translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Écarter les noms propres</translation>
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
        <translation type="unfinished">Jouer toute la liste</translation>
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
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listes de mots</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barre verticale</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Tiret, deux-points ou =</translation>
    </message>
    <message>
        <source>Counts: word 1520</source>
        <translation>Fréquences&#xa0;: mot 1520</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Numéros&#xa0;: 1. un 2. deux</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Autres essais admis</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Lecture de la liste…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln mot.</numerusform>
            <numerusform>%Ln mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>L’encodage est une supposition. Si des lettres semblent fausses, choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Chaque cellule a été prise pour un mot. Si c’est un tableau, choisissez une colonne.</translation>
    </message>
    <message>
        <source>The workbook has other sheets.</source>
        <translation>Le classeur a d’autres feuilles.</translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Toutes les cellules</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Tel qu’écrit</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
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
        <translation type="unfinished">Mot</translation>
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
        <translation type="unfinished">«&#xa0;%1&#xa0;» est dans le dictionnaire.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A word, and its meaning.</extracomment>
        <translation type="unfinished">%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation type="unfinished">«&#xa0;%1&#xa0;» n’est pas dans le dictionnaire.</translation>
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
        <translation>Couleurs des essais</translation>
    </message>
    <message>
        <source>Guess %1, letter %2: %3, %4</source>
        <translation>Essai %1, lettre %2&#xa0;: %3, %4</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>blank</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 effacé</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Ligne effacée</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>Indice&#xa0;: %1</translation>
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
        <translation type="unfinished">Fermer</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation type="unfinished">
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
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
        <translation type="unfinished">Trouvé</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished">Manqué</translation>
    </message>
    <message>
        <source>To go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished">Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished">Gagnées</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished">%1&#xa0;%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished">Série</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation type="unfinished">
            <numerusform>victoires en %n essai : %L1</numerusform>
            <numerusform>victoires en %n essais : %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation type="unfinished">La grille du jour vous attend.</translation>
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
        <translation type="unfinished">Analyse</translation>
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
        <translation type="unfinished">Stratégie</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation type="unfinished">Chance</translation>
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
        <translation type="unfinished">Deux joueurs · Manche %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished">Commencer</translation>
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
            <numerusform>%1 (%Ln mot)</numerusform>
            <numerusform>%1 (%Ln mots)</numerusform>
        </translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>Un tirage est un nombre de 1000 à 9999.</translation>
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
        <translation>Chance</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Skill and luck</source>
        <translation>Stratégie et chance</translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>Votre stratégie est stable.</translation>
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
        <translation type="unfinished">Statistiques</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation type="unfinished">Parties à compter</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation type="unfinished">Longueur du mot</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation type="unfinished">Essais permis</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation type="unfinished">Poursuivez avec vos totaux et votre série d’un autre Wordle</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation type="unfinished">Grilles du jour&#xa0;: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation type="unfinished">Entraînement : %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation type="unfinished">Toute longueur</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation type="unfinished">Tout nombre d’essais</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation type="unfinished">
            <numerusform>%n essai</numerusform>
            <numerusform>%n essais</numerusform>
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
        <translation type="unfinished">Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished">Gagnées</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished">%1&#xa0;%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished">Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished">Record</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation type="unfinished">
            <numerusform>%n essai&#xa0;: %L1</numerusform>
            <numerusform>%n essais&#xa0;: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished">Perdue</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation type="unfinished">Perdues : %L1</translation>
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
        <translation type="unfinished">Les parties de %1 à %2 essais sont comptées ensemble.</translation>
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
        <translation type="unfinished">Manches</translation>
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
        <translation type="unfinished">Mots</translation>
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
        <translation type="unfinished">Copié. Collez-le dans un message ou un tableur.</translation>
    </message>
    <message>
        <source>Save the Summary</source>
        <translation type="unfinished">Enregistrer le bilan</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation type="unfinished">Bilan de %1</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished">Enregistré.</translation>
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
            <numerusform>Victoires en %n essai</numerusform>
            <numerusform>Victoires en %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in the figures from your other Wordle. Your daily puzzles here (%1) carry on from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation type="unfinished">Saisissez le nombre de parties jouées.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation type="unfinished">Les victoires font %L1 en tout, soit plus que les parties jouées.</translation>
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
        <translation>C&amp;lair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>C&amp;ontraste élevé</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>S&amp;ymboles sur les cases</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pl&amp;ein écran</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished">&amp;Réglages…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation type="unfinished">&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation type="unfinished">À &amp;propos de %1</translation>
    </message>
</context>
<context>
    <name>wordle::VirtualKeyboard</name>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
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
