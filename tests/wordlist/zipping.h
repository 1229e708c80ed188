#pragma once

#include <QByteArray>
#include <QMap>

#include <zip.h>

namespace wordle::test {

/// A zip archive of these files, by name.
inline QByteArray zipped(const QMap<QByteArray, QByteArray> &files, zip_int32_t method = ZIP_CM_DEFLATE)
{
    zip_source_t *memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t *archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        const auto index = zip_file_add(archive, name, zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, index, name == "mimetype" ? ZIP_CM_STORE : method, 1);
    }
    zip_close(archive);
    zip_stat_t details;
    zip_source_stat(memory, &details);
    QByteArray bytes(qsizetype(details.size), '\0');
    zip_source_open(memory);
    zip_source_read(memory, bytes.data(), details.size);
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}

/// The least that makes an .ods file around these tables.
inline QByteArray odsOf(const QByteArray &tables, zip_int32_t method = ZIP_CM_DEFLATE)
{
    return zipped({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                   {"content.xml", "<office:spreadsheet>" + tables + "</office:spreadsheet>"}},
                  method);
}

/// The least that makes an .xlsx file around these rows and shared texts.
inline QByteArray xlsxOf(const QByteArray &rows, const QByteArray &texts = {}, zip_int32_t method = ZIP_CM_DEFLATE)
{
    return zipped({{"xl/workbook.xml", "<workbook><sheet name='One' r:id='s'/></workbook>"},
                   {"xl/_rels/workbook.xml.rels", "<all><one Id='s' Type='/worksheet' Target='/xl/one.xml'/>"
                                                  "<one Id='t' Type='/sharedStrings' Target='texts.xml'/></all>"},
                   {"xl/one.xml", "<sheetData>" + rows + "</sheetData>"},
                   {"xl/texts.xml", "<sst>" + texts + "</sst>"}},
                  method);
}

/// The least that makes a .docx file around these paragraphs and tables.
inline QByteArray docxOf(const QByteArray &body, zip_int32_t method = ZIP_CM_DEFLATE)
{
    return zipped({{"_rels/.rels", "<all><one Type='/officeDocument' Target='word/document.xml'/></all>"},
                   {"word/document.xml", "<w:document>" + body + "</w:document>"}},
                  method);
}

/// The same for an .odt file.
inline QByteArray odtOf(const QByteArray &body, zip_int32_t method = ZIP_CM_DEFLATE)
{
    return zipped({{"mimetype", "application/vnd.oasis.opendocument.text"},
                   {"content.xml", "<office:text>" + body + "</office:text>"}},
                  method);
}

} // namespace wordle::test
