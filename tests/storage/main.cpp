#include "storage/other_window.h"
#include "support/suite.h"

int main(int argc, char *argv[])
{
    const QCoreApplication app(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == wordle::test::otherWindowOption)
        return wordle::test::playAsOtherWindow(arguments.value(2), arguments.value(3), arguments.value(4).toInt());
    if (arguments.value(1) == wordle::test::otherSettingsOption)
        return wordle::test::changeSettingsAsOtherWindow(arguments.value(2), arguments.value(3),
                                                         arguments.value(4).toInt());
    return wordle::test::runSuites();
}
