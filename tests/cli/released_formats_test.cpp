#include "run_cli.h"
#include "support/suite.h"

#include <QDir>

/// Seeds rest on a list's words and their order. Beside each sample, FILE.out holds what version 1.0 printed for it.
class ReleasedFormatsTest : public QObject
{
    Q_OBJECT
private slots:
    void aListGivesTheWordsThatItGave_data()
    {
        QTest::addColumn<QString>("printed");
        const auto files = QDir(WORDLE_SOURCE_DIR "/tests/cli/samples/released-1.0").entryInfoList({"*.out"});
        QCOMPARE(files.size(), 36);
        for (const QFileInfo &file : files)
            QTest::newRow(qPrintable(file.completeBaseName())) << file.filePath();
    }
    void aListGivesTheWordsThatItGave()
    {
        QFETCH(QString, printed);
        QFile expected(printed);
        QVERIFY(expected.open(QIODevice::ReadOnly));
        const auto run = wordle::test::runCli({"words", printed.chopped(4), "--meanings"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out, expected.readAll());
    }
};

WORDLE_SUITE(ReleasedFormatsTest)
#include "released_formats_test.moc"
