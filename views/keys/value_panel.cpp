#include "views/keys/value_panel.h"

#include "redis/phrases.h"
#include "views/common/value_tree.h"
#include "views/keys/figures.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>

namespace views {

using models::ValueView;

ValuePanel::ValuePanel(const redis::Endpoint& endpoint)
    : m_reader(new models::ValueReader(endpoint, this)), m_content(new QWidget),
      m_placeholder(new Placeholder("noValue")), m_tabs(makeTabBar("valueViews", Tr::tr("Views of the value"))),
      m_chain(new ElidedLabel(Tone::Muted)),
      m_protobuf(makeButton(Tr::tr("Read as Protobuf"), "asProtobuf", ButtonLook::Link)),
      m_copy(makeButton(Tr::tr("Copy"), "copyValue", ButtonLook::Link)), m_notice(new Notice("valueNotice")),
      m_headline(makeParagraph()), m_remark(makeParagraph({}, Tone::Muted)), m_vector(new BarStrip("vector", 64)),
      m_bits(new BitGrid), m_calendar(new SignInCalendar), m_tree(new ValueTree("valueTree", Tr::tr("Value"))),
      m_text(new QPlainTextEdit), m_find(new QLineEdit), m_status(new ElidedLabel(Tone::Muted)),
      m_stop(makeButton(Tr::tr("Stop"), "stopValue", ButtonLook::Link))
{
    for (const auto& [widget, name] : {std::pair<QWidget*, const char*>(this, "value"),
                                       {m_chain, "chain"},
                                       {m_headline, "valueHeadline"},
                                       {m_text, "valueText"},
                                       {m_find, "findInValue"},
                                       {m_status, "valueStatus"}})
        widget->setObjectName(toText(name));
    m_chain->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_protobuf->setCheckable(true);
    m_headline->setFont(boldFont(1.1));
    m_vector->setAccessibleName(Tr::tr("The vector's numbers"));
    m_tree->setColumnWidth(0, 170);
    m_tree->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_text->setAccessibleName(Tr::tr("Value"));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setUndoRedoEnabled(false);
    m_text->setTabChangesFocus(true);
    m_text->setFont(monoFont());
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);

    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(6);
    QHBoxLayout* heading = makeRow({m_tabs, m_chain, m_protobuf, m_copy}, 6);
    heading->setStretch(1, 1);
    column->addLayout(heading);
    for (QWidget* part : std::initializer_list<QWidget*>{m_notice, m_headline, m_remark, m_vector})
        column->addWidget(part);
    for (QWidget* part : std::initializer_list<QWidget*>{m_bits, m_calendar, m_tree, m_text})
        column->addWidget(part, 1000);
    column->addStretch(1);
    column->addLayout(buildFooter());
    setLayout(makeRow({m_content, m_placeholder}));

    m_slow.setSingleShot(true);
    m_slow.setInterval(150ms);
    connect(&m_slow, &QTimer::timeout, this, &ValuePanel::showValue);
    connect(m_reader, &models::ValueReader::changed, this, &ValuePanel::showValue);
    connect(m_reader, &models::ValueReader::newsChanged, this, &ValuePanel::showFooter);
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int tab) { m_reader->setView(ValueView(m_tabs->tabData(tab).toInt())); });
    connect(m_protobuf, &QPushButton::clicked, m_reader, &models::ValueReader::setProtobuf);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { m_reader->copy([](const QString& text) { QApplication::clipboard()->setText(text); }); });
    say({});
}

QLayout* ValuePanel::buildFooter()
{
    m_find->setAccessibleName(Tr::tr("Find in the value"));
    m_find->setMaximumWidth(170);
    m_find->setClearButtonEnabled(true);
    connect(m_find, &QLineEdit::returnPressed, this, [this] { m_reader->find(m_find->text()); });
    connect(m_stop, &QPushButton::clicked, m_reader, &models::ValueReader::stop);
    QHBoxLayout* row = makeRow({m_find, m_status, m_stop}, 6);
    row->setStretch(1, 1);
    const std::array titles{Tr::tr("First", "page"), Tr::tr("Back", "page"), Tr::tr("Next", "page"),
                            Tr::tr("Last", "page")};
    const std::array names{"firstPage", "previousPage", "nextPage", "lastPage"};
    for (size_t i = 0; i < m_pagers.size(); ++i) {
        row->addWidget(m_pagers[i] = makeButton(titles[i], names[i], ButtonLook::Link));
        connect(m_pagers[i], &QPushButton::clicked, this, [this, i] {
            const models::ValuePage& page = m_reader->page();
            const uint64_t back =
                std::min(page.offset, m_reader->value() ? pageBytes(*m_reader->value(), page.view) : 0);
            m_reader->turnTo(std::array<uint64_t, 4>{0, page.offset - back, page.end, page.total}[i]);
        });
    }
    return row;
}

