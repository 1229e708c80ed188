<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr">
<context>
    <name>AssignmentForm</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Başlık:</translation>
    </message>
    <message>
        <source>T&amp;ries:</source>
        <translation>&amp;Tahmin hakkı:</translation>
    </message>
    <message>
        <source>Sh&amp;uffle the words</source>
        <translation>K&amp;elimeleri karıştır</translation>
    </message>
    <message>
        <source>Give the first &amp;letter</source>
        <translation>İlk &amp;harfi aç</translation>
    </message>
    <message>
        <source>&amp;Allow hints, a letter at a time</source>
        <translation>İ&amp;puçlarına izin ver (harf harf)</translation>
    </message>
    <message>
        <source>Words to set</source>
        <translation>Ödevdeki kelimeler</translation>
    </message>
    <message>
        <source>&amp;Save Assignment…</source>
        <translation>Öde&amp;vi kaydet…</translation>
    </message>
    <message>
        <source>Include &amp;phrases, without their spaces</source>
        <translation>İ&amp;fadeleri de ekle (boşluklar silinir)</translation>
    </message>
</context>
<context>
    <name>BoardsText</name>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n tahta</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is letter %2</source>
        <translation>%2. harf %1</translation>
    </message>
    <message>
        <source>Board %1 solved!</source>
        <translation>%1. tahta çözüldü!</translation>
    </message>
    <message>
        <source>Board %1: %2.</source>
        <translation>%1. tahta: %2.</translation>
    </message>
    <message>
        <source>No new letters on any board.</source>
        <translation>Hiçbir tahtada yeni harf yok.</translation>
    </message>
    <message>
        <source>Nothing is known yet.</source>
        <translation>Henüz bilinen bir şey yok.</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>Çözüldü: %1.</translation>
    </message>
    <message>
        <source>Board %1.</source>
        <translation>%1. tahta.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n board(s) solved</source>
        <translation>
            <numerusform>%n tahtadan %1 tanesi çözüldü</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well done! All solved in %n try(s).</source>
        <translation>
            <numerusform>Tebrikler! Hepsini %n tahminde çözdün.</numerusform>
        </translation>
    </message>
    <message>
        <source>The words were %1.</source>
        <translation>Kelimeler: %1.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>“%1” is left out.</source>
        <translation>“%1” dâhil edilmedi.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is an assignment, not a result.</source>
        <translation>“%1” dâhil edilmedi: bu bir sonuç değil, ödev.</translation>
    </message>
    <message>
        <source>“%1” is left out: it is for another assignment, “%2”.</source>
        <translation>“%1” dâhil edilmedi: başka bir ödeve ait (“%2”).</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The latest result is used.</source>
        <translation>%1 birden çok kez teslim etti. En son sonuç kullanıldı.</translation>
    </message>
    <message>
        <source>Pupil %1</source>
        <translation>Öğrenci %1</translation>
    </message>
    <message>
        <source>More than one pupil is called %1. They are numbered in the order that they handed in.</source>
        <translation>%1 adında birden çok öğrenci var. Numaralar teslim sırasına göredir.</translation>
    </message>
    <message>
        <source>%1 has not finished. Words done: %2 of %3.</source>
        <translation>%1 henüz bitirmedi. Tamamlanan kelimeler: %2/%3.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>bulunamadı</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>yarım kaldı</translation>
    </message>
    <message>
        <source>right</source>
        <translation>doğru</translation>
    </message>
    <message>
        <source>right at try %1</source>
        <translation>%1. tahminde doğru</translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation>ipucu: %1</translation>
    </message>
    <message>
        <source>Words that nobody has finished are not shown: %1.</source>
        <translation>Kimsenin bitirmediği %1 kelime gösterilmiyor.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Kelime</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>İlk denemede</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Sonra</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Yanlış</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Hatalar</translation>
    </message>
    <message>
        <source>Right first time</source>
        <translation>İlk tahminde doğru</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Teslim edildi</translation>
    </message>
    <message>
        <source>%1 had another version of this assignment.</source>
        <translation>%1 bu ödevin başka bir sürümünü yaptı.</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>%Ln word(s) still possible</source>
        <translation>
            <numerusform>%Ln olası kelime kaldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on board %1</source>
        <translation>
            <numerusform>%1. tahtada %Ln olası kelime kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%L2 shown)</source>
        <translation>%1 (%L2 tanesi gösteriliyor)</translation>
    </message>
    <message>
        <source>No word that the coach knows fits these colours.</source>
        <translation>Koçun bildiği hiçbir kelime bu renklere uymuyor.</translation>
    </message>
    <message>
        <source>None of them is a usual answer.</source>
        <translation>Bunlar genelde cevap olarak çıkmaz.</translation>
    </message>
    <message>
        <source>Board %1 is ready to solve: only one word fits.</source>
        <translation>%1. tahta çözülmeye hazır: tek bir kelime uyuyor.</translation>
    </message>
    <message>
        <source>Boards %1 are ready to solve.</source>
        <translation>%1 numaralı tahtalar çözülmeye hazır.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) still possible on each unsolved board.</source>
        <translation>
            <numerusform>Çözülmemiş her tahtada %Ln olası kelime kaldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Board %1 is closest, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Çözüme en yakın olan %1. tahta: %Ln olası kelime kaldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards %1 are closest, with %Ln word(s) each.</source>
        <translation>
            <numerusform>Çözüme en yakın olanlar %1 numaralı tahtalar: her birinde %Ln kelime kaldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach has no word to suggest.</source>
        <translation>Koçun önerebileceği bir kelime yok.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left.</source>
        <translation>%1 kelimesini dene: geriye bir tek o kaldı.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. On this last try, each of the %Ln words has the same chance.</source>
        <translation>
            <numerusform>%1 kelimesini dene. Bu son tahminde %Ln kelimenin de şansı eşit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1. It is a toss-up: if it is wrong, play the other word.</source>
        <translation>%1 yaz. Şans yarı yarıya: tutmazsa diğerini dene.</translation>
    </message>
    <message>
        <source>Try %1 to test %2.</source>
        <translation>%1 yazarsan %2 test edilir.</translation>
    </message>
    <message>
        <source>Then you’ll know the word.</source>
        <translation>Cevap belli olur.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left.</source>
        <translation>
            <numerusform>En çok %Ln kelime kalır.</numerusform>
        </translation>
    </message>
    <message>
        <source>To go for the win now, try %1.</source>
        <translation>Cevap %1 olabilir.</translation>
    </message>
    <message>
        <source>A win is not certain.</source>
        <translation>Kazanmak garanti değil.</translation>
    </message>
    <message>
        <source>No everyday word is as safe.</source>
        <translation>Yaygın kelimeler daha riskli.</translation>
    </message>
    <message>
        <source>Try %1: it is the only word left on board %2.</source>
        <translation>%1 kelimesini dene: %2. tahtada bir tek o kaldı.</translation>
    </message>
    <message>
        <source>Try %1. Boards %2 share the same words, so it is sure to solve one.</source>
        <translation>%1 yaz. %2 numaralı tahtalarda adaylar aynı; biri kesin çözülür.</translation>
    </message>
    <message numerus="yes">
        <source>It could solve board %1, where %Ln word(s) fit.</source>
        <translation>
            <numerusform>%1. tahtayı çözebilir; orada %Ln kelime uyuyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you’ll know every word.</source>
        <translation>Tüm cevaplar belli olur.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln word(s) will be left on any board.</source>
        <translation>
            <numerusform>Her tahtada en çok %Ln kelime kalır.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few tries left to solve every board.</source>
        <translation>Kalan tahminler bütün tahtaları çözmeye yetmiyor.</translation>
    </message>
    <message>
        <source>These colours can’t all be right. Check the %1 in guess %2.</source>
        <translation>Bu renklerin hepsi doğru olamaz. %2. tahmindeki %1 harfini kontrol et.</translation>
    </message>
    <message>
        <source>the position of %1</source>
        <translation>%1 harfinin yeri</translation>
    </message>
    <message>
        <source>The coach has no words of this length and language.</source>
        <translation>Koç bu dilde bu uzunlukta kelime bilmiyor.</translation>
    </message>
    <message>
        <source>The coach needs this game’s word list, which cannot be found.</source>
        <translation>Koça bu oyunun kelime listesi gerekiyor ama liste bulunamıyor.</translation>
    </message>
    <message>
        <source>The list gives no meaning for this word.</source>
        <translation>Listede bu kelimenin anlamı yok.</translation>
    </message>
    <message>
        <source>This word’s meaning would give it away.</source>
        <translation>Anlamı gösterilirse cevap belli olur.</translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>%1 harfiyle başlıyor.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>%1. harf %2.</translation>
    </message>
    <message>
        <source>Meaning on board %1: %2</source>
        <translation>%1. tahtadaki kelimenin anlamı: %2</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Anlamı: %1</translation>
    </message>
    <message>
        <source>It could be the answer itself.</source>
        <translation>Hemen de bilebilirsin.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>not in word</source>
        <translation>kelimede yok</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>doğru</translation>
    </message>
    <message>
        <source>wrong spot</source>
        <translation>yanlış yerde</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Bilinmiyor</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Her uzunluk</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n harf</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date format: d is the day, MMMM the month&apos;s name, yyyy the year.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Oyuncu %1</translation>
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
        <translation>Tekrar · %1</translation>
    </message>
    <message>
        <source>Seed %1, game %2</source>
        <translation>Kod %1, oyun %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Kod %1</translation>
    </message>
    <message>
        <source>Familiar words</source>
        <translation>Tanıdık kelimeler</translation>
    </message>
    <message>
        <source>Any guess allowed</source>
        <translation>Her tahmin serbest</translation>
    </message>
    <message>
        <source>Not enough letters.</source>
        <translation>Harf sayısı yetersiz.</translation>
    </message>
    <message>
        <source>Fill in the blanks first.</source>
        <translation>Önce boşlukları doldur.</translation>
    </message>
    <message>
        <source>Not in the dictionary.</source>
        <translation>Sözlükte yok.</translation>
    </message>
    <message>
        <source>Not in your list.</source>
        <translation>Listende yok.</translation>
    </message>
    <message>
        <source>These words have no %1. Check your keyboard layout.</source>
        <translation>Bu kelimelerde %1 harfi yok. Klavye düzenini kontrol et.</translation>
    </message>
    <message>
        <source>The first letter must be %1.</source>
        <translation>İlk harf %1 olmalı.</translation>
    </message>
    <message>
        <source>Letter %1 must be %2.</source>
        <translation>%1. harf %2 olmalı.</translation>
    </message>
    <message>
        <source>Letter %1 cannot be %2.</source>
        <translation>%1. harf %2 olamaz.</translation>
    </message>
    <message>
        <source>Your guess must contain %1.</source>
        <translation>Tahmininde %1 harfi olmalı.</translation>
    </message>
    <message numerus="yes">
        <source>Your guess must contain %1 %n time(s).</source>
        <translation>
            <numerusform>Tahmininde %n tane %1 olmalı.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word has no %1.</source>
        <translation>Kelimede %1 harfi yok.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %1 only %n time(s).</source>
        <translation>
            <numerusform>Kelimede yalnızca %n tane %1 var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Better luck next time</source>
        <translation>Bir dahaki sefere</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>İlk tahminde!</translation>
    </message>
    <message>
        <source>Brilliant!</source>
        <translation>Muhteşem!</translation>
    </message>
    <message>
        <source>Excellent!</source>
        <translation>Harika!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Tebrikler!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>Güzel!</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>Son anda!</translation>
    </message>
    <message>
        <source>You got there!</source>
        <translation>Başardın!</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Cevap: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Well done! Solved in %n try(s).</source>
        <translation>
            <numerusform>Tebrikler! %n tahminde çözdün.</numerusform>
        </translation>
    </message>
    <message>
        <source>no more %1</source>
        <translation>başka %1 yok</translation>
    </message>
    <message>
        <source>%1 is letter %2.</source>
        <translation>%1 harfinin yeri: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The word has at least %n %1(s).</source>
        <translation>
            <numerusform>Kelimede en az %n tane %1 var.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in the word, but not letter %2.</source>
        <translation>%1 kelimede var ama yeri %2 değil.</translation>
    </message>
    <message>
        <source>Not in the word: %1.</source>
        <translation>Kelimede yok: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left.</source>
        <translation>
            <numerusform>%n tahmin hakkın kaldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>That has more than one puzzle code in it. Paste one at a time.</source>
        <translation>Bu metinde birden çok bulmaca kodu var. Teker teker yapıştır.</translation>
    </message>
    <message>
        <source>That puzzle code needs a newer version of the game.</source>
        <translation>Bu bulmaca kodu için oyunun daha yeni bir sürümü gerekiyor.</translation>
    </message>
    <message>
        <source>That puzzle code is damaged or incomplete. Ask for it again.</source>
        <translation>Bu bulmaca kodu bozuk ya da eksik. Yeniden iste.</translation>
    </message>
    <message>
        <source>Too many letters.</source>
        <translation>Harf sayısı fazla.</translation>
    </message>
