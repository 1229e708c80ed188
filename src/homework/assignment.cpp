#include "homework/assignment.h"

#include <QUuid>

namespace wordle {
namespace {

constexpr int longestText = 10'000;
constexpr int longestGuess = 256;

bool isUuid(const QString &text)
{
    return !QUuid(text).isNull() && QUuid(text).toString(QUuid::WithoutBraces) == text;
}

bool isLine(const QString &text, int longest)
{
    return text.size() <= longest && text == text.simplified();
}

} // namespace

Assignment Assignment::of(const Dictionary &list, const QList<int> &indices, const QString &title)
{
    QList<AssignedWord> words;
    for (const int index : indices)
        words += AssignedWord{list.spelling(index), list.meaning(index).simplified(), list.entry(index).simplified()};
    return Assignment{.language = list.language().tag}.withWords(words, title);
}

Assignment Assignment::withWords(const QList<AssignedWord> &others, const QString &newTitle) const
{
    Assignment next = *this;
    next.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    next.title = newTitle.left(maxHomeworkName).simplified();
    next.words = others;
    return next;
}

DictionaryPtr Assignment::dictionary() const
{
    const auto list = std::make_shared<Dictionary>(languageFor(language));
    for (const AssignedWord &word : words)
        list->add(word.spelling, word.meaning, word.entry);
    return list;
}

bool Assignment::isValid() const
{
    const auto isSound = [this](const AssignedWord &word) {
        return isLine(word.spelling, maxSpelling) && isLine(word.meaning, longestText) &&
               isLine(word.entry, longestText) && isPlayable(word.spelling, languageFor(language));
    };
    return isUuid(id) && isLine(title, maxHomeworkName) && languageFor(language).tag == language &&
           attempts >= minAttempts && attempts <= maxAttempts && !words.isEmpty() && words.size() <= maxAssignedWords &&
           std::ranges::all_of(words, isSound) && dictionary()->size() == words.size();
}

std::optional<Game> Submission::game(int word) const
{
    const Attempt &attempt = attempts[word];
    auto game =
        Game::replay({assignment.words[word].spelling, assignment.language, assignment.attempts}, attempt.guesses);
    if (game && attempt.gaveUp)
        game->giveUp();
    return game;
}

int Submission::finishedWords() const
{
    int finished = 0;
    for (int word = 0; word < attempts.size(); ++word)
        finished += int(game(word).value().isOver());
    return finished;
}

bool Submission::isValid() const
{
    if (!assignment.isValid() || pupil.isEmpty() || !isLine(pupil, maxHomeworkName) || !isUuid(pupilId) ||
        !handedIn.isValid() || attempts.size() != assignment.words.size())
        return false;
    const auto isShort = [](const QString &guess) { return isLine(guess, longestGuess); };
    for (int word = 0; word < attempts.size(); ++word)
        if (attempts[word].hints < 0 ||
            !std::ranges::all_of(attempts[word].guesses + attempts[word].misfits, isShort) || !game(word))
            return false;
    return true;
}

} // namespace wordle
