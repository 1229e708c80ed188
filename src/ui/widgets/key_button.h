#pragma once

#include "ui/theme/look.h"
#include "ui/widgets/drawing.h"

#include <QPushButton>

namespace wordle {

/// A key of the keyboard, or a day of the archive. A click does not give it the focus, so that Enter goes on
/// submitting guesses. A flat one has no fill, and quiet text.
class KeyButton : public QPushButton
{
    Q_OBJECT

public:
    KeyButton(const QString &text, const Look &look, QWidget *parent);
    KeyButton(Glyph glyph, const QString &name, const Look &look, QWidget *parent);

    void setMark(std::optional<Mark> mark);
    [[nodiscard]] std::optional<Mark> mark() const { return m_mark; }

    /// Under its letter, shows a patch of colour for each board, in rows of `columns`. A solved board has no mark.
    void setBoardMarks(const QList<std::optional<Mark>> &marks, int columns);
    [[nodiscard]] const QList<std::optional<Mark>> &boardMarks() const { return m_boardMarks; }

    [[nodiscard]] QSize sizeHint() const override { return QSize(7, 9) * lineHeight(font()) / 4; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    [[nodiscard]] virtual Ink ink() const;
    [[nodiscard]] virtual Glyph cornerGlyph() const;
    [[nodiscard]] const Look &look() const { return m_look; }
    void paintEvent(QPaintEvent *event) override;

private:
    void paintBoardMarks(QPainter &painter, const QRectF &box) const;
    const Look &m_look;
    Glyph m_glyph = Glyph::None;
    std::optional<Mark> m_mark;
    QList<std::optional<Mark>> m_boardMarks;
    int m_columns = 1;
};

} // namespace wordle
