#include "storage/settings.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace wordle;

class SettingsTest : public QObject
{
    Q_OBJECT
private slots:
    void damageReadsAsDefaults()
    {
        const QTemporaryDir folder;
        int number = 0;
        for (const QByteArray &text :
             {QByteArray("[game]\nattempts=99\nlength=-3\nrule=hard\nchecked=maybe\n[view]\ntheme=pink\n"),
              QByteArray("[game]\nattempts=six\nlength=5,6\nrule=@Variant(\\0)\nchecked=\n"),
              QByteArray("\xff\xfe[[[\0\1=\n", 9)}) {
            QFile file(folder.filePath(QString::number(++number)));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) > 0 && file.flush());
            const Settings settings(file.fileName());
            QCOMPARE(settings.get(setting::attempts), 6);
            QCOMPARE(settings.get(setting::length), 5);
            QCOMPARE(settings.get(setting::rule), "free");
            QCOMPARE(settings.get(setting::checked), true);
            QCOMPARE(settings.get(setting::theme), "system");
            QVERIFY(settings.knownLists().isEmpty());
        }
    }

    void releasedSampleOpens()
    {
        const Settings settings(WORDLE_SOURCE_DIR "/tests/storage/samples/settings-1.ini");
        QCOMPARE(settings.get(setting::attempts), 10);
        QCOMPARE(settings.get(setting::rule), "reuse");
        QCOMPARE(settings.get(setting::theme), "dark");
        QVERIFY(settings.knownList(settings.get(setting::list)) ==
                KnownList({"/lists/week 1.csv",
                           {.encoding = "Windows-1252", .language = "es", .header = true, .column = 1},
                           true}));
    }

    void listsAreKeptLatestFirst()
    {
        const QTemporaryDir folder;
        const KnownList odd{
            "/a&b/<b>x</b>, %1 '; --.csv", {.encoding = "UTF-8", .language = "tr", .header = false, .column = 2}, true};
        Settings settings(folder.filePath("settings.ini"));
        settings.remember(odd);
        settings.remember({"/other.txt"});
        settings.remember(odd);
        QVERIFY(settings.knownLists() == QList<KnownList>({odd, {"/other.txt"}}));
    }
};

WORDLE_SUITE(SettingsTest)
#include "settings_test.moc"
