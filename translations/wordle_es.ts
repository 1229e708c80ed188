<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Caption</name>
    <message>
        <source>d MMMM</source>
        <extracomment>A date of this year: d is the day, MMMM the month&apos;s name.</extracomment>
        <translation>d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>Daily · %1</source>
        <translation>Reto · %1</translation>
    </message>
    <message>
        <source>Player %1 guesses</source>
        <translation>Adivina el jugador %1</translation>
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
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) in play</source>
        <translation>
            <numerusform>%Ln palabra en juego</numerusform>
            <numerusform>%Ln palabras en juego</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) in play</source>
        <translation>
            <numerusform>%L1 de %Ln palabra en juego</numerusform>
            <numerusform>%L1 de %Ln palabras en juego</numerusform>
        </translation>
    </message>
    <message>
        <source>Player 1: %1, Player 2: %2</source>
        <translation>Jugador 1: %1, jugador 2: %2</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Semilla %1, partida %2</translation>
    </message>
    <message>
        <source>No dictionary check</source>
        <translation>Sin diccionario</translation>
    </message>
</context>
<context>
    <name>CoachWording</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>Queda %Ln palabra posible</numerusform>
            <numerusform>Quedan %Ln palabras posibles</numerusform>
        </translation>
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
        <source>Try %1: it could win, and leaves at most %Ln word(s).</source>
        <translation>
            <numerusform>Prueba %1: podría ganar y deja como mucho %Ln palabra.</numerusform>
            <numerusform>Prueba %1: podría ganar y deja como mucho %Ln palabras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %1: it cannot win, but leaves at most %Ln word(s).</source>
        <translation>
            <numerusform>Prueba %1: no puede ganar, pero deja como mucho %Ln palabra.</numerusform>
            <numerusform>Prueba %1: no puede ganar, pero deja como mucho %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win is not certain in the tries left.</source>
        <translation>La victoria no es segura con los intentos que quedan.</translation>
    </message>
    <message numerus="yes">
        <source>It sorts the possible words into %Ln group(s).</source>
        <translation>
            <numerusform>Reparte las palabras posibles en %Ln grupo.</numerusform>
            <numerusform>Reparte las palabras posibles en %Ln grupos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>El entrenador no tiene palabras de esta longitud en este idioma.</translation>
    </message>
    <message>
        <source>This game’s word list is gone, and the coach needs it.</source>
        <translation>La lista de esta partida ya no está, y el entrenador la necesita.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>La lista no da el significado de esta palabra.</translation>
    </message>
    <message>
        <source>There are no guesses to review.</source>
        <translation>No hay intentos que analizar.</translation>
    </message>