</context>
<context>
    <name>HandInForm</name>
    <message>
        <source>Hand In</source>
        <translation>Teslim et</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Adın:</translation>
    </message>
    <message>
        <source>&amp;Save in:</source>
        <translation>&amp;Kayıt yeri:</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Another program has locked it.</source>
        <translation>Dosyayı başka bir program kilitlemiş.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disk dolu.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Dosya ya da klasörü salt okunur.</translation>
    </message>
    <message>
        <source>Its folder is out of reach or protected.</source>
        <translation>Klasörüne erişilemiyor ya da klasör korumalı.</translation>
    </message>
    <message>
        <source>The disk is over its quota, disconnected or failing.</source>
        <translation>Diskin kotası dolmuş, bağlantısı kesilmiş ya da disk arızalı.</translation>
    </message>
    <message>
        <source>Its file is missing or has been emptied.</source>
        <translation>Dosyası kayıp ya da içi boşaltılmış.</translation>
    </message>
    <message>
        <source>Qt’s SQLite driver is not installed.</source>
        <translation>Qt’nin SQLite sürücüsü kurulu değil.</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be repaired yet.</source>
        <translation>Dosya bozulmuş ve şimdilik onarılamıyor.</translation>
    </message>
    <message>
        <source>It comes from a newer version of the game.</source>
        <translation>Dosya, oyunun daha yeni bir sürümüne ait.</translation>
    </message>
    <message>
        <source>It is in a format that this version does not know.</source>
        <translation>Dosya, bu sürümün tanımadığı bir biçimde.</translation>
    </message>
    <message>
        <source>Your history cannot be read.</source>
        <translation>Geçmişin okunamıyor.</translation>
    </message>
    <message>
        <source>Your history could not be changed.</source>
        <translation>Geçmişin değiştirilemedi.</translation>
    </message>
    <message>
        <source>Your history cannot be read, and games are not being saved.</source>
        <translation>Geçmişin okunamıyor ve oyunlar kaydedilmiyor.</translation>
    </message>
    <message>
        <source>Games are not being saved to your history.</source>
        <translation>Oyunlar geçmişine kaydedilmiyor.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Geçmişin bozulmuştu. Kurtarılan oyun: %L1. Kurtarılamayan: %L2.</translation>
    </message>
    <message>
        <source>Your history was damaged. Games recovered: %L1. Others may be missing.</source>
        <translation>Geçmişin bozulmuştu. Kurtarılan oyun: %L1. Bazı oyunlar kaybolmuş olabilir.</translation>
    </message>
    <message>
        <source>The old file is now %1.</source>
        <translation>Eski dosyanın yeni adı: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln oyun içe aktarıldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s).</source>
        <translation>
            <numerusform>%Ln oyun dışa aktarıldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the file again later.</source>
        <translation>Dosyayı daha sonra yeniden içe aktar.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Hiçbir şey dışa aktarılmadı.</translation>
    </message>
    <message>
        <source>The file cannot be read. Nothing was imported.</source>
        <translation>Dosya okunamıyor. Hiçbir şey içe aktarılmadı.</translation>
    </message>
    <message>
        <source>The file cannot be saved. The disk may be full, or the folder read-only.</source>
        <translation>Dosya kaydedilemiyor. Disk dolu ya da klasör salt okunur olabilir.</translation>
    </message>
    <message>
        <source>The file is too large to be a history. Nothing was imported.</source>
        <translation>Bu dosya bir geçmiş dosyası olamayacak kadar büyük. Hiçbir şey içe aktarılmadı.</translation>
    </message>
    <message>
        <source>The file is not an exported history. Nothing was imported.</source>
        <translation>Bu, dışa aktarılmış bir geçmiş dosyası değil. Hiçbir şey içe aktarılmadı.</translation>
    </message>
    <message>
        <source>The file is damaged. Nothing was imported.</source>
        <translation>Dosya bozuk. Hiçbir şey içe aktarılmadı.</translation>
    </message>
    <message>
        <source>The file comes from a newer version of the game. Nothing was imported.</source>
        <translation>Dosya oyunun daha yeni bir sürümüne ait. Hiçbir şey içe aktarılmadı.</translation>
    </message>
    <message>
        <source>The file was saved again in Windows-1252 (ANSI) or a similar encoding. Save it as UTF-8, and import that.</source>
        <translation>Dosya Windows-1252 (ANSI) ya da benzer bir kodlamayla yeniden kaydedilmiş. UTF-8 olarak kaydedip yeniden içe aktar.</translation>
    </message>
    <message>
        <source>There is not enough memory for a history of this size.</source>
        <translation>Bu büyüklükte bir geçmiş için bellek yetersiz.</translation>
    </message>
    <message>
        <source>That file may have games that your history lacks, so it was not replaced. Import it first, or export under another name.</source>
        <translation>O dosyada geçmişinde olmayan oyunlar bulunabilir, bu yüzden üzerine yazılmadı. Önce onu içe aktar ya da başka bir adla dışa aktar.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Dosya bulunamadı. Taşınmış ya da adı değişmiş olabilir.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it.</source>
        <translation>Dosya okunamıyor. Açma iznin olup olmadığını kontrol et.</translation>
    </message>
    <message>
        <source>The file is too large to be an assignment or a result.</source>
        <translation>Dosya bir ödev ya da sonuç olamayacak kadar büyük.</translation>
    </message>
    <message>
        <source>This is not an assignment or a result. If it is a word list, change its ending to .txt.</source>
        <translation>Bu bir ödev ya da sonuç değil. Kelime listesiyse uzantısını .txt yap.</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>Dosya bozuk ya da eksik. Yeniden iste.</translation>
    </message>
    <message>
        <source>The file needs a newer version of the game.</source>
        <translation>Bu dosya için oyunun daha yeni bir sürümü gerekiyor.</translation>
    </message>
