#include "app/arguments.h"

#include "commandline/command_line.h"
#include "core/puzzle_code.h"
#include "ui/text/game_text.h"
#include "wordlist/builtin.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordle {
namespace {

constexpr const char *help = R"(Usage: wordle [FILE] [options]

  FILE              Play with this word list. A .wordle file is an assignment, or a pupil's result;
                    give several results to see the class's table.
  --guesses <FILE2> Accept the words of a second file as guesses too.
  --length <N>      Letters in a word: 2 to 15, or any.
  --attempts <N>    Tries in a game: 1 to 12.
  --boards <N>      Guess 1, 2, 4 or 8 words at once.
  --seed <N>        Play the words of this seed: 1000 to 9999.
  --language <TAG>  The built-in list (%1), or the language of FILE.
  --rule <RULE>     How far guesses must respect the clues: %2.
  --run             Play through FILE, each word once.
  --learn           Open today's lesson from FILE.
  --daily           Open today's puzzle.
  --code <CODE>     Play a puzzle code.
  -h, --help        Show this help.
  --version         Show the version.

Qt's own options, such as -style and -platform, work too.)";

/// QApplication would take these out, but it needs a display, which help and errors must do without.
QStringList withoutQtOptions(const QStringList &arguments)
{
    static const QRegularExpression option(
        "^--?(?:reverse|widgetcount|testability|nograb|dograb|(?:style|stylesheet|qmljsdebugger)=.*|(?<takesValue>"
        "style|stylesheet|session|platform|platformpluginpath|platformtheme|plugin|qmljsdebugger|display|name|visual|"
        "(?:qwindow)?(?:geometry|icon|title)))$");
    QStringList ours;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QRegularExpressionMatch match = option.match(arguments[index]);
        if (!match.hasMatch() || ours.contains("--"))
            ours += arguments[index];
        else if (match.hasCaptured("takesValue"))
            ++index;
    }
    return ours;
}

std::optional<PuzzleCode> codeOf(const CommandLine &commandLine)
{
    if (!commandLine.has("code"))
        return std::nullopt;
    const auto code = findCode(commandLine.text("code"));
    if (const auto *problem = std::get_if<CodeProblem>(&code))
        usageError(GameText::codeProblem(*problem));
    return std::get<PuzzleCode>(code);
}

bool usesOnly(const CommandLine &commandLine, const QStringList &options)
{
    return commandLine.operands().isEmpty() &&
           std::ranges::all_of(commandLine.given(), [&](const QString &name) { return options.contains(name); });
}

void checkCombination(const CommandLine &commandLine, const LaunchRequest &request)
{
    const auto suitsLesson = [](const QString &name) { return name == "learn" || name == "language"; };
    if (request.learn && (request.file.isEmpty() || !std::ranges::all_of(commandLine.given(), suitsLesson)))
        usageError("--learn needs a FILE, and combines with --language only.");
    if (request.boards > 1 && (request.run || request.attempts || request.rule.value_or(Rule::Free) != Rule::Free))
        usageError("Several boards have their own tries and no rule, and do not combine with --run.");
    if (request.run && (request.file.isEmpty() || commandLine.has("length")))
        usageError("--run plays every word of a FILE, so it needs one, and takes no --length.");
    if (commandLine.operands().size() > 1)
        usageError("Only one word list can be opened.");
    if (request.file.isEmpty() && commandLine.has("guesses"))
        usageError("--guesses goes with a FILE.");
    if (request.code && !usesOnly(commandLine, {"code"}))
        usageError("--code combines with nothing else.");
    if (request.daily && !usesOnly(commandLine, {"daily", "language", "rule", "boards"}))
        usageError("--daily combines with --language, --rule and --boards only.");
}

LaunchRequest requestOf(const CommandLine &commandLine, bool hasOwnList)
{
    if (std::ranges::any_of(commandLine.operands(), isHomeworkFile)) {
        if (!commandLine.given().isEmpty())
            usageError("A .wordle file has its own rules, and combines with no option.");
        return {.homework = commandLine.operands()};
    }
    LaunchRequest request{commandLine.operands().value(0),
                          commandLine.language(),
                          commandLine.length(),
                          commandLine.number("attempts", minAttempts, maxAttempts),
                          commandLine.number("seed", minSeed, maxSeed),
                          commandLine.rule(),
                          commandLine.has("daily"),
                          codeOf(commandLine),
                          commandLine.text("guesses")};
    request.run = commandLine.has("run");
    request.learn = commandLine.has("learn");
    if (commandLine.has("boards"))
        request.boards = commandLine.choice("boards", setting::boards.all()).toInt();
    if (request.file.isEmpty() && commandLine.has("language")) {
        const QString tag = languageFor(request.language).tag;
        request.language = isBuiltinLanguage(tag) ? tag : commandLine.choice("language", builtinLanguages());
    }
    checkCombination(commandLine, request);
    const bool builtin = request.file.isEmpty() && (!hasOwnList || !request.language.isEmpty());
    if (builtin && !WordSource(builtinLanguages().first()).hasSecrets(request.length.value_or(anyLength)))
        usageError("The built-in lists have words of 4 to 8 letters.");
    return request;
}

} // namespace

std::variant<LaunchRequest, Reply> parseArguments(const QStringList &arguments, bool hasOwnList)
{
    try {
        const CommandLine commandLine(withoutQtOptions(arguments.mid(1)),
                                      {"length", "attempts", "seed", "language", "rule", "code", "guesses", "boards"},
                                      {"daily", "run", "learn", "h", "help", "version"});
        if (commandLine.has("h") || commandLine.has("help"))
            return Reply{QString(help).arg(builtinLanguages().join(", "), ruleNames().join(", ")), 0};
        if (commandLine.has("version"))
            return Reply{"wordle " WORDLE_VERSION, 0};
        return requestOf(commandLine, hasOwnList);
    } catch (const Failure &failure) {
        return Reply{"wordle: " + failure.message.simplified(), int(failure.code)};
    }
}

} // namespace wordle
