#include "models/keys/element_model.h"

#include "models/common/format.h"
#include "models/values/decode.h"

#include <QDeadlineTimer>

namespace models {

ElementModel::ElementModel(const redis::Endpoint& endpoint, QObject* parent)
    : QAbstractTableModel(parent), m_worker(endpoint)
{
}

int ElementModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int ElementModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

int ElementModel::contentColumn() const
{
    const redis::Term type = m_key.facts.type;
    return type == redis::types::set ? 0 : type == redis::types::stream && !m_query.group ? 2 : 1;
}

QVariant ElementModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != format::copyRole))
        return {};
    const Element& shown = m_rows[index.row()];
    const QString cell = shown.cells.value(index.column());
    const bool isMember = m_key.facts.type == redis::types::set || m_key.facts.type == redis::types::zset;
    const bool isContent = index.column() == contentColumn() && m_key.facts.type != redis::types::stream;
    if (role == Qt::DisplayRole || !isContent || !shown.value.isWhole())
        return cell;
    return displayText(isMember ? m_key.masked(decode(shown.name).value)
                                : m_key.masked(decode(shown.value.start).value, shown.name));
}

QVariant ElementModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_columns.value(section) : QVariant();
}

bool ElementModel::canFetchMore(const QModelIndex& parent) const
{
    return !parent.isValid() && !isDone() && !isReading() && !m_isStopped && !m_failure;
}

void ElementModel::fetchMore(const QModelIndex& parent)
{
    if (canFetchMore(parent))
        goOn();
}

void ElementModel::close()
{
    m_worker.cancel();
    beginResetModel();
    m_cursor = {.isDone = true};
    m_rows.clear();
    m_scanned.clear();
    m_columns.clear();
    m_failure.reset();
    endResetModel();
}

void ElementModel::open(const OpenKey& key, const ElementQuery& query)
{
    std::tie(m_key, m_query) = std::pair(key, query); // by way of copies, since they may be these very members
    close();
    m_cursor = {};
    goOn();
}

void ElementModel::stop()
{
    m_worker.cancel();
    m_isStopped = true;
    emit statusChanged();
}

void ElementModel::goOn()
{
    m_isStopped = false;
    m_failure.reset();
    m_worker.run(
        [this, key = m_key, query = m_query, cursor = m_cursor](const Worker::Context& context) mutable {
            const size_t wanted = query.text.isEmpty() ? 1 : 100;
            std::vector<Element> found;
            QDeadlineTimer nextReport(60ms);
            for (size_t count = 0; count < wanted && !cursor.isDone;) {
                std::vector<Element> page = readElements(context.connection(), key, query, cursor);
                count += page.size();
                std::ranges::move(page, std::back_inserter(found));
                if (nextReport.hasExpired()) {
                    context.post([this, soFar = std::exchange(found, {}), cursor] { take(soFar, cursor); });
                    nextReport.setRemainingTime(60ms);
                }
            }
            return std::pair(std::move(found), cursor);
        },
        [this](redis::Result<std::pair<std::vector<Element>, ElementCursor>> read) {
            if (read)
                return take(std::move(read->first), read->second);
            m_failure = read.failure();
            emit statusChanged();
        });
    emit statusChanged();
}

void ElementModel::take(std::vector<Element> found, const ElementCursor& cursor)
{
    m_cursor = cursor;
    if (m_key.facts.type == redis::types::hash || m_key.facts.type == redis::types::set)
        std::erase_if(
            found, [this](const Element& one) { return !m_scanned.insert(std::hash<std::string>()(one.name)).second; });
    const bool hasExpiry = std::ranges::any_of(found, [](const Element& one) { return !one.note.isEmpty(); });
    if (const QStringList columns = elementColumns(m_key, m_query, hasExpiry); columns.size() > m_columns.size()) {
        beginInsertColumns({}, int(m_columns.size()), int(columns.size()) - 1);
        m_columns = columns;
        endInsertColumns();
    }
    if (!found.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(found.size()) - 1);
        std::ranges::move(found, std::back_inserter(m_rows));
        endInsertRows();
    }
    emit statusChanged();
}

QString ElementModel::status() const
{
    const redis::Term type = m_key.facts.type;
    if (!m_cursor.isStarted)
        return isReading() ? Tr::tr("Reading…") : m_isStopped ? Tr::tr("Stopped before anything was read") : QString();
    if (m_query.text.isEmpty()) {
        if (isDone())
            return elementCount(type, rowCount());
        return m_cursor.total ? Tr::tr("%1 of %2 · scroll for more")
                                    .arg(format::count(rowCount()), elementCount(type, *m_cursor.total))
                              : Tr::tr("The first %1 · scroll for more").arg(elementCount(type, rowCount()));
    }
    const QString matches = format::counted(rowCount(), Tr::tr("%1 match"), Tr::tr("%1 matches"));
    if (isDone() && std::ranges::any_of(m_rows, &Element::hasParts))
        return Tr::tr("Partial: open the large parts to search in them");
    if (isDone())
        return Tr::tr("%1 · searched all %2").arg(matches, elementCount(type, m_cursor.read));
    const QString part = m_cursor.total
                             ? Tr::tr("%1 of %2").arg(format::count(m_cursor.read), elementCount(type, *m_cursor.total))
                             : elementCount(type, m_cursor.read);
    return isReading() ? Tr::tr("Searching: %1 in %2").arg(matches, part)
                       : Tr::tr("Partial: %1 in %2").arg(matches, part);
}

Edit ElementModel::edit(Edit::Kind kind, std::optional<int> row) const
{
    Edit made{.kind = kind, .key = m_key.name, .type = m_key.facts.type, .deadline = m_key.facts.deadline};
    if (!row)
        return made;
    const Element& chosen = m_rows[*row];
    made.name = {chosen.name};
    made.value = chosen.value;
    if (made.type != redis::types::list)
        return made;
    made.position = chosen.position;
    made.length = m_key.length.value_or(0);
    for (const int beside : {*row - 1, *row + 1}) {
        if (beside >= 0 && beside < rowCount() && std::abs(m_rows[beside].position - chosen.position) == 1)
            (m_rows[beside].position < chosen.position ? made.previous : made.next) = m_rows[beside].value;
    }
    return made;
}

} // namespace models
