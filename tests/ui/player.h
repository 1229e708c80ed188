#pragma once

#include "support/computer.h"
#include "ui/main_window.h"
#include "ui/widgets/board_view.h"
#include "ui/widgets/virtual_keyboard.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>

namespace wordle::test {

/// Sits at the real window, and reaches it only by keys, clicks and menu entries.
struct Player : Computer {
    std::unique_ptr<Appearance> appearance;
    std::unique_ptr<MainWindow> window;

    explicit Player(const LaunchRequest &request = {.code = PuzzleCode{{"crane", "en"}}},
                    const QString &language = "en")
    {
        Settings(folder.filePath("settings.ini")).set(setting::interfaceLanguage, language);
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
        qFatal("There is no button %s", qPrintable(name));
    }

    void click(const QString &name) const { click(button(name)); }
    void click(QWidget *widget) const
    {
        QTest::mouseClick(widget, Qt::LeftButton, {}, {6, widget->height() / 2});
        attend();
    }

    void choose(const QString &entry) const
    {
        for (auto *action : window->findChildren<QAction *>()) {
            if (action->text().remove('&') == entry) {
                action->trigger();
                attend();
                return;
            }
        }
        qFatal("There is no menu entry %s", qPrintable(entry));
    }

    template <typename Widget>
    [[nodiscard]] Widget *find(const QString &name = {}) const
    {
        return front()->findChild<Widget *>(name);
    }

    [[nodiscard]] QString label(const QString &name) const { return find<QLabel>(name)->text(); }
    [[nodiscard]] QString message() const { return window->findChild<QLabel *>("message")->accessibleName(); }
    [[nodiscard]] Tile *tile(int row, int position) const { return window->findChild<Board *>()->tile(row, position); }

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
