#pragma once

#include "core/game.h"
#include "ui/widgets/key_button.h"

#include <QMap>

namespace wordle {

/// Keys to click. It is one stop for Tab, and the arrow keys move within it.
class VirtualKeyboard : public QWidget
{
    Q_OBJECT

public:
    VirtualKeyboard(const Look &look, QWidget *parent);

    void setKeys(const QList<Word> &rows, const Language &language);
    /// With several boards, each key shows them all, in rows of `columns`.
    void showMarks(const QList<Board> &boards, int columns = 1);
    [[nodiscard]] int rowCount() const { return int(m_rows.size()); }

signals:
    void letterClicked(const QString &letter);
    void enterClicked();
    void backspaceClicked();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    [[nodiscard]] static QString marksText(const QList<std::optional<Mark>> &marks);
    void placeKeys();

    const Look &m_look;
    const Language *m_language = &unknownLanguage();
    QList<Word> m_rows;
    QMap<Letter, KeyButton *> m_keys;
    KeyButton *m_enter;
    KeyButton *m_backspace;
};

} // namespace wordle
