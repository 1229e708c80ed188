<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>Títu&amp;lo:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>Te&amp;ntativas:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>E&amp;mbaralhar palavras</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>Dar a &amp;primeira letra</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>Permitir &amp;dicas, letra a letra</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Palavras da tarefa</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>&amp;Salvar tarefa…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>&amp;Incluir expressões, tirando os espaços</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n tabuleiro</numerusform>
            <numerusform>%n tabuleiros</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>%1 na posição %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>Tabuleiro %1 resolvido!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>Tabuleiro %1: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>Sem letras novas em nenhum tabuleiro.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>Ainda não se sabe nada.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Resolvido: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>Tabuleiro %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>Tabuleiros resolvidos: %1 de %n</numerusform>
            <numerusform>Tabuleiros resolvidos: %1 de %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Muito bem! Tudo resolvido em %n tentativa.</numerusform>
            <numerusform>Muito bem! Tudo resolvido em %n tentativas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>As palavras eram %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>“%1” ficou de fora.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>“%1” ficou de fora: é uma tarefa, não um resultado.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>“%1” ficou de fora: é de outra tarefa, “%2”.</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1 entregou mais de uma vez. Vale o resultado mais recente.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Aluno %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>Há mais de um aluno com o nome %1. Eles estão numerados por ordem de entrega.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>%1 ainda não terminou. Palavras concluídas: %2 de %3.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>errou</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>em andamento</translation>
    </message>
    <message>
        <source>right</source>
        <translation>acertou</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>acertou na %1ª tentativa</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>dicas: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>As palavras que ninguém terminou não aparecem: %1.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palavra</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>De 1ª</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Depois</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Erros de grafia</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Acertos de primeira</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Entregue em</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1 tinha outra versão desta tarefa.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>Ainda há %Ln palavra possível</numerusform>
            <numerusform>Ainda há %Ln palavras possíveis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>Ainda há %Ln palavra possível no tabuleiro %1</numerusform>
            <numerusform>Ainda há %Ln palavras possíveis no tabuleiro %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (%L2 na lista)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>O treinador não conhece nenhuma palavra que combine com estas cores.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Nenhuma delas costuma ser resposta.</translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>Você já pode resolver o tabuleiro %1: só uma palavra serve.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>Você já pode resolver os tabuleiros %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>Ainda há %Ln palavra possível em cada tabuleiro não resolvido.</numerusform>
            <numerusform>Ainda há %Ln palavras possíveis em cada tabuleiro não resolvido.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>O tabuleiro %1 é o mais adiantado, com %Ln palavra possível.</numerusform>
            <numerusform>O tabuleiro %1 é o mais adiantado, com %Ln palavras possíveis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Os tabuleiros %1 são os mais adiantados, com %Ln palavra cada.</numerusform>
            <numerusform>Os tabuleiros %1 são os mais adiantados, com %Ln palavras cada.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>O treinador não tem nenhuma palavra para sugerir.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>Tente %1: é a única palavra que resta.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Tente %1. Resta %Ln palavra.</numerusform>
            <numerusform>Tente %1. As %Ln palavras têm a mesma chance.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>Tente %1. Se não for essa, é a outra.</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>Teste %2 com %1.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Aí você saberá a palavra.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>Restará no máximo %Ln palavra.</numerusform>
            <numerusform>Restarão no máximo %Ln palavras.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>Ou arrisque %1.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>A vitória não é garantida.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Nenhuma palavra do dia a dia é tão segura.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>Tente %1: é a única palavra que resta no tabuleiro %2.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>Tente %1: com certeza resolve um dos tabuleiros %2.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>Pode resolver o tabuleiro %1, onde resta %Ln palavra.</numerusform>
            <numerusform>Pode resolver o tabuleiro %1, onde restam %Ln palavras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Aí você saberá todas as palavras.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>Restará no máximo %Ln por tabuleiro.</numerusform>
            <numerusform>Restarão no máximo %Ln por tabuleiro.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>Já não há tentativas suficientes para resolver todos os tabuleiros.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>Estas cores não podem estar todas certas. Verifique a letra %1 na tentativa %2.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>a posição de %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>O treinador não tem palavras deste tamanho neste idioma.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>O treinador precisa da lista de palavras deste jogo, que não foi encontrada.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>A lista não traz o significado desta palavra.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>O significado revelaria a palavra.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Começa com %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>A %1ª letra é %2.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>Significado no tabuleiro %1: %2</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Significado: %1</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Você pode até acertar já.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>fora da palavra</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>lugar certo</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>lugar errado</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconhecido</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Qualquer tamanho</translation>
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
        <translation>Jogador %1</translation>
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
        <translation>Repetição · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Código %1, jogo %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Código %1</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Palavras comuns</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Aceita qualquer tentativa</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>Faltam letras.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Preencha primeiro as lacunas.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>Não está no dicionário.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>Não está na sua lista.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>Estas palavras não têm a letra %1. Verifique o layout do teclado.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>A primeira letra deve ser %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>A %1ª letra deve ser %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>A %1ª letra não pode ser %2.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>A tentativa deve conter a letra %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>A letra %1 deve aparecer %n vez na tentativa.</numerusform>
            <numerusform>A letra %1 deve aparecer %n vezes na tentativa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>A palavra não tem a letra %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>A letra %1 só aparece %n vez na palavra.</numerusform>
            <numerusform>A letra %1 só aparece %n vezes na palavra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>Não foi desta vez</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>De primeira!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Genial!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Excelente!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Boa!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>Por um triz!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>Conseguiu!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>A palavra era %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Muito bem! Você acertou em %n tentativa.</numerusform>
            <numerusform>Muito bem! Você acertou em %n tentativas.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>não há outro %1</translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>%1 está na posição %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>A letra %1 aparece pelo menos %n vez na palavra.</numerusform>
            <numerusform>A letra %1 aparece pelo menos %n vezes na palavra.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>%1 está na palavra, mas não na posição %2.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Fora da palavra: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Resta %n tentativa.</numerusform>
            <numerusform>Restam %n tentativas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>Esse texto tem mais de um código de desafio. Cole um de cada vez.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Esse código de desafio exige uma versão mais recente do jogo.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Esse código de desafio está danificado ou incompleto. Peça que o enviem de novo.</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>Letras demais.</translation>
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
        <translation>Seu &amp;nome:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Salvar em:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Outro programa bloqueou o arquivo.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>O disco está cheio.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>O arquivo ou a pasta dele é somente leitura.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>A pasta está inacessível ou protegida.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>O disco excedeu a cota, está desconectado ou tem falhas.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>O arquivo desapareceu ou foi esvaziado.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>O driver SQLite do Qt não está instalado.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>O arquivo está danificado e ainda não pode ser reparado.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>O arquivo vem de uma versão mais recente do jogo.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>O arquivo está em um formato que esta versão não conhece.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>Não é possível ler seu histórico.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>Não foi possível alterar seu histórico.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>Não é possível ler seu histórico, e os jogos não estão sendo salvos.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Os jogos não estão sendo salvos no histórico.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Seu histórico estava danificado. Jogos recuperados: %L1. Não recuperados: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>Seu histórico estava danificado. Jogos recuperados: %L1. Podem faltar outros.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>O arquivo antigo agora se chama %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln jogo importado.</numerusform>
            <numerusform>%Ln jogos importados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln jogo exportado.</numerusform>
            <numerusform>%Ln jogos exportados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Importe o arquivo de novo mais tarde.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Nada foi exportado.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>Não é possível ler o arquivo. Nada foi importado.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>Não é possível salvar o arquivo. O disco pode estar cheio, ou a pasta pode ser somente leitura.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>O arquivo é grande demais para ser um histórico. Nada foi importado.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>O arquivo não é um histórico exportado. Nada foi importado.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>O arquivo está danificado. Nada foi importado.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>O arquivo vem de uma versão mais recente do jogo. Nada foi importado.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>O arquivo foi regravado em Windows-1252 (ANSI) ou em uma codificação parecida. Salve-o como UTF-8 e importe essa versão.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>Não há memória suficiente para um histórico deste tamanho.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>Esse arquivo pode ter jogos que faltam no seu histórico, por isso não foi substituído. Importe-o primeiro ou exporte com outro nome.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>O arquivo não existe. Talvez tenha sido movido ou renomeado.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>Não é possível ler o arquivo. Verifique se você tem permissão para abri-lo.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>O arquivo é grande demais para ser uma tarefa ou um resultado.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>Isto não é uma tarefa nem um resultado. Se for uma lista de palavras, mude a extensão para .txt.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>O arquivo está danificado ou incompleto. Peça que o enviem de novo.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>O arquivo exige uma versão mais recente do jogo.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Detalhes da lista</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Pré-visualização</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Entradas ignoradas</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>P&amp;lanilha:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codificação:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>&amp;Separador:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Palavras:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>Si&amp;gnificados:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>A primeira linha é um ca&amp;beçalho</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>&amp;Mais palavras:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignoradas</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Escolha um ou digite o que separa uma palavra do seu significado</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>A codificação não foi identificada com certeza. Se as letras parecerem erradas, escolha outra.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>O documento tem tabelas e parágrafos. Onde estão as palavras?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>A pasta de trabalho tem várias planilhas. Em qual estão as palavras?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>O separador não foi identificado com certeza. Se as linhas estiverem mal divididas, escolha ou digite outro.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Cada célula foi lida como uma palavra. Se for uma tabela, escolha uma coluna.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>A primeira linha, “%1”, foi lida como cabeçalho.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>A primeira linha, “%1”, foi lida como entrada, não como cabeçalho.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>A entrada “%1” foi lida como título. Para jogá-la, marque-a em “Ignoradas”.</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>“%1” pode ser um título. Se for, desmarque-o.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Confira em quais colunas estão as palavras e os significados.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>A segunda coluna foi usada para os significados. Para jogar com as duas colunas, escolha “Todas as células”.</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>O idioma não foi reconhecido, por isso os acentos contam.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>Idioma provável: %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Tem espaços, dígitos ou pontuação</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>Não é possível usar “%1”.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>Listas &amp;recentes</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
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
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>Ta&amp;buleiros</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation>Tentati&amp;vas</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Treinador</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Desafio · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Desafios diários</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Palavra {round} de {size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Listas completas</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Rodada {round}</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>Vez de {guesser}</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dois jogadores</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>De um amigo</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Desafios de amigos</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>Empacou em outro Wordle? Digite aqui sua primeira tentativa e pressione Enter.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Exercício</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>Há uma nova resposta, que combina com as mesmas cores. Continue daqui.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Tarefas</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>Lição · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>Exercícios do treinador</translation>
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
        <translation>Você venceu: o treinador não resolveu todos os tabuleiros</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Empate: o treinador também não resolveu todos os tabuleiros</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>O treinador venceu: resolveu todos os tabuleiros em %n tentativa</numerusform>
            <numerusform>O treinador venceu: resolveu todos os tabuleiros em %n tentativas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>O treinador venceu: acertou a palavra em %n tentativa</numerusform>
            <numerusform>O treinador venceu: acertou a palavra em %n tentativas</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Empate: o treinador também errou</translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Você venceu: o treinador errou a palavra</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Empate: você e o treinador usaram %n tentativa</numerusform>
            <numerusform>Empate: você e o treinador usaram %n tentativas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Você venceu, com %n tentativa contra %1 do treinador</numerusform>
            <numerusform>Você venceu, com %n tentativas contra %1 do treinador</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>O treinador venceu, com %n tentativa; você usou %1</numerusform>
            <numerusform>O treinador venceu, com %n tentativas; você usou %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Nada a avaliar</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bem jogado</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>Um golpe de sorte</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>A armadilha %1</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Evite as letras cinza</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Tente outro lugar</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Use o que já descobriu</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>Deixe as letras repetidas para depois</translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Primeiro as letras comuns</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Reduza as opções primeiro</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Jogue para ganhar</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Escolha uma palavra mais provável</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Teste letras mais úteis</translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Jogue a palavra que já sabe</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>Desta vez, nenhuma escolha sua fez diferença. O treinador só avalia as tentativas feitas sem ajuda, enquanto há mais de uma palavra possível.</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Você teve ajuda, por isso não há nota.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>O treinador teria feito a mesma jogada.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Boa tentativa, mas não é uma das respostas deste jogo.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>Boa escolha.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Não podia ser a resposta, mas foi um bom teste.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation>Você encontrou a única palavra que restava.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>Você escolheu a certa entre %Ln palavra.</numerusform>
            <numerusform>Você escolheu a certa entre %Ln palavras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>Ainda resta %Ln palavra.</numerusform>
            <numerusform>Ainda restam %Ln palavras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>Resta %Ln palavra.</numerusform>
            <numerusform>Restam %Ln palavras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>%1 valeu a pena: deixou %Ln palavra, mas podia ter deixado até %L2.</numerusform>
            <numerusform>%1 valeu a pena: deixou %Ln palavras, mas podia ter deixado até %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>A chance de acertar com %1 era só de 1 em %L2, e deu certo.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>%1 testou só uma das palavras parecidas que se encaixam em %2.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>Com %1, só sobraram palavras parecidas, do tipo %2.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>%1 usou a letra %2, que já estava cinza.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>Com %1, você pôs a letra %2 de novo em um lugar já descartado.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>%1 deixou de fora a letra %2, que você já tinha encontrado.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>Com %1, você tirou a letra %2 do lugar onde ela estava verde.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>%1 repetiu a letra %2 e, por isso, testou menos letras.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 testou a letra %2, que não estava na palavra restante (%Ln).</numerusform>
            <numerusform>%1 testou a letra %2, que não estava em nenhuma das %Ln palavras restantes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 testou a letra %2, que só estava em %L3 de %Ln palavra restante.</numerusform>
            <numerusform>%1 testou a letra %2, que só estava em %L3 das %Ln palavras restantes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>%1 foi um tiro no escuro, com %Ln palavra ainda possível.</numerusform>
            <numerusform>%1 foi um tiro no escuro, com %Ln palavras ainda possíveis.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>%1 não combinava com as cores, então não podia ser a resposta.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>%1 combinava com as cores, mas nunca é a resposta neste jogo.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>%1 teria testado %2 de uma só vez.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>%1 era a única palavra que restava.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>Restava %Ln resposta possível: %1.</numerusform>
            <numerusform>%1 era uma das %Ln respostas possíveis.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Foi um risco razoável, mas, jogando %1 antes, você teria testado %2.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>Jogando %1 antes, você teria testado %2.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>Em média, %1 leva mais rápido à resposta.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>%1 teria testado a letra %2, que estava em %L3 delas.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>%1 teria testado %2 de uma só vez e revelado a resposta.</translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>Com %1, você teria acertado ou descoberto a resposta.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>%1 com certeza teria revelado a resposta.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>%1 teria deixado no máximo %Ln palavra, em vez de %L2.</numerusform>
            <numerusform>%1 teria deixado no máximo %Ln palavras, em vez de %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>Desta vez deu certo, mas %1 costuma revelar mais, pois testa %2.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>%1 costuma revelar mais, pois testa %2.</translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>Que sorte! Mas quase sempre compensa escolher a palavra que elimina mais opções.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Quando é obrigatório manter as letras verdes, teste as que podem preencher a última lacuna antes de fixar as outras.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Quando as palavras forem parecidas, use uma tentativa para testar várias das letras que faltam.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Olhe o teclado antes de pressionar Enter: uma letra cinza não revela nada de novo.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>Se a letra está no lugar errado, mude-a de posição a cada tentativa.</translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Antes de jogar para ganhar, veja se a palavra tem todas as letras que você já encontrou.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Mantenha as letras que já encontrou ou use a tentativa só para testar letras novas.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Enquanto houver muitas opções, você descobre mais se não repetir letras.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Enquanto houver muitas opções, teste as letras mais frequentes nelas e deixe as raras para depois.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>Vale a pena jogar uma palavra que não pode ser a resposta, se ela eliminar mais opções.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>Na última tentativa, jogue sempre uma palavra que combine com todas as cores.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>Quando só restarem uma ou duas palavras, pare de testar letras e jogue uma delas.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>Quando restarem poucas palavras, procure uma que possa ser a resposta e ajude a eliminar as outras.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Ao jogar para ganhar, escolha uma palavra do dia a dia, na forma básica.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Comece com uma palavra de letras comuns, tanto consoantes como vogais.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Pense em algumas palavras que ainda servem e jogue as letras que as distinguem.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>Restava %Ln palavra, e %1 foi uma boa escolha. O ideal é uma palavra que possa ser a resposta e ainda elimine outras.</numerusform>
            <numerusform>%1 era uma das %Ln palavras possíveis, e foi uma boa escolha. O ideal é uma palavra que possa ser a resposta e ainda elimine outras.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>%1 testou %2 e reduziu as opções de %L3 para %L4.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>O treinador não tem nada a criticar.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>Em média, a escolha do treinador é só um pouco melhor.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>O que veio depois foi azar, não erro seu.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>Continue escolhendo palavras que combinem com as cores e tragam letras comuns.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Continue assim: jogar uma palavra só para testar letras costuma ser o caminho mais curto até a resposta.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>mais %Ln</numerusform>
            <numerusform>mais %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>Quando você jogou %1, restava %Ln palavra parecida: %2.</numerusform>
            <numerusform>Quando você jogou %1, restavam %Ln palavras parecidas: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>Nem todas são respostas neste jogo, mas você não tinha como saber.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>Aqui, %1 costuma deixar %Ln palavra; %2 deixaria cerca de %L3.</numerusform>
            <numerusform>Aqui, %1 costuma deixar %Ln palavras; %2 deixaria cerca de %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>%1 não ajudava a distinguir %Ln palavra.</numerusform>
            <numerusform>%1 não ajudava a distinguir nenhuma das %Ln palavras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>Com %1, você corria o risco de ter de escolher entre %Ln palavra.</numerusform>
            <numerusform>Com %1, você corria o risco de ter de escolher entre %Ln palavras.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>%1 não era o melhor teste para as palavras que restavam.</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>%1 resolveu o tabuleiro %2, onde restava %Ln palavra. A melhor tentativa é a que pode resolver um tabuleiro e testar os outros.</numerusform>
            <numerusform>%1 resolveu o tabuleiro %2, onde restavam %Ln palavras. A melhor tentativa é a que pode resolver um tabuleiro e testar os outros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>%1 reduziu as opções do tabuleiro %2 de %Ln para %L3.</numerusform>
            <numerusform>%1 reduziu as opções do tabuleiro %2 de %Ln para %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Somando os tabuleiros, eliminou %L1 de %Ln palavra.</numerusform>
            <numerusform>Somando os tabuleiros, eliminou %L1 de %Ln palavras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>Continue procurando tentativas que ajudem em vários tabuleiros ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>Tabuleiro %1 resolvido.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>Resta %Ln palavra, somando os tabuleiros.</numerusform>
            <numerusform>Restam %Ln palavras, somando os tabuleiros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>No tabuleiro %2 restava %Ln palavra, e %1 era a certa.</numerusform>
            <numerusform>No tabuleiro %2 restavam %Ln palavras e, por sorte, %1 era a certa.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>Quando você jogou %1, só restava uma resposta no tabuleiro %2: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>%1 usou a letra %2, que já estava cinza em todos os tabuleiros não resolvidos.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>%1 foi uma aposta no tabuleiro %2, onde ainda restava %Ln palavra.</numerusform>
            <numerusform>%1 foi uma aposta no tabuleiro %2, onde ainda restavam %Ln palavras.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>%1 não podia resolver nenhum tabuleiro.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 costuma deixar %Ln palavra, somando os tabuleiros; %2 deixaria cerca de %L3.</numerusform>
            <numerusform>%1 costuma deixar %Ln palavras, somando os tabuleiros; %2 deixaria cerca de %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>%1 com certeza teria resolvido o tabuleiro %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>No tabuleiro %2 só restava %Ln palavra: %1.</numerusform>
            <numerusform>No tabuleiro %2 só restavam %Ln palavras, entre elas %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>Em média, com %1 o jogo termina mais cedo.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Jogue uma palavra assim que a souber. Você vai precisar dela de qualquer forma, e as cores nos outros tabuleiros vêm de graça.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Antes de apostar em um tabuleiro, procure uma palavra que revele algo em todos.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Quando restarem poucas palavras em um tabuleiro, tente uma delas: mesmo errada, ela testa os outros.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Olhe todos os tabuleiros antes de jogar e escolha letras que ajudem em vários.</translation>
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
        <translation>Especialista</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>Não é possível salvar o arquivo: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Salvar a tabela</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Arquivos CSV</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Arquivo salvo.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Salvar a tarefa</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Tarefas</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>“%1” está em uso. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Tarefa salva. Envie “%1” aos seus alunos.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Copiado. Cole em uma mensagem ou planilha.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Salvar como CSV…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Palavra:</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>2 a 15 letras</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>&amp;Mostrar a palavra</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>P&amp;ista:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Tentativas:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Jogador &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nome (opcional)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Jogador &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Aceitar só palavras &amp;reais</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>Teclado &amp;virtual</translation>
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
        <translation>Sua vez, %1.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>Agora, %1 escolhe uma palavra para %2.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>O duelo até agora</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 venceu</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>%1 venceu com menos tentativas</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>Acertou %L1 de %Ln palavra</numerusform>
            <numerusform>Acertou %L1 de %Ln palavras</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Novas: %L1. Em estudo: %L2. Aprendidas: %L3.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Errou</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Em andamento</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tentativa</numerusform>
            <numerusform>%n tentativas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>%1,
com ajuda</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palavra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Acertou</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Tentativas</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Tentativas:</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>Ta&amp;buleiros:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>Nº de &amp;letras:</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Modo:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Código:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>Opcional, 4 dígitos</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Com o mesmo código, seus amigos recebem as mesmas palavras.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Aceitar só palavras &amp;reais</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Aceitar palavras do &amp;dicionário nesta lista</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>Mostrar o &amp;significado desde o início</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>Dar a &amp;primeira letra</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>Só as palavras mais &amp;comuns</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>Estas opções valem para o treino em um tabuleiro e têm estatísticas próprias.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>Palavras por &amp;lição:</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Visual</translation>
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
        <translation>&amp;Símbolos nos quadrados</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>&amp;Animações</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>&amp;Legenda das cores</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>Mostrar letras certas na &amp;próxima linha</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Palavras:</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>I&amp;nterface:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>&amp;Teclado:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Tabuleiro %1: resolvido em %n tentativa.</numerusform>
            <numerusform>Tabuleiro %1: resolvido em %n tentativas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>Tabuleiro %1: não resolvido.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Linha %1: %2.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Copie esta mensagem, abra o jogo %1 no computador e escolha Editar &gt; Colar.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>Consegue adivinhar minhas palavras?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>Consegue adivinhar minha palavra?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>Jo&amp;gos:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>% de vitó&amp;rias:</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>Se&amp;quência atual:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>&amp;Melhor sequência:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Vitórias por nº de tentativas (opcional)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Rem&amp;over</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>O arquivo não existe. Talvez tenha sido movido ou renomeado.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>Não é possível ler o arquivo. Verifique se você tem permissão para abri-lo e feche-o nos outros programas.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Isto é uma pasta. Escolha um arquivo dentro dela.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>Isto é um pipe ou um dispositivo. Salve primeiro as palavras em um arquivo.</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>A lista é grande demais para o jogo ou para a memória livre. Um arquivo pode ter 256 MiB, e uma pasta de trabalho, cerca de 100.000 linhas. Divida a lista.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>A lista está vazia. Escreva uma palavra por linha.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Nenhuma palavra jogável foi encontrada. Uma palavra tem de 2 a 15 letras e nada mais. Escreva uma por linha.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>As palavras estão juntas, sem separador entre elas. Ponha uma palavra por linha.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Uma linha é longa demais: tem mais de 65.536 bytes sem separador. Ponha uma palavra por linha.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>O JSON está danificado ou incompleto, ou tem mais de 64 níveis. Salve-o como um array de palavras, por exemplo [&quot;carta&quot;, &quot;noite&quot;].</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Esta pasta de trabalho está danificada, tem senha ou é de outro formato. Salve-a como .xlsx, .ods ou CSV, ou cole as células no jogo.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>Isto é uma imagem. Escreva as palavras em um arquivo de texto, uma por linha.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>Isto não é um arquivo de texto. Se estiver compactado, extraia-o; se não, salve as palavras como texto simples ou CSV.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>A leitura foi cancelada.</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>A codificação do texto é desconhecida. Escolha uma ou salve o arquivo como UTF-8.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>A pasta de trabalho não tem essa planilha. Escolha outra.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Repetida</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>Não tem só letras</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Curta demais</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Longa demais</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Título ou cabeçalho</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Não é uma palavra por si só</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Parágrafos</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabelas</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Este documento está danificado, tem senha ou é de outro formato. Salve-o como .docx, .odt ou texto simples, ou cole as palavras no jogo.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Linha oculta</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Desmarcada por você</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>Wordle é uma marca do The New York Times. Este jogo não tem ligação com o jornal.</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>As traduções, muitos significados e a escolha das respostas foram feitos por um modelo, ou seja, com IA.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Feito com o Qt %1, sob a GNU LGPL versão 3.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>O código-fonte está onde você obteve este jogo.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>O código-fonte está em %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Texto da licença</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>ainda indisponível</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Os desafios passados contam para as estatísticas, mas não para a sequência.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Você começou o de ontem a tempo, por isso ele ainda pode contar.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>não jogado</translation>
    </message>
    <message>
        <source>started</source>
        <translation>iniciado</translation>
    </message>
    <message>
        <source>won</source>
        <translation>vitória</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>derrota</translation>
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
        <translation>Passar como tarefa</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Entradas ignoradas: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>A tarefa só pode incluir %Ln palavra, a primeira.</numerusform>
            <numerusform>A tarefa só pode incluir as primeiras %Ln palavras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>Falta o significado de %Ln palavra.</numerusform>
            <numerusform>Falta o significado de %Ln palavras.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>Uma tarefa precisa de um título e de pelo menos uma palavra.</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Rolar os tabuleiros</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>vazio</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>lacuna</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>Tabuleiro %1, linha %2, letra %3: %4</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>Linha %1, letra %2: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Resultados da turma</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln aluno</numerusform>
            <numerusform>%Ln alunos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>Veja %Ln observação abaixo da tabela.</numerusform>
            <numerusform>Veja as %Ln observações abaixo da tabela.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Palavras por aluno</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>Passar as mais difíceis como tarefa…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>Resultados de %1</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, palavras mais difíceis</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Copiar resultado</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Copiar resultado com o número de &amp;palavras restantes</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Copiar resultado como &amp;texto</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Copiar este desafio para um &amp;amigo</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>Enviar um desafio a um ami&amp;go…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;lar</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copiado. Cole em uma mensagem.</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>É texto demais para colar. Salve-o em um arquivo e abra esse arquivo.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>Não há texto para colar.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>Esse resultado não tem código de desafio, por isso não há nada para jogar.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Comece primeiro um novo jogo.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Essa palavra é longa demais para este tabuleiro.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Lista colada</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>Não é possível salvar a lista. O disco pode estar cheio, ou a pasta do jogo, inacessível.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>Jogar as palavras coladas como uma lista?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>&amp;Mostrar o significado</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>&amp;Consultar uma palavra</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Análise</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Solucionador</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analisando…</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>Este parece ser o desafio de hoje. O resultado dele vai mostrar que você teve ajuda.</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>O resultado vai mostrar que você teve ajuda.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>Desistir? Você não poderá jogar este desafio de novo.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Mostrar a dica</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Mostrar a resposta</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Sugerir uma palavra</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Mostrar as palavras</translation>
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
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>wordle::FittedLabel</name>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>Des&amp;afio do dia</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>Trein&amp;o</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>&amp;Calendário</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>Dois &amp;jogadores…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>Jogar a &amp;lista toda</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>&amp;Desistir</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>&amp;Encerrar duelo</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>Res&amp;umo</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>&amp;Recomeçar</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Clássico (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>&amp;Fácil (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;Difícil (4)</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n tabuleiro</numerusform>
            <numerusform>%n tabuleiros</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>&amp;Modo difícil</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Jogo retomado.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>O jogo em andamento ficou salvo no Histórico.</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Voltar a ele</translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>A lista não tem palavras suficientes do mesmo tamanho para %n tabuleiro.</numerusform>
            <numerusform>A lista não tem palavras suficientes do mesmo tamanho para %n tabuleiros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Nova rodada</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Modo difícil: todas as letras que você encontrar devem ser usadas nas próximas tentativas.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Vale a partir do próximo jogo.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Vença o desafio de ontem para manter a sequência.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Desistiu</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Vitória, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Em andamento, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, com ajuda</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Não é possível ler suas respostas agora. Tente de novo quando o histórico voltar a funcionar.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Escolher uma pasta</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Salvar em: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Digite seu nome, para o professor saber de quem é o trabalho.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>Salvo como “%1” em %2. Agora envie esse arquivo ao seu professor.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>Você concluiu %1 de %n palavra. Seu professor só verá o primeiro resultado, não as repetições.</numerusform>
            <numerusform>Você concluiu %1 de %n palavras. Seu professor só verá o primeiro resultado de cada uma, não as repetições.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>Escolha o que jogar</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>Stat&amp;istics</source>
        <translation>E&amp;statísticas</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>His&amp;tórico</translation>
    </message>
    <message>
        <source>&amp;Export History…</source>
        <translation>E&amp;xportar histórico…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>&amp;Importar histórico…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>&amp;Limpar histórico…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Limpar histórico</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>Apagar todos os jogos, estatísticas e listas coladas? Não é possível desfazer.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Apagar tudo</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>Começar um &amp;novo histórico…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Se o histórico estiver em uma unidade desconectada, conecte-a, e seus jogos serão salvos nela.

Se você o apagou de propósito, pode começar um novo.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Começar um novo histórico</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Copiando seu histórico…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>Aguardando acesso ao seu histórico…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Este jogo também existe com outras tentativas, por isso as duas versões foram mantidas.</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Importar histórico</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>Arquivos de histórico</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Exportar histórico</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>Seu histórico ainda está sendo copiado. Tente de novo quando a cópia terminar.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>Histórico apagado.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Seus jogos foram apagados, mas não foi possível apagar estes arquivos: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Se sair agora, você perderá as últimas jogadas de %Ln jogo. Você pode exportá-las para um arquivo e importá-las depois.</numerusform>
            <numerusform>Se sair agora, você perderá as últimas jogadas de %Ln jogos. Você pode exportá-las para um arquivo e importá-las depois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Jogos não salvos</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Sair mesmo assim</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>&amp;Exportar e sair…</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>Seu histórico voltou a funcionar.</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Procurar uma palavra</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Tipo de jogo</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos os jogos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Todos os resultados</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Seus jogos vão aparecer aqui.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln jogo</numerusform>
            <numerusform>%Ln jogos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 de %Ln jogo</numerusform>
            <numerusform>%L1 de %Ln jogos</numerusform>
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
        <translation>Análise</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Adivinhe a palavra em seis tentativas</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Digite uma palavra e pressione Enter. Os quadrados mudam de cor para mostrar se você está perto.</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>A letra %1 está na palavra e no lugar certo.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>A letra %1 está na palavra, mas no lugar errado.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>A letra %1 não está na palavra.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>A palavra era %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Bom saber</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>As letras podem se repetir. Se você usar uma letra mais vezes do que ela aparece na palavra, as que sobram ficam cinza.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Pressione Espaço para deixar um quadrado em branco e Esc para limpar a linha.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>Clique na lâmpada para pedir uma dica, e no título para ver outros modos, outros idiomas e suas listas de palavras.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>O desafio do dia muda à meia-noite. A palavra não é a mesma do New York Times.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n tabuleiro</numerusform>
            <numerusform>%n tabuleiros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tentativa</numerusform>
            <numerusform>%n tentativas</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Cada tentativa vale para todos os tabuleiros. Clique em um deles, ou pressione F6, para ver as cores dele nas teclas.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Legenda das cores</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>A&amp;brir lista de palavras…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>&amp;Detalhes da lista…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Lendo a lista de palavras…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Abrir lista de palavras</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>As palavras dessa lista não são aceitas como tentativas.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>A lista mudou.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>%Ln palavra carregada.</numerusform>
            <numerusform>%Ln palavras carregadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>%Ln entrada ignorada.</numerusform>
            <numerusform>%Ln entradas ignoradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Lida como %1.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>O jogo não conhece o idioma “%1”, por isso os acentos contam.</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Idioma: %1.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Jogar a lista toda</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>%Ln nome ou abreviatura.</numerusform>
            <numerusform>%Ln nomes ou abreviaturas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Sem nomes próprios</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Detalhes…</translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>Em vez dela, você está usando as palavras do próprio jogo.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>Você continua jogando com as palavras antigas da lista.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Qualquer tentativa é aceita até a lista voltar.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>A lista “%1” desapareceu ou agora tem outras palavras, por isso não é possível continuar.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>Para incluir expressões, abra os detalhes da lista.</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Listas de palavras</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation>Nenhum (uma palavra por linha)</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Vírgula</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Ponto e vírgula</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulação</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Traço, dois-pontos ou =</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Numeração: 1. um 2. dois</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Mais palavras aceitas</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Lendo a lista de palavras…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln palavra.</numerusform>
            <numerusform>%Ln palavras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>Mais %Ln vale como tentativa.</numerusform>
            <numerusform>Mais %Ln valem como tentativa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Todas as células</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>Sem &amp;nomes próprios nem abreviaturas (%L1)</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palavra</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Grafia original</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Exemplos de palavras</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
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
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>Ler &amp;de:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>P&amp;lanilha:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Ignoradas (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>Muitas entradas foram ignoradas.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Palavra e frequência (casa 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>Incluir &amp;expressões, tirando os espaços (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Consultar</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palavra</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Digite uma palavra</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Veja se uma palavra é aceita como tentativa e o que significa.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>“%1” está no dicionário.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Jogue essa palavra ou termine o jogo para ver o significado.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>“%1” não está no dicionário.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>Ele tem palavras de 4 a 8 letras.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Pressione Tab para: %1</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Clique nos quadrados para colori-los, ou digite 1 para fora da palavra, 2 para lugar errado e 3 para lugar certo. Depois, pressione Enter para ver uma dica.</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Cada tentativa vale para todos os tabuleiros. Clique em um deles, ou pressione F6, para ver as cores dele nas teclas.</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>Digite uma palavra de %n letra e pressione Enter.</numerusform>
            <numerusform>Digite uma palavra de %n letras e pressione Enter.</numerusform>
        </translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Começa com %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>A %1ª letra é %2.</translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>Você já tentou esta palavra.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>lacuna</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 apagado</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Linha apagada</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Aceitar o dicionário</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Aceitar tudo</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Agora digite as cores.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Todos os tabuleiros.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Significado: %1</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Digite só a palavra, sem o artigo.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>resta %Ln</numerusform>
            <numerusform>restam %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palavra</numerusform>
            <numerusform>%Ln palavras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 de %Ln palavra</numerusform>
            <numerusform>%L1 de %Ln palavras</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Tentativa %1/%2</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>O jogo terminou.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Digite uma palavra e pressione Enter.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>Use as setas para percorrer os quadrados.</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>F6 alterna entre os tabuleiros.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Novas</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>Em estudo</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Aprendidas</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Faltam</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Sequência</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>vitórias em %n tentativa: %L1</numerusform>
            <numerusform>vitórias em %n tentativas: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Treinador: %n tentativa</numerusform>
            <numerusform>Treinador: %n tentativas</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>O treinador errou</translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>O desafio de hoje espera por você.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Vença o desafio de ontem para manter a sequência.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Próximo desafio em %1 h %2 min</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Próximo desafio em %1 min</translation>
    </message>
</context>
<context>
    <name>wordle::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>The game never picks some of these words itself, so the coach counted them in specially.</source>
        <translation>Algumas destas palavras nunca são sorteadas, por isso o treinador as incluiu como exceção.</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>O jogo nunca sorteia esta palavra, por isso o treinador a incluiu como exceção.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Você, no tabuleiro %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Treinador</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Tentativa %1: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>Possíveis antes da tentativa %1</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Tentar de novo daqui</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Habilidade %1, sorte %2</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidade</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Treinador, no tabuleiro %1</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>Tentativa %1, no tabuleiro %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Palavras que eram possíveis</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>&amp;Passar como tarefa…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>&amp;Entregar…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>Você concluiu a lição de hoje.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>Outra lição</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>Nada para aprender até %1.</translation>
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
        <translation>Dois jogadores · Rodada %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Enviar um desafio</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Copiar o desafio</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1, escolha uma palavra para %2 adivinhar.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Escolha uma palavra para um amigo adivinhar. Você receberá uma mensagem para enviar a ele.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Use de 2 a 15 letras, sem espaços nem dígitos.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>Não há dicionário para palavras como esta, por isso qualquer tentativa será aceita.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>Essa palavra não está no dicionário, mas você pode usá-la.</translation>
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
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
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
        <source>All&amp;ow any guess with this list</source>
        <translation>Aceitar &amp;qualquer tentativa nesta lista</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>Você tem %n tentativa, e o Modo difícil não se aplica.</numerusform>
            <numerusform>Você tem %n tentativas, e o Modo difícil não se aplica.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Cada tentativa deve ser uma palavra que possa ser a resposta.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Todas as letras que você encontrar devem ser usadas nas próximas tentativas.</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>Você não precisa usar as letras que encontrar.</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Começar novo jogo</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>O código é um número de 1000 a 9999.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Vale a partir do próximo jogo.</translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Skill and luck</source>
        <translation>Habilidade e sorte</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>O treinador está analisando seus jogos…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Termine um jogo sem ajuda para ver sua habilidade e sua sorte.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidade</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Habilidade %1, sorte %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>Em %n jogo sem ajuda.</numerusform>
            <numerusform>Nos seus últimos %n jogos sem ajuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Você costuma começar com %1, que está entre as melhores palavras.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Você costuma começar com %1. Com %2, pouparia cerca de uma tentativa a cada %n jogo.</numerusform>
            <numerusform>Você costuma começar com %1. Com %2, pouparia cerca de uma tentativa a cada %n jogos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>Sua habilidade está estável.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Sua habilidade subiu %n ponto nos últimos %1 jogos.</numerusform>
            <numerusform>Sua habilidade subiu %n pontos nos últimos %1 jogos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Sua habilidade caiu %n ponto nos últimos %1 jogos.</numerusform>
            <numerusform>Sua habilidade caiu %n pontos nos últimos %1 jogos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>meaning first</source>
        <translation>com significado</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>primeira letra</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>palavras comuns</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Jogos incluídos</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Número de letras</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Número de tentativas</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Traga seus totais e sua sequência de outro Wordle</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Desafios diários: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Treino: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Todos os tamanhos</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Qualquer nº de tentativas</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tentativa</numerusform>
            <numerusform>%n tentativas</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Editar a sequência importada</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Importar minha sequência</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Sequência</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Melhor sequência</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, incluindo seu último jogo</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n tentativa: %L1</numerusform>
            <numerusform>%n tentativas: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>Derrotas: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>Distribuição de tentativas</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>Média de tentativas por vitória: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Inclui %Ln jogo de outro Wordle.</numerusform>
            <numerusform>Inclui %Ln jogos de outro Wordle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Os jogos de %1 a %2 tentativas são contados juntos.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Só contam os desafios diários e os jogos de treino.</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Resumo da repetição</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Novo duelo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>Falta %Ln</numerusform>
            <numerusform>Faltam %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>Resumo de %1</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>Resumo da repetição de %1</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Repetir as erradas</translation>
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
        <translation>Importar minha sequência</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Informe suas estatísticas de outro Wordle para continuar sua sequência no desafio do dia (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Vitórias em %n tentativa</numerusform>
            <numerusform>Vitórias em %n tentativas</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Digite quantas vezes você já jogou.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>As vitórias somam %L1, mais do que o total de jogos.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>A sequência não pode ser maior que o número de vitórias, que é %L1.</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Settings…</source>
        <translation>Con&amp;figurações…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>Alto &amp;contraste</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Símbolos nos quadrados</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Próximo tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>Tabuleiro &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tela c&amp;heia</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>&amp;Ler o tabuleiro em voz alta</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>&amp;Sobre o %1</translation>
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
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%1 no tabuleiro %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Palavras possíveis</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
</context>
</TS>
