#include "cli/commands.h"
#include "cli/console.h"

#include <QCoreApplication>

#include <array>

using namespace wordle::cli;
using wordle::ExitCode;
using wordle::Failure;
using wordle::usageError;

namespace {

struct Command {
    const char *name;
    void (*run)(const QStringList &arguments);
    const char *help;
};

const std::array commands = {
    Command{"words", words,
            "  words FILE [READING] [--length N] [--meanings] [--allowed]\n"
            "      The secrets as the game reads them; with --allowed, then the other words that it accepts.\n"
            "      What was skipped or assumed goes to standard error.\n"
            "  words --builtin TAG [--answers] [--length N] [--meanings]\n"
            "      The built-in guesses, or only the possible secrets."},
    Command{"rank", rank,
            "  rank LISTS [--top N]\n"
            "      The first guesses that give the most bits of information."},
    Command{"hint", hint,
            "  hint LISTS [--familiar] [--elsewhere] [GUESS=MARKS...]\n"
            "      The best next guess, and how many words remain. Marks: * correct, | wrong spot, - not in word.\n"
            "      --familiar keeps to everyday words, as the window does.\n"
            "      --elsewhere, with --builtin, is the solver's hint: any likely word may be the secret.\n"
            "  hint LISTS --boards 2|4|8 [--familiar] [GUESS=MARKS,MARKS,...]...\n"
            "      The same for several boards. A guess has a field for each, empty once that board is solved."},
    Command{"solve", solve,
            "  solve LISTS [--first WORD] [--exact]\n"
            "      The guesses that reach each answer, and their total. --exact proves it, and can take long."},
    Command{"assign", assign,
            "  assign FILE [READING] --output NAME.wordle [--length N] [--attempts N] [--title TEXT]\n"
            "      Writes an assignment for pupils, of the list's words in their order."},
    Command{"results", results,
            "  results FILE.wordle...\n"
            "      The table of the results that pupils have handed in, as CSV."},
};

constexpr QStringView sharedOptionsHelp = uR"(
LISTS is --answers FILE [READING] or --builtin TAG,
  with [--length N] [--attempts N] [--rule free|reuse|fit] [--threads N].
READING is [--guesses FILE2] [--language TAG] [--encoding NAME] [--no-names] [--phrases] [--sheet N]
  [--separator NAME|TEXT] [--header yes|no] [--column N|all] [--meaning-column N|none]
  [--leave-out WORD,...] [--bring-back WORD,...].
)";

void printHelp()
{
    print(u"Usage: wordle-cli COMMAND [ARGUMENTS]\n");
    for (const Command &command : commands)
        print(QString(command.help));
    print(u"  --help, --version");
    print(sharedOptionsHelp);
    print(u"Exit status: 0 on success, 1 for input that cannot be used, 2 for a usage error.");
}

void runCommand(const QStringList &arguments)
{
    if (arguments.isEmpty())
        usageError("A command is needed.");
    for (const Command &command : commands)
        if (arguments.first() == command.name) {
            command.run(arguments.mid(1));
            return;
        }
    usageError("There is no command '" + arguments.first() + "'.");
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication app(argc, argv); // On Windows it reads the arguments as Unicode.
    openConsole();
    try {
        const QStringList arguments = QCoreApplication::arguments().mid(1);
        if (arguments.contains("--help") || arguments.contains("-h"))
            printHelp();
        else if (arguments.contains("--version"))
            print(QString("wordle-cli " WORDLE_VERSION));
        else
            runCommand(arguments);
        flushResults();
        return int(ExitCode::Success);
    } catch (const Failure &failure) {
        const QString advice = failure.code == ExitCode::UsageError ? " See wordle-cli --help." : "";
        report(QString("wordle-cli: " + failure.message + advice));
        return int(failure.code);
    } catch (const std::bad_alloc &) {
        report(u"wordle-cli: There is not enough memory.");
        return int(ExitCode::BadInput);
    }
}
