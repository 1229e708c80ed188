#include "ui/text/review_text.h"

#include "ui/text/punctuation.h"

#include <QLocale>

namespace wordle {

QString ReviewText::headline() const
{
    const int own = int(m_game.guesses().size());
    const int coach = int(m_review.coachGame.guesses().size());
    const bool hasCoachWon = m_review.coachGame.outcome() == Outcome::Won;
    const bool hasWon = m_game.outcome() == Outcome::Won;
    if (m_game.boardCount() > 1 && !hasCoachWon)
        return hasWon ? tr("You win: the coach did not solve every board")
                      : tr("A draw: the coach did not solve every board either");
    if (m_game.boardCount() > 1 && !hasWon)
        return tr("The coach wins: it solved every board in %n try(s)", nullptr, coach);
    if (!hasWon)
        return hasCoachWon ? tr("The coach wins: it found the word in %n try(s)", nullptr, coach)
                           : tr("A draw: the coach missed it too");
    if (!hasCoachWon)
        return tr("You win: the coach missed the word");
    if (own == coach)
        return tr("A draw: you and the coach both took %n try(s)", nullptr, own);
    return own < coach ? tr("You win, with %n try(s) to the coach’s %1", nullptr, own).arg(coach)
                       : tr("The coach wins, with %n try(s) to your %1", nullptr, coach).arg(own);
}

QString ReviewText::lessonTitle() const
{
    const Lesson &lesson = m_review.lesson;
    switch (lesson.kind) {
    case Lesson::NoDecision:
        return tr("Nothing to judge");
    case Lesson::WellPlayed:
        return tr("Well played");
    case Lesson::Lucky:
        return tr("A lucky guess");
    case Lesson::Trap:
    case Lesson::TrapAhead:
        //: %1 is a word with gaps, such as _IGHT.
        return tr("The %1 trap").arg(pattern(lesson));
    case Lesson::GreyLetter:
        return tr("Leave grey letters out");
    case Lesson::WrongPlace:
        return tr("Try a new spot");
    case Lesson::DroppedLetter:
    case Lesson::MovedLetter:
        return tr("Use what you have found");
    case Lesson::DoubledLetter:
        return tr("Save double letters for later");
    case Lesson::RareLetter:
        return tr("Common letters first");
    case Lesson::TooEarly:
        return tr("Narrow it down first");
    case Lesson::TooLate:
        return tr("Go for the win");
    case Lesson::UnlikelyWord:
        return tr("Pick a likelier word");
    case Lesson::WeakLetters:
        return tr("Test more useful letters");
    case Lesson::ReadyBoard:
        return tr("Play the word that you know");
    }
    return {};
}

QString ReviewText::lesson() const
{
    const Lesson &lesson = m_review.lesson;
    if (lesson.kind == Lesson::NoDecision)
        return tr("None of your own choices made a difference this time. The coach judges only the guesses that you "
                  "make without help, while more than one word fits.");
    if (m_review.guesses[lesson.guess].isAcrossBoards())
        return lessonOnBoards(lesson);
    if (lesson.kind == Lesson::WellPlayed)
        return praise(lesson);
    return paragraph({lesson.pattern.isEmpty() ? mistake(lesson) : trap(lesson), remedy(lesson), advice(lesson)});
}

QString ReviewText::comment(int guess) const
{
    const ReviewedGuess &row = m_review.guesses[guess];
    if (row.isAcrossBoards())
        return commentOnBoards(guess);
    const auto verdict = [&] {
        if (row.wasHelped)
            return tr("You had help, so it is not scored.");
        if (row.after == 0)
            return row.lesson.betterWord.isEmpty() ? QString() : remedy(row.lesson);
        if (capitals(row.coachChoice) == played(guess))
            return tr("The coach would have played it too.");
        if (!row.lesson.betterWord.isEmpty())
            return mistake(row.lesson);
        if (row.couldWin && row.after == row.before)
            return tr("A fair try, but it is not one of this game’s answers.");
        return row.couldWin || guess == 0 ? tr("A good choice.") : tr("It could not win, but it was a good test.");
    };
    return paragraph({outcome(guess), verdict()});
}

QString ReviewText::played(int guess) const
{
    return shownWord(m_game.guesses()[guess].word, m_game.language());
}

QString ReviewText::outcome(int guess) const
{
    const ReviewedGuess &row = m_review.guesses[guess];
    if (row.after == 0)
        return row.before == 1 ? tr("You found the only word left.")
                               : tr("You picked the right one of %Ln word(s).", nullptr, row.before);
    return row.after == row.before ? tr("Still %Ln word(s) left.", nullptr, row.after)
                                   : tr("%Ln word(s) left.", nullptr, row.after);
}

/// What was amiss with the guess.
QString ReviewText::mistake(const Lesson &lesson) const
{
    const QString word = played(lesson.guess);
    const QString letter = capitals(lesson.letter);
    const int before = m_review.guesses[lesson.guess].before;
    switch (lesson.kind) {
    case Lesson::NoDecision:
    case Lesson::WellPlayed:
    case Lesson::ReadyBoard:
        return {};
    case Lesson::Lucky:
        if (const ReviewedGuess &row = m_review.guesses[lesson.guess]; row.after > 0)
            return tr("%1 paid off: it left %Ln word(s), but could have left as many as %L2.", nullptr, row.after)
                .arg(word)
                .arg(row.leaves.atMost);
        return tr("%1 had only a 1 in %L2 chance, and it came off.").arg(word).arg(before);
    case Lesson::Trap:
        return tr("%1 tried just one of the look-alike words that fit %2.").arg(word, pattern(lesson));
    case Lesson::TrapAhead:
        return tr("%1 locked you into the look-alike words that fit %2.").arg(word, pattern(lesson));
    case Lesson::GreyLetter:
        return tr("%1 used the letter %2, which was already grey.").arg(word, letter);
    case Lesson::WrongPlace:
        return tr("%1 put the %2 back in a spot that you had already ruled out.").arg(word, letter);
    case Lesson::DroppedLetter:
        return tr("%1 left out the %2 that you had already found.").arg(word, letter);
    case Lesson::MovedLetter:
        return tr("%1 moved the %2 out of the spot where it was green.").arg(word, letter);
    case Lesson::DoubledLetter:
        return tr("%1 repeated the letter %2, so it tested fewer letters.").arg(word, letter);
    case Lesson::RareLetter:
        if (lesson.wordsWithLetter == 0)
            return tr("%1 tested the letter %2, which was in none of the %Ln word(s) left.", nullptr, before)
                .arg(word, letter);
        return tr("%1 tested the letter %2, which was in only %L3 of the %Ln word(s) left.", nullptr, before)
            .arg(word, letter)
            .arg(lesson.wordsWithLetter);
    case Lesson::TooEarly:
        return tr("%1 was a long shot, with %Ln word(s) still possible.", nullptr, before).arg(word);
    case Lesson::TooLate:
        return tr("%1 did not fit the colours, so it could not win.").arg(word);
    case Lesson::UnlikelyWord:
        return tr("%1 fitted the colours, but it is never the answer in this game.").arg(word);
    case Lesson::WeakLetters:
        return comparison(lesson);
    }
    return {};
}

/// What the better word would have done.
QString ReviewText::remedy(const Lesson &lesson) const
{
    const ReviewedGuess &row = m_review.guesses[lesson.guess];
    if (lesson.betterWord.isEmpty())
        return {};
    const QString better = capitals(lesson.betterWord);
    const QString tested = letters(toWord(lesson.betterWord, m_game.language()), lesson.telling);
    if (lesson.goesBeyondAnswers)
        return tr("%1 would have tested %2 in one go.").arg(better, tested);
    if (row.before == 1)
        return tr("%1 was the only word left.").arg(better);
    const bool couldWin = row.words.contains(lesson.betterWord);
    const bool isLastTry = lesson.guess + 1 == m_game.puzzle().attempts;
    if (couldWin && !row.couldWin && (isLastTry || row.before <= 3))
        return tr("%1 was one of the %Ln word(s) that could have won.", nullptr, row.before).arg(better);
    if (lesson.kind == Lesson::TrapAhead)
        return row.extraTries == 0
                   ? tr("It was a fair risk, but playing %1 first would have tested %2.").arg(better, tested)
                   : tr("Playing %1 first would have tested %2.").arg(better, tested);
    QString sooner = tr("On average, %1 gets to the answer sooner.").arg(better);
    if (lesson.kind == Lesson::Lucky)
        return sooner;
    if (lesson.kind == Lesson::RareLetter)
        return tr("%1 would have tested the letter %2, which was in %L3 of them.")
            .arg(better, capitals(lesson.betterLetter))
            .arg(lesson.wordsWithBetterLetter);
    if (lesson.kind == Lesson::Trap)
        return row.coachLeaves.atMost == 1
                   ? tr("%1 would have tested %2 in one go, and shown you the answer.").arg(better, tested)
                   : tr("%1 would have tested %2 in one go.").arg(better, tested);
    if (row.coachLeaves.atMost == 1)
        return couldWin ? tr("%1 would either have won or shown you the answer.").arg(better)
                        : tr("%1 was sure to show you the answer.").arg(better);
    if (row.after >= 2 * row.coachLeaves.atMost && lesson.kind != Lesson::WeakLetters)
        return tr("%1 would have left %Ln word(s) at most, instead of %L2.", nullptr, row.coachLeaves.atMost)
            .arg(better)
            .arg(row.after);
    // Its merit may lie in the order of its letters, or show only in later guesses.
    const Word betterTiles = toWord(lesson.betterWord, m_game.language());
    const auto isNew = [&](int position) {
        return !m_game.guesses()[lesson.guess].word.contains(betterTiles[position]);
    };
    if (row.coachLeaves.usually >= row.leaves.usually || std::ranges::none_of(lesson.telling, isNew))
        return sooner;
    if (row.after <= qRound(row.coachLeaves.usually))
        return tr("It worked out this time, but %1 usually tells you more, by testing %2.").arg(better, tested);
    return tr("%1 usually tells you more, by testing %2.").arg(better, tested);
}

/// What to do tomorrow.
QString ReviewText::advice(const Lesson &lesson) const
{
    const ReviewedGuess &row = m_review.guesses[lesson.guess];
    const bool isLastTry = lesson.guess + 1 == m_game.puzzle().attempts;
    switch (lesson.kind) {
    case Lesson::NoDecision:
    case Lesson::WellPlayed:
    case Lesson::ReadyBoard:
        return {};
    case Lesson::Lucky:
        return tr("Enjoy the luck! On most days it pays to pick the word that rules out the most.");
    case Lesson::TrapAhead:
        return tr("When you must keep your greens, test the letters that could fill the last gap before you lock in "
                  "the rest.");
    case Lesson::Trap:
        return tr("When the words look alike, spend a try on one that tests several of the missing letters.");
    case Lesson::GreyLetter:
        return tr("Check the keyboard before you press Enter: a grey letter can tell you nothing new.");
    case Lesson::WrongPlace:
        return tr("A letter in the wrong spot belongs somewhere else, so move it each time you play it.");
    case Lesson::DroppedLetter:
    case Lesson::MovedLetter:
        if (row.before <= 3)
            return tr("Before you go for the win, check that your word has every letter that you have found.");
        return tr("Either keep the letters that you have found, or spend the whole guess on new ones.");
    case Lesson::DoubledLetter:
        return tr("While many words fit, you learn more when every letter is different.");
    case Lesson::RareLetter:
        return tr("While many words fit, test the letters that lots of them share, and leave the rare ones for later.");
    case Lesson::TooEarly:
        return tr("A word that cannot win is worth a try when it rules out more of the others.");
    case Lesson::TooLate:
        if (isLastTry)
            return tr("On your last try, always play a word that fits every colour.");
        return row.before <= 2 ? tr("Once you are down to one or two words, stop testing letters and play one.")
                               : tr("With only a few words left, look first for one that fits and tests the rest.");
    case Lesson::UnlikelyWord:
        return tr("When you go for the win, choose an everyday word in its plain form.");
    case Lesson::WeakLetters:
        return lesson.guess == 0 ? tr("Open with a word made of common letters, consonants as well as vowels.")
                                 : tr("Think of a few words that still fit, and play the letters that set them apart.");
    }
    return {};
}

QString ReviewText::praise(const Lesson &lesson) const
{
    const ReviewedGuess &row = m_review.guesses[lesson.guess];
    const QString word = played(lesson.guess);
    if (row.after == 0)
        return tr("%1 was one of %Ln word(s) that fitted, and a good one to try. When a word can win and still test "
                  "the others, play it.",
                  nullptr, row.before)
            .arg(word);
    QList<int> positions;
    for (const Lesson::Tile tile : lesson.tiles)
        positions += tile.position;
    const QString tested = letters(m_game.guesses()[lesson.guess].word, positions);
    const QString result =
        tr("%1 tested %2, and took you from %L3 words to %L4.").arg(word, tested).arg(row.before).arg(row.after);

    QString verdict = row.extraTries == 0 ? tr("The coach finds no fault with it.")
                                          : tr("On average, the coach’s choice does only slightly better.");
    const auto wasUnlucky = [](const ReviewedGuess &later) { return later.score && later.couldWin && later.after > 0; };
    if (m_game.guesses().size() > m_review.coachGame.guesses().size() &&
        std::ranges::any_of(m_review.guesses.sliced(lesson.guess + 1), wasUnlucky))
        verdict = tr("What followed was bad luck, not bad play.");
    return paragraph({result, verdict,
                      row.couldWin
                          ? tr("Keep picking words that fit the colours and bring in common letters.")
                          : tr("Keep it up: a word that cannot win is often the quickest way to the one that does.")});
}

/// Names the look-alike words.
QString ReviewText::trap(const Lesson &lesson) const
{
    constexpr int mostNamed = 6;
    const int count = int(lesson.lookAlikes.size());
    QStringList words;
    for (const QString &word : lesson.lookAlikes.first(count > mostNamed ? mostNamed - 1 : count))
        words += capitals(word);
    if (words.size() < count)
        words += tr("%Ln more", "ends a list of words", count - int(words.size()));
    return paragraph(
        {tr("When you played %1, %Ln look-alike word(s) fitted: %2.", nullptr, count)
             .arg(played(lesson.guess), Punctuation::withAnd(words)),
         lesson.goesBeyondAnswers ? tr("Not all are answers in this game, but you could not know that.") : QString()});
}

/// Sets the guess against the better word, by the words that they leave if that shows the difference.
QString ReviewText::comparison(const Lesson &lesson) const
{
    const ReviewedGuess &row = m_review.guesses[lesson.guess];
    const QString word = played(lesson.guess);
    const QString better = capitals(lesson.betterWord);
    const int usual = qRound(row.leaves.usually);
    const int coachUsual = qRound(row.coachLeaves.usually);
    if (coachUsual > 1 && coachUsual < clearlyFewer * usual)
        return tr("%1 usually leaves %Ln word(s) here; %2 would leave about %L3.", nullptr, usual)
            .arg(word, better)
            .arg(coachUsual);
    if (row.leaves.atMost == row.before)
        return tr("%1 could not tell any of the %Ln word(s) apart.", nullptr, row.before).arg(word);
    if (row.coachLeaves.atMost < row.leaves.atMost)
        return tr("%1 risked leaving you to choose between %Ln word(s).", nullptr, row.leaves.atMost).arg(word);
    return tr("%1 was not the best test of the words that were left.").arg(word);
}

QString ReviewText::paragraph(QStringList sentences)
{
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString ReviewText::capitals(const QString &text) const
{
    return toCapitals(text, m_game.language());
}

QString ReviewText::pattern(const Lesson &lesson) const
{
    QString text;
    for (const Letter &letter : lesson.pattern)
        text += letter.isEmpty() ? "_" : capitals(letter);
    return text;
}

QString ReviewText::letters(const Word &word, const QList<int> &positions) const
{
    QStringList names;
    for (const int position : positions)
        names += capitals(word[position]);
    names.removeDuplicates();
    return Punctuation::withAnd(names);
}

} // namespace wordle
