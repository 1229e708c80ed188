#pragma once

#include "wordlist/word_list.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <zip.h>

// A workbook or a document is a zip archive of XML parts. These read it within limits, and throw a ReadProblem beyond
// them.

namespace wordle {

struct Zip {
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive{nullptr, zip_discard};
    qint64 unpacked = 0;
    qint64 nodes = 0; ///< Tags, attributes, texts and entities.

    /// The bytes must outlive it.
    explicit Zip(const QByteArray &bytes)
    {
        zip_source_t *source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!archive) {
            zip_source_free(source);
            throw ReadProblem::Workbook;
        }
        // Each search by name goes through all the parts.
        constexpr int maxParts = 20 * maxSheets;
        if (zip_get_num_entries(archive.get(), 0) > maxParts)
            throw ReadProblem::TooLarge;
    }

    /// A part's name ignores case.
    [[nodiscard]] bool has(const QString &path) const
    {
        return zip_name_locate(archive.get(), path.toUtf8(), ZIP_FL_NOCASE) >= 0;
    }

    /// No more is unpacked than was declared. Reading past the end makes libzip check the size and the checksum.
    QByteArray unpack(const QByteArray &path)
    {
        zip_stat_t details;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(archive.get(), path, ZIP_FL_NOCASE),
                                                                      zip_fclose);
        if (!file || zip_stat(archive.get(), path, ZIP_FL_NOCASE, &details) != 0)
            throw ReadProblem::Workbook;
        if (details.size > zip_uint64_t(maxWorkbookBytes - unpacked))
            throw ReadProblem::TooLarge;
        QByteArray bytes(qsizetype(details.size), Qt::Uninitialized);
        char beyond = 0;
        if (zip_fread(file.get(), bytes.data(), details.size) != bytes.size() || zip_fread(file.get(), &beyond, 1) != 0)
            throw ReadProblem::Workbook;
        unpacked += bytes.size();
        nodes += bytes.count('&');
        return bytes;
    }
};

/// Reads one XML part. Tags and attributes are named without their namespace prefixes.
class ZippedXml
{
public:
    int depth = 0;

    ZippedXml(Zip &zip, const QString &path) : m_zip(zip), m_bytes(zip.unpack(path.toUtf8()))
    {
        // Qt compares all of a tag's attributes with each other, so a huge tag must be refused before it does.
        constexpr qsizetype longest = 2 * maxUnbrokenBytes; // Excel's longest cell fits.
        for (qsizetype at = 0; m_bytes.size() - at > longest;) {
            const qsizetype nextTag = m_bytes.lastIndexOf('<', at + longest);
            if (nextTag <= at)
                throw ReadProblem::Workbook;
            at = nextTag;
        }
        m_buffer.open(QIODevice::ReadOnly);
        m_xml.setNamespaceProcessing(false);
    }

    /// Moves to the next tag or text, and returns whether there is one.
    bool next()
    {
        constexpr int maxDepth = 64;
        constexpr int maxAttributes = 64;
        m_xml.readNext();
        depth += int(m_xml.isStartElement()) - int(m_xml.isEndElement());
        if (m_xml.hasError() || m_xml.isDTD() || depth > maxDepth || m_xml.attributes().size() > maxAttributes)
            throw ReadProblem::Workbook;
        m_zip.nodes += 1 + m_xml.attributes().size();
        if (m_zip.nodes > maxWorkbookNodes)
            throw ReadProblem::TooLarge;
        return !m_xml.isEndDocument();
    }

    /// Moves on inside the element that began at this depth, and returns false at its end.
    bool nextInside(int elementDepth) { return next() && depth >= elementDepth; }

    /// Passes over the element that has just begun.
    void skipElement()
    {
        for (const int start = depth; nextInside(start);) {
        }
    }

    [[nodiscard]] bool begins(std::initializer_list<QStringView> names) const
    {
        return m_xml.isStartElement() && std::ranges::count(names, m_xml.name()) > 0;
    }

    [[nodiscard]] QString attribute(QStringView name) const
    {
        const QXmlStreamAttributes all = m_xml.attributes();
        const auto found = std::ranges::find(all, name, &QXmlStreamAttribute::name);
        return found == all.end() ? QString() : found->value().toString();
    }

    /// Unlike attribute(), it looks at every attribute of that name, whatever its prefix.
    [[nodiscard]] bool hasAttribute(QStringView name, std::initializer_list<QStringView> values) const
    {
        return std::ranges::any_of(m_xml.attributes(), [&](const QXmlStreamAttribute &each) {
            return each.name() == name && std::ranges::count(values, each.value()) > 0;
        });
    }

    [[nodiscard]] QStringView text() const { return m_xml.isCharacters() ? m_xml.text() : QStringView(); }

private:
    Zip &m_zip;
    QByteArray m_bytes;
    QBuffer m_buffer{&m_bytes};
    QXmlStreamReader m_xml{&m_buffer};
};

} // namespace wordle
