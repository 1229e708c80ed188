#pragma once

#include "core/language.h"

#include <QListWidget>

namespace wordle {

/// Words in capitals, sorted and laid out in columns. It is as tall as they need, up to `maxRows`, and then scrolls.
class WordGrid : public QListWidget
{
    Q_OBJECT
public:
    WordGrid(int maxRows, QWidget *parent);

    void setWords(const QStringList &words, const Language &language);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void initViewItemOption(QStyleOptionViewItem *option) const override;
    void resizeEvent(QResizeEvent *event) override;

    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    [[nodiscard]] int margin() const;

    int m_maxRows;
    QSize m_cell{1, 1}; ///< The least that the widest word needs.
};

} // namespace wordle
