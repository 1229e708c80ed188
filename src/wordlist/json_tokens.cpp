#include "wordlist/json_tokens.h"

#include "wordlist/word_list.h"

#include <utility>

namespace wordle {

using TokenKind = JsonToken::Kind;

JsonToken JsonTokens::next()
{
    passGaps();
    if (m_at == m_text.size())
        return {m_closers.isEmpty() ? TokenKind::End : TokenKind::Damage};
    const QChar first = m_text[m_at];
    const bool wantsKey = m_closers.endsWith(u'}') && !m_afterKey;
    const bool hadKey = std::exchange(m_afterKey, false);
    if (first == u']' || first == u'}')
        return hadKey ? JsonToken{TokenKind::Damage} : readBracket();
    if (first == u'[' || first == u'{')
        return wantsKey ? JsonToken{TokenKind::Damage} : readBracket();
    if (m_closers.isEmpty())
        return {TokenKind::Damage};

    JsonToken token = first == u'"' || first == u'\'' ? readQuoted() : readBare();
    if (!wantsKey || token.kind == TokenKind::Damage)
        return token;
    passGaps();
    if (!m_text.sliced(m_at).startsWith(u':'))
        return {TokenKind::Damage};
    ++m_at;
    m_afterKey = true;
    return {TokenKind::Key, token.text};
}

void JsonTokens::passGaps()
{
    for (bool inComment = false; m_at < m_text.size(); ++m_at) {
        const QChar each = m_text[m_at];
        if (each == u'\n' || (each == u'\r' && !m_text.sliced(m_at).startsWith(u"\r\n"))) {
            ++m_line;
            inComment = false;
        } else if (each == u'#' || each == u'`' || (each == u'/' && m_text.sliced(m_at).startsWith(u"//"))) {
            inComment = true;
        } else if (!inComment && each > u' ' && !each.isSpace() && each != u',' && each != u';' && each != u'\uFEFF') {
            return;
        }
    }
}

JsonToken JsonTokens::readBracket()
{
    const QChar bracket = m_text[m_at++];
    if (bracket == u'[' || bracket == u'{') {
        if (m_closers.size() == maxJsonDepth)
            return {TokenKind::Damage};
        m_closers += bracket == u'[' ? u']' : u'}';
        return {bracket == u'[' ? TokenKind::OpenArray : TokenKind::OpenObject};
    }
    if (!m_closers.endsWith(bracket))
        return {TokenKind::Damage};
    m_closers.chop(1);
    return {TokenKind::Close};
}

JsonToken JsonTokens::readQuoted()
{
    const QChar quote = m_text[m_at++];
    QString text;
    qsizetype start = m_at;
    for (; m_at < m_text.size() && m_text[m_at] != u'\n'; ++m_at) {
        if (m_text[m_at] == quote)
            return {TokenKind::Text, text.append(m_text.sliced(start, m_at++ - start))};
        if (m_text[m_at] != u'\\' || m_at + 1 == m_text.size())
            continue;
        text += m_text.sliced(start, m_at - start);
        const QChar escaped = m_text[++m_at];
        if (escaped == u'u') {
            bool isHex = false;
            text += QChar(m_text.mid(m_at + 1, 4).toUShort(&isHex, 16));
            m_at += 4;
            if (!isHex || m_at >= m_text.size())
                break;
        } else {
            text += QStringView(u"bfnrt").contains(escaped) ? u' ' : escaped;
        }
        start = m_at + 1;
    }
    m_at = m_text.size();
    return {TokenKind::Damage};
}

JsonToken JsonTokens::readBare()
{
    const qsizetype start = m_at;
    while (m_at < m_text.size() && (m_text[m_at].isLetterOrNumber() || QStringView(u"+-._").contains(m_text[m_at])))
        ++m_at;
    const QStringView text = m_text.sliced(start, m_at - start);
    if (text.isEmpty())
        return {TokenKind::Damage};
    if (text == u"true" || text == u"false" || text == u"null" || text == u"None" || text == u"NaN")
        return {TokenKind::Other};
    return {TokenKind::Other, text.toString()};
}

} // namespace wordle
