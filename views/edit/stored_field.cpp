#include "views/edit/stored_field.h"

#include "views/common/widgets.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace views {

namespace {

/// Laying out more would stall the window.
constexpr size_t mostEditedBytes = 64 << 10;

/// Whether a text box gives these bytes back as they are: it turns other line ends into its own.
bool survivesTextBox(std::string_view bytes)
{
    return isUtf8(bytes) && toText(bytes).toStdString() == bytes && std::ranges::none_of(toText(bytes), [](QChar c) {
               return (c.unicode() < 0x20 && c != u'\n' && c != u'\t') || c == QChar::ParagraphSeparator ||
                      c == QChar::LineSeparator || c.isNonCharacter();
           });
}

} // namespace

StoredField::StoredField(const char* name, const QString& caption, Shape shape, models::SeenBytes seen,
                         const std::optional<std::string>& typed, const Mask& mask)
    : m_seen(std::move(seen)), m_note(new Notice((name + std::string("Note")).c_str()))
{
    QWidget* editor = nullptr;
    if (shape == Shape::Line) {
        editor = m_line = new QLineEdit;
        m_line->setMaxLength(std::numeric_limits<int>::max());
    } else {
        editor = m_box = new QPlainTextEdit;
        m_box->setProperty("field", true);
        m_box->setTabChangesFocus(true);
        m_box->setMinimumHeight(10 * fontMetrics().height());
    }
    editor->setObjectName(toText(name));
    editor->setAccessibleName(caption);
    editor->setFont(monoFont());
    setFocusProxy(editor);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(editor);
    column->addWidget(m_note);

    const std::string start = m_seen.start.substr(0, mostEditedBytes);
    const QString shown = mask(start);
    const auto startAfresh = [this] {
        edit({});
        m_note->say(Tr::tr("What you type here replaces all %1 of it.").arg(models::format::bytes(m_seen.wholeSize())),
                    Tone::Warning);
    };
    if (typed) {
        edit(*typed);
    } else if (!m_seen.isWhole() || m_seen.start.size() > mostEditedBytes) {
        present(models::format::oneLine(shown, 600), false);
        m_note->say(Tr::tr("It is too long to edit here."), Tone::Warning, Tr::tr("Replace all of it"), startAfresh);
    } else if (m_box && !isUtf8(m_seen.start)) {
        present({}, false);
        m_note->say(Tr::tr("It is not text, and its decoded view cannot be edited."), Tone::Warning,
                    Tr::tr("Replace all of it"), startAfresh);
    } else if (shown != toText(start)) {
        present(shown, false);
        m_note->say(Tr::tr("Part of it is masked."), Tone::Accent, Tr::tr("Show it and edit"),
                    [this] { edit(m_seen.start); });
    } else {
        edit(m_seen.start);
    }
}

void StoredField::present(const QString& text, bool isEditable)
{
    m_isEditable = isEditable;
    if (m_line) {
        m_line->setText(text);
        m_line->setReadOnly(!isEditable);
    } else {
        m_box->setPlainText(text);
        m_box->setReadOnly(!isEditable);
    }
}

void StoredField::edit(const std::string& bytes)
{
    m_isEscaped = m_line || !survivesTextBox(bytes);
    present(m_isEscaped ? escaped(bytes) : toText(bytes), true);
    m_note->say(m_isEscaped && escaped(bytes) != toText(bytes)
                    ? Tr::tr("Backslashes and what cannot be printed are written as escapes, such as \\\\ and \\r.")
                    : QString());
    if (isVisible())
        setFocus();
}

std::string StoredField::bytes() const
{
    // toPlainText would turn no-break spaces into plain ones.
    const QString text = m_line ? m_line->text()
                                : m_box->document()
                                      ->toRawText()
                                      .replace(QChar::ParagraphSeparator, u'\n')
                                      .replace(QChar::LineSeparator, u'\n');
    return m_isEscaped ? unescaped(text) : text.toStdString();
}

std::optional<std::string> StoredField::typed() const
{
    return m_isEditable ? std::optional(bytes()) : std::nullopt;
}

} // namespace views
