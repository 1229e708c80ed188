#include "homework/samples.h"
#include "player.h"
#include "ui/dialogs/dialog.h"
#include "ui/widgets/bar.h"
#include "wordlist/builtin.h"

#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QLayout>
#include <QMenu>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleHints>
#include <QStyleOption>

#include <QTabWidget>
#include <cmath>

using namespace wordle;
using test::Player;

class LookTest : public QObject
{
    Q_OBJECT

    QSet<QObject *> m_painted;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Paint)
            m_painted += watched;
        return false;
    }

    /// As WCAG 2 defines it.
    static double contrast(const Ink &ink)
    {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        const auto luminance = [&](const QColor &colour) {
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
                   0.05;
        };
        const double ratio = luminance(ink.fill) / luminance(ink.text);
        return std::max(ratio, 1 / ratio);
    }

    /// What is cut off, outside its window, or nameless to a screen reader.
    static QStringList faultsIn(QWidget *window)
    {
        QCoreApplication::processEvents();
        QStringList faults;
        for (QWidget *widget : window->findChildren<QWidget *>()) {
            if (!widget->isVisible() || widget->window() != window)
                continue;
            const QString name = widget->metaObject()->className() + (' ' + widget->property("text").toString());
            const auto *label = qobject_cast<QLabel *>(widget);
            const bool isKey = qobject_cast<VirtualKeyboard *>(widget->parent()) ||
                               (qobject_cast<KeyButton *>(widget) && widget->property("text").toString().size() == 1);
            const bool isButton =
                qobject_cast<QAbstractButton *>(widget) && !isKey && !widget->property("text").toString().isEmpty();
            if (label && label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                           : (label || isButton) && widget->sizeHint().width() > widget->width())
                faults += "cut off: " + name;
            if (!qobject_cast<QScrollArea *>(widget->parent()->parent()) &&
                !widget->parentWidget()->rect().contains(widget->geometry()))
                faults += "outside: " + name;
            const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(widget);
            if (widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy() &&
                accessible->text(QAccessible::Name).isEmpty())
                faults += "nameless: " + name;
        }
        return faults;
    }

    /// Narrows the dialog or page in front to 360 pixels, says what does not fit, and closes it.
    static QStringList faultsWhenNarrow(const Player &player)
    {
        constexpr int narrow = 360;
        QWidget *front = player.front();
        front->resize(std::min(front->width(), narrow), Player::dialog() ? 600 : 520);
        QTest::qWait(20);
        QStringList faults = faultsIn(front);
        if (const int needed = std::max(front->width(), front->minimumSizeHint().width());
            Player::dialog() && needed > narrow)
            faults += QString("%1 pixels wide").arg(needed);
        for (const auto *area : front->findChildren<QScrollArea *>())
            if (!QTest::qWaitFor([area] { return !area->horizontalScrollBar()->isVisible(); }, 2000))
                faults += "scrolls sideways";
        for (QString &fault : faults)
            fault.prepend(
                (Player::dialog() || !player.page() ? front->windowTitle() : player.page()->accessibleName()) + ": ");
        player.press(Qt::Key_Escape);
        return faults;
    }

