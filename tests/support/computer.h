#pragma once

#include "model/launch.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace wordle::test {

/// A player's computer: folders and a clock that outlast each launch of the game.
struct Computer {
    QTemporaryDir folder; ///< The player's own files.
    DataFolder data{folder.filePath("data"), folder.filePath("config")};
    QDateTime now{QDate(2026, 6, 15), QTime(12, 0)};
    QString systemLanguage = "en-US";
    quint32 randomSeed = 1;
    std::unique_ptr<Session> session;

    [[nodiscard]] std::unique_ptr<Session> anotherSession()
    {
        // Each reading is later, as on a real clock, so that games keep their order.
        const auto clock = [this] { return now = now.addMSecs(1); };
        return std::make_unique<Session>(Environment{data, clock, ++randomSeed, systemLanguage});
    }

    void relaunch(const LaunchRequest &request = {})
    {
        session.reset();
        session = anotherSession();
        launch(*session, request);
        settle();
        session->dismissPreview(); // There is no window to show it.
    }

    void settle() const
    {
        if (!QTest::qWaitFor([this] { return !session->loading().isRunning(); }, 60'000))
            qFatal("A list was never read");
    }

    /// Each write has a time of its own, however quickly they follow each other.
    [[nodiscard]] QString write(const QString &name, const QString &text) const
    {
        static int writes = 0;
        QFile file(folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.flush() ||
            !file.setFileTime(QDateTime::currentDateTime().addSecs(++writes), QFile::FileModificationTime))
            qFatal("A test file cannot be written");
        return file.fileName();
    }

    /// Fills the data folder from one that a release wrote.
    void install(const QString &release, const QStringList &files) const
    {
        for (const QString &name : files) {
            const QFileInfo target(data.path() + '/' + name);
            if (!target.dir().mkpath(".") ||
                !QFile::copy(WORDLE_SOURCE_DIR "/tests/storage/samples/" + release + '/' + name, target.filePath()) ||
                !QFile::setPermissions(target.filePath(), QFile::ReadOwner | QFile::WriteOwner))
                qFatal("A sample cannot be copied");
        }
    }

    /// Saves a game as another window would.
    void store(const GameRecord &record) const
    {
        History(data).save(record);
        session->refresh();
    }

    [[nodiscard]] TransferResult transfer(Backups::Task task, const QString &file) const
    {
        TransferResult result = TransferProblem::Cancelled;
        const QObject listener;
        QObject::connect(&session->backups(), &Backups::finished, &listener,
                         [&](Backups::Task, const TransferResult &outcome) { result = outcome; });
        session->backups().start(task, file);
        session->backups().job().finishWithin(60'000);
        return result;
    }

    void open(const QString &path) const
    {
        session->openList(path);
        settle();
    }

    void guess(const QString &word) const
    {
        model().clearRow();
        model().type(word);
        model().submit();
    }

    void playNext() const
    {
        session->playNext();
        settle();
    }

    void change(const std::function<void(OptionsChange &)> &edit) const
    {
        OptionsChange change = session->optionsInForce();
        edit(change);
        session->apply(change);
        settle();
    }

    [[nodiscard]] WordleModel &model() const { return session->model(); }
    [[nodiscard]] const GameRecord &record() const { return model().record(); }
    [[nodiscard]] QString secret() const { return record().puzzle().secret; }
    /// Those of the list in use, which must have been read.
    [[nodiscard]] const WordSource &words() const { return session->lists().loadedWords().value(); }
    [[nodiscard]] Match match() const { return openMatch(session->series()).value(); }
};

} // namespace wordle::test
