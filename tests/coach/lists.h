#pragma once

#include "coach/coach.h"

#include <random>

namespace wordle::test {

inline DictionaryPtr listOf(const QStringList &words, const Language &language = unknownLanguage())
{
    auto list = std::make_shared<Dictionary>(language);
    for (const QString &word : words)
        list->add(word);
    return list;
}

inline CoachBrief briefOf(const QString &answers, const QString &guesses = {})
{
    const DictionaryPtr list = listOf(answers.split(' '));
    return {.answers = list, .guesses = {listOf(guesses.split(' '))}, .length = int(list->word(0).size())};
}

/// Different words. With few letters to draw on, many have repeats, and many differ in only one place.
inline QStringList madeUpWords(unsigned seed, int count, int length, const QString &letters)
{
    std::mt19937 chance(seed);
    Dictionary seen(unknownLanguage());
    QStringList words;
    while (words.size() < count) {
        QString word;
        for (int place = 0; place < length; ++place)
            word += letters[int(chance() % letters.size())];
        // Half of the words are another with a letter changed, which makes traps.
        if (const int place = int(chance() % length); !words.isEmpty() && chance() % 2 == 0)
            word = QString(words[int(chance() % words.size())]).replace(place, 1, word[place]);
        if (seen.add(word) == Dictionary::Added::Yes)
            words += word;
    }
    return words;
}

inline CoachBrief madeUpBrief(unsigned seed, int answers, int others, int length, const QString &letters)
{
    const QStringList words = madeUpWords(seed, answers + others, length, letters);
    return {.answers = listOf(words.first(answers)), .guesses = {listOf(words.sliced(answers))}, .length = length};
}

inline QString hanLetters(int count)
{
    QString letters;
    for (int i = 0; i < count; ++i)
        letters += QChar(0x4E00 + i);
    return letters;
}

inline Word tilesOf(const QString &text)
{
    return toWord(text, unknownLanguage());
}

inline MarkedGuess marked(const QString &secret, const QString &guess)
{
    return {tilesOf(guess), check(tilesOf(secret), tilesOf(guess))};
}

} // namespace wordle::test