void ValuePanel::open(const models::OpenKey& key, const std::optional<models::Element>& element)
{
    // The last value stays for a moment, so that going through keys does not flicker.
    m_reader->open(key, element);
    m_slow.start();
}

void ValuePanel::say(const QString& title, const QString& text)
{
    m_reader->close();
    m_placeholder->say(title, text);
}

void ValuePanel::showValue()
{
    m_slow.stop();
    const models::Presentation* value = m_reader->value();
    const std::optional<redis::Failure>& failure = m_reader->failure();
    m_content->setVisible(value != nullptr);
    m_placeholder->setVisible(!value);
    static const auto nothing = std::make_shared<const models::Value>();
    m_tree->setValue(value && value->tree ? value->tree : nothing);
    emit changed();
    if (!value)
        return failure ? m_placeholder->say(Tr::tr("The value cannot be read"), failure->text())
                       : m_placeholder->say({}, Tr::tr("Reading…"));

    const models::ValuePage& page = m_reader->page();
    if (failure)
        m_notice->say(failure->text(), Tone::Danger);
    else if (page.isWithheld)
        m_notice->say(Tr::tr("This view would show what is masked, so it is hidden."));
    else if (!value->problem.isEmpty())
        m_notice->say(value->problem, Tone::Warning);
    else if (m_reader->canReadWhole() && page.view != ValueView::Bits)
        m_notice->say(Tr::tr("A value this large is read a page at a time, as it is stored."), Tone::Accent,
                      Tr::tr("Decode all %1").arg(models::format::bytes(value->stored.size)),
                      [this] { m_reader->readWhole(); });
    else
        m_notice->clear();
    showTabs(*value);
    showFigure(*value);
    showText();
    showFooter();
}

void ValuePanel::showTabs(const models::Presentation& value)
{
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > std::ssize(value.views))
        m_tabs->removeTab(m_tabs->count() - 1);
    for (int tab = 0; tab < std::ssize(value.views); ++tab) {
        if (tab == m_tabs->count())
            m_tabs->addTab({});
        m_tabs->setTabText(tab, viewTitle(value.views[tab]));
        m_tabs->setTabData(tab, int(value.views[tab]));
        if (value.views[tab] == m_reader->page().view)
            m_tabs->setCurrentIndex(tab);
    }
    QStringList notes{value.chain.join(u" → "_s),
                      value.isMasked || m_reader->page().isMasked ? Tr::tr("masked") : QString()};
    notes.removeAll(QString());
    m_chain->setText(notes.join(u" · "_s));
    m_protobuf->setVisible(value.mayBeProtobuf && !value.embedding);
    m_protobuf->setChecked(value.isProtobuf);
}

void ValuePanel::showFigure(const models::Presentation& value)
{
    namespace format = models::format;
    const models::ValuePage& page = m_reader->page();
    QString headline;
    QString remark;
    if (page.view == ValueView::Count) {
        headline = format::counted(value.hyperLogLog->count, Tr::tr("About %1 distinct item"),
                                   Tr::tr("About %1 distinct items"));
        remark = (value.hyperLogLog->isSparse
                      ? Tr::tr("A HyperLogLog in its sparse form, which is small while it has counted few.")
                      : Tr::tr("A HyperLogLog in its dense form, which stays at 12 KB however many it counts.")) +
                 u' ' +
                 Tr::tr("It keeps no items, only an estimate with a standard error of 0.81%. Counting here does not "
                        "rewrite it.");
    } else if (page.view == ValueView::Calendar) {
        const models::SignIns& signIns = *value.signIns;
        const models::SignIns::Streak streak = signIns.longestStreak();
        const auto days = [](int64_t count) { return format::counted(count, Tr::tr("%1 day"), Tr::tr("%1 days")); };
        headline = Tr::tr("Signed in on %1 of %2").arg(days(int64_t(signIns.days.count()))).arg(signIns.year);
        if (streak.days > 0)
            remark =
                Tr::tr("Longest streak: %1, from %2 to %3.")
                    .arg(days(streak.days), QLocale().toString(streak.first, Tr::tr("d MMMM", "date format")),
                         QLocale().toString(streak.first.addDays(streak.days - 1), Tr::tr("d MMMM", "date format"))) +
                u' ';
        remark += signIns.strayBits == 0 ? Tr::tr("Bit 0 is taken as 1 January.")
                                         : Tr::tr("A bit past the year's end is set, so bit 0 may not be 1 January.");
        m_calendar->setSignIns(signIns);
    } else if (page.view == ValueView::Vector) {
        const models::Embedding& vector = *value.embedding;
        const auto digits = [](double number) { return QString::number(number, 'g', 4); };
        headline = vector.field.empty() ? vector.summary() : captioned(format::name(vector.field), vector.summary());
        m_vector->setBars(vector.numbers,
                          {Tr::tr("lowest %1").arg(digits(std::ranges::min(vector.numbers))),
                           Tr::tr("length (L2 norm) %1").arg(digits(vector.norm())),
                           Tr::tr("highest %1").arg(digits(std::ranges::max(vector.numbers)))},
                          [numbers = vector.numbers](size_t i) { return u"[%1] %2"_s.arg(i).arg(numbers[i]); });
    } else if (page.view == ValueView::Bits) {
        headline = Tr::tr("%1 of %2 bits are set")
                       .arg(format::count(m_reader->setBits().value_or(0)), format::count(int64_t(page.total * 8)));
        m_bits->setBits(page.bits, page.offset * 8, page.hit);
    }
    m_headline->setText(headline);
    m_remark->setText(remark);
    m_headline->setVisible(!headline.isEmpty());
    m_remark->setVisible(!remark.isEmpty());
    m_calendar->setVisible(page.view == ValueView::Calendar);
    m_vector->setVisible(page.view == ValueView::Vector);
    m_bits->setVisible(page.view == ValueView::Bits);
    m_tree->setVisible(page.view == ValueView::Tree);
}