</context>
<context>
    <name>ListDetailsForm</name>
    <message>
        <source>List Details</source>
        <translation>Liste ayrıntıları</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Önizleme</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Kelimeler</translation>
    </message>
    <message>
        <source>Skipped entries</source>
        <translation>Atlanan girdiler</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Sayfa:</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>K&amp;odlama:</translation>
    </message>
    <message>
        <source>Se&amp;parator:</source>
        <translation>A&amp;yırıcı:</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Kelimeler:</translation>
    </message>
    <message>
        <source>&amp;Meanings:</source>
        <translation>&amp;Anlamlar:</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>İlk satır &amp;başlık satırı</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Dil:</translation>
    </message>
    <message>
        <source>More &amp;guesses:</source>
        <translation>&amp;Ek sözlük:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ka&amp;ldır</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Atlananlar</translation>
    </message>
    <message>
        <source>Choose one, or type what stands between a word and its meaning</source>
        <translation>Birini seç ya da kelimeyle anlamı arasında ne varsa onu yaz</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>The encoding is a guess. If letters look wrong, choose another.</source>
        <translation>Kodlama otomatik seçildi. Harfler bozuk görünüyorsa başka birini seç.</translation>
    </message>
    <message>
        <source>The document has both tables and paragraphs. Which hold the words?</source>
        <translation>Belgede hem tablolar hem paragraflar var. Kelimeler hangisinde?</translation>
    </message>
    <message>
        <source>The workbook has several sheets. Which one holds the words?</source>
        <translation>Çalışma kitabında birden çok sayfa var. Kelimeler hangisinde?</translation>
    </message>
    <message>
        <source>The separator is a guess. If the lines are split wrongly, choose or type another.</source>
        <translation>Ayırıcı otomatik seçildi. Satırlar yanlış bölünüyorsa başka birini seç ya da yaz.</translation>
    </message>
    <message>
        <source>Every cell was taken as a word. If it is a table, choose a column.</source>
        <translation>Her hücre bir kelime sayıldı. Bu bir tabloysa bir sütun seç.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as a header.</source>
        <translation>İlk satır (“%1”) başlık satırı sayıldı.</translation>
    </message>
    <message>
        <source>The first row, “%1”, was taken as an entry, not a header.</source>
        <translation>İlk satır (“%1”) başlık satırı değil, girdi sayıldı.</translation>
    </message>
    <message>
        <source>“%1” was taken as a title. To play it, tick it under Skipped.</source>
        <translation>“%1” başlık sayıldı. Oyuna katmak için “Atlananlar” sekmesinde işaretle.</translation>
    </message>
    <message>
        <source>“%1” may be a heading. If it is, untick it.</source>
        <translation>“%1” bir başlık olabilir. Öyleyse işaretini kaldır.</translation>
    </message>
    <message>
        <source>Check which columns hold the words and the meanings.</source>
        <translation>Kelimelerin ve anlamların hangi sütunlarda olduğunu kontrol et.</translation>
    </message>
    <message>
        <source>The second column was taken as meanings. To play both columns, choose “Every cell”.</source>
        <translation>Anlamlar ikinci sütundan alındı. İki sütunla da oynamak için “Tüm hücreler”i seç.</translation>
    </message>
    <message>
        <source>The language wasn’t recognised, so accents count.</source>
        <translation>Dil tanınmadı, bu yüzden aksanlı harfler ayrı sayılır.</translation>
    </message>
    <message>
        <source>The language is a guess: %1.</source>
        <translation>Tahmin edilen dil: %1.</translation>
    </message>
    <message>
        <source>Has spaces, digits or punctuation</source>
        <translation>Boşluk, rakam ya da noktalama içeriyor</translation>
    </message>
    <message>
        <source>Can’t use “%1”.</source>
        <translation>“%1” kullanılamıyor.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Dosya</translation>
    </message>
    <message>
        <source>&amp;Recent Lists</source>
        <translation>&amp;Son listeler</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Dü&amp;zen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;Boards</source>
        <translation>&amp;Tahtalar</translation>
    </message>
    <message>
        <source>Tri&amp;es</source>
        <translation>Ta&amp;hmin hakkı</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Koç</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Dil</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Daily · {date}</source>
        <translation>Günlük · {date}</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Günlük bulmacalar</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Alıştırma</translation>
    </message>
    <message>
        <source>Word {round} of {size}</source>
        <translation>Kelime {round}/{size}</translation>
    </message>
    <message>
        <source>Whole lists</source>
        <translation>Tam listeler</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>{round}. tur</translation>
    </message>
    <message>
        <source>{guesser}’s turn</source>
        <translation>Sıra: {guesser}</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>İki oyuncu</translation>
    </message>
    <message>
        <source>A friend’s puzzle</source>
        <translation>Arkadaş bulmacası</translation>
    </message>
    <message>
        <source>Friends’ puzzles</source>
        <translation>Arkadaş bulmacaları</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Çözücü</translation>
    </message>
    <message>
        <source>Stuck in another Wordle? Type your first guess here, and press Enter.</source>
        <translation>Başka bir Wordle’da mı takıldın? İlk tahminini buraya yaz ve Enter’a bas.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Antrenman</translation>
    </message>
    <message>
        <source>There’s a new answer, and it fits the same colours. Take it from here.</source>
        <translation>Cevap değişti ama aynı renklere uyuyor. Buradan devam et.</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Ödevler</translation>
    </message>
    <message>
        <source>Lesson · {list}</source>
        <translation>Ders · {list}</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Dersler</translation>
    </message>
    <message>
        <source>Coach’s drills</source>
        <translation>Koç antrenmanları</translation>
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
        <translation>%1 ve %2</translation>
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
        <translation>Kazandın: koç bütün tahtaları çözemedi</translation>
    </message>
    <message>
        <source>A draw: the coach did not solve every board either</source>
        <translation>Berabere: koç da bütün tahtaları çözemedi</translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it solved every board in %n try(s)</source>
        <translation>
            <numerusform>Koç kazandı: bütün tahtaları %n tahminde çözdü</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins: it found the word in %n try(s)</source>
        <translation>
            <numerusform>Koç kazandı: kelimeyi %n tahminde buldu</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw: the coach missed it too</source>
        <translation>Berabere: koç da bulamadı</translation>
    </message>
    <message>
        <source>You win: the coach missed the word</source>
        <translation>Kazandın: koç kelimeyi bulamadı</translation>
    </message>
    <message numerus="yes">
        <source>A draw: you and the coach both took %n try(s)</source>
        <translation>
            <numerusform>Berabere: sen de koç da %n tahminde buldunuz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win, with %n try(s) to the coach’s %1</source>
        <translation>
            <numerusform>Kazandın: sen %n tahminde buldun, koç %1 tahminde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach wins, with %n try(s) to your %1</source>
        <translation>
            <numerusform>Koç kazandı: o %n tahminde buldu, sen %1 tahminde</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to judge</source>
        <translation>Değerlendirecek bir şey yok</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>İyi oynadın</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <translation>Şanslı bir tahmin</translation>
    </message>
    <message>
        <source>The %1 trap</source>
        <extracomment>%1 is a word with gaps, such as _IGHT.</extracomment>
        <translation>%1 tuzağı</translation>
    </message>
    <message>
        <source>Leave grey letters out</source>
        <translation>Gri harflerden kaçın</translation>
    </message>
    <message>
        <source>Try a new spot</source>
        <translation>Yeni bir yer dene</translation>
    </message>
    <message>
        <source>Use what you have found</source>
        <translation>Bulduklarını kullan</translation>
    </message>
    <message>
        <source>Save double letters for later</source>
        <translation>Çift harfleri sonraya sakla</translation>
    </message>
    <message>
        <source>Common letters first</source>
        <translation>Önce yaygın harfler</translation>
    </message>
    <message>
        <source>Narrow it down first</source>
        <translation>Önce seçenekleri azalt</translation>
    </message>
    <message>
        <source>Go for the win</source>
        <translation>Kazanmayı hedefle</translation>
    </message>
    <message>
        <source>Pick a likelier word</source>
        <translation>Daha olası bir kelime seç</translation>
    </message>
    <message>
        <source>Test more useful letters</source>
        <translation>Daha yararlı harfleri test et</translation>
    </message>
    <message>
        <source>Play the word that you know</source>
        <translation>Cevabı biliyorsan yaz</translation>
    </message>
    <message>
        <source>None of your own choices made a difference this time. The coach judges only the guesses that you make without help, while more than one word fits.</source>
        <translation>Bu kez kendi seçimlerinin hiçbiri sonucu etkilemedi. Koç yalnızca birden çok kelime uyarken yardımsız yaptığın tahminleri değerlendirir.</translation>
    </message>
    <message>
        <source>You had help, so it is not scored.</source>
        <translation>Yardım aldığın için puanlanmadı.</translation>
    </message>
    <message>
        <source>The coach would have played it too.</source>
        <translation>Koç da bunu seçerdi.</translation>
    </message>
    <message>
        <source>A fair try, but it is not one of this game’s answers.</source>
        <translation>Makul bir tahmin ama bu oyunun cevaplarından biri değil.</translation>
    </message>
    <message>
        <source>A good choice.</source>
        <translation>İyi bir seçim.</translation>
    </message>
    <message>
        <source>It could not win, but it was a good test.</source>
        <translation>Cevap olamazdı ama iyi bilgi verdi.</translation>
    </message>
    <message>
        <source>You found the only word left.</source>
        <translation>Kalan tek kelimeyi buldun.</translation>
    </message>
    <message numerus="yes">
        <source>You picked the right one of %Ln word(s).</source>
        <translation>
            <numerusform>%Ln kelime arasından doğrusunu seçtin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still %Ln word(s) left.</source>
        <translation>
            <numerusform>Hâlâ %Ln kelime var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left.</source>
        <translation>
            <numerusform>%Ln kelime kaldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 paid off: it left %Ln word(s), but could have left as many as %L2.</source>
        <translation>
            <numerusform>%1 işe yaradı: geriye %Ln kelime kaldı, oysa %L2 kelime de kalabilirdi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had only a 1 in %L2 chance, and it came off.</source>
        <translation>%1 kelimesinin tutma ihtimali yalnızca 1/%L2 idi ama tuttu.</translation>
    </message>
    <message>
        <source>%1 tried just one of the look-alike words that fit %2.</source>
        <translation>%1 ile %2 kalıbına uyan benzer kelimelerden yalnızca birini denemiş oldun.</translation>
    </message>
    <message>
        <source>%1 locked you into the look-alike words that fit %2.</source>
        <translation>%1 sonrasında %2 kalıbındaki benzer kelimeler arasında sıkışıp kaldın.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey.</source>
        <translation>%1 kelimesinde, zaten gri olan %2 harfi vardı.</translation>
    </message>
    <message>
        <source>%1 put the %2 back in a spot that you had already ruled out.</source>
        <translation>%1 kelimesinde %2 harfini, daha önce elediğin bir yere yeniden koydun.</translation>
    </message>
    <message>
        <source>%1 left out the %2 that you had already found.</source>
        <translation>%1 kelimesinde, daha önce bulduğun %2 harfi yoktu.</translation>
    </message>
    <message>
        <source>%1 moved the %2 out of the spot where it was green.</source>
        <translation>%1 kelimesinde %2 harfini yeşil olduğu yerde tutmadın.</translation>
    </message>
    <message>
        <source>%1 repeated the letter %2, so it tested fewer letters.</source>
        <translation>%1 kelimesinde %2 harfi tekrarlandığı için daha az harf test edildi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in none of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 ile, kalan %Ln kelimenin hiçbirinde olmayan %2 harfini test ettin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.</source>
        <translation>
            <numerusform>%1 ile, kalan %Ln kelimenin yalnızca %L3 tanesinde olan %2 harfini test ettin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was a long shot, with %Ln word(s) still possible.</source>
        <translation>
            <numerusform>Hâlâ %Ln olası kelime varken %1 uzak bir ihtimaldi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fit the colours, so it could not win.</source>
        <translation>%1 renklere uymuyordu, yani cevap olamazdı.</translation>
    </message>
    <message>
        <source>%1 fitted the colours, but it is never the answer in this game.</source>
        <translation>%1 renklere uyuyordu ama bu oyunda hiçbir zaman cevap olmaz.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go.</source>
        <translation>%1 ile tek seferde %2 test edilirdi.</translation>
    </message>
    <message>
        <source>%1 was the only word left.</source>
        <translation>Geriye bir tek %1 kalmıştı.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of the %Ln word(s) that could have won.</source>
        <translation>
            <numerusform>%1, kazandırabilecek %Ln kelimeden biriydi.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was a fair risk, but playing %1 first would have tested %2.</source>
        <translation>Makul bir riskti ama önce %1 yazsaydın %2 test edilmiş olurdu.</translation>
    </message>
    <message>
        <source>Playing %1 first would have tested %2.</source>
        <translation>Önce %1 yazsaydın %2 test edilmiş olurdu.</translation>
    </message>
    <message>
        <source>On average, %1 gets to the answer sooner.</source>
        <translation>%1 ile cevaba genelde daha çabuk ulaşılır.</translation>
    </message>
    <message>
        <source>%1 would have tested the letter %2, which was in %L3 of them.</source>
        <translation>%1, bunların %L3 tanesinde olan %2 harfini test ederdi.</translation>
    </message>
    <message>
        <source>%1 would have tested %2 in one go, and shown you the answer.</source>
        <translation>%1 ile tek seferde %2 test edilir, cevap da ortaya çıkardı.</translation>
    </message>
    <message>
        <source>%1 would either have won or shown you the answer.</source>
        <translation>%1 ya kazandırır ya da cevabı gösterirdi.</translation>
    </message>
    <message>
        <source>%1 was sure to show you the answer.</source>
        <translation>%1 cevabı mutlaka gösterirdi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have left %Ln word(s) at most, instead of %L2.</source>
        <translation>
            <numerusform>%1 geriye %L2 yerine en fazla %Ln kelime bırakırdı.</numerusform>
        </translation>
    </message>
    <message>
        <source>It worked out this time, but %1 usually tells you more, by testing %2.</source>
        <translation>Bu kez işe yaradı ama %1 ile %2 denenir; bu genelde daha çok bilgi verir.</translation>
    </message>
    <message>
        <source>%1 usually tells you more, by testing %2.</source>
        <translation>%1 ile %2 denenir; bu genelde daha çok bilgi verir.</translation>
    </message>
    <message>
        <source>Enjoy the luck! On most days it pays to pick the word that rules out the most.</source>
        <translation>Şansın yaver gitti! Yine de genelde en çok seçeneği eleyen kelime daha iyidir.</translation>
    </message>
    <message>
        <source>When you must keep your greens, test the letters that could fill the last gap before you lock in the rest.</source>
        <translation>Yeşilleri korumak zorundaysan, diğerlerini sabitlemeden önce son boşluğa gelebilecek harfleri test et.</translation>
    </message>
    <message>
        <source>When the words look alike, spend a try on one that tests several of the missing letters.</source>
        <translation>Kelimeler birbirine benziyorsa bir tahminini, eksik harflerin birkaçını birden test eden bir kelimeye ayır.</translation>
    </message>
    <message>
        <source>Check the keyboard before you press Enter: a grey letter can tell you nothing new.</source>
        <translation>Enter’a basmadan önce klavyeye bak: gri bir harf sana yeni bir şey söylemez.</translation>
    </message>
    <message>
        <source>A letter in the wrong spot belongs somewhere else, so move it each time you play it.</source>
        <translation>Yanlış yerdeki harfi her tahminde başka bir yerde dene.</translation>
    </message>
    <message>
        <source>Before you go for the win, check that your word has every letter that you have found.</source>
        <translation>Cevabı denemeden önce, bulduğun bütün harflerin kelimende olduğundan emin ol.</translation>
    </message>
    <message>
        <source>Either keep the letters that you have found, or spend the whole guess on new ones.</source>
        <translation>Ya bulduğun harfleri koru ya da tahminin tamamını yeni harflere ayır.</translation>
    </message>
    <message>
        <source>While many words fit, you learn more when every letter is different.</source>
        <translation>Olası kelime çokken, harfleri birbirinden farklı bir kelime daha çok bilgi verir.</translation>
    </message>
    <message>
        <source>While many words fit, test the letters that lots of them share, and leave the rare ones for later.</source>
        <translation>Olası kelime çokken, çoğunda ortak olan harfleri test et; nadir olanları sonraya bırak.</translation>
    </message>
    <message>
        <source>A word that cannot win is worth a try when it rules out more of the others.</source>
        <translation>Cevap olamayacak bir kelime de daha çok seçeneği eliyorsa denemeye değer.</translation>
    </message>
    <message>
        <source>On your last try, always play a word that fits every colour.</source>
        <translation>Son tahmininde mutlaka bütün renklere uyan bir kelime yaz.</translation>
    </message>
    <message>
        <source>Once you are down to one or two words, stop testing letters and play one.</source>
        <translation>Geriye bir iki kelime kalınca harfleri test etmeyi bırak, birini dene.</translation>
    </message>
    <message>
        <source>With only a few words left, look first for one that fits and tests the rest.</source>
        <translation>Birkaç kelime kaldığında önce hem renklere uyan hem de diğerlerini test eden bir kelime ara.</translation>
    </message>
    <message>
        <source>When you go for the win, choose an everyday word in its plain form.</source>
        <translation>Cevabı bulmaya çalışırken yalın hâlde, gündelik bir kelime seç.</translation>
    </message>
    <message>
        <source>Open with a word made of common letters, consonants as well as vowels.</source>
        <translation>Sık kullanılan ünlü ve ünsüzleri içeren bir kelimeyle başla.</translation>
    </message>
    <message>
        <source>Think of a few words that still fit, and play the letters that set them apart.</source>
        <translation>Hâlâ uyan birkaç kelime düşün ve onları birbirinden ayıran harfleri dene.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test the others, play it.</source>
        <translation>
            <numerusform>%1, uyan %Ln kelimeden biriydi ve iyi bir seçimdi. Bir kelime hem kazandırabiliyor hem de diğerlerini test ediyorsa onu seç.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tested %2, and took you from %L3 words to %L4.</source>
        <translation>%1 ile %2 test edildi ve olası kelime sayısı %L3 iken %L4 oldu.</translation>
    </message>
    <message>
        <source>The coach finds no fault with it.</source>
        <translation>Koç bunda bir kusur görmüyor.</translation>
    </message>
    <message>
        <source>On average, the coach’s choice does only slightly better.</source>
        <translation>Koçun seçimi ortalamada yalnızca biraz daha iyi.</translation>
    </message>
    <message>
        <source>What followed was bad luck, not bad play.</source>
        <translation>Sonrasında kötü oynamadın, şanssızdın.</translation>
    </message>
    <message>
        <source>Keep picking words that fit the colours and bring in common letters.</source>
        <translation>Renklere uyan ve yaygın harfler içeren kelimeler seçmeye devam et.</translation>
    </message>
    <message>
        <source>Keep it up: a word that cannot win is often the quickest way to the one that does.</source>
        <translation>Böyle devam et: cevap olamayacak bir kelime, çoğu zaman cevaba giden en kısa yoldur.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>ends a list of words</comment>
        <translation>
            <numerusform>%Ln kelime daha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>When you played %1, %Ln look-alike word(s) fitted: %2.</source>
        <translation>
            <numerusform>%1 kelimesini yazdığında %Ln benzer kelime uyuyordu: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all are answers in this game, but you could not know that.</source>
        <translation>Bunların bazıları bu oyunda cevap olarak çıkmaz ama bunu bilemezdin.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) here; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 burada genelde %Ln kelime bırakır; %2 yaklaşık %L3 kelime bırakırdı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could not tell any of the %Ln word(s) apart.</source>
        <translation>
            <numerusform>%1, %Ln kelimenin hiçbirini diğerlerinden ayıramazdı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 risked leaving you to choose between %Ln word(s).</source>
        <translation>
            <numerusform>%1 seni %Ln kelime arasında seçim yapmak zorunda bırakabilirdi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was not the best test of the words that were left.</source>
        <translation>%1, kalan kelimeleri elemek için en iyi seçim değildi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 solved board %2, where it was one of %Ln word(s) that fitted. A word that can solve one board and test the others is the best kind of guess.</source>
        <translation>
            <numerusform>%1, %2. tahtayı çözdü; orada uyan %Ln kelimeden biriydi. En iyi tahmin, bir tahtayı çözebilirken diğerlerini de test eden kelimedir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took board %2 from %Ln word(s) to %L3.</source>
        <translation>
            <numerusform>%1, %2. tahtadaki seçenekleri %Ln kelimeden %L3 kelimeye indirdi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across the boards, it ruled out %L1 of %Ln word(s).</source>
        <translation>
            <numerusform>Bütün tahtalardaki %Ln kelimenin %L1 tanesini eledi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep looking for guesses that help on several boards at once.</source>
        <translation>Aynı anda birkaç tahtada işe yarayan tahminler aramaya devam et.</translation>
    </message>
    <message>
        <source>Board %1 solved.</source>
        <translation>%1. tahta çözüldü.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) left across the boards.</source>
        <translation>
            <numerusform>Tahtalarda toplam %Ln kelime kaldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of %Ln word(s) that fitted on board %2, and it happened to be right.</source>
        <translation>
            <numerusform>%1, %2. tahtaya uyan %Ln kelimeden biriydi ve şans eseri doğru çıktı.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you played %1, board %2 had only one answer left: %3.</source>
        <translation>%1 kelimesini yazdığında %2. tahtada tek bir cevap kalmıştı: %3.</translation>
    </message>
    <message>
        <source>%1 used the letter %2, which was already grey on every unsolved board.</source>
        <translation>%1 kelimesinde, çözülmemiş bütün tahtalarda zaten gri olan %2 harfi vardı.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was a gamble on board %2, where %Ln word(s) still fitted.</source>
        <translation>
            <numerusform>%2. tahtaya hâlâ %Ln kelime uyarken %1 riskli bir tahmindi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not solve any board.</source>
        <translation>%1 hiçbir tahtayı çözemezdi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 usually leaves %Ln word(s) across the boards; %2 would leave about %L3.</source>
        <translation>
            <numerusform>%1 tahtalarda genelde toplam %Ln kelime bırakır; %2 yaklaşık %L3 kelime bırakırdı.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was sure to solve board %2.</source>
        <translation>%1, %2. tahtayı mutlaka çözerdi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was one of only %Ln word(s) left on board %2.</source>
        <translation>
            <numerusform>%2. tahtada yalnızca %Ln kelime kalmıştı; bunlardan biri %1 idi.</numerusform>
        </translation>
    </message>
    <message>
        <source>On average, %1 finishes the game sooner.</source>
        <translation>%1 ile oyun genelde daha çabuk biter.</translation>
    </message>
    <message>
        <source>Play a word as soon as you know it. You need it anyway, and its colours on the other boards come free.</source>
        <translation>Kelimeyi bulur bulmaz yaz. Nasıl olsa yazacaksın; üstelik diğer tahtalarda da renkler açılır.</translation>
    </message>
    <message>
        <source>Before you gamble on one board, look for a word that tells you something on all of them.</source>
        <translation>Tek bir tahtada şansını denemeden önce hepsinde bilgi veren bir kelime ara.</translation>
    </message>
    <message>
        <source>When a board is down to a few words, try one of them: even a wrong one tests the other boards.</source>
        <translation>Bir tahtada birkaç kelime kalınca birini dene: yanlış çıksa bile diğer tahtaları test eder.</translation>
    </message>
    <message>
        <source>Look at every board before you guess, and pick letters that help on several.</source>
        <translation>Tahmin etmeden önce bütün tahtalara bak ve birkaçında işe yarayacak harfler seç.</translation>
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
        <translation>Zor mod</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Uzman</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>The file cannot be saved: %1</source>
        <translation>Dosya kaydedilemiyor: %1</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Tabloyu kaydet</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV dosyaları</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Kaydedildi.</translation>
    </message>
    <message>
        <source>Save the Assignment</source>
        <translation>Ödevi kaydet</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Ödevler</translation>
    </message>
    <message>
        <source>“%1” is in use. Choose another name.</source>
        <translation>“%1” kullanımda. Başka bir ad seç.</translation>
    </message>
    <message>
        <source>Saved. Send “%1” to your pupils.</source>
        <translation>Kaydedildi. “%1” dosyasını öğrencilerine gönder.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopyala</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message or a spreadsheet.</source>
        <translation>Kopyalandı. Bir mesaja ya da hesap tablosuna yapıştır.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV olarak kaydet…</translation>
    </message>
