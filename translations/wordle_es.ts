<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>&amp;Intentos:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>&amp;Mezclar las palabras</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>Dar la primera &amp;letra</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>Permitir &amp;pistas, letra a letra</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Palabras de la tarea</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>&amp;Guardar tarea…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>Incluir e&amp;xpresiones quitando los espacios</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n tablero</numerusform>
            <numerusform>%n tableros</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>La %1 va en la posición %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>¡Tablero %1 resuelto!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>Tablero %1: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>No hay letras nuevas en ningún tablero.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>Aún no se sabe nada.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Resuelto: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>Tablero %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>Resolviste %1 de %n tablero</numerusform>
            <numerusform>Resolviste %1 de %n tableros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>¡Muy bien! Todos resueltos en %n intento.</numerusform>
            <numerusform>¡Muy bien! Todos resueltos en %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>Las palabras eran %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>Se omite «%1».</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>Se omite «%1»: es una tarea, no un resultado.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>Se omite «%1»: es de otra tarea, «%2».</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1 ha entregado más de una vez. Se usa el último resultado.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Alumno %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>Hay varios alumnos que se llaman %1. Se numeran por orden de entrega.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>A %1 aún le faltan palabras: ha terminado %2 de %3.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>fallada</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>right</source>
        <translation>acertada</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>acertada en el intento %1</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>pistas: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>Palabras que no se muestran porque nadie las ha terminado: %1.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>A la 1.ª</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Luego</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Faltas de ortografía</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Acertadas a la primera</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Fecha de entrega</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1 tenía otra versión de esta tarea.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>Queda %Ln palabra posible</numerusform>
            <numerusform>Quedan %Ln palabras posibles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (se muestran %L2)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>El entrenador no conoce ninguna palabra que encaje con estos colores.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Ninguna es una solución habitual.</translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>El entrenador no tiene ninguna sugerencia.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>Prueba %1: es la única que queda.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Prueba %1. Queda %Ln palabra.</numerusform>
            <numerusform>Prueba %1. Las %Ln palabras son igual de probables.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>Prueba %1. Si no es esa, es la otra.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>La victoria no está asegurada.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Ninguna palabra común es tan segura.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>la posición de %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>El entrenador no tiene palabras de esta longitud en este idioma.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>El entrenador necesita la lista de esta partida, pero no la encuentra.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>La lista no da el significado de esta palabra.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>El significado revelaría la palabra.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Empieza por %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>La %1.ª letra es la %2.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Significado: %1</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>Prueba %2 con %1.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Así sabrás la palabra.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>Quedará %Ln palabra como mucho.</numerusform>
            <numerusform>Quedarán %Ln palabras como mucho.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>O arriésgate con %1.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>Estos colores no cuadran. Revisa la %1 del intento %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>Queda %Ln palabra posible en el tablero %1</numerusform>
            <numerusform>Quedan %Ln palabras posibles en el tablero %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>Ya puedes resolver el tablero %1: solo encaja una palabra.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>Ya puedes resolver los tableros %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>Queda %Ln palabra posible en cada tablero sin resolver.</numerusform>
            <numerusform>Quedan %Ln palabras posibles en cada tablero sin resolver.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>El tablero %1 es el más avanzado, con %Ln palabra posible.</numerusform>
            <numerusform>El tablero %1 es el más avanzado, con %Ln palabras posibles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Los tableros %1 son los más avanzados, con %Ln palabra cada uno.</numerusform>
            <numerusform>Los tableros %1 son los más avanzados, con %Ln palabras cada uno.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>Prueba %1: es la única que queda en el tablero %2.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>Prueba %1: seguro que resuelve uno de los tableros %2.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>Podría resolver el tablero %1, donde encaja %Ln palabra.</numerusform>
            <numerusform>Podría resolver el tablero %1, donde encajan %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Así sabrás todas las palabras.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>Quedará %Ln palabra por tablero.</numerusform>
            <numerusform>Quedarán hasta %Ln palabras por tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>No quedan intentos suficientes para resolver todos los tableros.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>Significado en el tablero %1: %2</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Incluso podrías acertar ya.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>no está</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>correcta</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>mal colocada</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Cualquier longitud</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letra</numerusform>
            <numerusform>%n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador&#xa0;%1</translation>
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
        <translation>Repaso · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Código %1, partida %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Código %1</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>Faltan letras.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Rellena antes los huecos.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>No está en el diccionario.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>No está en tu lista.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>Estas palabras no llevan %1. Revisa la distribución del teclado.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>La primera letra debe ser la %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>La %1.ª letra debe ser la %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>La %1.ª letra no puede ser la %2.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>Tu intento debe llevar la %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>Tu intento debe llevar la %1 %n vez.</numerusform>
            <numerusform>Tu intento debe llevar la %1 %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>La palabra no lleva %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>La palabra solo lleva la %1 %n vez.</numerusform>
            <numerusform>La palabra solo lleva la %1 %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>La %1 va en la posición %2.</translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>La %1 está en la palabra, pero no en la posición %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>La palabra lleva la %1 al menos %n vez.</numerusform>
            <numerusform>La palabra lleva la %1 al menos %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>¡Otra vez será!</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>¡A la primera!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>¡Genial!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>¡Excelente!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>¡Bien hecho!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>¡Por los pelos!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>¡Lo lograste!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>La palabra era %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>¡Muy bien! Acertaste en %n intento.</numerusform>
            <numerusform>¡Muy bien! Acertaste en %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>no hay más %1</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>No están: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Queda %n intento.</numerusform>
            <numerusform>Quedan %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>Hay más de un código de reto. Pégalos de uno en uno.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Ese código de reto necesita una versión más reciente del juego.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Ese código de reto está dañado o incompleto. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Vale cualquier palabra</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Palabras comunes</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>Sobran letras.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Tu &amp;nombre:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Guardar en:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Otro programa lo ha bloqueado.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>El archivo o su carpeta son de solo lectura.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>Su carpeta no está accesible o está protegida.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>El disco ha superado su cuota, está desconectado o falla.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>Su archivo no está o se ha vaciado.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>El controlador SQLite de Qt no está instalado.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>Está dañado y aún no se puede reparar.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>Es de una versión más reciente del juego.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>Esta versión no reconoce su formato.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>No se puede leer tu historial.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>No se ha podido modificar tu historial.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>No se puede leer tu historial y las partidas no se están guardando.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Las partidas no se están guardando en tu historial.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>El archivo antiguo ahora se llama %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partida importada.</numerusform>
            <numerusform>%Ln partidas importadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partida exportada.</numerusform>
            <numerusform>%Ln partidas exportadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Vuelve a importar el archivo más tarde.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se ha exportado nada.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>No se puede leer el archivo. No se ha importado nada.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>No se puede guardar el archivo. Puede que el disco esté lleno o la carpeta sea de solo lectura.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>El archivo es demasiado grande para ser un historial. No se ha importado nada.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>El archivo no es un historial exportado. No se ha importado nada.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>El archivo está dañado. No se ha importado nada.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>El archivo es de una versión más reciente del juego. No se ha importado nada.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>El archivo se volvió a guardar en Windows-1252 (ANSI) o similar. Guárdalo como UTF-8 e impórtalo.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>No hay memoria suficiente para un historial tan grande.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>No se ha reemplazado el archivo: puede tener partidas que faltan en tu historial. Impórtalo antes o exporta con otro nombre.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Tu historial estaba dañado. Partidas recuperadas: %L1. Sin recuperar: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>Tu historial estaba dañado. Partidas recuperadas: %L1. Puede que falten otras.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>El archivo no existe. Puede que lo hayan movido o renombrado.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>No se puede leer el archivo. Comprueba que tienes permiso para abrirlo.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>El archivo es demasiado grande para ser una tarea o un resultado.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>No es una tarea ni un resultado. Si es una lista de palabras, cambia su extensión a .txt.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>El archivo está dañado o incompleto. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>El archivo necesita una versión más reciente del juego.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Detalles de la lista</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Entradas omitidas</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codificación:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>&amp;La primera fila es el encabezado</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Hoja:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>S&amp;eparador:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Palabras:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>&amp;Significados:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>P&amp;alabras extra:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Elige uno o escribe lo que separa una palabra de su significado</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>Puede que la codificación no sea esta. Si las letras se ven mal, elige otra.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>El documento tiene tablas y párrafos. ¿Dónde están las palabras?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>El libro tiene varias hojas. ¿En cuál están las palabras?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>Puede que el separador no sea este. Si las líneas se dividen mal, elige o escribe otro.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Cada celda se tomó como una palabra. Si es una tabla, elige una columna.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>La primera fila, «%1», se tomó como encabezado.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>La primera fila, «%1», se tomó como entrada, no como encabezado.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>«%1» se tomó como título. Para jugar esa entrada, márcala en «Omitidas».</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>«%1» puede ser un título. Si lo es, desmárcalo.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Comprueba en qué columnas están las palabras y los significados.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>La segunda columna se tomó como significados. Para jugar las dos columnas, elige «Todas las celdas».</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>No se ha reconocido el idioma, así que las tildes cuentan.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>Idioma probable: %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Tiene espacios, cifras o signos</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>No se puede usar «%1».</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>&amp;Listas recientes</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>E&amp;ditar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Entrenador</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation>&amp;Intentos</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>Ta&amp;bleros</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Reto diario · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Retos diarios</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Palabra {round} de {size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Listas completas</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Ronda {round}</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>Reto de un amigo</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Retos de amigos</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>Turno de {guesser}</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>¿Te has atascado en otro Wordle? Escribe aquí tu primer intento y pulsa Intro.</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>La solución ha cambiado, pero encaja con los mismos colores. Sigue desde aquí.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>Lección · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>Ejercicios del entrenador</translation>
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
        <translation>%1 y %2</translation>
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
        <translation>Acertaste la única palabra que quedaba.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>Queda %Ln palabra.</numerusform>
            <numerusform>Quedan %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Empate: el entrenador también falló</translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Nada que valorar</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bien jugado</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>Un golpe de suerte</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>La trampa de %1</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Evita las letras grises</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Prueba otra posición</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Usa lo que ya sabes</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>No repitas letras tan pronto</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Primero, descarta</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Juega a ganar</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Elige una palabra más probable</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Prueba letras más útiles</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Tuviste ayuda, así que no puntúa.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>El entrenador habría jugado lo mismo.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>Buena elección.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>No podía ser la solución, pero sirvió para descartar.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>Elegiste la correcta entre %Ln palabra.</numerusform>
            <numerusform>Elegiste la correcta entre %Ln palabras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>Sigue quedando %Ln palabra.</numerusform>
            <numerusform>Siguen quedando %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>%1 solo tenía una posibilidad entre %L2, y salió bien.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>Con %1 caíste en la trampa de las palabras parecidas del tipo %2.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>Con %1 usaste la letra %2, que ya estaba en gris.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>Con %1 volviste a poner la %2 en una posición ya descartada.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>Con %1 dejaste fuera la %2, que ya habías encontrado.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>Con %1 sacaste la %2 de la posición donde estaba en verde.</translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>%1 no encajaba con los colores, así que no podía ser la solución.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>%1 encajaba con los colores, pero nunca es la solución en este juego.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>%1 era la única palabra que quedaba.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>Quedaba %Ln solución posible: %1.</numerusform>
            <numerusform>%1 era una de las %Ln soluciones posibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>Con %1 habrías ganado o descubierto la solución.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>Con %1 habrías probado %2 de una vez y descubierto la solución.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Si las palabras se parecen, dedica un intento a probar varias de las letras que faltan.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Mira el teclado antes de pulsar Intro: una letra gris no te dirá nada nuevo.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>Una letra mal colocada va en otro sitio, así que muévela cada vez que la juegues.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Mientras encajen muchas palabras, averiguas más si no repites letras.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>Vale la pena jugar una palabra que no puede ser la solución si descarta más opciones.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>En el último intento, juega siempre una palabra que encaje con todos los colores.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>Cuando solo queden una o dos palabras, deja de probar letras y juega una.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>Si quedan pocas palabras, busca primero una que encaje y ayude a descartar las demás.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Cuando juegues a ganar, elige una palabra común en su forma básica.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Empieza con una palabra de letras frecuentes, tanto consonantes como vocales.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Piensa en varias palabras que aún encajen y juega las letras que las distinguen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>%1 era %Ln palabra posible, y una buena opción. Lo ideal es una palabra que pueda ser la solución y además descarte otras.</numerusform>
            <numerusform>%1 era una de las %Ln palabras posibles, y una buena opción. Lo ideal es una palabra que pueda ser la solución y además descarte otras.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>Con %1 probaste %2 y pasaste de %L3 palabras a %L4.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Sigue así: jugar una palabra solo para descartar suele ser el camino más corto a la solución.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>Gana el entrenador: acertó en %n intento</numerusform>
            <numerusform>Gana el entrenador: acertó en %n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Ganas tú: el entrenador falló la palabra</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Empate con el entrenador a %n intento</numerusform>
            <numerusform>Empate con el entrenador a %n intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Ganas tú, con %n intento frente a %1 del entrenador</numerusform>
            <numerusform>Ganas tú, con %n intentos frente a %1 del entrenador</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>Gana el entrenador, con %n intento frente a tus %1</numerusform>
            <numerusform>Gana el entrenador, con %n intentos frente a tus %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Primero, las letras frecuentes</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>Esta vez, ninguna de tus decisiones influyó. El entrenador solo valora los intentos que haces sin ayuda mientras encaja más de una palabra.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Buen intento, pero no es una de las soluciones de este juego.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>Con %1 probaste solo una de las palabras parecidas del tipo %2.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>%1 repetía la %2, así que probaste menos letras.</translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Era un riesgo razonable, pero jugando antes %1 habrías probado %2.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>Jugando antes %1 habrías probado %2.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>De media, %1 lleva antes a la solución.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>Con %1 habrías probado la letra %2, que estaba en %L3 de ellas.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>Con %1 habrías probado %2 de una vez.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>%1 te garantizaba descubrir la solución.</translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>Esta vez salió bien, pero con %1 sueles averiguar más, al probar %2.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>Con %1 sueles averiguar más, al probar %2.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Si debes mantener las verdes, prueba las letras que podrían llenar el último hueco antes de fijar el resto.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Mientras encajen muchas palabras, prueba las letras más frecuentes en ellas y deja las raras para después.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>Lo que vino después fue mala suerte: no jugaste mal.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>Sigue eligiendo palabras que encajen con los colores y aporten letras frecuentes.</translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>Cuando jugaste %1, encajaba %Ln palabra parecida: %2.</numerusform>
            <numerusform>Cuando jugaste %1, encajaban %Ln palabras parecidas: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 suele dejar aquí %Ln palabra; %2 dejaría unas %L3.</numerusform>
            <numerusform>%1 suele dejar aquí %Ln palabras; %2 dejaría unas %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>Con %1 te arriesgabas a tener que elegir entre %Ln palabra.</numerusform>
            <numerusform>Con %1 te arriesgabas a tener que elegir entre %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>%1 no era la mejor opción para descartar palabras.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Con %1 probaste la %2, que no estaba en ninguna de las %Ln palabras restantes.</numerusform>
            <numerusform>Con %1 probaste la %2, que no estaba en ninguna de las %Ln palabras restantes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Con %1 probaste la %2, que solo estaba en %L3 de las %Ln palabras restantes.</numerusform>
            <numerusform>Con %1 probaste la %2, que solo estaba en %L3 de las %Ln palabras restantes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>%1 fue una apuesta arriesgada, con %Ln palabra aún posible.</numerusform>
            <numerusform>%1 fue una apuesta arriesgada, con %Ln palabras aún posibles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>%1 habría dejado como mucho %Ln palabra, en vez de %L2.</numerusform>
            <numerusform>%1 habría dejado como mucho %Ln palabras, en vez de %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>¡Qué suerte! Pero casi siempre compensa elegir la palabra que más descarta.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>El entrenador no le pone ningún pero.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>De media, la elección del entrenador es solo un poco mejor.</translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>%1 salió bien: dejó %Ln palabra, pero podía haber dejado hasta %L2.</numerusform>
            <numerusform>%1 salió bien: dejó %Ln palabras, pero podía haber dejado hasta %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Antes de jugar a ganar, comprueba que tu palabra lleva todas las letras que has encontrado.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Conserva las letras que has encontrado o dedica todo el intento a letras nuevas.</translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>No todas son soluciones en este juego, pero no podías saberlo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>%1 no aclaraba nada sobre %Ln palabra.</numerusform>
            <numerusform>%1 no servía para distinguir entre las %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>You win: the coach did not solve every board</source>
        <translation>Ganas tú: el entrenador no resolvió todos los tableros</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Empate: el entrenador tampoco resolvió todos los tableros</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>Gana el entrenador: resolvió todos los tableros en %n intento</numerusform>
            <numerusform>Gana el entrenador: resolvió todos los tableros en %n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Juega la palabra que ya sabes</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>%1 resolvió el tablero %2, donde encajaba %Ln palabra. El mejor intento es el que puede resolver un tablero y además aclara los demás.</numerusform>
            <numerusform>%1 resolvió el tablero %2, donde encajaban %Ln palabras. El mejor intento es el que puede resolver un tablero y además aclara los demás.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>Con %1, el tablero %2 pasó de %Ln palabra a %L3.</numerusform>
            <numerusform>Con %1, el tablero %2 pasó de %Ln palabras a %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Entre todos los tableros, descartó %L1 de %Ln palabra.</numerusform>
            <numerusform>Entre todos los tableros, descartó %L1 de %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>Sigue buscando palabras que ayuden en varios tableros a la vez.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>Tablero %1 resuelto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>Queda %Ln palabra entre todos los tableros.</numerusform>
            <numerusform>Quedan %Ln palabras entre todos los tableros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>En el tablero %2 encajaba %Ln palabra, y %1 resultó ser la correcta.</numerusform>
            <numerusform>En el tablero %2 encajaban %Ln palabras, y %1 resultó ser la correcta.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>Cuando jugaste %1, en el tablero %2 solo quedaba una solución: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>Con %1 usaste la letra %2, que ya estaba en gris en todos los tableros sin resolver.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>%1 fue una apuesta en el tablero %2, donde aún encajaba %Ln palabra.</numerusform>
            <numerusform>%1 fue una apuesta en el tablero %2, donde aún encajaban %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>%1 no podía resolver ningún tablero.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 suele dejar %Ln palabra entre todos los tableros; %2 dejaría unas %L3.</numerusform>
            <numerusform>%1 suele dejar %Ln palabras entre todos los tableros; %2 dejaría unas %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>%1 te garantizaba resolver el tablero %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>En el tablero %2 solo quedaba %Ln palabra: %1.</numerusform>
            <numerusform>En el tablero %2 solo quedaban %Ln palabras, y %1 era una de ellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>De media, con %1 se termina antes la partida.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Juega una palabra en cuanto la sepas. La necesitas de todos modos, y sus colores en los otros tableros te salen gratis.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Antes de jugártela en un tablero, busca una palabra que te diga algo en todos.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Si en un tablero quedan pocas palabras, prueba una: aunque falles, te servirá en los demás.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Mira todos los tableros antes de cada intento y elige letras que ayuden en varios.</translation>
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
        <translation>Modo difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>No se puede guardar el archivo: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Guardar tabla</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Archivos CSV</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Guardar tarea</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>«%1» ya está en uso. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Guardado. Envía «%1» a tus alumnos.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Copiado. Pégalo en un mensaje o en una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Palabra:</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>&amp;Mostrar la palabra</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>Pi&amp;sta:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Intentos:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Jugador &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nombre (opcional)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Jugador &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Admitir solo palabras &amp;reales</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>De 2 a 15 letras</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>&amp;Teclado en pantalla</translation>
    </message>
</context>
<context>
    <name>SeriesText</name>
    <message>
        <source>Your turn, %1.</source>
        <translation>Te toca, %1.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>Ahora %1 elige una palabra para %2.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>Así va el duelo</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>Gana %1 con menos intentos</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>Acertaste %L1 de %Ln palabra</numerusform>
            <numerusform>Acertaste %L1 de %Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallada</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Acertada</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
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
con ayuda</translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Nuevas: %L1. En estudio: %L2. Aprendidas: %L3.</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Intentos:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>&amp;Longitud:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Código:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Palabras:</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Modo:</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Con el mismo código, tus amigos tendrán las mismas palabras.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Admitir solo palabras &amp;reales</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Admitir también las del diccionari&amp;o</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Aspecto</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>Alto &amp;contraste</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>Sím&amp;bolos en las casillas</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>A&amp;nimaciones</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>Le&amp;yenda de colores</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>I&amp;dioma</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>Inter&amp;faz:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>T&amp;eclado:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>Opcional, 4 cifras</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>&amp;Tableros:</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>Letras conocidas en la fila si&amp;guiente</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>&amp;Mostrar el significado desde el inicio</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>Dar la primera &amp;letra</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>&amp;Solo las palabras más comunes</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>Se aplican a la práctica con un tablero y tienen sus propias estadísticas.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>&amp;Palabras por lección:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message>
        <source>Row %1: %2.</source>
        <translation>Fila %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Tablero %1: resuelto en %n intento.</numerusform>
            <numerusform>Tablero %1: resuelto en %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>Tablero %1: sin resolver.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Copia este mensaje, abre el juego de escritorio %1 y elige Editar &gt; Pegar.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>¿Adivinas mis palabras?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>¿Adivinas mi palabra?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>Jugada&amp;s:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>&amp;Ganadas (%):</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>&amp;Racha actual:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>&amp;Mejor racha:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Victorias por número de intentos (opcional)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>G&amp;uardar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>El archivo no existe. Puede que lo hayan movido o renombrado.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>No se puede leer el archivo. Comprueba que tienes permiso y ciérralo en otros programas.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Es una carpeta. Elige uno de sus archivos.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>Es una tubería o un dispositivo. Guarda antes las palabras en un archivo.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>La lista está vacía. Escribe una palabra por línea.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>No hay palabras válidas. Una palabra tiene de 2 a 15 letras y nada más. Escribe una por línea.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>Las palabras van pegadas, sin separador. Pon cada una en su propia línea.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Hay una línea demasiado larga: más de 65&#xa0;536 bytes sin separador. Pon cada palabra en su propia línea.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>El JSON está dañado, cortado o tiene más de 64 niveles. Guárdalo como un array de palabras, por ejemplo [&quot;nieve&quot;, &quot;campo&quot;].</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>Es una imagen. Escribe las palabras en un archivo de texto, una por línea.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>No es un archivo de texto. Si está comprimido, extráelo; si no, guarda las palabras como texto plano o CSV.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Se ha cancelado la lectura.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Repetida</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>No son solo letras</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Demasiado corta</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Demasiado larga</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Título o encabezado</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>La lista es demasiado grande para el juego o para la memoria libre. Divídela: el máximo es de 256&#xa0;MiB por archivo y unas 100&#xa0;000 filas por libro.</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Este libro está dañado, tiene contraseña o es de otro formato. Guárdalo como .xlsx, .ods o CSV, o pega sus celdas en el juego.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>El libro no tiene esa hoja. Elige otra.</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>No es una palabra por sí sola</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>No se reconoce la codificación del texto. Elige una o guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Párrafos</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Este documento está dañado, tiene contraseña o es de otro formato. Guárdalo como .docx, .odt o texto plano, o pega sus palabras en el juego.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Fila oculta</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Excluida por ti</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>Wordle es una marca de The New York Times. Este juego no tiene relación con esa empresa.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Creado con Qt %1, bajo la licencia GNU LGPL versión 3.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Texto de la licencia</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>Las traducciones, muchos significados y la selección de soluciones son obra de un modelo de IA.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>El código fuente está donde conseguiste este juego.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>El código fuente está en %1</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Retos anteriores</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>aún no disponible</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Los retos anteriores cuentan para tus estadísticas, pero no para tu racha.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Empezaste el de ayer a tiempo, así que aún puede contar.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>sin jugar</translation>
    </message>
    <message>
        <source>started</source>
        <translation>empezado</translation>
    </message>
    <message>
        <source>won</source>
        <translation>ganado</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdido</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>wordle::AssignmentPage</name>
    <message>
        <source>Set as Homework</source>
        <translation>Mandar como tarea</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Entradas omitidas: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Solo se puede mandar %Ln palabra: la primera.</numerusform>
            <numerusform>Solo se pueden mandar las primeras %Ln palabras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>Falta el significado de %Ln palabra.</numerusform>
            <numerusform>Falta el significado de %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>Una tarea necesita un título y al menos una palabra.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Desplazar los tableros</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>Fila %1, letra %2: %3</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>Tablero %1, fila %2, letra %3: %4</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Resultados de la clase</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln alumno</numerusform>
            <numerusform>%Ln alumnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>Hay %Ln observación debajo de la tabla.</numerusform>
            <numerusform>Hay %Ln observaciones debajo de la tabla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Resultados por palabra y alumno</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>Mandar las más difíciles como tarea…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>%1 - resultados</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, las más difíciles</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Copiar resultado</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Copiar resultado como &amp;texto</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copiado. Pégalo en un mensaje.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Empieza antes una partida nueva.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Esa palabra es demasiado larga para este tablero.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Copiar este reto para un &amp;amigo</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>En&amp;viar un reto a un amigo…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>Es demasiado texto para pegar. Guárdalo en un archivo y ábrelo.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>No hay texto que pegar.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>Ese resultado no lleva código de reto, así que no hay nada que jugar.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Lista pegada</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>No se puede guardar la lista. Puede que el disco esté lleno o la carpeta del juego no esté accesible.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>¿Jugar con la lista que has pegado?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Copiar resultado con el número de palabras &amp;restantes</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>Ver &amp;significado</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>&amp;Buscar una palabra</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Análisis</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>Solu&amp;cionador</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>Tu resultado indicará que tuviste ayuda.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>¿Te rindes? No podrás volver a jugar este reto.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Ver pista</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Ver solución</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Sugerir una palabra</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Ver palabras</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>Parece el reto de hoy. Su resultado indicará que tuviste ayuda.</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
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
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>&amp;Reto diario</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>R&amp;endirse</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Práctica</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Retomarla</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>Retos anteri&amp;ores</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>&amp;Dos jugadores…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>Jugar toda la &amp;lista</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>&amp;Terminar duelo</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>Res&amp;umen</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>Reini&amp;ciar</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Clásico (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>&amp;Fácil (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;Difícil (4)</translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>&amp;Modo difícil</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Sigues donde lo dejaste.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>Tu partida sin terminar está guardada en el historial.</translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Modo difícil: es obligatorio usar las letras descubiertas en los siguientes intentos.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Se aplicará en la próxima partida.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n tablero</numerusform>
            <numerusform>%n tableros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>La lista no tiene suficientes palabras de la misma longitud para %n tablero.</numerusform>
            <numerusform>La lista no tiene suficientes palabras de la misma longitud para %n tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Gana el reto de ayer para mantener tu racha.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Ganada, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Sin terminar, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, con ayuda</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Ahora no se pueden leer tus respuestas. Inténtalo cuando tu historial vuelva a funcionar.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Elegir carpeta</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Guardar en: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Escribe tu nombre para que tu profe sepa de quién es la tarea.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>Guardado como «%1» en %2. Ahora envía ese archivo a tu profe.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>Has completado %1 de %n palabra. Tu profe solo verá tu primera partida, no los repasos.</numerusform>
            <numerusform>Has completado %1 de %n palabras. Tu profe solo verá tu primera partida con cada una, no los repasos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>Elegir a qué jugar</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>&amp;Export History…</source>
        <translation>&amp;Exportar historial…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>&amp;Importar historial…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>B&amp;orrar historial…</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Importar historial</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Exportar historial</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Borrar historial</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Borrar todo</translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Partidas sin guardar</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>&amp;Exportar y salir…</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Salir de todos modos</translation>
    </message>
    <message>
        <source>Stat&amp;istics</source>
        <translation>E&amp;stadísticas</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>¿Borrar todas las partidas, estadísticas y listas pegadas? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>Crear un historial &amp;nuevo…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Si tu historial está en un disco desconectado, conéctalo y tus partidas se guardarán allí.

Si lo borraste a propósito, puedes crear uno nuevo.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Crear un historial nuevo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Copiando tu historial…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>Esperando a poder leer tu historial…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Esta partida también se jugó con otros intentos, así que se guardan ambas versiones.</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>Archivos de historial</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>Tu historial aún se está copiando. Vuelve a intentarlo cuando termine.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>Historial borrado.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Tus partidas se han borrado, pero no se han podido eliminar estos archivos: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Si sales ahora, perderás las últimas jugadas de %Ln partida. Puedes exportarlas a un archivo e importarlo más tarde.</numerusform>
            <numerusform>Si sales ahora, perderás las últimas jugadas de %Ln partidas. Puedes exportarlas a un archivo e importarlo más tarde.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>Tu historial vuelve a funcionar.</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Buscar una palabra</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Tipo de partida</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Cualquier resultado</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Tus partidas aparecerán aquí.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 de %Ln partida</numerusform>
            <numerusform>%L1 de %Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Escribe una palabra y pulsa Intro. El color de las casillas te dirá si vas bien.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>La palabra era %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Ten en cuenta</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>Una letra puede repetirse, pero solo se colorea tantas veces como aparece en la palabra.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>El reto diario cambia a medianoche. La palabra no es la misma que la del New York Times.</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Adivina la palabra en seis intentos</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>La %1 está en la palabra y en la posición correcta.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>La %1 está en la palabra, pero mal colocada.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>La %1 no está en la palabra.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Pulsa Espacio para dejar una casilla en blanco y Esc para borrar la fila.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>Pulsa la bombilla para pedir una pista. Haz clic en el título para ver otros modos, otros idiomas y tus propias listas.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n tablero</numerusform>
            <numerusform>%n tableros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Cada intento vale para todos los tableros. Haz clic en uno o pulsa F6 para ver sus colores en las teclas.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Leyenda de colores</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>A&amp;brir lista de palabras…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>&amp;Detalles de la lista…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Leyendo la lista…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Abrir lista de palabras</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Idioma: %1.</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Detalles…</translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Sin nombres propios</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>Sus palabras no se admiten como intentos.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>La lista ha cambiado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>%Ln palabra cargada.</numerusform>
            <numerusform>%Ln palabras cargadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>%Ln entrada omitida.</numerusform>
            <numerusform>%Ln entradas omitidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Leída como %1.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>El juego no conoce el idioma «%1», así que las tildes cuentan.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Jugar toda la lista</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>%Ln nombre propio o abreviatura.</numerusform>
            <numerusform>%Ln nombres propios o abreviaturas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>En su lugar, se usan las palabras que trae el juego.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>Sigues jugando con sus palabras anteriores.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Hasta que vuelva a estar disponible, se admite cualquier intento.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>«%1» ya no está o tiene otras palabras, así que no puedes continuarla.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>Puedes incluir expresiones en los detalles de la lista.</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listas de palabras</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Guion, dos puntos o =</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Números: 1. uno 2. dos</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Palabras extra</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Leyendo la lista…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln palabra.</numerusform>
            <numerusform>%Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Todas las celdas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Grafía</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation>Ninguno (una por línea)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>Se admite %Ln más como intento.</numerusform>
            <numerusform>Se admiten %Ln más como intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>Sin &amp;nombres propios ni abreviaturas (%L1)</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>Leer &amp;de:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Hoja:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Omitidas (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>Se han omitido muchas entradas.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Palabra y frecuencia (casa 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>Incluir e&amp;xpresiones, todo junto (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Buscar una palabra</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Escribe una palabra</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Mira si una palabra se admite como intento y qué significa.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>«%1» está en el diccionario.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Juégala o termina la partida para ver su significado.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>«%1» no está en el diccionario.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>Solo incluye palabras de 4 a 8 letras.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Pulsa Tab para: %1</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>blank</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 borrada</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Fila borrada</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>Escribe una palabra de %n letra y pulsa Intro.</numerusform>
            <numerusform>Escribe una palabra de %n letras y pulsa Intro.</numerusform>
        </translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>Ya has probado esta palabra.</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Admitir palabras del diccionario</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Admitir cualquier intento</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Significado: %1</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Ahora escribe sus colores.</translation>
    </message>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Haz clic en las casillas o escribe 1 (no está), 2 (mal colocada) o 3 (correcta). Luego pulsa Intro para ver una pista.</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Cada intento vale para todos los tableros. Haz clic en uno o pulsa F6 para ver sus colores en las teclas.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Todos los tableros.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Empieza por %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>La %1.ª letra es la %2.</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Escribe solo la palabra, sin artículo.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 de %Ln palabra</numerusform>
            <numerusform>%L1 de %Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Escribe una palabra y pulsa Intro.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>Usa las flechas para recorrer las casillas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>queda %Ln</numerusform>
            <numerusform>quedan %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Intento %1/%2</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>F6 cambia de tablero.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>Found</source>
        <translation>Acertadas</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Falladas</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Restantes</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>victorias en %n intento: %L1</numerusform>
            <numerusform>victorias en %n intentos: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>El reto de hoy te espera.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Gana el reto de ayer para mantener tu racha.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Próximo reto en %1 h %2 min</translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>El entrenador falló</translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Entrenador: %n intento</numerusform>
            <numerusform>Entrenador: %n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Nuevas</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>En estudio</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Aprendidas</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Próximo reto en %1 min</translation>
    </message>
</context>
<context>
    <name>wordle::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Habilidad %1, suerte %2</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>El juego nunca elige esta palabra, así que el entrenador la incluyó como excepción.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Intento %1: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>Posibles antes del intento %1</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Reintentar desde aquí</translation>
    </message>
    <message>
        <source>The game never picks some of these words itself, so the coach counted them in specially.</source>
        <translation>Hay palabras aquí que el juego nunca elige, así que el entrenador las incluyó como excepción.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Tú, tablero %1</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Entrenador, tablero %1</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>Intento %1, tablero %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Palabras que eran posibles</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>&amp;Mandar como tarea…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>En&amp;tregar…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>Has completado la lección de hoy.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>Otra lección</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>No hay nada que aprender hasta el %1.</translation>
    </message>
    <message>
        <source>Learn This List</source>
        <translation>Aprender esta lista</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>Dos jugadores · Ronda %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Enviar un reto</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Copiar reto</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1, elige una palabra para %2.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Elige una palabra para que la adivine un amigo. Se creará un mensaje para que se lo envíes.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Usa de 2 a 15 letras, sin espacios ni cifras.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>No hay diccionario para palabras así, por lo que se admitirá cualquier intento.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>No está en el diccionario, pero puedes usarla.</translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message>
        <source>Start New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>El código es un número de 1000 a 9999.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alfabético</translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Cada intento debe ser una palabra que pueda ser la solución.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Es obligatorio usar las letras descubiertas en los siguientes intentos.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Se aplicará en la próxima partida.</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>Admitir cualquier intent&amp;o con esta lista</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>No es obligatorio usar las letras descubiertas.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>Tienes %n intento y no se aplica el modo difícil.</numerusform>
            <numerusform>Tienes %n intentos y no se aplica el modo difícil.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Skill and luck</source>
        <translation>Habilidad y suerte</translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>Tu habilidad se mantiene.</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>El entrenador está analizando tus partidas…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Termina una partida sin ayuda para ver tu habilidad y tu suerte.</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Habilidad %1, suerte %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>En %n partida sin ayuda.</numerusform>
            <numerusform>En tus últimas %n partidas sin ayuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Sueles empezar con %1, una de las mejores opciones.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Sueles empezar con %1. Con %2 te ahorrarías un intento más o menos cada %n partida.</numerusform>
            <numerusform>Sueles empezar con %1. Con %2 te ahorrarías un intento más o menos cada %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Tu habilidad ha subido %n punto en las últimas %1 partidas.</numerusform>
            <numerusform>Tu habilidad ha subido %n puntos en las últimas %1 partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Tu habilidad ha bajado %n punto en las últimas %1 partidas.</numerusform>
            <numerusform>Tu habilidad ha bajado %n puntos en las últimas %1 partidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Partidas incluidas</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Longitud de la palabra</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Intentos permitidos</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Continúa con tus totales y tu racha de otro Wordle</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Retos diarios: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Práctica: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Cualquier longitud</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Intentos: todos</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Editar racha importada</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Importar mi racha</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, incluida tu última partida</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n intento: %L1</numerusform>
            <numerusform>%n intentos: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>Perdidas: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>Distribución de intentos</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>Ganas en %1 intentos de media.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Incluye %Ln partida de otro Wordle.</numerusform>
            <numerusform>Incluye %Ln partidas de otro Wordle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Las partidas de %1 a %2 intentos se cuentan juntas.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Solo cuentan los retos diarios y las partidas de práctica.</translation>
    </message>
    <message>
        <source>meaning first</source>
        <translation>con significado</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>primera letra</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>palabras comunes</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Resumen del repaso</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>queda %Ln</numerusform>
            <numerusform>quedan %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Repasar las falladas</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>%1 - resumen</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>%1 - resumen del repaso</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nuevo duelo</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Entregar…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>Texto completo</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>Importar mi racha</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Victorias en %n intento</numerusform>
            <numerusform>Victorias en %n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Escribe cuántas partidas has jugado.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>Las victorias suman %L1, más que las partidas jugadas.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>Una racha no puede superar el número de victorias (%L1).</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Introduce tus estadísticas de otro Wordle para seguir con tu racha en el reto diario (%1).</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>Alto &amp;contraste</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Símbolos en las casillas</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>&amp;Leer el tablero en voz alta</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>&amp;Acerca de %1</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>Tablero si&amp;guiente</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>Tablero &amp;anterior</translation>
    </message>
</context>
<context>
    <name>wordle::VirtualKeyboard</name>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%1 en el tablero %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Palabras posibles</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
</context>
</TS>