void ValuePanel::showText()
{
    const models::ValuePage& page = m_reader->page();
    const bool isText =
        page.view == ValueView::Vector || (page.view >= ValueView::Decoded && page.view <= ValueView::Hex);
    m_text->setVisible(isText);
    m_copy->setVisible((isText || page.view == ValueView::Tree) && !page.isWithheld);
    m_text->clear();
    m_text->setLineWrapMode(page.view == ValueView::Hex ? QPlainTextEdit::NoWrap : QPlainTextEdit::WidgetWidth);
    // Looking for a place to break a very long word takes Qt a time that grows with the square of its length.
    const auto isLongWord = [](QStringView word) { return word.size() > 1000; };
    m_text->setWordWrapMode(std::ranges::any_of(QStringView(page.text).split(u' '), isLongWord)
                                ? QTextOption::WrapAnywhere
                                : QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_text->setPlaceholderText(page.total == 0 ? Tr::tr("The value is empty.") : QString());
    m_text->setPlainText(page.text);
    QList<QTextEdit::ExtraSelection> marks;
    if (page.hit && page.hitLength > 0 && !page.isWithheld) {
        const int last = m_text->document()->characterCount() - 1;
        QTextEdit::ExtraSelection mark{QTextCursor(m_text->document())};
        mark.cursor.setPosition(std::min(int(page.hitStart), last));
        m_text->setTextCursor(mark.cursor);
        m_text->centerCursor();
        mark.cursor.setPosition(std::min(int(page.hitStart + page.hitLength), last), QTextCursor::KeepAnchor);
        mark.format.setBackground(theme().highlight);
        mark.format.setFontUnderline(true);
        marks += mark;
    }
    m_text->setExtraSelections(marks);
}

void ValuePanel::showFooter()
{
    const models::ValuePage& page = m_reader->page();
    const bool isBits = page.view == ValueView::Bits;
    const bool isPaged = page.end > 0 && page.end - page.offset < page.total;
    const auto number = [&](uint64_t bytes) { return models::format::count(int64_t(isBits ? bytes * 8 : bytes)); };
    QString status = m_reader->news();
    if (status.isEmpty() && page.hit)
        status = (isBits ? Tr::tr("Bit %1 is set · Enter for the next") : Tr::tr("At byte %1 · Enter for the next"))
                     .arg(models::format::count(int64_t(*page.hit)));
    else if (status.isEmpty() && isPaged)
        status = isBits ? Tr::tr("From bit %1").arg(number(page.offset))
                        : Tr::tr("From byte %1 of %2").arg(number(page.offset), models::format::bytes(page.total));
    m_status->setText(status);
    m_find->setPlaceholderText(isBits ? Tr::tr("Next set bit from…") : Tr::tr("Find in the value"));
    constexpr uint64_t seenAtAGlance = 300;
    m_find->setVisible(page.view >= ValueView::Tree && (isPaged || page.total > seenAtAGlance || m_find->hasFocus()));
    m_status->setVisible(!status.isEmpty() || m_find->isVisibleTo(this));
    m_stop->setVisible(m_reader->isWorking());
    for (size_t i = 0; i < m_pagers.size(); ++i) {
        m_pagers[i]->setVisible(isPaged);
        // A link that is disabled reads as a heading.
        setTone(m_pagers[i], (i < 2 ? page.offset > 0 : page.end < page.total) ? Tone::Accent : Tone::Muted);
    }
}

} // namespace views
