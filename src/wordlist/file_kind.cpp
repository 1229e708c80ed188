#include "wordlist/steps.h"

#include <QMimeDatabase>
#include <QRegularExpression>

#include <algorithm>

namespace wordle {
namespace {

bool hasControls(QByteArrayView head, const QString &encoding)
{
    const QString text = encoding.startsWith("UTF-") ? decodeAs(head, encoding) : QString::fromLatin1(head);
    const auto isControl = [](QChar each) { return each < u' ' && !each.isSpace(); };
    return std::ranges::count_if(text, isControl) > 2 + text.size() / 50;
}

} // namespace

bool checkIsWorkbook(const QByteArray &bytes, const QString &path, const ReadOptions &options)
{
    // Plain text is not put to the database, whose patterns would take a list that starts with BMW for a bitmap.
    const QByteArray head = bytes.left(4096);
    const QString encoding = evidentEncoding(head);
    const bool isBinary =
        head.startsWith("PK\3\4") || (hasControls(head, encoding) && hasControls(head, options.encoding));
    const QString start = decodeAs(head, encoding.isEmpty() ? "UTF-8" : encoding).trimmed();
    if (!isBinary && !start.startsWith(u'<') && !start.startsWith(u'%') && !start.startsWith(u"{\\"))
        return false;

    const QMimeDatabase database;
    const QMimeType type = database.mimeTypeForData(isBinary ? head : start.toUtf8());
    const QString kind =
        type.name() + ' ' + database.mimeTypeForFile(isBinary ? path : "", QMimeDatabase::MatchExtension).name();
    // To the database, a Word or Excel file that has lost its ending is only a zip archive.
    if (type.inherits("application/zip") && bytes.contains("word/document"))
        throw ReadProblem::Document;
    if (type.inherits("application/zip") && (bytes.contains("xl/workbook") || bytes.contains("document.spreadsheet")))
        return true;

    const auto isAnyOf = [&kind](const char *names) { return kind.contains(QRegularExpression(names)); };
    if (isAnyOf("^image/"))
        throw ReadProblem::Image;
    if (isAnyOf("sheet|excel|numbers"))
        throw ReadProblem::Workbook;
    if (isAnyOf("pdf|postscript|rtf|html|xml|word|document|epub|powerpoint|pages"))
        throw ReadProblem::Document;
    if (isBinary)
        throw isAnyOf("ole-storage|msoffice") ? ReadProblem::Workbook : ReadProblem::Binary;
    return false;
}

} // namespace wordle
