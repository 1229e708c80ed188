#include "app/arguments.h"

#include "core/puzzle_code.h"
#include "wordlist/builtin.h"

#include <QCommandLineParser>

#include <algorithm>

namespace wordle {
namespace {

class Arguments
{
    Q_DECLARE_TR_FUNCTIONS(Arguments)
public:
    Arguments();
    std::variant<LaunchRequest, Reply> parse(const QStringList &arguments, bool hasOwnList);

private:
    std::optional<int> number(const QString &option, int least, int most);
    void readLanguage();
    void readCode();
    void checkCombination(bool hasOwnList);
    [[nodiscard]] bool usesOnly(const QStringList &options) const;

    QCommandLineParser m_parser;
    LaunchRequest m_request;
    QStringList m_problems;
};

Arguments::Arguments()
{
    m_parser.addPositionalArgument("FILE", tr("Play with this word list."), "[FILE]");
    m_parser.addOptions({
        {"length", tr("Letters in a word: 2 to 15, or any."), "N"},
        {"attempts", tr("Tries in a game: 1 to 12."), "N"},
        {"seed", tr("Play the words of this seed: 1000 to 9999."), "N"},
        {"language", tr("The built-in list (en, es), or the language of FILE."), "TAG"},
        {"rule",
         tr("free: clues are optional; reuse: revealed letters must be used; fit: a guess must fit every clue."),
         "RULE"},
        {"daily", tr("Open today’s puzzle.")},
        {"code", tr("Play a puzzle code."), "CODE"},
        {{"h", "help"}, tr("Show this help.")},
        {"version", tr("Show the version.")},
    });
}

std::optional<int> Arguments::number(const QString &option, int least, int most)
{
    if (!m_parser.isSet(option))
        return std::nullopt;
    const int value = m_parser.value(option).toInt();
    if (value < least || value > most)
        m_problems += tr("--%1 takes a number from %2 to %3.").arg(option).arg(least).arg(most);
    return value;
}

void Arguments::readLanguage()
{
    if (!m_parser.isSet("language"))
        return;
    QStringList tags = builtinLanguages();
    if (!m_request.file.isEmpty()) {
        tags = QStringList{unknownLanguage().tag};
        for (const Language &language : languages())
            tags += language.tag;
    }
    const QString given = m_parser.value("language");
    m_request.language = languageFor(given).tag;
    if (!tags.contains(m_request.language) ||
        (m_request.language == unknownLanguage().tag && given != m_request.language))
        m_problems += tr("--language takes one of: %1.").arg(tags.join(", "));
}

void Arguments::readCode()
{
    if (!m_parser.isSet("code"))
        return;
    const auto code = findCode(m_parser.value("code"));
    if (const auto *puzzle = std::get_if<Puzzle>(&code))
        m_request.code = *puzzle;
    else if (*std::get_if<CodeProblem>(&code) == CodeProblem::NewerVersion)
        m_problems += tr("That puzzle code is damaged, or needs a newer version of the game.");
    else
        m_problems += tr("That puzzle code is damaged or incomplete. Ask for it again.");
}

bool Arguments::usesOnly(const QStringList &options) const
{
    return m_request.file.isEmpty() &&
           std::ranges::all_of(m_parser.optionNames(), [&](const QString &name) { return options.contains(name); });
}

void Arguments::checkCombination(bool hasOwnList)
{
    if (m_parser.positionalArguments().size() > 1)
        m_problems += tr("Only one word list can be opened.");
    if (m_parser.isSet("code") && !usesOnly({"code"}))
        m_problems += tr("--code combines with nothing else.");
    if (m_request.daily && !usesOnly({"daily", "language", "rule"}))
        m_problems += tr("--daily combines with --language and --rule only.");
    const bool builtin = m_request.file.isEmpty() && (!hasOwnList || !m_request.language.isEmpty());
    if (builtin && !WordSource(builtinLanguages().first()).hasSecrets(m_request.length.value_or(anyLength)))
        m_problems += tr("The built-in lists have words of 4 to 8 letters.");
}

std::variant<LaunchRequest, Reply> Arguments::parse(const QStringList &arguments, bool hasOwnList)
{
    if (!m_parser.parse(arguments))
        return Reply{"wordle: " + m_parser.errorText().simplified(), 2};
    if (m_parser.isSet("help"))
        return Reply{m_parser.helpText().trimmed(), 0};
    if (m_parser.isSet("version"))
        return Reply{"wordle " WORDLE_VERSION, 0};

    m_request.file = m_parser.positionalArguments().value(0);
    m_request.daily = m_parser.isSet("daily");
    m_request.length = m_parser.value("length") == "any" ? anyLength : number("length", minLength, maxLength);
    m_request.attempts = number("attempts", minAttempts, maxAttempts);
    m_request.seed = number("seed", minSeed, maxSeed);
    m_request.rule = parseRule(m_parser.value("rule"));
    if (m_parser.isSet("rule") && !m_request.rule)
        m_problems += tr("--rule takes free, reuse or fit.");
    readLanguage();
    readCode();
    checkCombination(hasOwnList);
    if (!m_problems.isEmpty())
        return Reply{"wordle: " + m_problems.first(), 2};
    return m_request;
}

} // namespace

std::variant<LaunchRequest, Reply> parseArguments(const QStringList &arguments, bool hasOwnList)
{
    return Arguments().parse(arguments, hasOwnList);
}

} // namespace wordle