</context>
<context>
    <name>ElsewhereForm</name>
    <message>
        <source>Review a Game Played Elsewhere</source>
        <translation>Analizar una partida de otro sitio</translation>
    </message>
    <message>
        <source>&amp;Guesses:</source>
        <translation>&amp;Intentos:</translation>
    </message>
    <message>
        <source>In order, with spaces between them</source>
        <translation>En orden, separados por espacios</translation>
    </message>
    <message>
        <source>&amp;Answer:</source>
        <translation>&amp;Solución:</translation>
    </message>
    <message>
        <source>If it is not the last guess</source>
        <translation>Si no es el último intento</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>&amp;Regla:</translation>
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
        <source>Words are in &amp;column:</source>
        <translation>Columna de &amp;palabras:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>&amp;La primera fila es un encabezado</translation>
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
        <source>&amp;Built-in List</source>
        <translation>Lista &amp;incluida</translation>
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
        <source>&amp;Keyboard</source>
        <translation>Tecla&amp;do</translation>
    </message>
    <message>
        <source>&amp;Interface Language</source>
        <translation>&amp;Idioma de la interfaz</translation>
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
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Your daily result will say that you had hints.</source>
        <translation>Tu resultado del día dirá que usaste pistas.</translation>
    </message>
    <message>
        <source>A daily puzzle is played only once. See the word?</source>
        <translation>El reto diario se juega una sola vez. ¿Ver la palabra?</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Ver la sugerencia</translation>
    </message>
    <message>
        <source>Show the Clue</source>
        <translation>Ver la pista</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Clues are optional</source>
        <translation>Sin restricciones</translation>
    </message>
    <message>
        <source>Hard Mode: use revealed letters</source>
        <translation>Modo difícil: usar las letras reveladas</translation>
    </message>
    <message>
        <source>Must fit every clue</source>
        <translation>Hay que respetar todas las pistas</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>&amp;Attempts:</source>
        <translation>&amp;Intentos:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>&amp;Longitud:</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>&amp;Regla:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Semilla:</translation>
    </message>
    <message>
        <source>None, or 1000 to 9999</source>
        <translation>Ninguna, o de 1000 a 9999</translation>
    </message>
    <message>
        <source>Guesses must be in the &amp;dictionary</source>
        <translation>Las &amp;palabras deben estar en el diccionario</translation>
    </message>
    <message>
        <source>Also accept words of the &amp;built-in dictionary</source>
        <translation>&amp;Aceptar también palabras del diccionario incluido</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message>
        <source>Row %1: %2.</source>
        <translation>Fila %1: %2.</translation>
    </message>
</context>
<context>
    <name>TwoPlayerForm</name>
    <message>
        <source>Two-Player Game</source>
        <translation>Partida para dos</translation>
    </message>
    <message>
        <source>&amp;Secret:</source>
        <translation>&amp;Palabra secreta:</translation>
    </message>
    <message>
        <source>Show the s&amp;ecret</source>
        <translation>&amp;Mostrar la palabra</translation>
    </message>
    <message>
        <source>&amp;Attempts:</source>
        <translation>&amp;Intentos:</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>El archivo no existe. Puede que se haya movido o cambiado de nombre.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>No se puede leer el archivo. Comprueba que tienes permiso y ciérralo en otros programas.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Es una carpeta. Elige un archivo de su interior.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>Es una tubería o un dispositivo. Guarda antes las palabras en un archivo.</translation>
    </message>
    <message>
        <source>The list is larger than 256 MiB, or than the memory that is free. Split it, or save only the words that you need.</source>
        <translation>La lista supera los 256 MiB o la memoria libre. Divídela o guarda solo las palabras que necesites.</translation>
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
        <translation>Hay una línea de más de 65 536 bytes sin separador. Pon cada palabra en su propia línea.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>El JSON está dañado, cortado o tiene más de 64 niveles. Guárdalo como una lista de palabras, como [&quot;crane&quot;, &quot;slate&quot;].</translation>
    </message>
    <message>
        <source>This is a spreadsheet workbook. Save the sheet as CSV, or copy the cells and paste them into the game.</source>
        <translation>Es un libro de hojas de cálculo. Guarda la hoja como CSV, o copia las celdas y pégalas en el juego.</translation>
    </message>
    <message>
        <source>This is a formatted document. Save it as plain text, or copy the words and paste them into the game.</source>
        <translation>Es un documento con formato. Guárdalo como texto plano, o copia las palabras y pégalas en el juego.</translation>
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
        <translation>Se canceló la lectura.</translation>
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
</context>
<context>
    <name>Wording</name>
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
        <source>Other language</source>
        <translation>Otro idioma</translation>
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
        <source>Daily puzzle of %1</source>
        <translation>Reto del %1</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>Reto compartido</translation>
    </message>
    <message numerus="yes">
        <source>Too short: the word has %n letter(s).</source>
        <translation>
            <numerusform>Demasiado corta: la palabra tiene %n letra.</numerusform>
            <numerusform>Demasiado corta: la palabra tiene %n letras.</numerusform>
        </translation>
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
        <source>Your keyboard layout does not fit this word list: it typed %1.</source>
        <translation>Tu distribución de teclado no corresponde a esta lista: ha escrito %1.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>La primera letra debe ser %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>La letra %1 debe ser %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>La letra %1 no puede ser %2.</translation>
    </message>
    <message>
        <source>The guess must contain %1.</source>
        <translation>El intento debe contener la %1.</translation>
    </message>
    <message numerus="yes">
        <source>The guess needs %1 %n time(s).</source>
        <translation>
            <numerusform>El intento debe contener la %1 %n vez.</numerusform>
            <numerusform>El intento debe contener la %1 %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>La palabra no tiene %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>La palabra solo tiene la %1 %n vez.</numerusform>
            <numerusform>La palabra solo tiene la %1 %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>La palabra era %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>¡Muy bien! Resuelta en %n intento.</numerusform>
            <numerusform>¡Muy bien! Resuelta en %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>no hay más %1</translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>%1 es la letra %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 occurs at least %n time(s).</source>
        <translation>
            <numerusform>%1 está en la palabra.</numerusform>
            <numerusform>%1 aparece al menos %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>%1 está en la palabra, pero no es la letra %2.</translation>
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
        <source>That puzzle code is damaged, or needs a newer version of the game.</source>
        <translation>Ese código está dañado o necesita una versión más reciente del juego.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Ese código está dañado o incompleto. Pídelo de nuevo.</translation>
    </message>
