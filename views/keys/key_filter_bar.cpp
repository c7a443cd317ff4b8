#include "views/keys/key_filter_bar.h"

#include "models/actions/quantities.h"
#include "models/keys/key_details.h"
#include "redis/phrases.h"
#include "views/common/fields.h"
#include "views/common/privacy.h"

#include <QDialog>
#include <QMenu>

namespace views {

using models::KeyFilter;

namespace {

QString rangeTitle(const QString& least, const QString& most)
{
    return most.isEmpty() ? u"≥ "_s + least : least.isEmpty() ? u"≤ "_s + most : least + u" – "_s + most;
}

QString sizeFilterTitle(const KeyFilter& filter)
{
    if (filter.leastBytes == 0 && !filter.mostBytes)
        return {};
    return rangeTitle(models::typedSize(filter.leastBytes), models::typedSize(filter.mostBytes.value_or(0)));
}

QString expiryFilterTitle(const KeyFilter& filter)
{
    if (filter.expiry != KeyFilter::Expiry::Expires)
        return filter.expiry == KeyFilter::Expiry::Never ? Tr::tr("No expiry") : QString();
    if (filter.leastLeft == 0s && !filter.mostLeft)
        return Tr::tr("Expires");
    return Tr::tr("%1 left").arg(
        rangeTitle(models::typedDuration(filter.leastLeft), models::typedDuration(filter.mostLeft.value_or(0s))));
}

QString scopeFilterTitle(const models::Scope& scope)
{
    if (scope == models::Scope())
        return {};
    if (scope.kind == models::Scope::Kind::BiggestSessions)
        return Tr::tr("In a session");
    const QString name = masked(models::format::name(scope.name));
    return scope.kind == models::Scope::Kind::Session ? Tr::tr("Session %1").arg(name) : name;
}

/// Asks for two limits, either of which may stay empty.
template <class T>
void askForRange(QWidget* parent, const QString& title, const QString& example,
                 redis::Result<T> (*parse)(const QString&),
                 const std::function<void(std::optional<T>, std::optional<T>)>& take)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(360);
    auto* form = new FormGrid;
    const auto addField = [&](const char* name, const QString& caption) {
        auto* field = new QLineEdit;
        field->setObjectName(toText(name));
        field->setAccessibleName(caption);
        field->setPlaceholderText(example);
        form->addRow(caption, field);
        return field;
    };
    QLineEdit* least = addField("atLeast", Tr::tr("At least"));
    QLineEdit* most = addField("atMost", Tr::tr("At most"));
    auto* problem = new Notice("rangeProblem");
    QPushButton* cancel = makeButton(Tr::tr("Cancel"), "no");
    QPushButton* agree = makeButton(Tr::tr("Filter"), "yes", ButtonLook::Primary);
    agree->setDefault(true);
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(18, 18, 18, 16);
    column->setSpacing(12);
    column->addLayout(form);
    column->addWidget(problem);
    column->addLayout(makeRow({nullptr, cancel, agree}));
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(agree, &QPushButton::clicked, dialog, [=] {
        const auto outcome = redis::attempt([&] {
            const std::optional<T> from = readField(*least, parse);
            const std::optional<T> to = readField(*most, parse);
            if (from && to && *from > *to)
                throw redis::Failure(redis::Cause::BadInput, Tr::tr("The first limit is above the second."));
            take(from, to);
        });
        outcome ? dialog->accept() : problem->say(outcome.failure().text(), Tone::Danger);
    });
    dialog->open();
}

} // namespace

KeyFilterBar::KeyFilterBar(models::KeyListModel& model) : m_model(model)
{
    setLayout(makeRow({}, 2));
    m_type = addButton("typeFilter", &KeyFilterBar::fillTypes);
    m_encoding = addButton("encodingFilter", &KeyFilterBar::fillEncodings);
    m_size = addButton("sizeFilter", &KeyFilterBar::fillSizes);
    m_expiry = addButton("expiryFilter", &KeyFilterBar::fillExpiries);
    m_family = addButton("familyFilter", &KeyFilterBar::fillFamilies);
    m_clear = makeButton(Tr::tr("Clear"), "clearFilters", ButtonLook::Link);
    static_cast<QHBoxLayout*>(layout())->addStretch(1);
    layout()->addWidget(m_clear);
    connect(m_clear, &QPushButton::clicked, this, [this] { m_model.setFilter({}); });
    connect(&model, &models::KeyListModel::queryChanged, this, &KeyFilterBar::showFilter);
    showFilter();
}

QPushButton* KeyFilterBar::addButton(const char* name, void (KeyFilterBar::*fill)(QMenu&))
{
    QPushButton* button = makeButton({}, name, ButtonLook::Link);
    button->setMinimumWidth(44); // long choices must not widen the list
    QMenu* menu = addMenu(button);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        menu->clear();
        (this->*fill)(*menu);
    });
    layout()->addWidget(button);
    return button;
}

void KeyFilterBar::offer(QMenu& menu, const QString& title, const Change& change)
{
    const auto changed = [this, change] {
        KeyFilter filter = m_model.query().filter;
        change(filter);
        return filter;
    };
    QAction* action = menu.addAction(literalCaption(title), this, [this, changed] { m_model.setFilter(changed()); });
    action->setCheckable(true);
    action->setChecked(changed() == m_model.query().filter);
}

