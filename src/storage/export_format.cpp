#include "storage/export_format.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace wordle {
namespace {

constexpr const char *exportName = "wordle-history";

/// Hands the parser its bytes, and keeps the position that it has reached, which its events do not tell.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char *;
    using reference = char;

    const char **position;

    /// Qt writes and reads half of a surrogate pair as \ud83d, which this parser refuses. So it is shown /ud83d.
    char operator*() const { return **position == '\\' && qstrncmp(*position, "\\ud", 3) == 0 ? '/' : **position; }
    SharedCursor &operator++()
    {
        ++*position;
        return *this;
    }
    bool operator==(const SharedCursor &other) const { return *position == *other.position; }
};

/// Notes an export's format and version, and where each of its records lies. It builds no document, which would take
/// many times the file's size in memory.
class ExportOutline : public nlohmann::json::json_sax_t
{
public:
    explicit ExportOutline(const QByteArray &bytes) : m_position(bytes.begin())
    {
        const char *end = bytes.end();
        isJson = nlohmann::json::sax_parse(SharedCursor{&m_position}, SharedCursor{&end}, this);
    }

    bool isJson = false;
    bool isNamed = false;
    bool isTooLarge = false;
    bool hasGames = false;
    bool hasStrayValue = false; ///< Something other than a record, where only records belong.
    double version = 0;
    ExportParts<QByteArrayView> parts;

    bool null() override { return scalar(); }
    bool boolean(bool /*value*/) override { return scalar(); }
    bool binary(binary_t & /*value*/) override { return scalar(); }
    bool number_integer(number_integer_t value) override { return number(double(value)); }
    bool number_unsigned(number_unsigned_t value) override { return number(double(value)); }
    bool number_float(number_float_t value, const string_t & /*text*/) override { return number(value); }

    bool string(string_t &value) override
    {
        isNamed |= isField("format") && value == exportName;
        return scalar();
    }

    bool key(string_t &name) override
    {
        if (m_depth == fieldDepth) {
            const std::map<std::string, QList<QByteArrayView> *> arrays{
                {"games", &parts.games}, {"totals", &parts.totals}, {"lists", &parts.lists}, {"pasted", &parts.pasted}};
            m_records = arrays.contains(name) ? arrays.at(name) : nullptr;
            m_field = std::move(name);
        }
        return true;
    }

    bool start_array(std::size_t /*size*/) override
    {
        hasGames |= isField("games");
        hasStrayValue |= isAtRecord();
        return ++m_depth <= maxImportDepth;
    }

    bool end_array() override
    {
        --m_depth;
        return true;
    }

    bool start_object(std::size_t /*size*/) override
    {
        hasStrayValue |= m_depth == fieldDepth && m_records != nullptr;
        if (isAtRecord())
            m_recordStart = m_position - 1;
        return ++m_depth <= maxImportDepth;
    }

    bool end_object() override
    {
        --m_depth;
        if (isAtRecord()) {
            *m_records += QByteArrayView(m_recordStart, m_position);
            isTooLarge = m_records == &parts.games
                             ? m_records->last().size() > maxGameBytes || m_records->size() > maxImportGames
                             : m_records->size() > maxImportOthers;
        }
        return !isTooLarge;
    }

    bool parse_error(std::size_t /*position*/, const std::string & /*token*/,
                     const nlohmann::json::exception & /*error*/) override
    {
        return false;
    }

private:
    static constexpr int fieldDepth = 1;
    static constexpr int recordDepth = 2;

    [[nodiscard]] bool isField(const char *name) const { return m_depth == fieldDepth && m_field == name; }
    [[nodiscard]] bool isAtRecord() const { return m_depth == recordDepth && m_records != nullptr; }

    bool scalar()
    {
        hasStrayValue |= m_depth <= recordDepth && m_records != nullptr;
        return true;
    }

    bool number(double value)
    {
        if (isField("version"))
            version = value;
        return scalar();
    }

    const char *m_position;
    const char *m_recordStart = nullptr;
    std::string m_field;
    QList<QByteArrayView> *m_records = nullptr; ///< Where the records of that field go, if it is one that has any.
    int m_depth = 0;
};

std::optional<TransferProblem> problemOf(const ExportOutline &outline, const QByteArray &bytes)
{
    // The parser may have stopped before it came to the name.
    if (!outline.isNamed && (outline.isJson || !bytes.contains('"' + QByteArray(exportName) + '"')))
        return TransferProblem::NotAnExport;
    if (outline.version > exportVersion)
        return TransferProblem::Newer;
    if (outline.isTooLarge)
        return TransferProblem::TooLarge;
    // A file that was cut short may end in the middle of a letter, so its end says nothing of its encoding.
    if (!outline.isJson && !QByteArrayView(bytes).first(bytes.lastIndexOf('"')).isValidUtf8())
        return TransferProblem::NotUnicode;
    if (!outline.isJson || !outline.hasGames || outline.hasStrayValue || outline.version < 1 ||
        outline.version != std::floor(outline.version))
        return TransferProblem::Damaged;
    return std::nullopt;
}

} // namespace

QByteArray joinExport(const ExportParts<QByteArray> &parts)
{
    QByteArray bytes =
        R"({"format":")" + QByteArray(exportName) + R"(","version":)" + QByteArray::number(exportVersion);
    const auto add = [&](const QByteArray &name, const QByteArrayList &records) {
        if (!records.isEmpty() || name == "games")
            bytes += ",\"" + name + "\":[\n" + records.join(",\n") + "\n]";
    };
    add("games", parts.games);
    add("totals", parts.totals);
    add("lists", parts.lists);
    add("pasted", parts.pasted);
    return bytes.append("}\n");
}

std::variant<ExportParts<QByteArrayView>, TransferProblem> splitExport(const QByteArray &bytes)
{
    const ExportOutline outline(bytes);
    if (const auto problem = problemOf(outline, bytes))
        return *problem;
    return outline.parts;
}

} // namespace wordle
