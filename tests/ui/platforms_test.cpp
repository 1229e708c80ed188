#include "player.h"
#include "ui/platform.h"

#include <QComboBox>

using namespace wordle;
using test::Player;

/// What differs between the systems. CTest runs the window's suites as each of them: see main.cpp.
class PlatformsTest : public QObject
{
    Q_OBJECT

private slots:
    void copyHasTheNameThatFilePanelsLookFor()
    {
        const Player player;
        QCOMPARE(player.command("copyResult")->text(), onMacOs ? "Copy" : "&Copy Result");
    }

    void f11IsLeftToMacOs()
    {
        const Player player;
        const bool isQts = QKeySequence::keyBindings(QKeySequence::FullScreen).contains(QKeySequence(Qt::Key_F11));
        QCOMPARE(player.command("fullScreen")->shortcuts().contains(QKeySequence(Qt::Key_F11)), isQts || !onMacOs);
    }

    void optionTypesALetter()
    {
        const Player player({.code = PuzzleCode{{"żaba", "pl"}}});
        Player::send(0x17B, "ż", Qt::AltModifier);
        QCOMPARE(player.row(0), onMacOs ? "Ż" : "");
    }

    void theAccentMenuFindsALetterBeforeTheCursor()
    {
        const Player player;
        Player::type("ca");
        QInputMethodQueryEvent query(Qt::ImEnabled | Qt::ImCursorPosition | Qt::ImAnchorPosition |
                                     Qt::ImAbsolutePosition);
        QApplication::sendEvent(QApplication::focusWidget(), &query);
        QVERIFY(query.value(Qt::ImEnabled).toBool());
        for (const auto position : {Qt::ImCursorPosition, Qt::ImAnchorPosition, Qt::ImAbsolutePosition})
            QCOMPARE(query.value(position).toInt(), onMacOs ? 2 : 0);
    }

    void aDialogIsNoSheetAndSoShowsItsTitle()
    {
        const Player player;
        player.press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(Player::dialog()->windowModality(), onMacOs ? Qt::ApplicationModal : Qt::WindowModal);
    }

    void onlyOrcaIsToldADropDownTwice()
    {
        const Player player;
        player.choose("about");
        QCOMPARE(player.find<QComboBox>()->accessibleDescription(), onMacOs || onWindows ? "" : "Licences.");
    }
};

WORDLE_SUITE(PlatformsTest)
#include "platforms_test.moc"
