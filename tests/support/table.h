#pragma once

#include "model/launch.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTimeZone>

namespace wordle::test {

/// A player's computer: a folder and a clock that outlast each launch of the game.
struct Table {
    QTemporaryDir folder;
    QDateTime now{QDate(2026, 6, 15), QTime(12, 0)};
    QString systemLanguage = "en-US";
    quint32 chance = 1;
    std::unique_ptr<Session> session;

    [[nodiscard]] std::unique_ptr<Session> anotherSession()
    {
        // Each reading is later, as on a real clock, so that games keep their order.
        const auto clock = [this] { return now = now.addMSecs(1); };
        return std::make_unique<Session>(Surroundings{folder.path(), clock, ++chance, systemLanguage});
    }

    void relaunch(const LaunchRequest &request = {})
    {
        session.reset();
        session = anotherSession();
        launch(*session, request);
        settle();
    }

    void settle() const
    {
        if (!QTest::qWaitFor([this] { return !session->library().reading().isRunning(); }, 60'000))
            qFatal("A list was never read");
    }

    [[nodiscard]] QString write(const QString &name, const QString &text) const
    {
        QFile file(folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0)
            qFatal("A test file cannot be written");
        return file.fileName();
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

    void change(const std::function<void(OptionsChange &)> &edit) const
    {
        OptionsChange change{session->optionsInForce(), session->words().isLenient()};
        edit(change);
        session->apply(change);
    }

    [[nodiscard]] WordleModel &model() const { return session->model(); }
    [[nodiscard]] const GameRecord &record() const { return model().record(); }
    [[nodiscard]] QString secret() const { return record().puzzle.secret; }
};

} // namespace wordle::test
