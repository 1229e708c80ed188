#pragma once

#include "core/game.h"
#include "core/read_options.h"
#include "storage/data_folder.h"

#include <QSettings>

namespace wordle {

/// Each setting is declared once, with its key, its default and what it may hold.
namespace setting {

struct Number {
    const char *key;
    int standard;
    int least;
    int most;
};
struct Flag {
    const char *key;
    bool standard;
};
/// One of some names, with spaces between them. The first is the default.
struct Choice {
    const char *key;
    const char *names;

    [[nodiscard]] QStringList all() const { return QString(names).split(' '); }
};
/// The name of a rule. The first of allRules() is the default.
struct RuleName {
    const char *key;
};
struct Text {
    const char *key;
};

constexpr Number attempts{"game/attempts", classicAttempts, minAttempts, maxAttempts};
constexpr Number length{"game/length", classicLength, anyLength, maxLength};
constexpr Choice boards{"game/boards", "1 2 4 8"};
constexpr RuleName rule{"game/rule"};
constexpr Flag checked{"game/checked", true};
constexpr Flag meaningFirst{"game/meaningFirst", false};
constexpr Flag firstLetter{"game/firstLetter", false};
constexpr Flag familiarOnly{"game/familiarOnly", false};
constexpr Number lessonSize{"game/lessonSize", 20, 1, 100};
constexpr Flag secretByMouse{"game/secretByMouse", false};
constexpr Text builtinLanguage{"game/language"};
constexpr Text list{"game/list"};
constexpr Number listLength{"game/listLength", classicLength, anyLength, maxLength};

constexpr Text pupilName{"homework/name"};
constexpr Text handInFolder{"homework/folder"};

constexpr Text portableFolder{"portable/folder"}; ///< Where a portable folder was when its paths were stored.

constexpr Choice theme{"view/theme", "system light dark"};
constexpr Choice keyboard{"view/keyboard", "usual qwerty azerty qwertz alphabetical"};
constexpr Text interfaceLanguage{"view/language"}; ///< A tag. Any other text stands for the system's language.
constexpr Flag highContrast{"view/highContrast", false};
constexpr Flag symbols{"view/symbols", false};
constexpr Flag animations{"view/animations", true};
constexpr Flag legend{"view/legend", true};
constexpr Flag knownLetters{"view/knownLetters", false};
constexpr Text geometry{"view/geometry"};

} // namespace setting

/// Describes a word list: where its secrets and its further guesses come from, and how to read them.
struct KnownList {
    QString path; ///< The file of secrets; empty for the built-in ones of the language.
    ReadOptions options;
    bool lenient = false;   ///< Whether the language's built-in words are further guesses.
    QString guessesPath;    ///< A second file, whose words are further guesses.
    bool previewed = false; ///< The player has seen how it is read, and need not be asked again.

    [[nodiscard]] static KnownList builtin(const QString &tag)
    {
        return {.options = {.language = tag}, .lenient = true};
    }

    bool operator==(const KnownList &) const = default;
};

/// The settings file. A value that is damaged or out of range reads as its default.
/// Only what this window changes is written, so other windows' changes stay. While the folder is away, changes wait.
class Settings
{
public:
    explicit Settings(const DataFolder &folder) : m_folder(folder), m_file(folder.settings(), QSettings::IniFormat) {}
    ~Settings() { save(); }
    Q_DISABLE_COPY_MOVE(Settings)

    [[nodiscard]] int get(setting::Number number) const;
    [[nodiscard]] bool get(setting::Flag flag) const;
    [[nodiscard]] QString get(setting::Choice choice) const;
    [[nodiscard]] QString get(setting::RuleName name) const;
    [[nodiscard]] QString get(setting::Text text) const { return value(text.key).toString(); }
    void set(const auto &setting, const QVariant &value)
    {
        m_unsavedValues[setting.key] = value;
        save();
    }

    /// The latest used first.
    [[nodiscard]] QList<KnownList> knownLists() const;
    [[nodiscard]] KnownList knownList(const QString &path) const;
    void remember(const KnownList &list);
    void forget(const QStringList &paths);
    void changePaths(const PathChange &change);

private:
    using ListEdit = std::function<void(QList<KnownList> &)>;

    [[nodiscard]] QVariant value(const char *key) const { return m_unsavedValues.value(key, m_file.value(key)); }
    void save();
    void writeLists(const QList<KnownList> &lists);

    DataFolder m_folder;
    mutable QSettings m_file; ///< Reading the lists takes up what other windows have written.
    QVariantMap m_unsavedValues;
    QList<ListEdit> m_unsavedEdits;
};

} // namespace wordle
