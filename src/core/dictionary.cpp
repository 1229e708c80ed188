#include "core/dictionary.h"

#include <QStringEncoder>

#include <algorithm>

namespace wordle {
namespace {

quint32 hashOfTiles(QStringView tiles)
{
    static const std::size_t seed = QHashSeed::globalSeed();
    return quint32(qHash(tiles, seed));
}

quint8 tagOfHash(quint32 hash)
{
    return std::max<quint8>(1, hash >> 24);
}

} // namespace

Dictionary::Added Dictionary::add(QStringView text, QStringView meaning, QStringView entry)
{
    const Added added = addWord(text);
    if (added == Added::Yes && !(meaning.isEmpty() && entry.isEmpty())) {
        m_text.append('\n').append(meaning.toUtf8());
        if (!entry.isEmpty())
            m_text.append('\n').append(entry.toUtf8());
        m_ends.back() = quint32(m_text.size());
    }
    return added;
}

bool Dictionary::addHomograph(int index, const QString &meaning, const QString &entry)
{
    constexpr qsizetype mostOfEach = 10; // A damaged list may have one word in every row.
    const auto join = [](QStringList &all, const QString &text) {
        const bool isNew = !text.isEmpty() && all.size() < mostOfEach && !all.contains(text);
        if (isNew)
            all.emplace_back(text).detach(); // It may point into a file's text, which is about to be freed.
        return isNew;
    };
    Homographs all = m_homographs.value(index);
    if (all.entries.isEmpty()) {
        join(all.meanings, line(index, 1));
        join(all.entries, line(index, 2).isEmpty() ? spelling(index) : line(index, 2));
    }
    const bool hasNewMeaning = join(all.meanings, meaning);
    if (!join(all.entries, entry) && !hasNewMeaning)
        return false;
    m_homographs[index] = all;
    return true;
}

QString Dictionary::meaning(int index) const
{
    return m_homographs.contains(index) ? m_homographs[index].meanings.join("; ") : line(index, 1);
}

QString Dictionary::entry(int index) const
{
    if (!m_homographs.contains(index))
        return line(index, 2);
    const QString joined = m_homographs[index].entries.join(" / ");
    return joined == spelling(index) ? QString() : joined;
}

Dictionary::Added Dictionary::addWord(QStringView text)
{
    if (text.size() < minLength || text.size() > maxSpelling)
        return addByFullRules(text);
    const int length = int(text.size());
    std::array<char16_t, maxSpelling> spelling;
    std::array<char16_t, maxSpelling> tiles;
    for (int i = 0; i < length; ++i) {
        const auto *plain = m_plain.learn(text[i], language());
        if (plain == nullptr)
            return addByFullRules(text);
        spelling[i] = plain->spelled;
        tiles[i] = plain->tile.front().unicode();
    }
    if (length > maxLength)
        return Added::TooLong;
    for (int i = 0; i < length; ++i)
        if (!m_plainTiles[tiles[i]]) // Nearly always set already, and looking is quicker than writing.
            m_plainTiles[tiles[i]] = true;
    return insert({spelling.data(), length}, {tiles.data(), length}, length);
}

Dictionary::Added Dictionary::addByFullRules(QStringView text)
{
    // No composed letter stands for more than four units, and normalising a long run of marks is slow.
    constexpr qsizetype longestText = 4 * maxSpelling;
    const QString written = text.left(longestText + 1).toString();
    if (!isLetters(written, language()))
        return Added::NotLetters;
    const QString spelling = toSpelling(written, language());
    if (text.size() > longestText || spelling.size() > maxSpelling)
        return Added::TooLong;
    const Word word = toWord(spelling, language());
    if (word.size() < minLength)
        return Added::TooShort;
    if (word.size() > maxLength)
        return Added::TooLong;
    m_otherTiles.insert(word.begin(), word.end());
    return insert(spelling, word.join(QString()), int(word.size()));
}

Dictionary::Added Dictionary::insert(QStringView spelling, QStringView tiles, int length)
{
    const quint32 hash = hashOfTiles(tiles);
    const std::size_t slot = slotOf(tiles, hash);
    if (m_slotTags[slot] != 0)
        return Added::Repeat;
    m_slotTags[slot] = tagOfHash(hash);
    m_slotIndices[slot] = size();
    m_hashes.push_back(hash);
    appendSpelling(spelling);
    m_ends.push_back(quint32(m_text.size()));
    m_lengths.push_back(quint8(length));
    ++m_counts[length];
    if (m_lengths.size() > m_slotTags.size() / 4 * 3)
        growIndex();
    return Added::Yes;
}

void Dictionary::appendSpelling(QStringView spelling)
{
    const qsizetype start = m_text.size();
    m_text.resize(start + 3 * spelling.size()); // No UTF-16 unit takes more than three bytes.
    const char *end = QStringEncoder(QStringEncoder::Utf8).appendToBuffer(m_text.data() + start, spelling);
    m_text.resize(end - m_text.constData());
}

void Dictionary::growIndex()
{
    m_slotTags.assign(2 * m_slotTags.size(), 0);
    m_slotIndices.assign(m_slotTags.size(), 0);
    const std::size_t mask = m_slotTags.size() - 1;
    for (int index = 0; index < size(); ++index) {
        std::size_t slot = m_hashes[index] & mask;
        while (m_slotTags[slot] != 0)
            slot = (slot + 1) & mask;
        m_slotTags[slot] = tagOfHash(m_hashes[index]);
        m_slotIndices[slot] = index;
    }
}

std::size_t Dictionary::slotOf(QStringView tiles, quint32 hash) const
{
    const auto isAt = [&](int index) { return m_hashes[index] == hash && word(index).join(QString()) == tiles; };
    const std::size_t mask = m_slotTags.size() - 1;
    std::size_t slot = hash & mask;
    while (m_slotTags[slot] != 0 && (m_slotTags[slot] != tagOfHash(hash) || !isAt(m_slotIndices[slot])))
        slot = (slot + 1) & mask;
    return slot;
}

QByteArrayView Dictionary::utf8Line(int index, int number) const
{
    const char *start = m_text.constData() + (index == 0 ? 0 : m_ends[index - 1]);
    const char *end = m_text.constData() + m_ends[index];
    for (; number > 0 && start < end; --number)
        start = std::min(std::find(start, end, '\n'), end - 1) + 1;
    return {start, std::find(start, end, '\n')};
}

Word Dictionary::word(int index) const
{
    const QString text = spelling(index);
    Word word;
    word.reserve(text.size());
    for (const QChar unit : text) {
        const auto *plain = m_plain.known(unit);
        if (plain == nullptr)
            return toWord(text, language());
        word += plain->tile;
    }
    return word;
}

std::optional<int> Dictionary::find(const Word &word) const
{
    const QString tiles = word.join(QString());
    const std::size_t slot = slotOf(tiles, hashOfTiles(tiles));
    return m_slotTags[slot] == 0 ? std::nullopt : std::optional(m_slotIndices[slot]);
}

QList<int> Dictionary::indices(int length) const
{
    QList<int> indices;
    indices.reserve(length == anyLength ? size() : countsByLength().value(length));
    for (int index = 0; index < size(); ++index)
        if (length == anyLength || m_lengths[index] == length)
            indices += index;
    return indices;
}

QMap<int, int> Dictionary::countsByLength() const
{
    QMap<int, int> counts;
    for (int length = minLength; length <= maxLength; ++length)
        if (m_counts[length] > 0)
            counts[length] = m_counts[length];
    return counts;
}

QList<Letter> Dictionary::letters() const
{
    std::set<Letter> all = m_otherTiles;
    for (std::size_t unit = 0; unit < m_plainTiles.size(); ++unit)
        if (m_plainTiles[unit])
            all.insert(QChar(char16_t(unit)));
    return {all.begin(), all.end()};
}

} // namespace wordle