private slots:
    void lettersHaveContrastInEveryPalette()
    {
        for (const bool dark : {false, true}) {
            for (const bool high : {false, true}) {
                const Colours all = colours(dark, high);
                for (const Ink &ink : {all.page, all.key, all.warning, all.marks[0], all.marks[1], all.marks[2],
                                       Ink{all.page.fill, all.quiet}})
                    QVERIFY2(contrast(ink) >= 4.5, qPrintable(ink.fill.name()));
            }
        }
    }

    void marksDifferInLightnessAndCorrectIsTheStrongest()
    {
        for (const bool dark : {false, true}) {
            for (const bool high : {false, true}) {
                const Colours all = colours(dark, high);
                const auto strength = [&](const Ink &ink) { return contrast({ink.fill, all.page.fill}); };
                for (const Ink &other : {all.of(Mark::Misplaced), all.of(Mark::Absent)})
                    QVERIFY(strength(all.of(Mark::Exact)) > 1.5 * strength(other));
                QVERIFY(contrast({all.of(Mark::Misplaced).fill, all.of(Mark::Absent).fill}) > 1.5);
                QVERIFY(contrast({all.key.fill, all.of(Mark::Absent).fill}) > 1.2);
            }
        }
    }

    void symbolsTellMarksApartWithoutColour()
    {
        Look grey{colours(false, false)};
        grey.colours.marks.fill({Qt::gray, Qt::black});
        const auto picture = [&](Mark mark) {
            Tile tile(grey, nullptr);
            tile.resize(40, 40);
            tile.setContent("A", mark);
            return tile.grab().toImage();
        };
        QCOMPARE(picture(Mark::Exact), picture(Mark::Absent));
        grey.symbols = true;
        QVERIFY(picture(Mark::Exact) != picture(Mark::Absent) && picture(Mark::Exact) != picture(Mark::Misplaced) &&
                picture(Mark::Absent) != picture(Mark::Misplaced));
    }

    void theThemeIsChosenOrFollowsTheSystem()
    {
        const Player player;
        const auto isDark = [&] { return player.window->grab().toImage().pixelColor(2, 300).lightness() < 128; };
        player.choose("dark");
        QVERIFY(isDark());
        player.choose("light");
        QVERIFY(!isDark());
        player.choose("system");
        QApplication::setPalette(paletteOf(colours(true, false)));
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0) // The system's scheme, where it has one, counts before its palette.
        QTRY_COMPARE(isDark(), QGuiApplication::styleHints()->colorScheme() != Qt::ColorScheme::Light);
#else
        QTRY_VERIFY(isDark());
