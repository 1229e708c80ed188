#pragma once

#include "ui/widgets/components.h"

#include <QStackedWidget>

namespace wordle {

/// Something to look at beside the game. It is made when it is opened, and deleted when it is closed.
class Page : public QWidget
{
    Q_OBJECT

public:
    /// How long what it shows stays true. A form holds the player's input, so a message does not close it, but goes to
    /// its label named "note".
    // NOLINTNEXTLINE(performance-enum-size): with an underlying type, lupdate 6.8 loses PageView's namespace.
    enum class Scope { Move, Game, Form, Lasting };

    Page(const QString &title, Scope scope);

    [[nodiscard]] Scope scope() const { return m_scope; }
    /// Whether it takes the game's place even where both would fit.
    [[nodiscard]] virtual bool needsWholeWindow() const { return false; }

signals:
    void closeWanted();
    void pageWanted(wordle::Page *page);

protected:
    [[nodiscard]] QVBoxLayout *column() const { return static_cast<QVBoxLayout *>(layout()); }

private:
    Scope m_scope;
};

/// Shows a page under its title, and scrolls it. A page that is opened from a lasting one leads back to that.
class PageView : public QWidget
{
    Q_OBJECT

public:
    PageView(const Look &look, QWidget *parent);

    /// Takes the page, and gives it the focus: to the widget that it has chosen, or else to its first stop.
    void open(Page *page);
    void goBack();
    void closeAll() { keepFirst(0); }
    /// Closes the pages of this scope or a shorter one.
    void closeOutdated(Page::Scope scope);

    /// Takes the focus if nothing in the window has it.
    void regainFocus();

    /// Beside the game it has a button to close it, and in the game's place one to go back.
    void setBeside(bool isBeside);

    [[nodiscard]] bool isOpen() const { return !m_pages.isEmpty(); }
    [[nodiscard]] Page *current() const { return m_pages.isEmpty() ? nullptr : m_pages.last(); }

signals:
    void opened();
    void closed();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void build();
    void keepFirst(qsizetype count);
    void remove(Page *page);
    void showHeader();
    void focusCurrent();

    const Look &m_look;
    QList<Page *> m_pages;
    bool m_isBeside = false;
    // Made with the first page, to keep the launch short.
    QStackedWidget *m_stack = nullptr;
    QToolButton *m_back = nullptr;
    QToolButton *m_close = nullptr;
    Title *m_title = nullptr;
};

} // namespace wordle
