#include "model/library.h"

#include <QDateTime>
#include <QFileInfo>

namespace wordle {
namespace {

QString versionOf(const KnownList &list)
{
    QString version;
    for (const QFileInfo &file : {QFileInfo(list.path), QFileInfo(list.guessesPath)})
        if (file.exists())
            version += QString("%1 %2;").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    return version;
}

/// The number of words, and the sum of a hash of each. It is stored, so it cannot use qHash(), which varies.
QString fingerprintOf(const Dictionary &words)
{
    constexpr quint64 fnvBasis = 14695981039346656037ULL;
    constexpr quint64 fnvPrime = 1099511628211ULL;
    quint64 sum = 0;
    for (int index = 0; index < words.size(); ++index) {
        quint64 hash = fnvBasis;
        for (const char byte : words.utf8Spelling(index))
            hash = (hash ^ quint8(byte)) * fnvPrime;
        // Without this mixing, two words that swap their last letters could leave the sum as it is.
        sum += (hash ^ hash >> 32) * fnvPrime;
    }
    return QString::number(words.size()) + '-' + QString::number(sum, 16);
}

using FileReader = ReadResult (*)(const QString &, const ReadOptions &, Progress &);

std::variant<std::shared_ptr<const OwnList>, ReadProblem> read(const KnownList &list, FileReader readFile,
                                                               Progress &progress)
{
    OwnList own{.description = list, .version = versionOf(list)};
    ReadOptions options = list.options;
    if (!encodingNames().contains(options.encoding))
        options.encoding.clear();
    const ReadResult result = readFile(list.path, options, progress);
    if (const auto *problem = std::get_if<ReadProblem>(&result))
        return *problem;
    own.words = std::get<WordList>(result);
    own.fingerprint = fingerprintOf(*own.words.dictionary);
    if (own.words.report.assumed.contains(Assumption::Encoding))
        own.assumedEncoding = own.words.report.used.encoding;

    if (!list.guessesPath.isEmpty()) {
        const ReadOptions alike{.encoding = options.encoding, .language = own.words.report.used.language};
        const ReadResult guesses = readListFile(list.guessesPath, alike, progress);
        if (const auto *further = std::get_if<WordList>(&guesses)) {
            own.words.addAsGuesses(*further);
            if (further->report.assumed.contains(Assumption::Encoding) && own.assumedEncoding.isEmpty())
                own.assumedEncoding = further->report.used.encoding;
        } else {
            own.guessesProblem = std::get<ReadProblem>(guesses);
        }
    }
    return std::make_shared<const OwnList>(std::move(own));
}

bool hasLanguageOf(const OwnList &list, const GameRecord &record)
{
    return list.words.dictionary->language().tag == record.game.language().tag;
}

} // namespace

Library::Loaded Library::preview(const KnownList &list, Progress &progress)
{
    const auto result = read(list, previewListFile, progress);
    if (const auto *problem = std::get_if<ReadProblem>(&result))
        return *problem;
    return WordSource(std::get<OwnPtr>(result), list.lenient);
}

bool Library::isEdited(const OwnList &list)
{
    return QFileInfo::exists(list.description.path) && versionOf(list.description) != list.version;
}

Library::OwnPtr Library::findHeld(const std::function<bool(const OwnList &)> &isWanted) const
{
    for (const auto &weak : m_held)
        if (OwnPtr list = weak.lock(); list && isWanted(*list))
            return list;
    return nullptr;
}

void Library::load(const KnownList &list, Job &job, const std::function<void(const Loaded &)> &done)
{
    job.abandon();
    if (list.path.isEmpty()) {
        done(WordSource(list.options.language));
        return;
    }
    const auto isTheSame = [&](const OwnList &held) {
        return held.description.path == list.path && held.description.options == list.options &&
               held.description.guessesPath == list.guessesPath && held.version == versionOf(list);
    };
    if (const OwnPtr held = findHeld(isTheSame)) {
        done(WordSource(held, list.lenient));
        return;
    }
    job.start([list](Progress &progress) { return read(list, readListFile, progress); },
              [this, done, lenient = list.lenient](const std::variant<OwnPtr, ReadProblem> &result) {
                  if (const auto *problem = std::get_if<ReadProblem>(&result)) {
                      done(*problem);
                      return;
                  }
                  m_held.removeIf([](const auto &weak) { return weak.expired(); });
                  m_held.prepend(std::get<OwnPtr>(result));
                  done(WordSource(std::get<OwnPtr>(result), lenient));
              });
}

WordSource Library::wordsOf(const Assignment &assignment, const QString &path)
{
    const auto list = std::make_shared<const OwnList>(OwnList{
        .description = {path}, .words = {assignment.dictionary()}, .fingerprint = assignment.id, .isAssigned = true});
    m_held.prepend(list);
    return {list, true};
}

Library::OwnPtr Library::findWordsOfRun(const GameRecord &record) const
{
    const QString &fingerprint = record.series.listId;
    if (OwnPtr held = findHeld(
            [&](const OwnList &list) { return list.fingerprint == fingerprint && hasLanguageOf(list, record); }))
        return held;
    const auto stored = m_history.list(fingerprint);
    if (stored.failed() || !stored.value())
        return nullptr;
    return std::make_shared<const OwnList>(OwnList{.description = {record.listPath},
                                                   .words = {stored.value()->read(record.game.language())},
                                                   .fingerprint = fingerprint,
                                                   .isAssigned = record.terms().isAssigned});
}

void Library::wordsFor(const GameRecord &record, Job &job, const std::function<void(const WordSource &)> &done)
{
    if (record.terms().isAssigned) { // It needs its file only to begin.
        job.abandon();
        const OwnPtr assigned = findWordsOfRun(record);
        done(assigned ? WordSource(assigned, true) : WordSource(record.puzzle().language, ReadProblem::Missing));
        return;
    }
    KnownList list = record.listPath.isEmpty() ? KnownList() : m_settings.knownList(record.listPath);
    const bool lenient = list.lenient || record.terms().isRun;
    list.options.language = record.puzzle().language;
    // A list that is open may have been given options for this launch only.
    const OwnPtr open = findHeld(
        [&](const OwnList &held) { return held.description.path == list.path && hasLanguageOf(held, record); });
    if (open)
        list = open->description;

    load(list, job, [this, record, done, open, lenient](const Loaded &loaded) {
        const auto *fromFile = std::get_if<WordSource>(&loaded);
        const QString &fingerprint = record.series.listId;
        if (fromFile &&
            (fingerprint.isEmpty() || fromFile->isBuiltin() || fromFile->own()->fingerprint == fingerprint)) {
            WordSource words = *fromFile;
            words.setLenient(lenient);
            done(words);
        } else if (const OwnPtr other = fingerprint.isEmpty() ? open : findWordsOfRun(record)) {
            done(WordSource(other, lenient));
        } else {
            done(WordSource(record.puzzle().language, fromFile ? ReadProblem::Missing : std::get<ReadProblem>(loaded)));
        }
    });
}

} // namespace wordle
