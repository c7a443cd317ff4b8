#pragma once

#include "redis/text.h"
#include "support/contents.h"

#include <QStringList>

namespace tests {

/// The ACL rules that the manual gives under those of its comments that start with one of `headings`.
inline QString manualRights(const QStringList& headings)
{
    const QByteArray page = contentsOf(QStringLiteral(AGENTLENS_TEST_DATA "/../../docs/connecting.md"));
    const QString block = QString::fromUtf8(page).section(u"## Rights"_s, 1).section(u"```"_s, 1, 1);
    QString rules;
    for (const QString& heading : headings) {
        const QString part = block.section(u"\n# "_s + heading, 1).section(u"\n# "_s, 0, 0).section(u'\n', 1);
        if (part.isEmpty())
            qFatal("The manual gives no rules under %s.", qPrintable(heading));
        rules += part + u' ';
    }
    return rules.simplified();
}

} // namespace tests