void KeyFilterBar::fillTypes(QMenu& menu)
{
    offer(menu, Tr::tr("Any type"), [](KeyFilter& filter) { filter.type = {}; });
    for (const auto& count : m_model.listing() ? m_model.listing()->catalog()->types : models::KeyCatalog::Tally())
        offer(menu, models::typeWord(count.first) + u'\t' + models::format::count(count.second),
              [type = count.first](KeyFilter& filter) { filter.type = type; });
}

void KeyFilterBar::fillEncodings(QMenu& menu)
{
    offer(menu, Tr::tr("Any encoding"), [](KeyFilter& filter) { filter.encoding = {}; });
    for (const auto& count : m_model.listing() ? m_model.listing()->catalog()->encodings : models::KeyCatalog::Tally())
        offer(menu, escaped(count.first.name()) + u'\t' + models::format::count(count.second),
              [encoding = count.first](KeyFilter& filter) { filter.encoding = encoding; });
}

void KeyFilterBar::fillSizes(QMenu& menu)
{
    const auto between = [](std::optional<uint64_t> least, std::optional<uint64_t> most) {
        return [=](KeyFilter& filter) {
            std::tie(filter.leastBytes, filter.mostBytes) = std::pair(least.value_or(0), most);
        };
    };
    offer(menu, Tr::tr("Any size"), between({}, {}));
    if (m_model.listing() && !m_model.listing()->keyspace().coverage().hasSizes())
        return menu.addAction(Tr::tr("This server gives no sizes"))->setEnabled(false);
    for (const uint64_t least : {1 << 10, 10 << 10, 100 << 10, 1 << 20})
        offer(menu, Tr::tr("%1 or more").arg(models::typedSize(least)), between(least, {}));
    menu.addAction(Tr::tr("Between…"), this, [this, between] {
        askForRange<uint64_t>(this, Tr::tr("Filter by size"), Tr::tr("such as 10 KB"), models::parseSize,
                              [this, between](std::optional<uint64_t> least, std::optional<uint64_t> most) {
                                  KeyFilter filter = m_model.query().filter;
                                  between(least, most)(filter);
                                  m_model.setFilter(filter);
                              });
    });
}

void KeyFilterBar::fillExpiries(QMenu& menu)
{
    using Left = std::optional<std::chrono::seconds>;
    const auto having = [](KeyFilter::Expiry expiry, Left least = {}, Left most = {}) {
        return [=](KeyFilter& filter) {
            std::tie(filter.expiry, filter.leastLeft, filter.mostLeft) = std::tuple(expiry, least.value_or(0s), most);
        };
    };
    offer(menu, Tr::tr("Any expiry"), having(KeyFilter::Expiry::Any));
    offer(menu, Tr::tr("Never expires"), having(KeyFilter::Expiry::Never));
    offer(menu, Tr::tr("Expires"), having(KeyFilter::Expiry::Expires));
    for (const std::chrono::seconds most : {60s, 600s, 3600s, 86'400s})
        offer(menu, Tr::tr("Within %1").arg(models::format::duration(most)),
              having(KeyFilter::Expiry::Expires, {}, most));
    menu.addAction(Tr::tr("Between…"), this, [this, having] {
        askForRange<std::chrono::seconds>(this, Tr::tr("Filter by time left"), Tr::tr("such as 30m or 7d"),
                                          models::parseDuration, [this, having](Left least, Left most) {
                                              KeyFilter filter = m_model.query().filter;
                                              having(KeyFilter::Expiry::Expires, least, most)(filter);
                                              m_model.setFilter(filter);
                                          });
    });
}

void KeyFilterBar::fillFamilies(QMenu& menu)
{
    constexpr size_t familiesInAMenu = 22;
    constexpr size_t mostFamilies = 10 * familiesInAMenu;
    offer(menu, Tr::tr("Any family"), [](KeyFilter& filter) { filter.scope = {}; });
    if (!m_model.listing())
        return;
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const std::vector<models::Family>& families = m_model.listing()->keyspace().families();
    QMenu* part = &menu;
    for (size_t i = 0; i < std::min(families.size(), mostFamilies); ++i) {
        if (i > 0 && i % familiesInAMenu == 0)
            part = part->addMenu(Tr::tr("Smaller families"));
        const QString pattern = models::format::oneLine(masked(models::format::name(families[i].pattern)), 60);
        offer(*part,
              u"%1  (%2)\t%3"_s.arg(pattern, models::typeWord(families[i].type),
                                    models::format::count(families[i].seen.keys)),
              [scope = models::Scope::of(families[i])](KeyFilter& filter) { filter.scope = scope; });
    }
}

void KeyFilterBar::showFilter()
{
    const KeyFilter& filter = m_model.query().filter;
    const auto label = [](QPushButton* button, const QString& caption, const QString& choice) {
        button->setText(literalCaption(
            choice.isEmpty() ? caption : button->fontMetrics().elidedText(choice, Qt::ElideMiddle, 170)));
        button->setAccessibleName(choice.isEmpty() ? caption : captioned(caption, choice));
        button->setToolTip(literalTip(choice));
        setTone(button, choice.isEmpty() ? Tone::Muted : Tone::Accent);
    };
    label(m_type, Tr::tr("Type"), models::typeWord(filter.type));
    label(m_encoding, Tr::tr("Encoding"), escaped(filter.encoding.name()));
    label(m_size, Tr::tr("Size"), sizeFilterTitle(filter));
    label(m_expiry, Tr::tr("Expiry"), expiryFilterTitle(filter));
    label(m_family, Tr::tr("Family"), scopeFilterTitle(filter.scope));
    m_clear->setVisible(filter != KeyFilter());
}

} // namespace views