</context>
<context>
    <name>wordle::AboutDialog</name>
    <message>
        <source>About %1</source>
        <translation>Acerca de %1</translation>
    </message>
    <message>
        <source>Licence of</source>
        <translation>Licencia de</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Texto de la licencia</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times, with which we are not affiliated.</source>
        <translation>Wordle es una marca de The New York Times, con el que no tenemos relación.</translation>
    </message>
    <message>
        <source>The translations are model-made, and the choice of secret words is model-labelled.</source>
        <translation>Las traducciones y la selección de palabras secretas son obra de un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3. The licences of the game and its word lists:</source>
        <translation>Hecho con Qt %1, bajo la GNU LGPL versión 3. Licencias del juego y de sus listas:</translation>
    </message>
</context>
<context>
    <name>wordle::ArchiveDialog</name>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Archive: %1</source>
        <translation>Retos anteriores: %1</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>aún no disponible</translation>
    </message>
    <message>
        <source>unplayed</source>
        <translation>sin jugar</translation>
    </message>
    <message>
        <source>begun</source>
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
        <source>A puzzle counts for your streak if you begin it on its day and win it by the end of the next.</source>
        <translation>Un reto cuenta para tu racha si lo empiezas en su día y lo ganas antes de que acabe el siguiente.</translation>
    </message>
    <message>
        <source>Yesterday’s can still count.</source>
        <translation>El de ayer aún puede contar.</translation>
    </message>
