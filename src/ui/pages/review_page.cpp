#include "ui/pages/review_page.h"

#include "ui/text/review_text.h"
#include "ui/widgets/bar.h"
#include "ui/widgets/board_view.h"
#include "ui/widgets/word_grid.h"

namespace wordle {
namespace {

constexpr qreal tileLines = 1.8;

} // namespace

ReviewPage::ReviewPage(Session &session, GameRecord record, Review review, const Look &look)
    : Page(tr("Review"), Scope::Game), m_session(session), m_record(std::move(record)), m_review(std::move(review)),
      m_look(look)
{
    column()->addWidget(lessonCard());
    for (int guess = 0; guess < m_review.guesses.size(); ++guess)
        column()->addWidget(guessCard(guess));
    if (m_review.answerOutside)
        column()->addWidget(
            (new Text(
                 m_record.game.boardCount() > 1
                     ? tr("The game never picks some of these words itself, so the coach counted them in specially.")
                     : tr("The game never picks this word itself, so the coach counted it in specially."),
                 this))
                ->quiet());
    column()->addStretch();
}

Card *ReviewPage::lessonCard()
{
    const ReviewText text(m_record.game, m_review);
    auto *card = new Card(this);
    card->setObjectName("lesson");
    card->addLabel<Title>(text.headline());
    card->column()->addLayout(boards(card));
    if (m_review.score)
        card->column()->addWidget(scoreBars(*m_review.score, card));
    card->addLabel<Heading>(text.lessonTitle());
    card->addLabel<Text>(text.lesson());

    const Lesson &lesson = m_review.lesson;
    if (!lesson.betterWord.isEmpty()) {
        const Language &language = m_record.game.language();
        const Word better = toWord(lesson.betterWord, language);
        auto *picture = new BoardPicture({{better, check(m_record.game.secrets()[lesson.board], better)}}, language,
                                         tileLines, m_look, card);
        QList<QPoint> telling;
        for (const int position : lesson.telling)
            telling += QPoint(position, 0);
        picture->setHighlights(telling);
        card->column()->addWidget(picture, 0, Qt::AlignHCenter);
    }
    if (QPushButton *drill = drillButton(lesson.guess, card)) {
        setPrimary(drill);
        card->column()->addWidget(drill);
    }
    return card;
}

QLayout *ReviewPage::boards(Card *card) const
{
    const Language &language = m_record.game.language();
    const int board = m_review.lesson.board;
    const bool isOneOfSeveral = m_record.game.boardCount() > 1;
    auto *own = new BoardPicture(m_record.game.boards()[board].rows, language, tileLines, m_look, card);
    QList<QPoint> shown;
    for (const auto &[row, position] : m_review.lesson.tiles)
        shown += QPoint(position, row);
    own->setHighlights(shown);

    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    const QString you = isOneOfSeveral ? tr("You, on board %1").arg(board + 1) : tr("You");
    grid->addWidget((new Text(you, card))->quiet(), 0, 0, Qt::AlignHCenter);
    grid->addWidget(own, 1, 0, Qt::AlignTop | Qt::AlignHCenter);
    if (const auto &rows = m_review.coachGame.boards()[board].rows; !rows.isEmpty()) {
        const QString coach = isOneOfSeveral ? tr("Coach, on board %1").arg(board + 1) : tr("Coach");
        grid->addWidget((new Text(coach, card))->quiet(), 0, 1, Qt::AlignHCenter);
        grid->addWidget(new BoardPicture(rows, language, tileLines, m_look, card), 1, 1,
                        Qt::AlignTop | Qt::AlignHCenter);
    }
    return grid;
}

Card *ReviewPage::guessCard(int guess)
{
    const ReviewText text(m_record.game, m_review);
    const ReviewedGuess &row = m_review.guesses[guess];
    auto *card = new Card(this);
    card->setObjectName("guess");
    card->addToName(tr("Guess %1: %2.").arg(guess + 1).arg(text.played(guess)));
    auto *top = new QHBoxLayout;
    card->column()->addLayout(top);
    card->addLabel<Text>(text.comment(guess));
    if (m_record.game.boardCount() > 1)
        card->column()->insertWidget(
            0, (new Text(tr("Guess %1, on board %2").arg(guess + 1).arg(row.lesson.board + 1), card))->quiet());
    const MarkedGuess &marked = m_record.game.boards()[row.lesson.board].rows[guess];
    top->addWidget(new BoardPicture({marked}, m_record.game.language(), tileLines, m_look, card));
    if (row.score)
        top->addWidget(scoreBars(*row.score, card), 1);
    else
        top->addStretch();

    if (guess > 0 && row.boards[row.lesson.board].count > 1) {
        auto *toggle = new QPushButton(tr("What Was Possible Before"), card);
        toggle->setObjectName("details");
        toggle->setProperty("compact", true);
        card->column()->addWidget(toggle, 0, Qt::AlignLeading);
        QWidget *part = details(guess, card);
        part->hide();
        card->column()->addWidget(part);
        connect(toggle, &QPushButton::clicked, part, [part] { part->setVisible(part->isHidden()); });
    }
    return card;
}

QWidget *ReviewPage::details(int guess, Card *card)
{
    constexpr int mostRows = 4;
    auto *part = new QWidget(card);
    auto *parts = new QVBoxLayout(part);
    parts->setContentsMargins({});
    auto *words = new WordGrid(mostRows, part);
    words->setAccessibleName(tr("Possible before guess %1").arg(guess + 1));
    const ReviewedGuess &row = m_review.guesses[guess];
    words->setWords(row.boards[row.lesson.board].words, m_record.game.language());
    parts->addWidget(words);
    if (QPushButton *drill = drillButton(guess, part))
        parts->addWidget(drill);
    return part;
}

QPushButton *ReviewPage::drillButton(int guess, QWidget *parent)
{
    const Language &language = m_record.game.language();
    QStringList others = m_review.guesses.value(guess).words;
    others.removeIf(
        [&](const QString &word) { return toWord(word, language) == toWord(m_record.game.answer(), language); });
    if (guess == 0 || others.isEmpty() || m_record.game.boardCount() > 1)
        return nullptr;
    auto *button = new QPushButton(tr("Try Again from Here"), parent);
    connect(button, &QPushButton::clicked, this, [=, this] { m_session.playDrill(m_record, guess, others); });
    return button;
}

QWidget *ReviewPage::scoreBars(const ReviewScore &score, Card *card)
{
    card->addToName(tr("Skill %1, luck %2").arg(score.skill).arg(score.luck));
    return new BarChart({{tr("Skill"), score.skill, skillRole}, {tr("Luck"), score.luck, luckRole}}, 100, card);
}

} // namespace wordle
