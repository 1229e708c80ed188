#include "model/wordle_model.h"

#include <algorithm>
#include <utility>

namespace wordle {

WordleModel::WordleModel()
{
    for (const auto signal :
         {&WordleModel::gameStarted, &WordleModel::updated, &WordleModel::guessMarked, &WordleModel::gameEnded})
        connect(this, signal, this, &WordleModel::changed);
}

void WordleModel::start(const GameRecord &record, const WordSource &words)
{
    m_record = record;
    m_words = words;
    m_draft = Draft(game().language(), game().length());
    m_settled.reset();
    m_nextToColour = 0;
    m_chosenBoard.reset();
    m_scripts = {QChar::Script_Common, QChar::Script_Inherited};
    const QString letters = game().language().alphabet + m_words.letters().join(QString()) + game().puzzle().secret;
    for (const char32_t point : letters.toUcs4())
        m_scripts += QChar::script(point);
    emit gameStarted();
    for (const auto &move : std::exchange(m_typedAhead, {}))
        move();
}

void WordleModel::update(const GameRecord &record)
{
    if (record.game.boards() != game().boards() || record.game.gaveUp() != game().gaveUp()) {
        start(record, m_words);
        return;
    }
    m_record = record;
    emit updated();
}

void WordleModel::setWords(const WordSource &words)
{
    m_words = words;
    emit updated();
}

bool WordleModel::canPlay(const std::function<void()> &later)
{
    if (!hasGame())
        m_typedAhead += later;
    return isPlaying();
}

void WordleModel::edit(const std::function<void()> &change)
{
    if (!canPlay([this, change] { edit(change); }))
        return;
    const Word before = draft();
    const auto cursorBefore = m_draft.cursor();
    if (m_settled)
        m_draft = *std::exchange(m_settled, std::nullopt);
    change();
    if (draft() != before)
        emit draftChanged(before);
    if (m_draft.cursor() != cursorBefore)
        emit cursorMoved();
}

bool WordleModel::isForeign(char32_t point) const
{
    return QChar::isLetter(point) && !m_scripts.contains(QChar::script(point));
}

void WordleModel::type(const QString &text)
{
    if (!canPlay([this, text] { type(text); }))
        return;
    for (const char32_t point : text.toUcs4()) {
        const QString character = QString::fromUcs4(&point, 1);
        if (isForeign(point))
            emit refused({Refusal::ForeignLetter, character});
        else
            edit([&] { typeInDraft(character); });
    }
}

void WordleModel::typeInDraft(const QString &character)
{
    m_draft.type(character, [this](const Word &word) { return m_words.contains(word); });
}

void WordleModel::compose(const QString &settled, const QString &pending)
{
    const auto put = [this](const QString &text) {
        for (const char32_t point : text.toUcs4())
            if (!isForeign(point))
                typeInDraft(QString::fromUcs4(&point, 1));
    };
    // One edit, so that a letter which only moves on to the next syllable is not heard to go and come back.
    edit([this, put, settled, pending] {
        put(settled);
        if (!pending.isEmpty())
            m_settled = m_draft;
        put(pending);
    });
    for (const char32_t point : settled.toUcs4())
        if (isPlaying() && isForeign(point))
            emit refused({Refusal::ForeignLetter, QString::fromUcs4(&point, 1)});
}

void WordleModel::typeBlank()
{
    if (!m_record.terms().testsRecall) // There, a space is part of a phrase.
        edit([this] { m_draft.addBlank(); });
}

void WordleModel::moveCursor(int position)
{
    edit([this, position] { m_draft.moveCursor(std::clamp(position, 0, game().length() - 1)); });
}

void WordleModel::moveCursorToLatest()
{
    edit([this] { m_draft.moveCursorToLatest(); });
}

void WordleModel::erase()
{
    if (draft().isEmpty() && m_record.terms().takesColours)
        takeBack();
    else
        edit([this] { m_draft.erase(); });
}

void WordleModel::takeBack()
{
    const QString guess = game().guessTexts().value(game().guesses().size() - 1);
    if (!m_record.game.takeBack())
        return;
    m_record.review.reset();
    m_nextToColour = 0;
    emit moved();
    emit gameStarted();
    type(guess);
}

void WordleModel::setColour(int row, int position, Mark mark)
{
    const bool wasOver = game().isOver();
    auto [word, marks] = game().guesses().value(row);
    if (position >= marks.size())
        return;
    marks[position] = mark;
    if (!m_record.game.setMarks(row, marks))
        return;
    m_record.review.reset();
    m_record.meaning = game().outcome() == Outcome::Won ? m_words.meaning(game().guesses().last().word) : QString();
    if (game().isOver())
        m_draft.clear();
    emit moved();
    emit recoloured(row, position);
    if (game().isOver())
        emit gameEnded();
    else if (wasOver)
        emit gameStarted();
}

void WordleModel::cycleColour(int row, int position)
{
    constexpr int colours = 3;
    setColour(row, position, Mark((int(game().guesses().value(row).marks.value(position)) + 1) % colours));
}

void WordleModel::typeColour(Mark mark)
{
    // Colours may follow the letters without an Enter in between.
    if (m_record.terms().takesColours && draft().size() == game().length())
        submit();
    const int position = std::exchange(m_nextToColour, (m_nextToColour + 1) % std::max(game().length(), 1));
    setColour(int(game().guesses().size()) - 1, position, mark);
}

void WordleModel::chooseBoard(std::optional<int> board)
{
    if (game().boardCount() > 1 && std::exchange(m_chosenBoard, board) != board)
        emit boardChosen();
}

void WordleModel::stepBoard(int step)
{
    const int count = game().boardCount();
    int board = m_chosenBoard.value_or(step > 0 ? -1 : count) + step;
    while (isPlaying() && game().boards().value(board).isSolved())
        board += step;
    chooseBoard(board >= 0 && board < count ? std::optional(board) : std::nullopt);
}

int WordleModel::currentBoard() const
{
    const QList<Board> &boards = game().boards();
    const auto unsolved = std::ranges::find(boards, false, &Board::isSolved);
    return m_chosenBoard.value_or(unsolved == boards.end() ? 0 : int(unsolved - boards.begin()));
}

void WordleModel::clearRow()
{
    edit([this] { m_draft.clear(); });
}

std::optional<Refusal> WordleModel::refusalOfDraft() const
{
    if (m_draft.hasBlank())
        return Refusal{Refusal::HasBlank};
    if (!m_draft.overflow().isEmpty() && m_record.terms().testsRecall) // UNTILL must not pass for UNTIL.
        return Refusal{Refusal::TooLong};
    // A guess is stored as joined text, so it must split into the same tiles again. After a Devanagari virama it may
    // not.
    if (toWord(draft().join(QString()), game().language()) != draft())
        return Refusal{Refusal::TooShort};
    // The secret is always a word, even if its list has changed since or it came in a code.
    if (m_record.puzzle().checked && draft().size() == game().length() && !game().secrets().contains(draft()) &&
        !m_words.accepts(draft()))
        return Refusal{m_words.isLenient() ? Refusal::NotInDictionary : Refusal::NotInList};
    return game().refusalOf(draft());
}

TypedRow WordleModel::typedRow() const
{
    if (!isPlaying())
        return {};
    TypedRow row{TypedRow::Open, draft(), m_draft.cursor()};
    const bool isFull = draft().size() == game().length() && !m_draft.hasBlank();
    if (isFull && refusalOfDraft())
        row.state = TypedRow::Refused;
    else if (isFull && game().guessTexts().contains(draft().join(QString())))
        row.state = TypedRow::Repeat;
    return row;
}

void WordleModel::submit()
{
    if (!canPlay([this] { submit(); }))
        return;
    if (m_record.terms().takesColours && draft().isEmpty()) {
        emit hintWanted();
        return;
    }
    // A child who is given the first letter may type only the rest.
    if (m_record.aids.firstLetter && draft().size() == game().length() - 1 && !m_draft.hasBlank() &&
        draft().first() != game().secret().first()) {
        const Word whole = game().secret().first(1) + draft();
        clearRow();
        type(whole.join(QString()));
    }
    if (const auto refusal = refusalOfDraft()) {
        noteMisfit();
        emit refused(*refusal);
        return;
    }
    emit aboutToMark();
    m_record.game.play(draft());
    if (m_chosenBoard && game().boards()[*m_chosenBoard].isSolved())
        m_chosenBoard.reset();
    m_draft.clear();
    m_settled.reset();
    m_nextToColour = 0;
    emit moved();
    emit guessMarked();
    if (game().isOver())
        emit gameEnded();
}

/// FEBUARY is a misspelling that a teacher must see, but FEB is more likely a slip on Enter.
void WordleModel::noteMisfit()
{
    constexpr int mostMissing = 2;
    constexpr int mostMisfits = 12;
    const Word &typed = m_draft.overflow().isEmpty() ? draft() : m_draft.overflow();
    const QString text = typed.join(QString());
    if (!m_record.terms().testsRecall || m_draft.hasBlank() ||
        typed.size() < std::max(minLength, game().length() - mostMissing) || m_record.misfits.contains(text) ||
        m_record.misfits.size() >= mostMisfits)
        return;
    m_record.misfits += text;
    emit moved();
}

void WordleModel::giveUp()
{
    if (!isPlaying())
        return;
    m_draft.clear();
    m_record.game.giveUp();
    emit moved();
    emit gameEnded();
}

void WordleModel::noteHelp(Help::Kind kind, int board)
{
    const Help help{kind, int(game().guesses().size()), board};
    if (isPlaying() && !m_record.help.contains(help)) {
        m_record.help += help;
        emit moved();
    }
}

} // namespace wordle
