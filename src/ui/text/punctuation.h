#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace wordle {

/// Joins parts of a sentence as the player's language does: Arabic has its own comma, and French a space before a
/// colon.
class Punctuation
{
    Q_DECLARE_TR_FUNCTIONS(Punctuation)

public:
    [[nodiscard]] static QString withCommas(const QStringList &items)
    {
        return items.join(tr(", ", "between the items of a list"));
    }

    [[nodiscard]] static QString withAnd(QStringList items)
    {
        const QString last = items.isEmpty() ? QString() : items.takeLast();
        return items.isEmpty() ? last : tr("%1 and %2", "the end of a list").arg(withCommas(items), last);
    }

    [[nodiscard]] static QString withColon(const QString &subject, const QString &text)
    {
        return tr("%1: %2", "a name, and what is said of it").arg(subject, text);
    }
};

} // namespace wordle