#endif
        QApplication::setPalette(QPalette());
    }

    void everyBoardFitsEveryWindow()
    {
        const Player player;
        QVERIFY(player.window->height() < 768 - 60);
        for (const QSize size : {QSize(360, 520), QSize(1366, 700), QSize(1920, 1080)}) {
            player.window->resize(size);
            for (const Puzzle &puzzle :
                 {Puzzle{"ab", "en", 1}, Puzzle{"absolute", "en", 10}, Puzzle{"abcdefghijklmnż", "pl", 12}}) {
                player.session->playCode({puzzle});
                player.enter("a");
                QCOMPARE(faultsIn(player.window.get()), QStringList());
                QCOMPARE(player.window->size(), size);
                QVERIFY(player.tile(0, 0)->width() >= 14);
            }
        }
    }

    void aTypedLetterRepaintsItsOwnTileOnly()
    {
        const Player player;
        QTest::qWait(50);
        for (QWidget *widget : player.window->findChildren<QWidget *>())
            if (qobject_cast<Tile *>(widget) || qobject_cast<KeyButton *>(widget) || qobject_cast<QLabel *>(widget))
                widget->installEventFilter(this);
        Player::type("c");
        QTest::qWait(200);
        QCOMPARE(m_painted, QSet<QObject *>{player.tile(0, 0)});
    }

    void noTextIsCutOff_data()
    {
        QTest::addColumn<QString>("language");
        // Acting as another system changes no translation, so one language is enough there.
        const bool isActing = qEnvironmentVariableIsSet("WORDLE_TEST_AS");
        for (const QString &language : isActing ? QStringList{"en"} : Appearance::interfaceLanguages())
            QTest::newRow(qPrintable(language)) << language;
    }
    void noTextIsCutOff()
    {
        QFETCH(QString, language);
        Player player({}, language);
        player.restart({.file = player.write("a list whose name is much longer than any narrow screen is wide.csv",
                                             "word,MEANING AS IN THE WORKBOOK\ncrane,a bird\nmoist,damp\nplant,a herb\n"
                                             "Paris,a city\nohm,a unit\n1,x\n")});
        QStringList faults = faultsWhenNarrow(player);
        player.enter("xxxxx");
        faults += faultsWhenNarrow(player);
        // Games of several lengths and tries bring out every choice of the statistics.
        player.choose("easy");
        player.choose("giveUp");
        player.choose("classic");
        player.choose("playThrough");
        player.choose("giveUp");
        for (player.choose("next"); !player.page(); player.choose("next"))
            player.enter(player.secret());
        faults += faultsWhenNarrow(player); // The run's summary.
        faults += faultsWhenNarrow(player); // Its last result.

        player.choose("daily");
        player.session->useBuiltin("en");
        player.enter("moist");
        player.enter(player.secret());
        QTRY_VERIFY_WITH_TIMEOUT(player.session->coach().recap().has_value(),
                                 60'000); // It lengthens the result's note.
        faults += faultsWhenNarrow(player);
        player.choose("statistics");
        player.click(player.find<QWidget>("totals"));
        faults += faultsWhenNarrow(player);
        faults += faultsWhenNarrow(player);
        player.session->openList(player.session->lists().recent().first());
        player.settle();
        player.choose("daily");
        for (const char *name : {"review", "statistics", "history", "archive", "lookUp", "howToPlay", "about", "assign",
                                 "details", "settings", "sendPuzzle", "twoPlayer"}) {
            player.choose(name);
            QTRY_VERIFY2_WITH_TIMEOUT(Player::dialog() || player.page(), name, 120'000);
            player.attend();
            if (auto *byMouse = player.find<QCheckBox>("byMouse"))
                byMouse->setChecked(true);
            const auto *tabs = Player::dialog() ? player.find<QTabWidget>() : nullptr;
            for (int tab = 1; tabs && tab < tabs->count(); ++tab) {
                tabs->tabBar()->setCurrentIndex(tab);
                faults += faultsIn(Player::dialog());
            }
            faults += faultsWhenNarrow(player);
        }

        player.choose("twoPlayer");
        player.enter("crane");
        player.enter("crane");
        faults += faultsWhenNarrow(player);
        player.choose("endMatch");
        faults += faultsWhenNarrow(player);

        player.choose("learn");
        player.choose("giveUp");
        faults += faultsWhenNarrow(player);
        player.session->playCode({{"crane moist vowel trace", "en", attemptsFor(4)}});
        faults += faultsWhenNarrow(player);
        player.choose("giveUp");
        faults += faultsWhenNarrow(player);

        const Assignment assignment = test::spellingWeek();
        player.restart({.homework = {player.write("a.wordle", toFile(assignment))}});
        player.choose("giveUp");
        for (const char *name : {"handIn", "summary"}) {
            faults += faultsWhenNarrow(player);
            player.choose(name);
            faults += faultsWhenNarrow(player);
        }
        player.restart({.homework = {player.write("b.wordle", toFile(test::resultOf(assignment, "Jo", {"!"})))}});
        faults += faultsWhenNarrow(player);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void aDialogOpensWithinTheScreen()
    {
        const Player player;
        auto *dialog = new QDialog(player.window.get());
        dialog->resize(9000, 9000);
        present(dialog);
        QCOMPARE(dialog->width(), dialog->screen()->availableSize().width());
        QVERIFY(dialog->height() < dialog->screen()->availableSize().height());
    }

    void theRoomForArrowsGrowsWithTheText()
    {
        for (const int pixels : {12, 36}) {
            QComboBox box;
            box.addItem("Hard Mode");
            QFont font;
            font.setPixelSize(pixels);
            box.setFont(font);
            box.adjustSize();
            const auto check = [&](QStyle::ComplexControl control, QStyleOptionComplex &&option,
                                   QStyle::SubControl field, QStyle::SubControl arrow) {
                option.initFrom(&box);
                const QRect text = box.style()->subControlRect(control, &option, field);
                QVERIFY(text.width() >= box.fontMetrics().horizontalAdvance(box.currentText()));
                QVERIFY(box.style()->subControlRect(control, &option, arrow).center().x() - text.right() >
                        pixels * 2 / 3);
            };
            check(QStyle::CC_ComboBox, QStyleOptionComboBox(), QStyle::SC_ComboBoxEditField, QStyle::SC_ComboBoxArrow);
            check(QStyle::CC_SpinBox, QStyleOptionSpinBox(), QStyle::SC_SpinBoxEditField, QStyle::SC_SpinBoxUp);
        }
    }

    void theArchivesFutureDatesCanBeRead()
    {
        const Player player;
        for (const char *change : {"light", "dark", "highContrast", "light"}) {
            player.choose(change);
            player.choose("archive");
            const QImage day = player.button("28 June 2026, not yet open")->grab().toImage();
            const QColor ground = day.pixelColor(day.width() / 2, 2);
            double strongest = 1;
            for (int x = 0; x < day.width(); ++x)
                for (int y = 0; y < day.height(); ++y)
                    strongest = std::max(strongest, contrast({ground, day.pixelColor(x, y)}));
            QVERIFY2(strongest >= 4.5, change);
            player.press(Qt::Key_Escape);
        }
    }

    void menuKeysAreDistinct_data()
    {
        noTextIsCutOff_data();
    }
    void menuKeysAreDistinct()
    {
        QFETCH(QString, language);
        const Player player({}, language);
        for (const QWidget *menu : player.window->findChildren<QWidget *>()) {
            QStringList keys;
            for (const QAction *action : menu->actions())
                if (action->text().contains('&'))
                    keys += action->text().section('&', 1).left(1).toLower();
            QVERIFY2(keys.removeDuplicates() == 0, qPrintable(keys.join(' ')));
        }
    }

    void aLostDayStandsOutAsAWonOneDoes()
    {
        const Player player({.daily = true});
        player.choose("giveUp");
        player.choose("giveUp");
        for (const char *change : {"light", "dark", "highContrast", "light"}) {
            player.choose(change);
            player.choose("archive");
            const QImage day = player.button("15 June 2026, lost")->grab().toImage();
            const QColor card = player.window->palette().base().color();
            QVERIFY2(contrast({day.pixelColor(day.width() / 2, day.height() - 6), card}) >= 3, change);
        }
    }

    void barsAreInProportion()
    {
        QWidget page;
        page.setPalette(paletteOf(colours(false, false)));
        const auto length = [&](int value, int most) {
            BarChart chart({{"A", most, skillRole}, {"B", value, luckRole}}, most, &page);
            chart.resize(700, chart.sizeHint().height());
            const QImage picture = chart.grab().toImage();
            std::array<double, 2> pixels{};
            for (int x = 0; x < picture.width(); ++x) {
                pixels[0] += picture.pixelColor(x, picture.height() / 4) == page.palette().color(skillRole);
                pixels[1] += picture.pixelColor(x, picture.height() * 3 / 4) == page.palette().color(luckRole);
            }
            return pixels[1] / pixels[0];
        };
        QVERIFY(std::abs(length(9, 100) - 0.09) < 0.01);
        QVERIFY(std::abs(length(1, 62) - 1.0 / 62) < 0.01);
    }

    void arabicMirrorsTheWindowButNotAnEnglishBoard()
    {
        const Player player({.code = PuzzleCode{{"crane", "en"}}}, "ar");
        const auto x = [&](const QWidget *widget) { return widget->mapTo(player.window.get(), QPoint()).x(); };
        QVERIFY(x(player.find<QWidget>("title")) > x(player.find<QAbstractButton>("settings")));
        QVERIFY(x(player.tile(0, 0)) < x(player.tile(0, 1)));
        QCOMPARE(QLocale().toString(12), "12");
    }

    void everyBuiltinLanguageIsTranslatedWithQtsOwnDialogs()
    {
        QCOMPARE(Appearance::interfaceLanguages(), builtinLanguages());
        for (const QString &language : builtinLanguages().mid(1)) {
            const Player player({}, language);
            QVERIFY2(QCoreApplication::translate("QPlatformTheme", "Cancel") != "Cancel", qPrintable(language));
        }
    }
};

WORDLE_SUITE(LookTest)
#include "look_test.moc"
