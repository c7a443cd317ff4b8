#include "app/language.h"

#include "redis/text.h"

#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

#include <set>

namespace app {

namespace {

constexpr QStringView translationsFolder = u":/translations";
constexpr QStringView translationPrefix = u"agentlens_";

void installTranslator(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

// QTranslator's own search would pass over English, which has no file, and would not take zh_CN for zh_SG.
QString translationFor(const QStringList& languages)
{
    const QFileInfoList files = QDir(translationsFolder.toString()).entryInfoList(QDir::Files);
    std::set<QLocale::Language> passed;
    for (const QString& language : languages) {
        const QLocale wanted(language);
        if (wanted.language() == QLocale::English)
            break;
        // Newer Qt lists a bare "zh" after "zh-TW", which is no wish for Simplified Chinese.
        if (!passed.insert(wanted.language()).second && language == QLocale::languageToCode(wanted.language()))
            continue;
        for (const QFileInfo& file : files) {
            QString name = file.baseName().mid(translationPrefix.size());
            if (const QLocale offered(name);
                offered.language() == wanted.language() && offered.script() == wanted.script())
                return name;
        }
    }
    return {};
}

void followLanguages(const QStringList& languages)
{
    const QString name = translationFor(languages);
    if (name.isEmpty())
        return;
    installTranslator(u"qtbase_"_s + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslator(translationPrefix.toString() + name, translationsFolder.toString());
    // The names of months, and the "and" of a list, come from the locale.
    if (QLocale().language() != QLocale(name).language())
        QLocale::setDefault(QLocale(name));
}

} // namespace app
