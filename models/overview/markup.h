#pragma once

#include "redis/text.h"

namespace models {

/// HTML or SVG. Text gets in only by being escaped, so nothing stored can become an element.
class Markup {
public:
    Markup() = default;
    Markup(const QString& text) : m_source(text.toHtmlEscaped()) {}

    /// `opening` is the element's name with its attributes, and must hold nothing stored.
    static Markup element(const QString& opening, std::initializer_list<Markup> content = {})
    {
        Markup whole;
        whole.m_source = u'<' + opening + u'>';
        for (const Markup& part : content)
            whole += part;
        whole.m_source += u"</"_s + opening.section(u' ', 0, 0) + u'>';
        return whole;
    }

    Markup& operator+=(const Markup& more)
    {
        m_source += more.m_source;
        return *this;
    }

    const QString& source() const { return m_source; }

private:
    QString m_source;
};

/// As `Markup::element`, for an opening that never varies.
inline Markup tag(const char* opening, std::initializer_list<Markup> content = {})
{
    return Markup::element(QString::fromLatin1(opening), content);
}

} // namespace models
