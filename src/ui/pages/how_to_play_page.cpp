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

HowToPlayPage::HowToPlayPage(const WordSource &inPlay, int boards, const Look &look)
    : Page(tr("How to Play"), Scope::Lasting)
{
    const Game game = exampleGame(WordSource(inPlay.hasBuiltinWords(classicLength) ? inPlay.language().tag : "en"));
    const Language &language = game.language();
    const MarkedGuess guess = game.guesses().value(0);
    const auto letter = [&](Mark mark) { return toCapitals(guess.word.value(guess.marks.indexOf(mark)), language); };

    auto *rules = new Card(this);
    if (boards > 1) {
        rules->addLabel<Heading>(tr("%n Board(s)", nullptr, boards) + " · " +
                                 tr("%n try(s)", nullptr, attemptsFor(boards)));
        rules->addLabel<Text>(
            tr("Each guess goes to every board. Click a board, or press F6, to see its colours on the keys."));
    } else {
        rules->addLabel<Heading>(tr("Guess the word in six tries"));
    }
    rules->addLabel<Text>(tr("Type a word and press Enter. The tiles change colour to show how close you are."));
    rules->column()->addWidget(new BoardPicture({guess}, language, 2.4, look, rules), 0,
                               Qt::Alignment(alignedTo(Qt::AlignLeading)));
    rules->addToName(shownWord(guess.word, language));
    QMap<qsizetype, QString> examples; // In the order of their tiles.
    for (const auto &[mark, text] : {std::pair{Mark::Exact, tr("The %1 is in the word, and in the right spot.")},
                                     {Mark::Misplaced, tr("The %1 is in the word, but in the wrong spot.")},
                                     {Mark::Absent, tr("The %1 is not in the word.")}})
        examples[guess.marks.indexOf(mark)] = text.arg(letter(mark));
    rules->addLabel<Text>(examples.values().join('\n'));
    rules->column()->addWidget(new BoardPicture(game.guesses().mid(1), language, 2.4, look, rules), 0,
                               Qt::Alignment(alignedTo(Qt::AlignLeading)));
    rules->addLabel<Text>(tr("The word was %1.").arg(shownWord(game.secret(), language)));

    auto *tips = new Card(this);
    tips->addLabel<Heading>(tr("Good to know"));
    tips->addLabel<Text>(
        tr("A letter can be in the word more than once. It’s coloured only as many times as it’s there."));
    tips->addLabel<Text>(tr("Space skips a letter while you think, and Esc clears the row."));
    tips->addLabel<Text>(
        tr("The bulb gives hints. Click the title for other games, other languages and your own word lists."));
    tips->addLabel<Text>(tr("There’s a new daily puzzle at midnight. It’s not the same word as the New York Times’s."));

    column()->addWidget(rules);
    column()->addWidget(tips);
    column()->addStretch();
}

} // namespace wordle
