#include "wordlist/steps.h"

#include <QMimeDatabase>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace wordle {
namespace {

/// Text may have a few stray control characters, but not many.
bool hasManyControls(const QString &text)
{
    constexpr qsizetype alwaysTolerated = 2;
    constexpr Share tolerated{1, 50};
    const auto controls = std::ranges::count_if(text, [](QChar each) { return each < u' ' && !each.isSpace(); });
    return controls - alwaysTolerated > tolerated.of(text.size());
}

} // namespace

bool checkIsOfficeFile(const QByteArray &bytes, const QString &path, const ReadOptions &options)
{
    constexpr qsizetype headSize = 4096;
    const QByteArray head = bytes.left(headSize);
    const auto headAs = [&head](const QString &encoding) -> QString {
        return QStringDecoder(encoding.startsWith("UTF-") ? qPrintable(encoding) : "UTF-8").decode(head);
    };
    const QString start = headAs(unicodeEncoding(head)).trimmed();
    const bool isBinary =
        head.startsWith("PK\3\4") || (hasManyControls(start) && hasManyControls(headAs(options.encoding)));
    // The MIME database is not asked about plain text: it would take a list that starts with BMW for a bitmap.
    if (!isBinary && !start.startsWith(u'<') && !start.startsWith(u'%') && !start.startsWith(u"{\\"))
        return false;

    const QMimeDatabase database;
    const QMimeType type = database.mimeTypeForData(isBinary ? head : start.toUtf8());
    const QString kind =
        type.name() + ' ' + database.mimeTypeForFile(isBinary ? path : "", QMimeDatabase::MatchExtension).name();
    // To the database, a Word or Excel file that has lost its extension is only a zip archive.
    const auto isInside = [&bytes](const char *name) { return bytes.contains(name); };
    const auto officeNames = {"_rels/.rels", "xl/workbook", "word/document", "document.spreadsheet",
                              "opendocument.text"};
    if (type.inherits("application/zip") && std::ranges::any_of(officeNames, isInside))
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
