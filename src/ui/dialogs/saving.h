#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <functional>

class QLayout;
class QWidget;

namespace wordle {

struct Assignment;

/// Saves what a page offers as a file. Each outcome comes back as a sentence for the player.
class Saving
{
    Q_DECLARE_TR_FUNCTIONS(Saving)

public:
    using Report = std::function<void(const QString &)>;

    /// Buttons that copy a table and save it. `path` is the suggestion, without its ending.
    [[nodiscard]] static QLayout *tableButtons(QWidget *page, const QList<QStringList> &rows, const QString &path,
                                               const Report &report);
    /// Asks where to save it. No report comes once `page` is gone.
    static void assignment(QWidget *page, const Assignment &assignment, const QString &folder, const Report &report);

    /// Writes all or nothing. Returns why it failed, or nothing.
    [[nodiscard]] static QString write(const QString &path, const QByteArray &bytes);

private:
    static void ask(QWidget *page, const QString &title, const QString &filter, const QString &path,
                    const Report &chosen);
};

} // namespace wordle
