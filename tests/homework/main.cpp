#include "support/suite.h"

int main(int argc, char *argv[])
{
    const QCoreApplication app(argc, argv);
    return wordle::test::runSuites();
}
