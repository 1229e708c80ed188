#pragma once

#include "model/wordle_model.h"
#include "ui/parts/key_button.h"

namespace wordle {

/// The keys under the board. It is one stop for Tab, and the arrow keys move within it.
class VirtualKeyboard : public QWidget
{
    Q_OBJECT
public:
    VirtualKeyboard(WordleModel &model, const Look &look, QWidget *parent);

    void setLatinLayout(const QString &layout);
    [[nodiscard]] int rowCount() const { return int(m_rows.size()); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void rebuild();
    void showMarks();
    void placeKeys();

    WordleModel &m_model;
    const Look &m_look;
    QString m_latinLayout;
    QList<Word> m_rows;
    QMap<Letter, KeyButton *> m_keys;
    KeyButton *m_enter;
    KeyButton *m_backspace;
};

} // namespace wordle
