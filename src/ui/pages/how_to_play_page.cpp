#include "ui/pages/how_to_play_page.h"

#include "ui/widgets/board_view.h"

namespace wordle {
namespace {

bool hasNoRepeats(const Word &word)
{
    return QSet<Letter>(word.begin(), word.end()).size() == word.size();
}

/// A won game whose first guess gets all three marks, from the most familiar built-in secrets.
Game exampleGame(const WordSource &builtin)
{
    constexpr int enoughWords = 200;
    const CoachBrief lists = builtin.briefFor(classicLength, classicAttempts, Rule::Free);
    QList<int> familiar;
    for (int index = 0; index < lists.everyday->size() && familiar.size() < enoughWords; ++index)
        if (const auto secret = lists.answers->find(lists.everyday->word(index));
            secret && hasNoRepeats(lists.answers->word(*secret)))
            familiar += *secret;

    // The very commonest words are dull ones such as "their", so the search starts from the other end.
    std::ranges::reverse(familiar);
    for (const int secret : std::as_const(familiar)) {
        for (const int guess : std::as_const(familiar)) {
            const Feedback marks = check(lists.answers->word(secret), lists.answers->word(guess));
            if (marks.count(Mark::Exact) == 2 && marks.count(Mark::Misplaced) == 1) {
                Game game({lists.answers->spelling(secret), builtin.language().tag});
                game.play(lists.answers->word(guess));
                game.play(game.secret());
                return game;
            }
        }
    }
    return {};
}

} // namespace

HowToPlayPage::HowToPlayPage(const WordSource &inPlay, const Look &look) : Page(tr("How to Play"), Scope::Lasting)
{
    const Game game = exampleGame(WordSource(inPlay.hasBuiltinWords(classicLength) ? inPlay.language().tag : "en"));
    const Language &language = game.language();
    const MarkedGuess guess = game.guesses().value(0);
    const auto letter = [&](Mark mark) { return toCapitals(guess.word.value(guess.marks.indexOf(mark)), language); };

    auto *rules = new Card(this);
    rules->say<Heading>(tr("Guess the word"));
    rules->say<Text>(tr("Type a word and press Enter. The tiles change colour to show how close you are."));
    rules->column()->addWidget(new BoardPicture({guess}, language, 2.4, look, rules));
    rules->addToName(shownWord(guess.word, language));
    rules->say<Text>(tr("%1 is in the word, in the right spot.").arg(letter(Mark::Exact)) + '\n' +
                     tr("%1 is in the word, but in the wrong spot.").arg(letter(Mark::Misplaced)) + '\n' +
                     tr("%1 is not in the word.").arg(letter(Mark::Absent)));
    rules->column()->addWidget(new BoardPicture(game.guesses().mid(1), language, 2.4, look, rules));
    rules->say<Text>(tr("The word was %1.").arg(shownWord(game.secret(), language)));

    auto *tips = new Card(this);
    tips->say<Heading>(tr("Good to know"));
    tips->say<Text>(tr("A letter can be in the word more than once. It’s coloured only as many times as it’s there."));
    tips->say<Text>(tr("Space leaves a blank to think with, and Esc clears the row."));
    tips->say<Text>(tr("The bulb gives hints. The title opens other games, other languages and your own word lists."));
    tips->say<Text>(tr("There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s."));

    column()->addWidget(rules);
    column()->addWidget(tips);
    column()->addStretch();
}

} // namespace wordle
