#include "wordlist/word_list.h"

namespace wordle {

QString describe(ReadProblem problem)
{
    switch (problem) {
    case ReadProblem::Missing:
        return WordList::tr("The file does not exist. It may have been moved or renamed.");
    case ReadProblem::Unreadable:
        return WordList::tr("The file cannot be read. Check that you may open it, and close it in other programs.");
    case ReadProblem::Folder:
        return WordList::tr("This is a folder. Choose a file inside it.");
    case ReadProblem::NotAFile:
        return WordList::tr("This is a pipe or a device. Save the words in a file first.");
    case ReadProblem::TooLarge:
        return WordList::tr("The list is too large for the game, or for the memory that is free. A file may have 256 "
                            "MiB, and a workbook about 100,000 rows. Split it.");
    case ReadProblem::Empty:
        return WordList::tr("The list is empty. Write one word on each line.");
    case ReadProblem::NoWords:
        return WordList::tr(
            "No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.");
    case ReadProblem::RunTogether:
        return WordList::tr(
            "The words run together, with no separator between them. Put each word on a line of its own.");
    case ReadProblem::LineTooLong:
        return WordList::tr(
            "A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.");
    case ReadProblem::BadJson:
        return WordList::tr("The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of "
                            "words, such as [\"crane\", \"slate\"].");
    case ReadProblem::Workbook:
        return WordList::tr("This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods "
                            "or CSV, or paste its cells into the game.");
    case ReadProblem::Document:
        return WordList::tr(
            "This is a formatted document. Save it as plain text, or copy the words and paste them into the game.");
    case ReadProblem::Image:
        return WordList::tr("This is an image. Type the words into a text file, one on each line.");
    case ReadProblem::Binary:
        return WordList::tr(
            "This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.");
    case ReadProblem::Cancelled:
        return WordList::tr("Reading was cancelled.");
    case ReadProblem::UnknownEncoding:
        return WordList::tr("The text's encoding is not known. Choose one, or save the file as UTF-8.");
    case ReadProblem::NoSuchSheet:
        return WordList::tr("The workbook has no such sheet. Choose another.");
    }
    return {};
}

QString describe(SkipReason reason)
{
    switch (reason) {
    case SkipReason::Repeat:
        return WordList::tr("Repeated");
    case SkipReason::NotLetters:
        return WordList::tr("Not letters alone");
    case SkipReason::TooShort:
        return WordList::tr("Too short");
    case SkipReason::TooLong:
        return WordList::tr("Too long");
    case SkipReason::Comment:
        return WordList::tr("Comment");
    case SkipReason::Heading:
        return WordList::tr("Title or header");
    case SkipReason::NotAWord:
        return WordList::tr("Not a word by itself");
    }
    return {};
}

} // namespace wordle