</context>
<context>
    <name>SecretForm</name>
    <message>
        <source>&amp;Word:</source>
        <translation>&amp;Kelime:</translation>
    </message>
    <message>
        <source>2 to 15 letters</source>
        <translation>2–15 harf</translation>
    </message>
    <message>
        <source>&amp;Show the word</source>
        <translation>Kelimeyi &amp;göster</translation>
    </message>
    <message>
        <source>C&amp;lue:</source>
        <translation>İ&amp;pucu:</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>İsteğe bağlı</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>&amp;Tahmin hakkı:</translation>
    </message>
    <message>
        <source>Player &amp;1:</source>
        <translation>Oyuncu &amp;1:</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Ad (isteğe bağlı)</translation>
    </message>
    <message>
        <source>Player &amp;2:</source>
        <translation>Oyuncu &amp;2:</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Tahminler ge&amp;rçek kelime olmalı</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>&amp;Ekran klavyesi</translation>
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
        <translation>Sıra sende, %1.</translation>
    </message>
    <message>
        <source>Next, %1 picks a word for %2.</source>
        <translation>Şimdi %1, %2 için bir kelime seçecek.</translation>
    </message>
    <message>
        <source>The match so far</source>
        <translation>Maçta son durum</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 kazandı</translation>
    </message>
    <message>
        <source>%1 wins with fewer tries</source>
        <translation>%1 daha az tahminle kazandı</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s) found</source>
        <translation>
            <numerusform>%Ln kelimeden %L1 tanesi bulundu</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Learning: %L2. Known: %L3.</source>
        <translation>Yeni: %L1. Öğreniliyor: %L2. Öğrenildi: %L3.</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Bulunamadı</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Yarım kaldı</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tahmin</numerusform>
        </translation>
    </message>
    <message>
        <source>%1,
with help</source>
        <translation>%1,
