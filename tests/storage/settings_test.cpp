#include "storage/fixtures.h"
#include "storage/other_window.h"
#include "storage/settings.h"
#include "support/suite.h"

#include <QTemporaryDir>

#include <QProcess>

using namespace wordle;
using namespace wordle::test;

class SettingsTest : public QObject
{
    Q_OBJECT
private slots:
    void damageReadsAsDefaults()
    {

        for (const QByteArray &text :
             {QByteArray("[game]\nattempts=99\nlength=-3\nrule=hard\nchecked=maybe\n[view]\ntheme=pink\n"),
              QByteArray("[game]\nattempts=six\nlength=5,6\nrule=@Variant(\\0)\nchecked=\n"),
              QByteArray("\xff\xfe[[[\0\1=\n", 9)}) {
            const Home home;
            writeFile(home.data.settings(), text);
            const Settings settings(home.data);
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
        const Home home;
        writeFile(home.data.settings(), contentsOf(samplePath("settings-1.ini")));
        const Settings settings(home.data);
        QCOMPARE(settings.get(setting::attempts), 10);
        QCOMPARE(settings.get(setting::rule), "reuse");
        QCOMPARE(settings.get(setting::theme), "dark");
        QVERIFY(settings.knownList(settings.get(setting::list)) ==
                KnownList({"/lists/week 1.csv",
                           {.encoding = "Windows-1252", .language = "es", .header = true, .column = 1},
                           true}));
    }

    void twoWindowsKeepEachOthersListsAndSettings()
    {
        constexpr int lists = 20;
        const Home home;
        Settings here(home.data);
        QVERIFY(here.knownLists().isEmpty());
        std::array<QProcess, 2> windows;
        windows[0].start(QCoreApplication::applicationFilePath(),
                         {otherSettingsOption, home.folder.path(), "a", QString::number(lists)});
        windows[1].start(QCoreApplication::applicationFilePath(),
                         {otherSettingsOption, home.folder.path(), "b", QString::number(lists)});
        for (QProcess &window : windows)
            QVERIFY(window.waitForFinished(60'000) && window.exitCode() == 0);

        here.remember({"/here.txt"});
        here.set(setting::attempts, 9);
        QCOMPARE(here.knownLists().size(), 2 * lists + 1);
        QCOMPARE(here.knownList("/a7.csv").options.column, 7);
        QCOMPARE(here.get(setting::theme), "dark");
    }

    void listsAreKeptLatestFirst()
    {
        const Home home;
        const KnownList odd{
            "/a&b/<b>x</b>, %1 '; --.csv", {.encoding = "UTF-8", .language = "tr", .header = false, .column = 2}, true};
        Settings settings(home.data);
        settings.remember(odd);
        settings.remember({"/other.txt"});
        settings.remember(odd);
        QVERIFY(settings.knownLists() == QList<KnownList>({odd, {"/other.txt"}}));
    }

    void aChangeIsNotWrittenLateIntoAFolderThatHasGone()
    {
        const QTemporaryDir root;
        const DataFolder data(root.filePath("data"), root.filePath("config"));
        QVERIFY(QDir().mkpath(data.path()));
        Settings settings(data);
        settings.set(setting::symbols, true);
        QVERIFY(QDir().rename(data.path(), root.filePath("away")));
        QCoreApplication::processEvents();
        QVERIFY(!QFileInfo::exists(data.path()));
    }
};

WORDLE_SUITE(SettingsTest)
#include "settings_test.moc"
