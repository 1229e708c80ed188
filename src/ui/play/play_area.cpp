#include "ui/play/play_area.h"

#include "core/keyboard.h"
#include "ui/play/board_grid.h"
#include "ui/play/curtain.h"
#include "ui/play/header.h"
#include "ui/play/result_card.h"
#include "ui/play/typing.h"
#include "ui/text/game_text.h"
#include "ui/text/series_text.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/bubble.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/virtual_keyboard.h"

#include <algorithm>

namespace wordle {
namespace {

// Sizes, in lines of text.
constexpr qreal columnLines = 28;
constexpr qreal headerLines = 3.7;
constexpr qreal messageLines = 4.9;
constexpr qreal offerLines = 1.8;
constexpr qreal resultLines = 11;
constexpr qreal keyLines = 3.4;
constexpr qreal sharedKeyLines = 2.6; ///< The least for a key that shows several boards.
/// Under this height, the keyboard stands beside the board.
constexpr qreal lowLines = 28;
/// A script with more rows of keys gets smaller keys instead.
constexpr int mostKeyRows = 4;

Legend *legendOfMarks(const Look &look, QWidget *parent)
{
    QList<Legend::Entry> entries;
    for (const Mark mark : {Mark::Exact, Mark::Misplaced, Mark::Absent})
        entries += {GameText::mark(mark), [&look, mark] { return look.colours.of(mark); }, glyphOf(mark)};
    return new Legend(
        entries, [&look] { return look.symbols; }, parent);
}

} // namespace

PlayArea::PlayArea(const CommandContext &context, const AllCommands &commands, const Appearance &appearance,
                   QWidget *parent)
    : QWidget(parent), m_session(context.session), m_model(m_session.model()), m_look(context.look),
      m_commands(commands), m_board(new BoardGrid(m_look, this)), m_message(&context.line), m_panel(new QWidget(this)),
      m_keyboard(new VirtualKeyboard(m_look, m_panel)), m_legend(legendOfMarks(m_look, m_panel)),
      m_header(new Header(Menus::games(commands, this),
                          {{Glyph::Plus, commands.game->newGame},
                           {Glyph::Bulb, commands.coach->hint},
                           {Glyph::Question, commands.view->howToPlay},
                           {Glyph::Chart, commands.history->statistics},
                           {Glyph::Gear, commands.view->settings}},
                          m_look, this)),
      m_bubble(new Bubble(this)), m_curtain(new Curtain(this))
{
    m_board->setObjectName("board");
    m_bubble->setObjectName("refusal");
    setFocusProxy(m_board);
    layOut();
    connectInput();
    connectModel();
    connect(&appearance, &Appearance::changed, this, &PlayArea::showGame);
    showGame();
}

void PlayArea::layOut()
{
    auto *panel = new QVBoxLayout(m_panel);
    panel->setContentsMargins({});
    panel->setSpacing(0);
    panel->addWidget(m_keyboard, 1);
    panel->addWidget(m_legend);

    auto *controls = new QVBoxLayout;
    controls->addWidget(m_message);
    controls->addWidget(m_panel);
    m_body = new QBoxLayout(QBoxLayout::TopToBottom);
    m_body->addWidget(m_board, 1);
    m_body->addLayout(controls);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addLayout(m_body, 1);
    chainTabOrder({m_board, m_message, m_panel, m_header});
}

void PlayArea::connectInput()
{
    auto *typing = new Typing(m_model, this, m_board);
    connect(typing, &Typing::escapeOnEmptyRow, this, [this] {
        if (m_message->message() && m_message->message()->kind == Message::Question)
            m_message->clear();
        else
            emit escaped();
    });
    connect(typing, &Typing::enterAfterEnd, this, [this] {
        // A second Enter that was meant for the last guess must not sweep the result away.
        if (m_resultShown.isValid() && m_resultShown.hasExpired(1000))
            m_commands.game->next->trigger();
    });
    connect(m_board, &BoardGrid::tileClicked, this, &PlayArea::clickTile);
    connect(m_board, &BoardGrid::columnsChanged, this, &PlayArea::showKeys);
    connect(m_keyboard, &VirtualKeyboard::letterClicked, &m_model, &WordleModel::type);
    connect(m_keyboard, &VirtualKeyboard::enterClicked, &m_model, &WordleModel::submit);
    connect(m_keyboard, &VirtualKeyboard::backspaceClicked, &m_model, &WordleModel::erase);
    connect(m_message, &MessageLine::focusLost, m_board, qOverload<>(&QWidget::setFocus));
    connect(m_message, &MessageLine::changed, this, &PlayArea::showRefusal);
    connect(m_message, &MessageLine::changed, this, &PlayArea::sizeParts);
    connect(m_message->label(), &FittedLabel::moreWanted, this, &PlayArea::moreWanted);
}

void PlayArea::clickTile(int board, int row, int position)
{
    const Game &game = m_model.game();
    // On several boards, a click on an empty typed row is far more likely to be meant for the board.
    const bool isTypedRow = row == game.guesses().size() && !game.boards()[board].isSolved();
    if (isTypedRow && (game.boardCount() == 1 || !m_model.draft().isEmpty()))
        m_model.moveCursor(position);
    else if (game.boardCount() > 1)
        m_model.chooseBoard(m_model.chosenBoard() == board ? std::nullopt : std::optional(board));
    else if (row >= 0)
        m_model.cycleColour(row, position);
}

void PlayArea::animateBoards(const std::function<void(BoardView *)> &animate, bool unsolvedOnly)
{
    for (BoardView *view : m_board->views())
        if (view->board().rows.size() == m_model.game().guesses().size() && !(unsolvedOnly && view->board().isSolved()))
            animate(view);
}

void PlayArea::connectModel()
{
    connect(&m_model, &WordleModel::gameStarted, this, [this] {
        for (BoardView *view : m_board->views())
            view->stopAnimation();
        showGame();
    });
    connect(&m_model, &WordleModel::changed, this, &PlayArea::showCaption);
    connect(&m_model, &WordleModel::cursorMoved, this, &PlayArea::showBoard);
    connect(&m_model, &WordleModel::boardChosen, this, &PlayArea::showBoard);
    connect(&m_model, &WordleModel::updated, this, &PlayArea::showBoard);
    connect(&m_session.coach(), &CoachModel::recapChanged, this, &PlayArea::showWordsLeft);
    connect(&m_model, &WordleModel::refused, this, [this] { animateBoards(&BoardView::shakeTypedRow, true); });
    connect(&m_model, &WordleModel::draftChanged, this, [this](const Word &before) {
        showBoard();
        animateBoards([&](BoardView *view) { view->popChangedLetters(before); }, true);
    });
    connect(&m_model, &WordleModel::aboutToMark, this, [this] {
        if (m_look.animations && isVisible() && !m_model.record().terms().takesColours)
            m_curtain->drop(m_board->geometry(), m_board->current()->turnTime());
    });
    connect(&m_model, &WordleModel::guessMarked, this, [this] {
        showBoard();
        if (!m_model.record().terms().takesColours)
            animateBoards(&BoardView::turnLastRow, false);
    });
    connect(&m_model, &WordleModel::gameEnded, this, [this] {
        showBoard();
        showKeyboardOrResult();
        if (m_model.game().outcome() == Outcome::Won)
            animateBoards(&BoardView::hopLastRow, false);
    });
    // A player who types on should not wait for the last row to finish turning.
    connect(&m_model, &WordleModel::gameStarted, m_curtain, &QWidget::hide);
    connect(&m_model, &WordleModel::draftChanged, m_curtain, &QWidget::hide);
    connect(&m_model, &WordleModel::refused, m_curtain, &QWidget::hide);
}

/// Not while a page covers it, or what is typed for the page would be played unseen.
void PlayArea::focusBoard()
{
    if (!isHidden())
        m_board->setFocus();
}

void PlayArea::showGame()
{
    focusBoard(); // A key that has the focus may be about to go.
    const Game &game = m_model.game();
    Word letters;
    for (const Word &secret : game.secrets())
        letters += secret;
    if (m_model.hasGame())
        m_keyboard->setKeys(keyboardRows(game.language(), m_model.words().letters(), letters,
                                         m_session.settings().get(setting::keyboard)),
                            game.language());
    showBoard();
    showWordsLeft();
    showCaption();
    showKeyboardOrResult();
    update();
}

void PlayArea::showBoard()
{
    m_board->display({m_model.game().boards(), m_model.typedRow(), m_model.currentBoard(),
                      m_model.chosenBoard().has_value(), m_session.settings().get(setting::knownLetters),
                      m_model.record().givenLetters()});
    showKeys();
}

void PlayArea::showKeys()
{
    const QList<Board> &boards = m_model.game().boards();
    const auto chosen = m_model.chosenBoard();
    m_keyboard->showMarks(chosen ? QList{boards[*chosen]} : boards, m_board->columns());
    m_commands.clipboard->setBoardsInRow(m_board->columns());
}

void PlayArea::showWordsLeft()
{
    QStringList notes;
    for (const int left : m_session.coach().recap().value_or(Recap()).wordsLeft)
        if (left > 0)
            notes += tr("%Ln left", "words that were still possible after a guess", left);
    m_board->views().first()->setRowNotes(m_model.game().boardCount() == 1 ? notes : QStringList());
}

void PlayArea::showCaption()
{
    if (!m_model.hasGame())
        return;
    const GameRecord &record = m_model.record();
    const QString title = GameText::title(record, m_session.clock().today());
    QStringList parts;
    if (!record.terms().takesTurns || m_model.isPlaying()) // Once a round is over, it is no longer that player's turn.
        parts += GameText::subtitle(record);
    if (const auto rounds = m_session.series().rounds(record.series.id); record.terms().takesTurns && !rounds.failed())
        parts += SeriesText::score(Match(rounds.value()));
    if (const OwnList *list = m_model.words().own(); list && !record.terms().inSeries) {
        const Dictionary &words = *list->words.dictionary;
        const int length = m_session.options().length;
        const int inPlay = length == anyLength ? words.size() : words.countsByLength().value(record.game.length());
        parts += inPlay == words.size() ? tr("%Ln word(s)", nullptr, inPlay)
                                        : tr("%L1 of %Ln word(s)", nullptr, words.size()).arg(inPlay);
    }
    if (record.game.boardCount() > 1 && m_model.isPlaying()) // Folded boards do not show it.
        parts += tr("Try %1 of %2").arg(record.game.guesses().size() + 1).arg(record.game.attempts());
    m_header->setText(title, (parts + GameText::unusualOptions(record)).join(" · "));

    // A screen reader says this whenever the board takes the focus, as it does when the window opens.
    m_board->setQuietDescription(
        joinSentences({title, GameText::subtitle(record), GameText::length(record.game.length()),
                       record.aids != Aids() && m_model.isPlaying() ? m_message->resting().text : QString(),
                       m_model.isOver() ? tr("The game is over.") : tr("Type a guess and press Enter."),
                       tr("The arrow keys move over the tiles."),
                       record.game.boardCount() > 1 ? tr("F6 moves between the boards.") : QString()}));
}

void PlayArea::showKeyboardOrResult()
{
    const bool over = m_model.isOver();
    if (over && !m_result) {
        m_result = new ResultCard(m_session,
                                  {m_commands.game->next, m_commands.clipboard->copyResult, m_commands.coach->review,
                                   m_commands.game->endMatch, m_commands.school->handIn},
                                  m_panel);
        m_panel->layout()->addWidget(m_result);
        connect(m_result, &ResultCard::moreWanted, this, &PlayArea::moreWanted);
        chainTabOrder({m_board, m_message, m_panel, m_header});
    }
    focusBoard();
    m_keyboard->setVisible(m_model.isPlaying());
    m_legend->setVisible(m_model.isPlaying() && m_session.settings().get(setting::legend));
    if (m_result)
        m_result->setVisible(over);
    if (over)
        m_resultShown.start();
    sizeParts();
}

void PlayArea::showRefusal()
{
    const auto &message = m_message->message();
    const bool isRefusal = message && message->kind == Message::Refusal && m_model.isPlaying();
    m_bubble->setVisible(isRefusal);
    if (!isRefusal)
        return;

    // It points at the row, so it lies over the board and outside the layout.
    const int line = lineHeight(font());
    m_bubble->setText(message->text);
    m_bubble->setMargin(line / 3);
    const int wide = std::min(fontMetrics().horizontalAdvance(message->text) + 2 * line, m_board->width());
    const int tall = m_bubble->heightForWidth(wide);
    const Tile *tile = m_board->current()->nearestTile({0, int(m_model.game().guesses().size())});
    const int rowBottom =
        std::clamp(tile->mapTo(this, tile->rect().bottomLeft()).y(), m_board->y(), m_board->geometry().bottom());
    m_bubble->setGeometry(m_board->geometry().center().x() - wide / 2, std::min(rowBottom + line / 3, height() - tall),
                          wide, tall);
    m_bubble->raise();
}

bool PlayArea::isLow(int height) const
{
    return height < lowLines * lineHeight(font());
}

int PlayArea::widthForHeight(int height) const
{
    const qreal column = columnLines * lineHeight(font());
    const Game &game = m_model.game();
    const qreal tile = height / 2.0 / std::max(game.attempts(), classicAttempts);
    const qreal boards = tile * game.length() * (game.boardCount() > 1 ? 1.7 * game.boardCount() : 1);
    return qRound(isLow(height) ? std::max(2 * column, column + boards) : std::max(column, boards));
}

/// Everything but the board has a fixed height, so that no message moves the board.
void PlayArea::sizeParts()
{
    if (!testAttribute(Qt::WA_Resized))
        return; // Fonts for a size that will never show would slow the launch.
    const qreal line = lineHeight(font());
    const bool isBeside = isLow(height()) && width() > height() * 1.3;
    m_body->setDirection(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_body->setStretch(1, isBeside ? 1 : 0);
    m_header->setFixedHeight(qRound(headerLines * fontMetrics().height()));
    // The result takes over the room for the message's buttons while it has none.
    const bool hasOffers = m_message->message() && !m_message->message()->offers.isEmpty();
    const int lent = m_model.isOver() && !hasOffers ? qRound(offerLines * line) : 0;
    m_message->setFixedHeight(qRound(messageLines * line) - lent);

    // With many tries the keys shrink, so that they are never taller than the tiles.
    const qreal legend = m_legend->sizeHint().height();
    const int keyRows = std::clamp(m_keyboard->rowCount(), 3, mostKeyRows);
    const qreal rows = keyRows + (isBeside ? 0 : m_model.game().attempts() + 0.5);
    const qreal sharedHeight = (height() - m_header->height() - messageLines * line - legend) / rows;
    const int boards = m_model.game().boardCount();
    const qreal keys =
        keyRows * std::clamp(sharedHeight, boards > 1 ? sharedKeyLines * line : 0, keyLines * line) + legend;
    const qreal result =
        resultLines * line + ResultCard::extraHeight(boards, width() / (isBeside ? 2 : 1), qRound(line));
    // Room for the result is kept from the start, unless the board needs it more.
    const bool keepsRoom = m_model.isOver() || result < keys + line;
    m_panel->setFixedHeight(qRound(keepsRoom ? std::max(keys, result) : keys) + lent);
    layout()->activate();
}

bool PlayArea::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        m_curtain->hide();
        sizeParts();
        showRefusal();
    }
    return QWidget::event(event);
}

} // namespace wordle
