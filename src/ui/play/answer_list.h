#pragma once

#include "core/game_record.h"

#include <QGridLayout>
#include <QWidget>

namespace wordle {

/// The words of a finished game, each beside its meaning, in as many columns as have room.
class AnswerList : public QWidget
{
    Q_OBJECT

public:
    explicit AnswerList(QWidget *parent);

    void display(const GameRecord &record);

    /// How many rows that many words take at this width. `line` is the height of a line of text.
    [[nodiscard]] static int rowsFor(int words, int width, int line);

signals:
    void moreWanted(const QString &text);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();

    QList<QWidget *> m_answers;
};

} // namespace wordle
