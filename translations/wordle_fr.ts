<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>&amp;Essais&#xa0;:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>&amp;Mélanger les mots</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>Donner la première &amp;lettre</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>A&amp;utoriser les indices, lettre par lettre</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Mots du devoir</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>En&amp;registrer le devoir…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>Inclure les e&amp;xpressions (espaces retirés)</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n grille</numerusform>
            <numerusform>%n grilles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>Le %1 est en position %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>Grille %1 résolue&#xa0;!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>Grille %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>Aucune nouvelle lettre dans les grilles.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>On ne sait encore rien.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Résolue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>Grille %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>Grille résolue&#xa0;: %1 sur %n</numerusform>
            <numerusform>Grilles résolues&#xa0;: %1 sur %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Bravo&#xa0;! Tout est résolu en %n essai.</numerusform>
            <numerusform>Bravo&#xa0;! Tout est résolu en %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>Les mots étaient %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» est ignoré.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» est ignoré&#xa0;: c’est un devoir, pas un résultat.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» est ignoré&#xa0;: il concerne un autre devoir, «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1 a rendu son devoir plusieurs fois. Le dernier résultat est retenu.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Élève %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>Plusieurs élèves s’appellent %1. Ils sont numérotés dans l’ordre où ils ont rendu leur devoir.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>%1 n’a pas fini. Mots terminés&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>manqué</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>right</source>
        <translation>trouvé</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>trouvé en %1 essais</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>indices&#xa0;: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>Mots non affichés, car personne ne les a terminés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>1er essai</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plusieurs essais</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqué</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Fautes d’orthographe</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Trouvés du premier coup</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Rendu le</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1 avait une autre version de ce devoir.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>Encore %Ln mot possible</numerusform>
            <numerusform>Encore %Ln mots possibles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (%L2 affichés)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>Le coach ne connaît aucun mot qui corresponde à ces couleurs.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Aucun n’est une solution habituelle.</translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>Le coach n’a aucun mot à proposer.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>Essaie %1&#xa0;: c’est le seul mot restant.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Essaie %1. Il reste %Ln mot.</numerusform>
            <numerusform>Essaie %1. Les %Ln mots ont les mêmes chances.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>Essaie %1. Si ce n’est pas ce mot, c’est l’autre.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>La victoire n’est pas assurée.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Aucun mot courant n’est aussi sûr.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>la place de %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>Le coach n’a aucun mot de cette longueur dans cette langue.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>Le coach a besoin de la liste de cette partie, mais elle est introuvable.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>La liste ne donne pas le sens de ce mot.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>Le sens de ce mot révélerait la solution.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Il commence par %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>La lettre n°&#xa0;%1 est un %2.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Sens&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>Teste %2 avec %1.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Ensuite, tu connaîtras le mot.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>Il restera au plus %Ln mot.</numerusform>
            <numerusform>Il restera au plus %Ln mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>Ou tente ta chance avec %1.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>Ces couleurs se contredisent. Vérifie le %1 de l’essai %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>Encore %Ln mot possible dans la grille %1</numerusform>
            <numerusform>Encore %Ln mots possibles dans la grille %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>Tu peux résoudre la grille %1&#xa0;: un seul mot convient.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>Tu peux résoudre les grilles %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>Encore %Ln mot possible dans chaque grille non résolue.</numerusform>
            <numerusform>Encore %Ln mots possibles dans chaque grille non résolue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>La grille %1 est la plus avancée, avec encore %Ln mot possible.</numerusform>
            <numerusform>La grille %1 est la plus avancée, avec encore %Ln mots possibles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Les grilles %1 sont les plus avancées, avec %Ln mot chacune.</numerusform>
            <numerusform>Les grilles %1 sont les plus avancées, avec %Ln mots chacune.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>Essaie %1&#xa0;: c’est le seul mot restant dans la grille %2.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>Essaie %1&#xa0;: il résoudra forcément l’une des grilles %2.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>Il pourrait résoudre la grille %1, où %Ln mot convient.</numerusform>
            <numerusform>Il pourrait résoudre la grille %1, où %Ln mots conviennent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Ensuite, tu connaîtras tous les mots.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>Il restera au plus %Ln mot par grille.</numerusform>
            <numerusform>Il restera au plus %Ln mots par grille.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>Il ne reste pas assez d’essais pour résoudre toutes les grilles.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>Sens pour la grille %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Tu peux même gagner tout de suite.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>absente</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>bien placée</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>mal placée</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnue</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Toutes longueurs</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n lettre</numerusform>
            <numerusform>%n lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur&#xa0;%1</translation>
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
        <translation>Révision · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Tirage %1, partie %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Tirage %1</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>Pas assez de lettres.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Remplis d’abord les blancs.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>Pas dans le dictionnaire.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>Pas dans ta liste.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>Ces mots n’ont pas de %1. Vérifie la disposition de ton clavier.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>La première lettre doit être un %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>La lettre n°&#xa0;%1 doit être un %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>La lettre n°&#xa0;%1 ne peut pas être un %2.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>Ton essai doit contenir un %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>Ton essai doit contenir %n fois la lettre %1.</numerusform>
            <numerusform>Ton essai doit contenir %n fois la lettre %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>Le mot ne contient pas de %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>Le mot ne contient que %n fois la lettre %1.</numerusform>
            <numerusform>Le mot ne contient que %n fois la lettre %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>Le %1 est en position %2.</translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>Le %1 est dans le mot, mais pas en position %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>Le mot contient au moins %n fois la lettre %1.</numerusform>
            <numerusform>Le mot contient au moins %n fois la lettre %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>Pas cette fois&#xa0;!</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>Du premier coup&#xa0;!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Génial&#xa0;!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Excellent&#xa0;!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>De justesse&#xa0;!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>Tu as réussi&#xa0;!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Le mot était %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Bravo&#xa0;! Trouvé en %n essai.</numerusform>
            <numerusform>Bravo&#xa0;! Trouvé en %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>pas d’autre %1</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Absentes du mot&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Il reste %n essai.</numerusform>
            <numerusform>Il reste %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>Il y a plusieurs codes de défi. Colle-les un par un.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Ce code de défi nécessite une version plus récente du jeu.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Ce code de défi est endommagé ou incomplet. Redemande-le.</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Tout essai accepté</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Mots courants</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>Trop de lettres.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>Rendre le devoir</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Ton &amp;nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Enregistrer dans&#xa0;:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Un autre programme l’a verrouillé.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Le fichier ou son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>Son dossier est inaccessible ou protégé.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>Le disque est déconnecté ou défaillant, ou son quota est dépassé.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>Son fichier est introuvable ou a été vidé.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>Le pilote SQLite de Qt n’est pas installé.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>Il est endommagé et ne peut pas encore être réparé.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>Il vient d’une version plus récente du jeu.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>Cette version ne connaît pas son format.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>Impossible de lire ton historique.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>Impossible de modifier ton historique.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>Ton historique est illisible et les parties ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Les parties ne sont pas enregistrées dans ton historique.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>L’ancien fichier s’appelle désormais %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partie importée.</numerusform>
            <numerusform>%Ln parties importées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partie exportée.</numerusform>
            <numerusform>%Ln parties exportées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Réimporte le fichier plus tard.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Rien n’a été exporté.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>Impossible de lire le fichier. Rien n’a été importé.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>Impossible d’enregistrer le fichier. Le disque est peut-être plein, ou le dossier en lecture seule.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>Le fichier est trop gros pour être un historique. Rien n’a été importé.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>Le fichier n’est pas un historique exporté. Rien n’a été importé.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>Le fichier est endommagé. Rien n’a été importé.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>Le fichier vient d’une version plus récente du jeu. Rien n’a été importé.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>Le fichier a été réenregistré en Windows-1252 (ANSI) ou dans un encodage proche. Enregistre-le en UTF-8, puis importe-le.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>Pas assez de mémoire pour un historique de cette taille.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>Ce fichier n’a pas été remplacé&#xa0;: il contient peut-être des parties absentes de ton historique. Importe-le d’abord, ou exporte sous un autre nom.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Ton historique était endommagé. Parties récupérées&#xa0;: %L1. Non récupérées&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>Ton historique était endommagé. Parties récupérées&#xa0;: %L1. Il en manque peut-être.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Le fichier n’existe pas. Il a peut-être été déplacé ou renommé.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>Impossible de lire le fichier. Vérifie tes droits d’accès.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>Le fichier est trop gros pour être un devoir ou un résultat.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>Ce n’est ni un devoir ni un résultat. Si c’est une liste de mots, remplace son extension par .txt.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>Le fichier est endommagé ou incomplet. Redemande-le.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>Le fichier nécessite une version plus récente du jeu.</translation>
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
        <translation>&amp;Mots&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>&amp;Sens&#xa0;:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>&amp;Autre lexique&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorées</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Choisis-en un, ou tape ce qui sépare un mot de son sens</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>L’encodage n’a pas été reconnu avec certitude. Si des lettres s’affichent mal, choisis-en un autre.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>Le document contient des tableaux et des paragraphes. Où sont les mots&#xa0;?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>Le classeur a plusieurs feuilles. Laquelle contient les mots&#xa0;?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>Le séparateur n’a pas été reconnu avec certitude. Si les lignes sont mal découpées, indiques-en un autre.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Chaque cellule a été lue comme un mot. Si c’est un tableau, choisis une colonne.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>La première ligne, «&#xa0;%1&#xa0;», a été lue comme un en-tête.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>La première ligne, «&#xa0;%1&#xa0;», a été lue comme une entrée, pas comme un en-tête.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>L’entrée «&#xa0;%1&#xa0;» a été lue comme un titre. Pour la jouer, coche-la dans «&#xa0;Ignorées&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>«&#xa0;%1&#xa0;» est peut-être un titre. Si c’est le cas, décoche-le.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Vérifie quelles colonnes contiennent les mots et leur sens.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>La deuxième colonne a été lue comme le sens des mots. Pour jouer les deux colonnes, choisis «&#xa0;Toutes les cellules&#xa0;».</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>La langue n’a pas été reconnue, donc les accents comptent.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>Langue probable&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Contient des espaces, des chiffres ou de la ponctuation</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>Impossible d’utiliser «&#xa0;%1&#xa0;».</translation>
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
        <translation>E&amp;ssais</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Lan&amp;gue</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>&amp;Grilles</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Défi · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Défis du jour</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Mot {round} sur {size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Listes entières</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Manche {round}</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>Défi d’un ami</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Défis d’amis</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solveur</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>À toi, {guesser}</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>Tu bloques sur un autre Wordle&#xa0;? Tape ici ton premier essai et appuie sur Entrée.</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>La solution a changé, mais respecte les mêmes couleurs. À toi de continuer.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Devoirs</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>Leçon · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>Exercices du coach</translation>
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
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name, and what is said of it</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>You found the only word left.</source>
        <translation>Tu as trouvé le seul mot restant.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>Il reste %Ln mot.</numerusform>
            <numerusform>Il reste %Ln mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Égalité&#xa0;: le coach l’a manqué aussi</translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Rien à évaluer</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bien joué</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>Un coup de chance</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>Le piège %1</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Évite les lettres grises</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Essaie une autre place</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Sers-toi de ce que tu sais</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>Les lettres en double attendront</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Fais d’abord le tri</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Joue pour gagner</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Choisis un mot plus probable</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Teste des lettres plus utiles</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Tu as eu de l’aide&#xa0;: cet essai n’est pas noté.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>Le coach l’aurait joué aussi.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>Un bon choix.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Ce mot ne pouvait pas être la solution, mais c’était un bon test.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>Tu as choisi le bon parmi %Ln mot.</numerusform>
            <numerusform>Tu as choisi le bon parmi %Ln mots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>Il reste toujours %Ln mot.</numerusform>
            <numerusform>Il reste toujours %Ln mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>%1 n’avait qu’une chance sur %L2, et ça a marché.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>%1 t’a fait tomber dans le piège des mots voisins de la forme %2.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>%1 reprenait la lettre %2, qui était déjà grise.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>%1 remettait le %2 à une place que tu avais déjà écartée.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>%1 laissait de côté le %2 que tu avais déjà trouvé.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>%1 retirait le %2 de la place où il était vert.</translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>%1 ne respectait pas les couleurs et ne pouvait donc pas être la solution.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>%1 respectait les couleurs, mais n’est jamais la solution dans ce jeu.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>%1 était le seul mot restant.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>Il restait %Ln solution possible&#xa0;: %1.</numerusform>
            <numerusform>%1 était l’une des %Ln solutions possibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>Avec %1, tu aurais gagné tout de suite, ou su quel mot jouer ensuite.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>%1 aurait testé %2 d’un coup et révélé la solution.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Quand les mots se ressemblent, consacre un essai à tester plusieurs des lettres manquantes.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Regarde le clavier avant d’appuyer sur Entrée&#xa0;: une lettre grise ne t’apprend plus rien.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>Une lettre mal placée va ailleurs&#xa0;: déplace-la chaque fois que tu la joues.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Tant qu’il reste beaucoup de mots, tu en apprends plus avec des lettres toutes différentes.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>Même s’il ne peut pas être la solution, un mot vaut la peine d’être joué s’il en élimine davantage.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>Au dernier essai, joue toujours un mot qui respecte toutes les couleurs.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>Quand il ne reste qu’un ou deux mots, arrête de tester des lettres et joues-en un.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>S’il reste peu de mots, cherches-en d’abord un qui convient et départage les autres.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Quand tu joues pour gagner, choisis un mot courant sous sa forme de base.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Commence par un mot fait de lettres fréquentes, consonnes comme voyelles.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Pense à quelques mots encore possibles et joue les lettres qui les distinguent.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>%1 était %Ln mot possible, et un bon choix. L’idéal est un mot qui peut être la solution tout en départageant les autres.</numerusform>
            <numerusform>%1 était l’un des %Ln mots possibles, et un bon choix. L’idéal est un mot qui peut être la solution tout en départageant les autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>%1 a testé %2 et t’a fait passer de %L3 mots à %L4.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Continue ainsi&#xa0;: un mot joué juste pour tester est souvent le plus court chemin vers la solution.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>Le coach gagne&#xa0;: il a trouvé en %n essai</numerusform>
            <numerusform>Le coach gagne&#xa0;: il a trouvé en %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Tu gagnes&#xa0;: le coach a manqué le mot</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Égalité&#xa0;: %n essai pour toi comme pour le coach</numerusform>
            <numerusform>Égalité&#xa0;: %n essais pour toi comme pour le coach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Tu gagnes en %n essai, contre %1 pour le coach</numerusform>
            <numerusform>Tu gagnes en %n essais, contre %1 pour le coach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>Le coach gagne en %n essai, contre %1 pour toi</numerusform>
            <numerusform>Le coach gagne en %n essais, contre %1 pour toi</numerusform>
        </translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Les lettres fréquentes d’abord</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>Aucun de tes choix n’a pesé cette fois. Le coach n’évalue que les essais joués sans aide, tant qu’il reste plusieurs mots possibles.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Bien tenté, mais ce mot ne fait pas partie des solutions du jeu.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>%1 ne testait qu’un des mots voisins de la forme %2.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>%1 répétait le %2 et testait donc moins de lettres.</translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Le risque était raisonnable, mais en jouant d’abord %1, tu aurais testé %2.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>En jouant d’abord %1, tu aurais testé %2.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>En moyenne, %1 mène plus vite à la solution.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>%1 aurait testé la lettre %2, présente dans %L3 d’entre eux.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>%1 aurait testé %2 d’un coup.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>%1 t’aurait révélé la solution à coup sûr.</translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>Ça a marché cette fois, mais %1 teste %2 et en révèle souvent plus.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>%1 teste %2 et en révèle souvent plus.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Quand tu dois garder tes lettres vertes, teste celles qui pourraient combler le dernier trou avant de fixer le reste.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Tant qu’il reste beaucoup de mots, teste les lettres qui y reviennent souvent et garde les rares pour plus tard.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>Pour la suite, tu n’y es pour rien&#xa0;: c’était de la malchance.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>Continue à choisir des mots qui respectent les couleurs et apportent des lettres fréquentes.</translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>Quand tu as joué %1, il restait %Ln mot voisin&#xa0;: %2.</numerusform>
            <numerusform>Quand tu as joué %1, il restait %Ln mots voisins&#xa0;: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>Ici, %1 laisse en général %Ln mot&#xa0;; %2 en laisserait environ %L3.</numerusform>
            <numerusform>Ici, %1 laisse en général %Ln mots&#xa0;; %2 en laisserait environ %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>Avec %1, tu risquais de devoir choisir entre %Ln mot.</numerusform>
            <numerusform>Avec %1, tu risquais de devoir choisir entre %Ln mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>%1 n’était pas idéal pour départager les mots restants.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 a testé la lettre %2, absente des %Ln mots restants.</numerusform>
            <numerusform>%1 a testé la lettre %2, absente des %Ln mots restants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 a testé la lettre %2, présente dans seulement %L3 des %Ln mots restants.</numerusform>
            <numerusform>%1 a testé la lettre %2, présente dans seulement %L3 des %Ln mots restants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>%1 était un pari risqué, avec encore %Ln mot possible.</numerusform>
            <numerusform>%1 était un pari risqué, avec encore %Ln mots possibles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>%1 aurait laissé %Ln mot au plus, au lieu de %L2.</numerusform>
            <numerusform>%1 aurait laissé %Ln mots au plus, au lieu de %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>Quelle chance&#xa0;! Mais en général, mieux vaut choisir le mot qui en élimine le plus.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>Le coach n’a rien à y redire.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>En moyenne, le choix du coach fait à peine mieux.</translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>Pari gagné&#xa0;: %1 a laissé %Ln mot, mais aurait pu en laisser jusqu’à %L2.</numerusform>
            <numerusform>Pari gagné&#xa0;: %1 a laissé %Ln mots, mais aurait pu en laisser jusqu’à %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Avant de jouer pour gagner, vérifie que ton mot contient toutes les lettres trouvées.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Garde les lettres trouvées, ou bien consacre tout l’essai à de nouvelles lettres.</translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>Tous ne sont pas des solutions dans ce jeu, mais tu ne pouvais pas le savoir.</translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>%1 n’apprenait rien sur %Ln mot.</numerusform>
            <numerusform>%1 ne permettait pas de départager les %Ln mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win: the coach did not solve every board</source>
        <translation>Tu gagnes&#xa0;: le coach n’a pas résolu toutes les grilles</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Égalité&#xa0;: le coach non plus n’a pas résolu toutes les grilles</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>Le coach gagne&#xa0;: il a résolu toutes les grilles en %n essai</numerusform>
            <numerusform>Le coach gagne&#xa0;: il a résolu toutes les grilles en %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Joue le mot que tu connais</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>%1 a résolu la grille %2, où %Ln mot convenait. Rien ne vaut un mot qui peut résoudre une grille tout en testant les autres.</numerusform>
            <numerusform>%1 a résolu la grille %2, où %Ln mots convenaient. Rien ne vaut un mot qui peut résoudre une grille tout en testant les autres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>%1 a fait passer la grille %2 de %Ln mot à %L3.</numerusform>
            <numerusform>%1 a fait passer la grille %2 de %Ln mots à %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Toutes grilles confondues, sur %Ln mot, il en a éliminé %L1.</numerusform>
            <numerusform>Toutes grilles confondues, sur %Ln mots, il en a éliminé %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>Continue à chercher des mots utiles dans plusieurs grilles à la fois.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>Grille %1 résolue.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>Il reste %Ln mot en tout.</numerusform>
            <numerusform>Il reste %Ln mots en tout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>Dans la grille %2, %Ln mot convenait, et %1 était le bon.</numerusform>
            <numerusform>Dans la grille %2, %Ln mots convenaient, et par chance %1 était le bon.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>Quand tu as joué %1, il ne restait qu’une solution dans la grille %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>%1 reprenait la lettre %2, qui était déjà grise dans toutes les grilles non résolues.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>%1 était un pari sur la grille %2, où %Ln mot convenait encore.</numerusform>
            <numerusform>%1 était un pari sur la grille %2, où %Ln mots convenaient encore.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>%1 ne pouvait résoudre aucune grille.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 laisse en général %Ln mot en tout&#xa0;; %2 en laisserait environ %L3.</numerusform>
            <numerusform>%1 laisse en général %Ln mots en tout&#xa0;; %2 en laisserait environ %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>%1 aurait résolu la grille %2 à coup sûr.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>Il ne restait que %Ln mot dans la grille %2&#xa0;: %1.</numerusform>
            <numerusform>Il ne restait que %Ln mots dans la grille %2, dont %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>En moyenne, %1 permet de finir plus vite.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Joue un mot dès que tu le connais. Il te le faut de toute façon, et ses couleurs dans les autres grilles sont un bonus.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Avant de parier sur une grille, cherche un mot qui t’apprend quelque chose sur toutes.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Quand il reste peu de mots dans une grille, essaies-en un&#xa0;: même faux, il teste les autres grilles.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Regarde toutes les grilles avant de jouer, et choisis des lettres utiles dans plusieurs.</translation>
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
        <translation>Mode difficile</translation>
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
        <translation>Impossible d’enregistrer le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Enregistrer le tableau</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Fichiers CSV</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Enregistrer le devoir</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Devoirs</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà utilisé. Choisis un autre nom.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Enregistré. Envoie «&#xa0;%1&#xa0;» à tes élèves.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Copié. Colle-le dans un message ou un tableur.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Enregistrer en CSV…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Mot&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>&amp;Afficher le mot</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>&amp;Indice&#xa0;:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Essais&#xa0;:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Joueur &amp;1&#xa0;:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nom (facultatif)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Joueur &amp;2&#xa0;:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>N’accepter que de &amp;vrais mots</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>2 à 15 lettres</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>&amp;Clavier à l’écran</translation>
    </message>
</context>
<context>
    <name>SeriesText</name>
    <message>
        <source>Your turn, %1.</source>
        <translation>À toi, %1.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>Maintenant, %1 choisit un mot pour %2.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>Score actuel</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>%1 gagne avec moins d’essais</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>Mot trouvé&#xa0;: %L1 sur %Ln</numerusform>
            <numerusform>Mots trouvés&#xa0;: %L1 sur %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqué</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n essai</numerusform>
            <numerusform>%n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>%1: %2, %3: %4</source>
        <extracomment>Each player&apos;s name and points.</extracomment>
        <translation>%1 (%2) contre %3 (%4)</translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>%1,
avec aide</translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Nouveaux&#xa0;: %L1. À revoir&#xa0;: %L2. Acquis&#xa0;: %L3.</translation>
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
        <translation>Ti&amp;rage&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Mots&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>M&amp;ode&#xa0;:</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Avec le même tirage, tes amis auront les mêmes mots.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>N’accepter que de &amp;vrais mots</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Accepter aussi ceux du &amp;dictionnaire</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apparence</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>T&amp;hème&#xa0;:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>Con&amp;traste élevé</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>&amp;Symboles sur les cases</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>A&amp;nimations</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>Légende des co&amp;uleurs</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>Lan&amp;gue</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>Inter&amp;face&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>&amp;Clavier&#xa0;:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>Facultatif, 4 chiffres</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>Grille&amp;s&#xa0;:</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>Lettres connues sur la &amp;ligne suivante</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>Afficher le &amp;sens dès le début</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>Donner la &amp;première lettre</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>Seulement les mots les plus &amp;courants</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>Ces options valent pour l’entraînement à une seule grille, avec des statistiques à part.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>&amp;Mots par leçon&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message>
        <source>Row %1: %2.</source>
        <translation>Ligne %1&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Grille %1&#xa0;: résolue en %n essai.</numerusform>
            <numerusform>Grille %1&#xa0;: résolue en %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>Grille %1&#xa0;: non résolue.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Copie ce message, ouvre le jeu %1 sur ton ordinateur et choisis Édition &gt; Coller.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>Sauras-tu deviner mes mots&#xa0;?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>Sauras-tu deviner mon mot&#xa0;?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>J&amp;ouées&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>&amp;Gagnées (%)&#xa0;:</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>&amp;Série actuelle&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>&amp;Meilleure série&#xa0;:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Victoires par nombre d’essais (facultatif)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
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
        <translation>Impossible de lire le fichier. Vérifie tes droits d’accès et ferme-le dans les autres programmes.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>C’est un dossier. Choisis un fichier à l’intérieur.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>C’est un tube ou un périphérique. Enregistre d’abord les mots dans un fichier.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>La liste est vide. Écris un mot par ligne.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Aucun mot jouable. Un mot a de 2 à 15 lettres et rien d’autre. Écris-en un par ligne.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>Les mots sont collés, sans séparateur. Mets un mot par ligne.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Une ligne est trop longue&#xa0;: plus de 65&#xa0;536 octets sans séparateur. Mets un mot par ligne.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>Le JSON est endommagé, tronqué ou imbriqué sur plus de 64 niveaux. Enregistre un tableau de mots, comme [&quot;plage&quot;, &quot;fleur&quot;].</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>C’est une image. Tape les mots dans un fichier texte, un par ligne.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>Ce n’est pas un fichier texte. Si c’est une archive, décompresse-la&#xa0;; sinon, enregistre les mots en texte brut ou en CSV.</translation>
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
        <translation>La liste est trop grande pour le jeu ou pour la mémoire libre. Divise-la&#xa0;: la limite est de 256&#xa0;Mio par fichier et d’environ 100&#xa0;000 lignes par classeur.</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Ce classeur est endommagé, protégé par un mot de passe ou d’un autre format. Enregistre-le en .xlsx, .ods ou CSV, ou colle ses cellules dans le jeu.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>Cette feuille n’existe pas dans le classeur. Choisis-en une autre.</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Pas un mot à part entière</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>L’encodage du texte est inconnu. Choisis-en un, ou enregistre le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Paragraphes</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Ce document est endommagé, protégé par un mot de passe ou d’un autre format. Enregistre-le en .docx, .odt ou texte brut, ou colle ses mots dans le jeu.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Ligne masquée</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Exclu par toi</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>Wordle est une marque du New York Times. Ce jeu n’y est pas affilié.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Créé avec Qt %1, sous licence GNU LGPL version 3.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Texte de la licence</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>Les traductions, de nombreuses définitions et le choix des solutions ont été réalisés par une IA.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>Le code source est disponible au même endroit que ce jeu.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>Le code source est disponible sur %1</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Archives</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>pas encore disponible</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Les anciens défis comptent dans tes statistiques, mais pas dans ta série.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Tu as commencé celui d’hier à temps&#xa0;: il peut encore compter.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>non joué</translation>
    </message>
    <message>
        <source>started</source>
        <translation>commencé</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gagné</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdu</translation>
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
        <translation>Donner comme devoir</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Entrées ignorées&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Le devoir ne peut contenir que %Ln mot&#xa0;: le premier.</numerusform>
            <numerusform>Le devoir ne peut contenir que les %Ln premiers mots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>Il manque le sens de %Ln mot.</numerusform>
            <numerusform>Il manque le sens de %Ln mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>Un devoir doit avoir un titre et au moins un mot.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Faire défiler les grilles</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>Ligne %1, lettre %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>Grille %1, ligne %2, lettre %3&#xa0;: %4</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Résultats de la classe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln élève</numerusform>
            <numerusform>%Ln élèves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>Il y a %Ln remarque sous le tableau.</numerusform>
            <numerusform>Il y a %Ln remarques sous le tableau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Résultats par mot et par élève</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>Donner les plus difficiles comme devoir…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>%1 - résultats</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, mots les plus difficiles</translation>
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
        <translation>Copier le résultat sous forme de &amp;texte</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copié. Colle-le dans un message.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Lance d’abord une nouvelle partie.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Ce mot est trop long pour cette grille.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Copier ce défi pour un &amp;ami</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>En&amp;voyer un défi à un ami…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>Il y a trop de texte à coller. Enregistre-le dans un fichier, puis ouvre-le.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>Il n’y a pas de texte à coller.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>Ce résultat ne contient pas de code de défi&#xa0;: il n’y a rien à jouer.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Liste collée</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>Impossible d’enregistrer la liste. Le disque est peut-être plein, ou le dossier du jeu inaccessible.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>Jouer avec la liste que tu as collée&#xa0;?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Copier le résultat avec le nombre de &amp;mots restants</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Le coach réfléchit…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analyse en cours…</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>Voir le &amp;sens</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>Chercher un &amp;mot</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>Sol&amp;veur</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer à chercher</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>Ton résultat indiquera que tu as eu de l’aide.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>Abandonner&#xa0;? Tu ne pourras pas rejouer ce défi.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Voir l’indice</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Voir une suggestion</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Voir les mots</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>On dirait le défi du jour. Son résultat indiquera que tu as eu de l’aide.</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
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
        <translation>Défi du &amp;jour</translation>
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
        <translation>La reprendre</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>&amp;Archives</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>&amp;Deux joueurs…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>Jouer toute la &amp;liste</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>&amp;Finir le duel</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>B&amp;ilan</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>Re&amp;commencer</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Classique (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>&amp;Facile (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;Difficile (4)</translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>&amp;Mode difficile</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Tu reprends là où tu en étais.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>Ta partie en cours est enregistrée dans l’historique.</translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Mot suivant</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Mode difficile&#xa0;: chaque lettre trouvée doit être utilisée dans les essais suivants.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Cela s’appliquera à la prochaine partie.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n grille</numerusform>
            <numerusform>%n grilles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>La liste n’a pas assez de mots de même longueur pour %n grille.</numerusform>
            <numerusform>La liste n’a pas assez de mots de même longueur pour %n grilles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Gagne le défi d’hier pour garder ta série.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Gagnée, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>En cours, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, avec aide</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Impossible de lire tes réponses pour le moment. Réessaie quand ton historique fonctionnera à nouveau.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Choisir un dossier</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Enregistrer dans&#xa0;: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Tape ton nom pour que ton professeur sache de qui est ce devoir.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>Enregistré sous «&#xa0;%1&#xa0;» dans %2. Envoie maintenant ce fichier à ton professeur.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>Mot terminé&#xa0;: %1 sur %n. Ton professeur ne verra que ta première partie, pas les révisions.</numerusform>
            <numerusform>Mots terminés&#xa0;: %1 sur %n. Pour chacun, ton professeur ne verra que ta première partie, pas les révisions.</numerusform>
        </translation>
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
        <translation>&amp;Importer un historique…</translation>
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
        <translation>Tout effacer</translation>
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
        <translation>Statisti&amp;ques</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>Effacer toutes les parties, les statistiques et les listes collées&#xa0;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>Créer un &amp;nouvel historique…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Si ton historique est sur un disque déconnecté, connecte-le&#xa0;: tes parties y seront enregistrées.

Si tu l’as supprimé exprès, tu peux en créer un nouveau.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Créer un nouvel historique</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Copie de ton historique…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>En attente de l’accès à ton historique…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Cette partie a aussi été jouée avec d’autres essais&#xa0;: les deux versions sont conservées.</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>Fichiers d’historique</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>La copie de ton historique est en cours. Réessaie quand elle sera finie.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>Historique effacé.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Tes parties sont effacées, mais ces fichiers n’ont pas pu être supprimés&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Si tu quittes maintenant, tu perdras les derniers coups de %Ln partie. Tu peux les exporter dans un fichier et l’importer plus tard.</numerusform>
            <numerusform>Si tu quittes maintenant, tu perdras les derniers coups de %Ln parties. Tu peux les exporter dans un fichier et l’importer plus tard.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>Ton historique fonctionne à nouveau.</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Chercher un mot</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Type de partie</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Tous les résultats</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Tes parties s’afficheront ici.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 sur %Ln partie</numerusform>
            <numerusform>%L1 sur %Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Bilan</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Tape un mot et appuie sur Entrée. La couleur des cases t’indique si tu es sur la bonne voie.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Le mot était %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Bon à savoir</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>Une lettre peut revenir plusieurs fois dans le mot. Elle n’est colorée qu’autant de fois qu’elle y figure.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>Le défi du jour change à minuit. Le mot n’est pas le même que celui du New York Times.</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Devine le mot en six essais</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>Le %1 est dans le mot, et bien placé.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>Le %1 est dans le mot, mais mal placé.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>Le %1 n’est pas dans le mot.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Appuie sur Espace pour laisser une case vide, et sur Échap pour effacer la ligne.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>Clique sur l’ampoule pour un indice, et sur le titre pour changer de mode, de langue ou de liste de mots.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n grille</numerusform>
            <numerusform>%n grilles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n essai</numerusform>
            <numerusform>%n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Chaque essai vaut pour toutes les grilles. Clique sur une grille ou appuie sur F6 pour voir ses couleurs sur les touches.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Légende des couleurs</translation>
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
        <translation>Langue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Détails…</translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Sans noms propres</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>Ses mots ne sont pas acceptés comme essais.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>La liste a changé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>%Ln mot chargé.</numerusform>
            <numerusform>%Ln mots chargés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>%Ln entrée ignorée.</numerusform>
            <numerusform>%Ln entrées ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Lue en %1.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>Le jeu ne connaît pas la langue «&#xa0;%1&#xa0;», donc les accents comptent.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Jouer toute la liste</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>%Ln nom propre ou abréviation.</numerusform>
            <numerusform>%Ln noms propres ou abréviations.</numerusform>
        </translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>À la place, tu joues avec les mots intégrés au jeu.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>Tu joues toujours avec ses anciens mots.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Tant qu’elle est indisponible, tout essai est accepté.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>La liste «&#xa0;%1&#xa0;» est introuvable ou ses mots ont changé&#xa0;: tu ne peux pas la continuer.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>Pour inclure les expressions, clique sur «&#xa0;Détails…&#xa0;».</translation>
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
        <source>Numbers: 1. one 2. two</source>
        <translation>Liste numérotée (1. chat 2. chien)</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Autres mots admis</translation>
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
        <translation>Graphie</translation>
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
        <source>None (one word per line)</source>
        <translation>Aucun (un mot par ligne)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>%Ln autre est accepté comme essai.</numerusform>
            <numerusform>%Ln autres sont acceptés comme essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>Sans &amp;noms propres ni abréviations (%L1)</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser&#xa0;: %1</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>Lire &amp;depuis&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Feuille&#xa0;:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Ignorés (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>De nombreuses entrées ont été ignorées.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Mot et fréquence (maison 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>Inclure les e&amp;xpressions (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Chercher un mot</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Tape un mot</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Vérifie si un mot est accepté comme essai, et découvre son sens.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>«&#xa0;%1&#xa0;» est dans le dictionnaire.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Joue-le ou termine la partie pour voir son sens.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le dictionnaire.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>Il contient des mots de 4 à 8 lettres.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Appuie sur Tab pour&#xa0;: %1</translation>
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
        <translation>
            <numerusform>Tape un mot de %n lettre, puis appuie sur Entrée.</numerusform>
            <numerusform>Tape un mot de %n lettres, puis appuie sur Entrée.</numerusform>
        </translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>Tu as déjà essayé ce mot.</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Accepter les mots du dictionnaire</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Accepter tout essai</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Sens&#xa0;: %1</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Tape maintenant ses couleurs.</translation>
    </message>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Reproduis les couleurs&#xa0;: clique sur les cases ou tape 1 (absente), 2 (mal placée) ou 3 (bien placée). Appuie ensuite sur Entrée pour un indice.</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Chaque essai vaut pour toutes les grilles. Clique sur une grille ou appuie sur F6 pour voir ses couleurs sur les touches.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Toutes les grilles.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Il commence par %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>La lettre n°&#xa0;%1 est un %2.</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Tape seulement le mot, sans article.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 sur %Ln mot</numerusform>
            <numerusform>%L1 sur %Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Tape un mot et appuie sur Entrée.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>Les flèches permettent de parcourir les cases.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Essai %1/%2</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>F6 passe d’une grille à l’autre.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>Found</source>
        <translation>Trouvés</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqués</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Restants</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>victoires en %n essai&#xa0;: %L1</numerusform>
            <numerusform>victoires en %n essais&#xa0;: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>Le défi du jour t’attend.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Gagne le défi d’hier pour garder ta série.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Prochain défi dans %1 h %2 min</translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>Le coach l’a manqué</translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Coach&#xa0;: %n essai</numerusform>
            <numerusform>Coach&#xa0;: %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Nouveaux</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Acquis</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Prochain défi dans %1 min</translation>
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
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Stratégie %1, chance %2</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>Le jeu ne choisit jamais ce mot&#xa0;: le coach l’a donc ajouté à titre exceptionnel.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Essai %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>Mots possibles avant l’essai %1</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Repartir d’ici</translation>
    </message>
    <message>
        <source>The game never picks some of these words itself, so the coach counted them in specially.</source>
        <translation>Certains de ces mots ne sont jamais choisis par le jeu&#xa0;: le coach les a ajoutés à titre exceptionnel.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Toi, grille %1</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Coach, grille %1</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>Essai %1, grille %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Mots possibles avant cet essai</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Donner &amp;comme devoir…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>&amp;Rendre le devoir…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>La leçon du jour est terminée.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>Autre leçon</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>Rien à apprendre avant le %1.</translation>
    </message>
    <message>
        <source>Learn This List</source>
        <translation>Apprendre cette liste</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>Deux joueurs · Manche %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Envoyer un défi</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Copier le défi</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1 choisit un mot, et %2 le devine.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Choisis un mot à faire deviner à un ami. Tu auras un message à lui envoyer.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Utilise de 2 à 15 lettres, sans espaces ni chiffres.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>Il n’y a pas de dictionnaire pour ce genre de mot&#xa0;: tout essai sera accepté.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>Ce mot n’est pas dans le dictionnaire, mais tu peux l’utiliser.</translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message>
        <source>Start New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>Le numéro de tirage va de 1000 à 9999.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alphabétique</translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Chaque essai doit être une solution possible.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Chaque lettre trouvée doit être utilisée dans les essais suivants.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Cela s’appliquera à la prochaine partie.</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>Accepter tout essai, même hors &amp;de la liste</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>Tu es libre de réutiliser ou non les lettres trouvées.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>Tu as %n essai, et le mode difficile ne s’applique pas.</numerusform>
            <numerusform>Tu as %n essais, et le mode difficile ne s’applique pas.</numerusform>
        </translation>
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
        <translation>Ton score de stratégie est stable.</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>Le coach analyse tes parties…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Termine une partie sans aide pour voir tes scores.</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Stratégie %1, chance %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>Sur %n partie sans aide.</numerusform>
            <numerusform>Sur tes %n dernières parties sans aide.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Tu commences souvent par %1&#xa0;: difficile de faire mieux.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Tu commences souvent par %1. Avec %2, tu gagnerais un essai environ en %n partie.</numerusform>
            <numerusform>Tu commences souvent par %1. Avec %2, tu gagnerais un essai environ toutes les %n parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Ton score de stratégie a gagné %n point sur les %1 dernières parties.</numerusform>
            <numerusform>Ton score de stratégie a gagné %n points sur les %1 dernières parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Ton score de stratégie a perdu %n point sur les %1 dernières parties.</numerusform>
            <numerusform>Ton score de stratégie a perdu %n points sur les %1 dernières parties.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Parties prises en compte</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Longueur du mot</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Essais autorisés</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Reprends tes totaux et ta série d’un autre Wordle</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Défis du jour&#xa0;: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Entraînement&#xa0;: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Toutes longueurs</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Essais&#xa0;: tous</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n essai</numerusform>
            <numerusform>%n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Modifier ma série importée</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Importer ma série</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, dont ta dernière partie</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n essai&#xa0;: %L1</numerusform>
            <numerusform>%n essais&#xa0;: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>Perdues&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>Répartition des essais</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>En moyenne, tu gagnes en %1 essais.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Inclut %Ln partie d’un autre Wordle.</numerusform>
            <numerusform>Inclut %Ln parties d’un autre Wordle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Les parties de %1 à %2 essais sont comptées ensemble.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Seuls les défis du jour et les parties d’entraînement comptent.</translation>
    </message>
    <message>
        <source>meaning first</source>
        <translation>sens donné</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>première lettre</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>mots courants</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Bilan de la révision</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>%Ln restant</numerusform>
            <numerusform>%Ln restants</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Réviser les mots manqués</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>%1 - bilan</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>%1 - bilan de la révision</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nouveau duel</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Rendre le devoir…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>Texte complet</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>Importer ma série</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Victoires en %n essai</numerusform>
            <numerusform>Victoires en %n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Saisis le nombre de parties jouées.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>Le total des victoires, %L1, dépasse le nombre de parties jouées.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>Une série ne peut pas dépasser le nombre de victoires (%L1).</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Saisis tes statistiques d’un autre Wordle pour poursuivre ta série dans le défi du jour (%1).</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>&amp;Contraste élevé</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Symboles sur les cases</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Réglages…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>S&amp;ystème</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>&amp;Lire la grille à voix haute</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>À &amp;propos de %1</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>Grille s&amp;uivante</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>Grille p&amp;récédente</translation>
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
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%1 dans la grille %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Mots possibles</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
</context>
</TS>
