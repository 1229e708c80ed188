#pragma once

#include "ui/theme/look.h"

#include <QVariantAnimation>
#include <QWidget>

namespace wordle {

/// One square of the board. Its state changes at once; an animation only decides how it is painted meanwhile.
class Tile : public QWidget
{
    Q_OBJECT
public:
    static constexpr int turnTime = 260;

    /// How an unmarked tile is drawn.
    enum class Outline : std::uint8_t {
        Plain,
        Active,  ///< In the row that typing goes to.
        Cursor,  ///< The next letter goes here.
        Repeat,  ///< In a row that repeats a guess.
        Refused, ///< In a row that Enter would refuse.
    };

    Tile(const Look &look, QWidget *parent);

    void setContent(const QString &letter, std::optional<Mark> mark);
    /// A letter that is known to belong here. It is drawn faintly while the tile is empty.
    void setKnownLetter(const QString &letter);
    [[nodiscard]] const QString &knownLetter() const { return m_knownLetter; }
    void setOutline(Outline outline);
    [[nodiscard]] Outline outline() const { return m_outline; }

    void pop();
    void turnOver(int delay);

    [[nodiscard]] const QString &letter() const { return m_letter; }
    [[nodiscard]] std::optional<Mark> mark() const { return m_mark; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void animate(qreal from, int duration);

    const Look &m_look;
    QString m_letter;
    QString m_knownLetter;
    std::optional<Mark> m_mark;
    Outline m_outline = Outline::Plain;
    qreal m_phase = 1; ///< Up to 0 while it waits its turn, 1 at rest.
    QVariantAnimation *m_animation = nullptr;
};

} // namespace wordle
