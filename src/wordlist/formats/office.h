#pragma once

#include "wordlist/formats/zipped_xml.h"

#include <QSet>

// Workbooks and documents are written out as tab-separated text, so that they are read just as if they had been saved
// that way.

namespace wordle {

constexpr qint64 maxSheetText = maxWorkbookBytes / 4; ///< Characters, in all sheets together.

/// A workbook's sheet; or a document's tables, or its other text.
struct Sheet {
    QString name;
    QString text;
    bool isHidden = false;
    QSet<int> hiddenLines; ///< From 1.
};

/// One part's link to another, in an .xlsx or .docx file.
struct Relation {
    QString id;
    QString type; ///< Its last word, such as "worksheet".
    QString path;
};

/// An empty path stands for the file as a whole.
[[nodiscard]] QList<Relation> relationsOf(Zip &zip, const QString &path);

/// Whether the element that has just begun is beside the text: a comment, a picture, a formula or a deleted passage.
[[nodiscard]] bool isAside(const ZippedXml &xml);

/// The text as a cell of a tab-separated line.
[[nodiscard]] QString asCell(const QString &text);

// Each of these starts where its element has just begun.

[[nodiscard]] QList<Sheet> readXlsx(Zip &zip, const QString &path, ZippedXml &workbook);
[[nodiscard]] QList<Sheet> readOds(ZippedXml &spreadsheet, const QSet<QString> &hiddenStyles);
[[nodiscard]] QList<Sheet> readDocx(ZippedXml &document);
[[nodiscard]] QList<Sheet> readOdt(ZippedXml &text);

} // namespace wordle
