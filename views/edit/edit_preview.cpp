#include "views/edit/edit_preview.h"

#include "views/common/privacy.h"
#include "views/common/widgets.h"
#include "views/edit/edit_masking.h"

#include <QPlainTextEdit>

namespace views {

namespace {

using models::Edit;

QString previewOf(const models::Masking& masking, const Edit& edit, const models::SeenBytes& bytes)
{
    constexpr qsizetype mostShown = 64 << 10;
    // Masked before it is cut, or half a secret would show.
    const std::string start = bytes.start.substr(0, 2 * mostShown);
    const bool isCut = !bytes.isWhole() || bytes.start.size() > size_t(mostShown);
    const QString text = maskedValue(masking, edit, isCut || isUtf8(start) ? start : escaped(start).toStdString());
    return isCut ? Tr::tr("%1… (%2 in all)").arg(text.left(600), models::format::bytes(bytes.wholeSize())) : text;
}

QString elementPreview(const models::Masking& masking, const Edit& edit, const models::SeenBytes& name,
                       const models::SeenBytes& value)
{
    if (edit.type == redis::types::zset)
        return Tr::tr("%1\nscore %2").arg(previewOf(masking, edit, name), toText(value.start));
    if (edit.type == redis::types::hash)
        return previewOf(masking, {}, name) + u" =\n"_s + previewOf(masking, edit, value);
    return previewOf(masking, edit, edit.hasName() ? name : value);
}

std::pair<QString, QString> sidesOf(const models::Masking& masking, const Edit& edit)
{
    if (edit.kind == Edit::Kind::Rename)
        return {masked(escaped(edit.key)), masked(escaped(edit.newName.value_or("")))};
    const models::SeenBytes name = edit.newName ? models::SeenBytes{*edit.newName} : edit.name;
    const models::SeenBytes value = edit.newValue ? models::SeenBytes{*edit.newValue} : edit.value;
    return {edit.kind == Edit::Kind::Add ? QString() : elementPreview(masking, edit, edit.name, edit.value),
            edit.kind == Edit::Kind::Remove ? QString() : elementPreview(masking, edit, name, value)};
}

void markDifference(QPlainTextEdit& box, qsizetype sameAtStart, qsizetype sameAtEnd, Tone tone)
{
    QTextEdit::ExtraSelection part{QTextCursor(box.document()), {}};
    const int length = box.document()->characterCount() - 1;
    part.cursor.setPosition(std::min(int(sameAtStart), length));
    box.setTextCursor(part.cursor);
    part.cursor.setPosition(std::max(length - int(sameAtEnd), 0), QTextCursor::KeepAnchor);
    QColor tint = theme().colorOf(tone);
    tint.setAlpha(60);
    part.format.setBackground(tint);
    part.format.setFontUnderline(tone != Tone::Danger);
    part.format.setFontStrikeOut(tone == Tone::Danger);
    box.setExtraSelections({part});
}

} // namespace

EditPreview::EditPreview() : m_before(new QPlainTextEdit), m_after(new QPlainTextEdit)
{
    auto* sides = new QHBoxLayout(this);
    sides->setContentsMargins({});
    sides->setSpacing(12);
    for (QPlainTextEdit* box : {m_before, m_after}) {
        const bool isAfter = box == m_after;
        box->setObjectName(isAfter ? u"editAfter"_s : u"editBefore"_s);
        box->setAccessibleName(isAfter ? Tr::tr("After") : Tr::tr("Now"));
        box->setReadOnly(true);
        box->setFont(monoFont());
        auto* card = new Card(box->accessibleName());
        card->body()->addWidget(box);
        sides->addWidget(card);
    }
}

void EditPreview::setEdit(const Edit& edit, const models::Masking& masking)
{
    const auto [before, after] = sidesOf(masking, edit);
    m_before->setPlaceholderText(edit.kind == Edit::Kind::Add ? Tr::tr("not there") : Tr::tr("empty"));
    m_after->setPlaceholderText(edit.kind == Edit::Kind::Remove ? Tr::tr("removed") : Tr::tr("empty"));
    m_before->setPlainText(before);
    m_after->setPlainText(after);
    const qsizetype sameAtStart = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype sameAtEnd =
        std::mismatch(before.rbegin(), before.rend() - sameAtStart, after.rbegin(), after.rend() - sameAtStart).first -
        before.rbegin();
    markDifference(*m_before, sameAtStart, sameAtEnd, Tone::Danger);
    markDifference(*m_after, sameAtStart, sameAtEnd, Tone::Accent);
}

} // namespace views
