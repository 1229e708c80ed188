#include "wordlist/labels.h"

#include "wordlist/cells.h"

#include <QMap>
#include <QRegularExpression>

namespace wordle {
namespace {

const QMap<Label, QString> namesOfColumns = {
    {Label::Word, "word words term terms vocabulary vocab headword lemma answer answers solution solutions front "
                  "palabra palabras término vocabulario mot mots terme vocabulaire wort wörter begriff vokabel parola "
                  "parole palavra palavras woord ord sana słowo slovo kelime sözcük riječ слово слова λέξη λεξη كلمة "
                  "الكلمة"},
    {Label::Meaning,
     "meaning meanings definition definitions def clue hint description translation gloss back "
     "significado definición pista traducción sens signification définition indice traduction bedeutung "
     "übersetzung erklärung hinweis significato definizione traduzione definição tradução betekenis "
     "vertaling betydelse översättning betydning merkitys käännös znaczenie tłumaczenie význam značenje "
     "prijevod anlam anlamı значение перевод определение σημασία معنى المعنى"},
    {Label::Language,
     "english spanish french german italian portuguese dutch russian latin greek inglés español francés "
     "alemán anglais français allemand espagnol englisch deutsch französisch spanisch italienisch latein "
     "inglese italiano inglês português engels nederlands engelska svenska angielski polski английский "
     "русский"},
    {Label::Note, "singular plural note notes example sentence"},
    {Label::Detail,
     "# id no nr number rank count frequency freq length level week unit lesson date category topic type "
     "pos cefr class gender nature wortart genus categoría catégorie woordsoort ordklass "
     "sanaluokka ipa pronunciation phonetic phonetics transcription aussprache lautschrift prononciation "
     "pronunciación pronuncia pronúncia uitspraak uttal wymowa izgovor telaffuz транскрипция "
     "произношение"}};

constexpr QStringView everydayNames =
    u"answer answers solution solutions term terms front back clue hint description pista sens indice hinweis parole";

constexpr QStringView wordClasses =
    u"noun verb adjective adverb pronoun preposition conjunction determiner interjection article numeral exclamation "
    u"modal auxiliary phrasal proper masculine feminine neuter "
    u"nom commun propre verbe adjectif qualificatif adverbe pronom préposition conjonction déterminant masculin "
    u"féminin "
    u"sustantivo nombre verbo adjetivo adverbio pronombre preposición conjunción artículo masculino femenino "
    u"substantiv nomen adjektiv pronomen präposition konjunktion artikel maskulin feminin neutrum "
    u"sostantivo nome aggettivo avverbio pronome preposizione congiunzione articolo maschile femminile "
    u"substantivo advérbio preposição conjunção artigo feminino substantiu adjectiu adverbi preposició "
    u"zelfstandig bijvoeglijk naamwoord werkwoord bijwoord voornaamwoord voorzetsel voegwoord lidwoord "
    u"navneord udsagnsord tillægsord biord verbum adverbium preposisjon nafnorð sagnorð lýsingarorð atviksorð "
    u"substantiivi verbi adjektiivi pronomini prepositio konjunktio "
    u"rzeczownik czasownik przymiotnik przysłówek zaimek przyimek spójnik liczebnik "
    u"podstatné přídavné jméno sloveso příslovce zájmeno předložka spojka "
    u"imenica glagol pridjev prilog zamjenica prijedlog veznik főnév ige melléknév határozószó névmás kötőszó "
    u"isim fiil sıfat zarf zamir edat bağlaç feil sifət zərf əvəzlik "
    u"существительное глагол прилагательное наречие местоимение предлог союз числительное сущ гл прил нар "
    u"іменник дієслово прикметник прислівник займенник прийменник "
    u"ουσιαστικό ρήμα επίθετο επίρρημα αντωνυμία πρόθεση σύνδεσμος "
    u"اسم فعل صفة ظرف ضمير حرف صفت قید שם עצם פועל תואר 명사 동사 형용사 부사 대명사";

/// The one or two words that a label can have, in lower case, the last first: "spelling word" holds words, and "word
/// count" does not.
QStringList namesIn(QStringView cell)
{
    static const QRegularExpression gap(R"([\h_.:()*-]+)");
    constexpr qsizetype longestLabel = 100;
    const QString text = textIn(cell.left(longestLabel)).toLower().normalized(QString::NormalizationForm_C);
    const QStringList names = QString(text)
                                  .replace("part of speech", "pos")
                                  .replace("what it means", "meaning")
                                  .split(gap, Qt::SkipEmptyParts);
    if (names.isEmpty() || names.size() > 2 || QStringList{"a", "an", "the", "to"}.contains(names.first()))
        return {};
    return {names.last(), names.first()};
}

} // namespace

Label labelOf(QStringView cell)
{
    for (const QString &name : namesIn(cell))
        for (const auto &[label, known] : namesOfColumns.asKeyValueRange())
            if (QStringView(known).split(u' ').contains(name))
                return label;
    return Label::None;
}

bool isEverydayLabel(QStringView cell)
{
    const QStringList names = namesIn(cell);
    return !names.isEmpty() && everydayNames.split(u' ').contains(names.first());
}

const QString &wordClassPattern()
{
    static const QString pattern = "(?i:" + wordClasses.toString().replace(u' ', u'|') + ')';
    return pattern;
}

} // namespace wordle
