#include "ui/play/typing.h"

#include "ui/platform.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>

namespace wordle {
namespace {

/// AltGr arrives as Ctrl+Alt on Windows, and Option as Alt on macOS; neither makes a plain ASCII letter.
bool isText(const QKeyEvent &key)
{
    const auto held = key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (key.text().isEmpty() || key.text().front().category() == QChar::Other_Control)
        return false;
    const bool composes = held == (Qt::ControlModifier | Qt::AltModifier) || (onMacOs && held == Qt::AltModifier);
    return !held || (composes && key.text().front().unicode() > 127);
}

/// The QWERTY key in the position of a Russian, Ukrainian, Greek, Hebrew or Arabic one.
std::optional<Qt::Key> qwertyKeyFor(int key)
{
    constexpr QStringView qwerty = u"QWERTYUIOPASDFGHJKLZXCVBNM,";
    for (const QStringView layout :
         {u"ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБ", u"ЙЦУКЕНГШЩЗФІВАПРОЛДЯЧСМИТЬБ", u"  ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ ",
          u"  קראטוןםפשדגכעיחלךזסבהנמצת", u"ضصثقفغعهخحشسيبلاتنمئءؤر ىةو"})
        if (key > 127 && key <= 0xFFFF && layout.contains(QChar(key)))
            return Qt::Key(qwerty[layout.indexOf(QChar(key))].unicode());
    return std::nullopt;
}

/// Qt finds no shortcut on a layout without Latin letters.
void triggerShortcut(const QWidget &window, const QKeySequence &keys)
{
    for (QAction *action : window.findChildren<QAction *>()) {
        if (action->shortcuts().contains(keys)) {
            action->trigger();
            return;
        }
    }
}

} // namespace

Typing::Typing(WordleModel &model, QWidget *area, BoardGrid *board) : QObject(area), m_model(model), m_board(board)
{
    // Dead keys and input methods speak only to the widget with the focus, and only if it asks for them.
    const auto listen = [this](QWidget *widget) {
        widget->setAttribute(Qt::WA_InputMethodEnabled);
        widget->setInputMethodHints(Qt::ImhNoPredictiveText);
        widget->installEventFilter(this);
    };
    listen(board);
    connect(qApp, &QApplication::focusChanged, this, [area, listen](QWidget * /*old*/, QWidget *now) {
        if (now && area->isAncestorOf(now))
            listen(now);
    });
}

bool Typing::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::InputMethod) {
        compose(*static_cast<QInputMethodEvent *>(event));
        return true;
    }
    if (onMacOs && event->type() == QEvent::InputMethodQuery) {
        // The accent menu replaces the letter before the cursor, and so needs to be told that there is one.
        watched->event(event);
        for (const auto position : {Qt::ImCursorPosition, Qt::ImAnchorPosition, Qt::ImAbsolutePosition})
            static_cast<QInputMethodQueryEvent *>(event)->setValue(position, int(m_model.draft().size()));
        return true;
    }
    return event->type() == QEvent::KeyPress &&
           press(*static_cast<QKeyEvent *>(event), qobject_cast<QAbstractButton *>(watched));
}

void Typing::compose(const QInputMethodEvent &event)
{
    // The accent menu of macOS replaces the letter that opened it.
    if (event.replacementLength() > 0)
        m_model.moveCursorToLatest();
    m_model.compose(event.commitString(), event.preeditString());
    // A change of focus would cut the composing short.
    if (event.preeditString().isEmpty() && !event.commitString().isEmpty())
        m_board->setFocus();
}

/// 1, 2 and 3 are the three colours. On a tile that has the focus, Space also changes its colour.
bool Typing::pressColour(const QKeyEvent &key)
{
    const auto colour = QStringList{"1", "2", "3"}.indexOf(key.text());
    const auto tile = m_board->focusedTile();
    if (tile && key.key() == Qt::Key_Space)
        m_model.cycleColour(tile->y(), tile->x());
    else if (tile && colour >= 0)
        m_model.setColour(tile->y(), tile->x(), Mark(colour));
    else if (colour >= 0)
        m_model.typeColour(Mark(colour));
    else
        return false;
    return true;
}

bool Typing::press(const QKeyEvent &key, QAbstractButton *button)
{
    const bool enter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (button != nullptr && key.key() == Qt::Key_Space)
        return false;
    if (enter) {
        if (key.isAutoRepeat())
            return true;
        if (button != nullptr)
            button->click();
        else if (m_model.game().isOver())
            emit enterAfterEnd();
        else
            m_model.submit();
    } else if (key.key() == Qt::Key_Backspace) {
        m_model.erase();
    } else if (key.key() == Qt::Key_Escape) {
        const bool hadNothingToUndo = m_model.draft().isEmpty() && m_board->hasFocus();
        m_board->setFocus();
        m_model.clearRow();
        if (hadNothingToUndo && m_model.chosenBoard())
            m_model.chooseBoard(std::nullopt);
        else if (hadNothingToUndo)
            emit escapeOnEmptyRow();
    } else if (m_model.record().terms().takesColours && pressColour(key)) {
        return true;
    } else if (key.key() == Qt::Key_Space && isText(key)) {
        m_model.typeBlank();
    } else if (isText(key)) {
        m_board->setFocus();
        m_model.type(key.text());
    } else if (const auto latin = qwertyKeyFor(key.key());
               latin && key.modifiers().testFlag(Qt::ControlModifier) && !key.isAutoRepeat()) {
        triggerShortcut(*m_board->window(), QKeyCombination(key.modifiers(), *latin));
    } else {
        return false;
    }
    return true;
}

} // namespace wordle
