#include "support/suite.h"
#include "ui/theme/flat_style.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
    const QApplication app(argc, argv);
    QApplication::setStyle(new wordle::FlatStyle);
    return wordle::test::runSuites();
}
