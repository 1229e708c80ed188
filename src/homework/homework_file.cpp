#include "homework/homework_file.h"

#include "core/json_fields.h"
#include "core/obfuscate.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace wordle {
namespace {

constexpr int homeworkVersion = 1;
constexpr quint32 homeworkVeilKey = 20270101;
constexpr QStringView assignmentFormat = u"wordle-assignment";
constexpr QStringView resultFormat = u"wordle-result";

/// A changed byte under the veil could otherwise turn a word into a misspelling that counts as right.
QString checksumOf(const QByteArray &content)
{
    constexpr int digits = 16;
    return QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(digits));
}

QByteArray sealed(QStringView format, const QJsonObject &fields)
{
    const QByteArray content = QJsonDocument(fields).toJson(QJsonDocument::Compact);
    return QJsonDocument(QJsonObject{{"format", format.toString()},
                                     {"version", homeworkVersion},
                                     {"checksum", checksumOf(content)},
                                     {"veiled", QString::fromLatin1(obfuscate(content, homeworkVeilKey).toBase64())}})
        .toJson();
}

QJsonObject fieldsOf(const Assignment &assignment)
{
    QJsonArray words;
    for (const auto &[spelling, meaning, entry] : assignment.words)
        words += QJsonArray{spelling, meaning, entry};
    return {{"id", assignment.id},
            {"title", assignment.title},
            {"language", assignment.language},
            {"words", words},
            {"attempts", assignment.attempts},
            {"shuffle", assignment.shuffles},
            {"firstLetter", assignment.givesFirstLetter},
            {"hints", assignment.allowsHints}};
}

Assignment assignmentIn(JsonFields &fields)
{
    QList<AssignedWord> words;
    for (const auto &value : fields.array(u"words"))
        words += AssignedWord{value[0].toString(), value[1].toString(), value[2].toString()};
    return {fields.text(u"id"),
            fields.text(u"title"),
            fields.text(u"language"),
            words,
            fields.number<int>(u"attempts"),
            fields.flag(u"shuffle"),
            fields.flag(u"firstLetter"),
            fields.flag(u"hints")};
}

Submission submissionIn(JsonFields &fields)
{
    QList<Attempt> attempts;
    for (const auto &value : fields.array(u"firstAttempts")) {
        const QJsonObject attempt = value.toObject();
        attempts += Attempt{attempt[u"guesses"].toVariant().toStringList(), attempt[u"gaveUp"].toBool(),
                            attempt[u"hints"].toInt(), QDate::fromString(attempt[u"date"].toString(), Qt::ISODate),
                            attempt[u"misfits"].toVariant().toStringList()};
    }
    return {assignmentIn(fields), fields.text(u"pupil"), fields.text(u"pupilId"),
            QDateTime::fromString(fields.text(u"handedIn"), Qt::ISODateWithMs), attempts};
}

template <typename Value>
HomeworkFile checked(const Value &value, const JsonFields &fields)
{
    return fields.areSound() && value.isValid() ? HomeworkFile(value) : HomeworkProblem::Damaged;
}

} // namespace

bool isHomeworkFile(const QString &path)
{
    static const QRegularExpression ending(R"(\.wordle(\.txt|\.json)?$)", QRegularExpression::CaseInsensitiveOption);
    return ending.match(path).hasMatch();
}

QByteArray toFile(const Assignment &assignment)
{
    return sealed(assignmentFormat, fieldsOf(assignment));
}

QByteArray toFile(const Submission &submission)
{
    QJsonArray attempts;
    for (const auto &[guesses, gaveUp, hints, date, misfits] : submission.attempts)
        attempts += QJsonObject{{"guesses", QJsonArray::fromStringList(guesses)},
                                {"misfits", QJsonArray::fromStringList(misfits)},
                                {"gaveUp", gaveUp},
                                {"hints", hints},
                                {"date", date.toString(Qt::ISODate)}};
    QJsonObject fields = fieldsOf(submission.assignment);
    fields.insert(u"pupil", submission.pupil);
    fields.insert(u"pupilId", submission.pupilId);
    const QDateTime &time = submission.handedIn;
    fields.insert(u"handedIn", time.toOffsetFromUtc(time.offsetFromUtc()).toString(Qt::ISODateWithMs));
    fields.insert(u"firstAttempts", attempts);
    return sealed(resultFormat, fields);
}

HomeworkFile parseHomework(const QByteArray &bytes)
{
    if (bytes.size() > maxHomeworkBytes)
        return HomeworkProblem::TooLarge;
    const QString text =
        QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
    JsonFields envelope(text.toUtf8());
    const QString format = envelope.text(u"format");
    if (format != assignmentFormat && format != resultFormat) {
        const bool wasOurs = text.trimmed().isEmpty() || text.contains(assignmentFormat) || text.contains(resultFormat);
        return wasOurs ? HomeworkProblem::Damaged : HomeworkProblem::NotHomework;
    }
    const int version = envelope.number<int>(u"version");
    if (version > homeworkVersion)
        return HomeworkProblem::Newer;
    const QByteArray content = obfuscate(QByteArray::fromBase64(envelope.text(u"veiled").toLatin1()), homeworkVeilKey);
    if (version < 1 || envelope.text(u"checksum") != checksumOf(content))
        return HomeworkProblem::Damaged;

    JsonFields fields(content);
    return format == resultFormat ? checked(submissionIn(fields), fields) : checked(assignmentIn(fields), fields);
}

HomeworkFile readHomework(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return HomeworkProblem::Missing;
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly)) // Merely opening a pipe would wait for its writer.
        return HomeworkProblem::Unreadable;
    const QByteArray bytes = file.read(std::min(file.size(), maxHomeworkBytes + 1));
    return file.error() == QFile::NoError ? parseHomework(bytes) : HomeworkProblem::Unreadable;
}

QString describe(HomeworkProblem problem)
{
    switch (problem) {
    case HomeworkProblem::Missing:
        return QCoreApplication::translate("Homework", "The file does not exist. It may have been moved or renamed.");
    case HomeworkProblem::Unreadable:
        return QCoreApplication::translate("Homework", "The file cannot be read. Check that you may open it.");
    case HomeworkProblem::TooLarge:
        return QCoreApplication::translate("Homework", "The file is too large to be an assignment or a result.");
    case HomeworkProblem::NotHomework:
        return QCoreApplication::translate(
            "Homework", "This is not an assignment or a result. If it is a word list, change its ending to .txt.");
    case HomeworkProblem::Damaged:
        return QCoreApplication::translate("Homework", "The file is damaged or incomplete. Ask for it again.");
    case HomeworkProblem::Newer:
        return QCoreApplication::translate("Homework", "The file needs a newer version of the game.");
    }
    return {};
}

} // namespace wordle
