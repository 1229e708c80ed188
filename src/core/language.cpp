#include "core/language.h"

namespace wordle {

const QList<Language> &languages()
{
    static const QString latin = "abcdefghijklmnopqrstuvwxyz";
    static const QList<Language> all = {
        {"en", latin, "", true, "qwertyuiop asdfghjkl zxcvbnm", {"æae", "œoe", "øo"}},
        {"es", "abcdefghijklmnñopqrstuvwxyz", "áéíóúü", true, "qwertyuiop asdfghjklñ zxcvbnm"},
        {"fr", latin, "àâæçéèêëîïôœùûüÿ", true, "azertyuiop qsdfghjklm wxcvbn", {"æae", "œoe"}},
        {"de", latin + "äöüß", "", true, "qwertzuiopü asdfghjklöä yxcvbnmß"},
        {"it", latin, "àèéìòù", true, "qwertyuiop asdfghjkl zxcvbnm"},
        {"pt", latin, "áàâãçéêíóôõú", true, "qwertyuiop asdfghjkl zxcvbnm"},
        {"tr", "abcçdefgğhıijklmnoöprsştuüvyz", "âîû", true, "ertyuıopğü asdfghjklşi zcvbnmöç", {}, {"ıI", "iİ"}},
        {"pl", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", "", false, "ąćęłńóśźż qwertyuiop asdfghjkl zxcvbnm"},
        {"sv", latin + "åäö", "", false, "qwertyuiopå asdfghjklöä zxcvbnm"},
        {"fi", latin + "åäö", "", false, "qwertyuiopå asdfghjklöä zxcvbnm"},
        {"da", latin + "æøå", "", false, "qwertyuiopå asdfghjklæø zxcvbnm"},
        {"nb", latin + "æøå", "", false, "qwertyuiopå asdfghjkløæ zxcvbnm"},
        {"is", "aábdðeéfghiíjklmnoóprstuúvxyýþæö", "", false, "áéíóúýö ertyuiopð asdfghjklæ xvbnmþ"},
        {"el", "αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊϋΐΰς", true, "ερτυθιοπ ασδφγηξκλ ζχψωβνμ", {"ςσ"}},
        {"ru", "абвгдежзийклмнопрстуфхцчшщъыьэюя", "ё", true, "йцукенгшщзхъ фывапролджэ ячсмитьбю"},
        {"uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "", true, "йцукенгшщзхї фівапролджє ячсмитьбюґ"},
        {"he", "אבגדהוזחטיכלמנסעפצקרשת", "ךםןףץ", true, "קראטופ שדגכעיחל זסבהנמצת", {"ךכ", "םמ", "ןנ", "ףפ", "ץצ"}},
        {"ar", "ءابتثجحخدذرزسشصضطظعغفقكلمنهويةىؤئ", "أإآ", true, "ضصثقفغعهخحجد شسيبلاتنمكط ذئءؤرىةوزظ"},
    };
    return all;
}

const Language &unknownLanguage()
{
    static const Language unknown{"und", "", "", false, ""};
    return unknown;
}

const Language &languageFor(const QString &tag)
{
    const QString primary = tag.toLower().replace('_', '-').section('-', 0, 0);
    for (const Language &language : languages())
        if (language.tag == primary)
            return language;
    return unknownLanguage();
}

} // namespace wordle
