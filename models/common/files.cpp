#include "models/common/files.h"

#include "models/values/json.h"

#include <QDir>
#include <QLockFile>
#include <QSaveFile>
#include <QStandardPaths>

namespace models {

namespace {

constexpr qint64 largestOwnFile = 16 << 20;

redis::Failure unreadableFile(const QString& path, const QString& cause)
{
    return {redis::Cause::Storage, Tr::tr("%1 cannot be read. %2").arg(QDir::toNativeSeparators(path), cause),
            Tr::tr("The file was left as it is.")};
}

redis::Failure unwritableFile(const QString& path, const QString& cause)
{
    return {redis::Cause::Storage, Tr::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), cause),
            Tr::tr("Check the folder's permissions and the free space.")};
}

} // namespace

QString configPath(const QString& name)
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)).filePath(name);
}

Value readVersionedFile(const QString& path, int newestFormat)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw unreadableFile(path, file.errorString() + u'.');
    if (file.size() > largestOwnFile)
        throw unreadableFile(path, Tr::tr("It is larger than 16 MB."));
    redis::Result<Value> parsed = parseJson(QTextStream(&file).readAll().toStdString());
    if (!parsed)
        throw unreadableFile(path, parsed.failure().message);
    const double format = (*parsed)["format"].toDouble().value_or(0);
    if (format < 1)
        throw unreadableFile(path, Tr::tr("It has no \"format\" number."));
    if (format > newestFormat)
        throw unreadableFile(path, Tr::tr("It was written by a newer Agent Lens."));
    return std::move(*parsed);
}

void writeFile(const QString& path, std::string_view bytes)
{
    writeFile(path, [bytes](QIODevice& file) { file.write(bytes.data(), qint64(bytes.size())); });
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& fill)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        fill(file);
    }
    if (!file.isOpen() || !file.commit())
        throw unwritableFile(path, file.errorString());
}

void withFileLocked(const QString& path, const std::function<void()>& change)
{
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + u".lock"_s);
    if (!lock.tryLock(3s))
        throw unwritableFile(path, Tr::tr("it could not be locked"));
    change();
}

} // namespace models
