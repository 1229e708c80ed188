#include "support/suite.h"
#include "ui/platform.h"
#include "ui/theme/flat_style.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    if (const QByteArray system = qgetenv("WORDLE_TEST_AS"); !system.isEmpty()) {
        wordle::onMacOs = system == "macos";
        wordle::onWindows = system == "windows";
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
    const QApplication app(argc, argv);
    // The tests measure the layout, so they must not depend on the fonts that a system happens to prefer.
    QFont font;
    font.fromString(qEnvironmentVariable("WORDLE_TEST_FONT", "DejaVu Sans,9"));
    QApplication::setFont(font);
    QApplication::setStyle(new wordle::FlatStyle);
    return wordle::test::runSuites();
}
