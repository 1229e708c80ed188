#pragma once

#include <QLabel>
#include <QToolButton>

namespace wordle {

/// Plain text that keeps to the room it is given. It takes the largest type that fits; if none does, it is cut,
/// with a button that asks for all of it if anyone listens.
class FittedLabel : public QLabel
{
    Q_OBJECT
public:
    FittedLabel(const char *name, QWidget *parent);

    void setFullText(const QString &text);
    [[nodiscard]] const QString &fullText() const { return m_fullText; }
    /// The type to try first, as a multiple of the parent's.
    void setType(qreal scale, bool bold);

    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
    [[nodiscard]] QSize sizeHint() const override { return {1, 1}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {1, 1}; }

signals:
    void moreWanted(const QString &fullText);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fit();
    void cutShort();
    [[nodiscard]] bool fits(const QString &text, const QFont &font) const;

    QString m_fullText;
    qreal m_scale = 1;
    bool m_bold = false;
    QToolButton *m_more;
};

} // namespace wordle
