#include "wordlist/code_pages.h"

#include <algorithm>
#include <array>
#include <limits>

// Each reading of the bytes is given a surprise, roughly in bits, and the least surprising one wins.

namespace wordle {
namespace {

constexpr double greatSurprise = 12;
constexpr double someSurprise = 5;

/// The places of up to a few thousand bytes beyond ASCII, from all over the text, since a list may be sorted.
QList<qsizetype> sampleHighBytes(QByteArrayView bytes)
{
    const auto isHigh = [](char byte) { return quint8(byte) >= 128; };
    const qsizetype step = std::ranges::count_if(bytes, isHigh) / 3000 + 1;
    QList<qsizetype> places;
    qsizetype toPass = 0;
    bool inFlags = false; // What follows a slash in a Hunspell list can be any bytes.
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        inFlags = bytes[at] == '/' || (inFlags && quint8(bytes[at]) > ' ');
        if (isHigh(bytes[at]) && !inFlags && toPass-- == 0) {
            places += at;
            toPass = step - 1;
        }
    }
    return places;
}

double surpriseOfCharacter(QChar character, const QString &alphabet)
{
    if (QStringView(u"\u00A0‘’“”„–—…•«»").contains(character))
        return 1.5;
    if (QStringView(u"¡¿°€£·§©®™№").contains(character))
        return someSurprise;
    const auto rank = alphabet.indexOf(character.toLower());
    return rank < 0 ? greatSurprise : 2 + double(rank) / 4;
}

double surpriseOfNeighbours(QChar before, QChar character, QChar after)
{
    if (!character.isLetter()) {
        const bool joinsWords = QStringView(u"\u00A0’–—").contains(character);
        return before.isLetter() && after.isLetter() && !joinsWords ? greatSurprise : 0;
    }
    const auto isAsciiLetter = [](QChar each) { return each.unicode() < 128 && each.isLetter(); };
    const bool besideAscii = isAsciiLetter(before) || isAsciiLetter(after);
    double surprise = before.isLetter() || after.isLetter() ? 0 : someSurprise;
    if (character.isUpper() && !before.isUpper())
        surprise += before.isLower() ? someSurprise : 0.2;
    if (character.script() != QChar::Script_Latin)
        surprise += besideAscii ? greatSurprise : 0;
    else if (!besideAscii && before.isLetter() && after.isLetter())
        surprise += someSurprise; // Three accented letters in a row.
    return surprise;
}

double surpriseOfPage(const CodePage &page, QByteArrayView bytes, const QList<qsizetype> &sample)
{
    const auto at = [&](qsizetype i) { return page.character(i >= 0 && i < bytes.size() ? bytes[i] : ' '); };
    double surprise = page.uncommon ? someSurprise : 0;
    std::array<int, 128> counts{};
    for (const qsizetype place : sample) {
        ++counts[quint8(bytes[place]) - 128];
        surprise += surpriseOfNeighbours(at(place - 1), at(place), at(place + 1));
    }
    double least = std::numeric_limits<double>::max();
    for (const QString &alphabet : page.alphabets) {
        double sum = 0;
        for (int i = 0; i < 128; ++i)
            sum += counts[i] == 0 ? 0 : counts[i] * surpriseOfCharacter(page.upperHalf[i], alphabet);
        least = std::min(least, sum);
    }
    return surprise + least;
}

} // namespace

const CodePage &guessCodePage(QByteArrayView bytes)
{
    const QList<qsizetype> sample = sampleHighBytes(bytes);
    QList<qint64> surprises; // Whole numbers, so that a tie is a tie on every system.
    for (const CodePage &page : codePages())
        surprises += qRound64(10 * surpriseOfPage(page, bytes, sample));
    return codePages()[std::ranges::min_element(surprises) - surprises.begin()];
}

} // namespace wordle
