#include "ui/play/answer_list.h"

#include "ui/text/game_text.h"
#include "ui/theme/look.h"
#include "ui/widgets/fitted_label.h"

namespace wordle {

AnswerList::AnswerList(QWidget *parent) : QWidget(parent)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(lineHeight(font()));
    grid->setVerticalSpacing(lineHeight(font()) / 4);
}

void AnswerList::display(const GameRecord &record)
{
    const int count = record.game.boardCount();
    while (m_answers.size() > count)
        delete m_answers.takeLast();
    while (m_answers.size() < count) {
        QWidget *answer = m_answers.emplace_back(new QWidget(this));
        auto *meaning = new FittedLabel("meaning", answer);
        meaning->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
        connect(meaning, &FittedLabel::moreWanted, this, &AnswerList::moreWanted);
        auto *row = new QHBoxLayout(answer);
        row->setContentsMargins({});
        row->addWidget(new FittedLabel("word", answer), 2);
        row->addWidget(meaning, 3);
    }

    for (int board = 0; board < count; ++board) {
        const bool isMissed = count > 1 && !record.game.boards()[board].isSolved();
        auto *word = m_answers[board]->findChild<FittedLabel *>("word");
        word->setType(count > 1 ? 1.1 : 1.55, true);
        word->setFullText((isMissed ? "✗\u00A0" : "") + GameText::secret(record, board));
        auto *meaning = m_answers[board]->findChild<FittedLabel *>("meaning");
        meaning->setFullText(record.meaningOf(board));
        meaning->setAccessibleName(record.meaningOf(board));
        meaning->setVisible(!record.meaning.trimmed().isEmpty());
        static_cast<QBoxLayout *>(m_answers[board]->layout())->setStretchFactor(meaning, count > 1 ? 5 : 3);
    }
    arrange();
}

int AnswerList::rowsFor(int words, int width, int line)
{
    constexpr int columnLines = 14;
    int rows = words;
    while (rows > 1 && 2 * words / rows * columnLines * line <= width)
        rows /= 2;
    return rows;
}

void AnswerList::arrange()
{
    const int count = int(m_answers.size());
    const int columns = count / std::max(1, rowsFor(count, parentWidget()->width(), lineHeight(font())));
    for (int index = 0; index < count; ++index)
        static_cast<QGridLayout *>(layout())->addWidget(m_answers[index], index / columns, index % columns);
}

void AnswerList::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

} // namespace wordle
