#pragma once

#include "support/computer.h"
#include "ui/main_window.h"
#include "ui/pages/page_view.h"
#include "ui/play/board_grid.h"
#include "ui/widgets/virtual_keyboard.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace wordle::test {

/// Sits at the real window, and reaches it only by keys, clicks and menu entries.
struct Player : Computer {
    std::unique_ptr<Appearance> appearance;
    std::unique_ptr<MainWindow> window;

    explicit Player(const LaunchRequest &request = {.code = PuzzleCode{{"crane", "en"}}},
                    const QString &language = "en")
    {
        Settings(data).set(setting::interfaceLanguage, language);
        restart(request);
    }

    void restart(const LaunchRequest &request = {})
    {
        window.reset();
        appearance.reset();
        session.reset();
        session = anotherSession();
        appearance = std::make_unique<Appearance>(session->settings());
        window = std::make_unique<MainWindow>(*session, *appearance);
        launch(*session, request);
        settle();
        window->show();
        attend();
    }

    [[nodiscard]] static QDialog *dialog() { return qobject_cast<QDialog *>(QApplication::activeModalWidget()); }
    [[nodiscard]] QWidget *front() const { return dialog() ? static_cast<QWidget *>(dialog()) : window.get(); }

    [[nodiscard]] Page *page() const
    {
        const auto *pages = window->findChild<PageView *>();
        return pages->isOpen() ? pages->current() : nullptr;
    }

    /// Does the window manager's part: the window in front gets the keys.
    void attend() const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        while (!front()->isActiveWindow() || !QApplication::focusWidget()) {
            front()->activateWindow();
            QTest::qWait(1);
            if (front() == QApplication::activeWindow())
                break;
        }
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(front()->windowHandle(), key, modifiers);
        attend();
    }

    static void send(int key, const QString &text, Qt::KeyboardModifiers modifiers = {}, bool held = false)
    {
        QKeyEvent event(QEvent::KeyPress, key, modifiers, text, held);
        // While a dialog is opening, nothing has the focus.
        if (QWidget *target = QApplication::focusWidget())
            QApplication::sendEvent(target, &event);
    }

    static void type(const QString &text)
    {
        for (const QChar sign : text)
            send(sign.toUpper().unicode(), sign);
    }

    void enter(const QString &text) const
    {
        type(text);
        press(Qt::Key_Return);
    }

    /// The visible button with this accessible name or text.
    [[nodiscard]] QAbstractButton *button(const QString &name) const
    {
        for (auto *each : front()->findChildren<QAbstractButton *>())
            if (each->isVisible() && (each->accessibleName() == name || each->text().remove('&') == name))
                return each;
        QTest::qFail(qPrintable("There is no button " + name), __FILE__, __LINE__);
        return new QPushButton(window.get());
    }

    void click(const QString &name) const { click(button(name)); }
    void click(QWidget *widget) const
    {
        QTest::mouseClick(widget, Qt::LeftButton, {}, {6, widget->height() / 2});
        attend();
    }

    /// The menu entry with this object name.
    [[nodiscard]] QAction *command(const QString &name) const { return window->findChild<QAction *>(name); }

    void choose(const QString &name) const
    {
        QVERIFY2(command(name) && command(name)->isVisible(), qPrintable(name));
        command(name)->trigger();
        attend();
    }

    void pickFile(const QString &path) const
    {
        find<QLineEdit>("fileNameEdit")->setText(path);
        QMetaObject::invokeMethod(dialog(), "accept");
        attend();
    }

    /// Looks on the open page first.
    template <typename Widget>
    [[nodiscard]] Widget *find(const QString &name = {}) const
    {
        auto *onPage = page() && !dialog() ? page()->findChild<Widget *>(name) : nullptr;
        return onPage ? onPage : front()->findChild<Widget *>(name);
    }

    [[nodiscard]] QString label(const QString &name) const { return find<QLabel>(name)->text(); }
    [[nodiscard]] QString title() const { return window->findChild<QWidget *>("title")->accessibleName(); }
    [[nodiscard]] QString message() const { return window->findChild<QLabel *>("message")->accessibleName(); }
    [[nodiscard]] Tile *tile(int row, int position) const
    {
        return window->findChild<BoardGrid *>("board")->current()->tile(row, position);
    }

    [[nodiscard]] QString row(int row) const
    {
        QString letters;
        for (int position = 0; position < model().game().length(); ++position)
            letters += tile(row, position)->letter();
        return letters;
    }

    /// All that the window in front shows or would speak.
    [[nodiscard]] QString allText() const
    {
        QStringList texts{front()->windowTitle()};
        for (const auto *widget : front()->findChildren<QWidget *>())
            texts += {widget->accessibleName(), widget->accessibleDescription(), widget->toolTip(),
                      widget->property("text").toString()};
        return texts.join('\n');
    }
};

} // namespace wordle::test