</context>
<context>
    <name>wordle::Board</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Type a guess and press Enter. The arrow keys walk over the tiles.</source>
        <translation>Escribe una palabra y pulsa Intro. Las flechas recorren las casillas.</translation>
    </message>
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
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Copiar el resultado</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Copiar el &amp;resultado como texto</translation>
    </message>
    <message>
        <source>Copy Puzzle C&amp;ode</source>
        <translation>C&amp;opiar el código del reto</translation>
    </message>
    <message>
        <source>&amp;Paste Code or Words</source>
        <translation>&amp;Pegar un código o palabras</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copiado. Pégalo en un mensaje.</translation>
    </message>
    <message>
        <source>That is too much text to paste. Save it as a file, and open that.</source>
        <translation>Es demasiado texto para pegarlo. Guárdalo en un archivo y ábrelo.</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>No hay texto en el portapapeles.</translation>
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
        <source>That is a game’s result with no puzzle code in it, so there is nothing to play.</source>
        <translation>Eso es el resultado de una partida sin código, así que no hay nada que jugar.</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Consejo</translation>
    </message>
    <message>
        <source>&amp;Clue from the Meaning</source>
        <translation>&amp;Pista del significado</translation>
    </message>
    <message>
        <source>&amp;Look Up Word…</source>
        <translation>&amp;Buscar una palabra…</translation>
    </message>
    <message>
        <source>&amp;Review This Game…</source>
        <translation>&amp;Analizar esta partida…</translation>
    </message>
    <message>
        <source>Review a Game Played &amp;Elsewhere…</source>
        <translation>Analizar una partida de &amp;otro sitio…</translation>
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
        <source>Clue: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these clues.</source>
        <translation>Ninguna palabra que conozca el entrenador encaja con estas pistas.</translation>
    </message>
    <message>
        <source>None is one of our usual secrets.</source>
        <translation>Ninguna está entre nuestras palabras secretas.</translation>
    </message>
    <message>
        <source>Suggest a guess</source>
        <translation>Sugerir una palabra</translation>
    </message>
    <message>
        <source>Show the words</source>
        <translation>Mostrar las palabras</translation>
    </message>
    <message>
        <source>%1, the first %L2</source>
        <translation>%1, las primeras %L2</translation>
    </message>
</context>
<context>
    <name>wordle::ElsewhereDialog</name>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Type from 1 to 12 guesses.</source>
        <translation>Escribe de 1 a 12 intentos.</translation>
    </message>
    <message>
        <source>“%1” is not a word of 2 to 15 letters.</source>
        <translation>«%1» no es una palabra de 2 a 15 letras.</translation>
    </message>
    <message>
        <source>“%1” comes after the answer was found.</source>
        <translation>«%1» va después de haber acertado.</translation>
    </message>
    <message>
        <source>“%1” is not as long as the answer.</source>
        <translation>«%1» no tiene la longitud de la solución.</translation>
    </message>
</context>
<context>
    <name>wordle::Ending</name>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>El reto de hoy te espera.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle today to keep your streak.</source>
        <translation>Gana hoy el reto de ayer para mantener tu racha.</translation>
    </message>
    <message>
        <source>Next daily puzzle in %1 h %2 min</source>
        <translation>Próximo reto en %1 h %2 min</translation>
    </message>
