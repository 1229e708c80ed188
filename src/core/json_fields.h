#pragma once

#include <QDate>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wordle {

/// Reads an object's fields. One that is absent is empty, zero or false; one of the wrong type is remembered.
class JsonFields
{
public:
    explicit JsonFields(const QByteArray &json) : m_object(QJsonDocument::fromJson(json).object()) {}

    [[nodiscard]] bool areSound() const { return m_sound; }
    [[nodiscard]] bool has(QStringView key) const { return m_object.contains(key); }
    QString text(QStringView key) { return take(key, QJsonValue::String).toString(); }
    bool flag(QStringView key) { return take(key, QJsonValue::Bool).toBool(); }

    template <typename Integer>
    Integer number(QStringView key)
    {
        const QJsonValue value = take(key, QJsonValue::Double);
        const auto integer = Integer(value.toInteger());
        m_sound &= double(integer) == value.toDouble();
        return integer;
    }

    QDate date(QStringView key)
    {
        const QString written = text(key);
        const QDate date = QDate::fromString(written, Qt::ISODate);
        m_sound &= written.isEmpty() || (date.isValid() && written.size() == 10);
        return date;
    }

    QJsonArray array(QStringView key) { return take(key, QJsonValue::Array).toArray(); }

    QStringList texts(QStringView key)
    {
        QStringList texts;
        for (const auto &value : array(key))
            texts += value.toString();
        return texts;
    }

    QList<int> numbers(QStringView key)
    {
        QList<int> numbers;
        for (const auto &value : array(key))
            numbers += value.toInt(-1);
        return numbers;
    }

private:
    QJsonValue take(QStringView key, QJsonValue::Type type)
    {
        const QJsonValue value = m_object.value(key);
        m_sound &= value.isUndefined() || value.type() == type;
        return value;
    }

    QJsonObject m_object;
    bool m_sound = true;
};

} // namespace wordle