yardımla</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Kelime</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Anlam</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Bulundu</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Tahmin</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>evet</translation>
    </message>
    <message>
        <source>no</source>
        <translation>hayır</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;Tries:</source>
        <translation>Ta&amp;hmin hakkı:</translation>
    </message>
    <message>
        <source>&amp;Boards:</source>
        <translation>&amp;Tahta sayısı:</translation>
    </message>
    <message>
        <source>Word &amp;length:</source>
        <translation>&amp;Kelime uzunluğu:</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Mod:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>Oy&amp;un kodu:</translation>
    </message>
    <message>
        <source>Optional, 4 digits</source>
        <translation>İsteğe bağlı, 4 rakam</translation>
    </message>
    <message>
        <source>Friends who enter the same seed get the same words.</source>
        <translation>Aynı kodu giren arkadaşlara aynı kelimeler gelir.</translation>
    </message>
    <message>
        <source>Guesses must be &amp;real words</source>
        <translation>Tahminler ge&amp;rçek kelime olmalı</translation>
    </message>
    <message>
        <source>Allow &amp;dictionary words with this list</source>
        <translation>Bu listede sö&amp;zlük kelimelerine izin ver</translation>
    </message>
    <message>
        <source>Hel&amp;p</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>Show the &amp;meaning from the start</source>
        <translation>&amp;Anlamı en baştan göster</translation>
    </message>
    <message>
        <source>Give the &amp;first letter</source>
        <translation>İlk &amp;harfi aç</translation>
    </message>
    <message>
        <source>&amp;Only the most familiar words</source>
        <translation>Yalnızca en &amp;tanıdık kelimeler</translation>
    </message>
    <message>
        <source>These are for practice on one board, and have statistics of their own.</source>
        <translation>Bunlar tek tahtalı alıştırma içindir ve istatistikleri ayrı tutulur.</translation>
    </message>
    <message>
        <source>&amp;Words in a lesson:</source>
        <translation>Bir dersteki &amp;kelime sayısı:</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>T&amp;heme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>Yüksek &amp;kontrast</translation>
    </message>
    <message>
        <source>S&amp;ymbols on tiles</source>
        <translation>Kutularda &amp;semboller</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>&amp;Animasyonlar</translation>
    </message>
    <message>
        <source>Colo&amp;ur key</source>
        <translation>&amp;Renk açıklaması</translation>
    </message>
    <message>
        <source>Show &amp;known letters in the next row</source>
        <translation>&amp;Bilinen harfleri sonraki satırda göster</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>&amp;Dil</translation>
    </message>
    <message>
        <source>&amp;Words:</source>
        <translation>&amp;Kelimeler:</translation>
    </message>
    <message>
        <source>&amp;Interface:</source>
        <translation>&amp;Arayüz:</translation>
    </message>
    <message>
        <source>&amp;Keyboard:</source>
        <translation>K&amp;lavye:</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message numerus="yes">
        <source>Board %1: solved in %n try(s).</source>
        <translation>
            <numerusform>%1. tahta: %n tahminde çözüldü.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1: not solved.</source>
        <translation>%1. tahta: çözülemedi.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>%1. satır: %2.</translation>
    </message>
    <message>
        <source>Copy this message, open the %1 desktop game, and choose Edit &gt; Paste.</source>
        <extracomment>%1 is the game&apos;s name. The menu and its entry must be named as they are translated.</extracomment>
        <translation>Bu mesajı kopyala, %1 masaüstü oyununu aç ve Düzen &gt; Yapıştır’ı seç.</translation>
    </message>
    <message>
        <source>Can you guess my words?</source>
        <translation>Kelimelerimi bulabilir misin?</translation>
    </message>
    <message>
        <source>Can you guess my word?</source>
        <translation>Kelimemi bulabilir misin?</translation>
    </message>
</context>
<context>
    <name>TotalsForm</name>
    <message>
        <source>&amp;Played:</source>
        <translation>Oy&amp;nanan:</translation>
    </message>
    <message>
        <source>&amp;Win %:</source>
        <translation>K&amp;azanma yüzdesi:</translation>
    </message>
    <message>
        <source>Current s&amp;treak:</source>
        <translation>Güncel &amp;seri:</translation>
    </message>
    <message>
        <source>&amp;Best streak:</source>
        <translation>En &amp;uzun seri:</translation>
    </message>
    <message>
        <source>Wins by number of tries (optional)</source>
        <translation>Tahmin sayısına göre galibiyetler (isteğe bağlı)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Kayd&amp;et</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ka&amp;ldır</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>The file does not exist. It may have been moved or renamed.</source>
        <translation>Dosya bulunamadı. Taşınmış ya da adı değişmiş olabilir.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check that you may open it, and close it in other programs.</source>
        <translation>Dosya okunamıyor. Açma iznin olup olmadığını kontrol et ve dosyayı diğer programlarda kapat.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Bu bir klasör. İçinden bir dosya seç.</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the words in a file first.</source>
        <translation>Bu bir veri kanalı ya da aygıt. Önce kelimeleri bir dosyaya kaydet.</translation>
    </message>
    <message>
        <source>The list is too large for the game, or for the memory that is free. A file may have 256 MiB, and a workbook about 100,000 rows. Split it.</source>
        <translation>Liste oyunun sınırını aşıyor ya da belleğe sığmıyor. Bir dosya en çok 256 MiB, bir çalışma kitabı yaklaşık 100.000 satır olabilir. Listeyi böl.</translation>
    </message>
    <message>
        <source>The list is empty. Write one word on each line.</source>
        <translation>Liste boş. Her satıra bir kelime yaz.</translation>
    </message>
    <message>
        <source>No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.</source>
        <translation>Oynanabilir kelime bulunamadı. Bir kelime 2–15 harften oluşur ve başka bir şey içermez. Her satıra bir tane yaz.</translation>
    </message>
    <message>
        <source>The words run together, with no separator between them. Put each word on a line of its own.</source>
        <translation>Kelimeler bitişik, aralarında ayırıcı yok. Her kelimeyi ayrı bir satıra yaz.</translation>
    </message>
    <message>
        <source>A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.</source>
        <translation>Bir satır çok uzun: ayırıcı olmadan 65.536 baytı aşıyor. Her kelimeyi ayrı bir satıra yaz.</translation>
    </message>
    <message>
        <source>The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of words, such as [&quot;crane&quot;, &quot;slate&quot;].</source>
        <translation>JSON bozuk, yarım ya da 64 düzeyden fazla iç içe. [&quot;turna&quot;, &quot;kalem&quot;] gibi bir kelime dizisi olarak kaydet.</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods or CSV, or paste its cells into the game.</source>
        <translation>Bu çalışma kitabı bozuk, parolalı ya da başka bir biçimde. Dosyayı .xlsx, .ods ya da CSV olarak kaydet veya hücrelerini oyuna yapıştır.</translation>
    </message>
    <message>
        <source>This is an image. Type the words into a text file, one on each line.</source>
        <translation>Bu bir resim. Kelimeleri bir metin dosyasına, her satıra bir tane olacak şekilde yaz.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.</source>
        <translation>Bu bir metin dosyası değil. Sıkıştırılmışsa içindekileri çıkar; değilse kelimeleri düz metin ya da CSV olarak kaydet.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Okuma iptal edildi.</translation>
    </message>
    <message>
        <source>The text’s encoding is not known. Choose one, or save the file as UTF-8.</source>
        <translation>Metnin kodlaması bilinmiyor. Bir kodlama seç ya da dosyayı UTF-8 olarak kaydet.</translation>
    </message>
    <message>
        <source>The workbook has no such sheet. Choose another.</source>
        <translation>Çalışma kitabında böyle bir sayfa yok. Başka birini seç.</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>Yinelenmiş</translation>
    </message>
    <message>
        <source>Not letters alone</source>
        <translation>Harf dışı karakter var</translation>
    </message>
    <message>
        <source>Too short</source>
        <translation>Çok kısa</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Çok uzun</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Yorum</translation>
    </message>
    <message>
        <source>Title or header</source>
        <translation>Başlık</translation>
    </message>
    <message>
        <source>Not a word by itself</source>
        <translation>Tek başına kelime değil</translation>
    </message>
    <message>
        <source>Paragraphs</source>
        <translation>Paragraflar</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablolar</translation>
    </message>
    <message>
        <source>This document is damaged, has a password or is of another format. Save it as .docx, .odt or plain text, or paste its words into the game.</source>
        <translation>Bu belge bozuk, parolalı ya da başka bir biçimde. Dosyayı .docx, .odt ya da düz metin olarak kaydet veya kelimelerini oyuna yapıştır.</translation>
    </message>
    <message>
        <source>Hidden row</source>
        <translation>Gizli satır</translation>
    </message>
    <message>
        <source>Left out by you</source>
        <translation>Sen çıkardın</translation>
    </message>
</context>
<context>
    <name>wordle::AboutPage</name>
    <message>
        <source>About</source>
        <translation>Hakkında</translation>
    </message>
    <message>
        <source>Wordle is a trademark of The New York Times. This game is not affiliated with it.</source>
        <translation>Wordle, The New York Times’ın ticari markasıdır. Bu oyunun The New York Times ile bir bağlantısı yoktur.</translation>
    </message>
    <message>
        <source>The translations, many meanings and the choice of answers are model-made, that is, made with AI.</source>
        <translation>Çeviriler ve anlamların birçoğu yapay zekâyla hazırlanmış, cevaplar da yapay zekâyla seçilmiştir.</translation>
    </message>
    <message>
        <source>Built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>GNU LGPL sürüm 3 lisanslı Qt %1 ile geliştirildi.</translation>
    </message>
    <message>
        <source>The source code comes from the same place as this game.</source>
        <translation>Kaynak kodu, bu oyunu aldığın yerde bulabilirsin.</translation>
    </message>
    <message>
        <source>The source code is at %1</source>
        <translation>Kaynak kodun adresi: %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisanslar</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>Lisans metni</translation>
    </message>
</context>
<context>
    <name>wordle::ArchivePage</name>
    <message>
        <source>Archive</source>
        <translation>Arşiv</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Önceki ay</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Sonraki ay</translation>
    </message>
    <message>
        <source>not yet open</source>
        <translation>henüz açılmadı</translation>
    </message>
    <message>
        <source>Past puzzles count in your statistics, but not in your streak.</source>
        <translation>Eski bulmacalar istatistiklere eklenir ama seriyi etkilemez.</translation>
    </message>
    <message>
        <source>You started yesterday’s on time, so it can still count.</source>
        <translation>Dünkü bulmacaya zamanında başladın; çözersen yine seriye sayılır.</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>oynanmadı</translation>
    </message>
    <message>
        <source>started</source>
        <translation>başlandı</translation>
    </message>
    <message>
        <source>won</source>
        <translation>kazanıldı</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>kaybedildi</translation>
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
        <translation>Ödev olarak ver</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Başlık</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Atlananlar: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln word(s) can be set.</source>
        <translation>
            <numerusform>Yalnızca ilk %Ln kelime ödev verilebilir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) without a meaning to start from.</source>
        <translation>
            <numerusform>%Ln kelimenin anlamı girilmemiş.</numerusform>
        </translation>
    </message>
    <message>
        <source>An assignment needs a title and at least one word.</source>
        <translation>Ödev için bir başlık ve en az bir kelime gerekir.</translation>
    </message>
</context>
<context>
    <name>wordle::BoardGrid</name>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Scroll the boards</source>
        <translation>Tahtaları kaydır</translation>
    </message>
</context>
<context>
    <name>wordle::BoardView</name>
    <message>
        <source>empty</source>
        <translation>boş</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>boşluk</translation>
    </message>
    <message>
        <source>Board %1, row %2, letter %3: %4</source>
        <translation>%1. tahta, %2. satır, %3. harf: %4</translation>
    </message>
    <message>
        <source>Row %1, letter %2: %3</source>
        <translation>%1. satır, %2. harf: %3</translation>
    </message>
</context>
<context>
    <name>wordle::ClassPage</name>
    <message>
        <source>Class Results</source>
        <translation>Sınıf sonuçları</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln öğrenci</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See the %Ln note(s) under the table.</source>
        <translation>
            <numerusform>Tablonun altındaki %Ln nota bak.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words by pupils</source>
        <translation>Öğrencilere göre kelimeler</translation>
    </message>
    <message>
        <source>Set the Hardest Words as Homework…</source>
        <translation>En zor kelimeleri ödev olarak ver…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <extracomment>A file&apos;s name. %1 is the title of an assignment.</extracomment>
        <translation>%1 sonuçları</translation>
    </message>
    <message>
        <source>%1, hardest words</source>
        <translation>%1, en zor kelimeler</translation>
    </message>
