#pragma once

#include "ui/look.h"

#include <QVariantAnimation>
#include <QWidget>

namespace wordle {

/// One square of the board. Its state changes at once; an animation only decides how it is painted meanwhile.
class Tile : public QWidget
{
    Q_OBJECT
public:
    static constexpr int turnTime = 260;

    /// How an unmarked tile stands out.
    enum class Stress : std::uint8_t {
        None,
        Awaited, ///< In the row that typing goes to.
        Aimed,   ///< The next letter goes here.
        Doubted, ///< In a row that Enter would refuse, or that repeats a guess.
    };

    Tile(const Look &look, QWidget *parent);

    void setContent(const QString &letter, std::optional<Mark> mark);
    void setStress(Stress stress);
    [[nodiscard]] Stress stress() const { return m_stress; }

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
    std::optional<Mark> m_mark;
    Stress m_stress = Stress::None;
    qreal m_phase = 1; ///< Up to 0 while it waits its turn, 1 at rest.
    QVariantAnimation *m_animation = nullptr;
};

} // namespace wordle
