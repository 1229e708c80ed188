#include "core/dictionary.h"

namespace wordle {

Dictionary::Added Dictionary::add(QStringView text, QStringView meaning)
{
    const QString spelling = toSpelling(text.toString(), language());
    if (!isLetters(spelling))
        return Added::NotLetters;
    const Word word = toWord(spelling, language());
    if (word.size() < minLength)
        return Added::TooShort;
    if (word.size() > maxLength || spelling.size() > maxSpelling)
        return Added::TooLong;
    if (find(word))
        return Added::Repeat;
    m_places.insert(word.join(QString()), size());
    if (!meaning.isEmpty())
        m_meanings.insert(size(), meaning.toString());
    m_spellings += spelling;
    m_lengths += int(word.size());
    ++m_counts[int(word.size())];
    for (const Letter &letter : word)
        m_letters[letter] = true;
    return Added::Yes;
}

std::optional<int> Dictionary::find(const Word &word) const
{
    const auto found = m_places.find(word.join(QString()));
    return found == m_places.end() ? std::nullopt : std::optional(*found);
}

QList<int> Dictionary::places(int length) const
{
    QList<int> places;
    for (int place = 0; place < size(); ++place)
        if (length == anyLength || m_lengths[place] == length)
            places += place;
    return places;
}

} // namespace wordle
