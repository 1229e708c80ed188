<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Название:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>Поп&amp;ытки:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>Пере&amp;мешать слова</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>Открыть первую &amp;букву</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>&amp;Разрешить подсказки по одной букве</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Слова для задания</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>Сохранить &amp;задание…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>&amp;Добавить словосочетания (слитно)</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n поле</numerusform>
            <numerusform>%n поля</numerusform>
            <numerusform>%n полей</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>%1 на позиции %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>Поле %1 решено!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>Поле %1: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>Новых букв нет ни на одном поле.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>Пока ничего не известно.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Решено: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>Поле %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>Решено: %1 из %n поля</numerusform>
            <numerusform>Решено: %1 из %n полей</numerusform>
            <numerusform>Решено: %1 из %n полей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Здорово! Всё решено за %n попытку.</numerusform>
            <numerusform>Здорово! Всё решено за %n попытки.</numerusform>
            <numerusform>Здорово! Всё решено за %n попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>Ответы: %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>Файл «%1» пропущен.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>Файл «%1» пропущен: это задание, а не результат.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>Файл «%1» пропущен: он относится к другому заданию, «%2».</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1: работа сдана несколько раз. Учтён последний результат.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Ученик %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>Учеников с именем %1 несколько. Они пронумерованы в порядке сдачи работ.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>%1: работа не закончена. Пройдено слов: %2 из %3.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>не угадано</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>не закончено</translation>
    </message>
    <message>
        <source>right</source>
        <translation>верно</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>верно с %1-й попытки</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>подсказок: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>Скрыты слова, которые никто не доиграл (%1).</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Слово</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Сразу</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Мимо</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>Верно сразу</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Сдано</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1: выполнен другой вариант задания.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>Подходит ещё %Ln слово</numerusform>
            <numerusform>Подходят ещё %Ln слова</numerusform>
            <numerusform>Подходят ещё %Ln слов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>На поле %1 подходит ещё %Ln слово</numerusform>
            <numerusform>На поле %1 подходят ещё %Ln слова</numerusform>
            <numerusform>На поле %1 подходят ещё %Ln слов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (показано: %L2)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>Тренер не знает слов, которые подходят к этим цветам.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Такие слова обычно не загадывают.</translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>Поле %1 уже можно решить: подходит только одно слово.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>Поля %1 уже можно решить.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>На каждом нерешённом поле подходит ещё %Ln слово.</numerusform>
            <numerusform>На каждом нерешённом поле подходят ещё %Ln слова.</numerusform>
            <numerusform>На каждом нерешённом поле подходят ещё %Ln слов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Ближе всего к решению поле %1: подходит ещё %Ln слово.</numerusform>
            <numerusform>Ближе всего к решению поле %1: подходят ещё %Ln слова.</numerusform>
            <numerusform>Ближе всего к решению поле %1: подходят ещё %Ln слов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Ближе всего к решению поля %1: на каждом подходит %Ln слово.</numerusform>
            <numerusform>Ближе всего к решению поля %1: на каждом подходят %Ln слова.</numerusform>
            <numerusform>Ближе всего к решению поля %1: на каждом подходят %Ln слов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>Тренеру нечего предложить.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>Попробуйте %1: осталось только это слово.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>Введите %1. Попытка последняя, шансы у всех слов (их %Ln) равны.</numerusform>
            <numerusform>Введите %1. Попытка последняя, шансы у всех слов (их %Ln) равны.</numerusform>
            <numerusform>Введите %1. Попытка последняя, шансы у всех слов (их %Ln) равны.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>Введите %1. Шансы 50 на 50: не подойдёт — введите второе слово.</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>Ход %1 проверит %2.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Ответ станет ясен.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>Останется максимум %Ln слово.</numerusform>
            <numerusform>Останется максимум %Ln слова.</numerusform>
            <numerusform>Останется максимум %Ln слов.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>Шанс на победу даёт %1.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>Победа под вопросом.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Простые слова тут хуже.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>Попробуйте %1: на поле %2 осталось только это слово.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>Введите %1. У полей %2 варианты общие: одно из них вы точно решите.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>Так можно решить поле %1, где подходит %Ln слово.</numerusform>
            <numerusform>Так можно решить поле %1, где подходят %Ln слова.</numerusform>
            <numerusform>Так можно решить поле %1, где подходят %Ln слов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Все ответы станут ясны.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>На каждом поле останется максимум %Ln слово.</numerusform>
            <numerusform>На каждом поле останется максимум %Ln слова.</numerusform>
            <numerusform>На каждом поле останется максимум %Ln слов.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>Оставшихся попыток не хватит, чтобы решить все поля.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>Эти цвета противоречат друг другу. Проверьте букву %1 в попытке %2.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>положение %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>Тренер не знает слов такой длины на этом языке.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>Тренеру нужен список слов этой игры, но найти его не удалось.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>В списке нет значения этого слова.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>Значение сразу выдало бы это слово.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Первая буква — %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>%1-я буква — %2.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>Значение на поле %1: %2</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Значение: %1</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Можно и сразу угадать.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>нет в слове</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>на месте</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>не на месте</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестный</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Любая длина</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n буква</numerusform>
            <numerusform>%n буквы</numerusform>
            <numerusform>%n букв</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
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
        <translation>Повтор · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Код %1, игра %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Код %1</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Частые слова</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Любые слова</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>Не хватает букв.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Сначала заполните пропуски.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>Такого слова нет в словаре.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>Такого слова нет в вашем списке.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>В этих словах нет буквы %1. Проверьте раскладку клавиатуры.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>Первой буквой должна быть %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>%1-й буквой должна быть %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>%1-й буквой не может быть %2.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>В слове должна быть буква %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>Буква %1 должна быть в слове %n раз.</numerusform>
            <numerusform>Буква %1 должна быть в слове %n раза.</numerusform>
            <numerusform>Буква %1 должна быть в слове %n раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>В ответе нет буквы %1.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>Буква %1 встречается в ответе только %n раз.</numerusform>
            <numerusform>Буква %1 встречается в ответе только %n раза.</numerusform>
            <numerusform>Буква %1 встречается в ответе только %n раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>Повезёт в другой раз</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>С первой попытки!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Блестяще!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Отлично!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Здорово!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Неплохо!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>В последний момент!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>Получилось!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Ответ: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Здорово! Угадано за %n попытку.</numerusform>
            <numerusform>Здорово! Угадано за %n попытки.</numerusform>
            <numerusform>Здорово! Угадано за %n попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>больше нет %1</translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>%1 стоит на позиции %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>Буква %1 встречается в ответе минимум %n раз.</numerusform>
            <numerusform>Буква %1 встречается в ответе минимум %n раза.</numerusform>
            <numerusform>Буква %1 встречается в ответе минимум %n раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>%1 есть в слове, но не на позиции %2.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Нет в слове: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>Осталась %n попытка.</numerusform>
            <numerusform>Осталось %n попытки.</numerusform>
            <numerusform>Осталось %n попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>Здесь несколько кодов загадок. Вставляйте их по одному.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Для этого кода загадки нужна более новая версия игры.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Код загадки повреждён или неполон. Попросите прислать его ещё раз.</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>Слишком много букв.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>Сдать работу</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Имя и фамилия:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Сохранить в:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Её заблокировала другая программа.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>На диске нет места.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Файл или его папка доступны только для чтения.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>Её папка недоступна или защищена.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>Диск отключён или неисправен либо на нём превышена квота.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>Её файл пропал или был очищен.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>Не установлен драйвер SQLite для Qt.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>Она повреждена, и восстановить её пока нельзя.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>Она создана в более новой версии игры.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>Эта версия игры не поддерживает её формат.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>Не удаётся прочитать историю.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>Не удалось изменить историю.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>Не удаётся прочитать историю, и игры не сохраняются.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Игры не сохраняются в историю.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>История была повреждена. Восстановлено игр: %L1. Не восстановлено: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>История была повреждена. Восстановлено игр: %L1. Другие могли пропасть.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>Старый файл теперь называется %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>Импортирована %Ln игра.</numerusform>
            <numerusform>Импортировано %Ln игры.</numerusform>
            <numerusform>Импортировано %Ln игр.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>Экспортирована %Ln игра.</numerusform>
            <numerusform>Экспортировано %Ln игры.</numerusform>
            <numerusform>Экспортировано %Ln игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Повторите импорт позже.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Ничего не экспортировано.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>Не удаётся прочитать файл. Ничего не импортировано.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>Не удаётся сохранить файл. Возможно, на диске нет места или папка доступна только для чтения.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>Файл слишком велик для истории. Ничего не импортировано.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>Это не файл экспортированной истории. Ничего не импортировано.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>Файл повреждён. Ничего не импортировано.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>Файл создан в более новой версии игры. Ничего не импортировано.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>Файл был пересохранён в Windows-1252 (ANSI) или похожей кодировке. Сохраните его в UTF-8 и повторите импорт.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>Для такой большой истории не хватает памяти.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>В этом файле могут быть игры, которых нет в вашей истории, поэтому он не заменён. Сначала импортируйте его или выберите для экспорта другое имя.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Файл не существует. Возможно, его переместили или переименовали.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>Не удаётся прочитать файл. Проверьте, есть ли у вас к нему доступ.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>Файл слишком велик для задания или результата.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>Это не задание и не результат. Если это список слов, смените расширение на .txt.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>Файл повреждён или неполон. Попросите прислать его ещё раз.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>Для этого файла нужна более новая версия игры.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Параметры списка</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Пропущенные записи</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Лист:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Кодировка:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>&amp;Разделитель:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Слова:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>&amp;Значения:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>&amp;Первая строка — заголовок</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Язык:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>&amp;Доп. словарь:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Убрать</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Пропущенные</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Выберите из списка или введите то, что стоит между словом и его значением</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>Кодировка выбрана автоматически. Если буквы выглядят неправильно, выберите другую.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>В документе есть и таблицы, и абзацы. Где находятся слова?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>В книге несколько листов. На каком из них слова?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>Разделитель выбран автоматически. Если строки разбиты неправильно, выберите или введите другой.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Каждая ячейка прочитана как слово. Если это таблица, выберите столбец.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>Первая строка, «%1», принята за заголовок.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>Первая строка, «%1», принята за запись, а не за заголовок.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>Запись «%1» принята за название. Чтобы добавить её в игру, отметьте её на вкладке «Пропущенные».</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>Возможно, «%1» — заголовок. Если так, снимите отметку.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Проверьте, в каких столбцах слова, а в каких значения.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>Значения взяты из второго столбца. Чтобы играть со словами из обоих столбцов, выберите «Все ячейки».</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>Язык не распознан, поэтому диакритические знаки учитываются.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>Вероятный язык: %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Есть пробелы, цифры или знаки препинания</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>Не удаётся использовать «%1».</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>Н&amp;едавние списки</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>&amp;Поля</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation>Поп&amp;ытки</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Язык</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Загадка · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Загадки дня</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Слово {round} из {size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Списки целиком</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Раунд {round}</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>Угадывает {guesser}</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Игра вдвоём</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>Загадка от друга</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Загадки от друзей</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Помощник</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>Застряли в другом Wordle? Введите здесь свою первую попытку и нажмите Enter.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Упражнение</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>Загадано новое слово, и оно подходит к тем же цветам. Продолжайте с этого места.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>Урок · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>Упражнения тренера</translation>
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
        <translation>%1 и %2</translation>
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
        <translation>Вы победили: тренер решил не все поля</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Ничья: тренер тоже решил не все поля</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>Победил тренер: он решил все поля за %n попытку</numerusform>
            <numerusform>Победил тренер: он решил все поля за %n попытки</numerusform>
            <numerusform>Победил тренер: он решил все поля за %n попыток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>Победил тренер: он угадал слово за %n попытку</numerusform>
            <numerusform>Победил тренер: он угадал слово за %n попытки</numerusform>
            <numerusform>Победил тренер: он угадал слово за %n попыток</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Ничья: тренер тоже не угадал</translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Вы победили: тренер не угадал слово</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Ничья: и вы, и тренер потратили %n попытку</numerusform>
            <numerusform>Ничья: и вы, и тренер потратили %n попытки</numerusform>
            <numerusform>Ничья: и вы, и тренер потратили %n попыток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Вы победили: у вас %n попытка, у тренера — %1</numerusform>
            <numerusform>Вы победили: у вас %n попытки, у тренера — %1</numerusform>
            <numerusform>Вы победили: у вас %n попыток, у тренера — %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>Победил тренер: у него %n попытка, у вас — %1</numerusform>
            <numerusform>Победил тренер: у него %n попытки, у вас — %1</numerusform>
            <numerusform>Победил тренер: у него %n попыток, у вас — %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Оценивать нечего</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Хорошая игра</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>Повезло</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>Ловушка %1</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Избегайте серых букв</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Переставьте букву</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Используйте найденное</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>Оставьте повторы букв на потом</translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Сначала частые буквы</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Сначала сузьте выбор</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Играйте на победу</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Выбирайте более вероятное слово</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Проверяйте более полезные буквы</translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Знаете слово — вводите</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>На этот раз от вашего выбора ничего не зависело. Тренер оценивает только попытки, сделанные без подсказок, пока подходит больше одного слова.</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Попытка сделана с подсказкой и не оценивается.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>Тренер сыграл бы так же.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Разумная попытка, но в этой игре такое слово не загадывается.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>Хороший выбор.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Это слово не могло быть ответом, но многое прояснило.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation>Вы нашли единственное оставшееся слово.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>Вы выбрали верное слово из %Ln.</numerusform>
            <numerusform>Вы выбрали верное слово из %Ln.</numerusform>
            <numerusform>Вы выбрали верное слово из %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>По-прежнему остаётся %Ln слово.</numerusform>
            <numerusform>По-прежнему остаётся %Ln слова.</numerusform>
            <numerusform>По-прежнему остаётся %Ln слов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>Осталось %Ln слово.</numerusform>
            <numerusform>Осталось %Ln слова.</numerusform>
            <numerusform>Осталось %Ln слов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>Ход %1 себя оправдал: осталось %Ln слово, а могло остаться и %L2.</numerusform>
            <numerusform>Ход %1 себя оправдал: осталось %Ln слова, а могло остаться и %L2.</numerusform>
            <numerusform>Ход %1 себя оправдал: осталось %Ln слов, а могло остаться и %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>У слова %1 был лишь один шанс из %L2, но вам повезло.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>Ходом %1 вы проверили лишь одно из похожих слов вида %2.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>После %1 пришлось перебирать похожие слова вида %2.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>В слове %1 есть буква %2, которая уже была серой.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>В слове %1 буква %2 снова стоит на месте, которое вы уже исключили.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>В слове %1 нет буквы %2, которую вы уже нашли.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>В слове %1 зелёная буква %2 стоит не на своём месте.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>В слове %1 повторяется буква %2, поэтому вы проверили меньше букв.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Ходом %1 вы проверили букву %2, которой не было ни в одном из %Ln оставшегося слова.</numerusform>
            <numerusform>Ходом %1 вы проверили букву %2, которой не было ни в одном из %Ln оставшихся слов.</numerusform>
            <numerusform>Ходом %1 вы проверили букву %2, которой не было ни в одном из %Ln оставшихся слов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>Ходом %1 вы проверили букву %2, которая была лишь в %L3 из %Ln оставшегося слова.</numerusform>
            <numerusform>Ходом %1 вы проверили букву %2, которая была лишь в %L3 из %Ln оставшихся слов.</numerusform>
            <numerusform>Ходом %1 вы проверили букву %2, которая была лишь в %L3 из %Ln оставшихся слов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Ход %1 сделан наудачу: подходило ещё %Ln слово.</numerusform>
            <numerusform>Ход %1 сделан наудачу: подходило ещё %Ln слова.</numerusform>
            <numerusform>Ход %1 сделан наудачу: подходило ещё %Ln слов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>Слово %1 не подходило к цветам и не могло принести победу.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>Слово %1 подходило к цветам, но в этой игре оно не бывает ответом.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>Ходом %1 вы разом проверили бы %2.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>Оставалось только слово %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>Победу могло принести %Ln слово, в том числе %1.</numerusform>
            <numerusform>Победу могли принести %Ln слова, в том числе %1.</numerusform>
            <numerusform>Победу могли принести %Ln слов, в том числе %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Риск был оправдан, но, введя сначала %1, вы проверили бы %2.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>Введя сначала %1, вы проверили бы %2.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>В среднем %1 быстрее приводит к ответу.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>Ходом %1 вы проверили бы букву %2, которая была в %L3 из них.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>Ходом %1 вы разом проверили бы %2 и узнали ответ.</translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>С ходом %1 вы бы либо победили, либо узнали ответ.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>После %1 вы бы точно узнали ответ.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>После %1 осталось бы максимум %Ln слово вместо %L2.</numerusform>
            <numerusform>После %1 осталось бы максимум %Ln слова вместо %L2.</numerusform>
            <numerusform>После %1 осталось бы максимум %Ln слов вместо %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>На этот раз получилось, но слово %1 обычно даёт больше, потому что проверяет %2.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>Слово %1 обычно даёт больше, потому что проверяет %2.</translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>Вам повезло! Но обычно выгоднее слово, которое исключает больше всего вариантов.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Если зелёные буквы нельзя сдвигать, сначала проверьте варианты для последнего пропуска, а уже потом ставьте на место остальные буквы.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Когда слова похожи, потратьте попытку на то, которое проверит сразу несколько недостающих букв.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Прежде чем нажать Enter, взгляните на клавиатуру: серая буква не скажет ничего нового.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>Если буква не на месте, переставляйте её в каждой новой попытке.</translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Прежде чем играть на победу, убедитесь, что в слове есть все найденные буквы.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Либо сохраняйте найденные буквы, либо тратьте всю попытку на новые.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Пока подходит много слов, вы узнаете больше, если все буквы разные.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Пока подходит много слов, проверяйте буквы, которые в них встречаются часто, а редкие оставьте на потом.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>Даже заведомо неверное слово стоит ввести, если оно отсеет больше вариантов.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>В последней попытке всегда вводите слово, которое подходит ко всем цветам.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>Когда осталось одно-два слова, хватит проверять буквы: вводите одно из них.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>Когда слов осталось мало, сначала ищите такое, которое и подходит, и проверяет остальные.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Играя на победу, выбирайте обиходное слово в начальной форме.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Начинайте со слова с частыми гласными и согласными.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Вспомните несколько подходящих слов и проверьте буквы, которыми они различаются.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>%1 — хороший выбор: это один из вариантов, а всего их было %Ln. Если слово может оказаться ответом и заодно проверяет другие, вводите его.</numerusform>
            <numerusform>%1 — хороший выбор: это один из %Ln подходивших вариантов. Если слово может оказаться ответом и заодно проверяет другие, вводите его.</numerusform>
            <numerusform>%1 — хороший выбор: это один из %Ln подходивших вариантов. Если слово может оказаться ответом и заодно проверяет другие, вводите его.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>Ходом %1 вы проверили %2 и сократили число слов с %L3 до %L4.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>У тренера нет замечаний.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>В среднем выбор тренера лишь немногим лучше.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>Дальше вам просто не повезло: ошибки не было.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>И дальше выбирайте слова, которые подходят к цветам и содержат частые буквы.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Так держать: заведомо неверное слово часто быстрее всего ведёт к ответу.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>ещё %Ln</numerusform>
            <numerusform>ещё %Ln</numerusform>
            <numerusform>ещё %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>Когда вы ввели %1, подходило %Ln похожее слово: %2.</numerusform>
            <numerusform>Когда вы ввели %1, подходило %Ln похожих слова: %2.</numerusform>
            <numerusform>Когда вы ввели %1, подходило %Ln похожих слов: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>Не все они бывают ответами в этой игре, но знать этого вы не могли.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>После %1 здесь обычно остаётся %Ln слово, а после %2 осталось бы около %L3.</numerusform>
            <numerusform>После %1 здесь обычно остаётся %Ln слова, а после %2 осталось бы около %L3.</numerusform>
            <numerusform>После %1 здесь обычно остаётся %Ln слов, а после %2 осталось бы около %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>Ход %1 никак не помогал выбрать из %Ln слова.</numerusform>
            <numerusform>Ход %1 никак не помогал выбрать из %Ln слов.</numerusform>
            <numerusform>Ход %1 никак не помогал выбрать из %Ln слов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>После %1 пришлось бы, возможно, выбирать из %Ln слова.</numerusform>
            <numerusform>После %1 пришлось бы, возможно, выбирать из %Ln слов.</numerusform>
            <numerusform>После %1 пришлось бы, возможно, выбирать из %Ln слов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>%1 — не лучшая проверка для оставшихся слов.</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>Ходом %1 вы решили поле %2, где подходило %Ln слово. Лучшая попытка — та, которой можно решить одно поле и заодно проверить остальные.</numerusform>
            <numerusform>Ходом %1 вы решили поле %2, где подходило %Ln слова. Лучшая попытка — та, которой можно решить одно поле и заодно проверить остальные.</numerusform>
            <numerusform>Ходом %1 вы решили поле %2, где подходило %Ln слов. Лучшая попытка — та, которой можно решить одно поле и заодно проверить остальные.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>Ход %1 сузил выбор на поле %2 с %Ln слова до %L3.</numerusform>
            <numerusform>Ход %1 сузил выбор на поле %2 с %Ln слов до %L3.</numerusform>
            <numerusform>Ход %1 сузил выбор на поле %2 с %Ln слов до %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Всего на полях он исключил %L1 из %Ln слова.</numerusform>
            <numerusform>Всего на полях он исключил %L1 из %Ln слов.</numerusform>
            <numerusform>Всего на полях он исключил %L1 из %Ln слов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>И дальше ищите слова, которые помогают сразу на нескольких полях.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>Поле %1 решено.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>Всего на полях осталось %Ln слово.</numerusform>
            <numerusform>Всего на полях осталось %Ln слова.</numerusform>
            <numerusform>Всего на полях осталось %Ln слов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>На поле %2 подходило %Ln слово, и верным оказалось именно %1.</numerusform>
            <numerusform>На поле %2 подходило %Ln слова, и верным оказалось именно %1.</numerusform>
            <numerusform>На поле %2 подходило %Ln слов, и верным оказалось именно %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>Когда вы ввели %1, на поле %2 оставался только один ответ: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>В слове %1 есть буква %2, которая уже была серой на всех нерешённых полях.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>Ход %1 сделан наудачу: на поле %2 подходило ещё %Ln слово.</numerusform>
            <numerusform>Ход %1 сделан наудачу: на поле %2 подходило ещё %Ln слова.</numerusform>
            <numerusform>Ход %1 сделан наудачу: на поле %2 подходило ещё %Ln слов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>Ходом %1 нельзя было решить ни одно поле.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>После %1 на всех полях в сумме обычно остаётся %Ln слово, а после %2 осталось бы около %L3.</numerusform>
            <numerusform>После %1 на всех полях в сумме обычно остаётся %Ln слова, а после %2 осталось бы около %L3.</numerusform>
            <numerusform>После %1 на всех полях в сумме обычно остаётся %Ln слов, а после %2 осталось бы около %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>Ходом %1 вы бы точно решили поле %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>На поле %2 оставалось всего %Ln слово, в том числе %1.</numerusform>
            <numerusform>На поле %2 оставалось всего %Ln слова, в том числе %1.</numerusform>
            <numerusform>На поле %2 оставалось всего %Ln слов, в том числе %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>В среднем со словом %1 игра заканчивается быстрее.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Знаете слово — вводите сразу. Это всё равно придётся сделать, а заодно откроются цвета на других полях.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Прежде чем рисковать на одном поле, поищите слово, которое что-то даст на всех.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Когда на поле осталось мало слов, попробуйте одно из них: даже неверное проверит другие поля.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Перед попыткой посмотрите на все поля и выберите буквы, которые помогут на нескольких.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Normal</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Hard Mode</source>
        <translation>Сложный режим</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>Не удаётся сохранить файл: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Сохранить таблицу</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Файлы CSV</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Сохранено.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Сохранить задание</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>Имя «%1» занято. Выберите другое.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Сохранено. Отправьте «%1» ученикам.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Скопировано. Вставьте в сообщение или таблицу.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Сохранить в CSV…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Слово:</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>От 2 до 15 букв</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>&amp;Показать слово</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>По&amp;дсказка:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Необязательно</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>Поп&amp;ытки:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Игрок &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Имя (необязательно)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Игрок &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Принимать &amp;только настоящие слова</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>&amp;Экранная клавиатура</translation>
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
        <translation>%1, ваш ход.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>Теперь %1 загадывает слово, а %2 угадывает.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>Ход матча</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Побеждает %1</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>Побеждает %1: меньше попыток</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>Угадано %L1 из %Ln слова</numerusform>
            <numerusform>Угадано %L1 из %Ln слов</numerusform>
            <numerusform>Угадано %L1 из %Ln слов</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Новые: %L1. В процессе: %L2. Выучено: %L3.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Не угадано</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не закончено</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n попытка</numerusform>
            <numerusform>%n попытки</numerusform>
            <numerusform>%n попыток</numerusform>
        </translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>%1,
с подсказкой</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Слово</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Угадано</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>Поп&amp;ытки:</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>Пол&amp;я:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>&amp;Длина слова:</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Режим:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>Код &amp;слов:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>Необязательно, 4 цифры</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Друзья, которые введут тот же код, получат те же слова.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Принимать &amp;только настоящие слова</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Принимать и с&amp;лова из словаря</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>У&amp;чёба</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>&amp;Сразу показывать значение</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>Открывать первую &amp;букву</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>&amp;Только самые частые слова</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>Только для тренировки на одном поле. Статистика таких игр ведётся отдельно.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>Слов в &amp;уроке:</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>&amp;Тема:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>Высокая &amp;контрастность</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>&amp;Символы на клетках</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>&amp;Обозначения цветов</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>Известные &amp;буквы в новой строке</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>Я&amp;зык</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Слова:</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>Ин&amp;терфейс:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>&amp;Клавиатура:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>Поле %1: решено за %n попытку.</numerusform>
            <numerusform>Поле %1: решено за %n попытки.</numerusform>
            <numerusform>Поле %1: решено за %n попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>Поле %1: не решено.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Строка %1: %2.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Скопируйте это сообщение, откройте игру %1 на компьютере и выберите «Правка &gt; Вставить».</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>Угадаете мои слова?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>Угадаете моё слово?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>Сы&amp;грано:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>% по&amp;бед:</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>Т&amp;екущая серия:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>&amp;Лучшая серия:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Победы по числу попыток (необязательно)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>С&amp;охранить</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Удалить</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Файл не существует. Возможно, его переместили или переименовали.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>Не удаётся прочитать файл. Проверьте, есть ли у вас к нему доступ, и закройте его в других программах.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Это папка. Выберите файл внутри неё.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>Это канал или устройство. Сначала сохраните слова в файл.</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>Список слишком велик для игры, или для него не хватает памяти. Предел для файла — 256 МиБ, для книги — около 100 000 строк. Разделите список на части.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>Список пуст. Запишите по одному слову в строке.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Слов для игры не найдено. В слове должно быть от 2 до 15 букв и ничего больше. Запишите по одному в строке.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>Слова идут слитно, без разделителя. Запишите каждое в отдельной строке.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Одна из строк слишком длинная: больше 65 536 байт без разделителя. Запишите каждое слово в отдельной строке.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>JSON повреждён, обрезан или содержит больше 64 уровней вложенности. Сохраните его как массив слов, например [&quot;книга&quot;, &quot;слово&quot;].</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Эта книга повреждена, защищена паролем или имеет другой формат. Сохраните её как .xlsx, .ods или CSV либо вставьте её ячейки в игру.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>Это изображение. Наберите слова в текстовом файле, по одному в строке.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>Это не текстовый файл. Если это архив, распакуйте его; иначе сохраните слова как обычный текст или CSV.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Чтение отменено.</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>Кодировка текста неизвестна. Выберите её или сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>В книге нет такого листа. Выберите другой.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>Не только буквы</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Слишком короткое</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Слишком длинное</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Название или заголовок</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Не самостоятельное слово</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Абзацы</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Этот документ повреждён, защищён паролем или имеет другой формат. Сохраните его как .docx, .odt или обычный текст либо вставьте слова из него в игру.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Скрытая строка</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Исключена вами</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>Wordle — товарный знак The New York Times. Игра не связана с этой компанией.</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>Переводы, многие значения и подбор ответов подготовлены с помощью ИИ.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Используется Qt %1 по лицензии GNU LGPL версии 3.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>Исходный код доступен там же, где и сама игра.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>Исходный код: %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Текст лицензии</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Архив</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>ещё не открыта</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Прошлые загадки учитываются в статистике, но не в серии.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Вчерашнюю вы начали вовремя, так что она ещё может войти в серию.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>не сыграна</translation>
    </message>
    <message>
        <source>started</source>
        <translation>начата</translation>
    </message>
    <message>
        <source>won</source>
        <translation>победа</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>поражение</translation>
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
        <translation>Задать на дом</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Пропущено: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Задать можно только %Ln слово из начала списка.</numerusform>
            <numerusform>Задать можно только %Ln слова из начала списка.</numerusform>
            <numerusform>Задать можно только %Ln слов из начала списка.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>У %Ln слова не указано значение.</numerusform>
            <numerusform>У %Ln слов не указано значение.</numerusform>
            <numerusform>У %Ln слов не указано значение.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>В задании должны быть название и хотя бы одно слово.</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Прокрутка полей</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>пропуск</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>Поле %1, строка %2, буква %3: %4</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>Строка %1, буква %2: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Результаты класса</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln ученик</numerusform>
            <numerusform>%Ln ученика</numerusform>
            <numerusform>%Ln учеников</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>Под таблицей %Ln примечание.</numerusform>
            <numerusform>Под таблицей %Ln примечания.</numerusform>
            <numerusform>Под таблицей %Ln примечаний.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Слова по ученикам</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>Задать на дом самые трудные слова…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>%1 — результаты</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, самые трудные слова</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Копировать результат</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Копировать результат с &amp;числом оставшихся слов</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Копировать результат как &amp;текст</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Копировать эту загадку для &amp;друга</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>&amp;Отправить загадку другу…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Скопировано. Вставьте в сообщение.</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>Слишком много текста для вставки. Сохраните его в файл и откройте этот файл.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>Нет текста для вставки.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>В этом результате нет кода загадки, так что играть не во что.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Сначала начните новую игру.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Это слово слишком длинное для этого поля.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Вставленный список</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>Не удаётся сохранить список. Возможно, на диске нет места или папка игры недоступна.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>Сделать из вставленных слов список для игры?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Играть</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>Под&amp;сказка</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>Показать &amp;значение</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>&amp;Найти в словаре</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Помощник</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Разбираю игру…</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>Похоже, это загадка дня. Её результат будет с пометкой «с подсказкой».</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>Результат будет с пометкой «с подсказкой».</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>Сдаться? Переиграть эту загадку будет нельзя.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>Показать подсказку</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Предложить слово</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Показать слова</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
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
        <translation>Ещё</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>&amp;Загадка дня</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Тренировка</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>&amp;Архив</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>Игра в&amp;двоём…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>Пройти &amp;весь список</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>&amp;Сдаться</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>Завершить &amp;матч</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>Ито&amp;ги</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>На&amp;чать заново</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Классика (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>&amp;Легко (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;Трудно (4)</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n поле</numerusform>
            <numerusform>%n поля</numerusform>
            <numerusform>%n полей</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>С&amp;ложный режим</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Игра продолжена.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>Незаконченная игра сохранена в истории.</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>Вернуться к ней</translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>В списке слишком мало слов одной длины для %n поля.</numerusform>
            <numerusform>В списке слишком мало слов одной длины для %n полей.</numerusform>
            <numerusform>В списке слишком мало слов одной длины для %n полей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Новый раунд</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Сложный режим: все найденные буквы нужно использовать в следующих попытках.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Вступит в силу со следующей игры.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Решите вчерашнюю загадку, чтобы сохранить серию.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Вы сдались</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Победа, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Не закончена, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, с подсказкой</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Сейчас не удаётся прочитать ваши ответы. Повторите, когда история снова станет доступна.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Сдать работу</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Выберите папку</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Сохранить в: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Введите имя и фамилию, чтобы учитель знал, чья это работа.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>Файл «%1» сохранён в папке %2. Теперь отправьте его учителю.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>Пройдено %1 из %n слова. Учитель увидит только первый результат по каждому слову, без повторов.</numerusform>
            <numerusform>Пройдено %1 из %n слов. Учитель увидит только первый результат по каждому слову, без повторов.</numerusform>
            <numerusform>Пройдено %1 из %n слов. Учитель увидит только первый результат по каждому слову, без повторов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>Выберите, во что играть</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>Stat&amp;istics</source>
        <translation>Статисти&amp;ка</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>&amp;Export History…</source>
        <translation>&amp;Экспорт истории…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>&amp;Импорт истории…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>О&amp;чистить историю…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Очистить историю</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>Удалить все игры, статистику и вставленные списки? Отменить это будет нельзя.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Удалить всё</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>Начать нову&amp;ю историю…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Если история хранится на отключённом диске, подключите его, и игры сохранятся туда.

Если вы удалили её намеренно, можно начать новую.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Начать новую историю</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Копирование истории…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>Ожидание доступа к истории…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Есть вариант этой игры с другими попытками, поэтому сохранены оба.</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Импорт истории</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>Файлы истории</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Экспорт истории</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>История ещё копируется. Повторите, когда копирование закончится.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>История очищена.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Игры удалены, но эти файлы удалить не удалось: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Если выйти сейчас, пропадут последние ходы в %Ln игре. Их можно экспортировать в файл, а позже импортировать.</numerusform>
            <numerusform>Если выйти сейчас, пропадут последние ходы в %Ln играх. Их можно экспортировать в файл, а позже импортировать.</numerusform>
            <numerusform>Если выйти сейчас, пропадут последние ходы в %Ln играх. Их можно экспортировать в файл, а позже импортировать.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Несохранённые игры</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Всё равно выйти</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>&amp;Экспортировать и выйти…</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>История снова работает.</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Найти слово</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Вид игры</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Все результаты</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Незаконченные</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Здесь появятся ваши игры.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln игра</numerusform>
            <numerusform>%Ln игры</numerusform>
            <numerusform>%Ln игр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 из %Ln игры</numerusform>
            <numerusform>%L1 из %Ln игр</numerusform>
            <numerusform>%L1 из %Ln игр</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Итоги</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Угадайте слово за шесть попыток</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Введите слово и нажмите Enter. Цвет клеток покажет, насколько вы близки к ответу.</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>Буква %1 есть в слове и стоит на своём месте.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>Буква %1 есть в слове, но стоит не на месте.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>Буквы %1 нет в слове.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Ответ: %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Полезно знать</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>Буквы в слове могут повторяться. Если вы ввели две одинаковые, а в ответе такая одна, лишняя будет серой.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Пробел пропускает клетку: её можно заполнить позже. Esc очищает строку.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>Нужна подсказка — нажмите на лампочку. Другие режимы, языки и свои списки слов откроются по нажатию на заголовок.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>Загадка дня обновляется в полночь. Слова у нас свои, не как у New York Times.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n поле</numerusform>
            <numerusform>%n поля</numerusform>
            <numerusform>%n полей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n попытка</numerusform>
            <numerusform>%n попытки</numerusform>
            <numerusform>%n попыток</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Слово вводится сразу во все поля. Щёлкните поле или нажмите F6, чтобы увидеть его цвета на клавиатуре.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Обозначения цветов</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>&amp;Открыть список слов…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>&amp;Параметры списка…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Чтение списка слов…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Открыть список слов</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>Слова из этого файла приниматься не будут.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>Список изменился.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>Загружено %Ln слово.</numerusform>
            <numerusform>Загружено %Ln слова.</numerusform>
            <numerusform>Загружено %Ln слов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>Пропущена %Ln запись.</numerusform>
            <numerusform>Пропущено %Ln записи.</numerusform>
            <numerusform>Пропущено %Ln записей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Прочитано в кодировке %1.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>Игра не знает языка «%1», поэтому диакритические знаки учитываются.</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Язык: %1.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Пройти весь список</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>Имён и сокращений: %Ln.</numerusform>
            <numerusform>Имён и сокращений: %Ln.</numerusform>
            <numerusform>Имён и сокращений: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Убрать имена</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Параметры…</translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>Вместо него вы играете со встроенными словами.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>Вы по-прежнему играете с его старыми словами.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Пока он недоступен, принимаются любые слова.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>Список «%1» пропал или теперь содержит другие слова, поэтому продолжить нельзя.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>Словосочетания можно включить в параметрах списка.</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Списки слов</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation>Нет (по слову в строке)</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Запятая</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Точка с запятой</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Табуляция</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Вертикальная черта</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Тире, двоеточие или =</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Нумерация: 1. один 2. два</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Дополнительный словарь</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Чтение списка слов…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln слово.</numerusform>
            <numerusform>%Ln слова.</numerusform>
            <numerusform>%Ln слов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>Кроме них принимается ещё %Ln слово.</numerusform>
            <numerusform>Кроме них принимаются ещё %Ln слова.</numerusform>
            <numerusform>Кроме них принимаются ещё %Ln слов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Все ячейки</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>&amp;Не загадывать имена и сокращения (%L1)</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Выбрать файл…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Слово</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Как в файле</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Примеры слов</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Выбрать: %1</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>&amp;Источник:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Лист:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Пропущенные (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>Пропущено много записей.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Слово и частота (дом 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>До&amp;бавить словосочетания, слитно (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Поиск в словаре</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Слово</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Введите слово</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Узнайте, что значит слово и принимается ли оно в игре.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>Слово «%1» есть в словаре.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Чтобы увидеть значение, введите это слово как попытку или закончите игру.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>Слова «%1» нет в словаре.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>В нём только слова длиной от 4 до 8 букв.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Нажмите Tab, чтобы выбрать: %1</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Раскрасьте клетки щелчками или цифрами: 1 — нет в слове, 2 — не на месте, 3 — на месте. Затем нажмите Enter, чтобы получить подсказку.</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>Подсказка: %1</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Слово вводится сразу во все поля. Щёлкните поле или нажмите F6, чтобы увидеть его цвета на клавиатуре.</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>Введите любое слово из %n буквы и нажмите Enter.</numerusform>
            <numerusform>Введите любое слово из %n букв и нажмите Enter.</numerusform>
            <numerusform>Введите любое слово из %n букв и нажмите Enter.</numerusform>
        </translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>Первая буква — %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>%1-я буква — %2.</translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>Вы уже пробовали это слово.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>пропуск</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>Удалено: %1</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Строка очищена</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Принимать слова из словаря</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Принимать всё</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Теперь введите его цвета.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Все поля.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Значение: %1</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Введите только само слово, без артикля.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>ещё %Ln</numerusform>
            <numerusform>ещё %Ln</numerusform>
            <numerusform>ещё %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln слово</numerusform>
            <numerusform>%Ln слова</numerusform>
            <numerusform>%Ln слов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1 из %Ln слова</numerusform>
            <numerusform>%L1 из %Ln слов</numerusform>
            <numerusform>%L1 из %Ln слов</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Попытка %1 из %2</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Игра окончена.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Введите слово и нажмите Enter.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>По клеткам можно перемещаться стрелками.</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>F6 переключает поля.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Новые</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>В процессе</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Выучено</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Угадано</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Не угадано</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Побед</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>побед за %n попытку: %L1</numerusform>
            <numerusform>побед за %n попытки: %L1</numerusform>
            <numerusform>побед за %n попыток: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Тренер справился за %n попытку</numerusform>
            <numerusform>Тренер справился за %n попытки</numerusform>
            <numerusform>Тренер справился за %n попыток</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>Тренер не угадал</translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>Вас ждёт загадка дня.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Решите вчерашнюю загадку, чтобы сохранить серию.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Следующая загадка через %1 ч %2 мин</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Следующая загадка через %1 мин</translation>
    </message>
</context>
<context>
    <name>wordle::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>The game never picks some of these words itself, so the coach counted them in specially.</source>
        <translation>Некоторые из этих слов игра сама не загадывает, но тренер учёл их в виде исключения.</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>Это слово игра сама не загадывает, но тренер учёл его в виде исключения.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Вы, на поле %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>Попытка %1: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>Возможные слова до попытки %1</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Переиграть с этого места</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Мастерство %1, удача %2</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Мастерство</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Тренер, на поле %1</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>Попытка %1, поле %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Что подходило до этого хода</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Задать &amp;на дом…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>&amp;Сдать…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>Сегодняшний урок пройден.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>Ещё урок</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>До %1 учить нечего.</translation>
    </message>
    <message>
        <source>Learn This List</source>
        <translation>Учить этот список</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>Игра вдвоём · Раунд %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Отправить загадку</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Копировать загадку</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1, загадайте слово. Угадывать будет %2.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Загадайте слово для друга. Вы получите готовое сообщение для отправки.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Нужно от 2 до 15 букв, без пробелов и цифр.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>Для таких слов нет словаря, поэтому вводить можно будет что угодно.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>Этого слова нет в словаре, но загадать его можно.</translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message>
        <source>System</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>По алфавиту</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>С этим списком принимать л&amp;юбые слова</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>У вас %n попытка, сложный режим не действует.</numerusform>
            <numerusform>У вас %n попытки, сложный режим не действует.</numerusform>
            <numerusform>У вас %n попыток, сложный режим не действует.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Вводить можно только слова, которые могут оказаться ответом.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Все найденные буквы нужно использовать в следующих попытках.</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>Использовать найденные буквы необязательно.</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Начать новую игру</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>Код слов — это число от 1000 до 9999.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Вступит в силу со следующей игры.</translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Skill and luck</source>
        <translation>Мастерство и удача</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>Тренер разбирает ваши игры…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Чтобы увидеть их, закончите игру без подсказок.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Мастерство</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Мастерство %1, удача %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>За %n последнюю игру без подсказок.</numerusform>
            <numerusform>За %n последние игры без подсказок.</numerusform>
            <numerusform>За %n последних игр без подсказок.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Обычно вы начинаете со слова %1, и оно почти не уступает лучшим.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Обычно вы начинаете со слова %1. Слово %2 экономило бы вам попытку примерно раз в %n игру.</numerusform>
            <numerusform>Обычно вы начинаете со слова %1. Слово %2 экономило бы вам попытку примерно раз в %n игры.</numerusform>
            <numerusform>Обычно вы начинаете со слова %1. Слово %2 экономило бы вам попытку примерно раз в %n игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>Ваше мастерство держится на одном уровне.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>За последние игры (%1) ваше мастерство выросло на %n пункт.</numerusform>
            <numerusform>За последние игры (%1) ваше мастерство выросло на %n пункта.</numerusform>
            <numerusform>За последние игры (%1) ваше мастерство выросло на %n пунктов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>За последние игры (%1) ваше мастерство снизилось на %n пункт.</numerusform>
            <numerusform>За последние игры (%1) ваше мастерство снизилось на %n пункта.</numerusform>
            <numerusform>За последние игры (%1) ваше мастерство снизилось на %n пунктов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>meaning first</source>
        <translation>значение сразу</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>первая буква</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>частые слова</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Какие игры учитывать</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Длина слова</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Число попыток</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Перенесите свою статистику и серию из другого Wordle</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Загадки дня: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Тренировка: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Любая длина</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Любое число попыток</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n попытка</numerusform>
            <numerusform>%n попытки</numerusform>
            <numerusform>%n попыток</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Изменить перенесённую серию</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Перенести мою серию</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Побед</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, включая вашу последнюю игру</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n попытка: %L1</numerusform>
            <numerusform>%n попытки: %L1</numerusform>
            <numerusform>%n попыток: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>Поражения: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>Распределение попыток</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>Среднее число попыток для победы: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Включая %Ln игру из другого Wordle.</numerusform>
            <numerusform>Включая %Ln игры из другого Wordle.</numerusform>
            <numerusform>Включая %Ln игр из другого Wordle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Игры с числом попыток от %1 до %2 учитываются вместе.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Учитываются только загадки дня и тренировки.</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Итоги повтора</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Новый матч</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>осталось %Ln</numerusform>
            <numerusform>осталось %Ln</numerusform>
            <numerusform>осталось %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>%1 — итоги</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>%1 — итоги повтора</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Повторить неугаданные слова</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Сдать…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>Полный текст</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>Перенести мою серию</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Введите свою статистику из другого Wordle, чтобы продолжить серию в загадке дня (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>Победы за %n попытку</numerusform>
            <numerusform>Победы за %n попытки</numerusform>
            <numerusform>Победы за %n попыток</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Укажите, сколько игр вы сыграли.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>Побед в сумме %L1 — больше, чем сыграно игр.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>Серия не может быть больше числа побед (%L1).</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Settings…</source>
        <translation>Наст&amp;ройки…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Как в системе</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Светлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>Высокая &amp;контрастность</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Символы на клетках</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>С&amp;ледующее поле</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>&amp;Предыдущее поле</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>&amp;Прочитать поле вслух</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>&amp;О программе %1</translation>
    </message>
</context>
<context>
    <name>wordle::VirtualKeyboard</name>
    <message>
        <source>Enter</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%1 на поле %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Возможные слова</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
</context>
</TS>
