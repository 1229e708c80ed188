<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>الع&amp;نوان:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>المحا&amp;ولات:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>&amp;خلط الكلمات</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>&amp;كشف الحرف الأول</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>السما&amp;ح بالتلميحات، حرفًا حرفًا</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>كلمات الواجب</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>ح&amp;فظ الواجب…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>ت&amp;ضمين العبارات بعد حذف المسافات</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>‏%n لوحة</numerusform>
            <numerusform>لوحة واحدة</numerusform>
            <numerusform>لوحتان</numerusform>
            <numerusform>‏%n لوحات</numerusform>
            <numerusform>‏%n لوحة</numerusform>
            <numerusform>‏%n لوحة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>‏%1 في الموضع %2</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>حُلّت اللوحة %1!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>اللوحة %1: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>لا حروف جديدة في أي لوحة.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>لا شيء معروف بعد.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>حُلّت: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>اللوحة %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>اللوحات المحلولة: %1 من %n</numerusform>
            <numerusform>اللوحات المحلولة: %1 من %n</numerusform>
            <numerusform>اللوحات المحلولة: %1 من %n</numerusform>
            <numerusform>اللوحات المحلولة: %1 من %n</numerusform>
            <numerusform>اللوحات المحلولة: %1 من %n</numerusform>
            <numerusform>اللوحات المحلولة: %1 من %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>أحسنت! حللتها كلها في %n محاولة.</numerusform>
            <numerusform>أحسنت! حللتها كلها في محاولة واحدة.</numerusform>
            <numerusform>أحسنت! حللتها كلها في محاولتين.</numerusform>
            <numerusform>أحسنت! حللتها كلها في %n محاولات.</numerusform>
            <numerusform>أحسنت! حللتها كلها في %n محاولة.</numerusform>
            <numerusform>أحسنت! حللتها كلها في %n محاولة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>كانت الكلمات: %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>استُبعد «%1».</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>استُبعد «%1» لأنه واجب وليس نتيجة.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>استُبعد «%1» لأنه يخص واجبًا آخر هو «%2».</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>سُلّم الواجب أكثر من مرة باسم %1. اعتُمدت أحدث نتيجة.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>التلميذ %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>يحمل أكثر من تلميذ الاسم %1، وقد رُقّموا بترتيب التسليم.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>لم يكتمل واجب %1. الكلمات المنجزة: %2 من %3.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>لم تُحل</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>غير مكتملة</translation>
    </message>
    <message>
        <source>right</source>
        <translation>صحيحة</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>صحيحة في المحاولة %1</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>التلميحات: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>لا تُعرض الكلمات التي لم يكملها أحد: %1.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>الكلمة</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>من أول محاولة</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>بعد محاولات</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>لم تُحل</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>الأخطاء</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>صحيحة من أول محاولة</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>التسليم</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>لدى %1 نسخة أخرى من هذا الواجب.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>الكلمات الممكنة: %Ln</numerusform>
            <numerusform>الكلمات الممكنة: %Ln</numerusform>
            <numerusform>الكلمات الممكنة: %Ln</numerusform>
            <numerusform>الكلمات الممكنة: %Ln</numerusform>
            <numerusform>الكلمات الممكنة: %Ln</numerusform>
            <numerusform>الكلمات الممكنة: %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>الكلمات الممكنة في اللوحة %1: %Ln</numerusform>
            <numerusform>الكلمات الممكنة في اللوحة %1: %Ln</numerusform>
            <numerusform>الكلمات الممكنة في اللوحة %1: %Ln</numerusform>
            <numerusform>الكلمات الممكنة في اللوحة %1: %Ln</numerusform>
            <numerusform>الكلمات الممكنة في اللوحة %1: %Ln</numerusform>
            <numerusform>الكلمات الممكنة في اللوحة %1: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>‏%1 (المعروض %L2)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>لا يعرف المدرب كلمة تطابق هذه الألوان.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>ليس بينها إجابة معتادة.</translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>اللوحة %1 جاهزة للحل: لا تطابقها إلا كلمة واحدة.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>لوحات جاهزة للحل: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>بقيت %Ln كلمة في كل لوحة لم تُحل.</numerusform>
            <numerusform>بقيت كلمة واحدة في كل لوحة لم تُحل.</numerusform>
            <numerusform>بقيت كلمتان في كل لوحة لم تُحل.</numerusform>
            <numerusform>بقيت %Ln كلمات في كل لوحة لم تُحل.</numerusform>
            <numerusform>بقيت %Ln كلمة في كل لوحة لم تُحل.</numerusform>
            <numerusform>بقيت %Ln كلمة في كل لوحة لم تُحل.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>اللوحة %1 هي الأقرب إلى الحل، إذ بقيت فيها %Ln كلمة.</numerusform>
            <numerusform>اللوحة %1 هي الأقرب إلى الحل، إذ بقيت فيها كلمة واحدة.</numerusform>
            <numerusform>اللوحة %1 هي الأقرب إلى الحل، إذ بقيت فيها كلمتان.</numerusform>
            <numerusform>اللوحة %1 هي الأقرب إلى الحل، إذ بقيت فيها %Ln كلمات.</numerusform>
            <numerusform>اللوحة %1 هي الأقرب إلى الحل، إذ بقيت فيها %Ln كلمة.</numerusform>
            <numerusform>اللوحة %1 هي الأقرب إلى الحل، إذ بقيت فيها %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>أقرب اللوحات إلى الحل: %1، وفي كل منها %Ln كلمة.</numerusform>
            <numerusform>أقرب اللوحات إلى الحل: %1، وفي كل منها كلمة واحدة.</numerusform>
            <numerusform>أقرب اللوحات إلى الحل: %1، وفي كل منها كلمتان.</numerusform>
            <numerusform>أقرب اللوحات إلى الحل: %1، وفي كل منها %Ln كلمات.</numerusform>
            <numerusform>أقرب اللوحات إلى الحل: %1، وفي كل منها %Ln كلمة.</numerusform>
            <numerusform>أقرب اللوحات إلى الحل: %1، وفي كل منها %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>ليس لدى المدرب كلمة يقترحها.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>جرّب «%1»، فهي الكلمة الوحيدة المتبقية.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>جرّب «%1». في هذه المحاولة الأخيرة تتساوى فرص الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>جرّب «%1». في هذه المحاولة الأخيرة تتساوى فرص الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>جرّب «%1». في هذه المحاولة الأخيرة تتساوى فرص الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>جرّب «%1». في هذه المحاولة الأخيرة تتساوى فرص الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>جرّب «%1». في هذه المحاولة الأخيرة تتساوى فرص الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>جرّب «%1». في هذه المحاولة الأخيرة تتساوى فرص الكلمات المتبقية، وعددها %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>جرّب «%1». الاحتمالان متساويان: إن لم تُصب فجرّب الأخرى.</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>جرّب «%1» لاختبار %2.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>بعدها ستعرف الكلمة.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>ستبقى %Ln كلمة على الأكثر.</numerusform>
            <numerusform>ستبقى كلمة واحدة على الأكثر.</numerusform>
            <numerusform>ستبقى كلمتان على الأكثر.</numerusform>
            <numerusform>ستبقى %Ln كلمات على الأكثر.</numerusform>
            <numerusform>ستبقى %Ln كلمة على الأكثر.</numerusform>
            <numerusform>ستبقى %Ln كلمة على الأكثر.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>وقد تفوز الآن بكلمة «%1».</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>الفوز غير مضمون.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>الكلمات الشائعة أقل ضمانًا هنا.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>جرّب «%1»، فهي الكلمة الوحيدة المتبقية في اللوحة %2.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>جرّب «%1». الكلمات نفسها متبقية في اللوحات %2، لذا ستحل إحداها حتمًا.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>قد تحل اللوحة %1 التي تطابقها %Ln كلمة.</numerusform>
            <numerusform>قد تحل اللوحة %1 التي تطابقها كلمة واحدة.</numerusform>
            <numerusform>قد تحل اللوحة %1 التي تطابقها كلمتان.</numerusform>
            <numerusform>قد تحل اللوحة %1 التي تطابقها %Ln كلمات.</numerusform>
            <numerusform>قد تحل اللوحة %1 التي تطابقها %Ln كلمة.</numerusform>
            <numerusform>قد تحل اللوحة %1 التي تطابقها %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>بعدها ستعرف الكلمات كلها.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>ستبقى %Ln كلمة على الأكثر في أي لوحة.</numerusform>
            <numerusform>ستبقى كلمة واحدة على الأكثر في أي لوحة.</numerusform>
            <numerusform>ستبقى كلمتان على الأكثر في أي لوحة.</numerusform>
            <numerusform>ستبقى %Ln كلمات على الأكثر في أي لوحة.</numerusform>
            <numerusform>ستبقى %Ln كلمة على الأكثر في أي لوحة.</numerusform>
            <numerusform>ستبقى %Ln كلمة على الأكثر في أي لوحة.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>المحاولات المتبقية لا تكفي لحل كل اللوحات.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>لا يمكن أن تصح هذه الألوان كلها. تحقق من الحرف «%1» في المحاولة %2.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>موضع %1</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>ليس لدى المدرب كلمات بهذا الطول في هذه اللغة.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>يحتاج المدرب إلى قائمة كلمات هذه اللعبة، وقد تعذّر العثور عليها.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>لا تذكر القائمة معنى لهذه الكلمة.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>معنى هذه الكلمة يكشفها.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>تبدأ بالحرف %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>الحرف رقم %1 هو %2.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>المعنى في اللوحة %1: %2</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>المعنى: %1</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>وقد تكون هي الإجابة.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>ليس في الكلمة</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>صحيح</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>في غير موضعه</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>غير معروفة</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>أي طول</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>‏%n حرف</numerusform>
            <numerusform>حرف واحد</numerusform>
            <numerusform>حرفان</numerusform>
            <numerusform>‏%n أحرف</numerusform>
            <numerusform>‏%n حرفًا</numerusform>
            <numerusform>‏%n حرف</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>‏d MMMM yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>اللاعب %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date of this year: d is the day, MMM the month&apos;s short name.</extracomment>
        <translation>‏d MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>‏d MMM yyyy</translation>
    </message>
    <message>
        <source>Retry · %1</source>
        <extracomment>%1 is &quot;Word 2 of 5&quot;, in a second go at the words that were missed.</extracomment>
        <translation>إعادة · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>رمز الكلمات %1، اللعبة %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>رمز الكلمات %1</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>كلمات مألوفة</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>تُقبل أي كلمة</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>الكلمة ناقصة.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>املأ الفراغات أولًا.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>ليست في القاموس.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>ليست في قائمتك.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>لا يرد الحرف %1 في هذه الكلمات. تحقق من تخطيط لوحة المفاتيح.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>يجب أن يكون الحرف الأول %1.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>يجب أن يكون الحرف رقم %1 هو %2.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>لا يمكن أن يكون الحرف رقم %1 هو %2.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>يجب أن تتضمن محاولتك الحرف %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>يجب أن تتضمن محاولتك الحرف %1 %n مرة.</numerusform>
            <numerusform>يجب أن تتضمن محاولتك الحرف %1 مرة واحدة.</numerusform>
            <numerusform>يجب أن تتضمن محاولتك الحرف %1 مرتين.</numerusform>
            <numerusform>يجب أن تتضمن محاولتك الحرف %1 %n مرات.</numerusform>
            <numerusform>يجب أن تتضمن محاولتك الحرف %1 %n مرة.</numerusform>
            <numerusform>يجب أن تتضمن محاولتك الحرف %1 %n مرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>الحرف %1 ليس في الكلمة.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>يرد الحرف %1 في الكلمة %n مرة فقط.</numerusform>
            <numerusform>يرد الحرف %1 في الكلمة مرة واحدة فقط.</numerusform>
            <numerusform>يرد الحرف %1 في الكلمة مرتين فقط.</numerusform>
            <numerusform>يرد الحرف %1 في الكلمة %n مرات فقط.</numerusform>
            <numerusform>يرد الحرف %1 في الكلمة %n مرة فقط.</numerusform>
            <numerusform>يرد الحرف %1 في الكلمة %n مرة فقط.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>حظًا أوفر في المرة القادمة</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>من أول محاولة!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>مذهل!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>ممتاز!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>جميل!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>في آخر لحظة!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>نجحت أخيرًا!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>كانت الكلمة: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>أحسنت! حللتها في %n محاولة.</numerusform>
            <numerusform>أحسنت! حللتها في محاولة واحدة.</numerusform>
            <numerusform>أحسنت! حللتها في محاولتين.</numerusform>
            <numerusform>أحسنت! حللتها في %n محاولات.</numerusform>
            <numerusform>أحسنت! حللتها في %n محاولة.</numerusform>
            <numerusform>أحسنت! حللتها في %n محاولة.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>لا يوجد %1 آخر</translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>الحرف %1 في الموضع %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>يرد الحرف %1 في الكلمة %n مرة على الأقل.</numerusform>
            <numerusform>يرد الحرف %1 في الكلمة مرة واحدة على الأقل.</numerusform>
            <numerusform>يرد الحرف %1 في الكلمة مرتين على الأقل.</numerusform>
            <numerusform>يرد الحرف %1 في الكلمة %n مرات على الأقل.</numerusform>
            <numerusform>يرد الحرف %1 في الكلمة %n مرة على الأقل.</numerusform>
            <numerusform>يرد الحرف %1 في الكلمة %n مرة على الأقل.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>الحرف %1 في الكلمة، لكن ليس في الموضع %2.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>ليس في الكلمة: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>بقيت %n محاولة.</numerusform>
            <numerusform>بقيت محاولة واحدة.</numerusform>
            <numerusform>بقيت محاولتان.</numerusform>
            <numerusform>بقيت %n محاولات.</numerusform>
            <numerusform>بقيت %n محاولة.</numerusform>
            <numerusform>بقيت %n محاولة.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>في هذا النص أكثر من رمز لغز. الصق كل رمز على حدة.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>يحتاج رمز اللغز هذا إلى إصدار أحدث من اللعبة.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>رمز اللغز هذا تالف أو ناقص. اطلبه مرة أخرى.</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>الحروف أكثر من اللازم.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>تسليم الواجب</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>ا&amp;سمك:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>ال&amp;حفظ في:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>أقفله برنامج آخر.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>القرص ممتلئ.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>الملف أو مجلده للقراءة فقط.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>مجلده محمي أو يتعذّر الوصول إليه.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>القرص مفصول أو معطّل، أو نفدت المساحة المخصصة لك عليه.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>ملفه مفقود أو أُفرغ من محتواه.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>مشغّل SQLite الخاص بمكتبة Qt غير مثبّت.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>الملف تالف، ولا يمكن إصلاحه حاليًا.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>الملف من إصدار أحدث من اللعبة.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>تنسيق الملف غير معروف لهذا الإصدار.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>تتعذّر قراءة سجلك.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>تعذّر تعديل سجلك.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>تتعذّر قراءة سجلك، والألعاب لا تُحفظ.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>الألعاب لا تُحفظ في سجلك.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>كان سجلك تالفًا. الألعاب المستعادة: %L1. غير المستعادة: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>كان سجلك تالفًا. الألعاب المستعادة: %L1. وقد يكون غيرها مفقودًا.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>أصبح اسم الملف القديم %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>استُوردت %Ln لعبة.</numerusform>
            <numerusform>استُوردت لعبة واحدة.</numerusform>
            <numerusform>استُوردت لعبتان.</numerusform>
            <numerusform>استُوردت %Ln ألعاب.</numerusform>
            <numerusform>استُوردت %Ln لعبة.</numerusform>
            <numerusform>استُوردت %Ln لعبة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>صُدّرت %Ln لعبة.</numerusform>
            <numerusform>صُدّرت لعبة واحدة.</numerusform>
            <numerusform>صُدّرت لعبتان.</numerusform>
            <numerusform>صُدّرت %Ln ألعاب.</numerusform>
            <numerusform>صُدّرت %Ln لعبة.</numerusform>
            <numerusform>صُدّرت %Ln لعبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>استورد الملف مرة أخرى لاحقًا.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>لم يُصدَّر شيء.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>تتعذّر قراءة الملف. لم يُستورد شيء.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>يتعذّر حفظ الملف. قد يكون القرص ممتلئًا أو المجلد للقراءة فقط.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>الملف أكبر من أن يكون سجلًا. لم يُستورد شيء.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>الملف ليس سجلًا مُصدَّرًا. لم يُستورد شيء.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>الملف تالف. لم يُستورد شيء.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>الملف من إصدار أحدث من اللعبة. لم يُستورد شيء.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>أُعيد حفظ الملف بترميز Windows-1252 (ANSI) أو بترميز مشابه. احفظه بترميز UTF-8 ثم استورده.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>الذاكرة لا تكفي لسجل بهذا الحجم.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>قد يحوي ذلك الملف ألعابًا ليست في سجلك، لذا لم يُستبدل. استورده أولًا، أو صدّر باسم آخر.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>الملف غير موجود. ربما نُقل أو تغيّر اسمه.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>تتعذّر قراءة الملف. تحقق من أن لديك إذنًا بفتحه.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>الملف أكبر من أن يكون واجبًا أو نتيجة.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>هذا ليس واجبًا ولا نتيجة. إن كان قائمة كلمات فغيّر امتداده إلى ‎.txt‏.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>الملف تالف أو ناقص. اطلبه مرة أخرى.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>يحتاج الملف إلى إصدار أحدث من اللعبة.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>تفاصيل القائمة</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>معاينة</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>الكلمات</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>المدخلات المتروكة</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>ال&amp;ورقة:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>ال&amp;ترميز:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>ال&amp;فاصل:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>ال&amp;كلمات:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>الم&amp;عاني:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>ال&amp;صف الأول للعناوين</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>الل&amp;غة:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>قا&amp;موس إضافي:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>إ&amp;زالة</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>المتروكة</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>اختر فاصلًا، أو اكتب ما يفصل بين الكلمة ومعناها</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>الترميز غير مؤكد. إن بدت الحروف خاطئة فاختر غيره.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>في المستند جداول وفقرات. أيها يحوي الكلمات؟</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>في المصنّف عدة أوراق. أيها تحوي الكلمات؟</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>الفاصل غير مؤكد. إن قُسمت الأسطر خطأً فاختر غيره أو اكتبه.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>عُدّت كل خلية كلمة. إن كان هذا جدولًا فاختر عمودًا.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>عُدّ الصف الأول، «%1»، صف عناوين.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>عُدّ الصف الأول، «%1»، مُدخلًا لا صف عناوين.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>عُدّ المُدخل «%1» عنوانًا. لإضافته إلى اللعبة، حدّده في «المتروكة».</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>قد يكون «%1» عنوانًا. إن كان كذلك فألغِ تحديده.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>تحقق من عمودي الكلمات والمعاني.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>عُدّ العمود الثاني عمود المعاني. لاستخدام كلمات العمودين، اختر «كل الخلايا».</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>تعذّر تحديد اللغة، لذا يُفرَّق بين الحروف بعلاماتها.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>اللغة المرجّحة: %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>فيها مسافات أو أرقام أو علامات ترقيم</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>يتعذّر استخدام «%1».</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>القوائم الأ&amp;خيرة</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;تحرير</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>ال&amp;مظهر</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;لعبة</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>الل&amp;وحات</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation>ال&amp;محاولات</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>الم&amp;درب</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>الل&amp;غة</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>لغز اليوم · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>الألغاز اليومية</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تمرين</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>الكلمة {round} من {size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>القوائم الكاملة</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>الجولة {round}</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>دور {guesser}</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>لاعبان</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>لغز من صديق</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>ألغاز الأصدقاء</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>مساعد الحل</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>هل تعثّرت في لعبة Wordle أخرى؟ اكتب محاولتك الأولى هنا واضغط Enter.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>هناك إجابة جديدة تطابق الألوان نفسها. أكمل من هنا.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>الواجبات</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>درس · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>تدريبات المدرب</translation>
    </message>
</context>
<context>
    <name>Punctuation</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>، </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list</comment>
        <translation>‏%1، %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name, and what is said of it</comment>
        <translation>‏%1: %2</translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message>
        <source>You win: the coach did not solve every board</source>
        <translation>فزت: لم يحل المدرب كل اللوحات</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>تعادل: المدرب أيضًا لم يحل كل اللوحات</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>فاز المدرب: حل كل اللوحات في %n محاولة</numerusform>
            <numerusform>فاز المدرب: حل كل اللوحات في محاولة واحدة</numerusform>
            <numerusform>فاز المدرب: حل كل اللوحات في محاولتين</numerusform>
            <numerusform>فاز المدرب: حل كل اللوحات في %n محاولات</numerusform>
            <numerusform>فاز المدرب: حل كل اللوحات في %n محاولة</numerusform>
            <numerusform>فاز المدرب: حل كل اللوحات في %n محاولة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>فاز المدرب: وجد الكلمة في %n محاولة</numerusform>
            <numerusform>فاز المدرب: وجد الكلمة في محاولة واحدة</numerusform>
            <numerusform>فاز المدرب: وجد الكلمة في محاولتين</numerusform>
            <numerusform>فاز المدرب: وجد الكلمة في %n محاولات</numerusform>
            <numerusform>فاز المدرب: وجد الكلمة في %n محاولة</numerusform>
            <numerusform>فاز المدرب: وجد الكلمة في %n محاولة</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>تعادل: لم يجدها المدرب أيضًا</translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>فزت: لم يجد المدرب الكلمة</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>تعادل: احتاج كل منكما إلى %n محاولة</numerusform>
            <numerusform>تعادل: احتاج كل منكما إلى محاولة واحدة</numerusform>
            <numerusform>تعادل: احتاج كل منكما إلى محاولتين</numerusform>
            <numerusform>تعادل: احتاج كل منكما إلى %n محاولات</numerusform>
            <numerusform>تعادل: احتاج كل منكما إلى %n محاولة</numerusform>
            <numerusform>تعادل: احتاج كل منكما إلى %n محاولة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>فزت في %n محاولة مقابل %1 للمدرب</numerusform>
            <numerusform>فزت في محاولة واحدة مقابل %1 للمدرب</numerusform>
            <numerusform>فزت في محاولتين مقابل %1 للمدرب</numerusform>
            <numerusform>فزت في %n محاولات مقابل %1 للمدرب</numerusform>
            <numerusform>فزت في %n محاولة مقابل %1 للمدرب</numerusform>
            <numerusform>فزت في %n محاولة مقابل %1 للمدرب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>فاز المدرب في %n محاولة مقابل %1 لك</numerusform>
            <numerusform>فاز المدرب في محاولة واحدة مقابل %1 لك</numerusform>
            <numerusform>فاز المدرب في محاولتين مقابل %1 لك</numerusform>
            <numerusform>فاز المدرب في %n محاولات مقابل %1 لك</numerusform>
            <numerusform>فاز المدرب في %n محاولة مقابل %1 لك</numerusform>
            <numerusform>فاز المدرب في %n محاولة مقابل %1 لك</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>لا شيء للتقييم</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>أحسنت اللعب</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>محاولة حالفها الحظ</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>فخ %1</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>تجنّب الحروف الرمادية</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>جرّب موضعًا جديدًا</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>استخدم ما وجدته</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>أجّل الحروف المكررة</translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>الحروف الشائعة أولًا</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>ضيّق الاحتمالات أولًا</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>اسعَ إلى الفوز</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>اختر كلمة أرجح</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>اختبر حروفًا أنفع</translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>عرفت الكلمة؟ اكتبها</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>لم يؤثر أي من اختياراتك هذه المرة. لا يقيّم المدرب إلا المحاولات التي تلعبها دون مساعدة، ما دامت هناك أكثر من كلمة ممكنة.</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>لا تقييم لمحاولة تمت بمساعدة.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>هذا ما كان المدرب سيختاره أيضًا.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>محاولة معقولة، لكنها ليست من إجابات هذه اللعبة.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>اختيار جيد.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>لم تكن إجابة محتملة، لكنها كشفت الكثير.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation>وجدت الكلمة الوحيدة المتبقية.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>اخترت الكلمة الصحيحة من بين %Ln كلمة.</numerusform>
            <numerusform>اخترت الكلمة الصحيحة من بين كلمة واحدة.</numerusform>
            <numerusform>اخترت الكلمة الصحيحة من بين كلمتين.</numerusform>
            <numerusform>اخترت الكلمة الصحيحة من بين %Ln كلمات.</numerusform>
            <numerusform>اخترت الكلمة الصحيحة من بين %Ln كلمة.</numerusform>
            <numerusform>اخترت الكلمة الصحيحة من بين %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>ما زالت هناك %Ln كلمة.</numerusform>
            <numerusform>ما زالت هناك كلمة واحدة.</numerusform>
            <numerusform>ما زالت هناك كلمتان.</numerusform>
            <numerusform>ما زالت هناك %Ln كلمات.</numerusform>
            <numerusform>ما زالت هناك %Ln كلمة.</numerusform>
            <numerusform>ما زالت هناك %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>بقيت %Ln كلمة.</numerusform>
            <numerusform>بقيت كلمة واحدة.</numerusform>
            <numerusform>بقيت كلمتان.</numerusform>
            <numerusform>بقيت %Ln كلمات.</numerusform>
            <numerusform>بقيت %Ln كلمة.</numerusform>
            <numerusform>بقيت %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>نجحت مجازفتك بكلمة «%1»: أبقت %Ln كلمة، وكان يمكن أن يصل العدد إلى %L2.</numerusform>
            <numerusform>نجحت مجازفتك بكلمة «%1»: أبقت كلمة واحدة، وكان يمكن أن يصل العدد إلى %L2.</numerusform>
            <numerusform>نجحت مجازفتك بكلمة «%1»: أبقت كلمتين، وكان يمكن أن يصل العدد إلى %L2.</numerusform>
            <numerusform>نجحت مجازفتك بكلمة «%1»: أبقت %Ln كلمات، وكان يمكن أن يصل العدد إلى %L2.</numerusform>
            <numerusform>نجحت مجازفتك بكلمة «%1»: أبقت %Ln كلمة، وكان يمكن أن يصل العدد إلى %L2.</numerusform>
            <numerusform>نجحت مجازفتك بكلمة «%1»: أبقت %Ln كلمة، وكان يمكن أن يصل العدد إلى %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>لم يتجاوز احتمال صحة «%1» واحدًا من %L2، ومع ذلك أصبت.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>لم تختبر «%1» إلا واحدة من الكلمات المتشابهة التي تطابق %2.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>حصرتك «%1» في الكلمات المتشابهة التي تطابق %2.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>تضمّنت كلمة «%1» الحرف «%2» مع أنه ظهر رماديًا من قبل.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>أعادت كلمة «%1» الحرف «%2» إلى موضع سبق أن استبعدته.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>خلت كلمة «%1» من الحرف «%2» الذي سبق أن وجدته.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>نقلت كلمة «%1» الحرف «%2» من الموضع الذي كان فيه أخضر.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>تكرر الحرف «%2» في كلمة «%1»، فقلّ عدد الحروف التي اختبرتها.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>اختبرت كلمة «%1» الحرف «%2»، ولم يكن في أي من الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>اختبرت كلمة «%1» الحرف «%2»، ولم يكن في أي من الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>اختبرت كلمة «%1» الحرف «%2»، ولم يكن في أي من الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>اختبرت كلمة «%1» الحرف «%2»، ولم يكن في أي من الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>اختبرت كلمة «%1» الحرف «%2»، ولم يكن في أي من الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>اختبرت كلمة «%1» الحرف «%2»، ولم يكن في أي من الكلمات المتبقية، وعددها %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>اختبرت كلمة «%1» الحرف «%2»، ولم يكن إلا في %L3 من الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>اختبرت كلمة «%1» الحرف «%2»، ولم يكن إلا في %L3 من الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>اختبرت كلمة «%1» الحرف «%2»، ولم يكن إلا في %L3 من الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>اختبرت كلمة «%1» الحرف «%2»، ولم يكن إلا في %L3 من الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>اختبرت كلمة «%1» الحرف «%2»، ولم يكن إلا في %L3 من الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>اختبرت كلمة «%1» الحرف «%2»، ولم يكن إلا في %L3 من الكلمات المتبقية، وعددها %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>كانت «%1» احتمالًا بعيدًا مع بقاء %Ln كلمة.</numerusform>
            <numerusform>كانت «%1» احتمالًا بعيدًا مع بقاء كلمة واحدة.</numerusform>
            <numerusform>كانت «%1» احتمالًا بعيدًا مع بقاء كلمتين.</numerusform>
            <numerusform>كانت «%1» احتمالًا بعيدًا مع بقاء %Ln كلمات.</numerusform>
            <numerusform>كانت «%1» احتمالًا بعيدًا مع بقاء %Ln كلمة.</numerusform>
            <numerusform>كانت «%1» احتمالًا بعيدًا مع بقاء %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>لم تطابق «%1» الألوان، فلا يمكن أن تكون الإجابة.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>طابقت «%1» الألوان، لكنها لا تكون الإجابة أبدًا في هذه اللعبة.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>كانت «%1» ستختبر %2 دفعة واحدة.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>كانت «%1» الكلمة الوحيدة المتبقية.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>كانت «%1» من الكلمات التي يمكن أن تكون الإجابة، وعددها %Ln.</numerusform>
            <numerusform>كانت «%1» من الكلمات التي يمكن أن تكون الإجابة، وعددها %Ln.</numerusform>
            <numerusform>كانت «%1» من الكلمات التي يمكن أن تكون الإجابة، وعددها %Ln.</numerusform>
            <numerusform>كانت «%1» من الكلمات التي يمكن أن تكون الإجابة، وعددها %Ln.</numerusform>
            <numerusform>كانت «%1» من الكلمات التي يمكن أن تكون الإجابة، وعددها %Ln.</numerusform>
            <numerusform>كانت «%1» من الكلمات التي يمكن أن تكون الإجابة، وعددها %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>كانت مجازفة معقولة، لكن لو لعبت «%1» أولًا لاختبرت %2.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>لو لعبت «%1» أولًا لاختبرت %2.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>في المتوسط، توصلك «%1» إلى الإجابة أسرع.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>كانت «%1» ستختبر الحرف «%2» الوارد في %L3 منها.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>كانت «%1» ستختبر %2 دفعة واحدة وتكشف لك الإجابة.</translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>كانت «%1» ستحقق الفوز أو تكشف لك الإجابة.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>كانت «%1» ستكشف لك الإجابة حتمًا.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>كانت «%1» ستُبقي %Ln كلمة على الأكثر بدلًا من %L2.</numerusform>
            <numerusform>كانت «%1» ستُبقي كلمة واحدة على الأكثر بدلًا من %L2.</numerusform>
            <numerusform>كانت «%1» ستُبقي كلمتين على الأكثر بدلًا من %L2.</numerusform>
            <numerusform>كانت «%1» ستُبقي %Ln كلمات على الأكثر بدلًا من %L2.</numerusform>
            <numerusform>كانت «%1» ستُبقي %Ln كلمة على الأكثر بدلًا من %L2.</numerusform>
            <numerusform>كانت «%1» ستُبقي %Ln كلمة على الأكثر بدلًا من %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>نجح الأمر هذه المرة، لكن «%1» تفيدك عادةً أكثر، لأنها تختبر %2.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>تفيدك «%1» عادةً أكثر، لأنها تختبر %2.</translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>حالفك الحظ! لكن الأجدى غالبًا أن تختار الكلمة التي تستبعد أكبر عدد من الكلمات.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>حين يلزمك إبقاء الحروف الخضراء، اختبر الحروف التي قد تملأ الفراغ الأخير قبل أن تثبّت البقية.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>حين تتشابه الكلمات، خصّص محاولة لكلمة تختبر عددًا من الحروف الناقصة.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>انظر إلى لوحة المفاتيح قبل أن تضغط Enter: الحرف الرمادي لن يخبرك بجديد.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>إذا كان الحرف في غير موضعه، فجرّبه في موضع جديد في كل محاولة.</translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>قبل أن تسعى إلى الفوز، تأكد من أن كلمتك تضم كل حرف وجدته.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>إما أن تُبقي الحروف التي وجدتها، وإما أن تخصّص المحاولة كلها لحروف جديدة.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>ما دامت الكلمات المطابقة كثيرة، فالأنفع ألا تكرر أي حرف.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>ما دامت الكلمات المطابقة كثيرة، فاختبر الحروف المشتركة بين كثير منها وأجّل النادرة.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>قد تفيدك كلمة ليست هي الإجابة إذا استبعدت احتمالات أكثر.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>في محاولتك الأخيرة، اختر دائمًا كلمة تطابق كل الألوان.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>حين لا تبقى إلا كلمة أو كلمتان، دع اختبار الحروف وجرّب كلمة مما بقي.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>حين تبقى كلمات قليلة، ابحث أولًا عن كلمة تطابق الألوان وتختبر البقية.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>حين تسعى إلى الفوز، اختر كلمة شائعة في صيغتها الأساسية.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>ابدأ بكلمة تجمع حروفًا ساكنة وحروف علة شائعة.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>فكّر في بضع كلمات ما زالت تطابق الألوان، وجرّب الحروف التي تفرّق بينها.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>كانت «%1» من الكلمات المطابقة، وعددها %Ln، وهي اختيار جيد. اختر دائمًا كلمة قد تكون الإجابة وتختبر غيرها في آن واحد.</numerusform>
            <numerusform>كانت «%1» من الكلمات المطابقة، وعددها %Ln، وهي اختيار جيد. اختر دائمًا كلمة قد تكون الإجابة وتختبر غيرها في آن واحد.</numerusform>
            <numerusform>كانت «%1» من الكلمات المطابقة، وعددها %Ln، وهي اختيار جيد. اختر دائمًا كلمة قد تكون الإجابة وتختبر غيرها في آن واحد.</numerusform>
            <numerusform>كانت «%1» من الكلمات المطابقة، وعددها %Ln، وهي اختيار جيد. اختر دائمًا كلمة قد تكون الإجابة وتختبر غيرها في آن واحد.</numerusform>
            <numerusform>كانت «%1» من الكلمات المطابقة، وعددها %Ln، وهي اختيار جيد. اختر دائمًا كلمة قد تكون الإجابة وتختبر غيرها في آن واحد.</numerusform>
            <numerusform>كانت «%1» من الكلمات المطابقة، وعددها %Ln، وهي اختيار جيد. اختر دائمًا كلمة قد تكون الإجابة وتختبر غيرها في آن واحد.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>أتاحت «%1» اختبار %2، فنزل عدد الكلمات من %L3 إلى %L4.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>لا مأخذ للمدرب عليها.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>في المتوسط، لا يتفوق اختيار المدرب إلا قليلًا.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>ما حدث بعدها سوء حظ لا سوء لعب.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>واصل اختيار كلمات تطابق الألوان وتضيف حروفًا شائعة.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>واصل هكذا: فأقصر طريق إلى الإجابة كثيرًا ما يمر بكلمة غيرها.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>‏%Ln كلمة غيرها</numerusform>
            <numerusform>كلمة واحدة غيرها</numerusform>
            <numerusform>كلمتان غيرها</numerusform>
            <numerusform>‏%Ln كلمات غيرها</numerusform>
            <numerusform>‏%Ln كلمة غيرها</numerusform>
            <numerusform>‏%Ln كلمة غيرها</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>حين لعبت «%1»، كان عدد الكلمات المتشابهة المطابقة %Ln: %2.</numerusform>
            <numerusform>حين لعبت «%1»، كان عدد الكلمات المتشابهة المطابقة %Ln: %2.</numerusform>
            <numerusform>حين لعبت «%1»، كان عدد الكلمات المتشابهة المطابقة %Ln: %2.</numerusform>
            <numerusform>حين لعبت «%1»، كان عدد الكلمات المتشابهة المطابقة %Ln: %2.</numerusform>
            <numerusform>حين لعبت «%1»، كان عدد الكلمات المتشابهة المطابقة %Ln: %2.</numerusform>
            <numerusform>حين لعبت «%1»، كان عدد الكلمات المتشابهة المطابقة %Ln: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>ليست كلها إجابات في هذه اللعبة، لكن ما كان لك أن تعرف ذلك.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>تُبقي «%1» هنا عادةً %Ln كلمة، أما «%2» فتُبقي نحو %L3.</numerusform>
            <numerusform>تُبقي «%1» هنا عادةً كلمة واحدة، أما «%2» فتُبقي نحو %L3.</numerusform>
            <numerusform>تُبقي «%1» هنا عادةً كلمتين، أما «%2» فتُبقي نحو %L3.</numerusform>
            <numerusform>تُبقي «%1» هنا عادةً %Ln كلمات، أما «%2» فتُبقي نحو %L3.</numerusform>
            <numerusform>تُبقي «%1» هنا عادةً %Ln كلمة، أما «%2» فتُبقي نحو %L3.</numerusform>
            <numerusform>تُبقي «%1» هنا عادةً %Ln كلمة، أما «%2» فتُبقي نحو %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>ما كانت «%1» لتفرّق بين الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>ما كانت «%1» لتفرّق بين الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>ما كانت «%1» لتفرّق بين الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>ما كانت «%1» لتفرّق بين الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>ما كانت «%1» لتفرّق بين الكلمات المتبقية، وعددها %Ln.</numerusform>
            <numerusform>ما كانت «%1» لتفرّق بين الكلمات المتبقية، وعددها %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>كان يمكن أن تتركك «%1» حائرًا بين %Ln كلمة.</numerusform>
            <numerusform>كان يمكن أن تتركك «%1» حائرًا بين كلمة واحدة.</numerusform>
            <numerusform>كان يمكن أن تتركك «%1» حائرًا بين كلمتين.</numerusform>
            <numerusform>كان يمكن أن تتركك «%1» حائرًا بين %Ln كلمات.</numerusform>
            <numerusform>كان يمكن أن تتركك «%1» حائرًا بين %Ln كلمة.</numerusform>
            <numerusform>كان يمكن أن تتركك «%1» حائرًا بين %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>لم تكن «%1» أفضل اختبار للكلمات المتبقية.</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>حلّت كلمة «%1» اللوحة %2، وكانت من كلماتها المطابقة، وعددها %Ln. أفضل المحاولات كلمة قد تحل لوحة وتختبر البقية.</numerusform>
            <numerusform>حلّت كلمة «%1» اللوحة %2، وكانت من كلماتها المطابقة، وعددها %Ln. أفضل المحاولات كلمة قد تحل لوحة وتختبر البقية.</numerusform>
            <numerusform>حلّت كلمة «%1» اللوحة %2، وكانت من كلماتها المطابقة، وعددها %Ln. أفضل المحاولات كلمة قد تحل لوحة وتختبر البقية.</numerusform>
            <numerusform>حلّت كلمة «%1» اللوحة %2، وكانت من كلماتها المطابقة، وعددها %Ln. أفضل المحاولات كلمة قد تحل لوحة وتختبر البقية.</numerusform>
            <numerusform>حلّت كلمة «%1» اللوحة %2، وكانت من كلماتها المطابقة، وعددها %Ln. أفضل المحاولات كلمة قد تحل لوحة وتختبر البقية.</numerusform>
            <numerusform>حلّت كلمة «%1» اللوحة %2، وكانت من كلماتها المطابقة، وعددها %Ln. أفضل المحاولات كلمة قد تحل لوحة وتختبر البقية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>قلّصت كلمة «%1» احتمالات اللوحة %2 من %Ln كلمة إلى %L3.</numerusform>
            <numerusform>قلّصت كلمة «%1» احتمالات اللوحة %2 من كلمة واحدة إلى %L3.</numerusform>
            <numerusform>قلّصت كلمة «%1» احتمالات اللوحة %2 من كلمتين إلى %L3.</numerusform>
            <numerusform>قلّصت كلمة «%1» احتمالات اللوحة %2 من %Ln كلمات إلى %L3.</numerusform>
            <numerusform>قلّصت كلمة «%1» احتمالات اللوحة %2 من %Ln كلمة إلى %L3.</numerusform>
            <numerusform>قلّصت كلمة «%1» احتمالات اللوحة %2 من %Ln كلمة إلى %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>في مجموع اللوحات، استبعدتْ %L1 من %Ln كلمة.</numerusform>
            <numerusform>في مجموع اللوحات، استبعدتْ %L1 من كلمة واحدة.</numerusform>
            <numerusform>في مجموع اللوحات، استبعدتْ %L1 من كلمتين.</numerusform>
            <numerusform>في مجموع اللوحات، استبعدتْ %L1 من %Ln كلمات.</numerusform>
            <numerusform>في مجموع اللوحات، استبعدتْ %L1 من %Ln كلمة.</numerusform>
            <numerusform>في مجموع اللوحات، استبعدتْ %L1 من %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>واصل البحث عن محاولات تفيد في عدة لوحات معًا.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>حُلّت اللوحة %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>بقيت %Ln كلمة في مجموع اللوحات.</numerusform>
            <numerusform>بقيت كلمة واحدة في مجموع اللوحات.</numerusform>
            <numerusform>بقيت كلمتان في مجموع اللوحات.</numerusform>
            <numerusform>بقيت %Ln كلمات في مجموع اللوحات.</numerusform>
            <numerusform>بقيت %Ln كلمة في مجموع اللوحات.</numerusform>
            <numerusform>بقيت %Ln كلمة في مجموع اللوحات.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>كانت «%1» من الكلمات المطابقة في اللوحة %2، وعددها %Ln، وصادف أنها الصحيحة.</numerusform>
            <numerusform>كانت «%1» من الكلمات المطابقة في اللوحة %2، وعددها %Ln، وصادف أنها الصحيحة.</numerusform>
            <numerusform>كانت «%1» من الكلمات المطابقة في اللوحة %2، وعددها %Ln، وصادف أنها الصحيحة.</numerusform>
            <numerusform>كانت «%1» من الكلمات المطابقة في اللوحة %2، وعددها %Ln، وصادف أنها الصحيحة.</numerusform>
            <numerusform>كانت «%1» من الكلمات المطابقة في اللوحة %2، وعددها %Ln، وصادف أنها الصحيحة.</numerusform>
            <numerusform>كانت «%1» من الكلمات المطابقة في اللوحة %2، وعددها %Ln، وصادف أنها الصحيحة.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>حين لعبت «%1»، لم يكن قد بقي في اللوحة %2 إلا إجابة واحدة: «%3».</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>تضمّنت كلمة «%1» الحرف «%2» مع أنه ظهر رماديًا في كل لوحة لم تُحل.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>كانت «%1» مجازفة في اللوحة %2 التي بقيت فيها %Ln كلمة.</numerusform>
            <numerusform>كانت «%1» مجازفة في اللوحة %2 التي بقيت فيها كلمة واحدة.</numerusform>
            <numerusform>كانت «%1» مجازفة في اللوحة %2 التي بقيت فيها كلمتان.</numerusform>
            <numerusform>كانت «%1» مجازفة في اللوحة %2 التي بقيت فيها %Ln كلمات.</numerusform>
            <numerusform>كانت «%1» مجازفة في اللوحة %2 التي بقيت فيها %Ln كلمة.</numerusform>
            <numerusform>كانت «%1» مجازفة في اللوحة %2 التي بقيت فيها %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>ما كانت «%1» لتحل أي لوحة.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>تُبقي «%1» عادةً %Ln كلمة في مجموع اللوحات، أما «%2» فتُبقي نحو %L3.</numerusform>
            <numerusform>تُبقي «%1» عادةً كلمة واحدة في مجموع اللوحات، أما «%2» فتُبقي نحو %L3.</numerusform>
            <numerusform>تُبقي «%1» عادةً كلمتين في مجموع اللوحات، أما «%2» فتُبقي نحو %L3.</numerusform>
            <numerusform>تُبقي «%1» عادةً %Ln كلمات في مجموع اللوحات، أما «%2» فتُبقي نحو %L3.</numerusform>
            <numerusform>تُبقي «%1» عادةً %Ln كلمة في مجموع اللوحات، أما «%2» فتُبقي نحو %L3.</numerusform>
            <numerusform>تُبقي «%1» عادةً %Ln كلمة في مجموع اللوحات، أما «%2» فتُبقي نحو %L3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>كانت «%1» ستحل اللوحة %2 حتمًا.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>كانت «%1» من الكلمات المتبقية في اللوحة %2، وعددها %Ln فقط.</numerusform>
            <numerusform>كانت «%1» من الكلمات المتبقية في اللوحة %2، وعددها %Ln فقط.</numerusform>
            <numerusform>كانت «%1» من الكلمات المتبقية في اللوحة %2، وعددها %Ln فقط.</numerusform>
            <numerusform>كانت «%1» من الكلمات المتبقية في اللوحة %2، وعددها %Ln فقط.</numerusform>
            <numerusform>كانت «%1» من الكلمات المتبقية في اللوحة %2، وعددها %Ln فقط.</numerusform>
            <numerusform>كانت «%1» من الكلمات المتبقية في اللوحة %2، وعددها %Ln فقط.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>في المتوسط، تُنهي «%1» اللعبة أسرع.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>اكتب الكلمة حالما تعرفها، فلا بد من كتابتها على أي حال، وستكشف لك ألوانًا في اللوحات الأخرى.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>قبل أن تجازف في لوحة واحدة، ابحث عن كلمة تفيدك فيها كلها.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>حين تبقى في لوحة كلمات قليلة، جرّب إحداها: فحتى الخاطئة تختبر اللوحات الأخرى.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>انظر إلى كل اللوحات قبل محاولتك، واختر حروفًا تفيد في عدد منها.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Hard Mode</source>
        <translation>الوضع الصعب</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>خبير</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>يتعذّر حفظ الملف: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>حفظ الجدول</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>ملفات CSV</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>تم الحفظ.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>حفظ الواجب</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>الواجبات</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>الاسم «%1» مستخدم. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>تم الحفظ. أرسل «%1» إلى تلاميذك.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>تم النسخ. الصقه في رسالة أو جدول بيانات.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>حفظ بتنسيق CSV…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>ال&amp;كلمة:</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>من 2 إلى 15 حرفًا</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>إ&amp;ظهار الكلمة</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>&amp;تلميح:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>اختياري</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>ال&amp;محاولات:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>اللاعب &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>الاسم (اختياري)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>اللاعب &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>السماح بالكلمات الح&amp;قيقية فقط</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>لوحة مفاتيح على ال&amp;شاشة</translation>
    </message>
</context>
<context>
    <name>SeriesText</name>
    <message>
        <source>%1: %2, %3: %4</source>
        <extracomment>Each player&apos;s name and points.</extracomment>
        <translation>‏%1: %2، %3: %4</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>الدور الآن على %1.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>الدور الآن على %1 لاختيار كلمة، وعلى %2 تخمينها.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>المباراة حتى الآن</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>الفوز من نصيب %1</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>الفوز من نصيب %1 بمحاولات أقل</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>الكلمات المحلولة: %L1 من %Ln</numerusform>
            <numerusform>الكلمات المحلولة: %L1 من %Ln</numerusform>
            <numerusform>الكلمات المحلولة: %L1 من %Ln</numerusform>
            <numerusform>الكلمات المحلولة: %L1 من %Ln</numerusform>
            <numerusform>الكلمات المحلولة: %L1 من %Ln</numerusform>
            <numerusform>الكلمات المحلولة: %L1 من %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>جديدة: %L1. قيد التعلم: %L2. متقنة: %L3.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>لم تُحل</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>غير مكتملة</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>‏%n محاولة</numerusform>
            <numerusform>محاولة واحدة</numerusform>
            <numerusform>محاولتان</numerusform>
            <numerusform>‏%n محاولات</numerusform>
            <numerusform>‏%n محاولة</numerusform>
            <numerusform>‏%n محاولة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>‏%1،
بمساعدة</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>الكلمة</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>المعنى</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>حُلّت</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>المحاولات</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>التلميحات</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>no</source>
        <translation>لا</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>الل&amp;عبة</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>ال&amp;محاولات:</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>الل&amp;وحات:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>&amp;طول الكلمة:</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>الو&amp;ضع:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;رمز الكلمات:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>اختياري، 4 أرقام</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>إذا أدخل أصدقاؤك الرمز نفسه ظهرت لهم الكلمات نفسها.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>السماح بالكلمات الح&amp;قيقية فقط</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>السما&amp;ح بكلمات القاموس مع هذه القائمة</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>الم&amp;ساعدة</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>إظهار ال&amp;معنى من البداية</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>كشف ال&amp;حرف الأول</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>الكلمات الأكثر أل&amp;فة فقط</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>هذه الخيارات للتمرين على لوحة واحدة، ولها إحصاءات خاصة بها.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>كلمات ال&amp;درس الواحد:</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>ال&amp;شكل</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>ال&amp;مظهر:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>&amp;تباين عالٍ</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>&amp;رموز على المربعات</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>مؤثرات &amp;حركية</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>م&amp;فتاح الألوان</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>إ&amp;ظهار الحروف المعروفة في الصف التالي</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>الل&amp;غة</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>ال&amp;كلمات:</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>ال&amp;واجهة:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>لوحة الم&amp;فاتيح:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>اللوحة %1: حُلّت في %n محاولة.</numerusform>
            <numerusform>اللوحة %1: حُلّت في محاولة واحدة.</numerusform>
            <numerusform>اللوحة %1: حُلّت في محاولتين.</numerusform>
            <numerusform>اللوحة %1: حُلّت في %n محاولات.</numerusform>
            <numerusform>اللوحة %1: حُلّت في %n محاولة.</numerusform>
            <numerusform>اللوحة %1: حُلّت في %n محاولة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>اللوحة %1: لم تُحل.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>الصف %1: %2.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>انسخ هذه الرسالة، وافتح لعبة %1 على الحاسوب، واختر تحرير &gt; لصق.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>هل تستطيع تخمين كلماتي؟</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>هل تستطيع تخمين كلمتي؟</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>الألعا&amp;ب:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>نسبة ال&amp;فوز:</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>السلسلة ال&amp;حالية:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>أ&amp;طول سلسلة:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>مرات الفوز حسب عدد المحاولات (اختياري)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>حف&amp;ظ</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>إ&amp;زالة</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>الملف غير موجود. ربما نُقل أو تغيّر اسمه.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>تتعذّر قراءة الملف. تحقق من أن لديك إذنًا بفتحه، وأغلقه في البرامج الأخرى.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>هذا مجلد. اختر ملفًا من داخله.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>هذه قناة بيانات أو جهاز. احفظ الكلمات في ملف أولًا.</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>القائمة أكبر مما تتسع له اللعبة أو الذاكرة المتاحة. الحد الأقصى للملف 256 ميبيبايت، وللمصنّف نحو 100,000 صف. قسّمها.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>القائمة فارغة. اكتب كلمة واحدة في كل سطر.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>لا توجد كلمات صالحة للعب. تتكون الكلمة من 2 إلى 15 حرفًا ولا شيء غير الحروف. اكتب كلمة في كل سطر.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>الكلمات متلاصقة بلا فاصل بينها. ضع كل كلمة في سطر مستقل.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>أحد الأسطر طويل جدًا: فيه أكثر من 65,536 بايت بلا فاصل. ضع كل كلمة في سطر مستقل.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>ملف JSON تالف أو مبتور أو متداخل بأكثر من 64 مستوى. احفظه مصفوفةَ كلمات، مثل [&quot;مدرسة&quot;, &quot;حديقة&quot;].</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>هذا المصنّف تالف أو محمي بكلمة مرور أو بتنسيق آخر. احفظه بتنسيق ‎.xlsx‏ أو ‎.ods‏ أو CSV، أو الصق خلاياه في اللعبة.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>هذه صورة. اكتب الكلمات في ملف نصي، كلمة في كل سطر.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>هذا ليس ملفًا نصيًا. إن كان مضغوطًا ففكّ ضغطه، وإلا فاحفظ الكلمات نصًا عاديًا أو بتنسيق CSV.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>أُلغيت القراءة.</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>ترميز النص غير معروف. اختر ترميزًا، أو احفظ الملف بترميز UTF-8.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>هذه الورقة ليست في المصنّف. اختر غيرها.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>مكررة</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>فيها غير الحروف</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>قصيرة جدًا</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>طويلة جدًا</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>عنوان أو رأس جدول</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>ليست كلمة مستقلة</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>الفقرات</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>الجداول</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>هذا المستند تالف أو محمي بكلمة مرور أو بتنسيق آخر. احفظه بتنسيق ‎.docx‏ أو ‎.odt‏ أو نصًا عاديًا، أو الصق كلماته في اللعبة.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>صف مخفي</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>استبعدته أنت</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>حول اللعبة</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>الاسم Wordle علامة تجارية لشركة The New York Times، ولا صلة لهذه اللعبة بها.</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>الترجمات وكثير من المعاني من إعداد الذكاء الاصطناعي، وكذلك اختيار الإجابات.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>بُنيت باستخدام Qt %1، بموجب الإصدار 3 من رخصة GNU LGPL.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>تجد الشفرة المصدرية حيث حصلت على هذه اللعبة.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>الشفرة المصدرية متاحة على %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>الرخص</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>نص الرخصة</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>الأرشيف</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>الشهر السابق</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>الشهر التالي</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>لم يُفتح بعد</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>تُحتسب الألغاز السابقة في إحصاءاتك، لا في سلسلتك.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>بدأت لغز الأمس في وقته، فما زال يمكن احتسابه.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>لم يُلعب</translation>
    </message>
    <message>
        <source>started</source>
        <translation>جارٍ</translation>
    </message>
    <message>
        <source>won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>خسارة</translation>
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
        <translation>إنشاء واجب منزلي</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>المدخلات المتروكة: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>لا يتسع الواجب إلا لأول %Ln كلمة.</numerusform>
            <numerusform>لا يتسع الواجب إلا لكلمة واحدة.</numerusform>
            <numerusform>لا يتسع الواجب إلا لأول كلمتين.</numerusform>
            <numerusform>لا يتسع الواجب إلا لأول %Ln كلمات.</numerusform>
            <numerusform>لا يتسع الواجب إلا لأول %Ln كلمة.</numerusform>
            <numerusform>لا يتسع الواجب إلا لأول %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>‏%Ln كلمة لم يُذكر معناها.</numerusform>
            <numerusform>كلمة واحدة لم يُذكر معناها.</numerusform>
            <numerusform>كلمتان لم يُذكر معناهما.</numerusform>
            <numerusform>‏%Ln كلمات لم يُذكر معناها.</numerusform>
            <numerusform>‏%Ln كلمة لم يُذكر معناها.</numerusform>
            <numerusform>‏%Ln كلمة لم يُذكر معناها.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>يحتاج الواجب إلى عنوان وكلمة واحدة على الأقل.</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>تمرير اللوحات</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>فراغ</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>اللوحة %1، الصف %2، الحرف %3: %4</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>الصف %1، الحرف %2: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>نتائج الفصل</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>‏%Ln تلميذ</numerusform>
            <numerusform>تلميذ واحد</numerusform>
            <numerusform>تلميذان</numerusform>
            <numerusform>‏%Ln تلاميذ</numerusform>
            <numerusform>‏%Ln تلميذًا</numerusform>
            <numerusform>‏%Ln تلميذ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>انظر الملاحظات (%Ln) أسفل الجدول.</numerusform>
            <numerusform>انظر الملاحظة أسفل الجدول.</numerusform>
            <numerusform>انظر الملاحظتين أسفل الجدول.</numerusform>
            <numerusform>انظر الملاحظات (%Ln) أسفل الجدول.</numerusform>
            <numerusform>انظر الملاحظات (%Ln) أسفل الجدول.</numerusform>
            <numerusform>انظر الملاحظات (%Ln) أسفل الجدول.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>الكلمات حسب التلاميذ</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>إنشاء واجب من أصعب الكلمات…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>نتائج %1</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>أصعب كلمات %1</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;نسخ النتيجة</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>نسخ النتيجة مع &amp;عدد الكلمات المتبقية</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>نسخ النتيجة &amp;كتابةً</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>نسخ هذا اللغز ل&amp;صديق</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>إرسال لغز إلى &amp;صديق…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;لصق</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>تم النسخ. الصقه في رسالة.</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>النص أطول من أن يُلصق. احفظه في ملف ثم افتحه.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>لا يوجد نص يمكن لصقه.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>ليس في هذه النتيجة رمز لغز، فلا شيء تلعبه.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>ابدأ لعبة جديدة أولًا.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>هذه الكلمة أطول مما تتسع له اللوحة.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>قائمة ملصقة</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>يتعذّر حفظ القائمة. قد يكون القرص ممتلئًا أو مجلد اللعبة غير متاح.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>هل تريد اللعب بالكلمات الملصقة؟</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>ابدأ اللعب</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;تلميح</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>إظهار ال&amp;معنى</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>ال&amp;بحث عن كلمة</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>تح&amp;ليل</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>مساعد ال&amp;حل</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>جارٍ التحليل…</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>يبدو أن هذا لغز اليوم. ستُظهر نتيجته أنك حصلت على مساعدة.</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>ستُظهر نتيجتك أنك حصلت على مساعدة.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>هل تستسلم؟ لن تستطيع لعب هذا اللغز مرة أخرى.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>إظهار التلميح</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>إظهار الإجابة</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>اقتراح كلمة</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>إظهار الكلمات</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>‏%1%</translation>
    </message>
</context>
<context>
    <name>wordle::FittedLabel</name>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>لعبة &amp;جديدة</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>لغز ال&amp;يوم</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;تمرين</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>الأر&amp;شيف</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>لاعبا&amp;ن…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>لعب القائمة &amp;كاملة</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>ا&amp;ستسلام</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>إن&amp;هاء المباراة</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>المل&amp;خص</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>ال&amp;بدء من جديد</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;تقليدي (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>&amp;سهل (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;صعب (4)</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>‏%n لوحة</numerusform>
            <numerusform>لوحة واحدة</numerusform>
            <numerusform>لوحتان</numerusform>
            <numerusform>‏%n لوحات</numerusform>
            <numerusform>‏%n لوحة</numerusform>
            <numerusform>‏%n لوحة</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>الو&amp;ضع الصعب</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>استُؤنفت اللعبة.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>لعبتك غير المكتملة محفوظة في السجل.</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>العودة إليها</translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>الكلمات المتساوية الطول في القائمة لا تكفي للعب على %n لوحة.</numerusform>
            <numerusform>الكلمات المتساوية الطول في القائمة لا تكفي للعب على لوحة واحدة.</numerusform>
            <numerusform>الكلمات المتساوية الطول في القائمة لا تكفي للعب على لوحتين.</numerusform>
            <numerusform>الكلمات المتساوية الطول في القائمة لا تكفي للعب على %n لوحات.</numerusform>
            <numerusform>الكلمات المتساوية الطول في القائمة لا تكفي للعب على %n لوحة.</numerusform>
            <numerusform>الكلمات المتساوية الطول في القائمة لا تكفي للعب على %n لوحة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>الكلمة التالية</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>الوضع الصعب: يجب أن تستخدم كل حرف تجده في محاولاتك التالية.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>يسري هذا بدءًا من اللعبة التالية.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>فُز بلغز الأمس لتحافظ على سلسلتك.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>فوز، %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>غير مكتملة، %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>‏%1، بمساعدة</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>تتعذّر قراءة إجاباتك الآن. حاول مجددًا حين يصبح سجلك متاحًا.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>تسليم</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>اختيار مجلد</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>الحفظ في: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>اكتب اسمك ليعرف معلمك صاحب هذا الواجب.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>حُفظ باسم «%1» في %2. أرسل الآن هذا الملف إلى معلمك.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>أنجزت %1 من %n كلمة. سيرى معلمك نتيجتك الأولى في كل كلمة، دون الإعادات.</numerusform>
            <numerusform>أنجزت %1 من كلمة واحدة. سيرى معلمك نتيجتك الأولى فقط، دون الإعادات.</numerusform>
            <numerusform>أنجزت %1 من كلمتين. سيرى معلمك نتيجتك الأولى في كل كلمة، دون الإعادات.</numerusform>
            <numerusform>أنجزت %1 من %n كلمات. سيرى معلمك نتيجتك الأولى في كل كلمة، دون الإعادات.</numerusform>
            <numerusform>أنجزت %1 من %n كلمة. سيرى معلمك نتيجتك الأولى في كل كلمة، دون الإعادات.</numerusform>
            <numerusform>أنجزت %1 من %n كلمة. سيرى معلمك نتيجتك الأولى في كل كلمة، دون الإعادات.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>اختر ما تلعبه</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>Stat&amp;istics</source>
        <translation>الإ&amp;حصاءات</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>السج&amp;ل</translation>
    </message>
    <message>
        <source>&amp;Export History…</source>
        <translation>ت&amp;صدير السجل…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>است&amp;يراد السجل…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>&amp;مسح السجل…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>مسح السجل</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>هل تريد حذف كل الألعاب والإحصاءات والقوائم الملصقة؟ لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>حذف الكل</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>بدء سجل &amp;جديد…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>إن كان سجلك على قرص غير متصل فأعد توصيله، وستُحفظ ألعابك عليه.

وإن كنت حذفته عمدًا فيمكنك بدء سجل جديد.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>بدء سجل جديد</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>خ&amp;روج</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>جارٍ نسخ سجلك…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>في انتظار إتاحة سجلك للقراءة…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>لُعبت هذه اللعبة بمحاولات أخرى أيضًا، لذا حُفظت النسختان.</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>استيراد السجل</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>ملفات السجل</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>تصدير السجل</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>ما زال نسخ سجلك جاريًا. حاول مجددًا حين ينتهي.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>مُسح السجل.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>مُسحت ألعابك، لكن تعذّر حذف هذه الملفات: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>إن خرجت الآن فستفقد آخر ما لعبته في %Ln لعبة. يمكنك تصدير ذلك إلى ملف واستيراده لاحقًا.</numerusform>
            <numerusform>إن خرجت الآن فستفقد آخر ما لعبته في لعبة واحدة. يمكنك تصدير ذلك إلى ملف واستيراده لاحقًا.</numerusform>
            <numerusform>إن خرجت الآن فستفقد آخر ما لعبته في لعبتين. يمكنك تصدير ذلك إلى ملف واستيراده لاحقًا.</numerusform>
            <numerusform>إن خرجت الآن فستفقد آخر ما لعبته في %Ln ألعاب. يمكنك تصدير ذلك إلى ملف واستيراده لاحقًا.</numerusform>
            <numerusform>إن خرجت الآن فستفقد آخر ما لعبته في %Ln لعبة. يمكنك تصدير ذلك إلى ملف واستيراده لاحقًا.</numerusform>
            <numerusform>إن خرجت الآن فستفقد آخر ما لعبته في %Ln لعبة. يمكنك تصدير ذلك إلى ملف واستيراده لاحقًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>ألعاب غير محفوظة</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>ال&amp;خروج على أي حال</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>ال&amp;تصدير ثم الخروج…</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>عاد سجلك إلى العمل.</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>ابحث عن كلمة</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>نوع اللعبة</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>كل الألعاب</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>كل النتائج</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>غير مكتملة</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>ستظهر ألعابك هنا.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>‏%Ln لعبة</numerusform>
            <numerusform>لعبة واحدة</numerusform>
            <numerusform>لعبتان</numerusform>
            <numerusform>‏%Ln ألعاب</numerusform>
            <numerusform>‏%Ln لعبة</numerusform>
            <numerusform>‏%Ln لعبة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>‏%L1 من %Ln لعبة</numerusform>
            <numerusform>‏%L1 من لعبة واحدة</numerusform>
            <numerusform>‏%L1 من لعبتين</numerusform>
            <numerusform>‏%L1 من %Ln ألعاب</numerusform>
            <numerusform>‏%L1 من %Ln لعبة</numerusform>
            <numerusform>‏%L1 من %Ln لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>الملخص</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>خمّن الكلمة في ست محاولات</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>اكتب كلمة واضغط Enter. تتغير ألوان المربعات لتبيّن مدى اقترابك من الإجابة.</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>الحرف «%1» موجود في الكلمة، وفي موضعه الصحيح.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>الحرف «%1» موجود في الكلمة، لكنه في غير موضعه.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>الحرف «%1» غير موجود في الكلمة.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>كانت الكلمة: %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>معلومات مفيدة</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>قد يتكرر الحرف في الكلمة. وإذا كتبته مرتين وهو فيها مرة واحدة، ظهر الزائد باللون الرمادي.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>اضغط مفتاح المسافة لترك مربع فارغ تملؤه لاحقًا، واضغط Esc لمسح الصف.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>انقر المصباح للحصول على تلميح، وانقر العنوان لاختيار لعبة أو لغة أخرى أو قائمة من كلماتك.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>يتجدد لغز اليوم عند منتصف الليل، وتختلف كلمته عن كلمة نيويورك تايمز.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>‏%n لوحة</numerusform>
            <numerusform>لوحة واحدة</numerusform>
            <numerusform>لوحتان</numerusform>
            <numerusform>‏%n لوحات</numerusform>
            <numerusform>‏%n لوحة</numerusform>
            <numerusform>‏%n لوحة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>‏%n محاولة</numerusform>
            <numerusform>محاولة واحدة</numerusform>
            <numerusform>محاولتان</numerusform>
            <numerusform>‏%n محاولات</numerusform>
            <numerusform>‏%n محاولة</numerusform>
            <numerusform>‏%n محاولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>تُكتب كل محاولة في جميع اللوحات. انقر لوحة أو اضغط F6 لترى ألوانها على المفاتيح.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>مفتاح الألوان</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>&amp;فتح قائمة كلمات…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>تفاصيل ال&amp;قائمة…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>جارٍ قراءة قائمة الكلمات…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>فتح قائمة كلمات</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>لن تُقبل كلمات هذا الملف في التخمين.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>تغيّرت القائمة.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>حُمّلت %Ln كلمة.</numerusform>
            <numerusform>حُمّلت كلمة واحدة.</numerusform>
            <numerusform>حُمّلت كلمتان.</numerusform>
            <numerusform>حُمّلت %Ln كلمات.</numerusform>
            <numerusform>حُمّلت %Ln كلمة.</numerusform>
            <numerusform>حُمّلت %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>المدخلات المتروكة: %Ln.</numerusform>
            <numerusform>المدخلات المتروكة: %Ln.</numerusform>
            <numerusform>المدخلات المتروكة: %Ln.</numerusform>
            <numerusform>المدخلات المتروكة: %Ln.</numerusform>
            <numerusform>المدخلات المتروكة: %Ln.</numerusform>
            <numerusform>المدخلات المتروكة: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>قُرئت بترميز %1.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>اللغة «%1» غير معروفة للعبة، لذا يُفرَّق بين الحروف بعلاماتها.</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>اللغة: %1.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>لعب القائمة كاملة</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>أسماء الأعلام والاختصارات: %Ln.</numerusform>
            <numerusform>أسماء الأعلام والاختصارات: %Ln.</numerusform>
            <numerusform>أسماء الأعلام والاختصارات: %Ln.</numerusform>
            <numerusform>أسماء الأعلام والاختصارات: %Ln.</numerusform>
            <numerusform>أسماء الأعلام والاختصارات: %Ln.</numerusform>
            <numerusform>أسماء الأعلام والاختصارات: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>استبعاد الأسماء</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>التفاصيل…</translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>تلعب الآن بالكلمات المدمجة بدلًا منها.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>ما زلت تلعب بكلماتها القديمة.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>تُقبل أي كلمة إلى أن تتاح القائمة مجددًا.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>القائمة «%1» مفقودة أو تغيّرت كلماتها، فلا يمكنك متابعتها.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>يمكنك تضمين العبارات من تفاصيل القائمة.</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>قوائم الكلمات</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation>بلا فاصل (كلمة في كل سطر)</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>فاصلة</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>فاصلة منقوطة</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>علامة جدولة</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>خط عمودي</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>شرطة أو نقطتان أو =</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>ترقيم: 1. واحد 2. اثنان</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>تطبيق</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>قاموس إضافي</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>جارٍ قراءة قائمة الكلمات…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>‏%Ln كلمة.</numerusform>
            <numerusform>كلمة واحدة.</numerusform>
            <numerusform>كلمتان.</numerusform>
            <numerusform>‏%Ln كلمات.</numerusform>
            <numerusform>‏%Ln كلمة.</numerusform>
            <numerusform>‏%Ln كلمة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>ويُسمح في المحاولات أيضًا باستخدام %Ln كلمة.</numerusform>
            <numerusform>ويُسمح في المحاولات أيضًا باستخدام كلمة واحدة.</numerusform>
            <numerusform>ويُسمح في المحاولات أيضًا باستخدام كلمتين.</numerusform>
            <numerusform>ويُسمح في المحاولات أيضًا باستخدام %Ln كلمات.</numerusform>
            <numerusform>ويُسمح في المحاولات أيضًا باستخدام %Ln كلمة.</numerusform>
            <numerusform>ويُسمح في المحاولات أيضًا باستخدام %Ln كلمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>كل الخلايا</translation>
    </message>
    <message>
        <source>None</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>عدم ا&amp;ختيار أسماء الأعلام والاختصارات (%L1)</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>اختيار ملف…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>الكلمة</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>كما كُتبت</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>المعنى</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>عيّنة من الكلمات</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>الكلمات</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>السطر</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>المُدخل</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>استخدام %1</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>ال&amp;قراءة من:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>ال&amp;ورقة:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>المتروكة (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>تم تخطّي مدخلات كثيرة.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>كلمة وعدد تكرارها (كتاب 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>تضمين الع&amp;بارات بعد حذف المسافات (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>البحث عن كلمة</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>الكلمة</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>اكتب كلمة</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>تحقق من قبول الكلمة في اللعبة واعرف معناها.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>كلمة «%1» موجودة في القاموس.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>جرّبها أو أنهِ اللعبة لترى معناها.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>كلمة «%1» ليست في القاموس.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>يضم القاموس كلمات من 4 إلى 8 أحرف.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>اضغط Tab للوصول إلى: %1</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>انقر المربعات لتلوينها، أو اكتب 1 (ليس في الكلمة) أو 2 (في غير موضعه) أو 3 (صحيح). ثم اضغط Enter لتحصل على تلميح.</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>تلميح: %1</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>تُكتب كل محاولة في جميع اللوحات. انقر لوحة أو اضغط F6 لترى ألوانها على المفاتيح.</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>اكتب أي كلمة من %n حرف، ثم اضغط Enter.</numerusform>
            <numerusform>اكتب أي كلمة من حرف واحد، ثم اضغط Enter.</numerusform>
            <numerusform>اكتب أي كلمة من حرفين، ثم اضغط Enter.</numerusform>
            <numerusform>اكتب أي كلمة من %n أحرف، ثم اضغط Enter.</numerusform>
            <numerusform>اكتب أي كلمة من %n حرفًا، ثم اضغط Enter.</numerusform>
            <numerusform>اكتب أي كلمة من %n حرف، ثم اضغط Enter.</numerusform>
        </translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>تبدأ بالحرف %1.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>الحرف رقم %1 هو %2.</translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>سبق أن جرّبت هذه الكلمة.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>فراغ</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>حُذف %1</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>مُسح الصف</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>السماح بكلمات القاموس</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>قبول أي كلمة</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>اكتب الآن ألوانها.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>كل اللوحات.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>المعنى: %1</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>اكتب الكلمة وحدها، بلا أداة تعريف أو تنكير.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>‏%Ln كلمة</numerusform>
            <numerusform>كلمة واحدة</numerusform>
            <numerusform>كلمتان</numerusform>
            <numerusform>‏%Ln كلمات</numerusform>
            <numerusform>‏%Ln كلمة</numerusform>
            <numerusform>‏%Ln كلمة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>‏%L1 من %Ln كلمة</numerusform>
            <numerusform>‏%L1 من كلمة واحدة</numerusform>
            <numerusform>‏%L1 من كلمتين</numerusform>
            <numerusform>‏%L1 من %Ln كلمات</numerusform>
            <numerusform>‏%L1 من %Ln كلمة</numerusform>
            <numerusform>‏%L1 من %Ln كلمة</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>المحاولة %1 من %2</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>انتهت اللعبة.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>اكتب محاولتك واضغط Enter.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>تنقّل بين المربعات بمفاتيح الأسهم.</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>تنقّل بين اللوحات بالمفتاح F6.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>جديدة</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>قيد التعلم</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>متقنة</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>حُلّت</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>لم تُحل</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>متبقية</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>الفوز</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>‏%1%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>السلسلة</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>مرات الفوز في %n محاولة: %L1</numerusform>
            <numerusform>مرات الفوز في محاولة واحدة: %L1</numerusform>
            <numerusform>مرات الفوز في محاولتين: %L1</numerusform>
            <numerusform>مرات الفوز في %n محاولات: %L1</numerusform>
            <numerusform>مرات الفوز في %n محاولة: %L1</numerusform>
            <numerusform>مرات الفوز في %n محاولة: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>احتاج المدرب إلى %n محاولة</numerusform>
            <numerusform>احتاج المدرب إلى محاولة واحدة</numerusform>
            <numerusform>احتاج المدرب إلى محاولتين</numerusform>
            <numerusform>احتاج المدرب إلى %n محاولات</numerusform>
            <numerusform>احتاج المدرب إلى %n محاولة</numerusform>
            <numerusform>احتاج المدرب إلى %n محاولة</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>لم يجدها المدرب</translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>لغز اليوم في انتظارك.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>فُز بلغز الأمس لتحافظ على سلسلتك.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>اللغز التالي بعد %1 س و%2 د</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>اللغز التالي بعد %1 د</translation>
    </message>
</context>
<context>
    <name>wordle::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>التحليل</translation>
    </message>
    <message>
        <source>The game never picks some of these words itself, so the coach counted them in specially.</source>
        <translation>لا تختار اللعبة بعض هذه الكلمات أبدًا، لكن المدرب أخذها في الحسبان هذه المرة.</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>لا تختار اللعبة هذه الكلمة أبدًا، لكن المدرب أخذها في الحسبان هذه المرة.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>أنت، في اللوحة %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>المدرب</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>المحاولة %1: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>الكلمات الممكنة قبل المحاولة %1</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>حاول مجددًا من هنا</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>المهارة %1، الحظ %2</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>المهارة</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>الحظ</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>المدرب، في اللوحة %1</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>المحاولة %1، في اللوحة %2</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>الكلمات الممكنة قبلها</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>إنشاء &amp;واجب منزلي…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>ت&amp;سليم الواجب…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>انتهى درس اليوم.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>درس آخر</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>لا جديد لتتعلمه حتى %1.</translation>
    </message>
    <message>
        <source>Learn This List</source>
        <translation>تعلّم هذه القائمة</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>لاعبان · الجولة %1</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>إرسال لغز</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>بدء</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>نسخ اللغز</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>يختار %1 كلمة ليخمّنها %2.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>اختر كلمة ليخمّنها صديقك. ستحصل على رسالة ترسلها إليه.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>استخدم من 2 إلى 15 حرفًا، بلا مسافات أو أرقام.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>لا يوجد قاموس لمثل هذه الكلمات، لذا ستُقبل أي كلمة.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>ليست في القاموس، لكن يمكنك استخدامها.</translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message>
        <source>System</source>
        <translation>النظام</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>ألفبائي</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>السماح &amp;بأي كلمة مع هذه القائمة</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>لديك %n محاولة، ولا يسري الوضع الصعب.</numerusform>
            <numerusform>لديك محاولة واحدة، ولا يسري الوضع الصعب.</numerusform>
            <numerusform>لديك محاولتان، ولا يسري الوضع الصعب.</numerusform>
            <numerusform>لديك %n محاولات، ولا يسري الوضع الصعب.</numerusform>
            <numerusform>لديك %n محاولة، ولا يسري الوضع الصعب.</numerusform>
            <numerusform>لديك %n محاولة، ولا يسري الوضع الصعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>لا تُقبل إلا كلمة يُحتمل أن تكون الإجابة.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>يجب أن تستخدم كل حرف تجده في محاولاتك التالية.</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>لا يلزمك استخدام الحروف التي تجدها.</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>بدء لعبة جديدة</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>يجب أن يكون الرمز رقمًا من 1000 إلى 9999.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>يسري هذا بدءًا من اللعبة التالية.</translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Skill and luck</source>
        <translation>المهارة والحظ</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>يحلّل المدرب ألعابك…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>أنهِ لعبة دون مساعدة لتعرف مهارتك وحظك.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>المهارة</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>الحظ</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>المهارة %1، الحظ %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>في آخر %n لعبة لك دون مساعدة.</numerusform>
            <numerusform>في آخر لعبة لك دون مساعدة.</numerusform>
            <numerusform>في آخر لعبتين لك دون مساعدة.</numerusform>
            <numerusform>في آخر %n ألعاب لك دون مساعدة.</numerusform>
            <numerusform>في آخر %n لعبة لك دون مساعدة.</numerusform>
            <numerusform>في آخر %n لعبة لك دون مساعدة.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>تبدأ عادةً بكلمة %1، وهي من أفضل ما يُبدأ به.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>تبدأ عادةً بكلمة %1. لو بدأت بكلمة %2 لوفّرت محاولة في كل %n لعبة تقريبًا.</numerusform>
            <numerusform>تبدأ عادةً بكلمة %1. لو بدأت بكلمة %2 لوفّرت محاولة في كل لعبة تقريبًا.</numerusform>
            <numerusform>تبدأ عادةً بكلمة %1. لو بدأت بكلمة %2 لوفّرت محاولة في كل لعبتين تقريبًا.</numerusform>
            <numerusform>تبدأ عادةً بكلمة %1. لو بدأت بكلمة %2 لوفّرت محاولة في كل %n ألعاب تقريبًا.</numerusform>
            <numerusform>تبدأ عادةً بكلمة %1. لو بدأت بكلمة %2 لوفّرت محاولة في كل %n لعبة تقريبًا.</numerusform>
            <numerusform>تبدأ عادةً بكلمة %1. لو بدأت بكلمة %2 لوفّرت محاولة في كل %n لعبة تقريبًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>مهارتك مستقرة.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>ارتفعت مهارتك %n نقطة في ألعابك الأخيرة، وعددها %1.</numerusform>
            <numerusform>ارتفعت مهارتك نقطة واحدة في ألعابك الأخيرة، وعددها %1.</numerusform>
            <numerusform>ارتفعت مهارتك نقطتين في ألعابك الأخيرة، وعددها %1.</numerusform>
            <numerusform>ارتفعت مهارتك %n نقاط في ألعابك الأخيرة، وعددها %1.</numerusform>
            <numerusform>ارتفعت مهارتك %n نقطة في ألعابك الأخيرة، وعددها %1.</numerusform>
            <numerusform>ارتفعت مهارتك %n نقطة في ألعابك الأخيرة، وعددها %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>انخفضت مهارتك %n نقطة في ألعابك الأخيرة، وعددها %1.</numerusform>
            <numerusform>انخفضت مهارتك نقطة واحدة في ألعابك الأخيرة، وعددها %1.</numerusform>
            <numerusform>انخفضت مهارتك نقطتين في ألعابك الأخيرة، وعددها %1.</numerusform>
            <numerusform>انخفضت مهارتك %n نقاط في ألعابك الأخيرة، وعددها %1.</numerusform>
            <numerusform>انخفضت مهارتك %n نقطة في ألعابك الأخيرة، وعددها %1.</numerusform>
            <numerusform>انخفضت مهارتك %n نقطة في ألعابك الأخيرة، وعددها %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>meaning first</source>
        <translation>المعنى أولًا</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>الحرف الأول</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>كلمات مألوفة</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>الألعاب المحتسبة</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>طول الكلمة</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>المحاولات المسموح بها</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>انقل إحصاءاتك وسلسلتك من لعبة Wordle أخرى وواصل هنا</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>الألغاز اليومية: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>التمرين: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>كل الأطوال</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>أي عدد من المحاولات</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>‏%n محاولة</numerusform>
            <numerusform>محاولة واحدة</numerusform>
            <numerusform>محاولتان</numerusform>
            <numerusform>‏%n محاولات</numerusform>
            <numerusform>‏%n محاولة</numerusform>
            <numerusform>‏%n محاولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>تعديل سلسلتي المستوردة</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>استيراد سلسلتي</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>الفوز</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>‏%1%</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>السلسلة</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>أطول سلسلة</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>‏%1، ومنها آخر لعبة لك</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>‏%n محاولة: %L1</numerusform>
            <numerusform>محاولة واحدة: %L1</numerusform>
            <numerusform>محاولتان: %L1</numerusform>
            <numerusform>‏%n محاولات: %L1</numerusform>
            <numerusform>‏%n محاولة: %L1</numerusform>
            <numerusform>‏%n محاولة: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>مرات الخسارة: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>توزيع المحاولات</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>متوسط محاولاتك عند الفوز: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>تشمل %Ln لعبة من نسخة أخرى من Wordle.</numerusform>
            <numerusform>تشمل لعبة واحدة من نسخة أخرى من Wordle.</numerusform>
            <numerusform>تشمل لعبتين من نسخة أخرى من Wordle.</numerusform>
            <numerusform>تشمل %Ln ألعاب من نسخة أخرى من Wordle.</numerusform>
            <numerusform>تشمل %Ln لعبة من نسخة أخرى من Wordle.</numerusform>
            <numerusform>تشمل %Ln لعبة من نسخة أخرى من Wordle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>تُحتسب معًا الألعاب التي عدد محاولاتها من %1 إلى %2.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>لا تُحتسب إلا الألغاز اليومية وألعاب التمرين.</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>الملخص</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>ملخص الإعادة</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
            <numerusform>بقي %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>الكلمات</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>ملخص %1</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>ملخص إعادة %1</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>إعادة ما لم يُحل</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>تسليم الواجب…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>النص الكامل</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>استيراد سلسلتي</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>أدخل إحصاءاتك من لعبة Wordle أخرى لتواصل سلسلتك في اللغز اليومي (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>مرات الفوز في %n محاولة</numerusform>
            <numerusform>مرات الفوز في محاولة واحدة</numerusform>
            <numerusform>مرات الفوز في محاولتين</numerusform>
            <numerusform>مرات الفوز في %n محاولات</numerusform>
            <numerusform>مرات الفوز في %n محاولة</numerusform>
            <numerusform>مرات الفوز في %n محاولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>اكتب عدد الألعاب التي لعبتها.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>مجموع مرات الفوز %L1، وهو أكبر من عدد الألعاب.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>لا يمكن أن تزيد السلسلة على عدد مرات الفوز، وهو %L1.</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Settings…</source>
        <translation>الإع&amp;دادات…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>ال&amp;نظام</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;فاتح</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;داكن</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>ت&amp;باين عالٍ</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;رموز على المربعات</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>اللوحة ال&amp;تالية</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>اللوحة ال&amp;سابقة</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>ملء ال&amp;شاشة</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>&amp;قراءة اللوحة بصوت مسموع</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>&amp;حول %1</translation>
    </message>
</context>
<context>
    <name>wordle::VirtualKeyboard</name>
    <message>
        <source>Enter</source>
        <translation>إدخال</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>لوحة المفاتيح</translation>
    </message>
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>‏%1 في اللوحة %2</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>الكلمات الممكنة</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>الكلمات</translation>
    </message>
</context>
</TS>