</context>
<context>
    <name>wordle::FittedLabel</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Full text</source>
        <translation>Texto completo</translation>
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
        <translation>&amp;Reto de hoy</translation>
    </message>
    <message>
        <source>&amp;Archive…</source>
        <translation>Retos &amp;anteriores…</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>R&amp;endirse</translation>
    </message>
    <message>
        <source>&amp;Classic (6 tries)</source>
        <translation>&amp;Clásica (6 intentos)</translation>
    </message>
    <message>
        <source>&amp;Easy (10 tries)</source>
        <translation>&amp;Fácil (10 intentos)</translation>
    </message>
    <message>
        <source>&amp;Hard (4 tries)</source>
        <translation>&amp;Difícil (4 intentos)</translation>
    </message>
    <message>
        <source>&amp;Two-Player…</source>
        <translation>Dos &amp;jugadores…</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Aj&amp;ustes…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;lir</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Práctica</translation>
    </message>
    <message>
        <source>Hard &amp;Mode (use revealed letters)</source>
        <translation>&amp;Modo difícil (usar las letras reveladas)</translation>
    </message>
    <message>
        <source>Hard Mode begins with the next game.</source>
        <translation>El modo difícil empieza en la próxima partida.</translation>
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
    <name>wordle::HelpCommands</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>&amp;Say What Is Known</source>
        <translation>&amp;Decir lo que se sabe</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>&amp;Acerca de %1</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>Stat&amp;istics…</source>
        <translation>E&amp;stadísticas…</translation>
    </message>
    <message>
        <source>Hist&amp;ory…</source>
        <translation>&amp;Historial…</translation>
    </message>
    <message>
        <source>&amp;Export History…</source>
        <translation>&amp;Exportar el historial…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>Importar un &amp;historial…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>&amp;Borrar el historial…</translation>
    </message>
    <message>
        <source>Copying the history…</source>
        <translation>Copiando el historial…</translation>
    </message>
    <message>
        <source>Another window played this game too, so it goes on here as a separate game.</source>
        <translation>Otra ventana también jugó esta partida, así que aquí sigue por separado.</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Importar un historial</translation>
    </message>
    <message>
        <source>History files (*.json)</source>
        <translation>Archivos de historial (*.json)</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Exportar el historial</translation>
    </message>
    <message>
        <source>The history is still being copied. Try again when that is done.</source>
        <translation>El historial aún se está copiando. Inténtalo cuando termine.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partida exportada.</numerusform>
            <numerusform>%Ln partidas exportadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partida importada.</numerusform>
            <numerusform>%Ln partidas importadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Borrar el historial</translation>
    </message>
    <message>
        <source>Delete all games and statistics? This cannot be undone.</source>
        <translation>¿Borrar todas las partidas y estadísticas? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Borrar todo</translation>
    </message>
    <message>
        <source>The history is empty now.</source>
        <translation>El historial está vacío.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was changed.</source>
        <translation>No se puede leer el archivo. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>Cannot write: the disk is full, or the folder cannot be written to.</source>
        <translation>No se puede escribir: el disco está lleno o la carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was changed.</source>
        <translation>El archivo es demasiado grande para ser un historial. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was changed.</source>
        <translation>El archivo no es un historial exportado. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>A game in the file is damaged. Nothing was changed.</source>
        <translation>Una partida del archivo está dañada. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>The history comes from a newer version. Nothing was changed.</source>
        <translation>El historial es de una versión más reciente. No se ha cambiado nada.</translation>
    </message>
    <message numerus="yes">
        <source>The latest moves of %Ln game(s) will be lost if you quit now. You can export them to a file, and import that later.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file cannot be written either. Try another disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games may have been lost, so the earlier file was left as it is. Export under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history cannot be read just now, so nothing was exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history cannot be written to just now. Import the file again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history cannot be written to just now, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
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
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>A&amp;nálisis</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Sin terminar, %1</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Ganada, %1</translation>
    </message>
    <message>
        <source>%1, with hints</source>
        <translation>%1, con ayuda</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>From codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games appear here from their first guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Daily · %1</source>
        <translation>Reto · %1</translation>
    </message>
    <message>
        <source>Daily of %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word %1 of %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players · Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Find the secret word</source>
        <translation>Encuentra la palabra secreta</translation>
    </message>
    <message>
        <source>Type a word and press Enter. Each tile then shows how near you are. Suppose the secret is PLANT:</source>
        <translation>Escribe una palabra y pulsa Intro. Cada casilla muestra lo cerca que estás. Supón que la palabra secreta es PLATO:</translation>
    </message>
    <message>
        <source>P, A and N are correct: in the word, and in this spot. I and O are not in the word.</source>
        <translation>La P, la A y la O son correctas: están en la palabra y en su sitio. La I y la N no están.</translation>
    </message>
    <message>
        <source>T, A and L are in the word, but in the wrong spot.</source>
        <translation>La T, la A y la L están en la palabra, pero mal colocadas.</translation>
    </message>
    <message>
        <source>A letter is marked only as often as the secret has it. PLANT has one P, so the second P is not marked.</source>
        <translation>Una letra solo se marca tantas veces como aparece en la palabra. PLATO tiene una P, así que la segunda no se marca.</translation>
    </message>
    <message>
        <source>Space leaves a blank to think with, and Esc clears the row.</source>
        <translation>Espacio deja un hueco para pensar y Esc borra la fila.</translation>
    </message>
    <message>
        <source>There is a new daily puzzle at midnight. Its word is our own, not the New York Times’s.</source>
        <translation>Cada medianoche hay un reto nuevo. Su palabra es nuestra, no la del New York Times.</translation>
    </message>
    <message>
        <source>plant</source>
        <extracomment>The secret of the examples. The guesses have as many letters, and the sentences say how they are marked.</extracomment>
        <translation>plato</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piano</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tales</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>papel</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and word lists of your own.</source>
        <translation>La bombilla da sugerencias. Haz clic en el título para otras partidas, otros idiomas y tus propias listas.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Hide the legend</source>
        <translation>Ocultar la leyenda</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>&amp;Abrir una lista de palabras…</translation>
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
        <source>The built-in list is in use instead.</source>
        <translation>En su lugar se usa la lista incluida.</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Abrir una lista de palabras</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Lista pegada</translation>
    </message>
    <message>
        <source>The list cannot be kept: the disk is full, or the folder cannot be written to.</source>
        <translation>No se puede guardar la lista: el disco está lleno o no se puede escribir en la carpeta.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>¿Usar las palabras pegadas como lista?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Jugar con ellas</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra leída</numerusform>
            <numerusform>%Ln palabras leídas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>skipped %Ln entry(s)</source>
        <translation>
            <numerusform>%Ln entrada omitida</numerusform>
            <numerusform>%Ln entradas omitidas</numerusform>
        </translation>
    </message>
    <message>
        <source>The language “%1” is not known, so every letter is its own.</source>
        <translation>El idioma «%1» no se conoce, así que cada letra cuenta por sí misma.</translation>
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
        <source>Cannot use “%1”.</source>
        <translation>No se puede usar «%1».</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Read Again</source>
        <translation>Volver a leer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s): %1</source>
        <translation>
            <numerusform>%Ln palabra: %1</numerusform>
            <numerusform>%Ln palabras: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped %L1: %2</source>
        <translation>Se omite %L1: %2</translation>
    </message>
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
</context>
<context>
    <name>wordle::LookUpDialog</name>
    <message>
        <source>Look Up Word</source>
        <translation>Buscar una palabra</translation>
    </message>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Palabra:</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>«%1» está en el diccionario.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>«%1» no está en el diccionario.</translation>
    </message>
    <message>
        <source>The built-in lists have words of 4 to 8 letters.</source>
        <translation>Las listas incluidas tienen palabras de 4 a 8 letras.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Pulsa Tab para: %1</translation>
    </message>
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
    <name>wordle::Narrator</name>
    <message>
        <source>This game’s word list is gone, so guesses are not checked.</source>
        <translation>La lista de esta partida ya no está, así que los intentos no se comprueban.</translation>
    </message>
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
        <source>Also accept built-in words</source>
        <translation>Aceptar también las incluidas</translation>
    </message>
    <message>
        <source>Accept any guess</source>
        <translation>Aceptar cualquier intento</translation>
    </message>
    <message numerus="yes">
        <source>Type any word of %n letter(s), then press Enter.</source>
        <translation>
            <numerusform>Escribe una palabra de %n letra y pulsa Intro.</numerusform>
            <numerusform>Escribe una palabra de %n letras y pulsa Intro.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have tried this word already.</source>
        <translation>Ya has probado esta palabra.</translation>
    </message>
    <message>
        <source>Here is the word</source>
        <translation>Esta era la palabra</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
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
        <source>Nicely done!</source>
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
        <source>%1 %2 of %3</source>
        <extracomment>Praise, then the tries taken and the tries allowed.</extracomment>
        <translation>%1 %2 de %3</translation>
    </message>
    <message>
        <source>Its meaning: %1</source>
        <translation>Significa: %1</translation>
    </message>