</context>
<context>
    <name>wordle::ClipboardCommands</name>
    <message>
        <source>&amp;Copy Result</source>
        <translation>Sonucu &amp;kopyala</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Paylaş</translation>
    </message>
    <message>
        <source>Copy Result with &amp;Words Left</source>
        <translation>Sonucu kalan kelime &amp;sayılarıyla kopyala</translation>
    </message>
    <message>
        <source>Copy Result as &amp;Text</source>
        <translation>Sonucu &amp;metin olarak kopyala</translation>
    </message>
    <message>
        <source>Copy This Puzzle for a &amp;Friend</source>
        <translation>Bu bulmacayı &amp;arkadaş için kopyala</translation>
    </message>
    <message>
        <source>Send a Puzzle to a &amp;Friend…</source>
        <translation>Arka&amp;daşa bulmaca gönder…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Yapıştır</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Kopyalandı. Bir mesaja yapıştır.</translation>
    </message>
    <message>
        <source>That’s too much text to paste. Save it as a file, and open that.</source>
        <translation>Bu metin yapıştırılamayacak kadar uzun. Bir dosyaya kaydedip o dosyayı aç.</translation>
    </message>
    <message>
        <source>There’s no text to paste.</source>
        <translation>Yapıştırılacak metin yok.</translation>
    </message>
    <message>
        <source>That result has no puzzle code in it, so there’s nothing to play.</source>
        <translation>Bu sonuçta bulmaca kodu olmadığı için oynanacak bir şey yok.</translation>
    </message>
    <message>
        <source>Start a new game first.</source>
        <translation>Önce yeni bir oyun başlat.</translation>
    </message>
    <message>
        <source>That word is too long for this board.</source>
        <translation>Bu kelime bu tahta için çok uzun.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Yapıştırılan liste</translation>
    </message>
    <message>
        <source>The list cannot be saved. The disk may be full, or the game’s folder out of reach.</source>
        <translation>Liste kaydedilemiyor. Disk dolmuş ya da oyunun klasörüne erişilemiyor olabilir.</translation>
    </message>
    <message>
        <source>Play the pasted words as a list?</source>
        <translation>Yapıştırılan kelimeler liste olarak oynansın mı?</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Oyna</translation>
    </message>
</context>
<context>
    <name>wordle::CoachCommands</name>
    <message>
        <source>&amp;Hint</source>
        <translation>İ&amp;pucu</translation>
    </message>
    <message>
        <source>Show the &amp;Meaning</source>
        <translation>Anla&amp;mı göster</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>&amp;Kelime ara</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analiz</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>Çö&amp;zücü</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>Analiz ediyor…</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Oynamaya devam et</translation>
    </message>
    <message>
        <source>This looks like today’s puzzle. Its result will show that you had help.</source>
        <translation>Bu, günün bulmacasına benziyor. Sonucunda yardım aldığın görünecek.</translation>
    </message>
    <message>
        <source>Your result will show that you had help.</source>
        <translation>Sonucunda yardım aldığın görünecek.</translation>
    </message>
    <message>
        <source>Give up? You can’t play this puzzle again.</source>
        <translation>Pes ediyor musun? Bu bulmacayı bir daha oynayamazsın.</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Pes et</translation>
    </message>
    <message>
        <source>Show the Hint</source>
        <translation>İpucunu göster</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Cevabı göster</translation>
    </message>
    <message>
        <source>Suggest a Guess</source>
        <translation>Tahmin öner</translation>
    </message>
    <message>
        <source>Show the Words</source>
        <translation>Kelimeleri göster</translation>
    </message>
</context>
<context>
    <name>wordle::Commands</name>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
</context>
<context>
    <name>wordle::FittedLabel</name>
    <message>
        <source>More</source>
        <translation>Devamı</translation>
    </message>
</context>
<context>
    <name>wordle::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Yeni oyun</translation>
    </message>
    <message>
        <source>Today’s &amp;Puzzle</source>
        <translation>Günün &amp;bulmacası</translation>
    </message>
    <message>
        <source>P&amp;ractice</source>
        <translation>&amp;Alıştırma</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>Arşi&amp;v</translation>
    </message>
    <message>
        <source>&amp;Two Players…</source>
        <translation>İki oyun&amp;cu…</translation>
    </message>
    <message>
        <source>Play Through the &amp;List</source>
        <translation>Listeyi baştan s&amp;ona oyna</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>&amp;Pes et</translation>
    </message>
    <message>
        <source>En&amp;d Match</source>
        <translation>&amp;Maçı bitir</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>Ö&amp;zet</translation>
    </message>
    <message>
        <source>Start O&amp;ver</source>
        <translation>Y&amp;eniden başla</translation>
    </message>
    <message>
        <source>&amp;Classic (6)</source>
        <translation>&amp;Klasik (6)</translation>
    </message>
    <message>
        <source>&amp;Easy (10)</source>
        <translation>K&amp;olay (10)</translation>
    </message>
    <message>
        <source>&amp;Hard (4)</source>
        <translation>&amp;Zor (4)</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n tahta</numerusform>
        </translation>
    </message>
    <message>
        <source>Hard &amp;Mode</source>
        <translation>Zo&amp;r mod</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Kaldığın yerden devam.</translation>
    </message>
    <message>
        <source>Your unfinished game is saved in History.</source>
        <translation>Yarım kalan oyun Geçmiş’e kaydedildi.</translation>
    </message>
    <message>
        <source>Go Back to It</source>
        <translation>O oyuna dön</translation>
    </message>
    <message numerus="yes">
        <source>The list has too few words of one length for %n board(s).</source>
        <translation>
            <numerusform>Listede %n tahtaya yetecek kadar aynı uzunlukta kelime yok.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Word</source>
        <translation>Sonraki kelime</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Sonraki tur</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Tekrar oyna</translation>
    </message>
    <message>
        <source>Hard Mode: every letter you find must be used in your next guesses.</source>
        <translation>Zor mod: bulduğun her harfi sonraki tahminlerinde kullanmalısın.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Sonraki oyundan itibaren geçerli.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Serini sürdürmek için dünün bulmacasını çöz.</translation>
    </message>
</context>
<context>
    <name>wordle::GameList</name>
    <message>
        <source>Gave up</source>
        <translation>Pes edildi</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kaybedildi</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>Kazanıldı, %1</translation>
    </message>
    <message>
        <source>Unfinished, %1</source>
        <translation>Yarım kaldı, %1</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, yardımla</translation>
    </message>
</context>
<context>
    <name>wordle::HandInDialog</name>
    <message>
        <source>Your answers cannot be read just now. Try again when your history is back.</source>
        <translation>Cevapların şu an okunamıyor. Geçmişin düzelince yeniden dene.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Teslim et</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Klasör seç</translation>
    </message>
    <message>
        <source>Save in: %1</source>
        <translation>Kayıt yeri: %1</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose work this is.</source>
        <translation>Adını yaz ki öğretmenin ödevin kime ait olduğunu bilsin.</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2. Now send that file to your teacher.</source>
        <translation>%2 klasörüne “%1” adıyla kaydedildi. Şimdi bu dosyayı öğretmenine gönder.</translation>
    </message>
    <message numerus="yes">
        <source>You have done %1 of %n word(s). Your teacher will see the first time that you played each.</source>
        <translation>
            <numerusform>%n kelimeden %1 tanesini tamamladın. Öğretmenin her kelimedeki ilk sonucunu görecek; tekrarlar sayılmaz.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::Header</name>
    <message>
        <source>Choose what to play</source>
        <translation>Ne oynayacağını seç</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryCommands</name>
    <message>
        <source>Stat&amp;istics</source>
        <translation>İ&amp;statistikler</translation>
    </message>
    <message>
        <source>Hist&amp;ory</source>
        <translation>&amp;Geçmiş</translation>
    </message>
    <message>
        <source>&amp;Export History…</source>
        <translation>Geçmişi &amp;dışa aktar…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>&amp;Geçmişi içe aktar…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>Geçmişi temi&amp;zle…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Geçmişi temizle</translation>
    </message>
    <message>
        <source>Delete all games, statistics and pasted lists? This cannot be undone.</source>
        <translation>Bütün oyunlar, istatistikler ve yapıştırılan listeler silinsin mi? Bu işlem geri alınamaz.</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Hepsini sil</translation>
    </message>
    <message>
        <source>Start a &amp;New History…</source>
        <translation>&amp;Yeni geçmiş başlat…</translation>
    </message>
    <message>
        <source>If your history is on a drive that isn’t connected, connect it, and your games will be saved there.

If you deleted it on purpose, you can start a new one.</source>
        <translation>Geçmişin takılı olmayan bir sürücüdeyse sürücüyü tak; oyunların oraya kaydedilir.

Bilerek sildiysen yeni bir geçmiş başlatabilirsin.</translation>
    </message>
    <message>
        <source>Start a New History</source>
        <translation>Yeni geçmiş başlat</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Çı&amp;kış</translation>
    </message>
    <message>
        <source>Copying your history…</source>
        <translation>Geçmişin kopyalanıyor…</translation>
    </message>
    <message>
        <source>Waiting until your history can be read…</source>
        <translation>Geçmişinin okunabilmesi bekleniyor…</translation>
    </message>
    <message>
        <source>This game was also played with other guesses, so both are kept.</source>
        <translation>Bu oyun başka tahminlerle de oynanmış, bu yüzden ikisi de saklandı.</translation>
    </message>
    <message>
        <source>Import History</source>
        <translation>Geçmişi içe aktar</translation>
    </message>
    <message>
        <source>History files</source>
        <translation>Geçmiş dosyaları</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Geçmişi dışa aktar</translation>
    </message>
    <message>
        <source>Your history is still being copied. Try again when that’s done.</source>
        <translation>Geçmişin hâlâ kopyalanıyor. Bitince yeniden dene.</translation>
    </message>
    <message>
        <source>History cleared.</source>
        <translation>Geçmiş temizlendi.</translation>
    </message>
    <message>
        <source>Your games are cleared, but these files could not be deleted: %1.</source>
        <translation>Oyunların temizlendi ama şu dosyalar silinemedi: %1.</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a file, and import it later.</source>
        <translation>
            <numerusform>Şimdi çıkarsan %Ln oyunun son hamlelerini kaybedersin. Bunları bir dosyaya aktarıp daha sonra içe aktarabilirsin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Games</source>
        <translation>Kaydedilmemiş oyunlar</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Yine de çık</translation>
    </message>
    <message>
        <source>&amp;Export and Quit…</source>
        <translation>&amp;Dışa aktar ve çık…</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryNotice</name>
    <message>
        <source>Your history is working again.</source>
        <translation>Oyun geçmişi yeniden kullanılabiliyor.</translation>
    </message>
</context>
<context>
    <name>wordle::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Geçmiş</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Find a word</source>
        <translation>Kelime bul</translation>
    </message>
    <message>
        <source>Kind of game</source>
        <translation>Oyun türü</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tüm oyunlar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Tüm sonuçlar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Kazanılan</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kaybedilen</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Yarım kalan</translation>
    </message>
    <message>
        <source>Your games will appear here.</source>
        <translation>Oyunların burada görünecek.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln oyun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1/%Ln oyun</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Özet</translation>
    </message>
</context>
<context>
    <name>wordle::HowToPlayPage</name>
    <message>
        <source>How to Play</source>
        <translation>Nasıl oynanır?</translation>
    </message>
    <message>
        <source>Guess the word in six tries</source>
        <translation>Kelimeyi altı tahminde bul</translation>
    </message>
    <message>
        <source>Type a word and press Enter. The tiles change colour to show how close you are.</source>
        <translation>Bir kelime yaz ve Enter’a bas. Kutuların rengi ne kadar yaklaştığını gösterir.</translation>
    </message>
    <message>
        <source>The %1 is in the word, and in the right spot.</source>
        <translation>%1 harfi kelimede var ve doğru yerde.</translation>
    </message>
    <message>
        <source>The %1 is in the word, but in the wrong spot.</source>
        <translation>%1 harfi kelimede var ama yanlış yerde.</translation>
    </message>
    <message>
        <source>The %1 is not in the word.</source>
        <translation>%1 harfi kelimede yok.</translation>
    </message>
    <message>
        <source>The word was %1.</source>
        <translation>Cevap: %1.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Aklında olsun</translation>
    </message>
    <message>
        <source>A letter can be in the word more than once. It’s coloured only as many times as it’s there.</source>
        <translation>Bir harf kelimede birden çok kez geçebilir. Aynı harfi iki kez yazdıysan ve cevapta bir tane varsa, fazlası gri kalır.</translation>
    </message>
    <message>
        <source>Space skips a letter while you think, and Esc clears the row.</source>
        <translation>Sonra dolduracağın kutuyu Boşluk tuşuyla atla. Esc satırı temizler.</translation>
    </message>
    <message>
        <source>The bulb gives hints. Click the title for other games, other languages and your own word lists.</source>
        <translation>İpucu için ampule tıkla. Diğer oyunlar, diller ve kendi kelime listelerin için başlığa tıkla.</translation>
    </message>
    <message>
        <source>There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s.</source>
        <translation>Günün bulmacası gece yarısı yenilenir. Cevap, New York Times’takinden farklıdır.</translation>
    </message>
    <message numerus="yes">
        <source>%n Board(s)</source>
        <translation>
            <numerusform>%n tahta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tahmin</numerusform>
        </translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Her tahmin bütün tahtalara yazılır. Renklerini tuşlarda görmek için bir tahtaya tıkla ya da F6’ya bas.</translation>
    </message>
