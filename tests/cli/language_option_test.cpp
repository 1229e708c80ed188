#include "run_cli.h"
#include "support/suite.h"

class LanguageOptionTest : public QObject
{
    Q_OBJECT
private slots:
    void anUnknownLanguageIsTakenAsNoneAndSaidSo()
    {
        const QTemporaryDir folder;
        const QString path = wordle::test::writeFile(folder, "own.txt", "café\ncafe\n");
        const auto run = wordle::test::runCli({"words", path, "--language", "xx"});
        QCOMPARE(run.out, "café\ncafe\n");
        QVERIFY(run.err.contains("'xx' is not known"));
        QVERIFY(!wordle::test::runCli({"words", path, "--language", "und"}).err.contains("not known"));
    }
};

WORDLE_SUITE(LanguageOptionTest)
#include "language_option_test.moc"