</context>
<context>
    <name>wordle::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Skill is how close a guess came to the coach’s. Luck is how kindly its marks fell.</source>
        <translation>La destreza mide lo cerca que quedó un intento del que elegiría el entrenador. La suerte, lo favorables que fueron los resultados.</translation>
    </message>
    <message>
        <source>This answer is not among our secrets, so it was counted in with them.</source>
        <translation>Esta solución no está entre nuestras palabras secretas, así que se ha sumado a ellas.</translation>
    </message>
    <message numerus="yes">
        <source>Found among %Ln possible word(s).</source>
        <translation>
            <numerusform>Era la única palabra posible.</numerusform>
            <numerusform>Encontrada entre %Ln palabras posibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Possible words: %L1 before, %L2 after.</source>
        <translation>Palabras posibles: %L1 antes, %L2 después.</translation>
    </message>
    <message>
        <source>The coach agrees.</source>
        <translation>El entrenador coincide.</translation>
    </message>
    <message>
        <source>The coach would play %1.</source>
        <translation>El entrenador jugaría %1.</translation>
    </message>
    <message>
        <source>This ignored a clue. %1</source>
        <translation>Se ignoró una pista. %1</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Intento %1: %2.</translation>
    </message>
</context>
<context>
    <name>wordle::SavingNotice</name>
    <message>
        <source>Games are being saved again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games are not being saved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program has locked the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the history or its folder is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the history’s folder cannot be reached or written to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is over its quota, disconnected or failing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the history is damaged, and cannot be replaced yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the history belongs to a newer version, and is left untouched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the history is not in a form that this version knows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history was damaged. Games kept: %L1. Lost: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history was damaged. Games kept: %L1. Others may be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message numerus="yes">
        <source>%1 (%Ln word(s))</source>
        <translation>
            <numerusform>%1 (%Ln palabra)</numerusform>
            <numerusform>%1 (%Ln palabras)</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept any guess with &amp;this list</source>
        <translation>Aceptar &amp;cualquier intento con esta lista</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Empezar otra partida</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>La semilla es un número de 1000 a 9999.</translation>
    </message>
    <message>
        <source>A stricter rule applies from the next game.</source>
        <translation>Una regla más estricta se aplica desde la próxima partida.</translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Partidas que se cuentan</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Retos diarios: %1</translation>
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
        <source>Average</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Wins by number of tries</source>
        <translation>Victorias por número de intentos</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n intento: %L1</numerusform>
            <numerusform>%n intentos: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Word length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Games of %n try(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Edit Totals…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bring In Totals…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Latest game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with the latest game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game, and it is counted here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) brought in from another Wordle.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::Tally</name>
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
</context>
<context>
    <name>wordle::TotalsDialog</name>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Percent won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Totals from Another Wordle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Played:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percent &amp;won:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type in what the other game shows. Your daily puzzles here (%1) carry on from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins by number of tries, if you know them:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A streak cannot be longer than the number of wins, which is %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history cannot be written to just now, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wordle::TwoPlayerDialog</name>
    <message>
        <source>Copy &amp;Code</source>
        <translation>&amp;Copiar el código</translation>
    </message>
    <message>
        <source>Player %1, type a secret for Player %2 to guess.</source>
        <translation>Jugador %1, escribe una palabra para que la adivine el jugador %2.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Copied. A friend can paste the code into their own game.</source>
        <translation>Copiado. Otra persona puede pegar el código en su juego.</translation>
    </message>
    <message>
        <source>Any 2 to 15 letters, with no spaces or digits.</source>
        <translation>De 2 a 15 letras, sin espacios ni cifras.</translation>
    </message>
    <message>
        <source>This is not in the dictionary, but you can use it.</source>
        <translation>No está en el diccionario, pero puedes usarla.</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Como el sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>C&amp;laro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>Contraste &amp;alto</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Símbolos en las casillas</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>A&amp;nimaciones</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>L&amp;eyenda</translation>
    </message>
    <message>
        <source>&amp;Usual for the Language</source>
        <translation>El &amp;habitual del idioma</translation>
    </message>
    <message>
        <source>&amp;Alphabetical</source>
        <translation>Al&amp;fabético</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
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
</context>
</TS>