</context>
<context>
    <name>wordle::Legend</name>
    <message>
        <source>Colour key</source>
        <translation>Renk açıklaması</translation>
    </message>
</context>
<context>
    <name>wordle::ListCommands</name>
    <message>
        <source>&amp;Open Word List…</source>
        <translation>Keli&amp;me listesi aç…</translation>
    </message>
    <message>
        <source>List &amp;Details…</source>
        <translation>Liste &amp;ayrıntıları…</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Kelime listesi okunuyor…</translation>
    </message>
    <message>
        <source>Open Word List</source>
        <translation>Kelime listesi aç</translation>
    </message>
    <message>
        <source>Its words are not allowed as guesses.</source>
        <translation>İçindeki kelimeler tahmin olarak kabul edilmiyor.</translation>
    </message>
    <message>
        <source>The list has changed.</source>
        <translation>Liste değişti.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) loaded.</source>
        <translation>
            <numerusform>%Ln kelime yüklendi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entry(s) skipped.</source>
        <translation>
            <numerusform>%Ln girdi atlandı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>%1 olarak okundu.</translation>
    </message>
    <message>
        <source>The game doesn’t know the language “%1”, so accents count.</source>
        <translation>Oyun “%1” dilini tanımıyor, bu yüzden aksanlı harfler ayrı sayılır.</translation>
    </message>
    <message>
        <source>Language: %1.</source>
        <translation>Dil: %1.</translation>
    </message>
    <message>
        <source>Play Through the List</source>
        <translation>Listeyi baştan sona oyna</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) or abbreviation(s).</source>
        <translation>
            <numerusform>%Ln özel ad ya da kısaltma.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Names</source>
        <translation>Özel adları çıkar</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Ayrıntılar…</translation>
    </message>
    <message>
        <source>You’re playing with the built-in words instead.</source>
        <translation>Onun yerine oyunun kendi kelimeleriyle oynuyorsun.</translation>
    </message>
    <message>
        <source>You’re still playing with its old words.</source>
        <translation>Hâlâ listenin eski kelimeleriyle oynuyorsun.</translation>
    </message>
    <message>
        <source>Any guess is allowed until it’s back.</source>
        <translation>Liste geri gelene kadar her tahmin serbest.</translation>
    </message>
    <message>
        <source>“%1” is missing or has other words now, so you can’t go on with it.</source>
        <translation>“%1” bulunamıyor ya da kelimeleri değişmiş, bu yüzden devam edemezsin.</translation>
    </message>
    <message>
        <source>You can include phrases in the list’s details.</source>
        <translation>İfadeleri eklemek için Ayrıntılar’a tıkla.</translation>
    </message>
</context>
<context>
    <name>wordle::ListDetailsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Kelime listeleri</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tüm dosyalar</translation>
    </message>
    <message>
        <source>None (one word per line)</source>
        <translation>Yok (her satırda bir kelime)</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgül</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Noktalı virgül</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Sekme</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Dikey çizgi</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>Dash, colon or =</source>
        <translation>Tire, iki nokta ya da =</translation>
    </message>
    <message>
        <source>Numbers: 1. one 2. two</source>
        <translation>Numaralı: 1. bir 2. iki</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Uygula</translation>
    </message>
    <message>
        <source>More Guesses</source>
        <translation>Ek sözlük</translation>
    </message>
    <message>
        <source>Reading the word list…</source>
        <translation>Kelime listesi okunuyor…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s).</source>
        <translation>
            <numerusform>%Ln kelime.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more can be used as guesses.</source>
        <translation>
            <numerusform>%Ln kelime daha tahmin olarak kullanılabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>Tüm hücreler</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>&amp;Never pick names or abbreviations (%L1)</source>
        <translation>Ö&amp;zel ad ve kısaltmalar sorulmasın (%L1)</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Dosya seç…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Kelime</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Yazılışı</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Anlam</translation>
    </message>
    <message>
        <source>Sample words</source>
        <translation>Örnek kelimeler</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Kelimeler</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Neden</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Girdi</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 kullan</translation>
    </message>
    <message>
        <source>Read &amp;from:</source>
        <translation>Kay&amp;nak:</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Sayfa:</translation>
    </message>
    <message>
        <source>Skipped (%L1)</source>
        <translation>Atlananlar (%L1)</translation>
    </message>
    <message>
        <source>Many entries were skipped.</source>
        <translation>Birçok girdi atlandı.</translation>
    </message>
    <message>
        <source>Word and count (house 1520)</source>
        <translation>Kelime ve sıklığı (ev 1520)</translation>
    </message>
    <message>
        <source>Include phrases, without &amp;their spaces (%L1)</source>
        <translation>İ&amp;fadeleri de ekle, boşluklar silinir (%L1)</translation>
    </message>
</context>
<context>
    <name>wordle::LookUpPage</name>
    <message>
        <source>Look Up</source>
        <translation>Kelime ara</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Kelime</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Bir kelime yaz</translation>
    </message>
    <message>
        <source>See if a word is allowed as a guess, and what it means.</source>
        <translation>Bir kelimenin oyunda geçerli olup olmadığını ve anlamını öğren.</translation>
    </message>
    <message>
        <source>“%1” is in the dictionary.</source>
        <translation>“%1” sözlükte var.</translation>
    </message>
    <message>
        <source>Guess it or finish the game to see its meaning.</source>
        <translation>Anlamını görmek için kelimeyi oyunda dene ya da oyunu bitir.</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>“%1” sözlükte yok.</translation>
    </message>
    <message>
        <source>It has words of 4 to 8 letters.</source>
        <translation>Sözlükte 4–8 harfli kelimeler var.</translation>
    </message>
</context>
<context>
    <name>wordle::MessageLine</name>
    <message>
        <source>Press Tab for: %1</source>
        <translation>Tab tuşuyla seç: %1</translation>
    </message>
</context>
<context>
    <name>wordle::Narrator</name>
    <message>
        <source>Click the tiles to colour them, or type 1 for not in word, 2 for wrong spot and 3 for correct. Then press Enter for a hint.</source>
        <translation>Kutuları tıklayarak renklendir ya da “kelimede yok” için 1, “yanlış yerde” için 2, “doğru” için 3 yaz. Sonra ipucu için Enter’a bas.</translation>
    </message>
    <message>
        <source>Clue: %1</source>
        <translation>İpucu: %1</translation>
    </message>
    <message>
        <source>Each guess goes to every board. Click a board, or press F6, to see its colours on the keys.</source>
        <translation>Her tahmin bütün tahtalara yazılır. Renklerini tuşlarda görmek için bir tahtaya tıkla ya da F6’ya bas.</translation>
    </message>
    <message numerus="yes">
        <source>Type any %n-letter word, then press Enter.</source>
        <translation>
            <numerusform>%n harfli bir kelime yaz ve Enter’a bas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It begins with %1.</source>
        <translation>%1 harfiyle başlıyor.</translation>
    </message>
    <message>
        <source>Letter %1 is %2.</source>
        <translation>%1. harf %2.</translation>
    </message>
    <message>
        <source>You’ve already tried this word.</source>
        <translation>Bu kelimeyi zaten denedin.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>boşluk</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 silindi</translation>
    </message>
    <message>
        <source>Row cleared</source>
        <translation>Satır temizlendi</translation>
    </message>
    <message>
        <source>Allow Dictionary Words</source>
        <translation>Sözlüğü de kabul et</translation>
    </message>
    <message>
        <source>Allow Any Guess</source>
        <translation>Her tahmine izin ver</translation>
    </message>
    <message>
        <source>Now type its colours.</source>
        <translation>Şimdi renklerini yaz.</translation>
    </message>
    <message>
        <source>All boards.</source>
        <translation>Tüm tahtalar.</translation>
    </message>
    <message>
        <source>Meaning: %1</source>
        <translation>Anlamı: %1</translation>
    </message>
    <message>
        <source>Type just the main word.</source>
        <comment>that is, without its article</comment>
        <translation>Kelimeyi artikelsiz yaz.</translation>
    </message>
</context>
<context>
    <name>wordle::PageView</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>wordle::PlayArea</name>
    <message numerus="yes">
        <source>%Ln left</source>
        <comment>words that were still possible after a guess</comment>
        <translation>
            <numerusform>%Ln kaldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln kelime</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln word(s)</source>
        <translation>
            <numerusform>%L1/%Ln kelime</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 of %2</source>
        <translation>Tahmin %1/%2</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Oyun bitti.</translation>
    </message>
    <message>
        <source>Type a guess and press Enter.</source>
        <translation>Bir tahmin yaz ve Enter’a bas.</translation>
    </message>
    <message>
        <source>The arrow keys move over the tiles.</source>
        <translation>Ok tuşlarıyla kutular arasında gezebilirsin.</translation>
    </message>
    <message>
        <source>F6 moves between the boards.</source>
        <translation>F6 ile tahtalar arasında geçebilirsin.</translation>
    </message>
</context>
<context>
    <name>wordle::ResultCard</name>
    <message>
        <source>New</source>
        <comment>words</comment>
        <translation>Yeni</translation>
    </message>
    <message>
        <source>Learning</source>
        <comment>words</comment>
        <translation>Öğreniliyor</translation>
    </message>
    <message>
        <source>Known</source>
        <comment>words</comment>
        <translation>Öğrenildi</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Bulundu</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Bulunamadı</translation>
    </message>
    <message>
        <source>To go</source>
        <translation>Kalan</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Oynanan</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Kazanılan</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seri</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n try(s): %L1</source>
        <translation>
            <numerusform>%n tahminde galibiyet: %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach took %n try(s)</source>
        <translation>
            <numerusform>Koç %n tahminde buldu</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach missed it</source>
        <translation>Koç bulamadı</translation>
    </message>
    <message>
        <source>Today’s puzzle is waiting.</source>
        <translation>Günün bulmacası seni bekliyor.</translation>
    </message>
    <message>
        <source>Win yesterday’s puzzle to keep your streak.</source>
        <translation>Serini sürdürmek için dünün bulmacasını çöz.</translation>
    </message>
    <message>
        <source>Next puzzle in %1 h %2 min</source>
        <translation>Sonraki bulmacaya %1 sa %2 dk</translation>
    </message>
    <message>
        <source>Next puzzle in %1 min</source>
        <translation>Sonraki bulmacaya %1 dk</translation>
    </message>
