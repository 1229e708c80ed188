#pragma once

#include "ui/look.h"
#include "ui/parts/drawing.h"

#include <QPushButton>

namespace wordle {

/// A button in the game's own look: a key, a day of the archive, an action under the board.
/// A click does not give it the focus, so that Enter goes on submitting guesses. A flat one has no fill.
class KeyButton : public QPushButton
{
    Q_OBJECT
public:
    KeyButton(const QString &text, const Look &look, QWidget *parent);
    KeyButton(Glyph glyph, const QString &name, const Look &look, QWidget *parent);

    void setMark(std::optional<Mark> mark);
    [[nodiscard]] std::optional<Mark> mark() const { return m_mark; }

    /// Filled with the colour of success, for the action that most players want.
    void setPrimary(bool primary) { m_primary = primary; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    /// Draws what is written on the button, with the pen already set.
    virtual void drawFace(QPainter &painter);
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    const Look &m_look;
    Glyph m_glyph = Glyph::None;
    std::optional<Mark> m_mark;
    bool m_primary = false;
};

[[nodiscard]] int naturalWidth(const QList<KeyButton *> &buttons);

/// The buttons fill the row, and share it evenly if their texts allow.
void placeInRow(const QList<KeyButton *> &buttons, const QRect &row, int gap);

} // namespace wordle
