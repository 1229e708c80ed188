#include "wordlist/word_list.h"

#include <QCoreApplication>

namespace wordle {

QString describe(ReadProblem problem)
{
    switch (problem) {
    case ReadProblem::Missing:
        return QCoreApplication::translate("WordList", "The file does not exist. It may have been moved or renamed.");
    case ReadProblem::Unreadable:
        return QCoreApplication::translate("WordList", "The file cannot be read. Check that you may open it, and "
                                                       "close it in other programs.");
    case ReadProblem::Folder:
        return QCoreApplication::translate("WordList", "This is a folder. Choose a file inside it.");
    case ReadProblem::NotAFile:
        return QCoreApplication::translate("WordList", "This is a pipe or a device. Save the words in a file first.");
    case ReadProblem::TooLarge:
        return QCoreApplication::translate("WordList", "The list is larger than 256 MiB, or than the memory that is "
                                                       "free. Split it, or save only the words that you need.");
    case ReadProblem::Empty:
        return QCoreApplication::translate("WordList", "The list is empty. Write one word on each line.");
    case ReadProblem::NoWords:
        return QCoreApplication::translate("WordList", "No playable words were found. A word has 2 to 15 letters and "
                                                       "nothing else. Write one on each line.");
    case ReadProblem::RunTogether:
        return QCoreApplication::translate("WordList", "The words run together, with no separator between them. Put "
                                                       "each word on a line of its own.");
    case ReadProblem::LineTooLong:
        return QCoreApplication::translate("WordList", "A line is too long: it has over 65,536 bytes without a "
                                                       "separator. Put each word on a line of its own.");
    case ReadProblem::BadJson:
        return QCoreApplication::translate("WordList", "The JSON is damaged, cut short or nested over 64 levels deep. "
                                                       "Save it as an array of words, such as [\"crane\", \"slate\"].");
    case ReadProblem::Workbook:
        return QCoreApplication::translate("WordList", "This is a spreadsheet workbook. Save the sheet as CSV, or copy "
                                                       "the cells and paste them into the game.");
    case ReadProblem::Document:
        return QCoreApplication::translate("WordList", "This is a formatted document. Save it as plain text, or copy "
                                                       "the words and paste them into the game.");
    case ReadProblem::Image:
        return QCoreApplication::translate("WordList", "This is an image. Type the words into a text file, one on "
                                                       "each line.");
    case ReadProblem::Binary:
        return QCoreApplication::translate("WordList", "This is not a text file. If it is an archive, unpack it; "
                                                       "otherwise save the words as plain text or CSV.");
    case ReadProblem::Cancelled:
        return QCoreApplication::translate("WordList", "Reading was cancelled.");
    }
    return {};
}

QString describe(SkipReason reason)
{
    switch (reason) {
    case SkipReason::Repeat:
        return QCoreApplication::translate("WordList", "Repeated");
    case SkipReason::NotLetters:
        return QCoreApplication::translate("WordList", "Not letters alone");
    case SkipReason::TooShort:
        return QCoreApplication::translate("WordList", "Too short");
    case SkipReason::TooLong:
        return QCoreApplication::translate("WordList", "Too long");
    case SkipReason::Comment:
        return QCoreApplication::translate("WordList", "Comment");
    case SkipReason::Heading:
        return QCoreApplication::translate("WordList", "Title or header");
    }
    return {};
}

} // namespace wordle