</context>
<context>
    <name>wordle::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>The game never picks some of these words itself, so the coach counted them in specially.</source>
        <translation>Oyun bu kelimelerin bazılarını kendisi hiç seçmez; koç onları ayrıca hesaba kattı.</translation>
    </message>
    <message>
        <source>The game never picks this word itself, so the coach counted it in specially.</source>
        <translation>Oyun bu kelimeyi kendisi hiç seçmez; koç onu ayrıca hesaba kattı.</translation>
    </message>
    <message>
        <source>You, on board %1</source>
        <translation>Sen, %1. tahtada</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sen</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Koç</translation>
    </message>
    <message>
        <source>Guess %1: %2.</source>
        <translation>%1. tahmin: %2.</translation>
    </message>
    <message>
        <source>Possible before guess %1</source>
        <translation>%1. tahminden önce olası kelimeler</translation>
    </message>
    <message>
        <source>Try Again from Here</source>
        <translation>Buradan yeniden dene</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Beceri %1, şans %2</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Beceri</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Şans</translation>
    </message>
    <message>
        <source>Coach, on board %1</source>
        <translation>Koç, %1. tahtada</translation>
    </message>
    <message>
        <source>Guess %1, on board %2</source>
        <translation>%1. tahmin, %2. tahta</translation>
    </message>
    <message>
        <source>What Was Possible Before</source>
        <translation>Öncesinde olası kelimeler</translation>
    </message>
</context>
<context>
    <name>wordle::SchoolCommands</name>
    <message>
        <source>Set as &amp;Homework…</source>
        <translation>Öd&amp;ev olarak ver…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>&amp;Teslim et…</translation>
    </message>
    <message>
        <source>Today’s lesson is done.</source>
        <translation>Bugünün dersi bitti.</translation>
    </message>
    <message>
        <source>Another Lesson</source>
        <translation>Bir ders daha</translation>
    </message>
    <message>
        <source>Nothing to learn until %1.</source>
        <translation>%1 tarihine kadar öğrenilecek bir şey yok.</translation>
    </message>
    <message>
        <source>Learn This List</source>
        <translation>Bu listeyi öğren</translation>
    </message>
</context>
<context>
    <name>wordle::SecretDialog</name>
    <message>
        <source>Two Players · Round %1</source>
        <translation>İki oyuncu · %1. tur</translation>
    </message>
    <message>
        <source>Send a Puzzle</source>
        <translation>Bulmaca gönder</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Copy the Puzzle</source>
        <translation>Bulmacayı kopyala</translation>
    </message>
    <message>
        <source>%1, pick a word for %2 to guess.</source>
        <translation>%1, bir kelime seç; %2 tahmin etsin.</translation>
    </message>
    <message>
        <source>Pick a word for a friend to guess. You’ll get a message to send them.</source>
        <translation>Arkadaşının tahmin etmesi için bir kelime seç. Ona gönderebileceğin bir mesaj hazırlanacak.</translation>
    </message>
    <message>
        <source>Use 2 to 15 letters, with no spaces or digits.</source>
        <translation>Boşluk ve rakam olmadan 2–15 harf kullan.</translation>
    </message>
    <message>
        <source>There’s no dictionary for words like this, so any guess will be allowed.</source>
        <translation>Böyle kelimeler için sözlük yok, bu yüzden her tahmin serbest olacak.</translation>
    </message>
    <message>
        <source>That’s not in the dictionary, but you can use it.</source>
        <translation>Bu kelime sözlükte yok ama yine de kullanabilirsin.</translation>
    </message>
</context>
<context>
    <name>wordle::SettingsDialog</name>
    <message>
        <source>System</source>
        <translation>Sistem</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alfabetik</translation>
    </message>
    <message>
        <source>All&amp;ow any guess with this list</source>
        <translation>&amp;Bu listede her tahmine izin ver</translation>
    </message>
    <message numerus="yes">
        <source>You have %n try(s), and Hard Mode does not apply.</source>
        <translation>
            <numerusform>%n tahmin hakkın var; zor mod geçerli değil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every guess must be a word that could be the answer.</source>
        <translation>Her tahmin, cevap olabilecek bir kelime olmalı.</translation>
    </message>
    <message>
        <source>Every letter you find must be used in your next guesses.</source>
        <translation>Bulduğun her harfi sonraki tahminlerinde kullanmalısın.</translation>
    </message>
    <message>
        <source>You don’t have to use the letters you find.</source>
        <translation>Bulduğun harfleri kullanmak zorunda değilsin.</translation>
    </message>
    <message>
        <source>Start New Game</source>
        <translation>Yeni oyun başlat</translation>
    </message>
    <message>
        <source>A seed is a number from 1000 to 9999.</source>
        <translation>Oyun kodu 1000 ile 9999 arasında bir sayıdır.</translation>
    </message>
    <message>
        <source>This starts with the next game.</source>
        <translation>Sonraki oyundan itibaren geçerli.</translation>
    </message>
</context>
<context>
    <name>wordle::SkillCard</name>
    <message>
        <source>Skill and luck</source>
        <translation>Beceri ve şans</translation>
    </message>
    <message>
        <source>The coach is reviewing your games…</source>
        <translation>Koç oyunlarını analiz ediyor…</translation>
    </message>
    <message>
        <source>Finish a game without help to see them.</source>
        <translation>Bunları görmek için bir oyunu yardımsız bitir.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Beceri</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Şans</translation>
    </message>
    <message>
        <source>Skill %1, luck %2</source>
        <translation>Beceri %1, şans %2</translation>
    </message>
    <message numerus="yes">
        <source>Over your last %n game(s) without help.</source>
        <translation>
            <numerusform>Yardımsız son %n oyununa göre.</numerusform>
        </translation>
    </message>
    <message>
        <source>You usually open with %1, which is about as good as any word.</source>
        <translation>Genelde %1 ile başlıyorsun; bundan iyisi pek yok.</translation>
    </message>
    <message numerus="yes">
        <source>You usually open with %1. Opening with %2 would save you a try about once in %n game(s).</source>
        <translation>
            <numerusform>Genelde %1 ile başlıyorsun. %2 ile başlasan yaklaşık %n oyunda bir, cevabı bir tahmin erken bulurdun.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skill is steady.</source>
        <translation>Becerin aynı düzeyde.</translation>
    </message>
    <message numerus="yes">
        <source>Your skill is up %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Becerin son %1 oyunda %n puan arttı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down %n point(s) over the last %1 games.</source>
        <translation>
            <numerusform>Becerin son %1 oyunda %n puan düştü.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordle::StatisticsPage</name>
    <message>
        <source>meaning first</source>
        <translation>önce anlam</translation>
    </message>
    <message>
        <source>first letter</source>
        <translation>ilk harf</translation>
    </message>
    <message>
        <source>familiar words</source>
        <translation>tanıdık kelimeler</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>İstatistikler</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>Sayılacak oyunlar</translation>
    </message>
    <message>
        <source>Word length</source>
        <translation>Kelime uzunluğu</translation>
    </message>
    <message>
        <source>Tries allowed</source>
        <translation>Tahmin hakkı</translation>
    </message>
    <message>
        <source>Carry on from your totals and streak in another Wordle</source>
        <translation>Başka bir Wordle’daki istatistiklerinden ve serinden devam et</translation>
    </message>
    <message>
        <source>Daily puzzles: %1</source>
        <translation>Günlük bulmacalar: %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Alıştırma: %1</translation>
    </message>
    <message>
        <source>All lengths</source>
        <translation>Tüm uzunluklar</translation>
    </message>
    <message>
        <source>Any number of tries</source>
        <translation>Tüm tahmin hakları</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n tahmin</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit My Imported Streak</source>
        <translation>Aktarılan serimi düzenle</translation>
    </message>
    <message>
        <source>Import My Streak</source>
        <translation>Serimi içe aktar</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Oynanan</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Kazanılan</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>En uzun seri</translation>
    </message>
    <message>
        <source>%1, including your latest game</source>
        <translation>%1, son oyun dâhil</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s): %L1</source>
        <translation>
            <numerusform>%n tahmin: %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kayıp</translation>
    </message>
    <message>
        <source>Lost: %L1</source>
        <translation>Kayıp: %L1</translation>
    </message>
    <message>
        <source>Guess distribution</source>
        <translation>Tahmin dağılımı</translation>
    </message>
    <message>
        <source>Your wins take %1 tries on average.</source>
        <translation>Ortalama %1 tahminde kazanıyorsun.</translation>
    </message>
    <message numerus="yes">
        <source>Includes %Ln game(s) from another Wordle.</source>
        <translation>
            <numerusform>Başka bir Wordle’dan %Ln oyun dâhil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games of %1 to %2 tries are counted together.</source>
        <translation>Tahmin hakkı %1–%2 olan oyunlar birlikte sayılır.</translation>
    </message>
    <message>
        <source>Only daily puzzles and practice games are counted.</source>
        <translation>Yalnızca günlük bulmacalar ve alıştırma oyunları sayılır.</translation>
    </message>
</context>
<context>
    <name>wordle::SummaryPage</name>
    <message>
        <source>Summary</source>
        <translation>Özet</translation>
    </message>
    <message>
        <source>Summary of a Retry</source>
        <translation>Tekrar özeti</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Turlar</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Yeni maç</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to go</source>
        <translation>
            <numerusform>%Ln kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Kelimeler</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <extracomment>A file&apos;s name. %1 is the name of the word list.</extracomment>
        <translation>%1 özeti</translation>
    </message>
    <message>
        <source>%1 retry summary</source>
        <translation>%1 tekrar özeti</translation>
    </message>
    <message>
        <source>Retry the Missed Words</source>
        <translation>Bulunamayanları tekrar dene</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Teslim et…</translation>
    </message>
</context>
<context>
    <name>wordle::TextPage</name>
    <message>
        <source>Full Text</source>
        <translation>Tam metin</translation>
    </message>
</context>
<context>
    <name>wordle::TotalsPage</name>
    <message>
        <source>Import My Streak</source>
        <translation>Serimi içe aktar</translation>
    </message>
    <message>
        <source>Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.</source>
        <translation>Günlük bulmacada (%1) serini sürdürmek için başka bir Wordle’daki istatistiklerini gir.</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n try(s)</source>
        <translation>
            <numerusform>%n tahminde galibiyet</numerusform>
        </translation>
    </message>
    <message>
        <source>Type in how many games you have played.</source>
        <translation>Kaç oyun oynadığını yaz.</translation>
    </message>
    <message>
        <source>The wins add up to %L1, which is more than the games played.</source>
        <translation>Galibiyetlerin toplamı %L1; bu, oynanan oyun sayısından fazla.</translation>
    </message>
    <message>
        <source>A streak can’t be longer than the number of wins, which is %L1.</source>
        <translation>Seri, galibiyet sayısından (%L1) uzun olamaz.</translation>
    </message>
</context>
<context>
    <name>wordle::ViewCommands</name>
    <message>
        <source>&amp;Settings…</source>
        <translation>Ayar&amp;lar…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistem</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Açık</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Koyu</translation>
    </message>
    <message>
        <source>High &amp;Contrast</source>
        <translation>&amp;Yüksek kontrast</translation>
    </message>
    <message>
        <source>&amp;Symbols on Tiles</source>
        <translation>&amp;Kutularda semboller</translation>
    </message>
    <message>
        <source>&amp;Next Board</source>
        <translation>&amp;Sonraki tahta</translation>
    </message>
    <message>
        <source>&amp;Previous Board</source>
        <translation>Ö&amp;nceki tahta</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tam &amp;ekran</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Nasıl oynanır?</translation>
    </message>
    <message>
        <source>&amp;Read the Board Aloud</source>
        <translation>Tahtayı &amp;sesli oku</translation>
    </message>
    <message>
        <source>&amp;About %1</source>
        <translation>%1 &amp;hakkında</translation>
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
        <translation>Sil</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klavye</translation>
    </message>
    <message>
        <source>%1 on board %2</source>
        <comment>%1 is correct or wrong spot</comment>
        <translation>%2. tahtada %1</translation>
    </message>
</context>
<context>
    <name>wordle::WordsPage</name>
    <message>
        <source>Possible Words</source>
        <translation>Olası kelimeler</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Kelimeler</translation>
    </message>
</context>
</TS>
