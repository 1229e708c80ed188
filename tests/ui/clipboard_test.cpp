#include "core/puzzle_code.h"
#include "player.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>

using namespace wordle;
using test::Player;

class ClipboardTest : public QObject
{
    Q_OBJECT

    static QString copied(const Player &player)
    {
        QGuiApplication::clipboard()->setText("untouched");
        player.press(Qt::Key_C, Qt::ControlModifier);
        return QGuiApplication::clipboard()->text();
    }

    static void paste(const Player &player, const QString &text)
    {
        QGuiApplication::clipboard()->setText(text);
        player.press(Qt::Key_V, Qt::ControlModifier);
    }

private slots:
    void aDailyIsCopiedWithItsDate()
    {
        const Player player({.language = "es", .rule = Rule::Reuse, .daily = true});
        QCOMPARE(copied(player), "untouched");
        player.enter(player.secret());
        QCOMPARE(copied(player), "Wordle 2026-06-15 es 1/6*\n\n🟩🟩🟩🟩🟩");
    }

    void anotherGameIsCopiedWithItsCode()
    {
        const Player player;
        const QString code = "\n\nCode: " + toCode({"crane", "en"});
        player.enter("coral");
        player.choose("meaning");
        player.choose("giveUp");
        QCOMPARE(copied(player), "Wordle X/6 (hints)\n\n🟩⬛🟨🟨⬛" + code);
        player.choose("highContrast");
        QCOMPARE(copied(player), "Wordle X/6 (hints)\n\n🟧⬛🟦🟦⬛" + code);
        player.choose("copyText");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "Wordle X/6 (hints)\n\nRow 1: correct, not in word, wrong spot, wrong spot, not in word." + code);
    }

    void aFriendPlaysACodeWithoutTheList()
    {
        Player player;
        player.restart({.file = player.write("own.txt", "zorgo"), .attempts = 3});
        player.choose("giveUp");
        const QString result = copied(player);
        player.restart({.daily = true});
        paste(player, result.chopped(2));
        QVERIFY(player.message().contains("damaged"));
        paste(player, result);
        QVERIFY(player.record().puzzle() == Puzzle({"zorgo", "en", 3, Rule::Free, false}));
    }

    void oneWordFillsTheRowAndSeveralMakeAList()
    {
        const Player player;
        Player::type("xy");
        paste(player, " Moist\n");
        QCOMPARE(player.row(0), "MOIST");
        paste(player, "volt\ta unit\nwatt\tanother unit\n");
        player.click("Play Them");
        QTRY_COMPARE(player.label("status"), "Pasted list 1.txt · 2 words");
    }

    void aDroppedFileOpens()
    {
        const Player player;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(player.write("dropped.txt", "volt\nwatt"))});
        // The point's type depends on the version of Qt.
        using Point = std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropAction, QMimeData *,
                                                                 Qt::MouseButton, Qt::KeyboardModifier>,
                                         QPointF, QPoint>;
        QDragEnterEvent over(Point(9, 9), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(player.window.get(), &over);
        QDropEvent drop({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(player.window.get(), &drop);
        QVERIFY(drop.isAccepted() && drop.dropAction() == Qt::CopyAction);
        QTRY_COMPARE(player.label("status"), "dropped.txt · 2 words");
    }

    void twoCodesAreNotTakenForOne()
    {
        const Player player;
        paste(player, toCode({"moist", "en"}) + ' ' + toCode({"slate", "en"}));
        QCOMPARE(player.message(), "That has more than one puzzle code in it. Paste one at a time.");
        QCOMPARE(player.secret(), "crane");
    }
};

WORDLE_SUITE(ClipboardTest)
#include "clipboard_test.moc"
