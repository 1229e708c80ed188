#include "core/language.h"

#include <QMap>

namespace wordle {
namespace {

QList<Language> withArticles(QList<Language> all)
{
    const QMap<QString, QString> articles{
        {"en", "the a an to"},
        {"es", "el la los las un una unos unas"},
        {"fr", "le la les l' un une des du se s'"},
        {"de", "der die das ein eine sich"},
        {"it", "il lo la i gli le l' un uno una un'"},
        {"pt", "o a os as um uma"},
        {"sv", "en ett att"},
        {"da", "en et at"},
        {"nb", "en ei et å"},
        {"is", "að"},
        {"el", "ο η το οι τα"},
    };
    for (Language &language : all)
        language.articles = articles.value(language.tag).split(' ', Qt::SkipEmptyParts);
    return all;
}

} // namespace

const QList<Language> &languages()
{
    static const QString latin = "abcdefghijklmnopqrstuvwxyz";
    static const QString qwerty = "qwertyuiop asdfghjkl zxcvbnm";
    static const QList<Language> all = withArticles({
        {"en", latin, "éï", true, qwerty, {"æae", "œoe", "øo"}, {}, "éï"},
        {"es",
         "abcdefghijklmnñopqrstuvwxyz",
         "áéíóú",
         true,
         "qwertyuiop asdfghjklñ zxcvbnm",
         {},
         {},
         "kwé",
         {"güe", "güi"}},
        {"fr", latin, "àâæçéèêëîïôœùûÿ", true, "azertyuiop qsdfghjklm wxcvbn", {"æae", "œoe"}, {}, "kwæùÿ"},
        {"de", latin + "äöüß", "", true, "qwertzuiopü asdfghjklöä yxcvbnmß", {}, {}, "y"},
        {"it", latin, "àèéìòù", true, qwerty, {}, {}, "jkwxyé"},
        {"pt", latin, "áàâãçéêíóôõú", true, qwerty, {}, {}, "kwyé"},
        {"tr",
         "abcçdefgğhıijklmnoöprsştuüvyz",
         "âîû",
         true,
         "ertyuıopğü asdfghjklşi zcvbnmöç",
         {},
         {"ıI", "iİ"},
         "öüâîû"},
        {"pl", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", "", false, "ąćęłńóśźż " + qwerty, {}, {}, "qvxó"},
        {"sv", latin + "åäö", "", false, "qwertyuiopå asdfghjklöä zxcvbnm", {}, {}, "qwyz"},
        {"fi", latin + "åäö", "", false, "qwertyuiopå asdfghjklöä zxcvbnm", {}, {}, "bcfqwxzå"},
        {"da", latin + "æøå", "", false, "qwertyuiopå asdfghjklæø zxcvbnm"},
        {"nb", latin + "æøå", "", false, "qwertyuiopå asdfghjkløæ zxcvbnm"},
        {"is", "aábdðeéfghiíjklmnoóprstuúvxyýþæö", "", false, "áéíóúýö ertyuiopð asdfghjklæ xvbnmþ", {}, {}, "áéíóúýö"},
        {"el", "αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊϋΐΰς", true, "ερτυθιοπ ασδφγηξκλ ζχψωβνμ", {"ςσ"}},
        {"ru", "абвгдежзийклмнопрстуфхцчшщъыьэюя", "ё", true, "йцукенгшщзхъ фывапролджэ ячсмитьбю"},
        {"uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "", true, "йцукенгшщзхї фівапролджє ячсмитьбюґ"},
        {"he", "אבגדהוזחטיכלמנסעפצקרשת", "ךםןףץ", true, "קראטופ שדגכעיחל זסבהנמצת", {"ךכ", "םמ", "ןנ", "ףפ", "ץצ"}},
        {"ar", "ءابتثجحخدذرزسشصضطظعغفقكلمنهويةىؤئ", "أإآ", true, "ضصثقفغعهخحجد شسيبلاتنمكط ذئءؤرىةوزظ"},
    });
    return all;
}

const Language &unknownLanguage()
{
    static const Language unknown{"und", "", "", false, ""};
    return unknown;
}

const Language &languageFor(const QString &tag)
{
    QString primary = tag.toLower().replace('_', '-').section('-', 0, 0);
    if (primary == "no" || primary == "nn")
        primary = "nb";
    for (const Language &language : languages())
        if (language.tag == primary)
            return language;
    return unknownLanguage();
}

} // namespace wordle
